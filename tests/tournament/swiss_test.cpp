#include <algorithm>
#include <array>
#include <cstdlib>

#include "tests/tournament/club.hpp"

namespace mangala::test {
namespace {

/// Repeats, the bye's score, clubmates, gaps, squared gaps, grave starts, squared balances, and
/// players on their last side again.
using Faults = std::array<int, 8>;

Faults operator+(Faults left, const Faults& right) {
  std::transform(left.begin(), left.end(), right.begin(), left.begin(), std::plus());
  return left;
}

/// The manual's order of concerns, restated over every way to pair a round.
class Referee {
 public:
  explicit Referee(const State& state) : state_(state), placings_(standings(state)) {
    std::sort(placings_.begin(), placings_.end(),
              [](const Placing& left, const Placing& right) { return left.id < right.id; });
  }

  [[nodiscard]] Faults of(const std::vector<Pairing>& pairings) const {
    Faults sum{};
    for (const Pairing& each : pairings) {
      sum = sum + (each.second ? of_board(*each.first, *each.second) : of_bye(*each.first));
    }
    return sum;
  }

  [[nodiscard]] Faults best(std::vector<PlayerId> left) const {
    if (left.empty()) {
      return {};
    }
    const bool is_odd = left.size() % 2 == 1;
    const PlayerId one = left.back();
    left.pop_back();
    Faults least = is_odd ? of_bye(one) + best(left) : Faults{1000};
    for (const PlayerId other : left) {
      std::vector<PlayerId> rest = left;
      std::erase(rest, other);
      least = std::min(least, std::min(of_board(one, other), of_board(other, one)) + best(rest));
    }
    return least;
  }

 private:
  [[nodiscard]] int half_points(PlayerId player) const {
    return static_cast<int>(2 * placings_[place_of(player)].points);
  }

  [[nodiscard]] Faults of_side(PlayerId player, int step) const {
    std::vector<int> sides{0, 0};
    int balance = step;
    for (const Outing& each : placings_[place_of(player)].outings) {
      if (each.kind == Outing::Kind::Played) {
        sides.push_back(each.starts ? 1 : -1);
        balance += sides.back();
      }
    }
    const bool is_again = step != 0 && sides.back() == step;
    const bool is_grave = (is_again && sides[sides.size() - 2] == step) || balance * step > 2;
    return {0, 0, 0, 0, 0, is_grave ? 1 : 0, balance * balance, is_again ? 1 : 0};
  }

  [[nodiscard]] Faults of_bye(PlayerId player) const {
    Faults faults{0, 2 * half_points(player)};
    for (const Outing& each : placings_[place_of(player)].outings) {
      faults[0] += each.kind == Outing::Kind::Bye ? 1 : 0;
      faults[1] |= each.kind == Outing::Kind::Forfeit && each.is_won ? 1 : 0;
    }
    return faults + of_side(player, 0);
  }

  [[nodiscard]] Faults of_board(PlayerId first, PlayerId second) const {
    const int gap = std::abs(half_points(first) - half_points(second));
    const bool are_mates = state_.player(first).entrant.club == state_.player(second).entrant.club;
    Faults faults{0, 0, state_.format.keeps_clubs_apart && are_mates ? 1 : 0, gap, gap * gap};
    for (const Outing& each : placings_[place_of(first)].outings) {
      faults[0] += each.kind == Outing::Kind::Played && each.opponent == second ? 1 : 0;
    }
    return faults + of_side(first, 1) + of_side(second, -1);
  }

  const State& state_;
  std::vector<Placing> placings_;
};

}  // namespace

TEST_CASE("a Swiss round is the best of all the ways to pair it") {
  int dead_ends = 0;
  for (unsigned seed = 1; seed <= 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    std::vector<Entrant> players = entrants(random.between(3, 9));
    for (Entrant& each : players) {
      each.club = std::to_string(random.between(1, 3));
    }
    Club club({.rounds = 8, .seed = seed, .keeps_clubs_apart = seed % 3 == 0}, players);
    for (int round = 1; round <= 8; ++round) {
      if (round == 3 && random.coin()) {
        club.record(Entered{{{{"Late"}, "1"}}});
      }
      if (round == 4 && random.coin()) {
        club.record(Withdrew{id(1)});
      }
      const Referee referee(club.state());
      const Faults best = referee.best(club.state().active_players());
      if (best[0] > 0) {
        ++dead_ends;
        REQUIRE_THROWS_AS(pair_next(club.state(), 0), NoLegalPairing);
      }
      const Paired paired =
          pair_next(club.state(), 0, {best[0] > 0 ? Repeats::Allowed : Repeats::Refused});
      REQUIRE(referee.of(paired.pairings) == best);
      club.record(paired);
      club.report_by_lot(random, {"1-0", "1-0", "0-1", "0-1", "0.5-0.5", "1-0", "0-1", "+-"});
    }
  }
  CHECK(dead_ends > 20);
}

TEST_CASE("the top half meets the bottom half, and the last has the bye") {
  Club club({.rounds = 3}, 9);
  CHECK(club.pair() == "1-5 6-2 3-7 8-4 9");
  CHECK(club.placing(9).points == 1);
}

TEST_CASE("a seed always draws the same lots, and another seed other lots") {
  const auto draw = [](std::uint64_t seed) {
    return Club({.rounds = 3, .seed = seed}, 12).pair();
  };
  CHECK(draw(1) == draw(1));
  CHECK(draw(1) != draw(2));
}

TEST_CASE("pairing says what it waits for, and when the tournament is over") {
  Club club({.rounds = 1}, 6);
  club.pair();
  club.report({"1-0"});
  CHECK(error_of([&] { club.pair(); }) ==
        "Round 1 is paired, and still needs the results of boards 2, 3.");
  club.report({"1-0", "0-1", "½-½"});
  CHECK(is_over(club.state(), 0));
  CHECK(contains(error_of([&] { club.pair(); }), "is over"));
  club.record(Reformatted{Club::listed({.rounds = 2})});
  CHECK(!club.pair({.absent = {id(1)}}).empty());
  CHECK(club.placing(1).outings.back().kind == Outing::Kind::Unpaired);
}

TEST_CASE("a change by hand moves the fewest players, and keeps the boards' numbers") {
  Club club({.rounds = 3}, 7);
  CHECK(club.pair() == "1-4 5-2 3-6 7");
  CHECK(club.seat(4, 1) == "4-1 5-2 3-6 7");
  CHECK(club.seat(5, 3) == "4-1 5-3 2-6 7");
  CHECK(club.seat(6, 0) == "4-1 5-3 2-7 6");
  CHECK(club.seat(6, 4) == "6-4 5-3 2-7 1");
  club.record(Entered{{{{"Late"}}}});
  CHECK(club.seat(8, 5) == "6-4 8-5 2-7 1-3");
  club.report({"1-0"});
  CHECK(contains(error_of([&] { club.seat(6, 8); }), "Board 1 of round 1 has been played"));
  CHECK(contains(error_of([&] { club.record(Rearranged{}); }), "has been played"));
  CHECK(club.seat(7, 2) == "6-4 8-5 7-2 1-3");
  CHECK(club.placing(6).points == 1);

  club.report({"1-0", "1-0", "1-0", "1-0"});
  club.pair();
  CHECK(error_of([&] { club.seat(4, 6); }) == "P4 and P6 have already met.");
  CHECK(contains(club.seat(4, 6, Repeats::Allowed), "4-6"));
}

TEST_CASE("whoever withdraws forfeits their board, whose other player can be given the bye's") {
  Club club({.rounds = 3}, 5);
  CHECK(club.pair() == "1-3 4-2 5");
  club.record(Withdrew{id(3)});
  CHECK(club.state().board(1, 1).result == Result::forfeit(Side::South));
  CHECK(club.seat(1, 5) == "1-5 4-2");
  CHECK(club.placing(1).points + club.placing(3).points + club.placing(5).points == 0);
}

}  // namespace mangala::test
