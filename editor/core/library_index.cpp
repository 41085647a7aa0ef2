#include <map>

#include "base/letters.hpp"
#include "compose/themes.hpp"
#include "editor/core/findings.hpp"
#include "editor/core/library.hpp"
#include "explain/goal.hpp"
#include "i18n/language.hpp"
#include "lesson/question.hpp"
#include "lesson/step_behaviour.hpp"
#include "lesson/steps/quiz.hpp"
#include "lesson/steps/task.hpp"

namespace mangala::editor {
namespace {

/// Enough for nearly every step. A deeper puzzle is found by its themes alone.
constexpr std::uint64_t nodes_for_indexing = 20'000;

std::string searchable(const std::vector<Message>& parts) {
  const Message all = Message::joined(parts, "\n");
  std::string words;
  for (const Language language : all_languages) {
    words += plain_lower(all.in(language)) + '\n';
  }
  return words;
}

/// A step that fires no rule is about those that it or its lesson is named for.
Topics topics_named_in(const std::string& titles) {
  Topics topics;
  for (const Topic topic : topic_names.values()) {
    for (const Language language : all_languages) {
      if (titles.find(plain_lower(topic_name(topic).in(language))) != std::string::npos) {
        topics.insert(topic);
      }
    }
  }
  return topics;
}

std::optional<Topic> topic_of_theme(const std::string& theme) {
  static const std::map<std::optional<PuzzleTheme>, Topic> named_otherwise{
      {PuzzleTheme::RepeatChain, Topic::RepeatTurn},
      {PuzzleTheme::CaptureChain, Topic::TwosAndThrees},
      {PuzzleTheme::RoundCapture, Topic::EmptyPitCapture},
      {PuzzleTheme::RaceToEmpty, Topic::Collect}};
  const auto found = named_otherwise.find(puzzle_theme_names.parse(theme));
  return found == named_otherwise.end() ? topic_names.parse(theme) : found->second;
}

void add_task_details(LibraryStep& entry, const TaskStep& task, std::vector<Message>& words) {
  entry.themes = task.themes;
  entry.difficulty = task.difficulty;
  for (const std::string& theme : task.themes) {
    words.push_back(theme_label(theme));
    if (const std::optional<Topic> topic = topic_of_theme(theme)) {
      entry.topics.insert(*topic);
    }
  }
  words.push_back(describe_goal(task.goal.value().goal));
}

Message engines_prompt(const Shared<Step>& step, const StepPlan& plan) {
  InlineRunner jobs;
  return make_activity({.step = step, .plan = plan, .jobs = &jobs})->view().prompt;
}

LibraryStep entry_of(const Shared<Step>& step, const StepPlan& plan, const Lesson& lesson,
                     const Pack& pack) {
  LibraryStep entry{.step = step,
                    .rules = step->rules ? *step->rules : lesson_rules(pack, lesson).value(),
                    .board = plan.start.value(),
                    .learner = plan.learner,
                    .lesson = title_of(lesson),
                    .pack = title_of(pack),
                    .title_words = searchable({Message::authored(step->title)})};
  if (plan.playable) {
    entry.topics =
        step->type().is_question ? topics_of(*step, plan) : topics_fired(plan.moves, plan.learner);
  }
  if (step->type().is_question) {
    entry.question_id = question_id(*step, plan);
    // A task's goal is shown in any case.
    if (plan.playable && step->text.empty() && !step->is<TaskStep>()) {
      entry.prompt = engines_prompt(step, plan);
    }
  }
  std::vector<Message> words{Message::authored(step->text), type_name(step->type()), entry.lesson,
                             entry.pack};
  if (const auto* const task = step->body.as<TaskStep>()) {
    add_task_details(entry, *task, words);
  } else if (const auto* const quiz = step->body.as<QuizStep>()) {
    for (const Choice& choice : quiz->choices) {
      words.push_back(Message::authored(choice.text));
    }
  }
  if (entry.topics.empty() || step->type().only_talks) {
    entry.topics.merge(topics_named_in(entry.title_words + searchable({entry.lesson})));
  }
  entry.topics.erase(Topic::Other);
  for (const Topic topic : entry.topics) {
    words.push_back(topic_name(topic));
  }
  entry.words = entry.title_words + searchable(words);
  return entry;
}

bool is_reusable(const Step& step, const StepPlan& plan) {
  const bool is_deep = plan.proof && plan.proof->reachable == Answer::Undecided;
  return !step.key_withheld && (plan.playable || (is_deep && !has_errors(plan.problems)));
}

}  // namespace

Message theme_label(const std::string& theme) {
  const std::optional<PuzzleTheme> known = puzzle_theme_names.parse(theme);
  return known ? theme_name(*known) : Message::literal(theme);
}

std::vector<LibraryEntry> index_pack(const Pack& pack, const std::atomic<bool>& cancelled) {
  std::vector<LibraryEntry> entries;
  for (const Shared<Lesson>& lesson : pack.lessons) {
    const std::vector<Shared<Step>>& steps = lesson->steps;
    StepPlan plan;
    for (std::size_t index = 0; index < steps.size() && !cancelled; ++index) {
      Budget budget{.cancel = &cancelled};
      // A step that hands its board on is planned in full, as it is for a learner.
      if (index + 1 == steps.size() || steps[index + 1]->position) {
        budget.nodes = nodes_for_indexing;
      }
      plan = plan_step(*steps[index], lesson_rules(pack, *lesson), plan.next, budget);
      if (is_reusable(*steps[index], plan)) {
        LibraryStep entry = entry_of(steps[index], plan, *lesson, pack);
        entry.previous = index == 0 ? std::nullopt : std::optional(steps[index - 1]);
        entries.push_back(std::make_shared<const LibraryStep>(std::move(entry)));
      }
    }
  }
  return entries;
}

}  // namespace mangala::editor
