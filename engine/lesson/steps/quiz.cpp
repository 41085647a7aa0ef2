#include "lesson/steps/quiz.hpp"

#include <algorithm>

#include "base/mapped.hpp"
#include "base/stable_hash.hpp"
#include "lesson/one_tap.hpp"
#include "lesson/question.hpp"
#include "lesson/step_behaviour.hpp"
#include "pack/keys.hpp"
#include "pack/limits.hpp"
#include "pack/placeholders.hpp"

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
  void object_to(const Judged& answer) override {
    const std::size_t index = find_option(options(), std::get<Picked>(answer.deed)).value();
    const std::optional<Diagnosis> diagnosis = find_cause(answer);
    const Message own =
        diagnosis ? Message::joined({msg("failure.lead"), diagnosis->cause()->correction()})
                  : msg("quiz.wrong");
    say(Tone::Wrong, choices_[index].feedback.empty() ? own : authored(choices_[index].feedback));
  }

  void conclude(const Command& answer) override {
    const Text& feedback = choices_[answer.option].feedback;
    praise(feedback, feedback.empty() ? msg("quiz.right") : Message());
  }

  void describe(StepView& view) const override {
    view.expects = Expects::Option;
    mark_answers(view);
  }

  const std::vector<Choice>& choices_ = step().body.get<QuizStep>().choices;
};

Codec<const Misconception*> as_misconception() {
  const auto read = [](const Value& value) {
    const Misconception* const found = find_misconception(as_keyword(value.string()));
    if (found == nullptr) {
      const auto name = [](const Misconception& each) {
        return Message::literal(std::string(each.name));
      };
      refuse_type(value, "pack.unknown-misconception",
                  Message::joined(mapped(misconceptions(), name), ", ").in(Language::English));
    }
    return found;
  };
  return {read, [](const Misconception* const& each) { return Json(each->name); },
          schema_of(R"({"type": "string"})")};
}

void list_choice(Keys& keys, Choice& choice) {
  keys.required("text", choice.text, as_text());
  keys.optional("correct", choice.correct, as_flag());
  keys.optional("feedback", choice.feedback, as_text());
  keys.optional("misconception", choice.misconception, as_misconception());
}

class QuizType final : public StepTypeOf<QuizStep, Quiz> {
 public:
  QuizType() : StepTypeOf({.name = "quiz", .order = 6, .is_question = true, .only_talks = true}) {}

  [[nodiscard]] StepBody draft(const RuleSet& /*rules*/, const std::vector<Pit>& /*moves*/,
                               Pit /*first*/) const override {
    return QuizStep{{Choice{.correct = true}, Choice{}}};
  }

  void list_keys(Keys& keys, StepBody& body) const override {
    auto& own = body.get<QuizStep>();
    keys.expected(
        "choices", own.choices,
        as_list(as_object("choice", list_choice, std::optional(Choice())), limits::choices, 2));
  }

  void check(StepPlanner& planner) const override {
    const std::vector<Choice>& choices = body_of(planner.step()).choices;
    const bool has_answer =
        std::any_of(choices.begin(), choices.end(), std::mem_fn(&Choice::correct));
    planner.require_filled(choices.size() >= 2, "choices", "check.too-few-choices");
    planner.require_filled(has_answer || choices.empty() || planner.step().key_withheld, "choices",
                           "check.no-right-answer");
  }

  [[nodiscard]] std::string ask(const Step& step, const StepPlan& /*plan*/) const override {
    std::set<std::string> choices;
    for (const Choice& choice : body_of(step).choices) {
      choices.insert(words_essence(choice.text));
    }
    return authors_ask(step) + set_essence(choices);
  }

  [[nodiscard]] std::vector<Option> options(const Step& step, const StepPlan& plan) const override {
    std::vector<Option> all;
    for (const Choice& choice : body_of(step).choices) {
      const Message words = Message::authored(with_numbers(choice.text, plan.start.value()));
      all.push_back({choice_id(choice), {words}, choice.correct});
    }
    return all;
  }

  [[nodiscard]] std::optional<Fit> fit(const Step& step, const StepPlan& /*plan*/,
                                       const Judged& answer, Belief belief) const override {
    bool is_lured = false;
    for (const Choice& choice : body_of(step).choices) {
      if (choice.misconception == &belief.misconception && !choice.correct) {
        if (Deed(Picked{choice_id(choice)}) == answer.deed) {
          return Fit{};
        }
        is_lured = true;
      }
    }
    return is_lured || answer.verdict == Verdict::Wrong ? std::nullopt : std::optional(Fit{});
  }

  void withhold_key(Step& step) const override {
    for (Choice& choice : step.body.get<QuizStep>().choices) {
      choice = {choice.text};
    }
    step.key_withheld = true;
  }
};

}  // namespace

const StepType& QuizStep::type() {
  static const QuizType type;
  return type;
}

std::string choice_id(const Choice& choice) {
  constexpr std::size_t dropped_digits = 8;
  return stable_hash(words_essence(choice.text)).substr(dropped_digits);
}

}  // namespace mangala
