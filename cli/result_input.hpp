#pragma once

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <vector>

#include "classroom/inbox.hpp"
#include "cli/request.hpp"

// What the verbs that take results have in common.

namespace mangala::cli {

using Paths = std::vector<std::filesystem::path>;

/// The values of those options that were given.
Paths files_of_options(const Request& request, std::initializer_list<const char*> names);

/// Reads the file arguments, apart from `own_files`. Throws Error only if none of them exists,
/// which is a mistake in the command.
Inbox gather_results(const Request& request, const Paths& own_files);

/// Throws Error if one of these lessons, or with none any lesson, is a pupil's copy of a test.
void require_keys(const Pack& pack, const std::vector<std::size_t>& lessons);

std::function<void(std::size_t done, std::size_t total)> grading_progress(const Request& request);

}  // namespace mangala::cli
