#include "lesson/steps/play.hpp"

#include "lesson/step_behaviour.hpp"
#include "match/commentary.hpp"
#include "match/whole_game.hpp"
#include "pack/keys.hpp"
#include "scene/own_pit.hpp"
#include "search/opponent.hpp"

namespace mangala {
namespace {

/// A `play` step: one game to its end, against the computer or a second person.
class Playing final : public Activity {
 public:
  using Activity::Activity;

  void handle(const Command& command) override {
    commentary_.clear();
    if (command.kind == Command::Kind::Undo) {
      undo();
    } else if (command.kind == Command::Kind::Hint) {
      hint();
    } else if (const Message objection =
                   objection_to_sowing(game_.rules(), game_.position(), command.hole);
               !objection.empty()) {
      commentary_.say(objection);
    } else {
      advance(command.hole.pit());
    }
  }

 private:
  [[nodiscard]] bool computer_is_to_move() const {
    return opponent_ != Opponent::Person && game_.position().to_move() == opponent(learner());
  }

  void advance(Pit pit) {
    show(commentary_.played(game_.play(pit)));
    if (has_ended(game_)) {
      finish();
    } else if (computer_is_to_move()) {
      const Level level = level_of(opponent_).value();
      think([game = game_, level, seed = seed()](
                Budget budget) { return choose_move(game, level, seed, budget.cancel); },
            [this](const ComputerMove& reply) {
              commentary_.computer_chose(reply);
              advance(reply.pit);
            });
    }
  }

  void hint() {
    think(
        [game = game_](Budget budget) {
          return advise_move(game, {advice_nodes, budget.cancel});
        },
        [this](const MoveAdvice& advice) { commentary_.advise(advice, game_); });
  }

  void undo() {
    stop_thinking();
    do {
      game_.take_back();
    } while (computer_is_to_move());
    reopen();
  }

  void describe(StepView& view) const override {
    view.prompt = msg("prompt.play");
    commentary_.describe(view, game_);
    view.can_undo = !game_.moves().empty();
    view.can_retry = done();
    if (done() && !view.two_people && decided_winner(game_.position()) == learner()) {
      view.tone = Tone::Right;
    } else if (done() && !view.two_people && decided_winner(game_.position())) {
      view.feedback = Message::joined({view.feedback, msg("play.lost")});
    }
  }

  Opponent opponent_ = step().body.get<PlayStep>().opponent.value();
  GameRecord game_{plan().rules, plan().start.value()};
  Commentary commentary_{learner(),
                         opponent_ == Opponent::Person,
                         {.bearing = {}, .known = telling().known, .sums = false}};
};

class PlayType final : public StepTypeOf<PlayStep, Playing> {
 public:
  PlayType() : StepTypeOf({.name = "play", .order = 9, .learner_acts = true}) {}

  [[nodiscard]] StepBody draft(const RuleSet& /*rules*/, const std::vector<Pit>& /*moves*/,
                               Pit /*first*/) const override {
    return PlayStep{Opponent::Easy};
  }

  [[nodiscard]] bool fits_version_1(const StepBody& body) const override {
    const Opponent who = body.get<PlayStep>().opponent.value_or(Opponent::Person);
    return who == Opponent::Easy || who == Opponent::Medium || who == Opponent::Hard ||
           who == Opponent::Person;
  }

  void list_keys(Keys& keys, StepBody& body) const override {
    auto& own = body.get<PlayStep>();
    keys.required("opponent", own.opponent, as_name(opponent_names));
  }
};

}  // namespace

const StepType& PlayStep::type() {
  static const PlayType type;
  return type;
}

}  // namespace mangala
