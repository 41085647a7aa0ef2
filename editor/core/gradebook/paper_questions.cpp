#include "editor/core/gradebook/paper_questions.hpp"

#include <algorithm>

namespace mangala::editor {
namespace {

/// The pupils whom the assignment is for, with their results for it and no typed marks.
ClassRecord device_work_on(const ClassRecord& record, const Assignment& assignment) {
  ClassRecord work{.assignments = {assignment}};
  for (const PupilRecord& pupil : record.pupils) {
    if (assignment.is_for(pupil.key)) {
      work.pupils.push_back({pupil.key, pupil.pupil});
      std::copy_if(pupil.results.begin(), pupil.results.end(),
                   std::back_inserter(work.pupils.back().results), [&](const FiledResult& each) {
                     return each.received.submission.pack == assignment.pack()->id;
                   });
    }
  }
  return work;
}

}  // namespace

bool PaperQuestions::has_device_answers() const {
  return std::any_of(rows.begin(), rows.end(), [](const PaperRow& row) {
    return std::count(row.on_device.begin(), row.on_device.end(), std::nullopt) <
           std::ssize(row.on_device);
  });
}

PaperQuestions paper_questions(const ClassRecord& record, const Assignment& assignment,
                               const std::string& lesson, const TermOptions& options) {
  const ClassRecord work = device_work_on(record, assignment);
  const Report report = make_report(work, work.assignments.front(), {lesson}, options);
  PaperQuestions paper;
  for (const QuestionReport& question : report.questions) {
    paper.steps.push_back(question.ref);
  }
  for (std::size_t index = 0; index < report.pupils.size(); ++index) {
    PaperRow row{work.pupils[index].key, work.pupils[index].pupil};
    for (const GradedAnswer& answer : report.pupils[index].answers) {
      const bool is_answered = answer.is_asked() && answer.grade != Grade::NotTried;
      row.on_device.push_back(is_answered ? std::optional(answer.grade) : std::nullopt);
    }
    row.on_device.resize(paper.steps.size());
    paper.rows.push_back(std::move(row));
  }
  return paper;
}

}  // namespace mangala::editor
