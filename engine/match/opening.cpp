#include "match/opening.hpp"

#include <algorithm>
#include <cstdlib>

#include "rules/events.hpp"

namespace mangala {
namespace {

/// The key of what a child could have seen; empty if the reply shows it.
std::string visible_fault(const RuleSet& rules, const Move& wrong, const Move& right) {
  if (captured_by(right) > captured_by(wrong)) {
    return "opening.fault.capture";
  }
  if (fired(right, Rule::RepeatTurn) && !fired(wrong, Rule::RepeatTurn)) {
    return "opening.fault.repeat";
  }
  for (const Move& reply : best_book_line(rules, wrong.after)) {
    if (reply.mover == wrong.mover) {
      break;
    }
    if (captured_by(reply) > captured_by(wrong)) {
      return {};
    }
  }
  return wrong.fired.empty() ? "opening.fault.deep" : "opening.fault.tempting";
}

}  // namespace

std::vector<Move> best_book_line(const RuleSet& rules, Position position) {
  std::vector<Move> line;
  while (position.to_move()) {
    const std::vector<MoveValue> values = book_moves(rules, position);
    if (values.empty()) {
      break;
    }
    line.push_back(play(rules, position, values.front().pit));
    position = line.back().after;
  }
  return line;
}

bool keeps_the_result(const MoveValue& move, const MoveValue& best) {
  return best.outlook.margin < 0 ? move.outlook.margin == best.outlook.margin
                                 : move.outlook.result == best.outlook.result;
}

Message describe_opening_mistake(const RuleSet& rules, const Position& position, Pit pit) {
  const std::vector<MoveValue> values = book_moves(rules, position);
  const auto own = std::find_if(values.begin(), values.end(),
                                [pit](const MoveValue& value) { return value.pit == pit; });
  if (own == values.end()) {
    return {};
  }
  const int margin = own->outlook.margin;
  const std::string fault =
      visible_fault(rules, play(rules, position, pit), play(rules, position, values.front().pit));
  return Message::joined({msg(margin == 0 ? "opening.cost.draw" : "opening.cost.loss")
                              .with("pit", pit.number)
                              .with("count", std::abs(margin)),
                          fault.empty() ? Message() : msg(fault)});
}

}  // namespace mangala
