#include "match/match.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/dice.hpp"
#include "explain/move.hpp"
#include "explain/words.hpp"
#include "match/whole_game.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

constexpr int half_points_for_a_win = 2;

void check_settings(const MatchSettings& settings) {
  validate(settings.rules.rule_set());
  if (settings.games < 1 || settings.games > most_match_games || settings.games % 2 == 0) {
    throw Error(msg("match.bad-length").with("games", settings.games));
  }
  for (const std::optional<ClockTime>& time : {settings.clock, settings.move_limit}) {
    if (time && (*time <= ClockTime::zero() || *time > longest_clock)) {
      const auto hours = std::chrono::duration_cast<std::chrono::hours>(longest_clock);
      throw Error(msg("match.bad-clock").with("hours", static_cast<int>(hours.count())));
    }
  }
}

Side first_starter(const MatchSettings& settings) {
  if (settings.starter == Starter::ByLot) {
    return SeededDice(settings.seed).below(2) == 0 ? Side::South : Side::North;
  }
  return settings.starter == Starter::First ? Side::South : Side::North;
}

std::optional<ClockTime> left_of(std::optional<ClockTime> allowed, ClockTime used) {
  return allowed ? std::optional(*allowed - used) : std::nullopt;
}

}  // namespace

bool MatchGame::over() const {
  return forfeit || is_agreed_draw || has_ended(record);
}

std::optional<GameResult> MatchGame::result(Side side) const {
  if (forfeit) {
    return forfeit->loser == side ? GameResult::Loss : GameResult::Win;
  }
  if (is_agreed_draw) {
    return GameResult::Draw;
  }
  if (!over()) {
    return std::nullopt;
  }
  const Position& end = record.position();
  return result_of_margin(end.store(side) - end.store(opponent(side)));
}

bool MatchGame::operator==(const MatchGame& other) const {
  return record.rules() == other.record.rules() && record.start() == other.record.start() &&
         record.pits() == other.record.pits() && forfeit == other.forfeit &&
         is_agreed_draw == other.is_agreed_draw;
}

Match::Match(MatchSettings settings) : settings_(std::move(settings)) {
  check_settings(settings_);
  begin_game();
}

Match::Match(MatchSettings settings, const std::vector<SavedGame>& games, const TimeUsed& used)
    : Match(std::move(settings)) {
  int number = 0;
  for (const SavedGame& saved : games) {
    try {
      if (++number > 1) {
        start_next_game();
      }
      games_.back().record.play_all(saved.moves);
      if (saved.forfeit) {
        restore_forfeit(*saved.forfeit);
      }
      if (saved.is_agreed_draw) {
        agree_draw();
      }
    } catch (const Error& error) {
      throw Error(msg("match.in-game").with("number", number).with("reason", message_of(error)));
    }
  }
  restore_time(used);
}

void Match::restore_forfeit(Forfeit forfeit) {
  require_game_on();
  const bool had_limit =
      (forfeit.cause == ForfeitCause::Clock ? settings_.clock : settings_.move_limit).has_value();
  const bool is_on_time =
      forfeit.cause == ForfeitCause::Clock || forfeit.cause == ForfeitCause::MoveLimit;
  if (is_on_time && (!had_limit || to_move() != forfeit.loser)) {
    throw Error(msg("match.impossible-time"));
  }
  games_.back().forfeit = forfeit;
}

void Match::restore_time(const TimeUsed& used) {
  const auto fits = [this](ClockTime time, std::optional<ClockTime> allowed) {
    const bool is_left = !allowed || time < *allowed || (time == *allowed && game().over());
    return time >= ClockTime::zero() && is_left;
  };
  if (!fits(used.by_side[0], settings_.clock) || !fits(used.by_side[1], settings_.clock) ||
      !fits(used.on_move, settings_.move_limit)) {
    throw Error(msg("match.impossible-time"));
  }
  used_ = used;
}

void Match::begin_game() {
  const RuleSet rules = settings_.rules.rule_set();
  const Side first = first_starter(settings_);
  Position start = start_position(rules);
  start.set_to_move(games_.size() % 2 == 0 ? first : opponent(first));
  games_.push_back({GameRecord(rules, start), std::nullopt});
  used_ = {};
}

void Match::require_game_on() const {
  if (game().over()) {
    throw Error(msg("move.game-over"));
  }
}

std::optional<Side> Match::to_move() const {
  return game().over() ? std::nullopt : game().record.position().to_move();
}

std::optional<Level> Match::computer_to_move() const {
  if (to_move() != Side::North) {
    return std::nullopt;
  }
  return level_of(settings_.opponent);
}

std::uint64_t Match::computer_seed() const {
  return SeededDice(std::uint64_t{settings_.seed} * most_match_games + games_.size()).next();
}

Move Match::play(Pit pit) {
  require_game_on();
  const Move& move = games_.back().record.play(pit);
  used_.on_move = ClockTime::zero();
  return move;
}

void Match::resign(Side side) {
  require_game_on();
  games_.back().forfeit = Forfeit{side, ForfeitCause::Resigned};
}

void Match::agree_draw() {
  require_game_on();
  games_.back().is_agreed_draw = true;
}

void Match::abandon(Side side) {
  require_game_on();
  games_.back().forfeit = Forfeit{side, ForfeitCause::Left};
  while (!over()) {
    begin_game();
    games_.back().forfeit = Forfeit{side, ForfeitCause::Left};
  }
}

bool Match::can_take_back() const {
  const std::vector<Move>& moves = game().record.moves();
  const auto by_a_person = [this](const Move& move) {
    return move.mover == Side::South || settings_.opponent == Opponent::Person;
  };
  return !timed() && !game().over() && std::any_of(moves.begin(), moves.end(), by_a_person);
}

void Match::take_back() {
  if (!can_take_back()) {
    throw Error(msg("match.no-take-back"));
  }
  do {
    games_.back().record.take_back();
  } while (computer_to_move());
}

void Match::start_next_game() {
  if (!game().over() || over()) {
    throw Error(msg(over() ? "match.is-over" : "match.game-is-on"));
  }
  begin_game();
}

void Match::pass_time(ClockTime elapsed) {
  const std::optional<Side> mover = to_move();
  if (!mover || !timed()) {
    return;
  }
  const ClockTime on_clock = clock_left(*mover).value_or(ClockTime::max());
  const ClockTime for_move = move_time_left().value_or(ClockTime::max());
  const ClockTime spent = std::clamp(elapsed, ClockTime::zero(), std::min(on_clock, for_move));
  used_.by_side[index_of(*mover)] += spent;
  used_.on_move += spent;
  if (spent == on_clock) {
    games_.back().forfeit = Forfeit{*mover, ForfeitCause::Clock};
  } else if (spent == for_move) {
    games_.back().forfeit = Forfeit{*mover, ForfeitCause::MoveLimit};
  }
}

std::optional<ClockTime> Match::clock_left(Side side) const {
  return left_of(settings_.clock, used_.by_side[index_of(side)]);
}

std::optional<ClockTime> Match::move_time_left() const {
  return left_of(settings_.move_limit, used_.on_move);
}

int Match::half_points(Side side) const {
  int total = 0;
  for (const MatchGame& each : games_) {
    total += each.result(side) == GameResult::Win ? half_points_for_a_win : 0;
    total += each.result(side) == GameResult::Draw ? half_points_for_a_win / 2 : 0;
  }
  return total;
}

bool Match::over() const {
  const int south = half_points(Side::South);
  const int north = half_points(Side::North);
  const int still_to_win = settings_.games * half_points_for_a_win - south - north;
  return still_to_win == 0 || std::abs(south - north) > still_to_win;
}

std::optional<GameResult> Match::result(Side side) const {
  if (!over()) {
    return std::nullopt;
  }
  return result_of_margin(half_points(side) - half_points(opponent(side)));
}

GameEntry Match::entry(std::int64_t time, std::optional<std::size_t> index) const {
  const MatchGame& played = index ? games_.at(*index) : game();
  GameEntry entry = entry_of(played.record, time);
  entry.rules = settings_.rules;
  entry.opponent = settings_.opponent;
  entry.result = played.result(Side::South).value_or(entry.result);
  if (played.forfeit) {
    entry.ending =
        how_ended_names.parse(forfeit_cause_names.of(played.forfeit->cause)).value_or(entry.ending);
  } else if (played.is_agreed_draw) {
    entry.ending = HowEnded::Agreed;
  }
  return entry;
}

Message describe_game_end(const MatchGame& game, Side learner) {
  if (game.forfeit) {
    return msg("match.forfeit." + forfeit_cause_names.of(game.forfeit->cause) + "." +
               person(game.forfeit->loser, learner));
  }
  if (game.is_agreed_draw) {
    return msg("match.agreed-draw");
  }
  return game.over() ? describe_result(game.record.position(), learner) : Message();
}

}  // namespace mangala
