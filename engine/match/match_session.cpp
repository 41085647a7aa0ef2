#include "match/match_session.hpp"

#include "scene/own_pit.hpp"

namespace mangala {
namespace {

constexpr Side first_player = Side::South;

std::string points(int halves) {
  const std::string whole = halves == 1 ? "" : std::to_string(halves / 2);
  return whole + (halves % 2 == 1 ? "½" : "");
}

}  // namespace

Message match_score(const Match& match) {
  const Side ahead = match_leader(match).value_or(first_player);
  return Message::literal(points(match.half_points(ahead)) + "–" +
                          points(match.half_points(opponent(ahead))));
}

std::optional<Side> match_leader(const Match& match) {
  const int lead = match.half_points(Side::South) - match.half_points(Side::North);
  return lead == 0 ? std::nullopt : std::optional(lead > 0 ? Side::South : Side::North);
}

MatchSession::MatchSession(Match match, JobRunner& jobs, Topics known)
    : match_(std::move(match)),
      jobs_(jobs),
      telling_{.known = std::move(known)},
      commentary_(first_player, two_people(), telling_) {
  announce_starter();
}

void MatchSession::start_over(Message words) {
  computer_.cancel();
  advice_.cancel();
  commentary_.say(std::move(words));
  let_computer_move();
}

void MatchSession::announce_starter() {
  const std::optional<Side> mover = match_.to_move();
  if (!mover || !match_.game().record.moves().empty()) {
    start_over({});
    return;
  }
  const bool by_lot = match_.settings().starter == Starter::ByLot && match_.games().size() == 1;
  const Message starter =
      two_people() ? msg("game.starts.player").with("name", player_name(*mover, first_player))
                   : msg(mover == first_player ? "game.starts.you" : "game.starts.opponent");
  start_over(Message::joined({by_lot ? msg("game.lot") : Message(), starter}));
}

void MatchSession::let_computer_move() {
  if (const std::optional<Level> level = match_.computer_to_move()) {
    const GameRecord& game = match_.game().record;
    computer_ = {jobs_, [rules = game.rules(), position = game.position(), level = *level,
                         seed = match_.computer_seed()](const std::atomic<bool>& cancel) {
                   return choose_move(rules, position, level, seed, &cancel);
                 }};
  }
}

void MatchSession::advance(Pit pit) {
  beats_.push_back(commentary_.played(match_.play(pit)));
  let_computer_move();
}

void MatchSession::handle(const Command& command) {
  const StepView offered = view();
  const GameRecord& game = match_.game().record;
  if (command.kind == Command::Kind::Undo && offered.can_undo) {
    match_.take_back();
    start_over({});
  } else if (command.kind == Command::Kind::Hint && offered.can_hint) {
    advice_ = {jobs_,
               [rules = game.rules(), position = game.position()](const std::atomic<bool>& cancel) {
                 return advise_move(rules, position, {advice_nodes, &cancel});
               }};
  } else if (command.kind == Command::Kind::Tap && offered.expects == Expects::OwnPit) {
    const Message objection = objection_to_sowing(game.position(), command.hole);
    commentary_.say(objection);
    if (objection.empty()) {
      advance(command.hole.pit());
    }
  }
}

void MatchSession::resign(Side side) {
  if (match_.to_move()) {
    match_.resign(side);
    start_over({});
  }
}

void MatchSession::start_next_game() {
  match_.start_next_game();
  commentary_ = {first_player, two_people(), telling_};
  announce_starter();
}

void MatchSession::pass_time(ClockTime elapsed) {
  if (match_.game().over()) {
    return;
  }
  match_.pass_time(elapsed);
  if (match_.game().over()) {
    start_over({});
  }
}

bool MatchSession::poll() {
  bool changed = false;
  while (const std::optional<ComputerMove> reply = computer_.take()) {
    commentary_.computer_chose(*reply);
    advance(reply->pit);
    changed = true;
  }
  if (const std::optional<MoveAdvice> advice = advice_.take()) {
    commentary_.advise(*advice, match_.game().record);
    changed = true;
  }
  return changed;
}

Message MatchSession::describe_end() const {
  const MatchGame& game = match_.game();
  if (!two_people() || game.result(first_player) == GameResult::Draw) {
    return describe_game_end(game, first_player);
  }
  const Side winner =
      game.result(first_player) == GameResult::Win ? first_player : opponent(first_player);
  if (game.forfeit) {
    return msg("match.forfeit." + forfeit_cause_names.of(game.forfeit->cause) + ".named")
        .with("loser", player_name(opponent(winner), first_player))
        .with("winner", player_name(winner, first_player));
  }
  return msg("game.to-player")
      .with("name", player_name(winner, first_player))
      .with("words", describe_game_end(game, winner));
}

StepView MatchSession::view() const {
  StepView view;
  const MatchGame& game = match_.game();
  commentary_.describe(view, game.record);
  view.thinking = computer_.pending() || advice_.pending();
  view.done = game.over();
  view.can_undo = match_.can_take_back() && !view.done;
  if (view.thinking || view.done) {
    view.expects = Expects::Nothing;
    view.can_hint = false;
  }
  // Two people with a clock are in a contest, in which the computer takes no side.
  view.can_hint = view.can_hint && !(two_people() && match_.timed());
  if (!view.done) {
    view.prompt = msg(view.two_people || view.mover == first_player ? "game.choose" : "game.wait");
    // Looking back over the game would be a way to think with the clock stopped.
    if (match_.timed()) {
      view.line.clear();
      view.line_played = 0;
    }
    return view;
  }
  view.status = msg("status.game-over");
  view.prompt = describe_end();
  view.tone = !view.two_people && game.result(first_player) == GameResult::Win ? Tone::Right
                                                                               : Tone::Neutral;
  if (const std::optional<GameResult> result = match_.result(first_player);
      result && match_.settings().games > 1) {
    const Side winner = result == GameResult::Win ? first_player : opponent(first_player);
    const std::string key =
        view.two_people && result != GameResult::Draw ? "player" : game_result_names.of(*result);
    view.feedback = msg("match.over." + key)
                        .with("name", player_name(winner, first_player))
                        .with("score", match_score(match_));
  }
  return view;
}

}  // namespace mangala
