#include "classroom/tournament/standings.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "rules/position.hpp"

namespace mangala::tournament {
namespace {

using Kind = Outing::Kind;
using Placings = std::vector<Placing>;

Outing outing_at(const Board& board, Side side, const Format& format) {
  Outing outing{Kind::Open, board.round, board.player(opponent(side)), side == Side::South};
  if (const std::optional<Result>& result = board.result) {
    outing.kind = result->is_forfeit ? Kind::Forfeit : Kind::Played;
    outing.is_won = result->winner() == side;
    outing.points = result->worth(side, format) / 2.0;
    outing.stones = result->stones ? result->stones->at(index_of(side)) : 0;
  }
  return outing;
}

/// By id, with only their outings.
Placings placings_with_outings(const State& state) {
  Placings placings;
  for (const Player& player : state.players) {
    placings.push_back({player.id});
  }
  for (int number = 1; number <= state.rounds_paired(); ++number) {
    const Round& round = state.round(number);
    for (const Board& board : round.boards) {
      for (const Side side : {Side::South, Side::North}) {
        placings[place_of(board.player(side))].outings.push_back(
            outing_at(board, side, state.format));
      }
    }
    for (const PlayerId id : round.byes()) {
      placings[place_of(id)].outings.push_back(
          {.kind = Kind::Bye, .round = number, .points = state.worth_of_bye() / 2.0});
    }
    for (Placing& each : placings) {
      if (state.format.system != System::Arena && std::ssize(each.outings) < number) {
        each.outings.push_back({.round = number});
      }
    }
  }
  return placings;
}

double& value_of(Placing& placing, TieBreak which) {
  return placing.tie_breaks.at(static_cast<std::size_t>(which));
}

void add_own_sums(Placing& placing) {
  for (const Outing& outing : placing.outings) {
    const bool was_played = outing.kind == Kind::Played;
    placing.points += outing.points;
    placing.played += was_played ? 1 : 0;
    value_of(placing, TieBreak::Wins) += was_played && outing.is_won ? 1 : 0;
    value_of(placing, TieBreak::Stones) += outing.stones;
  }
}

/// What a player's score counts for in their opponents' sums. In a Swiss the rounds since they
/// withdrew count as draws, since it is not the opponents' fault that they left.
double strength_of(const Placing& placing, const State& state) {
  const Format& format = state.format;
  if (format.system != System::Swiss || !state.player(placing.id).has_withdrawn) {
    return placing.points;
  }
  const auto last = std::find_if(placing.outings.rbegin(), placing.outings.rend(),
                                 [](const Outing& each) { return each.kind != Kind::Unpaired; });
  const double draw = format.scoring == Scoring::Games ? format.games / 2.0 : 0.5;
  return placing.points + draw * static_cast<double>(last - placing.outings.rbegin());
}

void add_opponents_sums(Placing& placing, const std::vector<double>& strengths, System system) {
  std::vector<double> met;
  for (const Outing& outing : placing.outings) {
    if (system == System::Swiss && outing.kind != Kind::Played && outing.kind != Kind::Open) {
      met.push_back(placing.points);
    } else if (outing.opponent && outing.kind != Kind::Open) {
      met.push_back(strengths[place_of(*outing.opponent)]);
    } else {
      continue;
    }
    value_of(placing, TieBreak::SonnebornBerger) += outing.points * met.back();
  }
  std::sort(met.begin(), met.end());
  const auto without_lowest = [&](std::ptrdiff_t cut) {
    return std::accumulate(met.begin() + std::min(cut, std::ssize(met)), met.end(), 0.0);
  };
  value_of(placing, TieBreak::Buchholz) = without_lowest(0);
  value_of(placing, TieBreak::BuchholzCut1) = without_lowest(1);
  value_of(placing, TieBreak::BuchholzCut2) = without_lowest(2);
}

/// Their points against each other, if each has met all the rest.
void add_direct_encounters(Placings::iterator begin, Placings::iterator end, System system) {
  std::set<PlayerId> tied;
  std::for_each(begin, end, [&](const Placing& each) { tied.insert(each.id); });
  std::vector<double> points;
  for (auto each = begin; each != end; ++each) {
    std::set<PlayerId> met;
    points.push_back(0);
    for (const Outing& outing : each->outings) {
      const bool counts =
          outing.kind == Kind::Played || (outing.kind == Kind::Forfeit && system != System::Swiss);
      if (counts && outing.opponent && tied.contains(*outing.opponent)) {
        met.insert(*outing.opponent);
        points.back() += outing.points;
      }
    }
    if (met.size() + 1 < tied.size()) {
      return;
    }
  }
  for (auto each = begin; each != end; ++each) {
    value_of(*each, TieBreak::DirectEncounter) = points[static_cast<std::size_t>(each - begin)];
  }
}

/// The rounds of a knock-out that a player has come through, and a half while their match is open.
double progress_of(const Placing& placing, const State& state) {
  double progress = 0;
  for (const Outing& outing : placing.outings) {
    const Board* const board = state.round(outing.round).board_of(placing.id);
    if (outing.kind == Kind::Bye || (board != nullptr && board->survivor() == placing.id)) {
      progress = outing.round;
    } else if (board != nullptr) {
      const bool is_open = !board->result || (board->was_played() && !board->survivor());
      progress = outing.round - (is_open ? 0.5 : 1);
    } else if (outing.round == 1) {
      progress = -1;
    }
  }
  return progress;
}

/// Calls `work` for each run of one rank.
template <typename Work>
void for_each_tie(Placings& placings, Work work) {
  for (auto begin = placings.begin(); begin != placings.end();) {
    const auto end = std::find_if(begin, placings.end(),
                                  [&](const Placing& each) { return each.rank != begin->rank; });
    work(begin, end);
    begin = end;
  }
}

template <typename Measure>
void separate_by(Placings& placings, Measure measure) {
  for_each_tie(placings, [&](Placings::iterator begin, Placings::iterator end) {
    std::stable_sort(begin, end, [&](const Placing& left, const Placing& right) {
      return measure(left) > measure(right);
    });
    for (auto each = begin + 1; each != end; ++each) {
      const bool is_tied = measure(*each) == measure(*(each - 1));
      each->rank = is_tied ? (each - 1)->rank : static_cast<int>(each - placings.begin()) + 1;
    }
  });
}

}  // namespace

std::vector<Placing> standings(const State& state) {
  const System system = state.format.system;
  Placings placings = placings_with_outings(state);
  std::vector<double> strengths;
  std::vector<double> merits;
  for (Placing& each : placings) {
    each.rank = 1;
    add_own_sums(each);
    strengths.push_back(strength_of(each, state));
    merits.push_back(system == System::KnockOut ? progress_of(each, state) : each.points);
  }
  for (Placing& each : placings) {
    add_opponents_sums(each, strengths, system);
  }
  separate_by(placings, [&](const Placing& each) { return merits[place_of(each.id)]; });
  for (const TieBreak which : state.format.tie_break_order()) {
    if (which == TieBreak::DirectEncounter) {
      for_each_tie(placings,
                   [&](auto begin, auto end) { add_direct_encounters(begin, end, system); });
    }
    separate_by(placings, [which](const Placing& each) { return each.value(which); });
  }
  return placings;
}

}  // namespace mangala::tournament
