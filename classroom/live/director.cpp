#include "classroom/live/director.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "base/mapped.hpp"
#include "classroom/tournament/standings.hpp"
#include "classroom/tournament/tournament_file.hpp"
#include "classroom/tournament/words.hpp"
#include "platform/files.hpp"
#include "rules/position.hpp"

namespace mangala::live {
namespace {

using tournament::PlayerId;

/// They left the first game before their first move.
bool never_came(const Match& match) {
  const MatchGame& game = match.games().front();
  if (!game.forfeit || game.forfeit->cause != ForfeitCause::Left) {
    return false;
  }
  const auto& moves = game.record.moves();
  return std::none_of(moves.begin(), moves.end(), [loser = game.forfeit->loser](const Move& each) {
    return each.mover == loser;
  });
}

/// The winner gets the least that wins a match, and the loser keeps the games that they have won.
tournament::Result result_by_ruling(const Table& table) {
  const int games = table.match.settings().games;
  tournament::Result result{.half_points = {games, games}};
  if (table.ruling != Ruling::Drawn) {
    const Side loser = table.ruling == Ruling::FirstWins ? Side::North : Side::South;
    result.half_points = {games + 1, games + 1};
    result.half_points.at(index_of(loser)) =
        std::min(table.match.half_points(loser) / 2 * 2, games - 1);
  }
  return result;
}

void restart_if_possible(tournament::Tournament& cup, const tournament::Board& board,
                         std::int64_t now) {
  try {
    cup.record(tournament::Restarted{board.round, board.number}, now);
  } catch (const Error&) {
    // A knock-out has gone on from there, and only the organiser may undo other pupils' games.
  }
}

bool can_start_matches(const RoomView& room) {
  const GamesView& games = room.games;
  return games.setting.access != Access::Closed && (!games.vote || games.vote->table->is_over());
}

bool has_lost_a_match(const tournament::State& state, PlayerId id) {
  const auto is_lost = [id](const tournament::Board& board) {
    // A draw waits for its decider, and a double forfeit puts both out.
    return board.has(id) && board.result && board.survivor() != id &&
           (board.survivor() || board.result->is_forfeit);
  };
  return std::any_of(state.rounds.begin(), state.rounds.end(), [&](const tournament::Round& round) {
    return std::any_of(round.boards.begin(), round.boards.end(), is_lost);
  });
}

Notice notice_for(const tournament::State& state, PlayerId id, Language language) {
  Notice notice{.title = describe_title(state.format).in(language),
                .rounds = rounds_expected(state).value_or(0),
                .players = static_cast<int>(state.players.size()),
                .is_knock_out = state.format.system == tournament::System::KnockOut};
  notice.is_out =
      state.player(id).has_withdrawn || (notice.is_knock_out && has_lost_a_match(state, id));
  if (state.rounds.empty() || state.format.system == tournament::System::Arena) {
    return notice;
  }
  const std::vector<PlayerId> byes = state.rounds.back().byes();
  notice.round = state.rounds_paired();
  notice.has_bye = std::count(byes.begin(), byes.end(), id) > 0;
  return notice;
}

}  // namespace

Hindrance hindrance_of(PlayerId player, const PlayerSeats& seats, const RoomView& room) {
  const auto seat = seats.find(player);
  for (const PupilView& pupil : room.pupils) {
    if (seat == seats.end() || pupil.key != seat->second) {
      continue;
    }
    if (pupil.presence == Presence::Here) {
      return room.is_idle(pupil) ? Hindrance::None : Hindrance::Playing;
    }
    return pupil.presence == Presence::Away ? Hindrance::Away : Hindrance::NoDevice;
  }
  return Hindrance::NoDevice;
}

const MatchView* running_match(const GamesView& games, const std::string& tag) {
  const auto found = std::find_if(games.matches.begin(), games.matches.end(), [&](auto& each) {
    return each.tag == tag && !each.table->is_over();
  });
  return found == games.matches.end() ? nullptr : &*found;
}

std::optional<tournament::Result> result_of(const Table& table) {
  if (table.ruling != Ruling::None) {
    return table.ruling == Ruling::CalledOff ? std::nullopt
                                             : std::optional(result_by_ruling(table));
  }
  const std::optional<tournament::Result> result = tournament::result_of(table.match);
  return result && never_came(table.match) ? tournament::Result::forfeit(result->winner()) : result;
}

Director::Director(std::filesystem::path file, std::filesystem::path book, Language language,
                   Tell tell)
    : file_(std::move(file)), book_(std::move(book)), language_(language), tell_(std::move(tell)) {}

void Director::step(const RoomView& room, std::int64_t now) {
  try {
    read_file_again();
    find_seats(room);
    report_results(room, now);
    clear_tables(room, now);
    if (can_start_matches(room)) {
      pair_arena(room, now);
      start_matches(room);
    }
    announce(now);
    direction_.trouble = {};
  } catch (const Error& error) {
    direction_.trouble = message_of(error);
  }
}

bool Director::is_own(const MatchView& match) const {
  return match.tag.starts_with(cup().origin().id + "/");
}

bool Director::is_wanted(const MatchView& match) const {
  const auto has_seat = [&](const tournament::Board& board, Side side) {
    const auto seat = direction_.seats.find(board.player(side));
    return seat != direction_.seats.end() &&
           seat->second == PupilKey{match.table->players.at(index_of(side)).key};
  };
  const std::optional<tournament::Board> board = cup().board_awaiting(match.tag);
  // A match that is over was played by whoever had those names then.
  return board && (match.table->is_over() ||
                   (has_seat(*board, Side::South) && has_seat(*board, Side::North)));
}

void Director::read_file_again() {
  // Some file systems date a change only to two seconds.
  constexpr std::chrono::seconds coarsest_date(3);
  std::error_code unknown;
  const auto date = std::filesystem::last_write_time(file_, unknown);
  if (!unknown && date == settled_date_) {
    return;
  }
  const bool is_settled =
      !unknown && date < std::filesystem::file_time_type::clock::now() - coarsest_date;
  if (std::string text = read_file(file_); !cup_ || text != text_) {
    cup_ = tournament::load_tournament(file_);
    text_ = std::move(text);
    ++direction_.changes;
  }
  settled_date_ = is_settled ? std::optional(date) : std::nullopt;
}

void Director::change_file(const std::function<void(tournament::Tournament&)>& work) {
  tournament::change_tournament(file_, work);
  read_file_again();
}

void Director::find_seats(const RoomView& room) {
  std::pair latest(direction_.changes,
                   mapped(room.pupils, [](const PupilView& each) { return each.key; }));
  if (latest != seated_for_) {
    direction_.seats = seats_among(cup(), book_, latest.second);
    seated_for_ = std::move(latest);
  }
}

void Director::report_results(const RoomView& room, std::int64_t now) {
  std::map<std::string, tournament::Result> results;
  for (const MatchView& match : room.games.matches) {
    if (const auto result = result_of(*match.table); result && is_own(match) && is_wanted(match)) {
      results.emplace(match.tag, *result);
    }
  }
  if (!results.empty()) {
    change_file([&](tournament::Tournament& opened) {
      for (const auto& [sitting, result] : results) {
        opened.hear(sitting, result, now);
      }
    });
  }
}

/// A match is called off after it has reported if somebody else played it under a pupil's name.
void Director::take_back_result(const MatchView& match, std::int64_t now) {
  Table played = *match.table;
  played.ruling = Ruling::None;
  const std::optional<tournament::Result> result = result_of(played);
  change_file([&](tournament::Tournament& opened) {
    const std::optional<tournament::Board> board = opened.board_of(match.tag);
    // Any other result is the organiser's own word.
    if (board && result && board->result == result) {
      restart_if_possible(opened, *board, now);
    }
  });
}

void Director::clear_tables(const RoomView& room, std::int64_t now) {
  for (const MatchView& match : room.games.matches) {
    const Table& table = *match.table;
    if (!is_own(match)) {
      continue;
    }
    if (!table.is_over()) {
      if (!is_wanted(match)) {
        tell_(RuleOn{table.id, Ruling::CalledOff});
      }
      continue;
    }
    if (table.ruling == Ruling::CalledOff && cup().heard().contains(match.tag)) {
      take_back_result(match, now);
    }
    const std::int64_t since = seen_over_at_.try_emplace(table.id, now).first->second;
    // One that a typed result forestalled is kept, in case that result is taken back.
    if (table.ruling == Ruling::CalledOff ||
        (std::abs(now - since) >= milliseconds_after_match &&
         (cup().heard().contains(match.tag) || is_over(cup().state(), now)))) {
      tell_(Collect{table.id});
      seen_over_at_.erase(table.id);
    }
  }
}

tournament::PairingWishes Director::arena_wishes(const RoomView& room) const {
  tournament::PairingWishes wishes;
  for (const tournament::Player& player : cup().state().players) {
    const Hindrance hindrance = hindrance_of(player.id, direction_.seats, room);
    if (hindrance < Hindrance::Playing) {
      wishes.absent.push_back(player.id);
      continue;
    }
    const auto key = static_cast<std::int64_t>(direction_.seats.at(player.id));
    const auto has_just_ended = [&](const MatchView& match) {
      return match.table->side_of(key) && cup().heard().contains(match.tag);
    };
    if (hindrance == Hindrance::Playing ||
        std::any_of(room.games.matches.begin(), room.games.matches.end(), has_just_ended)) {
      wishes.resting.push_back(player.id);
    }
  }
  return wishes;
}

void Director::pair_arena(const RoomView& room, std::int64_t now) {
  // The organiser's first pairing starts the arena's time.
  if (!cup().state().closing_time()) {
    return;
  }
  const tournament::PairingWishes wishes = arena_wishes(room);
  if (objection_to_pairing(cup().state(), now, wishes).empty()) {
    change_file([&](tournament::Tournament& opened) {
      if (opened.events() == cup().events()) {
        opened.record(pair_next(opened.state(), now, wishes), now);
      }
    });
  }
}

void Director::start_matches(const RoomView& room) {
  const PlayerSeats& seats = direction_.seats;
  StartMatches order;
  for (const tournament::Board& board : cup().state().open_boards()) {
    if (cup().awaits_game(board) && hindrance_of(board.first, seats, room) == Hindrance::None &&
        hindrance_of(board.second, seats, room) == Hindrance::None) {
      order.fixtures.push_back({seats.at(board.first), seats.at(board.second),
                                cup().state().format.match_settings(), cup().sitting_of(board)});
    }
  }
  // A player has two open boards once an earlier round's is played afresh.
  std::set<PupilKey> taken;
  std::erase_if(order.fixtures, [&](const Fixture& each) {
    if (taken.contains(each.first) || taken.contains(each.second)) {
      return true;
    }
    taken.insert({each.first, each.second});
    return false;
  });
  if (!order.fixtures.empty()) {
    tell_(order);
  }
}

void Director::announce(std::int64_t now) {
  const tournament::State& state = cup().state();
  const bool is_finished = is_over(state, now);
  std::tuple latest(direction_.changes, direction_.seats, is_finished);
  if (latest == announced_for_) {
    return;
  }
  std::map<PlayerId, int> boards;
  for (const tournament::Board& board : state.open_boards()) {
    boards[board.first] = boards[board.second] = board.number;
  }
  Announce order;
  for (const tournament::Placing& placing : standings(state)) {
    if (const auto seat = direction_.seats.find(placing.id); seat != direction_.seats.end()) {
      Notice& notice = order.notices[seat->second] = notice_for(state, placing.id, language_);
      notice.board = boards[placing.id];
      notice.rank = state.rounds.empty() ? 0 : placing.rank;
      notice.half_points = static_cast<int>(2 * placing.points);
      notice.is_over = is_finished;
    }
  }
  tell_(order);
  announced_for_ = std::move(latest);
}

}  // namespace mangala::live
