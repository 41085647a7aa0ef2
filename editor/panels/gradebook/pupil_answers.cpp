#include "editor/panels/gradebook/pupil_answers.hpp"

#include <algorithm>
#include <set>

#include "classroom/report_words.hpp"
#include "editor/ui/grade_signs.hpp"
#include "editor/ui/grid.hpp"

namespace mangala::editor {
namespace {

/// For a habit, from the latest assignment.
std::vector<Shared<AnsweredQuestion>> find_answers(const ClassRecord& record,
                                                   const PupilTerm& pupil,
                                                   const AnswerFilter& filter,
                                                   const TermOptions& options) {
  std::vector<Shared<AnsweredQuestion>> found;
  for (std::size_t index = record.assignments.size(); index-- > 0;) {
    const Assignment& assignment = record.assignments[index];
    std::set<std::string> places;
    for (const TriedQuestion& tried : pupil.tried) {
      if (tried.assignment == index && tried.cause == filter.habit) {
        places.insert(tried.question->ref.place());
      }
    }
    if (filter.habit != nullptr ? places.empty() : assignment.pack()->id != filter.pack) {
      continue;
    }
    for (AnsweredQuestion& answer : answers_of(record.pupils[filter.pupil], assignment, options)) {
      if (filter.habit == nullptr || places.contains(answer.question.ref.place())) {
        found.emplace_back(std::move(answer));
      }
    }
  }
  return found;
}

Message describe_answer(const AnsweredQuestion& answer, const AnswerFilter& filter) {
  const StepRef& ref = answer.question.ref;
  const Message name = Message::joined(
      {filter.habit != nullptr ? title_of(*ref.pack) : Message(), question_name({ref})}, " › ");
  const Message grade =
      answer.is_on_paper
          ? phrase(answer.grade == Grade::FirstTime ? "pupil.paper-right" : "pupil.paper-wrong")
          : grade_name(answer.grade);
  return Message::joined({name, grade}, " — ");
}

/// Or else the first answer.
std::size_t first_mistake(const std::vector<Shared<AnsweredQuestion>>& answers) {
  const auto found = std::find_if(answers.begin(), answers.end(), [](const auto& each) {
    return each->grade == Grade::AfterMistakes || each->grade == Grade::NotSolved;
  });
  return found == answers.end() ? 0 : static_cast<std::size_t>(found - answers.begin());
}

}  // namespace

void PupilAnswers::choose(std::size_t index, const AnswerFilter& filter) {
  chosen_ = index;
  has_moved_ = true;
  replay_ = ReplayPanel(filter.habit);
}

void PupilAnswers::draw_squares(Ui& ui, const Found& found, const AnswerFilter& filter) {
  const float width = ui.px(34);
  const bool scrolls = width * static_cast<float>(found.answers.size()) > room_left();
  const Grid grid(ui, "answers",
                  {.rows = 1,
                   .columns = found.answers.size(),
                   .headings_height = ui.px(18),
                   .row_height = ui.px(30),
                   .column_width = width,
                   .height = ui.px(50) + (scrolls ? ImGui::GetStyle().ScrollbarSize : 0)});
  if (std::exchange(has_moved_, false)) {
    grid.reveal(0, chosen_);
  }
  grid.headings([&](std::size_t index, view::Rect box) {
    write_centred(box, question_number({found.answers[index]->question.ref}),
                  index == chosen_ ? ui.fonts.small_bold : ui.fonts.small,
                  index == chosen_ ? palette::text : palette::soft);
  });
  grid.cells([&](std::size_t /*row*/, std::size_t index, view::Rect box) {
    const Message words = describe_answer(*found.answers[index], filter);
    draw_grade(ui, box.inset(ui.px(3)), found.answers[index]->grade);
    if (index == chosen_) {
      ui.canvas().stroke_box(box.inset(1), ui.px(3), 2, palette::text);
    }
    ui.record("pupil.answer." + std::to_string(ordinal(index)), "item", ui.say(words), box);
    if (grid.is_pointed_at(box)) {
      ui.tooltip(words);
    }
    if (grid.is_clicked(box)) {
      choose(index, filter);
    }
  });
}

void PupilAnswers::draw_replay(const OpenClass& open, const Found& found,
                               std::optional<KeyTap> tap) {
  const Shared<AnsweredQuestion>& answer = found.answers[chosen_];
  const std::vector<Moment>* const moments = moments_.get(
      open.desk, subject_ + " " + std::to_string(chosen_) + " " + std::to_string(found.revision),
      [answer](const ClassRecord&, const TermOptions& options) {
        return replay_of(*answer, options.budget);
      });
  if (moments != nullptr) {
    replay_.draw(open.context, *answer, *moments, tap);
  }
}

void PupilAnswers::draw(const OpenClass& open, const AnswerFilter& filter,
                        std::optional<KeyTap> tap) {
  Ui& ui = open.ui;
  const PupilKey pupil = open.record->pupils[filter.pupil].key;
  const std::string subject = std::to_string(static_cast<std::int64_t>(pupil)) +
                              (filter.habit != nullptr ? " habit " + std::string(filter.habit->name)
                                                       : " pack " + filter.pack);
  is_unopened_ = std::exchange(subject_, subject) != subject || is_unopened_;
  const Found* const found = found_.get(
      open.desk, subject,
      [filter, term = open.term, revision = open.desk.revision()](const ClassRecord& record,
                                                                  const TermOptions& options) {
        return Found{revision, find_answers(record, term->pupils[filter.pupil], filter, options)};
      });
  if (found == nullptr) {
    return;
  }
  const std::size_t count = found->answers.size();
  if (count == 0) {
    ui.paragraph("pupil.no-answers", phrase("pupil.no-answers"), palette::soft);
    return;
  }
  if (std::exchange(is_unopened_, false)) {
    choose(first_mistake(found->answers), filter);
  }
  if (chosen_ >= count || (tap == KeyTap{Key::Up} && chosen_ > 0)) {
    choose(std::min(chosen_, count) - 1, filter);
  } else if (tap == KeyTap{Key::Down} && chosen_ + 1 < count) {
    choose(chosen_ + 1, filter);
  }
  draw_squares(ui, *found, filter);
  ui.paragraph("pupil.question", describe_answer(*found->answers[chosen_], filter), palette::text,
               &ui.fonts.bold);
  draw_replay(open, *found, tap);
}

}  // namespace mangala::editor
