#pragma once

#include <string>
#include <vector>

#include "cli/request.hpp"
#include "learner/pupil.hpp"

namespace mangala::cli {

std::string padded_to(const std::string& text, std::size_t width);
std::string padded_before(const std::string& text, std::size_t width);

void print_section(const Request& request, const Message& heading);
void print_indented(const Request& request, const Message& line);
/// With no lines there is no heading either.
void print_list(const Request& request, const Message& heading, const std::vector<Message>& lines);

/// Each pupil's name and number, indented and all equally wide.
std::vector<std::string> pupil_headings(const Request& request, const std::vector<Pupil>& pupils);

}  // namespace mangala::cli
