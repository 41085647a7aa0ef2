#pragma once

#include <string>
#include <vector>

#include "mangala/error.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

// What the command and the two windows share in their use of CLI11.

namespace mangala {

/// Help and complaints are worded as the parser is built, so this looks for `--lang` before it.
Language requested_language(const std::vector<std::string>& arguments);

/// Takes any number of file names, exactly as they are given.
void add_file_arguments(CLI::App& app, const std::string& label, std::vector<std::string>& files,
                        const std::string& help = {});

/// Returns the arguments that nothing took. Throws Error for an option that is misused, and lets
/// CLI::Success through.
std::vector<std::string> parse_arguments(CLI::App& app, const std::vector<std::string>& arguments);

}  // namespace mangala
