#include "lesson/steps/demo.hpp"

#include <algorithm>
#include <span>

#include "explain/move.hpp"
#include "explain/words.hpp"
#include "lesson/step_behaviour.hpp"
#include "pack/keys.hpp"
#include "pack/limits.hpp"
#include "rules/events.hpp"
#include "rules/game_record.hpp"

namespace mangala {
namespace {

/// How many of the move's events have happened at each pause: with the stones just lifted, and
/// after each has fallen. After the last there is a pause only if stones are then taken.
std::vector<std::size_t> pauses_in(const Move& move) {
  std::vector<std::size_t> pauses;
  for (std::size_t index = 0; index < move.events.size(); ++index) {
    const EventKind kind = move.events[index].kind;
    if (kind == EventKind::Lift || kind == EventKind::Drop) {
      pauses.push_back(index + 1);
    } else if (kind == EventKind::Toll) {
      ++pauses.back();
    }
  }
  const auto rest = std::span(move.events).subspan(pauses.back());
  if (std::none_of(rest.begin(), rest.end(), [](const Event& event) { return event.stones > 0; })) {
    pauses.pop_back();
  }
  return pauses;
}

/// One move, or one stone, at each press.
class Watching final : public Activity {
 public:
  using Activity::Activity;

  void handle(const Command& command) override {
    if (command.kind == Command::Kind::Undo) {
      --pauses_;
      say(Tone::Neutral, pauses_ == 0 ? Message() : describe_pause());
    } else if (command.kind == Command::Kind::Go && body_.stone_by_stone &&
               pauses_ < pauses_in(move()).size()) {
      ++pauses_;
      say(Tone::Neutral, describe_pause());
    } else {
      finish_move();
    }
  }

 private:
  [[nodiscard]] const Move& move() const { return plan().moves[played_]; }
  [[nodiscard]] std::size_t events_seen() const { return pauses_in(move())[pauses_ - 1]; }

  [[nodiscard]] std::size_t fallen() const { return pauses_ - 1; }
  [[nodiscard]] Hole origin() const { return {move().mover, move().pit}; }

  [[nodiscard]] BoardView paused_board() const {
    const std::vector<Hole> path = sowing_path(move());
    BoardView board{.position = move().before,
                    .in_hand = static_cast<int>(path.size() - fallen()),
                    .hand_over = fallen() == 0 ? origin() : path[fallen() - 1],
                    .highlights = {{origin(), Emphasis::Origin}}};
    for (const Event& event : std::span(move().events).first(events_seen())) {
      apply(event, board.position);
    }
    if (board.hand_over != origin()) {
      board.highlights.push_back({board.hand_over, Emphasis::Target});
    }
    return board;
  }

  [[nodiscard]] Message describe_pause() const {
    const BoardView board = paused_board();
    if (fallen() == 0) {
      return msg("demo.lift." + person(move().mover, learner()))
          .with("count", board.in_hand)
          .with("pit", move().pit.number);
    }
    if (board.in_hand == 0) {
      return Message::joined({describe_landing(move(), learner()), msg("demo.what-now")});
    }
    const bool stays = fallen() == 1 && board.hand_over == origin();
    return Message::joined({stays ? msg("demo.stays") : describe_fall(move(), fallen(), learner()),
                            msg("demo.left").with("count", board.in_hand)});
  }

  void finish_move() {
    const bool has_caption = played_ < body_.captions.size() && !body_.captions[played_].empty();
    // A demo may be there to show why a rule does not fire.
    Telling all_taught = telling();
    all_taught.bearing = Telling().bearing;
    const Message narration = has_caption ? authored(body_.captions[played_])
                                          : describe_move(move(), learner(), all_taught);
    show(pauses_ == 0 ? Beat::of(move(), narration)
                      : Beat::rest_of(move(), events_seen(), narration));
    say(Tone::Neutral, narration);
    pauses_ = 0;
    if (++played_ == plan().moves.size()) {
      finish();
    }
  }

  void describe(StepView& view) const override {
    if (pauses_ > 0) {
      const BoardView& board = view.boards.front() = paused_board();
      view.marks.clear();
      view.status = msg("status.hand").with("count", board.in_hand);
      view.go = msg(board.in_hand > 0 ? "action.next-stone" : "go.show-me");
      view.can_undo = true;
      view.can_finish_move = true;
      return;
    }
    const std::vector<Move>& moves = plan().moves;
    view.status = msg("status.watch");
    show_line(view, {moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(played_)});
    view.can_retry = played_ > 0;
    if (played_ < moves.size()) {
      view.go = msg(played_ == 0 ? "go.watch" : "go.next-move");
      view.boards.front().highlights = {{origin(), Emphasis::Origin}};
    }
  }

  const DemoStep& body_ = step().body.get<DemoStep>();
  std::size_t played_ = 0;
  /// How many the next move has come to.
  std::size_t pauses_ = 0;
};

class DemoType final : public StepTypeOf<DemoStep, Watching> {
 public:
  DemoType() : StepTypeOf({.name = "demo", .order = 2, .advances_board = true}) {}

  [[nodiscard]] StepBody draft(const RuleSet& /*rules*/, const std::vector<Pit>& moves,
                               Pit /*first*/) const override {
    return DemoStep{moves};
  }

  void list_keys(Keys& keys, StepBody& body) const override {
    auto& own = body.get<DemoStep>();
    keys.expected("moves", own.moves, as_list(as_pit(), limits::moves, 1));
    keys.optional("captions", own.captions, as_list(as_text(), limits::moves));
    keys.optional("stone_by_stone", own.stone_by_stone, as_flag());
  }

  [[nodiscard]] bool fits_version_1(const StepBody& body) const override {
    return !body.get<DemoStep>().stone_by_stone;
  }

  void check(StepPlanner& planner) const override {
    const DemoStep& demo = body_of(planner.step());
    planner.require_filled(!demo.moves.empty(), "moves", "check.no-moves");
    if (!demo.moves.empty() && demo.captions.size() > demo.moves.size()) {
      planner.warn("/captions", msg("check.spare-captions")
                                    .with("captions", static_cast<int>(demo.captions.size()))
                                    .with("moves", static_cast<int>(demo.moves.size())));
    }
  }

  [[nodiscard]] Topics topics(const Step& /*step*/, const StepPlan& plan) const override {
    Topics shown = topics_fired(plan.moves, Side::South);
    shown.merge(topics_fired(plan.moves, Side::North));
    return shown;
  }

  bool plan(StepPlanner& planner) const override {
    const std::vector<Pit>& moves = body_of(planner.step()).moves;
    GameRecord game(planner.plan().rules, *planner.plan().start);
    try {
      game.play_all(moves);
    } catch (const Error& failure) {
      planner.error("/moves/" + std::to_string(game.moves().size()), message_of(failure));
    }
    planner.plan().moves = game.moves();
    return !moves.empty() && game.moves().size() == moves.size();
  }
};

}  // namespace

const StepType& DemoStep::type() {
  static const DemoType type;
  return type;
}

}  // namespace mangala
