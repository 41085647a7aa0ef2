#include "explain/move.hpp"
#include "lesson/steps/one_tap.hpp"
#include "rules/events.hpp"

namespace mangala {
namespace {

class Prediction final : public OneTap {
 public:
  using OneTap::OneTap;

  [[nodiscard]] Message answer() const override {
    return describe_move(move_, learner(), ask_ == Ask::Landing ? Misses::Omit : Misses::Explain);
  }

 private:
  [[nodiscard]] Message counting_advice() const {
    const std::vector<Hole> path = sowing_path(move_);
    if (path.size() == 1) {
      return msg("count.single");
    }
    return msg(path.front() == origin_ ? "count.one-stays" : "count.all-leave")
        .with("count", static_cast<int>(path.size()));
  }

  [[nodiscard]] Message object_to(const Command& answer) const override {
    if (ask_ == Ask::Landing) {
      return Message::joined({msg("predict.not-there"), counting_advice()});
    }
    const std::optional<int> number = options()[answer.option].view.number;
    const Tally sums = tally(move_, move_.mover);
    if (ask_ == Ask::Captured && number == sums.gain()) {
      return msg("predict.that-is-gain");
    }
    if (ask_ == Ask::Gain && number == sums.captured && sums.captured > 0) {
      return msg("predict.that-is-captured");
    }
    return msg("predict.look-again");
  }

  Message conclude(const Command& /*answer*/) override {
    show(Beat::of(move_, answer()));
    return answer();
  }

  void hint() override {
    ++hints_;
    say(Tone::Hint, hints_ == 1 ? counting_advice() : describe_sowing(move_, learner()));
  }

  void describe(StepView& view) const override {
    view.prompt = msg("prompt.predict." + ask_names.of(ask_)).with("pit", move_.pit.number);
    view.expects = ask_ == Ask::Landing ? Expects::AnyHole : Expects::Option;
    view.can_hint = hints_ < 2;
    if (done() && style() != Style::Test) {
      show_line(view, {move_});
    } else {
      view.boards.front().highlights = {{origin_, Emphasis::Origin}};
      view.boards.front().path = hints_ >= 2 ? sowing_path(move_) : std::vector<Hole>();
    }
    mark_answers(view);
  }

  const Move& move_ = plan().moves.front();
  Hole origin_{move_.mover, move_.pit};
  Ask ask_ = std::get<PredictStep>(step().body).ask.value();
  int hints_ = 0;
};

}  // namespace

std::unique_ptr<Activity> make_prediction(ActivitySetup setup) {
  return std::make_unique<Prediction>(std::move(setup));
}

}  // namespace mangala
