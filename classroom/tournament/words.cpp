#include "classroom/tournament/words.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/mapped.hpp"
#include "classroom/tournament/systems.hpp"
#include "match/figures.hpp"

namespace mangala::tournament {
namespace {

Message describe_time(const char* key, std::optional<ClockTime> time) {
  return time ? msg(key).with("time", describe_limit(time)) : Message();
}

struct ChangeWords {
  const State& state;

  [[nodiscard]] Message about(const char* key, PlayerId id) const {
    return msg(key).with("player", describe_player(state, id));
  }

  Message operator()(const Reformatted& /*change*/) const { return msg("tournament.did.format"); }

  Message operator()(const Entered& change) const {
    constexpr std::size_t most_named = 5;
    if (change.entrants.size() > most_named) {
      return msg("tournament.did.enter-many").with("n", std::ssize(change.entrants));
    }
    const auto names =
        mapped(change.entrants, [](const auto& each) { return each.person.label(); });
    return msg("tournament.did.enter").with("players", Message::listed(names, "list.and"));
  }

  Message operator()(const Amended& change) const {
    const Message now = Message::joined(
        {change.entrant.person.label(),
         change.entrant.club.empty() ? Message() : Message::literal(change.entrant.club)},
        ", ");
    return about("tournament.did.amend", change.player).with("now", now);
  }

  Message operator()(const Withdrew& change) const {
    std::vector<Message> parts{about("tournament.did.withdraw", change.player)};
    for (const Board& board : state.open_boards()) {
      if (board.has(change.player) && !board.result) {
        parts.push_back(msg("tournament.did.forfeit").with("board", board.number));
      }
    }
    return Message::joined(parts);
  }

  Message operator()(const Returned& change) const {
    return about("tournament.did.return", change.player);
  }

  Message operator()(const Paired& /*change*/) const {
    return msg("tournament.did.pair").with("round", state.rounds_paired() + 1);
  }

  Message operator()(const Rearranged& change) const {
    return msg(change.pairings.empty() ? "tournament.did.unpair" : "tournament.did.rearrange")
        .with("round", state.rounds_paired());
  }

  Message operator()(const Reported& change) const {
    const Board& board = state.board(change.round, change.board);
    const Message entered =
        msg(change.result ? "tournament.did.report" : "tournament.did.clear")
            .with("round", board.round)
            .with("board", board.number)
            .with("first", describe_player(state, board.first))
            .with("second", describe_player(state, board.second))
            .with("result", change.result ? describe_result(*change.result) : Message());
    const std::optional<Side> decider = change.result ? change.result->decider : std::nullopt;
    return Message::joined(
        {entered, decider ? about("tournament.goes-on", board.player(*decider)) : Message(),
         board.result && board.result != change.result
             ? msg("tournament.did.replace").with("result", describe_result(*board.result))
             : Message()});
  }

  Message operator()(const Ended& /*change*/) const { return msg("tournament.did.end"); }

  Message operator()(const Excused& change) const {
    return about(change.is_excused ? "tournament.did.excuse" : "tournament.did.expect",
                 change.player);
  }

  Message operator()(const Linked& change) const {
    return change.links.size() == 1 ? about("tournament.did.link", change.links.front().player)
                                    : msg("tournament.did.link-many");
  }

  Message operator()(const Restarted& change) const {
    return msg(change.is_on_wood ? "tournament.did.to-wood" : "tournament.did.restart")
        .with("round", change.round)
        .with("board", change.board);
  }
};

}  // namespace

Message describe(System system) {
  return msg("tournament.system." + system_names.of(system));
}

Message describe(TieBreak which) {
  return msg("tournament.tie-break." + tie_break_names.of(which));
}

Message describe_player(const State& state, PlayerId id) {
  const Pupil& person = state.player(id).entrant.person;
  const bool has_namesake = std::any_of(
      state.players.begin(), state.players.end(),
      [&](const Player& other) { return other.id != id && other.entrant.person == person; });
  const std::string mark = "#" + std::to_string(static_cast<int>(id));
  return Message::joined({person.label(), has_namesake ? Message::literal(mark) : Message()});
}

Message describe_result(const Result& result) {
  Message score = describe_both_points(result.half_points);
  if (result.is_forfeit) {
    return Message::joined({score, msg("tournament.by-forfeit")});
  }
  if (!result.stones) {
    return score;
  }
  const auto [first, second] = *result.stones;
  return Message::joined(
      {score, Message::literal("(" + std::to_string(first) + "–" + std::to_string(second) + ")")});
}

Message describe_title(const Format& format) {
  return format.title.empty() ? describe(format.system) : Message::literal(format.title);
}

Message describe_format(const State& state) {
  const Format& format = state.format;
  const std::optional<int> rounds = rounds_expected(state);
  return Message::joined(
      {describe(format.system), rounds ? msg("tournament.rounds").with("n", *rounds) : Message(),
       format.length ? describe_limit(*format.length) : Message(), format.rules.display_name(),
       format.games > 1 ? msg("tournament.scoring." + scoring_names.of(format.scoring))
                              .with("games", format.games)
                        : Message(),
       describe_time("tournament.clock", format.clock),
       describe_time("tournament.move-limit", format.move_limit),
       format.keeps_clubs_apart ? msg("tournament.apart") : Message()},
      ", ");
}

std::vector<Message> doubts_about(const State& state) {
  const Format& format = state.format;
  const std::size_t players = state.active_players().size();
  if (players < 2) {
    return {};
  }
  std::vector<Message> doubts;
  const int all = berger_rounds(players);
  const int rounds = format.rounds.value_or(all);
  if (format.system == System::Swiss ? rounds > all : rounds < all) {
    doubts.push_back(
        msg(rounds > all ? "tournament.doubt.many-rounds" : "tournament.doubt.few-rounds")
            .with("players", static_cast<std::int64_t>(players))
            .with("rounds", all));
  }
  if (format.keeps_clubs_apart &&
      std::all_of(state.players.begin(), state.players.end(),
                  [](const Player& each) { return each.entrant.club.empty(); })) {
    doubts.push_back(msg("tournament.doubt.no-clubs"));
  }
  return doubts;
}

Message describe_round(const State& state, int round) {
  const std::optional<int> rounds = rounds_expected(state);
  if (!rounds) {
    return msg("tournament.round").with("round", round);
  }
  constexpr std::array last_rounds{"tournament.final", "tournament.semi-finals",
                                   "tournament.quarter-finals"};
  if (const auto left = static_cast<std::size_t>(*rounds - round);
      state.format.system == System::KnockOut && left < last_rounds.size()) {
    return msg(last_rounds.at(left));
  }
  return msg("tournament.round-of").with("round", round).with("rounds", *rounds);
}

Message describe_progress(const State& state, std::int64_t now) {
  if (state.rounds.empty()) {
    return msg(state.has_ended ? "tournament.over" : "tournament.not-begun");
  }
  if (is_over(state, now)) {
    std::vector<Message> winners;
    for (const Placing& each : standings(state)) {
      if (each.rank == 1) {
        winners.push_back(describe_player(state, each.id));
      }
    }
    return msg("tournament.won").with("players", Message::listed(winners, "list.and"));
  }
  if (const std::optional<std::int64_t> closing = state.closing_time();
      closing && now < *closing && !state.has_ended) {
    const auto left = std::chrono::ceil<std::chrono::minutes>(ClockTime(*closing - now));
    return msg("tournament.time-left").with("n", left.count());
  }
  const Message objection = objection_to_pairing(state, now);
  return objection.empty() ? msg("tournament.ready").with("round", state.rounds_paired() + 1)
                           : objection;
}

Message describe_stage(const State& state, std::int64_t now) {
  if (state.rounds.empty()) {
    return msg("tournament.stage.before");
  }
  if (is_over(state, now)) {
    return msg("tournament.stage.final");
  }
  if (state.format.system == System::Arena) {
    return msg("tournament.stage.so-far");
  }
  return msg(state.open_boards().empty() ? "tournament.stage.after" : "tournament.stage.during")
      .with("round", state.rounds_paired());
}

Message describe_change(const State& before, const Change& change) {
  return std::visit(ChangeWords{before}, change);
}

std::vector<Message> describe_events(const Tournament& tournament) {
  State state = Tournament(tournament.origin()).state();
  return mapped(tournament.events(), [&state](const TimedChange& event) {
    Message words = describe_change(state, event.change);
    apply_change(state, event);
    return words;
  });
}

}  // namespace mangala::tournament
