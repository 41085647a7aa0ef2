#include "classroom/mark_sheet.hpp"

#include <algorithm>

#include "classroom/pupil_work.hpp"
#include "lesson/disclosure.hpp"

namespace mangala {
namespace {

class SheetMaker {
 public:
  SheetMaker(const SheetOrder& order, Findings& findings)
      : order_(order),
        questions_(order.editions, findings, order.budget),
        sheet_{order.editions.front()} {}

  MarkSheet make() {
    for (const HandedIn& handed : order_.pupils) {
      sheet_.rows.push_back({handed.pupil, !handed.results.empty() || !handed.paper_marks.empty()});
      work_.emplace_back(handed, questions_, sheet_.remarks);
    }
    const std::vector<const Place*> places = places_to_mark();
    for (std::size_t done = 0; done < places.size(); ++done) {
      mark(*places[done]);
      stop_if_cancelled(order_.budget);
      if (order_.progress) {
        order_.progress(done + 1, places.size());
      }
    }
    return std::move(sheet_);
  }

 private:
  [[nodiscard]] bool is_set(const Place& place, const PupilWork& work) const {
    const std::vector<std::string>& set = order_.lessons;
    const bool is_listed = std::count(set.begin(), set.end(), place.lesson) > 0;
    if (place.forms.front().edition > 0) {
      return (is_listed || order_.keeps_older_lessons) && work.has_begun(place.lesson);
    }
    return set.empty() ? work.has_begun(place.lesson) : is_listed;
  }

  [[nodiscard]] bool was_passed_over(const Place& place) const {
    const auto lesson = order_.reached_live.find(place.lesson);
    return lesson != order_.reached_live.end() && !lesson->second.contains(place.name);
  }

  [[nodiscard]] bool has_key(Form form) const {
    const StepRef& step = questions_.step(form);
    return may_show(Secret::Key, *step.pack, step.lesson(), Viewer::Teacher);
  }

  std::vector<const Place*> places_to_mark() {
    bool lacks_a_key = false;
    std::vector<const Place*> places;
    for (const Place& place : questions_.places()) {
      if (place.is_cancelled || std::none_of(work_.begin(), work_.end(), [&](const auto& work) {
            return is_set(place, work);
          })) {
        continue;
      }
      if (std::any_of(place.forms.begin(), place.forms.end(),
                      [&](Form form) { return has_key(form); })) {
        places.push_back(&place);
      } else {
        lacks_a_key = true;
      }
    }
    if (lacks_a_key) {
      sheet_.remarks.push_back(
          {RemarkKind::PupilsCopy, title_of(*sheet_.pack), msg("report.remark.pupils-copy")});
    }
    return places;
  }

  /// For each sound question that the place has asked, the newest edition with its key.
  [[nodiscard]] std::vector<Form> forms_to_mark_by(const Place& place) const {
    std::vector<Form> forms;
    std::set<std::string> ids;
    for (const Form form : place.forms) {
      const Question& question = questions_.at(form).question();
      if (has_key(form) && question.is_marked() && ids.insert(question.id).second) {
        forms.push_back(form);
      }
    }
    return forms;
  }

  void mark(const Place& place) {
    const std::vector<Form> forms = forms_to_mark_by(place);
    if (forms.empty()) {
      return;
    }
    const StepRef& step = questions_.step(forms.front());
    const std::size_t lesson =
        find_by_id(sheet_.lessons, place.lesson).value_or(sheet_.lessons.size());
    if (lesson == sheet_.lessons.size()) {
      sheet_.lessons.push_back(step.pack->lessons[step.lesson_index]);
    }
    sheet_.questions.push_back({&questions_.at(forms.front()), lesson});
    for (std::size_t row = 0; row < work_.size(); ++row) {
      if (const PupilWork& work = work_[row]; sheet_.rows[row].handed_in) {
        sheet_.rows[row].marks.push_back(
            work.mark(place, forms, is_set(place, work) && !was_passed_over(place), order_.budget));
      }
    }
  }

  const SheetOrder& order_;
  QuestionList questions_;
  MarkSheet sheet_;
  /// One for each row.
  std::vector<PupilWork> work_;
};

}  // namespace

const Question& Marked::asked() const {
  return attempts.empty() ? known->question() : attempts.front().asked(known->question());
}

GradedAnswer Marked::counted() const {
  if (attempts.empty()) {
    return {grade, grade == Grade::NotSolved ? 1 : 0};
  }
  return {grade, attempts.front().mistakes(), attempts.front().hints()};
}

MarkSheet mark_sheet(const SheetOrder& order, Findings& findings) {
  return SheetMaker(order, findings).make();
}

}  // namespace mangala
