#include "match/match_session.hpp"

#include "match/figures.hpp"
#include "match/whole_game.hpp"
#include "rules/position.hpp"
#include "scene/own_pit.hpp"

namespace mangala {
namespace {

Seats seats_on_one_device(const Match& match) {
  const bool two_people = match.settings().opponent == Opponent::Person;
  return {Side::South,
          two_people,
          {name_of(Side::South, Side::South, two_people),
           name_of(Side::North, Side::South, two_people)}};
}

/// No empty row shows why it is over.
bool needs_a_reason(const MatchGame& game) {
  return has_ended(game.record) && (stops_when_decided(game.record.rules()) ||
                                    ended_by_repetition(game.record.moves().back()));
}

}  // namespace

std::vector<Move> moves_since(const Match& earlier, const Match& later) {
  constexpr std::ptrdiff_t most_shown = 4;
  const std::vector<Move>& moves = later.game().record.moves();
  const bool is_same_game = earlier.games().size() == later.games().size();
  const std::ptrdiff_t count =
      std::ssize(moves) - (is_same_game ? std::ssize(earlier.game().record.moves()) : 0);
  return {moves.end() - (count < 0 || count > most_shown ? 0 : count), moves.end()};
}

Message describe_game_end(const MatchGame& game, const std::array<Message, 2>& names) {
  const GameResult result = game.result(Side::South).value_or(GameResult::Draw);
  if (result == GameResult::Draw) {
    return describe_game_end(game, Side::South);
  }
  const Side winner = result == GameResult::Win ? Side::South : Side::North;
  const Message words =
      game.forfeit ? msg("match.forfeit." + forfeit_cause_names.of(game.forfeit->cause) + ".named")
                   : msg("match.won.named");
  return words.with("winner", names[index_of(winner)])
      .with("loser", names[index_of(opponent(winner))])
      .with("own", game.record.position().store(winner))
      .with("other", game.record.position().store(opponent(winner)));
}

Message describe_match_end(const Match& match, const std::array<Message, 2>& names) {
  const std::optional<Side> winner = match_leader(match);
  const Message words = winner ? msg("match.over.player").with("name", names[index_of(*winner)])
                               : msg("match.over.draw");
  return match.over() ? words.with("score", match_score(match)) : Message();
}

Message match_score(const Match& match) {
  const Side ahead = match_leader(match).value_or(Side::South);
  return describe_both_points({match.half_points(ahead), match.half_points(opponent(ahead))});
}

std::optional<Side> match_leader(const Match& match) {
  const int lead = match.half_points(Side::South) - match.half_points(Side::North);
  return lead == 0 ? std::nullopt : std::optional(lead > 0 ? Side::South : Side::North);
}

MatchSession::MatchSession(const Match& match, JobRunner& jobs, Topics known)
    : MatchSession(match, jobs, seats_on_one_device(match), std::move(known)) {}

MatchSession::MatchSession(Match match, JobRunner& jobs, Seats seats, Topics known)
    : match_(std::move(match)),
      jobs_(jobs),
      seats_(std::move(seats)),
      telling_(Telling::under(match_.settings().rules.rule_set(), std::move(known))),
      commentary_(fresh_commentary()) {
  announce_starter();
}

Commentary MatchSession::fresh_commentary() const {
  return {seats_.bottom, seats_.two_people, telling_, seats_.names};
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
      seats_.two_people ? msg("game.starts.player").with("name", seats_.names[index_of(*mover)])
                        : msg(mover == seats_.bottom ? "game.starts.you" : "game.starts.opponent");
  start_over(Message::joined({by_lot ? msg("game.lot") : Message(), starter}));
}

void MatchSession::let_computer_move() {
  if (const std::optional<Level> level = match_.computer_to_move()) {
    computer_ = {jobs_, [game = match_.game().record, level = *level,
                         seed = match_.computer_seed()](const std::atomic<bool>& cancel) {
                   return choose_move(game, level, seed, &cancel);
                 }};
  }
}

void MatchSession::advance(Pit pit) {
  beats_.push_back(commentary_.played(match_.play(pit)));
  let_computer_move();
}

void MatchSession::handle(const Command& command) {
  const StepView offered = view();
  if (command.kind == Command::Kind::Undo && offered.can_undo) {
    match_.take_back();
    start_over({});
  } else if (command.kind == Command::Kind::Hint && offered.can_hint) {
    advice_ = {jobs_, [game = match_.game().record](const std::atomic<bool>& cancel) {
                 return advise_move(game, {advice_nodes, &cancel});
               }};
  } else if (command.kind == Command::Kind::Tap && offered.expects == Expects::OwnPit &&
             accepts(command.hole)) {
    commentary_.clear();
    advance(command.hole.pit());
  }
}

bool MatchSession::accepts(Hole hole) {
  const Message objection =
      objection_to_sowing(match_.game().record.rules(), match_.game().record.position(), hole);
  if (!objection.empty()) {
    commentary_.say(objection);
  }
  return objection.empty();
}

void MatchSession::follow(const Match& later) {
  const Match earlier = std::exchange(match_, later);
  const std::vector<Move> moves = moves_since(earlier, later);
  if (moves.empty() &&
      (earlier.game() != later.game() || earlier.games().size() != later.games().size())) {
    announce_starter();
  }
  for (const Move& move : moves) {
    if (seats_.two_people || move.mover == seats_.bottom ||
        move.before == later.game().record.start()) {
      commentary_.clear();
    }
    beats_.push_back(commentary_.played(move));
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
  commentary_ = fresh_commentary();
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
  view.can_hint = view.can_hint && !(view.two_people && match_.timed());
  if (!view.done) {
    if (view.prompt.empty()) {
      view.prompt =
          msg(view.two_people || view.mover == seats_.bottom ? "game.choose" : "game.wait");
    }
    // Looking back over the game would be a way to think with the clock stopped.
    if (match_.timed()) {
      view.line.clear();
      view.line_played = 0;
    }
    return view;
  }
  view.status = msg("status.game-over");
  view.prompt = view.two_people ? describe_game_end(game, seats_.names)
                                : describe_game_end(game, seats_.bottom);
  view.tone = !view.two_people && game.result(seats_.bottom) == GameResult::Win ? Tone::Right
                                                                                : Tone::Neutral;
  if (const std::optional<GameResult> result = match_.result(seats_.bottom);
      result && match_.settings().games > 1) {
    const Message outcome =
        view.two_people
            ? describe_match_end(match_, seats_.names)
            : msg("match.over." + game_result_names.of(*result)).with("score", match_score(match_));
    view.feedback = Message::joined({needs_a_reason(game) ? view.feedback : Message(), outcome});
  }
  return view;
}

}  // namespace mangala
