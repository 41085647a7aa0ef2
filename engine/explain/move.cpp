#include "explain/move.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "base/mapped.hpp"
#include "base/names.hpp"
#include "explain/words.hpp"
#include "rules/events.hpp"
#include "rules/game_record.hpp"
#include "rules/position.hpp"
#include "rules/rule_set.hpp"
#include "rules/sowing.hpp"

namespace mangala {
namespace {

constexpr Names<Outcome, 23> outcome_names{{"repeat-turn",
                                            "paired",
                                            "captured",
                                            "captured-alone",
                                            "built-castle",
                                            "fell-in-castle",
                                            "store-without-repeat",
                                            "own-pit-not-empty",
                                            "no-pairing-in-own-row",
                                            "no-castle-in-own-row",
                                            "facing-pit-empty",
                                            "no-empty-pit-capture",
                                            "odd-count",
                                            "not-three",
                                            "odd-and-not-three",
                                            "castle-limit",
                                            "protected-pit",
                                            "no-pairing",
                                            "took-twos-and-threes",
                                            "not-two-or-three",
                                            "no-twos-in-own-row",
                                            "grand-slam",
                                            "twin-castle"}};

bool last_stone_fired(Outcome outcome) {
  return outcome <= Outcome::BuiltCastle || outcome == Outcome::TookTwosAndThrees;
}

int count_events(const Move& move, EventKind kind) {
  return static_cast<int>(std::count_if(move.events.begin(), move.events.end(),
                                        [kind](const Event& event) { return event.kind == kind; }));
}

/// "lands in your pit 3", and with a count "and makes five".
Message fall_phrase(const Move& move, Hole hole, Side learner, std::optional<int> count) {
  if (move.before.is_castle(hole)) {
    return msg("landing.castle." + person(opponent(hole.side()), learner));
  }
  const std::string owner = person(hole.side(), learner);
  if (hole.is_store()) {
    return msg("landing.store." + owner);
  }
  const char* const counted = count == 1 ? "landing.empty-pit." : "landing.making.";
  return msg((count ? counted : "landing.pit.") + owner)
      .with("pit", hole.pit().number)
      .with("count", count.value_or(0));
}

/// How many stones the last one makes matters only to what comes of it.
Message landing_phrase(const Move& move, Side learner, bool counts) {
  return fall_phrase(move, move.landing, learner,
                     counts ? std::optional(move.landing_count) : std::nullopt);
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
  const char* reason = move.before.row_stones(emptied.front()) == 0 && emptied.front() != move.mover
                           ? "ending.no-move."
                           : "ending.emptied.";
  if (count_events(move, EventKind::CannotFeed) > 0) {
    reason = "ending.unfed.";
  }
  return Message::joined({msg(reason + person(emptied.front(), learner)),
                          msg("ending.collects." + person(taker, learner))
                              .with("count", tally(move, taker).collected)});
}

Message describe_skip(const Move& move) {
  return count_events(move, EventKind::Skip) == 0 ? Message() : msg("sowing.skips");
}

Message sowing_words(const Move& move, const Message& lands, bool is_known) {
  const std::vector<Hole> path = sowing_path(move);
  const bool one_stays = path.front() == Hole(move.mover, move.pit);
  const char* key = one_stays ? "sowing.one-stays" : "sowing.all-leave";
  if (path.size() == 1 || is_known) {
    key = path.size() == 1 ? "sowing.single" : "sowing.last";
  }
  return Message::joined(
      {describe_skip(move),
       msg(key).with("count", static_cast<int>(path.size())).with("lands", lands)});
}

/// After a single pit, only if a two or a three lies just beyond reach.
Message describe_end_of_chain(const Move& move, bool is_chain) {
  const std::optional<Hole> end = end_of_chain(move);
  const Hole beyond = end && end->pit().number > 1 ? Hole(end->side(), Pit{end->pit().number - 1})
                                                   : Hole(move.mover, Pit{move.after.pits()});
  const bool tempts = is_two_or_three(move.after.stones(beyond));
  if (!end) {
    return tempts ? msg("outcome.chain-ends-with-row") : Message();
  }
  return is_chain || (tempts && beyond.side() != move.mover)
             ? msg("outcome.chain-stops")
                   .with("pit", end->pit().number)
                   .with("count", move.after.stones(*end))
             : Message();
}

Message describe_chain(const Move& move, Side learner) {
  std::vector<Pit> pits;
  std::vector<Message> counts;
  for (const Event& event : move.events) {
    if (event.kind == EventKind::Capture) {
      pits.push_back(event.from.pit());
      counts.push_back(Message::literal(std::to_string(event.stones)));
    }
  }
  const bool is_chain = pits.size() > 1;
  return Message::joined({msg((is_chain ? "outcome.took-chain." : "outcome.took-twos-and-threes.") +
                              person(move.mover, learner))
                              .with("pits", pit_list(pits))
                              .with("parts", Message::joined(std::move(counts), " + "))
                              .with("taken", captured_by(move)),
                          describe_end_of_chain(move, is_chain)});
}

/// Why the move took nothing although its last stone did what a capture asks.
Message describe_refusal(const Move& move, Side learner) {
  if (move.outcome != Outcome::GrandSlam && !is_castle_refused(move.outcome)) {
    return {};
  }
  const std::string whose =
      move.outcome == Outcome::ProtectedPit ? "" : "." + person(move.mover, learner);
  return msg("outcome." + outcome_names.of(move.outcome) + whose)
      .with("pit", move.landing.pit().number)
      .with("count", castles_owned(move.after, move.mover));
}

Message describe_firing(const Move& move, Side learner, const Telling& telling) {
  const Topic topic = topic_of(move.fired.front());
  const std::string mover = person(move.mover, learner);
  const int taken = captured_by(move);
  if (telling.untaught.contains(topic)) {
    return taken == 0 ? Message() : msg("outcome.untaught");
  }
  if (move.outcome == Outcome::RepeatTurn && !move.after.to_move()) {
    return telling.bearing.contains(Topic::Collect) ? Message() : msg("outcome.repeat-too-late");
  }
  const bool is_brief = taken > 0 && topic != Topic::Castle && telling.known.contains(topic);
  if (topic == Topic::TwosAndThrees && (!is_brief || taken > move.landing_count)) {
    return describe_chain(move, learner);
  }
  return msg("outcome." + (is_brief ? "taken" : outcome_names.of(move.outcome)) + "." + mover)
      .with("count", move.landing_count)
      .with("facing", taken - 1)
      .with("taken", taken);
}

Message describe_miss(const Move& move, Side learner, const Telling& telling) {
  // Whoever knows the capture expects it here.
  if (Message refusal = describe_refusal(move, learner); !refusal.empty()) {
    const bool is_early =
        is_castle_refused(move.outcome) && telling.untaught.contains(Topic::Castle);
    return is_early ? Message() : refusal;
  }
  const auto is_told = [&](Outcome outcome) {
    const Topic topic = topic_missed(outcome);
    return telling.bearing.contains(topic) && !telling.untaught.contains(topic) &&
           !telling.known.contains(topic);
  };
  // One landing can miss two rules, and the outcome names only the first.
  Outcome outcome = move.outcome;
  if (!is_told(outcome) && outcome == Outcome::OddAndNotThree) {
    outcome = Outcome::NotThree;
  } else if (outcome == Outcome::OddAndNotThree && telling.untaught.contains(Topic::Castle) &&
             telling.untaught.contains(Topic::TwosAndThrees)) {
    outcome = Outcome::OddCount;
  } else if (!is_told(outcome) && move.landing_count > 1 && !move.landing.is_store() &&
             move.landing.side() == move.mover && outcome != Outcome::NoEmptyPitCapture) {
    outcome = Outcome::OwnPitNotEmpty;
  }
  return is_told(outcome)
             ? msg("outcome." + outcome_names.of(outcome)).with("count", move.landing_count)
             : Message();
}

/// Empty unless the mover's stones came by more than one way.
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
      .with("parts", Message::listed(std::move(parts), "list.and"))
      .with("total", sums.gain());
}

}  // namespace

Telling Telling::under(const RuleSet& rules, Topics known) {
  Telling telling{.known = std::move(known)};
  // Or a last stone in the mover's own row would be said to miss it.
  if (!has_rule(rules, Rule::EmptyPitCapture)) {
    telling.bearing.erase(Topic::EmptyPitCapture);
  }
  return telling;
}

std::optional<Hole> end_of_chain(const Move& move) {
  const int number = move.landing.pit().number - count_events(move, EventKind::Capture);
  return move.outcome == Outcome::TookTwosAndThrees && number >= 1 && move.after.to_move()
             ? std::optional(Hole(move.landing.side(), Pit{number}))
             : std::nullopt;
}

bool is_castle_refused(Outcome outcome) {
  return outcome == Outcome::CastleLimit || outcome == Outcome::ProtectedPit ||
         outcome == Outcome::TwinCastle;
}

std::optional<Side> row_left_waiting(const Move& move) {
  for (const Side side : both_sides) {
    if (move.after.to_move() && move.after.row_stones(side) == 0 &&
        move.before.row_stones(side) > 0) {
      return side;
    }
  }
  return std::nullopt;
}

bool is_eventful(const Move& move) {
  return !move.fired.empty() || !describe_skip(move).empty() ||
         !describe_refusal(move, move.mover).empty() || !describe_ending(move, move.mover).empty();
}

Message describe_sowing(const Move& move, Side learner) {
  return sowing_words(move, landing_phrase(move, learner, false), false);
}

Message describe_landing(const Move& move, Side learner) {
  return sowing_words(move, landing_phrase(move, learner, true), true);
}

Message describe_fall(const Move& move, std::size_t stone, Side learner) {
  return msg("sowing.stone")
      .with("number", static_cast<int>(stone))
      .with("lands", fall_phrase(move, sowing_path(move).at(stone - 1), learner, std::nullopt));
}

Message describe_misfires(const std::vector<Move>& moves, Rule rule) {
  std::vector<Message> sentences;
  std::set<std::string> reasons;
  for (const Move& move : moves) {
    Message reason = last_stone_fired(move.outcome)
                         ? Message()
                         : describe_miss(move, move.mover, Telling::about({topic_of(rule)}));
    if (fired(move, rule)) {
      reason = msg("misfire.game-over");
    } else if (rule == Rule::Collect) {
      sentences.push_back(msg("misfire.stones-left")
                              .with("pit", move.pit.number)
                              .with("count", move.after.row_stones(move.mover)));
      continue;
    }
    sentences.push_back(msg("misfire.pit")
                            .with("pit", move.pit.number)
                            .with("lands", landing_phrase(move, move.mover, !reason.empty())));
    if (!reason.empty() && reasons.insert(reason.key()).second) {
      sentences.push_back(reason);
    }
  }
  return Message::joined(std::move(sentences));
}

Message describe_result(const Position& finished, Side learner) {
  const std::optional<Side> winner = decided_winner(finished);
  return msg(winner ? "result." + person(*winner, learner) : "result.draw")
      .with("yours", finished.store(learner))
      .with("theirs", finished.store(opponent(learner)));
}

Message describe_ending(const Move& move, Side learner) {
  if (!move.after.to_move()) {
    return Message::joined(
        {describe_collection(move, learner), describe_result(move.after, learner)});
  }
  const std::optional<Side> winner = decided_winner(move.after);
  if (!winner || decided_winner(move.before)) {
    const std::optional<Side> row = row_left_waiting(move);
    return row ? msg("ending.goes-on." + person(*row, learner)) : Message();
  }
  return msg("decided." + person(*winner, learner))
      .with("store", move.after.store(*winner))
      .with("total", move.after.total_stones());
}

Message describe_move(const Move& move, Side learner, const Telling& telling) {
  const bool has_fired = last_stone_fired(move.outcome);
  const Message outcome =
      has_fired ? describe_firing(move, learner, telling) : describe_miss(move, learner, telling);
  const bool counts = !outcome.empty() && outcome.key() != "outcome.untaught" &&
                      !(move.outcome == Outcome::Paired && telling.known.contains(Topic::Pairing));
  const Message gain = telling.sums ? describe_gain(move, learner) : Message();
  const bool has_ended = !move.after.to_move();
  return Message::joined({
      move.mover == learner ? Message() : msg("plays.opponent").with("pit", move.pit.number),
      sowing_words(move, landing_phrase(move, learner, counts),
                   telling.known.contains(Topic::Sowing)),
      outcome,
      describe_tolls(move, learner),
      has_ended ? describe_collection(move, learner) : Message(),
      gain,
      has_ended ? describe_result(move.after, learner) : describe_ending(move, learner),
  });
}

Message summarise_move(const Move& move, Side learner) {
  const int captured = captured_by(move);
  std::string key = "plays.";
  if (move.outcome == Outcome::BuiltCastle) {
    key = "plays.and-builds.";
  } else if (captured > 0) {
    key = "plays.and-takes.";
  } else if (move.outcome == Outcome::RepeatTurn && move.after.to_move()) {
    key = "plays.and-repeats.";
  }
  const Message summary =
      msg(key + person(move.mover, learner)).with("pit", move.pit.number).with("count", captured);
  return Message::joined({summary, describe_skip(move), describe_refusal(move, learner),
                          describe_ending(move, learner)});
}

Message summarise_moves(std::span<const Move> moves, Side learner) {
  std::vector<Message> sentences;
  while (!moves.empty()) {
    const Side mover = moves.front().mover;
    const auto end = std::find_if(moves.begin(), moves.end(),
                                  [mover](const Move& move) { return move.mover != mover; });
    const std::span<const Move> turn = moves.first(static_cast<std::size_t>(end - moves.begin()));
    moves = moves.subspan(turn.size());
    if (turn.size() == 1) {
      sentences.push_back(summarise_move(turn.front(), learner));
      continue;
    }
    const auto number = [](const Move& move) {
      return Message::literal(std::to_string(move.pit.number));
    };
    const int captured = captured_by(turn.back());
    sentences.push_back(
        msg((captured > 0 ? "plays.chain-takes." : "plays.chain.") + person(mover, learner))
            .with("pits", Message::joined(mapped(turn, number), ", "))
            .with("moves", std::ssize(turn))
            .with("count", captured));
    for (const Move& move : turn) {
      sentences.push_back(describe_ending(move, learner));
    }
  }
  return Message::joined(std::move(sentences));
}

}  // namespace mangala
