#pragma once

namespace mangala {

/// A host with no threads sets this to a function that lets it draw a frame, if one is due.
void set_pause_hook(void (*hook)());

/// Long work calls this every millisecond or so. Counting nodes on a Meter does it.
void pause_point();

}  // namespace mangala
