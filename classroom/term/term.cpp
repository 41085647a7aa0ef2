#include "classroom/term/term.hpp"

#include <algorithm>
#include <chrono>
#include <span>

#include "base/mapped.hpp"
#include "classroom/history.hpp"
#include "classroom/mark_sheet.hpp"
#include "classroom/term/day.hpp"
#include "classroom/term/habits.hpp"

namespace mangala {
namespace {

constexpr std::int64_t day_length = std::int64_t{24} * 60 * 60 * 1000;
constexpr std::int64_t year_length = 366 * day_length;
/// The start of 2024: no answer is older.
constexpr std::int64_t earliest_true_time = 1'704'067'200'000;

/// The week is this computer's. Its Monday is given as in Greenwich, so that all are as long.
std::int64_t start_of_week(std::int64_t time) {
  using namespace std::chrono;
  const sys_days day = local_date(time).value_or(sys_days());
  return milliseconds((day - (weekday(day) - Monday)).time_since_epoch()).count();
}

/// Work whose device had a wrong clock is taken to be as old as most of the assignment's.
void correct_clocks(MarkSheet& sheet, std::int64_t given) {
  std::vector<Marked*> tried;
  std::vector<std::int64_t> times;
  for (SheetRow& row : sheet.rows) {
    for (Marked& marked : row.marks) {
      if (marked.is_tried()) {
        times.push_back(tried.emplace_back(&marked)->time);
      }
    }
  }
  std::erase_if(times, [&](std::int64_t time) {
    return time < earliest_true_time || (given >= earliest_true_time && time > given + year_length);
  });
  std::sort(times.begin(), times.end());
  const std::int64_t usual = times.empty() ? given : times[(times.size() - 1) / 2];
  for (Marked* const marked : tried) {
    if (marked->time < usual - year_length || marked->time > usual + year_length) {
      marked->time = usual;
    }
  }
}

HandedIn handed_in_for(const Pack& pack, const PupilRecord& pupil) {
  HandedIn handed{pupil.pupil};
  for (const FiledResult& result : pupil.results) {
    if (result.received.submission.pack == pack.id) {
      handed.results.push_back(&result.received);
    }
  }
  for (const PaperMark& mark : pupil.paper_marks) {
    if (mark.pack == pack.id) {
      handed.paper_marks.push_back(&mark);
    }
  }
  return handed;
}

SheetOrder order_for(const Assignment& assignment, std::span<const PupilRecord> pupils,
                     Budget budget) {
  SheetOrder order{.editions = assignment.editions,
                   .lessons = assignment.lessons,
                   .reached_live = assignment.reached_live,
                   .budget = budget};
  for (const PupilRecord& pupil : pupils) {
    if (assignment.is_for(pupil.key)) {
      order.pupils.push_back(handed_in_for(*assignment.pack(), pupil));
    }
  }
  return order;
}

/// Work on the pack's other lessons, such as last week's, is no homework of these.
void count_idle_rows_as_missing(MarkSheet& sheet) {
  for (SheetRow& row : sheet.rows) {
    if (!row.marks.empty() &&
        std::none_of(row.marks.begin(), row.marks.end(), std::mem_fn(&Marked::is_tried))) {
      row.handed_in = false;
      row.marks.clear();
    }
  }
}

/// Gives `if_cancelled` for work that is cancelled.
template <typename Outcome, typename Work>
Outcome with_findings(const TermOptions& options, Outcome if_cancelled, Work work) {
  const std::shared_ptr<Findings> findings = options.findings ? options.findings : make_findings();
  const std::lock_guard lock(findings->in_use);
  try {
    return work(*findings);
  } catch (const MarkingCancelled&) {
    return if_cancelled;
  }
}

class TermMaker {
 public:
  TermMaker(const ClassRecord& record, const TermOptions& options)
      : record_(record),
        options_(options),
        term_{record.name},
        rows_(record.pupils.size(), std::vector<const SheetRow*>(record.assignments.size())) {
    term_.pupils = mapped(record.pupils, [](const PupilRecord& pupil) {
      return PupilTerm{pupil.key, pupil.pupil};
    });
    sheets_.reserve(record.assignments.size());
  }

  Term make(Findings& findings) {
    for (std::size_t index = 0; index < record_.assignments.size(); ++index) {
      const Assignment& assignment = record_.assignments[index];
      sheets_.push_back(
          mark_sheet(order_for(assignment, record_.pupils, options_.budget), findings));
      correct_clocks(sheets_.back(), assignment.time);
      add_sheet(index);
      step_on();
    }
    for (std::size_t pupil = 0; pupil < rows_.size(); ++pupil) {
      find_habits(term_.pupils[pupil], rows_[pupil]);
      step_on();
    }
    term_.habits = habits_of_class(term_.pupils);
    for (const auto& [when, totals] : by_week_) {
      term_.mastery[when.first].push_back({when.second, totals});
    }
    return std::move(term_);
  }

 private:
  void step_on() {
    stop_if_cancelled(options_.budget);
    if (options_.progress) {
      options_.progress(++done_, record_.assignments.size() + record_.pupils.size());
    }
  }

  /// Asking the system for each answer would take as long as marking it.
  std::int64_t week_of(std::int64_t time) {
    constexpr std::int64_t step_between_zones = std::int64_t{15} * 60 * 1000;
    const auto [known, is_new] = weeks_.try_emplace(time / step_between_zones);
    known->second = is_new ? start_of_week(time) : known->second;
    return known->second;
  }

  std::size_t column_for(const Assignment& assignment) {
    for (std::size_t index = 0; index < term_.columns.size() && assignment.is_follow_up; ++index) {
      const TermColumn& column = term_.columns[index];
      if (record_.assignments[column.assignments.front()].is_follow_up &&
          column.time == assignment.time) {
        return index;
      }
    }
    term_.columns.push_back(
        {assignment.is_follow_up ? msg("term.follow-up") : title_of(*assignment.pack()),
         assignment.time});
    if (!assignment.is_follow_up) {
      term_.columns.back().lessons =
          mapped(sheets_.back().lessons, [](const auto& lesson) { return LessonTotals{lesson}; });
    }
    for (PupilTerm& pupil : term_.pupils) {
      pupil.cells.emplace_back().lessons.resize(term_.columns.back().lessons.size());
    }
    return term_.columns.size() - 1;
  }

  void add_sheet(std::size_t index) {
    const Assignment& assignment = record_.assignments[index];
    const std::size_t column = column_for(assignment);
    term_.columns[column].assignments.push_back(index);
    auto row = sheets_.back().rows.begin();
    for (std::size_t pupil = 0; pupil < rows_.size(); ++pupil) {
      if (assignment.is_for(record_.pupils[pupil].key)) {
        rows_[pupil][index] = &*row;
        add_row(*row++, term_.pupils[pupil], column);
      }
    }
  }

  void add_row(const SheetRow& row, PupilTerm& pupil, std::size_t column_index) {
    TermColumn& column = term_.columns[column_index];
    TermCell& cell = pupil.cells[column_index];
    cell.turnout = std::max(cell.turnout, row.handed_in ? Turnout::HandedIn : Turnout::Missing);
    for (std::size_t index = 0; index < row.marks.size(); ++index) {
      const Marked& marked = row.marks[index];
      const GradedAnswer answer = marked.counted();
      for (Totals* totals : {&term_.totals, &column.totals, &pupil.totals, &cell.totals}) {
        totals->add(answer, marked.worth());
      }
      if (const std::size_t lesson = sheets_.back().questions[index].lesson;
          !column.lessons.empty()) {
        column.lessons[lesson].totals.add(answer, marked.worth());
        cell.lessons[lesson].add(answer, marked.worth());
      }
      for (const Topic topic : marked.known->topics()) {
        if (answer.is_asked()) {
          pupil.by_topic[topic].add(answer, marked.worth());
        }
        if (marked.is_tried()) {
          by_week_[{topic, week_of(marked.time)}].add(answer, marked.worth());
        }
      }
    }
  }

  const ClassRecord& record_;
  const TermOptions& options_;
  Term term_;
  std::vector<MarkSheet> sheets_;
  /// By pupil and assignment.
  std::vector<std::vector<const SheetRow*>> rows_;
  std::map<std::pair<Topic, std::int64_t>, Totals> by_week_;
  std::map<std::int64_t, std::int64_t> weeks_;
  std::size_t done_ = 0;
};

}  // namespace

std::shared_ptr<Findings> make_findings() {
  return std::make_shared<Findings>();
}

Term make_term(const ClassRecord& record, const TermOptions& options) {
  return with_findings(options, Term(), [&](Findings& findings) {
    return TermMaker(record, options).make(findings);
  });
}

Report make_report(const ClassRecord& record, const Assignment& assignment,
                   const std::vector<std::string>& lessons, const TermOptions& options) {
  SheetOrder order = order_for(assignment, record.pupils, options.budget);
  order.progress = options.progress;
  if (!lessons.empty()) {
    order.lessons = lessons;
    order.keeps_older_lessons = false;
  }
  return with_findings(options, Report{assignment.pack()}, [&](Findings& findings) {
    MarkSheet sheet = mark_sheet(order, findings);
    if (!lessons.empty()) {
      count_idle_rows_as_missing(sheet);
    }
    Report report = summarise(sheet, options.budget);
    report.has_class_list = true;
    return report;
  });
}

std::vector<AnsweredQuestion> answers_of(const PupilRecord& pupil, const Assignment& assignment,
                                         const TermOptions& options) {
  return with_findings(options, std::vector<AnsweredQuestion>(), [&](Findings& findings) {
    const MarkSheet sheet =
        mark_sheet(order_for(assignment, {&pupil, 1}, options.budget), findings);
    std::vector<AnsweredQuestion> answers;
    for (const SheetRow& row : sheet.rows) {
      const Causes causes = causes_in(row.marks);
      for (const Marked& marked : row.marks) {
        if (marked.grade == Grade::NotAsked) {
          continue;
        }
        answers.push_back({marked.asked(), marked.grade, marked.is_on_paper, marked.attempts});
        for (const auto& [wrong, mistake] : mistakes_in(marked, causes)) {
          answers.back()
              .wrong_answers
              .emplace_back(
                  explain_mistake(*wrong, marked.asked(), marked.known->untaught(), options.budget))
              .cause = mistake.cause;
          stop_if_cancelled(options.budget);
        }
      }
    }
    return answers;
  });
}

}  // namespace mangala
