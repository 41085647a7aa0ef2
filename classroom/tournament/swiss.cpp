#include <algorithm>
#include <cstdlib>
#include <map>

#include "classroom/lists/listed_class.hpp"
#include "classroom/tournament/matching.hpp"
#include "classroom/tournament/systems.hpp"

// The two systems that pair by score: the Swiss and the arena.

namespace mangala::tournament {
namespace {

/// The places of Costs.
enum Concern : std::uint8_t {
  /// In an arena, whoever has waited longest is not the one left out.
  ShortWait,
  Repeat,
  ScoreOfBye,
  SameClub,
  Gap,
  SquaredGap,
  GraveStart,
  Imbalance,
  SameSide,
  Order,
};

/// The players to be paired, by score and then by seeding.
class Pool {
 public:
  Pool(const State& state, std::vector<PlayerId> players) : past_(state), ids_(std::move(players)) {
    std::stable_sort(ids_.begin(), ids_.end(), [&](PlayerId left, PlayerId right) {
      return past_.of(left).half_points > past_.of(right).half_points;
    });
    for (const PlayerId id : ids_) {
      ++group_sizes_[past_.of(id).half_points];
      clubs_.push_back(
          state.format.keeps_clubs_apart ? class_name_key(state.player(id).entrant.club) : "");
    }
  }

  [[nodiscard]] std::size_t size() const { return ids_.size(); }
  [[nodiscard]] PlayerId id(std::size_t place) const { return ids_[place]; }
  [[nodiscard]] const Past::Record& record(std::size_t place) const {
    return past_.of(ids_[place]);
  }

  [[nodiscard]] std::vector<PossiblePair> all_pairs() const {
    std::vector<PossiblePair> pairs;
    for (std::size_t higher = 0; higher < size(); ++higher) {
      for (std::size_t lower = higher + 1; lower < size(); ++lower) {
        pairs.push_back({higher, lower, costs_of(higher, lower)});
      }
    }
    return pairs;
  }

  /// The highest board first. A partner beyond the pool is a bye.
  [[nodiscard]] std::vector<Pairing> pairings(
      const std::vector<std::optional<std::size_t>>& partners) const {
    std::vector<Pairing> found;
    for (std::size_t place = 0; place < size(); ++place) {
      if (const std::size_t partner = partners[place].value_or(0);
          partner > place && partner < size()) {
        found.push_back(past_.with_fair_start(id(place), id(partner), found.size() % 2 == 0));
      }
    }
    if (const auto bye = partners.size() > size() ? partners.back() : std::nullopt) {
      found.push_back({id(*bye)});
    }
    return found;
  }

 private:
  [[nodiscard]] Costs costs_of(std::size_t higher, std::size_t lower) const {
    const int gap = record(higher).half_points - record(lower).half_points;
    const StartCost starts =
        std::min(past_.start_cost(id(higher), id(lower)), past_.start_cost(id(lower), id(higher)));
    // A score's top half meets its bottom half, and its last meets the first of the next score.
    const int best_distance = gap == 0 ? group_sizes_.at(record(higher).half_points) / 2 : 0;
    Costs costs{};
    costs[Repeat] = past_.meetings(id(higher), id(lower));
    costs[SameClub] = !clubs_[higher].empty() && clubs_[higher] == clubs_[lower] ? 1 : 0;
    costs[Gap] = gap;
    costs[SquaredGap] = gap * gap;
    costs[GraveStart] = starts[0];
    costs[Imbalance] = starts[1];
    costs[SameSide] = starts[2];
    costs[Order] = std::abs(static_cast<int>(lower - higher) - best_distance);
    return costs;
  }

  Past past_;
  std::vector<PlayerId> ids_;
  std::vector<std::string> clubs_;
  std::map<int, int> group_sizes_;
};

}  // namespace

std::vector<Pairing> pair_swiss(const State& state, std::vector<PlayerId> present,
                                const PairingWishes& wishes) {
  const Pool pool(state, std::move(present));
  std::vector<PossiblePair> pairs = pool.all_pairs();
  const bool is_odd = pool.size() % 2 == 1;
  for (std::size_t place = 0; is_odd && place < pool.size(); ++place) {
    const Past::Record& record = pool.record(place);
    Costs costs{};
    costs[Repeat] = record.byes;
    costs[ScoreOfBye] = 2 * record.half_points + (record.has_won_by_forfeit ? 1 : 0);
    costs[Order] = static_cast<int>(pool.size() - place);
    pairs.push_back({place, pool.size(), costs});
  }
  if (wishes.repeats == Repeats::Refused) {
    std::erase_if(pairs, [](const PossiblePair& pair) { return pair.costs[Repeat] > 0; });
  }
  const auto partners = cheapest_matching(pool.size() + (is_odd ? 1 : 0), pairs, wishes.stop);
  if (std::count(partners.begin(), partners.end(), std::nullopt) > 0) {
    throw NoLegalPairing(
        msg("tournament.no-legal-pairing").with("round", state.rounds_paired() + 1));
  }
  return pool.pairings(partners);
}

std::vector<Pairing> pair_arena(const State& state, const std::vector<PlayerId>& present,
                                const PairingWishes& wishes) {
  std::vector<PlayerId> free = present;
  for (const PlayerId id : wishes.resting) {
    std::erase(free, id);
  }
  for (const Board& board : state.open_boards()) {
    std::erase_if(free, [&](PlayerId id) { return board.has(id); });
  }
  const Pool pool(state, free);
  std::vector<PossiblePair> pairs = pool.all_pairs();
  // Two who have just met wait for somebody else, if there is anybody.
  const auto last_met = [&](std::size_t one, std::size_t other) {
    const std::vector<PlayerId>& opponents = pool.record(one).opponents;
    return !opponents.empty() && opponents.back() == pool.id(other);
  };
  std::erase_if(pairs, [&](const PossiblePair& pair) {
    return present.size() > 2 && last_met(pair.one, pair.other) && last_met(pair.other, pair.one);
  });
  for (PossiblePair& pair : pairs) {
    pair.costs[ShortWait] =
        pool.record(pair.one).latest_round + pool.record(pair.other).latest_round;
  }
  return pool.pairings(cheapest_matching(pool.size(), pairs, wishes.stop));
}

}  // namespace mangala::tournament
