#include "cli/text_layout.hpp"

#include <algorithm>
#include <ostream>

#include "base/unicode.hpp"

namespace mangala::cli {

std::string padded_to(const std::string& text, std::size_t width) {
  return text + std::string(width - std::min(width, count_characters(text)), ' ');
}

std::string padded_before(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, count_characters(text)), ' ') + text;
}

void print_section(const Request& request, const Message& heading) {
  request.streams.out << '\n';
  request.print(heading);
}

void print_indented(const Request& request, const Message& line) {
  request.streams.out << "  " << request.say(line) << '\n';
}

void print_list(const Request& request, const Message& heading, const std::vector<Message>& lines) {
  if (!lines.empty()) {
    print_section(request, heading);
  }
  for (const Message& line : lines) {
    print_indented(request, line);
  }
}

std::vector<std::string> pupil_headings(const Request& request, const std::vector<Pupil>& pupils) {
  constexpr std::size_t widest_label = 40;
  std::vector<std::string> headings;
  std::size_t width = 0;
  for (const Pupil& pupil : pupils) {
    headings.push_back(shortened(request.say(pupil.label()), widest_label));
    width = std::max(width, count_characters(headings.back()));
  }
  for (std::string& heading : headings) {
    heading = "  " + padded_to(heading, width);
  }
  return headings;
}

}  // namespace mangala::cli
