#pragma once

#include <string>
#include <vector>

namespace mangala {

/// Call first in main. Makes the standard streams carry UTF-8, and returns the arguments after the
/// program's name, as UTF-8 too.
std::vector<std::string> start_program(int count, char** arguments);

/// From now on a closed pipe, a file at its size limit, or reading a terminal from the background
/// only makes that call fail.
void outlive_broken_streams();

/// Says why a window cannot go on: on standard error, or in a box on Windows when that leads
/// nowhere.
void report_failure(const std::string& text);

}  // namespace mangala
