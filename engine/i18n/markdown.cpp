#include "i18n/markdown.hpp"

#include <algorithm>
#include <vector>

#include "base/letters.hpp"
#include "base/library_calls.hpp"

namespace mangala {
namespace {

constexpr std::string_view escapable = "\\*-.";
constexpr std::size_t most_marker_digits = 3;

bool is_numbered(std::string_view line) {
  return marker_of(line).find('.') != std::string_view::npos;
}

/// As in 2*3*4.
bool multiplies(std::string_view line, std::size_t star) {
  return star > 0 && star + 1 < line.size() && is_all_digits(line.substr(star - 1, 1)) &&
         is_all_digits(line.substr(star + 1, 1));
}

/// The library is shown only where the stars and the spaces are, so it can find no link, code or
/// HTML, and a Turkish suffix may follow a bold word's quotation mark.
void append_emphasised(Styled& styled, std::string_view line) {
  std::string words;
  std::string outline;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool escapes = line[at] == '\\' && at + 1 < line.size() &&
                         escapable.find(line[at + 1]) != std::string_view::npos;
    at += escapes ? 1 : 0;
    words += line[at];
    const bool is_space = static_cast<unsigned char>(line[at]) <= ' ';
    outline += is_space ? ' ' : (line[at] == '*' && !escapes && !multiplies(line, at) ? '*' : 'a');
  }
  if (outline.find('*') != std::string::npos) {
    outline = with_emphasis_named("a " + outline + " a").substr(2);
  }
  int bold = 0;
  int italic = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const char sign = outline.at(at);
    if (sign == 'b' || sign == 'B') {
      bold += sign == 'b' ? 1 : -1;
    } else if (sign == 'i' || sign == 'I') {
      italic += sign == 'i' ? 1 : -1;
    } else {
      styled.append({&words[at], 1}, {bold > 0, italic > 0});
    }
  }
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t from = 0; from <= text.size(); from += lines.back().size() + 1) {
    lines.push_back(text.substr(from, text.find('\n', from) - from));
  }
  return lines;
}

}  // namespace

std::string_view marker_of(std::string_view line) {
  const std::size_t start = std::min(line.find_first_not_of(' '), line.size());
  const std::size_t sign = std::min(line.find_first_not_of("0123456789", start), line.size());
  const std::string_view two = line.substr(sign, 2);
  const bool opens = sign == start ? two == "- " || two == "* "
                                   : two == ". " && sign - start <= most_marker_digits;
  const std::size_t item = opens ? line.find_first_not_of(' ', sign + 1) : std::string_view::npos;
  return line.substr(0, item == std::string_view::npos ? 0 : item);
}

Styled read_markdown(std::string_view markdown) {
  const std::vector<std::string_view> lines = lines_of(markdown);
  Styled styled;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    // One numbered line alone is a Turkish ordinal, as in "3. kuyu".
    const bool has_fellow = (index > 0 && is_numbered(lines[index - 1])) ||
                            (index + 1 < lines.size() && is_numbered(lines[index + 1]));
    std::string marker(is_numbered(lines[index]) && !has_fellow ? "" : marker_of(lines[index]));
    std::replace(marker.begin(), marker.end(), '*', '-');
    styled.append(index > 0 ? "\n" : "");
    styled.append(marker, {.marker = true});
    append_emphasised(styled, lines[index].substr(marker.size()));
  }
  return styled;
}

std::string as_markdown(const std::string& words) {
  if (read_markdown(words) == Styled{words}) {
    return words;
  }
  std::string markdown;
  for (const std::string_view line : lines_of(words)) {
    const std::size_t marker = marker_of(line).size();
    for (std::size_t at = 0; at < line.size(); ++at) {
      const bool is_sign = at < marker && escapable.find(line[at]) != std::string_view::npos;
      markdown += is_sign || line[at] == '*' || line[at] == '\\' ? "\\" : "";
      markdown += line[at];
    }
    markdown += '\n';
  }
  markdown.pop_back();
  return markdown;
}

}  // namespace mangala
