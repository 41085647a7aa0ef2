#include "explain/move.hpp"

#include "base/names.hpp"
#include "explain/words.hpp"
#include "rules/events.hpp"
#include "rules/game_record.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

constexpr Names<Outcome, 18> outcome_names{
    {"repeat-turn", "paired", "captured", "captured-alone", "built-castle", "fell-in-castle",
     "store-without-repeat", "own-pit-not-empty", "no-pairing-in-own-row", "no-castle-in-own-row",
     "facing-pit-empty", "no-empty-pit-capture", "odd-count", "not-three", "odd-and-not-three",
     "castle-limit", "protected-pit", "no-pairing"}};

bool last_stone_fired(Outcome outcome) {
  return outcome <= Outcome::BuiltCastle;
}

Message landing_phrase(const Move& move, Side learner) {
  const Hole hole = move.landing;
  if (move.outcome == Outcome::FellInCastle) {
    return msg("landing.castle." + person(opponent(hole.side()), learner));
  }
  const std::string owner = person(hole.side(), learner);
  if (hole.is_store()) {
    return msg("landing.store." + owner);
  }
  return msg((move.landing_count == 1 ? "landing.empty-pit." : "landing.pit.") + owner)
      .with("pit", hole.pit().number)
      .with("count", move.landing_count);
}

Message describe_tolls(const Move& move, Side learner) {
  std::vector<Message> sentences;
  for (const Side side : both_sides) {
    if (const int tolls = tally(move, side).tolls; tolls > 0) {
      sentences.push_back(msg("toll." + person(side, learner)).with("count", tolls));
    }
  }
  return Message::joined(std::move(sentences));
}

Message describe_collection(const Move& move, Side learner) {
  if (ended_by_repetition(move)) {
    return msg("ending.repetition");
  }
  std::vector<Side> emptied;
  for (const Event& event : move.events) {
    if (event.kind == EventKind::RowEmptied) {
      emptied.push_back(event.from.side());
    }
  }
  if (emptied.size() > 1) {
    return msg("ending.both-empty");
  }
  const Side taker = tally(move, Side::South).collected > 0 ? Side::South : Side::North;
  return Message::joined({msg("ending.emptied." + person(emptied.front(), learner)),
                          msg("ending.collects." + person(taker, learner))
                              .with("count", tally(move, taker).collected)});
}

}  // namespace

Message describe_sowing(const Move& move, Side learner) {
  const std::vector<Hole> path = sowing_path(move);
  const bool one_stays = path.front() == Hole(move.mover, move.pit);
  const char* const key =
      path.size() == 1 ? "sowing.single" : (one_stays ? "sowing.one-stays" : "sowing.all-leave");
  return msg(key)
      .with("count", static_cast<int>(path.size()))
      .with("lands", landing_phrase(move, learner));
}

Message describe_outcome(const Move& move, Side learner) {
  const bool game_ended = !move.after.to_move();
  if (move.outcome == Outcome::RepeatTurn && game_ended) {
    return msg("outcome.repeat-too-late");
  }
  std::string key = "outcome." + outcome_names.of(move.outcome);
  if (last_stone_fired(move.outcome)) {
    key += "." + person(move.mover, learner);
  }
  const int taken = captured_by(move);
  return msg(key).with("count", move.landing_count).with("facing", taken - 1).with("taken", taken);
}

Message describe_gain(const Move& move, Side learner) {
  const Tally sums = tally(move, move.mover);
  std::vector<Message> parts;
  const auto add = [&parts](const char* key, int count) {
    if (count > 0) {
      parts.push_back(msg(key).with("count", count));
    }
  };
  add("gain.sown", sums.sown);
  add("gain.tolls", sums.tolls);
  add(move.outcome == Outcome::Paired ? "gain.paired" : "gain.captured", sums.captured);
  add("gain.collected", sums.collected);
  if (parts.size() < 2) {
    return {};
  }
  return msg("gain.sum." + person(move.mover, learner))
      .with("parts", Message::joined(std::move(parts), " + "))
      .with("total", sums.gain());
}

Message describe_result(const Position& finished, Side learner) {
  const std::optional<Side> winner = decided_winner(finished);
  return msg(winner ? "result." + person(*winner, learner) : "result.draw")
      .with("yours", finished.store(learner))
      .with("theirs", finished.store(opponent(learner)));
}

Message describe_ending(const Move& move, Side learner) {
  if (!move.after.to_move()) {
    return Message::joined({describe_collection(move, learner), describe_gain(move, learner),
                            describe_result(move.after, learner)});
  }
  const std::optional<Side> winner = decided_winner(move.after);
  if (!winner || decided_winner(move.before)) {
    return {};
  }
  return msg("decided." + person(*winner, learner))
      .with("store", move.after.store(*winner))
      .with("total", move.after.total_stones());
}

Message describe_move(const Move& move, Side learner, Misses misses) {
  const bool tells_outcome = misses == Misses::Explain || last_stone_fired(move.outcome);
  const bool game_goes_on = move.after.to_move().has_value();
  return Message::joined({
      move.mover == learner ? Message() : msg("plays.opponent").with("pit", move.pit.number),
      describe_sowing(move, learner),
      tells_outcome ? describe_outcome(move, learner) : Message(),
      describe_tolls(move, learner),
      game_goes_on ? describe_gain(move, learner) : Message(),
      describe_ending(move, learner),
  });
}

Message summarise_move(const Move& move, Side learner) {
  const int captured = captured_by(move);
  std::string key = "plays.";
  if (captured > 0) {
    key = "plays.and-takes.";
  } else if (move.outcome == Outcome::RepeatTurn && move.after.to_move()) {
    key = "plays.and-repeats.";
  }
  const Message summary =
      msg(key + person(move.mover, learner)).with("pit", move.pit.number).with("count", captured);
  return Message::joined({summary, describe_ending(move, learner)});
}

}  // namespace mangala
