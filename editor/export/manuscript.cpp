#include "editor/export/manuscript.hpp"

#include <utility>

#include "editor/export/copies.hpp"
#include "lesson/deal.hpp"
#include "lesson/disclosure.hpp"
#include "lesson/steps/task.hpp"
#include "pack/file.hpp"

namespace mangala::exports {
namespace {

/// Whether it has anything for paper that a version on another board is without.
bool has_authors_parts(const Step& step) {
  const auto* const task = step.body.as<TaskStep>();
  return !step.title.empty() || !step.text.empty() || step.picture || !step.marks.empty() ||
         !step.notes.empty() || (task != nullptr && !task->hints.empty());
}

/// Only the key prints these, so the versions' sheets stay alike.
Question with_notes_and_hints(Question version, const Step& original) {
  Step step = version.ref.step();
  step.notes = original.notes;
  if (const auto* const task = original.body.as<TaskStep>()) {
    step.body.get<TaskStep>().hints = task->hints;
  }
  version.ref = version.ref.with_step(std::move(step));
  return version;
}

class ManuscriptWriter {
 public:
  ManuscriptWriter(const Selection& selection, std::size_t versions, const Control& control)
      : selection_(selection),
        pack_(selection.pack),
        versions_(versions),
        control_(control),
        headway_{Stage::Wording, 0, count_steps(selection.pack)},
        manuscript_{.pack = selection.pack, .notices = giveaway_notices(selection)} {}

  Manuscript write() && {
    for (std::size_t index = 0; index < selection_.plans.size(); ++index) {
      add_lesson(index);
    }
    if (manuscript_.lessons.empty()) {
      throw Error(msg("export.no-steps"));
    }
    return std::move(manuscript_);
  }

 private:
  void add_lesson(std::size_t index) {
    const Lesson& lesson = *pack_->lessons[index];
    WordedLesson worded{title_of(lesson), Message::authored(lesson.description)};
    if (lesson.mode == Mode::Test) {
      worded.test = {.minutes = lesson.minutes};
    }
    worded.versions.resize(worded.test ? versions_ : 1);
    std::vector<Message> unvaried;
    for (const StepRef& ref : steps_of(pack_, index)) {
      const StepPlan& plan = selection_.plans[index][ref.step_index];
      if (!plan.playable) {
        manuscript_.notices.push_back(
            msg("export.left-out").with("step", step_name(lesson, ref.step_index)));
      } else if (!add_step(worded, planned_question(ref, plan))) {
        unvaried.push_back(Message::literal(std::to_string(ref.step_index + 1)));
      }
      ++headway_.done;
      control_.reach(headway_);
    }
    if (!unvaried.empty()) {
      manuscript_.notices.push_back(msg("export.unvaried")
                                        .with("lesson", worded.title)
                                        .with("count", std::ssize(unvaried))
                                        .with("steps", Message::listed(unvaried, "list.and")));
    }
    if (std::exchange(has_lost_words_, false)) {
      manuscript_.notices.push_back(msg("export.reworded").with("lesson", worded.title));
    }
    if (!worded.versions.front().questions.empty()) {
      manuscript_.lessons.push_back(std::move(worded));
    }
  }

  /// Returns false for a question that should differ between the versions, and does not.
  bool add_step(WordedLesson& lesson, const Question& question) {
    const std::size_t count = lesson.versions.size();
    const PaperVersions dealt =
        count > 1 ? deal_on_paper(question, control_.budget) : PaperVersions{{question}};
    const Step& step = question.ref.step();
    has_lost_words_ = has_lost_words_ || (dealt.differ && has_authors_parts(step));
    Message points;
    if (lesson.test && question.is_marked()) {
      lesson.test->points += step.points;
      points = msg("sheet.points").with("count", step.points);
    }
    for (std::size_t letter = 0; letter < count; ++letter) {
      const Question& version = dealt.by_letter.at(letter);
      const bool is_authors_board_reworded =
          dealt.differ && version.version == dealt.by_letter.front().version;
      add_exercise(lesson.versions[letter],
                   is_authors_board_reworded ? with_notes_and_hints(version, step) : version,
                   points);
    }
    return count == 1 || dealt.differ || !question.is_marked();
  }

  void add_exercise(WordedVersion& version, const Question& question, const Message& points) const {
    const StepRef& ref = question.ref;
    Step printed = ref.step();
    if (!may_show(Secret::Note, *pack_, ref.lesson(), Viewer::Teacher)) {
      printed.notes = {};
    }
    Exercise exercise = exercise_of(printed, question.plan, ref.step_index + 1, control_.budget);
    exercise.question.points = points;
    version.questions.push_back(std::move(exercise.question));
    if (exercise.key) {
      exercise.key->points = points;
      version.keys.push_back(std::move(*exercise.key));
    }
  }

  const Selection& selection_;
  Shared<Pack> pack_;
  std::size_t versions_;
  const Control& control_;
  Headway headway_;
  Manuscript manuscript_;
  /// In the lesson at hand.
  bool has_lost_words_ = false;
};

}  // namespace

Manuscript write_manuscript(const Selection& selection, std::size_t versions,
                            const Control& control) {
  return ManuscriptWriter(selection, versions, control).write();
}

}  // namespace mangala::exports
