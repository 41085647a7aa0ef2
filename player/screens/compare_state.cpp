#include "screens/compare_state.hpp"

#include "rules/position.hpp"

namespace mangala::view {

CompareState::CompareState(JobRunner& jobs, const std::vector<NamedRules>& variants,
                           const std::optional<Position>& position)
    : boards_(variants, share_a_board(variants) ? position : std::nullopt), guide_(jobs) {
  present({});
}

std::optional<Sound> CompareState::advance(double seconds, double rate) {
  if (const std::optional<Difference> difference = guide_.take_difference()) {
    present(boards_.show(*difference));
  }
  guide_.poll_best_moves();
  if (rate == 0) {
    animation_.finish();
  }
  return animation_.advance(seconds * rate);
}

void CompareState::present(const std::vector<Beat>& beats) {
  animation_.finish();
  animation_.play(beats);
  animation_.settle(boards_.views());
  guide_.follow(boards_);
  refusal_ = {};
  has_new_topic_ = boards_.topic().has_value();
}

void CompareState::play(Pit pit) {
  if (boards_.can_play(pit)) {
    present({boards_.play(pit)});
  } else {
    refusal_ = msg("variants.refused.pit").with("pit", pit.number);
  }
}

bool CompareState::accept_tap(const Position& position, Hole hole) {
  // A tap on a board that is still changing was not aimed at the board it will become.
  if (animation_.telling()) {
    animation_.finish();
    return false;
  }
  if (hole.is_store() || hole.side() != position.to_move()) {
    refusal_ = msg(position.to_move() ? "variants.refused.side" : "move.game-over");
    return false;
  }
  return true;
}

void CompareState::tap_board(const Position& position, Hole hole) {
  if (accept_tap(position, hole)) {
    play(hole.pit());
  }
}

void CompareState::tap_common_board(const Position& position, Hole hole) {
  if (!accept_tap(position, hole)) {
    return;
  }
  if (has_stones_to_sow(position, hole.pit())) {
    present({boards_.play_from_common_ground(hole.pit())});
  } else {
    refusal_ = msg("move.empty-pit").with("pit", hole.pit().number);
  }
}

Message CompareState::status() const {
  if (guide_.searching()) {
    return msg("variants.searching");
  }
  if (!refusal_.empty()) {
    return refusal_;
  }
  return animation_.telling() ? msg("status.watch") : boards_.summary();
}

void CompareState::choose(const std::vector<NamedRules>& variants) {
  boards_.choose(variants);
  present({});
}

void CompareState::set_up(const std::optional<Position>& position) {
  boards_.set_up(position);
  present({});
}

void CompareState::rejoin(std::size_t board) {
  boards_.rejoin(board);
  present({});
}

void CompareState::undo() {
  boards_.undo();
  present({});
}

}  // namespace mangala::view
