#pragma once

#include "draw/ui.hpp"

namespace mangala::view {

/// Every row that is not the board's costs it dearly there.
inline bool is_sideways_phone(const Ui& ui) {
  return !ui.narrow() && ui.window().height < ui.px(540);
}

inline bool is_phone(const Ui& ui) {
  return ui.narrow() || is_sideways_phone(ui);
}

}  // namespace mangala::view
