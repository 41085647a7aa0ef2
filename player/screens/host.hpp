#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "draw/sound.hpp"
#include "i18n/message.hpp"
#include "learner/storage.hpp"
#include "live/link.hpp"

namespace mangala::view {

/// What the screens need from the program around them. The defaults suit a host that lacks it.
class Host {
 public:
  virtual ~Host() = default;

  virtual JobRunner& jobs() = 0;
  virtual Storage& storage() = 0;
  /// Milliseconds since 1970.
  virtual std::int64_t clock();
  virtual std::uint64_t random_seed();

  virtual void play_sound(Sound /*sound*/) {}
  /// Only a voice that needs no network counts. `language` is a bare code, such as `tr`.
  virtual bool has_voice(const std::string& /*language*/) { return false; }
  /// Breaks off what is being said, and says these in turn. Each one's language has a voice.
  virtual void speak(const std::vector<Text::Version>& /*passages*/) {}
  virtual bool is_speaking() { return false; }
  /// Returns whether it worked.
  virtual bool copy_text(const std::string& /*text*/) { return false; }
  /// A page cannot read the clipboard, and leaves pasting to the browser's own menu and keys.
  virtual bool can_paste() { return false; }
  virtual std::string pasted_text() { return {}; }
  /// What the user should know of how long copied text lasts.
  virtual Message clipboard_advice() { return {}; }
  /// Gives the learner a file to pass on. Returns what to tell them, or throws Error.
  virtual Message save_file(const std::string& /*name*/, const std::string& /*bytes*/) {
    throw Error(msg("hand-in.cannot-save"));
  }
  /// Lets the user choose a file, which the host then gives to App::open_pack.
  virtual void choose_pack() {}
  /// What the user should know of how long the storage lasts.
  virtual Message storage_advice() { return {}; }
  /// Names a page whose language its teacher chose, which no choice made elsewhere overrides.
  virtual std::string page_with_own_language() { return {}; }
  virtual void set_full_screen(bool /*full*/) {}
  /// Whether the user may name a live class to join.
  virtual bool can_join_classes() { return false; }
  /// Connects to a live class, and asks for a frame whenever the link has news.
  virtual std::unique_ptr<live::Link> dial(const std::string& /*address*/) { return nullptr; }
};

}  // namespace mangala::view
