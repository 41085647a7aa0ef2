#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "classroom/book/ladder.hpp"
#include "classroom/tournament/standings.hpp"
#include "classroom/tournament/tournament.hpp"

// A tournament in words, the same in the terminal, on screen and on paper.

namespace mangala::tournament {

struct TextTable {
  struct Column {
    Message heading;
    /// It is set to the right, and a spreadsheet takes its cells' numbers.
    bool is_numeric = false;
  };
  struct Cell {
    Message words;
    std::optional<double> number;
  };

  Message title;
  std::vector<Column> columns;
  std::vector<std::vector<Cell>> rows;
  /// What its abbreviations mean. It may be empty.
  Message legend;
};

Message describe(System system);
Message describe(TieBreak which);
/// "Ayşe Işık (123)", and "Ali Ak #7" if there are two of that name.
Message describe_player(const State& state, PlayerId id);
/// "1–0", "½–½ (24–24)" or "0–1 (forfeit)".
Message describe_result(const Result& result);
/// Its own, or else its system's name.
Message describe_title(const Format& format);
/// "Swiss, 5 rounds, Mangala, matches of 3 games".
Message describe_format(const State& state);
/// Settings that are allowed, but will not do what the organiser probably hopes.
std::vector<Message> doubts_about(const State& state);
/// "Round 2 of 5", or "Final".
Message describe_round(const State& state, int round);
/// What is being waited for, or who has won.
Message describe_progress(const State& state, std::int64_t now);
/// How far the standings go: "After round 2", "During round 3" or "Final standings".
Message describe_stage(const State& state, std::int64_t now);
/// `before` is the state that it changed.
Message describe_change(const State& before, const Change& change);
/// One for each of its events.
std::vector<Message> describe_events(const Tournament& tournament);

TextTable players_table(const State& state);
/// The boards with their results, and then the byes.
TextTable pairings_table(const State& state, int round);
/// Boards of any rounds, such as those that are open in an arena.
TextTable boards_table(const State& state, const std::vector<Board>& boards);
/// With the organiser's tie-breaks.
TextTable standings_table(const State& state);
/// A column for each opponent in a round robin, and else for each round or game.
TextTable cross_table(const State& state);
TextTable ladder_table(const std::string& class_name, const std::vector<Rung>& ladder);

}  // namespace mangala::tournament
