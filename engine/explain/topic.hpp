#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "base/names.hpp"
#include "i18n/message.hpp"
#include "mangala/rules.hpp"

namespace mangala {

/// What a question is about. Every Rule has a topic of the same name.
enum class Topic : std::uint8_t {
  RepeatTurn,
  Pairing,
  EmptyPitCapture,
  Castle,
  Collect,
  TwosAndThrees,
  Sowing,
  Other,
};
inline constexpr Names<Topic, 8> topic_names{{"repeat-turn", "pairing", "empty-pit-capture",
                                              "castle", "collect", "twos-and-threes", "sowing",
                                              "other"}};

using Topics = std::set<Topic>;

Message topic_name(Topic topic);
Topic topic_of(Rule rule);

/// The rules that the mover's moves fire, and the ending whoever brings it about.
Topics topics_fired(const std::vector<Move>& moves, Side mover);
/// The rules by which the side to move stands to lose stones.
Topics topics_threatened(const RuleSet& rules, const Position& position);
/// The rule that a learner might have expected a move with this outcome to fire.
Topic topic_missed(Outcome outcome);

}  // namespace mangala
