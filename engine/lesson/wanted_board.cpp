#include "lesson/wanted_board.hpp"

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <limits>

#include "base/mapped.hpp"
#include "explain/goal.hpp"
#include "explain/words.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"
#include "rules/rule_set.hpp"
#include "rules/sowing.hpp"

namespace mangala {
namespace {

/// More would be too much for a child to take in, and the board marks them all.
constexpr std::size_t most_holes_named = 3;

/// A repeat turn that ends the game is none.
bool uses(const Move& move, Rule rule) {
  return fired(move, rule) && (rule != Rule::RepeatTurn || move.after.to_move());
}

bool is_open_game(const RuleSet& rules, const Position& board) {
  return outlasts_an_empty_row(rules)
             ? !legal_moves(rules, board).empty()
             : board.row_stones(Side::South) > 0 && board.row_stones(Side::North) > 0;
}

std::vector<Move> moves_on(const RuleSet& rules, const Position& board) {
  return mapped(legal_moves(rules, board), [&](Pit pit) { return play(rules, board, pit); });
}

/// Tries each sowing of up to a lap and a stone, with each count that matters where it ends.
class NearestBoard {
 public:
  NearestBoard(const RuleSet& rules, Rule rule, const Position& board)
      : rules_(rules), rule_(rule), board_(board), mover_(board.to_move().value()) {}

  std::optional<Position> find() {
    Position cleared = board_;
    for (const Pit pit : row_pits(rules_.pits)) {
      cleared.set_stones({mover_, pit}, 0);
    }
    for (int stones = 1; stones <= 2 * rules_.pits + 3; ++stones) {
      for (const Pit pit : row_pits(rules_.pits)) {
        try_sowing(board_, pit, stones);
        try_sowing(cleared, pit, stones);
      }
    }
    return best_;
  }

 private:
  /// For a move that also ends the game or, where that is the rule, also captures.
  static constexpr int cost_of_distraction = 4;

  [[nodiscard]] int cost_of(const Position& board) const {
    int cost = 0;
    for (const Hole hole : differing_holes(board, board_)) {
      cost += 1 + std::abs(board.stones(hole) - board_.stones(hole));
    }
    return board.total_stones() > max_stones ? std::numeric_limits<int>::max() : cost;
  }

  void vary(std::vector<Position>& boards, Hole hole, std::initializer_list<int> counts) const {
    if (hole.is_store() || board_.is_castle(hole)) {
      return;
    }
    for (Position board : std::vector(boards)) {
      for (const int count : counts) {
        board.set_stones(hole, count);
        boards.push_back(board);
      }
    }
  }

  void try_sowing(Position board, Pit pit, int stones) {
    board.set_stones({mover_, pit}, stones);
    if (board.is_castle({mover_, pit}) || cost_of(board) >= least_cost_) {
      return;
    }
    const Hole landing = play_deviating(rules_, board, pit, {}).landing;
    std::vector<Position> boards{board};
    vary(boards, landing, {0, 1, 2, std::min(board.stones(landing) + 1, max_stones)});
    if (!landing.is_store() && landing.side() == mover_) {
      vary(boards, facing(landing, rules_.pits), {1});
    }
    for (const Position& varied : boards) {
      for (const Pit spare : row_pits(rules_.pits)) {
        std::vector<Position> filled{varied};
        vary(filled, {opponent(mover_), spare}, {1});
        consider(filled.back(), pit);
      }
      consider(varied, pit);
    }
  }

  void consider(const Position& board, Pit pit) {
    int cost = cost_of(board);
    if (cost >= least_cost_ || !is_open_game(rules_, board) || !is_legal(rules_, board, pit)) {
      return;
    }
    const Move move = play(rules_, board, pit);
    const bool distracts = rule_ == Rule::Collect ? captured_by(move) > 0 : !move.after.to_move();
    cost += distracts ? cost_of_distraction : 0;
    if (uses(move, rule_) && cost < least_cost_) {
      least_cost_ = cost;
      best_ = board;
    }
  }

  const RuleSet& rules_;
  Rule rule_;
  const Position& board_;
  Side mover_;
  std::optional<Position> best_;
  int least_cost_ = std::numeric_limits<int>::max();
};

}  // namespace

bool WantedBoard::can_judge(const Position& board) const {
  return !rule_ || is_open_game(rules_, board);
}

bool WantedBoard::is_met_by(const Position& board) const {
  return rule_ ? proof_on(board).has_value() : nearest_to(board) == board;
}

std::optional<Move> WantedBoard::proof_on(const Position& board) const {
  if (rule_ && can_judge(board)) {
    for (const Move& move : moves_on(rules_, board)) {
      if (uses(move, *rule_)) {
        return move;
      }
    }
  }
  return std::nullopt;
}

std::optional<Position> WantedBoard::nearest_to(const Position& board) const {
  if (rule_) {
    return proof_on(board) ? board : NearestBoard(rules_, *rule_, board).find();
  }
  if (castles_owned(board, Side::South) + castles_owned(board, Side::North) > 0) {
    return std::nullopt;
  }
  Position opening = start_position(rules_);
  opening.set_to_move(board.to_move());
  return opening;
}

Message WantedBoard::objection_to(const Position& board) const {
  // What is left in the learner's own row is then beside the point.
  if (rule_ == Rule::Collect && outlasts_an_empty_row(rules_)) {
    return describe_condition(rules_, *rule_);
  }
  if (rule_) {
    return Message::joined(
        {describe_condition(rules_, *rule_), describe_misfires(moves_on(rules_, board), *rule_)});
  }
  const Position opening = start_position(rules_);
  std::vector<Hole> many;
  std::vector<Hole> few;
  for (const Hole hole : differing_holes(board, opening)) {
    (board.stones(hole) > opening.stones(hole) ? many : few).push_back(hole);
  }
  const auto sentence = [&](const char* key, const std::vector<Hole>& holes) {
    return holes.empty() ? Message()
                         : msg(key).with("holes", describe_holes(board, holes, most_holes_named));
  };
  return Message::joined({sentence("setup.too-many", many), sentence("setup.too-few", few)});
}

std::vector<Hole> differing_holes(const Position& one, const Position& other) {
  std::vector<Hole> holes = all_holes(one.pits());
  std::erase_if(holes, [&](Hole hole) { return one.stones(hole) == other.stones(hole); });
  return holes;
}

Message describe_holes(const Position& board, const std::vector<Hole>& holes, std::size_t most) {
  const std::size_t named = holes.size() > most ? most - 1 : holes.size();
  std::vector<Message> items;
  for (std::size_t index = 0; index < named; ++index) {
    items.push_back(msg("setup.hole")
                        .with("hole", hole_name(holes[index], board.to_move().value()))
                        .with("count", board.stones(holes[index])));
  }
  if (named < holes.size()) {
    items.push_back(msg("setup.more").with("count", static_cast<int>(holes.size() - named)));
  }
  return Message::listed(std::move(items), "list.and");
}

Message describe_board(const Position& board) {
  const Side own = board.to_move().value();
  const auto row = [&](Side side) {
    const auto count = [&](Pit pit) {
      return Message::literal(std::to_string(board.stones({side, pit})));
    };
    return Message::joined(mapped(row_pits(board.pits()), count), " ");
  };
  return msg(board.total_stones() == stones_in_play(board) ? "setup.board" : "setup.board.stores")
      .with("yours", row(own))
      .with("theirs", row(opponent(own)))
      .with("own", board.store(own))
      .with("other", board.store(opponent(own)));
}

Placed stones_of(const Position& board) {
  return {mapped(all_holes(board.pits()), [&](Hole hole) { return board.stones(hole); })};
}

std::optional<Position> board_with(const Placed& placed, Position board) {
  const std::vector<Hole> holes = all_holes(board.pits());
  if (placed.stones.size() != holes.size()) {
    return std::nullopt;
  }
  for (std::size_t index = 0; index < holes.size(); ++index) {
    const int stones = placed.stones[index];
    if (stones < 0 || stones > (board.is_castle(holes[index]) ? 0 : max_stones)) {
      return std::nullopt;
    }
    board.set_stones(holes[index], stones);
  }
  return board.total_stones() <= max_stones ? std::optional(board) : std::nullopt;
}

}  // namespace mangala
