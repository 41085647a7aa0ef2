#include "base/accents.hpp"

#include <algorithm>
#include <array>

namespace mangala {
namespace {

/// A combining mark, the letters that take it, and what each becomes. Every mark and every
/// accented letter is two bytes long.
struct Accent {
  std::string_view mark;
  std::string_view letters;
  std::string_view accented;
};

constexpr std::size_t accent_bytes = 2;
constexpr char first_byte_of_marks = '\xCC';

constexpr std::array<Accent, 13> latin_accents{{
    {"\u0300", "AEIOUaeiou", "ÀÈÌÒÙàèìòù"},
    {"\u0301", "AEIOUYaeiouyCcLlNnRrSsZz", "ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź"},
    {"\u0302", "AEIOUaeiouCcGgHhJjSsWwYy", "ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ"},
    {"\u0303", "ANOanoIiUu", "ÃÑÕãñõĨĩŨũ"},
    {"\u0304", "AaEeIiOoUu", "ĀāĒēĪīŌōŪū"},
    {"\u0306", "AaEeGgIiOoUu", "ĂăĔĕĞğĬĭŎŏŬŭ"},
    {"\u0307", "CcEeGgIZz", "ĊċĖėĠġİŻż"},
    {"\u0308", "AEIOUaeiouyY", "ÄËÏÖÜäëïöüÿŸ"},
    {"\u030A", "AaUu", "ÅåŮů"},
    {"\u030B", "OoUu", "ŐőŰű"},
    {"\u030C", "CcDdEeLlNnRrSsTtZz", "ČčĎďĚěĽľŇňŘřŠšŤťŽž"},
    {"\u0327", "CcGgKkLlNnRrSsTt", "ÇçĢģĶķĻļŅņŖŗŞşŢţ"},
    {"\u0328", "AaEeIiUu", "ĄąĘęĮįŲų"},
}};

/// Empty if the two make no letter.
std::string_view accented_letter(char letter, std::string_view mark) {
  const auto* const accent = std::find_if(latin_accents.begin(), latin_accents.end(),
                                          [mark](const Accent& each) { return each.mark == mark; });
  if (accent == latin_accents.end()) {
    return {};
  }
  const std::size_t at = accent->letters.find(letter);
  return at == std::string_view::npos ? std::string_view()
                                      : accent->accented.substr(at * accent_bytes, accent_bytes);
}

}  // namespace

std::string with_joined_accents(std::string_view utf8) {
  std::string joined;
  std::size_t done = 0;
  for (std::size_t at = utf8.find(first_byte_of_marks, 1); at != std::string_view::npos;
       at = utf8.find(first_byte_of_marks, at + 1)) {
    const std::string_view letter = accented_letter(utf8[at - 1], utf8.substr(at, accent_bytes));
    if (!letter.empty()) {
      joined.append(utf8.substr(done, at - 1 - done)).append(letter);
      done = at + accent_bytes;
    }
  }
  joined.append(utf8.substr(done));
  return joined;
}

}  // namespace mangala
