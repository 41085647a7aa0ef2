#pragma once

#include <optional>

#include "classroom/next/needs.hpp"

namespace mangala {

/// Five minutes in class mode on the two needs that most pupils have. It holds no names, and no
/// question of a test that keeps its answers secret. Empty if there is nothing to go over. This
/// searches, and once it is cancelled the outcome means nothing.
std::optional<Pack> make_recap(const ClassRecord& record, const Needs& needs,
                               const TermOptions& options = {});

/// Whether `make_recap` made it, and nobody has edited it since.
bool is_untouched_recap(const Pack& pack);

}  // namespace mangala
