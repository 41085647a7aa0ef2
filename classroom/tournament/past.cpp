#include "classroom/tournament/past.hpp"

#include <algorithm>
#include <cstdlib>

namespace mangala::tournament {

Past::Past(const State& state, int rounds) : records_(state.players.size()) {
  for (int number = 1; number <= rounds; ++number) {
    const Round& round = state.round(number);
    for (const PlayerId id : round.byes()) {
      records_[place_of(id)].half_points += state.worth_of_bye();
      ++records_[place_of(id)].byes;
    }
    for (const Board& board : round.boards) {
      add(board, Side::South, state.format);
      add(board, Side::North, state.format);
    }
  }
  for (const Record& record : records_) {
    widest_balance_ = std::max(widest_balance_, std::abs(record.balance));
  }
}

void Past::add(const Board& board, Side side, const Format& format) {
  Record& record = records_[place_of(board.player(side))];
  record.latest_round = board.round;
  if (board.result) {
    record.half_points += board.result->worth(side, format);
    if (board.result->is_forfeit) {
      record.has_won_by_forfeit = record.has_won_by_forfeit || board.result->winner() == side;
      return;
    }
  }
  const int step = side == Side::South ? 1 : -1;
  record.balance += step;
  record.run = record.run * step > 0 ? record.run + step : step;
  record.opponents.push_back(board.player(opponent(side)));
}

int Past::meetings(PlayerId one, PlayerId other) const {
  const std::vector<PlayerId>& opponents = of(one).opponents;
  return static_cast<int>(std::count(opponents.begin(), opponents.end(), other));
}

StartCost Past::start_cost(PlayerId first, PlayerId second) const {
  StartCost cost{};
  for (const auto& [id, step] : {std::pair(first, 1), std::pair(second, -1)}) {
    const int balance = of(id).balance * step;
    const int run = of(id).run * step;
    cost[0] += balance >= 2 || run >= 2 ? 1 : 0;
    cost[1] += balance + widest_balance_;
    cost[2] += run >= 1 ? 1 : 0;
  }
  return cost;
}

Pairing Past::with_fair_start(PlayerId higher, PlayerId lower, bool by_default) const {
  const StartCost own = start_cost(higher, lower);
  const StartCost other = start_cost(lower, higher);
  const int run = of(higher).run;
  const bool if_equal = run == 0 ? by_default : run < 0;
  return (own == other ? if_equal : own < other) ? Pairing{higher, lower} : Pairing{lower, higher};
}

}  // namespace mangala::tournament
