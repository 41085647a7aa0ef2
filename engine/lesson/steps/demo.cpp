#include "lesson/steps/demo.hpp"

#include "explain/move.hpp"
#include "lesson/step_behaviour.hpp"
#include "pack/keys.hpp"
#include "pack/limits.hpp"
#include "rules/game_record.hpp"

namespace mangala {
namespace {

/// One move at each press.
class Watching final : public Activity {
 public:
  using Activity::Activity;

  void handle(const Command& /*go*/) override {
    const Move& move = plan().moves[played_];
    const std::vector<Text>& captions = step().body.get<DemoStep>().captions;
    const bool has_caption = played_ < captions.size() && !captions[played_].empty();
    // A demo may be there to show why a rule does not fire.
    Telling all_taught = telling();
    all_taught.bearing = Telling().bearing;
    const Message narration =
        has_caption ? authored(captions[played_]) : describe_move(move, learner(), all_taught);
    show(Beat::of(move, narration));
    say(Tone::Neutral, narration);
    if (++played_ == plan().moves.size()) {
      finish();
    }
  }

 private:
  void describe(StepView& view) const override {
    const std::vector<Move>& moves = plan().moves;
    view.status = msg("status.watch");
    show_line(view, {moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(played_)});
    view.can_retry = played_ > 0;
    if (played_ < moves.size()) {
      view.go = msg(played_ == 0 ? "go.watch" : "go.next-move");
      const Hole next(moves[played_].mover, moves[played_].pit);
      view.boards.front().highlights = {{next, Emphasis::Origin}};
    }
  }

  std::size_t played_ = 0;
};

class DemoType final : public StepTypeOf<DemoStep, Watching> {
 public:
  DemoType() : StepTypeOf({.name = "demo", .order = 2, .advances_board = true}) {}

  [[nodiscard]] StepBody draft(const std::vector<Pit>& moves, Pit /*first*/) const override {
    return DemoStep{moves};
  }

  void list_keys(Keys& keys, StepBody& body) const override {
    auto& own = body.get<DemoStep>();
    keys.expected("moves", own.moves, as_list(as_pit(), limits::moves, 1));
    keys.optional("captions", own.captions, as_list(as_text(), limits::moves));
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
