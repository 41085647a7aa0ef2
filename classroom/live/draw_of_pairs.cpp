#include "classroom/live/draw_of_pairs.hpp"

#include <algorithm>
#include <random>

namespace mangala::live {

std::vector<Fixture> draw_pairs(std::vector<PupilKey> pupils, const std::list<Bout>& past,
                                const MatchSettings& terms) {
  std::map<PupilKey, int> played;
  std::map<PupilKey, PupilKey> last_opponent;
  for (const Bout& bout : past) {
    const PupilKey first{bout.table.players[0].key};
    const PupilKey second{bout.table.players[1].key};
    ++played[first];
    ++played[second];
    last_opponent[first] = second;
    last_opponent[second] = first;
  }
  std::shuffle(pupils.begin(), pupils.end(),
               std::mt19937_64(static_cast<std::uint64_t>(random_id())));
  if (pupils.size() % 2 == 1) {
    pupils.erase(std::max_element(pupils.begin(), pupils.end(), [&](PupilKey left, PupilKey right) {
      return played[left] < played[right];
    }));
  }
  // Two who were each other's last opponents make new pairs with any other two.
  for (std::size_t row = 0; row < pupils.size(); row += 2) {
    if (last_opponent[pupils[row]] == pupils[row + 1] &&
        last_opponent[pupils[row + 1]] == pupils[row]) {
      std::swap(pupils[row + 1], pupils[(row + 2) % pupils.size()]);
    }
  }
  std::vector<Fixture> fixtures;
  for (std::size_t row = 0; row < pupils.size(); row += 2) {
    fixtures.push_back({pupils[row], pupils[row + 1], terms});
  }
  return fixtures;
}

Starter starter_for(std::int64_t first, std::int64_t second, const std::list<Bout>& past) {
  const auto last = std::find_if(past.rbegin(), past.rend(), [&](const Bout& each) {
    return each.table.side_of(first) && each.table.side_of(second) &&
           each.table.ruling != Ruling::CalledOff;
  });
  if (last == past.rend()) {
    return Starter::ByLot;
  }
  const Table& table = last->table;
  const bool has_first_started =
      table.match.games().front().record.start().to_move() == table.side_of(first);
  return has_first_started ? Starter::Second : Starter::First;
}

}  // namespace mangala::live
