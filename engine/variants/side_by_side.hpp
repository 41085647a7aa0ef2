#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "scene/step_view.hpp"
#include "variants/compared_boards.hpp"
#include "variants/examples.hpp"

namespace mangala {

inline constexpr std::size_t fewest_variants = 2;
inline constexpr std::size_t most_variants = 4;

/// Several rule sets, each with a board, that are played together. Every change can be undone.
class SideBySide {
 public:
  /// The rule sets must be valid. With no position, each board has its own start.
  SideBySide(const std::vector<NamedRules>& variants, const std::optional<Position>& start,
             Side learner = Side::South);

  /// Sows the pit on every board where that is legal, for whoever is to move there.
  Beat play(Pit pit);
  /// Goes back to the last position that the boards shared, and plays from there.
  Beat play_from_common_ground(Pit pit);
  /// Puts one board's position on all of them.
  void rejoin(std::size_t board);
  void set_up(const std::optional<Position>& start);
  /// Keeps the shared position if all the new rule sets allow it.
  void choose(const std::vector<NamedRules>& variants);
  /// Plays the difference's example; with none, only its note is shown.
  std::vector<Beat> show(const Difference& difference);
  void undo();

  [[nodiscard]] bool can_undo() const { return history_.size() > 1; }
  [[nodiscard]] bool can_play(Pit pit) const;
  [[nodiscard]] bool parted() const;
  /// Whether a hole is not the same on two boards of one size.
  [[nodiscard]] bool has_marks() const;
  /// Games on boards of different sizes share no position, so their rules are shown until an
  /// example is opened.
  [[nodiscard]] bool has_only_a_table() const;

  /// The user's choice, which an example's stand-ins may have replaced on the boards.
  [[nodiscard]] const std::vector<NamedRules>& chosen() const { return now().chosen; }
  [[nodiscard]] const std::vector<NamedRules>& variants() const { return now().variants; }
  [[nodiscard]] const Trial& trial() const { return now().trial; }
  [[nodiscard]] const std::vector<ComparedBoard>& boards() const { return now().boards; }
  [[nodiscard]] const std::optional<CommonGround>& common() const { return now().common; }
  /// The difference that is being shown, until the next change.
  [[nodiscard]] const std::optional<Difference>& topic() const { return now().topic; }

  /// One or two sentences on the last move, or on what to do first.
  [[nodiscard]] Message summary() const;
  [[nodiscard]] std::vector<BoardView> views() const;

 private:
  struct State {
    std::vector<NamedRules> chosen;
    std::vector<NamedRules> variants;
    Trial trial;
    std::optional<Difference> topic;
    std::vector<ComparedBoard> boards;
    std::optional<CommonGround> common;
  };

  [[nodiscard]] const State& now() const { return history_.back(); }
  void enter(State state);
  [[nodiscard]] Beat last_beat() const;

  Side learner_;
  std::vector<State> history_;
};

}  // namespace mangala
