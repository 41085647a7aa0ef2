#include "classroom/term_workbook.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "base/mapped.hpp"
#include "base/unicode.hpp"
#include "classroom/mark_words.hpp"
#include "classroom/report_words.hpp"
#include "classroom/xlsx_writer.hpp"

namespace mangala {
namespace {

class TermSheets {
 public:
  TermSheets(const Term& term, Language language) : term_(term), language_(language) {}

  [[nodiscard]] XlsxSheet marks() const {
    XlsxSheet sheet = pupil_sheet("marks");
    add_number_columns(sheet, {"workbook.term-percent", "report.column.first-time",
                               "report.column.questions", "workbook.missing-count"});
    for (const PupilTerm& pupil : term_.pupils) {
      add_totals(sheet.rows.emplace_back(row_of(pupil)), pupil.totals, count_missing(pupil));
    }
    sheet.last_row = class_row();
    add_totals(sheet.last_row, term_.totals, {});
    for (std::size_t column = 0; column < term_.columns.size(); ++column) {
      add_percents(sheet, column);
      for (const std::size_t lesson : scored_lessons(term_.columns[column])) {
        add_points(sheet, column, lesson);
      }
    }
    return sheet;
  }

  [[nodiscard]] XlsxSheet details() const {
    XlsxSheet sheet = pupil_sheet("details");
    sheet.columns.push_back({say("workbook.assignment"), 34, true});
    add_number_columns(
        sheet, {"report.column.handed-in", "report.column.first-time", "report.column.questions",
                "report.column.percent", "report.column.points", "report.column.points-possible",
                "report.column.solved", "report.column.mistakes", "report.column.hints"});
    for (std::size_t column = 0; column < term_.columns.size(); ++column) {
      for (const PupilTerm& pupil : term_.pupils) {
        const Turnout turnout = pupil.cells[column].turnout;
        const Totals& totals = pupil.cells[column].totals;
        if (turnout == Turnout::NotSet) {
          continue;
        }
        XlsxRow& row = sheet.rows.emplace_back(row_of(pupil));
        row.insert(row.end(), {say(numbered_title(term_, column)),
                               say(turnout == Turnout::HandedIn ? "report.yes" : "report.no")});
        if (turnout == Turnout::HandedIn) {
          row.insert(row.end(),
                     {totals.first_time, totals.asked, percent_of(totals), totals.points,
                      totals.points_possible, totals.solved, totals.mistakes, totals.hints});
        }
        row.resize(sheet.columns.size());
      }
    }
    return sheet;
  }

  [[nodiscard]] XlsxSheet rules() const {
    XlsxSheet sheet = pupil_sheet("rules");
    sheet.last_row = class_row();
    for (const PupilTerm& pupil : term_.pupils) {
      sheet.rows.push_back(row_of(pupil));
    }
    for (const Topic topic : topic_names.values()) {
      add_rule(sheet, topic);
    }
    add_column(sheet, {say("workbook.habits"), 64, true}, [&](const PupilTerm& pupil) {
      return Message::joined(mapped(pupil.habits, describe_own_habit), "\n").in(language_);
    });
    return sheet;
  }

  [[nodiscard]] XlsxSheet habits() const {
    XlsxSheet sheet{
        .name = say("workbook.habits"),
        .columns = {{say("workbook.habit"), 44, true}, {say("workbook.rule"), 20, true}},
        .fixed_columns = 1};
    add_number_columns(sheet, {"workbook.times", "workbook.pupils", "workbook.pupils-still"});
    sheet.columns.push_back({say("workbook.who-still"), 60, true});
    for (const Habit& habit : term_.habits) {
      const Misconception& held = *habit.misconception;
      sheet.rows.push_back({say(habit_name(held)), say(topic_name(held.topic)), habit.times,
                            habit.pupils, habit.pupils_still, holders_of(held)});
    }
    return sheet;
  }

 private:
  [[nodiscard]] std::string say(const Message& words) const {
    return on_one_line(words.in(language_));
  }
  [[nodiscard]] std::string say(const std::string& key) const { return say(msg(key)); }

  [[nodiscard]] XlsxSheet pupil_sheet(const std::string& name) const {
    return {
        .name = say("workbook." + name),
        .columns = {{say("report.column.number"), 11, true}, {say("report.column.name"), 28, true}},
        .fixed_columns = 2,
        .note = say("workbook." + name + ".note")};
  }

  static XlsxRow row_of(const PupilTerm& pupil) { return {pupil.pupil.number, pupil.pupil.name}; }
  [[nodiscard]] XlsxRow class_row() const { return {{}, say("workbook.whole-class")}; }

  void add_number_columns(XlsxSheet& sheet, std::initializer_list<const char*> keys) const {
    for (const char* const key : keys) {
      sheet.columns.push_back({say(key), 12});
    }
  }

  /// `cell_of` gives a pupil's cell.
  template <typename CellOf>
  void add_column(XlsxSheet& sheet, const XlsxColumn& column, CellOf cell_of,
                  const XlsxCell& for_class = {}) const {
    sheet.columns.push_back(column);
    for (std::size_t row = 0; row < term_.pupils.size(); ++row) {
      sheet.rows[row].push_back(cell_of(term_.pupils[row]));
    }
    sheet.last_row.push_back(for_class);
  }

  [[nodiscard]] XlsxColumn titled(const Message& heading, const Message& title) const {
    return {say(heading.with("title", shortened(say(title), 80))), 15};
  }

  /// Where nothing was asked there is no mark, which is not a mark of zero.
  static XlsxCell percent_of(const Totals& totals) {
    return totals.asked == 0 ? XlsxCell() : totals.percent();
  }

  static int count_missing(const PupilTerm& pupil) {
    return static_cast<int>(
        std::count_if(pupil.cells.begin(), pupil.cells.end(),
                      [](const TermCell& cell) { return cell.turnout == Turnout::Missing; }));
  }

  static void add_totals(XlsxRow& row, const Totals& totals, const XlsxCell& missing) {
    row.insert(row.end(), {percent_of(totals), totals.first_time, totals.asked, missing});
  }

  [[nodiscard]] XlsxCell mark_or_lack(int mark, const Totals& totals, Turnout turnout) const {
    return totals.asked > 0 ? XlsxCell(mark) : say(describe_lack_of_mark(turnout));
  }

  void add_percents(XlsxSheet& sheet, std::size_t column) const {
    const auto percent = [&](const PupilTerm& pupil) {
      const TermCell& cell = pupil.cells[column];
      return mark_or_lack(cell.totals.percent(), cell.totals, cell.turnout);
    };
    add_column(sheet, titled(msg("workbook.percent-of"), numbered_title(term_, column)), percent,
               percent_of(term_.columns[column].totals));
  }

  /// A pupil whose question has since been changed has fewer points to gain, and the cell says so.
  void add_points(XlsxSheet& sheet, std::size_t column, std::size_t lesson) const {
    const auto totals_of = [&](const PupilTerm& pupil) {
      const TermCell& cell = pupil.cells[column];
      return cell.turnout == Turnout::HandedIn ? cell.lessons[lesson] : Totals();
    };
    int most = 0;
    for (const PupilTerm& pupil : term_.pupils) {
      most = std::max(most, totals_of(pupil).points_possible);
    }
    const auto points = [&](const PupilTerm& pupil) {
      const Totals own = totals_of(pupil);
      return own.asked > 0 && own.points_possible != most
                 ? say(describe_points(own))
                 : mark_or_lack(own.points, own, pupil.cells[column].turnout);
    };
    const Message title = title_of(*term_.columns[column].lessons[lesson].lesson);
    add_column(sheet, titled(msg("workbook.points-of").with("most", most), title), points);
  }

  void add_rule(XlsxSheet& sheet, Topic topic) const {
    const auto totals_of = [topic](const PupilTerm& pupil) {
      const auto found = pupil.by_topic.find(topic);
      return found == pupil.by_topic.end() ? Totals() : of_those_tried(found->second);
    };
    Totals all;
    for (const PupilTerm& pupil : term_.pupils) {
      all.first_time += totals_of(pupil).first_time;
      all.asked += totals_of(pupil).asked;
    }
    const auto percent = [&](const PupilTerm& pupil) {
      return percent_of(totals_of(pupil));
    };
    if (all.asked > 0) {
      add_column(sheet, titled(msg("workbook.percent-of"), topic_name(topic)), percent,
                 all.percent());
    }
  }

  [[nodiscard]] std::string holders_of(const Misconception& held) const {
    std::vector<Message> names;
    for (const PupilTerm& pupil : term_.pupils) {
      if (std::any_of(pupil.habits.begin(), pupil.habits.end(), [&](const Habit& own) {
            return own.misconception == &held && own.pupils_still > 0;
          })) {
        names.push_back(pupil.pupil.label());
      }
    }
    return say(Message::joined(names, ", "));
  }

  const Term& term_;
  Language language_;
};

}  // namespace

std::string term_workbook(const Term& term, Language language) {
  const TermSheets sheets(term, language);
  return write_xlsx(term.class_name,
                    {sheets.marks(), sheets.details(), sheets.rules(), sheets.habits()});
}

}  // namespace mangala
