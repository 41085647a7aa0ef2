#include "classroom/tournament/format.hpp"

#include <set>

namespace mangala::tournament {
namespace {

void check_duration(const Format& format) {
  const bool is_swiss = format.system == System::Swiss;
  if (format.rounds && !is_swiss && format.system != System::RoundRobin) {
    throw Error(msg("tournament.format.no-rounds"));
  }
  const int most_rounds = is_swiss ? most_swiss_rounds : 2 * most_players;
  if (format.rounds ? *format.rounds < 1 || *format.rounds > most_rounds : is_swiss) {
    throw Error(msg("tournament.format.rounds").with("most", most_rounds));
  }
  if (format.system != System::Arena) {
    if (format.length) {
      throw Error(msg("tournament.format.no-length"));
    }
  } else if (!format.length || format.length->count() < 1 || *format.length > longest_arena) {
    throw Error(msg("tournament.format.length").with("most", longest_arena.count()));
  }
}

}  // namespace

std::vector<TieBreak> usual_tie_breaks(System system) {
  using enum TieBreak;
  switch (system) {
    case System::Swiss:
      return {Buchholz, SonnebornBerger, DirectEncounter, Wins};
    case System::RoundRobin:
      return {SonnebornBerger, DirectEncounter, Wins};
    case System::Arena:
      return {Wins, SonnebornBerger};
    case System::KnockOut:
      break;
  }
  return {};
}

std::vector<TieBreak> Format::tie_break_order() const {
  return tie_breaks.value_or(usual_tie_breaks(system));
}

MatchSettings Format::match_settings() const {
  return {.rules = rules,
          .opponent = Opponent::Person,
          .games = games,
          .clock = clock,
          .move_limit = move_limit};
}

void check_format(const Format& format) {
  const Match playable(format.match_settings());
  check_duration(format);
  if (format.keeps_clubs_apart && format.system != System::Swiss &&
      format.system != System::Arena) {
    throw Error(msg("tournament.format.not-apart"));
  }
  const std::vector<TieBreak> order = format.tie_break_order();
  if (std::set(order.begin(), order.end()).size() != order.size()) {
    throw Error(msg("tournament.format.tie-break-twice"));
  }
}

}  // namespace mangala::tournament
