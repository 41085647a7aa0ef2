#pragma once

#include <array>
#include <functional>
#include <optional>

#include "editor/ui/context.hpp"
#include "match/match.hpp"

namespace mangala::editor {

/// Shows a match's games on the analysis board. The names are South's and North's. `find` runs in
/// the background, and may throw Error.
void analyse_match(Context& context, const std::array<Message, 2>& names,
                   const std::function<std::optional<Match>()>& find);

}  // namespace mangala::editor
