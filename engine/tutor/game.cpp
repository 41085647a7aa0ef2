#include "explain/move.hpp"
#include "rules/events.hpp"
#include "rules/game_record.hpp"
#include "search/opponent.hpp"
#include "tutor/activity.hpp"
#include "tutor/own_pit.hpp"

namespace mangala {
namespace {

/// A `play` step: one game to its end, against the computer or a second person.
class Playing final : public Activity {
 public:
  using Activity::Activity;

  void handle(const Command& command) override {
    if (command.kind == Command::Kind::Undo) {
      undo();
    } else if (const Message objection = objection_to_sowing(game_.position(), command.hole);
               !objection.empty()) {
      say(Tone::Neutral, objection);
    } else {
      story_.clear();
      advance(command.hole.pit());
    }
  }

 private:
  [[nodiscard]] bool is_computers(std::optional<Side> side) const {
    return opponent_ != Opponent::Person && side == opponent(learner());
  }

  void advance(Pit pit) {
    const Move& move = game_.play(pit);
    show(Beat::of(move, describe_move(move, learner())));
    story_.push_back(summarise_move(move, learner()));
    const bool won = !move.after.to_move() && decided_winner(move.after) == learner();
    say(won ? Tone::Right : Tone::Neutral, Message::joined(story_));
    if (!move.after.to_move()) {
      finish(Result::Seen);
    } else if (is_computers(move.after.to_move())) {
      const auto level = static_cast<Level>(opponent_);
      think([rules = plan().rules, position = move.after, level, seed = seed()](
                Budget budget) { return choose_move(rules, position, level, seed, budget.cancel); },
            [this](Pit reply) { advance(reply); });
    }
  }

  void undo() {
    stop_thinking();
    do {
      game_.take_back();
    } while (is_computers(game_.position().to_move()));
    reopen();
    say(Tone::Neutral, {});
  }

  void describe(StepView& view) const override {
    view.prompt = msg("prompt.play");
    show_line(view, game_.moves());
    view.can_undo = !game_.moves().empty();
    view.can_retry = done();
    const std::optional<Side> mover = game_.position().to_move();
    if (!mover) {
      view.status = msg("status.game-over");
      return;
    }
    view.mover = *mover;
    view.status = msg(mover == learner() ? "status.yours" : "status.theirs");
    view.expects = Expects::OwnPit;
  }

  Opponent opponent_ = std::get<PlayStep>(step().body).opponent.value();
  GameRecord game_{plan().rules, plan().start.value()};
  std::vector<Message> story_;
};

}  // namespace

std::unique_ptr<Activity> make_game(ActivitySetup setup) {
  return std::make_unique<Playing>(std::move(setup));
}

}  // namespace mangala
