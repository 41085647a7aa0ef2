#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "i18n/message.hpp"
#include "mangala/prove.hpp"

namespace mangala::exports {

enum class Stage : std::uint8_t { Checking, Wording, LayingOut, Drawing };

struct Headway {
  Stage stage = Stage::Checking;
  std::size_t done = 0;
  std::size_t total = 0;
};

/// "Checking step 3 of 80".
Message describe(const Headway& headway);

/// Called on the export's thread.
using Watcher = std::function<void(const Headway&)>;

struct Cancelled : Error {
  Cancelled();
};

/// How the caller of an export bounds it, stops it and follows it. An export only makes bytes,
/// which the caller saves, so one that is stopped leaves nothing behind.
struct Control {
  /// For each goal. Its flag cancels the whole export.
  Budget budget;
  Watcher watch;

  // Both throw Cancelled if the flag is set.
  void stop_if_cancelled() const;
  void reach(const Headway& headway) const;
};

}  // namespace mangala::exports
