#pragma once

#include <string>
#include <vector>

#include "classroom/lists/listed_class.hpp"
#include "classroom/lists/sheet_reading.hpp"
#include "cli/request.hpp"

// Class lists on the command line. What is passed over is told on standard error, and a doubt is an
// Error that names the option which settles it. The file `-` is standard input.

namespace mangala::cli {

/// A verb's own options, and then those that say how a list is read.
std::vector<std::string> with_list_options(std::vector<std::string> options);

/// With `--name`, one class of that name. Without it, every class that the file names.
std::vector<ListedClass> listed_classes(const Request& request, const std::string& file);

/// Everybody in the file, or in its `--from-class`, in the file's order.
std::vector<RowPupil> listed_people(const Request& request, const std::string& file);

/// The one class of `--class`; nobody without that option.
std::vector<Pupil> listed_pupils(const Request& request);

}  // namespace mangala::cli
