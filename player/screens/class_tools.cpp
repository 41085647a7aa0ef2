#include "screens/class_tools.hpp"

#include <algorithm>
#include <utility>

#include "scene/own_pit.hpp"
#include "screens/clocks.hpp"

namespace mangala::view {

ClassTools::ClassTools(Context& context, Session& session, Table& table,
                       std::shared_ptr<Audience> audience, Action present, Action restart)
    : context_(context),
      session_(session),
      table_(table),
      present_(std::move(present)),
      restart_(std::move(restart)),
      timer_(context.host()) {
  if (audience) {
    if (const live::Setting& start = audience->setting; start.way == live::Way::Together) {
      if (start.until) {
        timer_.start(ClockTime(*start.until - context.host().clock()));
      }
      timer_.set_paused(start.is_paused);
    }
    voting_.emplace(context, std::move(audience), session.current());
  }
}

void ClassTools::turn_page() {
  if (std::exchange(is_answered_, false)) {
    context_.teams.pass_turn();
    if (voting_) {
      voting_->reveal();
      voting_->update(timer_.is_paused(), {});
    }
  }
  if (voting_ && !session_.finished()) {
    voting_->turn_to(session_.current());
  }
  timer_.stop();
  hands_ = {};
  panel_ = Panel::None;
  answer_shown_ = 0;
  first_board_.reset();
  shows_notes_ = false;
}

void ClassTools::update() {
  const bool is_done = session_.view().done;
  is_answered_ = is_answered_ || (is_done && session_.current().step().type().is_question);
  if (!first_board_) {
    first_board_ = board();
  }
  const bool is_late = timer_.left() == ClockTime::zero();
  if (!std::exchange(has_rung_, is_late) && is_late && context_.settings().sound) {
    context_.host().play_sound(Sound::Capture);
  }
  if (voting_) {
    const bool was_open = is_vote_open();
    if (is_late && was_open) {
      voting_->close();
    }
    if (is_done && !table_.telling()) {
      voting_->reveal();
    }
    voting_->update(timer_.is_paused(), timer_.end());
    if (was_open != is_vote_open()) {
      table_.restate(view());
    }
  }
  table_.show_votes(votes_shown(), panel_ == Panel::Hands);
}

std::optional<double> ClassTools::next_frame_in() const {
  return timer_.is_paused() ? std::nullopt : until_figures_change(timer_.left());
}

std::optional<Position> ClassTools::board() const {
  const std::vector<BoardView>& boards = session_.view().boards;
  return boards.empty() ? std::nullopt : std::optional(boards.front().position);
}

std::vector<Command> ClassTools::votes_shown() const {
  const StepView& view = session_.view();
  const bool has_moved_on = board() != (voting_ ? first_board_ : hands_.board) &&
                            (view.expects == Expects::OwnPit || (view.done && !is_answered_));
  if (is_vote_open() || has_moved_on) {
    return {};
  }
  return voting_ ? voting_->poll().votes : hands_.votes;
}

bool ClassTools::asks_yes_or_no() const {
  const StepView& view = session_.view();
  return view.expects == Expects::Nothing || view.expects == Expects::Stones;
}

StepView ClassTools::view() const {
  StepView view = session_.view();
  const bool counts_hands = panel_ == Panel::Hands;
  if (!counts_hands && !is_vote_open()) {
    return view;
  }
  view.status = msg(counts_hands ? "class.hands.how" : "class.voting");
  view.go = {};
  view.can_hint = view.can_undo = view.can_retry = view.can_reveal = view.can_finish_move = false;
  if (counts_hands && asks_yes_or_no()) {
    view.options = {{msg("class.yes"), "1"}, {msg("class.no"), "2"}};
    view.expects = Expects::Option;
    view.done = false;
  } else if (!counts_hands && view.expects != Expects::Option) {
    view.options.clear();
    view.expects = Expects::Nothing;
  }
  return view;
}

bool ClassTools::takes(const Command& command) {
  if (panel_ != Panel::Hands) {
    return is_vote_open();
  }
  const StepView& view = session_.view();
  if (view.expects != Expects::OwnPit ||
      objection_to_sowing(session_.rules(), view.boards.front().position, command.hole).empty()) {
    hands_.answer = command;
    count_hands(1);
  }
  return true;
}

void ClassTools::count_hands(int more) {
  if (!hands_.answer) {
    return;
  }
  std::vector<Command>& votes = hands_.votes;
  if (more > 0) {
    votes.insert(votes.end(), static_cast<std::size_t>(more), *hands_.answer);
  } else if (const auto one = std::find(votes.begin(), votes.end(), *hands_.answer);
             one != votes.end()) {
    votes.erase(one);
  }
}

void ClassTools::open(Panel panel) {
  const bool is_about_hands = panel == Panel::Hands || panel_ == Panel::Hands;
  panel_ = panel;
  if (is_about_hands) {
    if (asks_yes_or_no() || hands_.board != board()) {
      hands_ = {.board = board()};
    }
    table_.skip();
    table_.restate(view());
  }
}

void ClassTools::close_vote() {
  timer_.stop();
  if (voting_) {
    voting_->close();
  }
  table_.restate(view());
}

std::optional<Button> ClassTools::end_of_vote() {
  if (panel_ == Panel::Hands) {
    return Button{"end-vote", msg("class.hands.done"), [this] { open(Panel::None); },
                  ButtonKind::Primary};
  }
  if (is_vote_open()) {
    return Button{"end-vote", msg("class.close-vote"), [this] { close_vote(); },
                  ButtonKind::Primary};
  }
  return std::nullopt;
}

void ClassTools::show_next_answer() {
  if (!voting_ || session_.view().boards.empty()) {
    return;
  }
  const std::vector<Poll::Camp>& camps = voting_->poll().camps;
  answer_shown_ = answer_shown_ % camps.size() + 1;
  session_.handle({Command::Kind::Retry});
  while (session_.view().can_undo) {
    session_.handle({Command::Kind::Undo});
  }
  for (const Command& tap :
       taps_for(camps[answer_shown_ - 1].answer, session_.view().boards.front())) {
    session_.handle(tap);
  }
  table_.skip();
  present_();
}

}  // namespace mangala::view
