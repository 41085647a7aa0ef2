#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "explain/move.hpp"
#include "pack/model.hpp"
#include "scene/highlight.hpp"

namespace mangala {

enum class Tone : std::uint8_t { Neutral, Hint, Right, Wrong };

struct BoardView {
  /// Without the stones that are in the hand.
  Position position;
  int in_hand = 0;
  Hole hand_over;
  std::vector<Highlight> highlights;
  /// Where each stone of a move falls.
  std::vector<Hole> path;
  /// Where the learner thought that they would, to be seen beside `path`.
  std::vector<Hole> mistaken_path;
  /// In a comparison: the name of the board's rules, what the last move did on it, and which of
  /// its rules set it apart.
  Message name;
  Message caption;
  Message reason;

  [[nodiscard]] Message caption_and_reason() const {
    return Message::joined({caption, reason}, "\n");
  }
};

struct OptionView {
  Message text;
  /// What is typed to choose it: a number, never at odds with one in any option's words, a
  /// letter or a sign.
  std::string key;
  std::optional<Emphasis> emphasis;
};

/// What the learner may touch. Stones are placed in any hole, with the options as tools.
enum class Expects : std::uint8_t { Nothing, OwnPit, AnyHole, Option, Stones };

/// All that a screen or a terminal shows of the current step.
struct StepView {
  /// The author's words.
  Message title;
  Message text;
  Message notes;
  std::vector<Mark> marks;
  std::optional<Illustration> picture;

  /// The engine's words: what to do, whose move it is, and what the last action led to.
  Message prompt;
  Message status;
  Message feedback;
  Tone tone = Tone::Neutral;
  /// The feedback opens with the author's praise, so it needs no other.
  bool is_praised = false;
  Message rules_name;
  /// Of a single board.
  RuleSet rules;

  /// None while the step is being prepared or if it is skipped; several in a comparison.
  std::vector<BoardView> boards;
  Side bottom = Side::South;
  /// The side whose pits OwnPit means.
  Side mover = Side::South;
  /// Both sides are people, so neither is "you".
  bool two_people = false;
  /// South's and North's, where the players have names.
  std::array<Message, 2> names;
  Telling telling;

  /// Moves to step back and forward through. The board stands after the first `line_played`;
  /// any others are a wrong try that was taken back.
  std::vector<Move> line;
  std::size_t line_played = 0;

  Expects expects = Expects::Nothing;
  std::vector<OptionView> options;
  /// The label of the button that sends Go; empty if there is none.
  Message go;
  bool can_hint = false;
  bool can_undo = false;
  bool can_retry = false;
  bool can_reveal = false;
  /// A move is being shown stone by stone.
  bool can_finish_move = false;
  bool thinking = false;
  /// The learner may go on to the next step.
  bool done = false;

  /// For a finished view of one board: gives it the game's own terms, and bars the pits that hold
  /// stones but may not be played.
  void put_under(const RuleSet& its_rules);

  [[nodiscard]] bool takes_taps() const {
    return expects != Expects::Nothing && expects != Expects::Option;
  }
  [[nodiscard]] bool takes_options() const {
    return expects == Expects::Option || expects == Expects::Stones;
  }
};

/// Something that happened, for a screen to animate on the way to the next StepView.
struct Beat {
  struct Track {
    /// Empty to go on from whatever the board shows.
    std::optional<Position> from;
    std::vector<Event> events;
    /// Shown for a moment after the events: what was not taken and why, or a row left empty.
    std::vector<Highlight> afterwards;

    static Track of(const Move& move);
  };

  /// One for each board.
  std::vector<Track> tracks;
  Message narration;
  /// The result stays on the board for a moment, because it is about to be taken back.
  bool lingers = false;

  static Beat of(const Move& move, Message narration) {
    return {{Track::of(move)}, std::move(narration)};
  }
  /// For a board that shows the first `seen` of the move's events already.
  static Beat rest_of(const Move& move, std::size_t seen, Message narration);
};

}  // namespace mangala
