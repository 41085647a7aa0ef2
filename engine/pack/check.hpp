#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "pack/model.hpp"
#include "pack/problem.hpp"

namespace mangala {

std::string lesson_path(std::size_t lesson);
std::string step_path(std::size_t lesson, std::size_t step);

/// The problems that need no search: those of the pack and its lessons, and duplicate ids.
Problems check_outline(const Pack& pack);

/// Decodes the step's picture. That is too slow for a plan, which trusts the picture's header.
void check_picture(const Step& step, Problems& problems);

/// Told how many steps have been checked, and of how many.
using CheckProgress = std::function<void(std::size_t done, std::size_t total)>;

/// Every problem: the outline's, then each step's. Each goal gets the whole budget.
Problems check(const Pack& pack, Budget budget, const CheckProgress& progress = {});

/// Every problem of a file, those that forbid opening it first.
Problems check_file(std::string_view bytes, Budget budget, const CheckProgress& progress = {});

}  // namespace mangala
