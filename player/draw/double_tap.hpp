#pragma once

#include <optional>

#include "draw/controls.hpp"

namespace mangala::view {

/// Keeps the second half of a double tap, or of a key pressed twice, from doing anything. It was
/// aimed at what the first did, and would land on whatever has appeared since.
class DoubleTapGuard {
 public:
  /// `now` is in seconds.
  bool stops(const Input& input, const Controls& controls, double now);

 private:
  struct Use {
    Input input;
    std::string id;
    double time = 0;
  };

  std::optional<Use> last_;
};

}  // namespace mangala::view
