#include "search/assess.hpp"

#include <algorithm>

#include "search/exact.hpp"
#include "search/lookahead.hpp"

namespace mangala {
namespace {

struct Scored {
  Pit pit;
  Lookahead::Score score;
};

bool is_proved(const Lookahead::Score& score) {
  return score.to_the_end || score.is_win() || score.is_loss();
}

/// Estimates are replaced all together or not at all, because those of different depths do not
/// compare. A proof is kept at once.
void deepen(std::vector<Scored>& moves, Lookahead& lookahead, int turns) {
  std::vector<Scored> deeper;
  for (Scored& move : moves) {
    const Lookahead::Score score =
        move.score.to_the_end ? move.score : lookahead.score(move.pit, turns);
    if (score.to_the_end || (is_proved(score) && !is_proved(move.score))) {
      move.score = score;
    }
    const bool proof_was_lost = is_proved(move.score) && !is_proved(score);
    deeper.push_back({move.pit, proof_was_lost ? move.score : score});
  }
  moves = std::move(deeper);
}

std::vector<Scored> score_moves(const RuleSet& rules, const Position& position, Budget budget) {
  Lookahead lookahead(rules, position, budget);
  std::vector<Scored> moves;
  for (const Pit pit : legal_moves(position)) {
    moves.push_back({pit, {}});
  }
  const auto is_exact = [](const Scored& move) {
    return move.score.to_the_end;
  };
  try {
    for (int turns = 0;
         turns <= Lookahead::most_turns && !std::all_of(moves.begin(), moves.end(), is_exact);
         ++turns) {
      deepen(moves, lookahead, turns);
    }
  } catch (const SearchStopped&) {
    return moves;
  }
  return moves;
}

}  // namespace

GameResult result_of_margin(int margin) {
  if (margin == 0) {
    return GameResult::Draw;
  }
  return margin > 0 ? GameResult::Win : GameResult::Loss;
}

GameResult reversed(GameResult result) {
  if (result == GameResult::Draw) {
    return result;
  }
  return result == GameResult::Win ? GameResult::Loss : GameResult::Win;
}

Outlook exact_outlook(int margin) {
  return {margin, true, result_of_margin(margin)};
}

Outlook reversed(const Outlook& outlook) {
  Outlook other{.margin = -outlook.margin, .exact = outlook.exact};
  if (outlook.result) {
    other.result = reversed(*outlook.result);
  }
  return other;
}

std::vector<MoveValue> assess(const RuleSet& rules, const Position& position, Budget budget) {
  require_playable(rules, position);
  std::vector<MoveValue> values;
  for (const ExactMove& move : exact_move_values(rules, position, budget)) {
    values.push_back({move.pit, exact_outlook(move.margin)});
  }
  std::stable_sort(values.begin(), values.end(), [](const MoveValue& one, const MoveValue& other) {
    return one.outlook.margin > other.outlook.margin;
  });
  return values.empty() ? look_ahead(rules, position, budget) : values;
}

std::vector<MoveValue> look_ahead(const RuleSet& rules, const Position& position, Budget budget) {
  std::vector<Scored> moves = score_moves(rules, position, budget);
  std::stable_sort(moves.begin(), moves.end(), [](const Scored& one, const Scored& other) {
    return one.score.value > other.score.value;
  });
  std::vector<MoveValue> values;
  for (const Scored& move : moves) {
    Outlook outlook{.margin = move.score.margin(), .exact = move.score.to_the_end};
    if (is_proved(move.score)) {
      outlook.result = result_of_margin(outlook.margin);
    }
    values.push_back({move.pit, outlook});
  }
  return values;
}

}  // namespace mangala
