#include "search/lookahead.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "i18n/message.hpp"
#include "rules/position.hpp"
#include "rules/rule_set.hpp"

namespace mangala {
namespace {

/// Two megabytes.
constexpr std::uint64_t most_entries = std::uint64_t{1} << 16U;
/// In stones. It is what a castle brings in games of Togyzqumalaq, however full the board is.
constexpr int most_castle_worth = 16;

const RuleSet& checked_rules(const GameRecord& game) {
  require_playable(game.rules(), game.position());
  return game.rules();
}

std::vector<PackedBoard> worn_boards(const GameRecord& game) {
  std::vector<PackedBoard> seen{PackedBoard(game.position())};
  for (auto move = game.moves().rbegin();
       move != game.moves().rend() && stones_in_play(move->before) == seen.front().stones_in_play();
       ++move) {
    seen.emplace_back(move->before);
  }
  std::vector<PackedBoard> worn;
  for (auto board = seen.begin(); board != seen.end(); ++board) {
    if (std::count(board, seen.end(), *board) + 1 >= game.rules().occurrences) {
      worn.push_back(*board);
    }
  }
  return worn;
}

std::size_t table_size(Budget budget) {
  return static_cast<std::size_t>(std::bit_ceil(std::min(budget.nodes / 4 + 1, most_entries)));
}

int castles_in_row(const PackedBoard& board, Side row, int pits) {
  int count = 0;
  for (int number = 1; number <= pits; ++number) {
    count += static_cast<int>((board.castle_lanes() >> PackedBoard::lane(row, Pit{number})) & 1U);
  }
  return count;
}

}  // namespace

int Lookahead::Score::margin() const {
  const int size = std::abs(value) - (is_win() || is_loss() ? win_bonus : 0);
  const int stones = (size + stone / 2) / stone;
  return value < 0 ? -stones : stones;
}

Lookahead::Candidate Lookahead::Candidates::take_most_promising() {
  std::size_t best = 0;
  for (std::size_t index = 1; index < count; ++index) {
    best = moves[index].promise > moves[best].promise ? index : best;
  }
  const Candidate taken = moves[best];
  moves[best] = moves[--count];
  return taken;
}

bool Lookahead::Entry::settles(int turns_wanted, int alpha, int beta) const {
  if (!to_the_end && turns < turns_wanted) {
    return false;
  }
  return bound == Bound::Exact || (bound == Bound::Lower && value >= beta) ||
         (bound == Bound::Upper && value <= alpha);
}

Lookahead::Lookahead(const GameRecord& game, Budget budget)
    : rules_(checked_rules(game), stones_in_play(game.position())),
      root_{PackedBoard(game.position())},
      worn_boards_(worn_boards(game)),
      meter_(budget),
      table_(table_size(budget)) {
  const Side mover = root_.board.mover();
  root_.lead = game.position().store(mover) - game.position().store(opponent(mover));
}

Lookahead::Score Lookahead::score(Pit pit, int turns, int floor) {
  return search_after(root_, rules_.play(root_.board, pit), turns, floor, unbounded);
}

Lookahead::Score Lookahead::search_after(const Node& node, const PackedMove& move, int turns,
                                         int alpha, int beta) {
  const Side mover = node.board.mover();
  const int lead = node.lead + move.net_gain(mover);
  if (move.ends_game()) {
    return {estimate({move.after, lead}), true};
  }
  if (ends_by_repetition(move.after)) {
    const int rows = move.after.row_stones(mover) - move.after.row_stones(opponent(mover));
    return {estimate({PackedBoard(), lead + rows}), true};
  }
  if (move.after.mover() == mover) {
    return search({move.after, lead}, turns, alpha, beta);
  }
  const Score reply = search({move.after, -lead}, turns - 1, -beta, -alpha);
  return {-reply.value, reply.to_the_end};
}

Lookahead::Score Lookahead::search(const Node& node, int turns, int alpha, int beta) {
  if (turns <= 0) {
    return {estimate(node), false};
  }
  Entry& entry = entry_for(node);
  const bool known = entry.board == node.board && entry.lead == node.lead;
  if (known && entry.settles(turns, alpha, beta)) {
    return {entry.value, entry.to_the_end};
  }

  Score best{-unbounded, true};
  Pit best_pit;
  Candidates untried = candidates(node.board, known ? entry.best_pit : 0);
  while (untried.count > 0 && best.value < beta) {
    meter_.count_node();
    const Candidate next = untried.take_most_promising();
    const Score score = search_after(node, next.move, turns, std::max(alpha, best.value), beta);
    // A move that is good enough proves its bound alone; any other bound rests on every move.
    best.to_the_end = score.to_the_end && (best.to_the_end || score.value >= beta);
    if (score.value > best.value) {
      best.value = score.value;
      best_pit = next.pit;
    }
  }

  const Bound below_beta = best.value > alpha ? Bound::Exact : Bound::Upper;
  entry = {.board = node.board,
           .lead = static_cast<std::int16_t>(node.lead),
           .value = static_cast<std::int16_t>(best.value),
           .turns = static_cast<std::uint8_t>(turns),
           .best_pit = static_cast<std::uint8_t>(best_pit.number),
           .bound = best.value >= beta ? Bound::Lower : below_beta,
           .to_the_end = best.to_the_end};
  return best;
}

bool Lookahead::ends_by_repetition(const PackedBoard& board) const {
  return !worn_boards_.empty() && board.stones_in_play() == root_.board.stones_in_play() &&
         std::find(worn_boards_.begin(), worn_boards_.end(), board) != worn_boards_.end();
}

int Lookahead::estimate(const Node& node) const {
  const RuleSet& rules = rules_.rules();
  const PackedBoard& board = node.board;
  const Side mover = board.mover();
  const int own_row = board.row_stones(mover);
  const int other_row = board.row_stones(opponent(mover));
  const int in_play = own_row + other_row;

  // What the stones still in play may add to the lead.
  int prospects = 0;
  if (rules.leftovers == Leftovers::Owner) {
    // A game that outlasts an empty row is long, and few stones end in the row that they are in.
    prospects += (own_row - other_row) * stone / (outlasts_an_empty_row(rules) ? 8 : 4);
  }
  if (board.castle_lanes() != 0) {
    const int more_castles = castles_in_row(board, opponent(mover), rules.pits) -
                             castles_in_row(board, mover, rules.pits);
    prospects += more_castles * std::min(in_play, 4 * most_castle_worth) * stone / 4;
  }
  const int value = node.lead * stone + std::clamp(prospects, -in_play * stone, in_play * stone);

  // A store holds more than half of all stones just when its lead is more than those in play.
  if (std::abs(node.lead) > in_play) {
    return value + (node.lead > 0 ? win_bonus : -win_bonus);
  }
  return value;
}

Lookahead::Candidates Lookahead::candidates(const PackedBoard& board, int first_pit) const {
  constexpr int repeat_turn_promise = 4;
  Candidates all;
  for (const Pit pit : row_pits(rules_.rules().pits)) {
    if (!rules_.can_play(board, pit)) {
      continue;
    }
    const PackedMove move = rules_.play(board, pit);
    const int worth =
        move.net_gain(board.mover()) + (move.fired(Rule::RepeatTurn) ? repeat_turn_promise : 0);
    const int promise = pit.number == first_pit ? unbounded : worth * max_pits + pit.number;
    all.moves[all.count++] = {move, pit, promise};
  }
  return all;
}

Lookahead::Entry& Lookahead::entry_for(const Node& node) {
  const std::uint64_t hash = node.board.hash() + static_cast<std::uint64_t>(node.lead);
  return table_[static_cast<std::size_t>(hash & (table_.size() - 1))];
}

}  // namespace mangala
