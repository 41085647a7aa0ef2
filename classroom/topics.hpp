#pragma once

#include <cstdint>
#include <set>

#include "pack/plan.hpp"

namespace mangala {

/// What a question is about. Every Rule has a topic of the same name.
enum class Topic : std::uint8_t {
  RepeatTurn,
  Pairing,
  EmptyPitCapture,
  Castle,
  Collect,
  Sowing,
  Other,
};
inline constexpr Names<Topic, 7> topic_names{
    {"repeat-turn", "pairing", "empty-pit-capture", "castle", "collect", "sowing", "other"}};

Message topic_name(Topic topic);

/// The rules that the right answer turns on. Never empty. The plan must be playable.
std::set<Topic> topics_of(const Step& step, const StepPlan& plan);

}  // namespace mangala
