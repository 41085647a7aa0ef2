// Nearly every change to random bytes of a JSON file is a syntax error, so most changes are made to
// one of its strings or numbers instead.

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <vector>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t most);

namespace mangala::fuzz {
namespace {

/// Each run of digits, and each string with its quotation marks.
std::vector<std::string_view> values_in(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  std::vector<std::string_view> values;
  for (std::size_t at = text.find_first_of(digits); at != std::string_view::npos;
       at = text.find_first_of(digits, at + values.back().size())) {
    values.push_back(text.substr(at, text.find_first_not_of(digits, at) - at));
  }
  for (std::size_t at = text.find('"'); at != std::string_view::npos;) {
    const std::size_t end = std::min(text.find('"', at + 1), text.size());
    values.push_back(text.substr(at, end + 1 - at));
    at = text.find('"', end + 1);
  }
  return values;
}

std::string with_changed_letters(std::string_view words) {
  std::vector<std::uint8_t> bytes(words.begin(), words.end());
  bytes.resize(words.size() + 32);
  bytes.resize(LLVMFuzzerMutate(bytes.data(), words.size(), bytes.size()));
  return {bytes.begin(), bytes.end()};
}

std::string other_value(std::string_view old, const std::vector<std::string_view>& values,
                        std::minstd_rand& random) {
  constexpr std::array extremes{"0",  "127",  "255",  "256", "2147483647", "4503599627370496",
                                "-1", "null", "true", "[]",  "{}",         "\"\"",
                                "[0]"};
  switch (random() % 4) {
    case 0:
      return extremes.at(random() % extremes.size());
    case 1:
      return std::string(values[random() % values.size()]);
    default:
      return old.size() > 2 && old.starts_with('"')
                 ? '"' + with_changed_letters(old.substr(1, old.size() - 2)) + '"'
                 : std::to_string(random() % 12);
  }
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size,
                                               std::size_t most, unsigned seed) {
  std::minstd_rand random(seed);
  std::string text(bytes, bytes + size);
  const std::vector<std::string_view> values = values_in(text);
  if (values.empty() || random() % 4 == 0) {
    return LLVMFuzzerMutate(bytes, size, most);
  }
  const std::string_view old = values[random() % values.size()];
  text.replace(static_cast<std::size_t>(old.data() - text.data()), old.size(),
               other_value(old, values, random));
  text.resize(std::min(text.size(), most));
  std::copy(text.begin(), text.end(), bytes);
  return text.size();
}

}  // namespace mangala::fuzz
