#include "base/version.hpp"

namespace mangala {

std::string_view product_version() {
  return MANGALA_VERSION;
}

}  // namespace mangala
