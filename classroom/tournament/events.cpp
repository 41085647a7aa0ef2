#include "classroom/tournament/events.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "classroom/lists/listed_class.hpp"

namespace mangala::tournament {
namespace {

Message about(const char* key, const Board& board) {
  return msg(key).with("round", board.round).with("board", board.number);
}

Entrant tidied(const Entrant& entrant) {
  Entrant tidy{Pupil::tidied(entrant.person.name, entrant.person.number),
               Pupil::tidied(entrant.club, "").name, entrant.pupil};
  if (tidy.person.name.empty()) {
    throw Error(msg("tournament.no-name"));
  }
  return tidy;
}

/// A name that was entered before is a slip, but one list may hold two children of one name.
void require_new(const Player& own, const std::vector<Player>& players,
                 std::size_t entered_before) {
  for (const Player& other : players) {
    const Entrant& theirs = other.entrant;
    const bool is_same = own.entrant.pupil && theirs.pupil
                             ? own.entrant.pupil == theirs.pupil
                             : place_of(other.id) < entered_before &&
                                   own.entrant.person == theirs.person &&
                                   class_name_key(own.entrant.club) == class_name_key(theirs.club);
    if (is_same && other.id != own.id) {
      throw Error(msg("tournament.entered-twice").with("player", theirs.person.label()));
    }
  }
}

class Applier {
 public:
  Applier(State& state, std::int64_t time) : state_(state), time_(time) {}

  void operator()(const Reformatted& change) {
    check_format(change.format);
    const auto fixed = [](const Format& format) {
      return std::tie(format.system, format.seed, format.seeding, format.games, format.scoring);
    };
    if (!state_.rounds.empty() && fixed(change.format) != fixed(state_.format)) {
      throw Error(msg("tournament.format.fixed"));
    }
    if (change.format.rounds && *change.format.rounds < state_.rounds_paired()) {
      throw Error(msg("tournament.format.rounds-paired").with("rounds", state_.rounds_paired()));
    }
    state_.format = change.format;
    for (Player& each : state_.players) {
      each.is_excused = each.is_excused && !is_knock_out();
    }
  }

  void operator()(const Entered& change) {
    const std::size_t before = state_.players.size();
    if (before + change.entrants.size() > most_players) {
      throw Error(msg("tournament.too-many-players").with("most", most_players));
    }
    for (const Entrant& entrant : change.entrants) {
      const auto id = static_cast<PlayerId>(state_.players.size() + 1);
      state_.players.push_back({id, tidied(entrant)});
      require_new(state_.players.back(), state_.players, before);
      if (is_knock_out() && !state_.rounds.empty()) {
        seat_in_bracket(id);
      }
    }
  }

  void operator()(const Amended& change) {
    player(change.player).entrant = tidied(change.entrant);
    require_new(player(change.player), state_.players, state_.players.size());
  }

  void operator()(const Withdrew& change) {
    player(change.player).has_withdrawn = true;
    player(change.player).is_excused = false;
    for (const Board& open : state_.open_boards()) {
      if (open.has(change.player)) {
        forfeit_for_absence(board(open.round, open.number));
      }
    }
  }

  void operator()(const Returned& change) { player(change.player).has_withdrawn = false; }

  void operator()(const Paired& change) {
    if (state_.rounds.empty()) {
      state_.field = state_.active_players();
    }
    Round& round = state_.rounds.emplace_back(Round{.time = time_});
    for (Player& each : state_.players) {
      if (state_.format.system != System::Arena && std::exchange(each.is_excused, false)) {
        round.excused.push_back(each.id);
      }
    }
    arrange(change.pairings);
  }

  void operator()(const Rearranged& change) {
    for (const Board& old : state_.round(state_.rounds_paired()).boards) {
      const Pairing same{old.first, old.second, old.number};
      if (old.was_played() &&
          std::count(change.pairings.begin(), change.pairings.end(), same) == 0) {
        throw Error(about("tournament.already-played", old));
      }
    }
    if (change.pairings.empty()) {
      for (const PlayerId id : state_.rounds.back().excused) {
        player(id).is_excused = true;
      }
      state_.rounds.pop_back();
    } else {
      arrange(change.pairings);
    }
  }

  void operator()(const Reported& change) {
    Board& found = board(change.round, change.board);
    if (change.result) {
      check_result(*change.result, state_.format);
    }
    const Board before = found;
    found.result = change.result;
    if (is_knock_out() && change.round < state_.rounds_paired()) {
      correct_bracket(before, found);
    }
  }

  void operator()(const Ended& /*change*/) { state_.has_ended = true; }

  void operator()(const Excused& change) {
    if (is_knock_out()) {
      throw Error(msg("tournament.no-excuse"));
    }
    player(change.player).is_excused = change.is_excused;
  }

  void operator()(const Linked& change) {
    for (const Link& link : change.links) {
      player(link.player).seat = link.seat;
    }
  }

  void operator()(const Restarted& change) {
    (*this)(Reported{change.round, change.board});
    Board& found = board(change.round, change.board);
    found.since = std::max(time_, found.since + 1);
    found.is_on_wood = change.is_on_wood;
    forfeit_for_absence(found);
  }

 private:
  [[nodiscard]] bool is_knock_out() const { return state_.format.system == System::KnockOut; }

  Player& player(PlayerId id) { return state_.players[place_of(state_.player(id).id)]; }

  Board& board(int round, int number) {
    const Board& found = state_.board(round, number);
    std::vector<Board>& boards = state_.rounds[static_cast<std::size_t>(round) - 1].boards;
    return boards[static_cast<std::size_t>(&found - boards.data())];
  }

  void forfeit_for_absence(Board& open) {
    const bool first_is_here = !state_.player(open.first).has_withdrawn;
    const bool second_is_here = !state_.player(open.second).has_withdrawn;
    if (first_is_here && second_is_here) {
      return;
    }
    std::optional<Side> winner;
    if (first_is_here || second_is_here) {
      winner = first_is_here ? Side::South : Side::North;
    }
    if (!open.result) {
      open.result = Result::forfeit(winner);
    } else if (open.result->is_draw()) {
      open.result->decider = winner;
    }
  }

  void require_sound(const std::vector<Pairing>& pairings) const {
    std::set<PlayerId> seated;
    std::set<int> numbers;
    const auto is_free = [&](std::optional<PlayerId> id) {
      return !id || seated.insert(state_.player(*id).id).second;
    };
    const auto is_sound = [&](const Pairing& each) {
      return is_free(each.first) && is_free(each.second) &&
             (each.second ? each.first && each.board > 0 && numbers.insert(each.board).second
                          : each.board == 0);
    };
    if (pairings.empty() || !std::all_of(pairings.begin(), pairings.end(), is_sound)) {
      throw Error(msg("tournament.unsound-pairings"));
    }
  }

  /// Gives the latest round these pairings. A board that stays the same keeps its result.
  void arrange(const std::vector<Pairing>& pairings) {
    require_sound(pairings);
    Round& round = state_.rounds.back();
    std::vector<Board> boards;
    for (const Pairing& each : pairings) {
      if (!each.first || !each.second) {
        continue;
      }
      const Board* const old = round.board_of(*each.first);
      if (old != nullptr && Pairing{old->first, old->second, old->number} == each) {
        boards.push_back(*old);
      } else {
        boards.push_back(
            {state_.rounds_paired(), each.board, *each.first, *each.second, {}, time_});
        forfeit_for_absence(boards.back());
      }
    }
    std::sort(boards.begin(), boards.end(),
              [](const Board& left, const Board& right) { return left.number < right.number; });
    round.pairings = pairings;
    round.boards = std::move(boards);
  }

  /// Against the lowest seed who has a bye.
  void seat_in_bracket(PlayerId id) {
    const Round& round = state_.rounds.back();
    const std::vector<PlayerId> byes = round.byes();
    const auto rival =
        std::find_first_of(state_.field.rbegin(), state_.field.rend(), byes.begin(), byes.end());
    if (state_.rounds.size() > 1 || rival == state_.field.rend()) {
      throw Error(msg("tournament.bracket-full"));
    }
    std::vector<Pairing> pairings = round.pairings;
    std::replace(pairings.begin(), pairings.end(), Pairing{*rival},
                 Pairing{*rival, id, round.boards.empty() ? 1 : round.boards.back().number + 1});
    arrange(pairings);
  }

  /// The true winner takes the other's place, as long as the other has not played from it.
  void correct_bracket(const Board& before, const Board& after) {
    const std::optional<PlayerId> wrong = before.survivor();
    const std::optional<PlayerId> right = after.survivor();
    if (wrong == right) {
      return;
    }
    if (!wrong || !right || after.round + 1 < state_.rounds_paired()) {
      throw Error(about("tournament.bracket-has-moved-on", after));
    }
    if (const Board* const next = state_.rounds.back().board_of(*wrong);
        next != nullptr && next->was_played()) {
      throw Error(about("tournament.already-played", *next));
    }
    std::vector<Pairing> pairings = state_.rounds.back().pairings;
    for (Pairing& each : pairings) {
      each.first = each.first == wrong ? right : each.first;
      each.second = each.second == wrong ? right : each.second;
    }
    arrange(pairings);
  }

  State& state_;
  std::int64_t time_;
};

}  // namespace

void apply_change(State& state, const TimedChange& event) {
  std::visit(Applier(state, event.time), event.change);
}

}  // namespace mangala::tournament
