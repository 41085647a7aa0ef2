#include "match/commentary.hpp"

#include "explain/move.hpp"
#include "explain/words.hpp"
#include "match/whole_game.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

Message to_mover(const Move& move, const StepView& view, const Message& words) {
  return msg("game.to-player").with("name", name_in(view, move.mover)).with("words", words);
}

}  // namespace

Message player_name(Side side, Side bottom) {
  return msg("game.player").with("number", side == bottom ? 1 : 2);
}

Message name_of(Side side, Side bottom, bool two_people) {
  return two_people ? player_name(side, bottom) : msg("person." + person(side, bottom));
}

Message name_in(const StepView& view, Side side) {
  const Message& name = view.names[index_of(side)];
  return name.empty() ? name_of(side, view.bottom, view.two_people) : name;
}

Message narrate(const Move& move, const StepView& view) {
  if (view.two_people) {
    return to_mover(move, view, describe_move(move, move.mover, view.telling));
  }
  return describe_move(move, view.bottom, view.telling);
}

void Commentary::clear() {
  story_.clear();
  moves_.clear();
  advised_.reset();
}

Beat Commentary::played(const Move& move) {
  const Side bottom = voice_.bottom;
  if (voice_.two_people) {
    story_.push_back(to_mover(move, voice_, summarise_move(move, move.mover)));
  } else if (move.mover != bottom || is_eventful(move)) {
    // The learner knows which pit they chose.
    moves_.push_back(move);
  }
  return Beat::of(move, narrate(move, voice_));
}

void Commentary::computer_chose(const ComputerMove& move) {
  if (move.is_exact && !computer_is_exact_) {
    story_.push_back(msg("game.computer-is-exact"));
  }
  computer_is_exact_ = computer_is_exact_ || move.is_exact;
}

void Commentary::say(Message words) {
  clear();
  story_.push_back(std::move(words));
}

void Commentary::advise(const MoveAdvice& advice, const GameRecord& game) {
  say(advice.reason);
  advised_ = play(game.rules(), game.position(), advice.pit);
}

void Commentary::describe(StepView& view, const GameRecord& game) const {
  view.bottom = voice_.bottom;
  view.two_people = voice_.two_people;
  view.names = voice_.names;
  view.telling = voice_.telling;
  view.boards = {{game.position()}};
  view.line = game.moves();
  view.line_played = view.line.size();
  view.feedback =
      Message::joined({Message::joined(story_), summarise_moves(moves_, voice_.bottom)});
  if (!view.line.empty()) {
    view.marks.clear();
  }
  if (advised_) {
    view.tone = Tone::Hint;
    view.boards.front().highlights = {{{advised_->mover, advised_->pit}, Emphasis::Origin}};
    view.boards.front().path = sowing_path(*advised_);
  }

  const std::optional<Side> mover = game.position().to_move();
  if (!mover || has_ended(game)) {
    view.status = msg("status.game-over");
    view.put_under(game.rules());
    return;
  }
  view.mover = *mover;
  view.expects = Expects::OwnPit;
  view.can_hint = true;
  view.status = view.two_people ? msg("status.player").with("name", name_in(view, *mover))
                                : msg(mover == view.bottom ? "status.yours" : "status.theirs");
  const bool must_feed =
      game.rules().must_feed && game.position().row_stones(opponent(*mover)) == 0;
  if (must_feed && (view.two_people || mover == view.bottom)) {
    view.prompt = msg("move.feed-now");
  }
  view.put_under(game.rules());
}

}  // namespace mangala
