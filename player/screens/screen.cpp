#include "screens/screen.hpp"

namespace mangala::view {

Action Screen::go_back() const {
  return context_.way_back(*this);
}

}  // namespace mangala::view
