#pragma once

#include <string>
#include <vector>

namespace mangala {

/// Call first in main. Makes the standard streams carry UTF-8, and returns the arguments after the
/// program's name, as UTF-8 too.
std::vector<std::string> start_program(int count, char** arguments);

/// Says why a window cannot go on: on standard error, or in a box on Windows when that leads
/// nowhere.
void report_failure(const std::string& text);

}  // namespace mangala
