#include "learner/opening_trainer.hpp"

#include <algorithm>
#include <map>

#include "learner/trainer.hpp"
#include "lesson/drill.hpp"
#include "match/game_text.hpp"
#include "match/opening.hpp"

namespace mangala {
namespace {

enum class Showing : std::uint8_t { Right, Missed, MissedInGame };

using Showings = std::multimap<std::int64_t, std::pair<OpeningLine, Showing>>;

void add_drill_answers(Showings& all, Preset rules, const AnswerLog& log,
                       const Progress& progress) {
  for (const Answers& given : by_question(log.answers_in(std::string(drills_pack_id)))) {
    const std::optional<OpeningLine> line = opening_line_at(given.front().place);
    if (!line || line->rules != rules) {
      continue;
    }
    for (const Attempt& attempt : progress.of_drill(given.front().place).attempts) {
      if (attempt.tells()) {
        all.insert({attempt.began, {*line, attempt.flawless() ? Showing::Right : Showing::Missed}});
      }
    }
  }
}

/// The line before the first move with which `side` threw away a draw or a win in the book.
std::optional<OpeningLine> first_slip(Preset rules, const GameRecord& game, Side side) {
  Position start = game.start();
  start.set_to_move(Side::South);
  if (game.rules() != preset(rules) || start != start_position(game.rules())) {
    return std::nullopt;
  }
  OpeningLine line{rules, {}};
  for (const Move& move : game.moves()) {
    const std::vector<MoveValue> values = book_moves(game.rules(), move.before);
    const auto is_slip = [&](const MoveValue& value) {
      return value.pit == move.pit && value.outlook.result != values.front().outlook.result;
    };
    if (values.empty()) {
      break;
    }
    if (move.mover == side && std::any_of(values.begin(), values.end(), is_slip)) {
      return line;
    }
    line.pits.push_back(move.pit);
  }
  return std::nullopt;
}

void add_games(Showings& all, Preset rules, const AnswerLog& log) {
  constexpr std::int64_t milliseconds = 1000;
  for (const GameEntry& game : log.finished_games()) {
    try {
      if (const auto line = first_slip(rules, parse_game(game.line), game.own_side)) {
        all.insert({game.time * milliseconds, {*line, Showing::MissedInGame}});
      }
    } catch (const Error&) {
      // Only the result of an old game was kept.
      continue;
    }
  }
}

}  // namespace

OpeningTrainer::OpeningTrainer(Preset rules, const AnswerLog& log, const Progress& progress) {
  Showings all;
  add_drill_answers(all, rules, log, progress);
  add_games(all, rules, log);
  // For each line that has yet to return, the answers that have been given since its miss.
  std::map<std::vector<Pit>, std::size_t> waiting;
  std::map<std::vector<Pit>, MissedLine> lines;
  for (const auto& [time, shown] : all) {
    const auto& [line, showing] = shown;
    for (auto& [pits, others] : waiting) {
      if (++others == puzzles_before_a_return) {
        lines[pits].due = std::min(lines[pits].due, time);
      }
    }
    const auto known = lines.find(line.pits);
    if (showing == Showing::MissedInGame) {
      lines[line.pits] = {line, true, 0, time};
    } else if (showing == Showing::Missed) {
      lines[line.pits] = {line, false, 0, time + sitting_milliseconds};
      waiting[line.pits] = 0;
    } else if (known != lines.end() && !known->second.is_mastered() && time >= known->second.due) {
      known->second.due = review_due_after(time, known->second.times_right++);
      waiting.erase(line.pits);
    }
  }
  for (const auto& each : lines) {
    missed_.push_back(each.second);
  }
  std::stable_sort(
      missed_.begin(), missed_.end(),
      [](const MissedLine& one, const MissedLine& other) { return one.due < other.due; });
}

std::vector<MissedLine> OpeningTrainer::due(std::int64_t now) const {
  std::vector<MissedLine> lines = missed_;
  std::erase_if(lines,
                [now](const MissedLine& each) { return each.is_mastered() || each.due > now; });
  return lines;
}

}  // namespace mangala
