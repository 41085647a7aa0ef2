#include "classroom/tournament/tournament.hpp"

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
};

}  // namespace

Tournament::Tournament(Origin origin, std::vector<TimedChange> events,
                       std::vector<TimedChange> undone)
    : origin_(std::move(origin)), events_(std::move(events)), undone_(std::move(undone)) {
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

}  // namespace mangala::tournament
