#include "screens/screen.hpp"

namespace mangala::view {

Action Screen::go_back() const {
  return [this] {
    context_.close(*this);
  };
}

}  // namespace mangala::view
