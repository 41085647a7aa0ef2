#include "classroom/tournament/tournament.hpp"

#include <algorithm>
#include <utility>

namespace mangala::tournament {
namespace {

struct IsSoAlready {
  const State& state;

  bool operator()(const Reformatted& change) const { return change.format == state.format; }
  bool operator()(const Entered& change) const { return change.entrants.empty(); }
  bool operator()(const Amended& change) const {
    return change.entrant == state.player(change.player).entrant;
  }
  bool operator()(const Withdrew& change) const {
    return state.player(change.player).has_withdrawn;
  }
  bool operator()(const Returned& change) const {
    return !state.player(change.player).has_withdrawn;
  }
  bool operator()(const Paired& /*change*/) const { return false; }
  bool operator()(const Rearranged& change) const {
    return change.pairings == state.round(state.rounds_paired()).pairings;
  }
  bool operator()(const Reported& change) const {
    return change.result == state.board(change.round, change.board).result;
  }
  bool operator()(const Ended& /*change*/) const { return state.has_ended; }
  bool operator()(const Excused& change) const {
    return change.is_excused == state.player(change.player).is_excused;
  }
  bool operator()(const Linked& change) const {
    return std::all_of(change.links.begin(), change.links.end(), [this](const Link& link) {
      return link.seat == state.player(link.player).seat;
    });
  }
  bool operator()(const Restarted& /*change*/) const { return false; }
};

}  // namespace

Tournament::Tournament(Origin origin, std::vector<TimedChange> events,
                       std::vector<TimedChange> undone, std::set<std::string> heard)
    : origin_(std::move(origin)),
      events_(std::move(events)),
      undone_(std::move(undone)),
      heard_(std::move(heard)) {
  replay();
}

bool Tournament::record(Change change, std::int64_t now) {
  if (std::visit(IsSoAlready{state_}, change)) {
    return false;
  }
  TimedChange event{std::move(change), now};
  State next = state_;
  apply_change(next, event);
  state_ = std::move(next);
  events_.push_back(std::move(event));
  undone_.clear();
  return true;
}

std::string Tournament::sitting_of(const Board& board) const {
  std::string name = origin_.id;
  for (const std::int64_t part : {std::int64_t{board.round}, std::int64_t{board.number},
                                  static_cast<std::int64_t>(board.first),
                                  static_cast<std::int64_t>(board.second), board.since}) {
    name += "/" + std::to_string(part);
  }
  return name;
}

std::optional<Board> Tournament::board_of(const std::string& sitting) const {
  for (const Round& round : state_.rounds) {
    for (const Board& board : round.boards) {
      if (sitting_of(board) == sitting) {
        return board;
      }
    }
  }
  return std::nullopt;
}

std::optional<Board> Tournament::board_awaiting(const std::string& sitting) const {
  for (const Board& board : state_.open_boards()) {
    if (sitting_of(board) == sitting && awaits_game(board)) {
      return board;
    }
  }
  return std::nullopt;
}

void Tournament::hear(const std::string& sitting, const Result& result, std::int64_t now) {
  if (const std::optional<Board> board = board_awaiting(sitting)) {
    record(Reported{board->round, board->number, result}, now);
    heard_.insert(sitting);
  }
}

bool Tournament::awaits_game(const Board& board) const {
  return !board.result && !board.is_on_wood && !heard_.contains(sitting_of(board));
}

void Tournament::undo() {
  if (events_.empty()) {
    throw Error(msg("tournament.nothing-to-undo"));
  }
  undone_.push_back(std::move(events_.back()));
  events_.pop_back();
  replay();
}

void Tournament::redo() {
  if (undone_.empty()) {
    throw Error(msg("tournament.nothing-to-redo"));
  }
  State next = state_;
  apply_change(next, undone_.back());
  state_ = std::move(next);
  events_.push_back(std::move(undone_.back()));
  undone_.pop_back();
}

void Tournament::replay() {
  state_ = {};
  apply_change(state_, {Reformatted{origin_.format}});
  apply_change(state_, {Entered{origin_.entrants}});
  for (const TimedChange& event : events_) {
    apply_change(state_, event);
  }
}

std::int64_t games_stopped(const std::set<std::string>& sittings, const Tournament& before,
                           const Tournament& after) {
  return std::count_if(sittings.begin(), sittings.end(), [&](const std::string& sitting) {
    const auto keeps_seat = [&](PlayerId id) {
      return before.state().player(id).seat == after.state().player(id).seat;
    };
    const std::optional<Board> board = after.board_awaiting(sitting);
    return before.board_awaiting(sitting) &&
           !(board && keeps_seat(board->first) && keeps_seat(board->second));
  });
}

}  // namespace mangala::tournament
