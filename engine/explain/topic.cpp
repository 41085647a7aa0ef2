#include "explain/topic.hpp"

#include "explain/words.hpp"
#include "rules/events.hpp"
#include "rules/rule_set.hpp"

namespace mangala {

Message topic_name(Topic topic) {
  const std::optional<Rule> rule = rule_names.parse(topic_names.of(topic));
  // The topic of collecting takes in feeding, and an empty row that does not end the game.
  return rule && rule != Rule::Collect ? rule_name(*rule) : msg("topic." + topic_names.of(topic));
}

Topic topic_of(Rule rule) {
  return topic_names.parse(rule_names.of(rule)).value();
}

Topics topics_fired(const std::vector<Move>& moves, Side mover) {
  Topics topics;
  for (const Move& move : moves) {
    for (const Rule rule : move.fired) {
      if (move.mover == mover || rule == Rule::Collect) {
        topics.insert(topic_of(rule));
      }
    }
  }
  return topics;
}

Topics topics_threatened(const RuleSet& rules, const Position& position) {
  return topics_fired(threats(rules, position), opponent(position.to_move().value()));
}

Topic topic_missed(Outcome outcome) {
  switch (outcome) {
    case Outcome::StoreWithoutRepeat:
      return Topic::RepeatTurn;
    case Outcome::OwnPitNotEmpty:
    case Outcome::FacingPitEmpty:
    case Outcome::NoEmptyPitCapture:
      return Topic::EmptyPitCapture;
    case Outcome::NoPairingInOwnRow:
    case Outcome::OddCount:
    case Outcome::OddAndNotThree:
    case Outcome::NoPairing:
      return Topic::Pairing;
    case Outcome::NotTwoOrThree:
    case Outcome::NoTwosInOwnRow:
      return Topic::TwosAndThrees;
    case Outcome::GrandSlam:
      return Topic::Other;
    default:
      return Topic::Castle;
  }
}

}  // namespace mangala
