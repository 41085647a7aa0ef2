#include "classroom/live/referee.hpp"

#include <algorithm>
#include <tuple>

#include "rules/position.hpp"

namespace mangala::live {

std::int64_t time_to_show(const Move& move) {
  constexpr std::int64_t for_stone = 300;
  constexpr std::int64_t longest_sowing = 4'800;
  constexpr std::int64_t for_capture = 1'200;
  std::int64_t sowing = 0;
  std::int64_t taking = 0;
  for (const Event& event : move.events) {
    if (event.kind == EventKind::Capture || event.kind == EventKind::Collect) {
      taking += for_capture;
    } else {
      sowing += for_stone;
    }
  }
  return std::min(sowing, longest_sowing) + taking;
}

bool is_playable(const Table& table, const Act& act) {
  if (table.is_over() || table.is_halted || !table.match.to_move() || act.game != table.game() ||
      act.ply != table.ply()) {
    return false;
  }
  const GameRecord& game = table.match.game().record;
  try {
    mangala::play(game.rules(), game.position(), Pit{act.pit});
    return true;
  } catch (const Error&) {
    return false;
  }
}

void Referee::run_after(std::int64_t wait) {
  table_.clock_from.reset();
  table_.until.reset();
  table_.claim_from.reset();
  if (table_.is_over() || table_.is_halted) {
    return;
  }
  if (table_.match.to_move()) {
    table_.clock_from = now_ + wait;
  } else {
    table_.until = now_ + wait + break_between_games;
  }
}

void Referee::charge() {
  if (table_.clock_from && *table_.clock_from < now_) {
    table_.match.pass_time(ClockTime(now_ - *table_.clock_from));
    table_.clock_from = now_;
  }
}

void Referee::stop() {
  charge();
  table_.clock_from.reset();
  table_.until.reset();
  table_.claim_from.reset();
}

void Referee::follow_game(std::int64_t wait) {
  if (table_.is_over() || !table_.match.to_move()) {
    table_.offers_draw = {};
    table_.draw_from = {};
  }
  run_after(wait);
}

bool Referee::take(Side side, const Act& act) {
  if (keep_time()) {
    return true;
  }
  Match& match = table_.match;
  if (table_.is_over() || table_.is_halted || !match.to_move() || act.game != table_.game() ||
      act.ply > table_.ply()) {
    return false;
  }
  if (act.deal == Deal::Draw || act.deal == Deal::NoDraw) {
    return take_draw(side, act);
  }
  const bool is_mover = match.to_move() == side;
  if (act.deal == Deal::Move && is_mover && is_playable(table_, act)) {
    play(Pit{act.pit});
  } else if (act.deal == Deal::Resign) {
    charge();
    match.resign(side);
    follow_game(0);
  } else if (act.deal == Deal::Claim && !is_mover && table_.claim_from &&
             *table_.claim_from <= now_) {
    match.abandon(opponent(side));
    follow_game(0);
  } else {
    return false;
  }
  return true;
}

bool Referee::take_draw(Side side, const Act& act) {
  const std::size_t own = index_of(side);
  const std::size_t other = index_of(opponent(side));
  // An act from before the offer was made is no reply to it.
  const bool is_reply =
      table_.offers_draw[other] && act.ply >= table_.draw_from[other] - plies_between_draw_offers;
  if (is_reply && act.deal == Deal::NoDraw) {
    table_.offers_draw[other] = false;
  } else if (is_reply) {
    charge();
    table_.match.agree_draw();
    follow_game(0);
  } else if (act.deal == Deal::Draw && !table_.offers_draw[other] && !table_.offers_draw[own] &&
             act.ply >= table_.draw_from[own] &&
             act.ply > table_.ply() - plies_between_draw_offers) {
    table_.offers_draw[own] = true;
    table_.draw_from[own] = table_.ply() + plies_between_draw_offers;
  } else {
    return false;
  }
  return true;
}

void Referee::play(Pit pit) {
  const std::vector<Move>& earlier = table_.match.game().record.moves();
  const bool moves_again = !earlier.empty() && earlier.back().mover == table_.match.to_move();
  // The opponent's device shows the moves of one turn one after another.
  const std::int64_t still_showing =
      moves_again ? std::max<std::int64_t>(table_.clock_from.value_or(now_) - now_, 0) : 0;
  charge();
  const Move move = table_.match.play(pit);
  table_.offers_draw[index_of(opponent(move.mover))] = false;
  follow_game(std::min(still_showing + time_to_show(move) + allowance_for_lag, longest_allowance));
}

void Referee::rule(Ruling ruling) {
  table_.ruling = ruling;
  follow_game(0);
}

bool Referee::keep_time() {
  const Match& match = table_.match;
  const std::optional<Side> mover = match.to_move();
  if (!mover && table_.until && *table_.until <= now_) {
    table_.match.start_next_game();
    run_after(time_to_get_ready);
    return true;
  }
  if (!mover || !table_.clock_from ||
      ClockTime(now_ - *table_.clock_from) <
          std::min(match.clock_left(*mover).value_or(ClockTime::max()),
                   match.move_time_left().value_or(ClockTime::max()))) {
    return false;
  }
  charge();
  follow_game(0);
  return true;
}

bool Referee::note_presence(bool is_first_here, bool is_second_here) {
  const auto outward = [this] {
    return std::tuple(table_.players[0].is_here, table_.players[1].is_here, table_.claim_from);
  };
  const auto before = outward();
  table_.players[0].is_here = is_first_here;
  table_.players[1].is_here = is_second_here;
  const std::optional<Side> mover = table_.match.to_move();
  if (!mover || !table_.clock_from || table_.players[index_of(*mover)].is_here) {
    table_.claim_from.reset();
  } else if (!table_.claim_from) {
    table_.claim_from = std::max(now_, *table_.clock_from) + absence_until_claim;
  }
  return outward() != before;
}

}  // namespace mangala::live
