#include "lesson/question.hpp"

namespace mangala {
namespace {

class Quiz final : public Question {
 public:
  using Question::Question;

  [[nodiscard]] Message answer() const override {
    std::vector<Message> texts;
    for (const Command& right : right_answers()) {
      texts.push_back(authored(choices_[right.option].text));
    }
    return Message::joined(std::move(texts), " / ");
  }

 private:
  [[nodiscard]] std::vector<Command> right_answers() const override {
    std::vector<Command> right;
    for (std::size_t index = 0; index < choices_.size(); ++index) {
      if (choices_[index].correct) {
        right.push_back(Command::choose(index));
      }
    }
    return right;
  }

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
    for (const Choice& choice : choices_) {
      view.options.push_back({authored(choice.text)});
    }
    mark_answers(view);
  }

  const std::vector<Choice>& choices_ = std::get<QuizStep>(step().body).choices;
};

}  // namespace

std::unique_ptr<Activity> make_quiz(ActivitySetup setup) {
  return std::make_unique<Quiz>(std::move(setup));
}

}  // namespace mangala
