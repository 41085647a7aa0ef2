#pragma once

#include <string>
#include <vector>

#include "classroom/tournament/pairing.hpp"
#include "classroom/tournament/standings.hpp"
#include "classroom/tournament/tournament.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

using namespace tournament;

inline PlayerId id(int number) {
  return static_cast<PlayerId>(number);
}

/// P1, P2 and so on.
inline std::vector<Entrant> entrants(int count) {
  std::vector<Entrant> all;
  for (int number = 1; number <= count; ++number) {
    all.push_back({{"P" + std::to_string(number)}});
  }
  return all;
}

/// A tournament in memory, seeded in the order of its list.
struct Club {
  Club(Format format, int players) : Club(std::move(format), entrants(players)) {}
  Club(Format format, std::vector<Entrant> players)
      : event({"test", listed(std::move(format)), std::move(players)}) {}

  static Format listed(Format format) {
    format.seeding = format.seed == 0 ? Seeding::List : Seeding::Lot;
    return format;
  }

  [[nodiscard]] const State& state() const { return event.state(); }
  [[nodiscard]] Round latest() const { return state().rounds.back(); }
  bool record(const Change& change) { return event.record(change, now); }

  std::string pair(const PairingWishes& wishes = {}) {
    record(pair_next(state(), now, wishes));
    return outline();
  }

  /// With no second, the first gets the bye.
  std::string seat(int first, int second, Repeats repeats = Repeats::Refused) {
    record(pair_by_hand(state(), id(first), second == 0 ? std::nullopt : std::optional(id(second)),
                        repeats));
    return outline();
  }

  /// For the latest round's boards in order.
  void report(const std::vector<std::string>& scores) {
    const Round round = latest();
    for (std::size_t place = 0; place < scores.size(); ++place) {
      const Board& board = round.boards.at(place);
      record(Reported{board.round, board.number, parse_score(scores[place])});
    }
  }

  void report_by_lot(Random& random, const std::vector<std::string>& scores) {
    for (const Board& board : state().open_boards()) {
      record(Reported{board.round, board.number, parse_score(random.pick(scores))});
    }
  }

  /// The latest round as "1-4 2-3 5", where 5 has the bye.
  [[nodiscard]] std::string outline() const {
    const auto text = [](PlayerId each) {
      return std::to_string(static_cast<int>(each));
    };
    std::string words;
    const Round round = latest();
    for (const Board& board : round.boards) {
      words += " " + text(board.first) + "-" + text(board.second);
    }
    for (const PlayerId each : round.byes()) {
      words += " " + text(each);
    }
    return words.substr(1);
  }

  [[nodiscard]] Placing placing(int number) const {
    for (const Placing& each : standings(state())) {
      if (each.id == id(number)) {
        return each;
      }
    }
    return {};
  }

  /// "3 1=2 4".
  [[nodiscard]] std::string order() const {
    std::string words;
    int rank = 0;
    for (const Placing& each : standings(state())) {
      words += (each.rank == rank ? "=" : " ") + std::to_string(static_cast<int>(each.id));
      rank = each.rank;
    }
    return words.substr(1);
  }

  Tournament event;
  std::int64_t now = 1000;
};

}  // namespace mangala::test
