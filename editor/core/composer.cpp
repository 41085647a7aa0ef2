#include "editor/core/composer.hpp"

#include <mutex>
#include <utility>

#include "compose/sets.hpp"
#include "editor/core/commands.hpp"
#include "editor/core/phrase.hpp"
#include "pack/plan.hpp"
#include "platform/spread.hpp"
#include "rules/notation.hpp"

namespace mangala::editor {

struct Composer::Progress {
  std::mutex mutex;
  Composition so_far;
};

namespace {

std::set<std::string> patterns_in(const Pack& pack, const RuleSet& rules) {
  std::set<std::string> patterns;
  for (const Shared<Lesson>& lesson : pack.lessons) {
    for (const Shared<Step>& step : lesson->steps) {
      try {
        patterns.insert(pit_pattern(parse_position(step->position.value_or("start"), rules)));
      } catch (const Error&) {
        // A board that these rules cannot have will not be composed either.
      }
    }
  }
  return patterns;
}

}  // namespace

void Composer::follow(const RulesSpec& rules) {
  if (std::exchange(followed_, rules) != rules) {
    request.rules = rules;
  }
  if (request.theme && !can_occur(*request.theme, request.rules.rule_set())) {
    request.theme.reset();
  }
}

void Composer::start(JobRunner& jobs, const Pack& pack) {
  asked_ = request;
  found_ = {};
  progress_ = std::make_shared<Progress>();
  job_ = {jobs, [wanted = asked_, pack, progress = progress_](const std::atomic<bool>& cancel) {
            const auto report = [&progress](const std::vector<Puzzle>& puzzles,
                                            std::uint64_t games) {
              const std::lock_guard lock(progress->mutex);
              progress->so_far = {puzzles, games, ComposeEnding::Cancelled};
            };
            // One core is left for the window.
            return compose(wanted,
                           {.cancel = &cancel,
                            .progress = report,
                            .spread = spread_over_threads(std::max(1, usual_thread_count() - 1)),
                            .patterns_in_use = patterns_in(pack, wanted.rules.rule_set())});
          }};
}

void Composer::stop() {
  update();
  if (running()) {
    job_.cancel();
    found_.ending = ComposeEnding::Cancelled;
    outcome_ = describe_composition(asked_, found_);
  }
}

void Composer::update() {
  if (!running()) {
    return;
  }
  try {
    if (std::optional<Composition> finished = job_.take()) {
      found_ = std::move(*finished);
      outcome_ = describe_composition(asked_, found_);
    } else {
      const std::lock_guard lock(progress_->mutex);
      found_ = progress_->so_far;
    }
  } catch (const Error& error) {
    outcome_ = message_of(error);
  }
}

Message Composer::status() const {
  if (!running()) {
    return outcome_;
  }
  return msg("compose.progress")
      .with("found", static_cast<std::int64_t>(found_.puzzles.size()))
      .with("games", static_cast<std::int64_t>(found_.games));
}

void Composer::discard(std::size_t index) {
  found_.puzzles.erase(found_.puzzles.begin() + static_cast<std::ptrdiff_t>(index));
}

void Composer::add_to_selected_lesson(Document& document) {
  Lesson lesson = *document.lesson();
  const bool shares_rules = lesson_rules(document.pack(), lesson) == asked_.rules;
  for (const Puzzle& puzzle : found_.puzzles) {
    Step step = puzzle_step(puzzle, asked_.rules.rule_set());
    step.id = unused_id(lesson.steps, step.id);
    step.rules = shares_rules ? std::nullopt : std::optional(asked_.rules);
    lesson.steps.emplace_back(std::move(step));
  }
  replace_lesson(document, {phrase("composer.add")}, std::move(lesson));
  forget_added();
}

void Composer::add_as_new_lesson(Document& document) {
  Lesson lesson = puzzle_lesson(asked_, found_.puzzles);
  lesson.rules = asked_.rules;
  insert_lessons(document, {std::move(lesson)}, phrase("composer.add-lesson"));
  forget_added();
}

void Composer::forget_added() {
  outcome_ =
      phrase("composer.added").with("count", static_cast<std::int64_t>(found_.puzzles.size()));
  found_ = {};
}

}  // namespace mangala::editor
