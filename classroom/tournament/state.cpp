#include "classroom/tournament/state.hpp"

#include <algorithm>

#include "base/dice.hpp"

namespace mangala::tournament {

std::optional<PlayerId> Board::survivor() const {
  if (!result) {
    return std::nullopt;
  }
  const std::optional<Side> side = result->is_draw() ? result->decider : result->winner();
  return side ? std::optional(player(*side)) : std::nullopt;
}

std::vector<PlayerId> Round::byes() const {
  std::vector<PlayerId> alone;
  for (const Pairing& pairing : pairings) {
    if (pairing.first && !pairing.second) {
      alone.push_back(*pairing.first);
    }
  }
  return alone;
}

const Board* Round::board_of(PlayerId id) const {
  const auto found =
      std::find_if(boards.begin(), boards.end(), [id](const Board& each) { return each.has(id); });
  return found == boards.end() ? nullptr : &*found;
}

const Player& State::player(PlayerId id) const {
  if (place_of(id) >= players.size()) {
    throw Error(msg("tournament.no-player").with("player", std::to_string(static_cast<int>(id))));
  }
  return players[place_of(id)];
}

const Round& State::round(int number) const {
  if (rounds.empty()) {
    throw Error(msg("tournament.not-begun"));
  }
  if (number < 1 || number > rounds_paired()) {
    throw Error(msg("tournament.no-round").with("round", number).with("latest", rounds_paired()));
  }
  return rounds[static_cast<std::size_t>(number) - 1];
}

const Board& State::board(std::optional<int> round_number, int number) const {
  const int last = round_number.value_or(rounds_paired());
  const int first = !round_number && format.system == System::Arena ? std::min(1, last) : last;
  for (int each = last; each >= first; --each) {
    for (const Board& found : round(each).boards) {
      if (found.number == number) {
        return found;
      }
    }
  }
  throw Error(msg(first == last ? "tournament.no-board" : "tournament.no-arena-board")
                  .with("round", last)
                  .with("board", number));
}

std::optional<PlayerId> State::player_who_is(PupilKey pupil) const {
  for (const Player& each : players) {
    if (each.entrant.pupil == pupil || each.seat == pupil) {
      return each.id;
    }
  }
  return std::nullopt;
}

std::vector<PlayerId> State::active_players() const {
  // Each player draws once, in the order of entry, so a late entry leaves the others' order alone.
  SeededDice dice(format.seed);
  const bool is_by_lot = format.seeding == Seeding::Lot && format.system != System::RoundRobin;
  std::vector<std::uint64_t> lots;
  std::vector<PlayerId> active;
  for (const Player& each : players) {
    lots.push_back(is_by_lot ? dice.next() : 0);
    if (!each.has_withdrawn) {
      active.push_back(each.id);
    }
  }
  std::stable_sort(active.begin(), active.end(), [&](PlayerId left, PlayerId right) {
    return lots[place_of(left)] < lots[place_of(right)];
  });
  return active;
}

std::vector<Board> State::open_boards() const {
  std::vector<Board> open;
  for (const Round& each : rounds) {
    for (const Board& found : each.boards) {
      if (!found.result ||
          (format.system == System::KnockOut && found.was_played() && !found.survivor())) {
        open.push_back(found);
      }
    }
  }
  return open;
}

std::optional<std::int64_t> State::closing_time() const {
  if (rounds.empty() || !format.length) {
    return std::nullopt;
  }
  return rounds.front().time + std::chrono::milliseconds(*format.length).count();
}

int State::worth_of_bye() const {
  return format.system == System::RoundRobin ? 0 : worth_of_walkover(format);
}

}  // namespace mangala::tournament
