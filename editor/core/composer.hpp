#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "base/job.hpp"
#include "compose/compose.hpp"
#include "editor/core/document.hpp"

namespace mangala::editor {

/// Composes puzzles in the background for the open pack, and holds them until they are added.
class Composer {
 public:
  /// What the next search asks for.
  PuzzleRequest request{.moves = 2, .count = 10};

  /// Takes on the lesson's rules whenever they change. Till then the author may ask for others.
  void follow(const RulesSpec& rules);
  /// No puzzle will repeat a position that the pack has.
  void start(JobRunner& jobs, const Pack& pack);
  /// Keeps the puzzles found so far.
  void stop();
  /// Takes in what the search has found by now.
  void update();

  [[nodiscard]] bool running() const { return job_.pending(); }
  [[nodiscard]] const std::vector<Puzzle>& puzzles() const { return found_.puzzles; }
  /// The request that the puzzles answer.
  [[nodiscard]] const PuzzleRequest& asked() const { return asked_; }
  /// How far the search has got, or how it ended.
  [[nodiscard]] Message status() const;

  void discard(std::size_t index);
  // Each of these is one entry of the history, and leaves the composer empty.
  void add_to_selected_lesson(Document& document);
  void add_as_new_lesson(Document& document);

 private:
  struct Progress;

  void forget_added();

  RulesSpec followed_;
  PuzzleRequest asked_;
  Composition found_;
  Message outcome_;
  std::shared_ptr<Progress> progress_;
  Job<Composition> job_;
};

}  // namespace mangala::editor
