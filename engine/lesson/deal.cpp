#include "lesson/deal.hpp"

#include <algorithm>

#include "base/dice.hpp"
#include "base/stable_hash.hpp"
#include "lesson/hidden_move.hpp"
#include "lesson/steps/quiz.hpp"
#include "lesson/versions.hpp"

namespace mangala {
namespace {

/// With one, the answer that is easiest to find would be everybody's.
constexpr std::size_t answers_drawn_from = 6;

SeededDice dice_for(std::string_view whom, const std::string& what) {
  return SeededDice(std::stoull(stable_hash(std::string(whom) + "/" + what), nullptr, 16));
}

/// std::shuffle differs between the window and the page.
template <typename Iterator>
void shuffle_with(SeededDice& dice, Iterator first, Iterator end) {
  for (auto left = static_cast<int>(end - first); left > 1; --left) {
    std::iter_swap(first + left - 1, first + dice.below(left));
  }
}

bool is_test_with(const StepRef& ref, bool Lesson::*setting) {
  return ref.lesson().mode == Mode::Test && ref.lesson().*setting;
}

Question with_choices_for(std::string_view whom, Question question) {
  if (is_test_with(question.ref, &Lesson::shuffle) && question.ref.step().is<QuizStep>()) {
    Step step = question.ref.step();
    std::vector<Choice>& choices = step.body.get<QuizStep>().choices;
    SeededDice dice = dice_for(whom, question.id);
    shuffle_with(dice, choices.begin(), choices.end());
    question.ref = question.ref.with_step(std::move(step));
  }
  return question;
}

/// Steps that must stay together.
std::vector<std::vector<StepRef>> chains_in(const std::vector<StepRef>& steps) {
  std::vector<std::vector<StepRef>> chains;
  for (const StepRef& ref : steps) {
    const StepRef* const last = chains.empty() ? nullptr : &chains.back().back();
    const bool follows =
        last != nullptr && (ref.step().position ? follows_hidden_move(*last, ref.step())
                                                : last->step().type().advances_board);
    if (!follows) {
      chains.emplace_back();
    }
    chains.back().push_back(ref);
  }
  return chains;
}

}  // namespace

std::vector<StepRef> in_order_for(std::string_view pupil, std::vector<StepRef> steps) {
  if (steps.empty() || !is_test_with(steps.front(), &Lesson::shuffle)) {
    return steps;
  }
  SeededDice dice = dice_for(pupil, steps.front().lesson().id);
  std::vector<std::vector<StepRef>> chains = chains_in(steps);
  const auto asks = [](const std::vector<StepRef>& chain) {
    return chain.front().step().type().is_question;
  };
  for (auto first = chains.begin(); first != chains.end();) {
    const auto end = std::find_if_not(first, chains.end(), asks);
    shuffle_with(dice, first, end);
    first = std::find_if(end, chains.end(), asks);
  }
  steps.clear();
  for (const std::vector<StepRef>& chain : chains) {
    steps.insert(steps.end(), chain.begin(), chain.end());
  }
  return steps;
}

Question dealt_to(std::string_view pupil, const Question& question, Budget budget) {
  if (is_test_with(question.ref, &Lesson::own_boards)) {
    SeededDice dice = dice_for(pupil, question.id);
    const std::vector<Question> found =
        find_versions(question, {answers_drawn_from, dice.next(), true}, budget);
    if (!found.empty()) {
      return found[static_cast<std::size_t>(dice.below(static_cast<int>(found.size())))];
    }
  }
  return with_choices_for(pupil, question);
}

PaperVersions deal_on_paper(const Question& question, Budget budget) {
  std::vector<Question> boards =
      find_versions(question, {paper_versions - 1, dice_for("paper", question.id).next()}, budget);
  PaperVersions dealt{.differ = !boards.empty()};
  boards.insert(boards.begin(), dealt.differ ? plain_version(question, budget) : question);
  for (std::size_t letter = 0; letter < paper_versions; ++letter) {
    const Question& board = boards[letter % boards.size()];
    dealt.by_letter.push_back(letter == 0 ? board
                                          : with_choices_for(std::to_string(letter), board));
  }
  return dealt;
}

}  // namespace mangala
