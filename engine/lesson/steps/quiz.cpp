#include "lesson/steps/one_tap.hpp"

namespace mangala {
namespace {

class Quiz final : public OneTap {
 public:
  using OneTap::OneTap;

  [[nodiscard]] Message answer() const override {
    std::vector<Message> texts;
    for (const Option& option : options()) {
      if (option.right) {
        texts.push_back(option.view.text);
      }
    }
    return Message::joined(std::move(texts), " / ");
  }

 private:
  [[nodiscard]] Message feedback_or(const Command& answer, const char* key) const {
    const Text& feedback = choices_[answer.option].feedback;
    return feedback.empty() ? msg(key) : authored(feedback);
  }

  [[nodiscard]] Message object_to(const Command& answer) const override {
    return feedback_or(answer, "quiz.wrong");
  }

  Message conclude(const Command& answer) override { return feedback_or(answer, "quiz.right"); }

  void describe(StepView& view) const override {
    view.expects = Expects::Option;
    mark_answers(view);
  }

  const std::vector<Choice>& choices_ = std::get<QuizStep>(step().body).choices;
};

}  // namespace

std::unique_ptr<Activity> make_quiz(ActivitySetup setup) {
  return std::make_unique<Quiz>(std::move(setup));
}

}  // namespace mangala
