#include "pack/syntax_error.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "base/unicode.hpp"

namespace mangala {
namespace {

TextPlace place_of(std::string_view text, std::size_t offset) {
  const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  const std::string_view before = text.substr(0, offset);
  const std::size_t line_start = before.rfind(line_end) + 1;
  return {static_cast<int>(std::count(before.begin(), before.end(), line_end)) + 1,
          static_cast<int>(count_characters(before.substr(line_start))) + 1};
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::any_of(starts.begin(), starts.end(),
                     [text](std::string_view start) { return text.starts_with(start); });
}

/// Empty if the text alone does not tell.
std::string_view cause_in_text(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view rest = text.substr(offset);
  if (trimmed(text).empty()) {
    return "syntax.empty";
  }
  const bool closed_by_curly_quote =
      starts_with_any(rest, {"\r", "\n"}) &&
      before.substr(0, before.find_last_not_of(" ,]}") + 1).ends_with("”");
  if (closed_by_curly_quote || starts_with_any(rest, {"“", "”", "„", "‘", "’", "«", "'"})) {
    return "syntax.quotes";
  }
  if (!starts_with_any(trimmed(text), {"{", "[", "/"})) {
    return "syntax.before";
  }
  if (rest.empty()) {
    return "syntax.ends-early";
  }
  return rest.starts_with('#') ? "syntax.hash" : "";
}

std::string_view cause_in_report(std::string_view report) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> causes{{
      {"expected end of input", "syntax.after"},
      {"invalid string", "syntax.in-string"},
      {"invalid literal", "syntax.bare-word"},
      {"expected ':'", "syntax.colon"},
      {"unexpected ','", "syntax.spare-comma"},
      {"; expected '}'", "syntax.comma"},
      {"; expected ']'", "syntax.comma"},
  }};
  for (const auto& [words, cause] : causes) {
    if (report.find(words) != std::string_view::npos) {
      return cause;
    }
  }
  return "syntax.other";
}

}  // namespace

Problem syntax_error(std::string_view file, std::string_view strict, std::size_t offset,
                     std::string_view report) {
  // The parser stops at the end of the file, but it is the comment's start that helps.
  const bool is_open_comment = report.find("missing closing '*/'") != std::string_view::npos;
  const std::string_view seen =
      is_open_comment ? "syntax.open-comment" : cause_in_text(strict, offset);
  const TextPlace place = place_of(file, is_open_comment ? strict.rfind("/*") : offset);
  const Message message =
      msg("syntax.at")
          .with("line", place.line)
          .with("column", place.column)
          .with("cause", msg(std::string(seen.empty() ? cause_in_report(report) : seen)));
  return {Severity::Error, "", message, place};
}

}  // namespace mangala
