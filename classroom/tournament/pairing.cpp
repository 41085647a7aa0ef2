#include "classroom/tournament/pairing.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "classroom/tournament/systems.hpp"

namespace mangala::tournament {
namespace {

bool has_nothing_to_pair(const State& state, std::int64_t now) {
  const Format& format = state.format;
  if (state.has_ended || (format.rounds && state.rounds_paired() >= *format.rounds)) {
    return true;
  }
  if (state.rounds.empty()) {
    return false;
  }
  switch (format.system) {
    case System::RoundRobin:
      return !has_meetings_left(state);
    case System::KnockOut:
      return state.rounds.back().pairings.size() == 1;
    case System::Arena:
      return now >= state.closing_time();
    case System::Swiss:
      break;
  }
  return false;
}

Message waiting_for(const std::vector<Board>& open) {
  constexpr std::size_t most_told = 12;
  const Board& oldest = open.front();
  if (oldest.result) {
    return msg("tournament.waiting-for-decider")
        .with("round", oldest.round)
        .with("board", oldest.number);
  }
  std::vector<Message> numbers;
  for (const Board& board : open) {
    if (board.round == oldest.round && !board.result) {
      numbers.push_back(Message::literal(std::to_string(board.number)));
    }
  }
  const auto count = static_cast<std::int64_t>(numbers.size());
  if (numbers.size() > most_told) {
    numbers.resize(most_told);
    numbers.push_back(Message::literal("…"));
  }
  return msg("tournament.waiting-for-results")
      .with("round", oldest.round)
      .with("n", count)
      .with("boards", Message::joined(numbers, ", "));
}

std::vector<PlayerId> present_players(const State& state, const PairingWishes& wishes) {
  std::vector<PlayerId> present = state.active_players();
  for (const PlayerId id : wishes.absent) {
    std::erase(present, id);
  }
  std::erase_if(present, [&](PlayerId id) { return state.player(id).is_excused; });
  return present;
}

std::vector<Pairing> proposed(const State& state, const PairingWishes& wishes) {
  const std::vector<PlayerId> present = present_players(state, wishes);
  switch (state.format.system) {
    case System::RoundRobin:
      return pair_round_robin(state, present);
    case System::KnockOut:
      return pair_knock_out(state);
    case System::Arena:
      return pair_arena(state, present, wishes);
    case System::Swiss:
      break;
  }
  return pair_swiss(state, present, wishes);
}

int highest_board(const std::vector<Pairing>& pairings) {
  int highest = 0;
  for (const Pairing& each : pairings) {
    highest = std::max(highest, each.board);
  }
  return highest;
}

/// Each board that has no number gets the next after `highest`.
void number_boards(std::vector<Pairing>& pairings, int highest) {
  for (Pairing& each : pairings) {
    if (!each.first) {
      std::swap(each.first, each.second);
    }
    if (!each.second) {
      each.board = 0;
    } else if (each.board == 0) {
      each.board = ++highest;
    }
  }
}

/// The pairing that holds the player, or else a new one.
std::size_t seat(std::vector<Pairing>& pairings, PlayerId id, const State& state) {
  const auto found = std::find_if(pairings.begin(), pairings.end(), [id](const Pairing& each) {
    return each.first == id || each.second == id;
  });
  if (found != pairings.end()) {
    return static_cast<std::size_t>(found - pairings.begin());
  }
  const auto is_theirs = [id](const Board& board) {
    return board.has(id);
  };
  const std::vector<Board> open = state.open_boards();
  if (state.format.system == System::KnockOut || std::any_of(open.begin(), open.end(), is_theirs)) {
    throw Error(msg("tournament.not-free").with("player", state.player(id).entrant.person.label()));
  }
  pairings.push_back({id});
  return pairings.size() - 1;
}

std::optional<PlayerId> other_than(const Pairing& pairing, PlayerId id) {
  return pairing.first == id ? pairing.second : pairing.first;
}

bool is_bye(const Pairing& pairing) {
  return pairing.first && !pairing.second;
}

/// The opponent meets somebody who had a bye, or else has one too.
void give_bye(std::vector<Pairing>& pairings, PlayerId id, const State& state) {
  const std::size_t own = seat(pairings, id, state);
  const std::optional<PlayerId> left = other_than(pairings[own], id);
  if (!left) {
    return;
  }
  if (const auto bye = std::find_if(pairings.begin(), pairings.end(), is_bye);
      bye != pairings.end()) {
    (pairings[own].first == id ? pairings[own].first : pairings[own].second) = bye->first;
    bye->first = id;
  } else if (state.format.system == System::KnockOut) {
    throw Error(msg("tournament.no-bye-to-give"));
  } else {
    pairings[own] = {id};
    pairings.push_back({left});
  }
}

void bring_together(std::vector<Pairing>& pairings, PlayerId first, PlayerId second,
                    const State& state) {
  const std::size_t own = seat(pairings, first, state);
  const std::size_t theirs = seat(pairings, second, state);
  const std::optional<PlayerId> left = other_than(pairings[own], first);
  Pairing& other = pairings[theirs];
  (other.first == second ? other.first : other.second) = left;
  if (pairings[own].board == 0 && !left) {
    std::swap(pairings[own].board, other.board);
  }
  pairings[own].first = first;
  pairings[own].second = second;
}

/// A round has no more byes than it must.
void join_byes(std::vector<Pairing>& pairings) {
  const auto one = std::find_if(pairings.begin(), pairings.end(), is_bye);
  const auto two = one == pairings.end() ? one : std::find_if(one + 1, pairings.end(), is_bye);
  if (two != pairings.end()) {
    one->second = std::exchange(two->first, std::nullopt);
  }
}

}  // namespace

bool is_over(const State& state, std::int64_t now) {
  return has_nothing_to_pair(state, now) && state.open_boards().empty();
}

Message objection_to_pairing(const State& state, std::int64_t now, const PairingWishes& wishes) {
  const System system = state.format.system;
  const std::vector<Board> open = state.open_boards();
  if (!open.empty() && system != System::Arena) {
    return waiting_for(open);
  }
  if (has_nothing_to_pair(state, now)) {
    return msg(open.empty() ? "tournament.over" : "tournament.time-up");
  }
  const bool follows_a_table = system == System::KnockOut || system == System::RoundRobin;
  if (present_players(state, wishes).size() < 2 && (!follows_a_table || state.rounds.empty())) {
    return msg("tournament.too-few-players");
  }
  if (system != System::Swiss && proposed(state, wishes).empty()) {
    return msg("tournament.nobody-free");
  }
  return {};
}

Paired pair_next(const State& state, std::int64_t now, const PairingWishes& wishes) {
  if (const Message objection = objection_to_pairing(state, now, wishes); !objection.empty()) {
    throw Error(objection);
  }
  std::vector<Pairing> pairings = proposed(state, wishes);
  const bool counts_on = state.format.system == System::Arena && !state.rounds.empty();
  number_boards(pairings, counts_on ? highest_board(state.rounds.back().pairings) : 0);
  return {std::move(pairings)};
}

Rearranged pair_by_hand(const State& state, PlayerId first, std::optional<PlayerId> second,
                        Repeats repeats) {
  const System system = state.format.system;
  const std::vector<Pairing>& before = state.round(state.rounds_paired()).pairings;
  for (const PlayerId id : {first, second.value_or(first)}) {
    if (state.player(id).has_withdrawn) {
      throw Error(
          msg("tournament.has-withdrawn").with("player", state.player(id).entrant.person.label()));
    }
  }
  if (first == second) {
    throw Error(msg("tournament.against-self"));
  }
  std::vector<Pairing> pairings = before;
  if (second) {
    bring_together(pairings, first, *second, state);
  } else if (system == System::Arena) {
    throw Error(msg("tournament.no-bye-to-give"));
  } else {
    give_bye(pairings, first, state);
  }
  number_boards(pairings, highest_board(before));
  if (system != System::KnockOut) {
    if (second && system == System::Swiss) {
      join_byes(pairings);
    }
    std::erase_if(pairings, [&](const Pairing& each) {
      return !each.first ||
             (is_bye(each) && (system == System::Arena || state.player(*each.first).has_withdrawn));
    });
    number_boards(pairings, highest_board(pairings));
  }

  std::vector<Pairing> changed = pairings;
  std::erase_if(changed, [&](const Pairing& each) {
    return std::count(before.begin(), before.end(), each) > 0;
  });
  const std::vector<Message> faults = repeats_in(state, state.rounds_paired(), changed);
  if (!faults.empty() && repeats == Repeats::Refused) {
    throw NoLegalPairing(Message::joined(faults));
  }
  return {std::move(pairings)};
}

std::vector<Message> repeats_in(const State& state, int round,
                                const std::vector<Pairing>& pairings) {
  const System system = state.format.system;
  if (system == System::Arena || system == System::KnockOut) {
    return {};
  }
  const Past past(state, round - 1);
  const auto name = [&](PlayerId id) {
    return state.player(id).entrant.person.label();
  };
  std::vector<Message> repeats;
  for (const auto& [first, second, board] : pairings) {
    if (first && second && past.meetings(*first, *second) > 0) {
      repeats.push_back(
          msg("tournament.met-before").with("first", name(*first)).with("second", name(*second)));
    } else if (first && !second && system == System::Swiss && past.of(*first).byes > 0) {
      repeats.push_back(msg("tournament.second-bye").with("player", name(*first)));
    }
  }
  return repeats;
}

std::optional<int> rounds_expected(const State& state) {
  const std::size_t field =
      state.rounds.empty() ? state.active_players().size() : state.field.size();
  if (state.format.system == System::KnockOut) {
    return static_cast<int>(std::bit_width(std::max<std::size_t>(field, 2) - 1));
  }
  if (state.format.system != System::RoundRobin) {
    return state.format.rounds;
  }
  const int to_come = state.rounds.empty() || has_meetings_left(state) ? 1 : 0;
  const int all = std::max(berger_rounds(field), state.rounds_paired() + to_come);
  return std::min(all, state.format.rounds.value_or(all));
}

}  // namespace mangala::tournament
