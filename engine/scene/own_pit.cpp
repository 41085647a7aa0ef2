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

}  // namespace mangala
