#include "rules/game_record.hpp"

#include <algorithm>

#include "i18n/message.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

void give_each_row_to_its_owner(Move& move) {
  for (const Hole hole : all_holes(move.after.pits())) {
    const int stones = move.after.stones(hole);
    if (!hole.is_store() && stones > 0) {
      move.events.push_back({EventKind::Collect, hole, Hole::store(hole.side()), stones});
      apply(move.events.back(), move.after);
    }
  }
  move.after.set_to_move(std::nullopt);
}

}  // namespace

const Move& GameRecord::play(Pit pit) {
  Move move = mangala::play(rules_, position(), pit);
  const auto earlier = std::count_if(moves_.begin(), moves_.end(),
                                     [&](const Move& past) { return past.before == move.after; });
  if (earlier + 1 >= rules_.occurrences) {
    give_each_row_to_its_owner(move);
  }
  moves_.push_back(std::move(move));
  return moves_.back();
}

void GameRecord::play_all(const std::vector<Pit>& pits) {
  int index = 0;
  for (const Pit pit : pits) {
    ++index;
    try {
      play(pit);
    } catch (const Error& error) {
      throw Error(msg("move.numbered").with("index", index).with("reason", message_of(error)));
    }
  }
}

const Position& GameRecord::position() const {
  return moves_.empty() ? start_ : moves_.back().after;
}

std::vector<Pit> GameRecord::pits() const {
  std::vector<Pit> played;
  played.reserve(moves_.size());
  for (const Move& move : moves_) {
    played.push_back(move.pit);
  }
  return played;
}

bool ended_by_repetition(const Move& move) {
  return !move.after.to_move() && !fired(move, Rule::Collect);
}

}  // namespace mangala
