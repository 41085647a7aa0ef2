#include "search/assess.hpp"

#include <algorithm>
#include <tuple>

#include "search/exact.hpp"
#include "search/lookahead.hpp"

namespace mangala {
namespace {

/// Once a move is proved to win, estimating by how much is worth only this part of a budget.
constexpr std::uint64_t share_for_margin = 16;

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

std::vector<Scored> score_moves(const GameRecord& game, Budget budget) {
  Lookahead lookahead(game, budget);
  std::vector<Scored> moves;
  for (const Pit pit : legal_moves(game.rules(), game.position())) {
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

bool are_exact(const std::vector<MoveRange>& moves) {
  return std::all_of(moves.begin(), moves.end(),
                     [](const MoveRange& move) { return move.margin.is_exact(); });
}

Outlook confined(Outlook estimate, MarginRange proved) {
  estimate.margin = std::clamp(estimate.margin, proved.least, proved.most);
  if (proved.least > 0 || proved.most < 0) {
    estimate.result = result_of_margin(estimate.margin);
  }
  return proved.is_exact() ? exact_outlook(proved.least) : estimate;
}

/// These moves, the best first, with estimates for what is not proved.
std::vector<MoveValue> completed(const GameRecord& game, const std::vector<MoveRange>& proved,
                                 Budget budget) {
  std::vector<MoveValue> values;
  if (are_exact(proved)) {
    for (const MoveRange& move : proved) {
      values.push_back({move.pit, exact_outlook(move.margin.least)});
    }
  } else {
    for (const MoveValue& estimate : look_ahead(game, budget)) {
      for (const MoveRange& move : proved) {
        if (move.pit == estimate.pit) {
          // Among equals, the move that was proved first stays first.
          const bool leads = move.margin.is_exact() && move.pit == proved.front().pit;
          values.insert(leads ? values.begin() : values.end(),
                        {move.pit, confined(estimate.outlook, move.margin)});
        }
      }
    }
  }
  const auto worth = [](const Outlook& outlook) {
    return std::tuple(outlook.result.value_or(GameResult::Draw), outlook.margin);
  };
  std::stable_sort(values.begin(), values.end(), [&](const MoveValue& one, const MoveValue& other) {
    return worth(one.outlook) > worth(other.outlook);
  });
  return values;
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

std::vector<MoveValue> assess(const GameRecord& game, Budget budget) {
  require_playable(game.rules(), game.position());
  return completed(game, proved_margins(game.rules(), game.position(), budget), budget);
}

std::vector<MoveValue> assess(const RuleSet& rules, const Position& position, Budget budget) {
  return assess(GameRecord(rules, position), budget);
}

std::vector<MoveValue> book_moves(const RuleSet& rules, const Position& position) {
  const std::vector<MoveRange> known = margins_in_book(rules, position);
  return are_exact(known) ? completed({rules, position}, known, {}) : std::vector<MoveValue>();
}

MoveValue best_move(const GameRecord& game, Budget budget, std::uint64_t nodes_for_result) {
  const RuleSet& rules = game.rules();
  const Position& position = game.position();
  require_playable(rules, position);
  const std::vector<MoveRange> known = margins_in_book(rules, position);
  for (const MoveRange& move : known) {
    const auto could_be_better = [&](const MoveRange& other) {
      return other.margin.most > move.margin.least;
    };
    if (std::none_of(known.begin(), known.end(), could_be_better)) {
      return {move.pit, exact_outlook(move.margin.least)};
    }
  }
  const std::optional<MoveRange> proved =
      proved_best_move(rules, position, legal_moves(rules, position), budget, nodes_for_result);
  if (!proved) {
    return completed(game, known, budget).front();
  }
  return completed(game, {*proved}, {budget.nodes / share_for_margin, budget.cancel}).front();
}

std::vector<MoveValue> look_ahead(const GameRecord& game, Budget budget) {
  std::vector<Scored> moves = score_moves(game, budget);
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
