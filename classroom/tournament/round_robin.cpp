#include <algorithm>

#include "classroom/tournament/matching.hpp"
#include "classroom/tournament/systems.hpp"

// The field follows its Berger table. Games that the table lacks or has passed, because of a late
// entry, an absence or a change by hand, go to players who would rest, and then to further rounds.

namespace mangala::tournament {
namespace {

/// A round, from 0. With an odd number, the pairing of one player is their rest.
std::vector<Pairing> berger_round(const std::vector<PlayerId>& field, int round) {
  const auto circle = static_cast<std::size_t>(berger_rounds(field.size()));
  const std::size_t pivot = static_cast<std::size_t>(round) * (circle + 1) / 2 % circle;
  std::vector<Pairing> pairings{{field[pivot]}};
  if (field.size() > circle) {
    pairings.front() =
        round % 2 == 0 ? Pairing{field[pivot], field.back()} : Pairing{field.back(), field[pivot]};
  }
  for (std::size_t step = 1; step <= circle / 2; ++step) {
    pairings.push_back({field[(pivot + step) % circle], field[(pivot + circle - step) % circle]});
  }
  return pairings;
}

/// The games that are still to be paired. Whoever has withdrawn forfeits theirs, so that meeting
/// them early is no advantage.
class Debts {
 public:
  explicit Debts(const State& state)
      : count_(state.players.size()), is_owed_(count_ * count_, false) {
    std::vector<bool> takes_part(count_, false);
    for (const PlayerId id : state.active_players()) {
      takes_part[place_of(id)] = true;
    }
    for (const Round& round : state.rounds) {
      for (const Board& board : round.boards) {
        takes_part[place_of(board.first)] = true;
        takes_part[place_of(board.second)] = true;
      }
    }
    for (std::size_t one = 0; one < count_; ++one) {
      for (std::size_t other = 0; other < count_; ++other) {
        is_owed_[one * count_ + other] =
            one != other && takes_part[one] && takes_part[other] &&
            !(state.players[one].has_withdrawn && state.players[other].has_withdrawn);
      }
    }
    for (const Round& round : state.rounds) {
      settle(round.pairings);
    }
  }

  [[nodiscard]] bool any() const {
    return std::find(is_owed_.begin(), is_owed_.end(), true) != is_owed_.end();
  }

  [[nodiscard]] bool owe(PlayerId one, PlayerId other) const {
    return is_owed_[place_of(one) * count_ + place_of(other)];
  }

  [[nodiscard]] int count_of(PlayerId id) const {
    const auto row = is_owed_.begin() + static_cast<std::ptrdiff_t>(place_of(id) * count_);
    return static_cast<int>(std::count(row, row + static_cast<std::ptrdiff_t>(count_), true));
  }

  void settle(const std::vector<Pairing>& pairings) {
    for (const auto& [first, second, board] : pairings) {
      if (first && second) {
        is_owed_[place_of(*first) * count_ + place_of(*second)] = false;
        is_owed_[place_of(*second) * count_ + place_of(*first)] = false;
      }
    }
  }

 private:
  std::size_t count_;
  std::vector<bool> is_owed_;
};

/// Those who owe the most games go first, which keeps the further rounds few.
std::vector<Pairing> make_up_games(const State& state, const Debts& debts,
                                   const std::vector<PlayerId>& free) {
  std::vector<int> slack;
  slack.reserve(free.size());
  for (const PlayerId id : free) {
    slack.push_back(static_cast<int>(state.players.size()) - debts.count_of(id));
  }
  std::vector<PossiblePair> pairs;
  for (std::size_t one = 0; one < free.size(); ++one) {
    for (std::size_t other = one + 1; other < free.size(); ++other) {
      if (debts.owe(free[one], free[other])) {
        pairs.push_back({one, other, {slack[one] + slack[other]}});
      }
    }
  }
  const Past past(state);
  const auto partners = cheapest_matching(free.size(), pairs, nullptr);
  std::vector<Pairing> pairings;
  for (std::size_t place = 0; place < free.size(); ++place) {
    if (const std::size_t partner = partners[place].value_or(0); partner > place) {
      pairings.push_back(past.with_fair_start(free[place], free[partner], true));
    }
  }
  return pairings;
}

}  // namespace

int berger_rounds(std::size_t players) {
  return static_cast<int>(players + players % 2) - 1;
}

bool has_meetings_left(const State& state) {
  return Debts(state).any();
}

std::vector<Pairing> pair_round_robin(const State& state, const std::vector<PlayerId>& present) {
  const std::vector<PlayerId> field = state.rounds.empty() ? state.active_players() : state.field;
  std::vector<PlayerId> free = present;
  for (const Player& player : state.players) {
    if (player.has_withdrawn) {
      free.push_back(player.id);
    }
  }
  const auto take = [&free](const Pairing& pairing) {
    std::erase_if(free, [&](PlayerId id) { return pairing.first == id || pairing.second == id; });
  };

  Debts debts(state);
  std::vector<Pairing> pairings;
  const int table_rounds = berger_rounds(field.size());
  if (state.rounds_paired() < table_rounds) {
    for (const Pairing& each : berger_round(field, state.rounds_paired())) {
      if (each.first && each.second && debts.owe(*each.first, *each.second) &&
          std::count(free.begin(), free.end(), *each.first) > 0 &&
          std::count(free.begin(), free.end(), *each.second) > 0) {
        pairings.push_back(each);
        take(each);
      }
    }
  }
  const bool needs_a_game = state.rounds_paired() >= table_rounds;
  for (int round = state.rounds_paired(); round < table_rounds; ++round) {
    debts.settle(berger_round(field, round));
  }
  for (const Pairing& each : make_up_games(state, debts, free)) {
    pairings.push_back(each);
    take(each);
  }
  if (pairings.empty() && needs_a_game) {
    return {};
  }
  for (const PlayerId id : free) {
    if (!state.player(id).has_withdrawn) {
      pairings.push_back({id});
    }
  }
  return pairings;
}

}  // namespace mangala::tournament
