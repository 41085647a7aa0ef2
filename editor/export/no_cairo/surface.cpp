#include "editor/export/surface.hpp"

namespace mangala::exports {

std::unique_ptr<Surface> open_surface(Format /*format*/, Extent /*extent*/, float /*zoom*/) {
  throw Error(msg("export.no-cairo"));
}

}  // namespace mangala::exports
