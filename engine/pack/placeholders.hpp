#pragma once

#include "i18n/authored.hpp"
#include "mangala/rules.hpp"

namespace mangala {

/// Lets the engine state a lesson's numbers: `{S4}` or `{N-store}` becomes the stones in that hole,
/// `{total}` all the stones, and `{to-win}` the store that wins. Other braces stay as they are.
Text with_numbers(Text text, const Position& position);

}  // namespace mangala
