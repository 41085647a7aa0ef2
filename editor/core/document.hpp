#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "pack/model.hpp"

namespace mangala::editor {

enum class Level : std::uint8_t { Pack, Lesson, Step };

/// The pack itself, one of its lessons, or one step.
struct Place {
  Level level = Level::Pack;
  std::size_t lesson = 0;
  std::size_t step = 0;

  static Place of(std::size_t lesson) { return {Level::Lesson, lesson, 0}; }
  static Place of(std::size_t lesson, std::size_t step) { return {Level::Step, lesson, step}; }

  auto operator<=>(const Place&) const = default;
};

/// The place itself if the pack has it, or else the nearest that it has.
Place nearest_place(const Pack& pack, Place place);

/// Steps, lessons, or the pack alone.
struct Selection {
  Selection(Place only = {}) : current(only), places{only} {}

  /// The one that the panels show. It is among `places`, which are all of its level.
  Place current;
  std::set<Place> places;
};

/// Adds the place or takes it out. A place of another level starts afresh.
Selection toggled(Selection selection, Place place);
/// Everything of their level from one place to the other, which becomes the current one.
Selection selection_between(const Pack& pack, Place from, Place to);

/// What libraries and results know a pack by.
struct Identity {
  std::string id;
  int edition = 1;
};

Pack with_identity(Pack pack, const Identity& identity);

/// What the Undo menu calls a change.
struct Change {
  Message label;
  /// Changes in a row with the same key, such as the letters of a word, undo as one.
  std::string merge_key;
};

/// A pack, the selected place in it, and its history as snapshots that share what did not change.
class Document {
 public:
  explicit Document(Pack pack);

  [[nodiscard]] const Shared<Pack>& snapshot() const { return history_[current_].pack; }
  [[nodiscard]] const Pack& pack() const { return *snapshot(); }
  [[nodiscard]] Place place() const { return selection_.current; }
  [[nodiscard]] const Selection& selection() const { return selection_; }
  /// The selected lesson or the lesson of the selected step; null for the pack.
  [[nodiscard]] const Lesson* lesson() const;
  /// Null unless a step is selected.
  [[nodiscard]] const Step* step() const;

  void select(Selection selection);

  /// Records nothing if the pack is the same as before.
  void apply(const Change& change, Pack pack, Selection selection);
  /// Why the last change was not made, once: its pack could not have been opened again.
  Message take_refusal() { return std::exchange(refusal_, {}); }
  /// Makes the next change a new entry of the history, whatever its key.
  void end_merging() { merge_key_.clear(); }

  /// Empty when there is nothing to undo or redo.
  [[nodiscard]] Message undo_label() const;
  [[nodiscard]] Message redo_label() const;
  void undo();
  void redo();

  [[nodiscard]] bool modified() const { return saved_ != snapshot(); }
  /// As it was last opened or saved.
  [[nodiscard]] const std::optional<Shared<Pack>>& saved() const { return saved_; }
  void mark_saved();
  /// Whether the author has changed the pack's id since it was saved.
  [[nodiscard]] bool has_new_id() const { return saved_ && (*saved_)->id != pack().id; }
  /// Changes the whole history, so that no undo makes it the pack that it was copied from.
  void set_identity(const Identity& identity);
  /// For work that is in no file as it stands.
  void mark_unsaved() { saved_.reset(); }

 private:
  struct Revision {
    Shared<Pack> pack;
    Message label;
    Selection selected_before;
    Selection selected_after;
  };

  std::deque<Revision> history_;
  std::size_t current_ = 0;
  Selection selection_;
  std::string merge_key_;
  Message refusal_;
  std::optional<Shared<Pack>> saved_;
};

}  // namespace mangala::editor
