#include "scene/own_pit.hpp"

#include "rules/position.hpp"

namespace mangala {

Message objection_to_sowing(const RuleSet& rules, const Position& position, Hole hole) {
  if (hole.is_store() || hole.side() != position.to_move()) {
    return msg("tap.own-pit");
  }
  try {
    require_legal(rules, position, hole.pit());
    return {};
  } catch (const Error& error) {
    return Message::joined({message_of(error), has_stones_to_sow(position, hole.pit())
                                                   ? Message()
                                                   : msg("tap.pit-with-stones")});
  }
}

std::vector<Highlight> barred_pits(const RuleSet& rules, const Position& position) {
  std::vector<Highlight> barred;
  const std::optional<Side> mover = position.to_move();
  for (const Pit pit : row_pits(position.pits())) {
    if (mover && has_stones_to_sow(position, pit) && !is_legal(rules, position, pit)) {
      barred.push_back({{*mover, pit}, Emphasis::Barred});
    }
  }
  return barred;
}

}  // namespace mangala
