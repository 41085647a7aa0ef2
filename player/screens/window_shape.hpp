#pragma once

#include "draw/ui.hpp"

namespace mangala::view {

/// Every row that is not the board's costs it dearly there.
inline bool is_sideways_phone(const Ui& ui) {
  return ui.low();
}

inline bool is_phone(const Ui& ui) {
  return ui.phone();
}

}  // namespace mangala::view
