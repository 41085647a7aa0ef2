#pragma once

#include "compose/compose.hpp"

namespace mangala {

/// As many threads as the machine runs at once.
int usual_thread_count();

/// Spreads work over this many threads, the caller's included. What the work throws is thrown
/// again to the caller.
Spread spread_over_threads(int threads);

}  // namespace mangala
