#include <algorithm>

#include "classroom/report_words.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/ui/grade_signs.hpp"
#include "editor/ui/grid.hpp"

namespace mangala::editor {
namespace {

bool has_grade(const Report& report, Grade grade) {
  return std::any_of(report.pupils.begin(), report.pupils.end(), [grade](const PupilReport& pupil) {
    return std::any_of(pupil.answers.begin(), pupil.answers.end(),
                       [grade](const GradedAnswer& answer) { return answer.grade == grade; });
  });
}

std::vector<Grade> grades_to_explain(const Report& report) {
  std::vector grades{Grade::FirstTime, Grade::WithHints, Grade::AfterMistakes, Grade::NotSolved,
                     Grade::NotTried};
  for (const Grade rare : {Grade::Changed, Grade::NotAsked}) {
    if (has_grade(report, rare)) {
      grades.push_back(rare);
    }
  }
  return grades;
}

class ResultsGrid {
 public:
  ResultsGrid(Ui& ui, const Report& report, std::size_t& chosen)
      : ui_(ui), report_(report), chosen_(chosen) {}

  std::optional<std::size_t> draw() {
    grid_.headings([this](std::size_t column, view::Rect box) { draw_number(column, box); });
    grid_.names([this](std::size_t row, view::Rect box) { draw_name(row, box); });
    grid_.rows([this](std::size_t row, view::Rect box) {
      if (!report_.pupils[row].handed_in) {
        Ui::write(box.inset(ui_.px(4), 0), ui_.say(phrase("results.not-handed-in")),
                  ui_.fonts.small, palette::warning);
      }
    });
    grid_.cells([this](std::size_t row, std::size_t column, view::Rect box) {
      if (report_.pupils[row].handed_in) {
        draw_answer(report_.pupils[row], column, box);
      }
    });
    return clicked_name_;
  }

 private:
  [[nodiscard]] GridShape shape() const {
    GridShape shape{.rows = report_.pupils.size(),
                    .columns = report_.questions.size(),
                    .names_width = ui_.px(has_points_ ? 300 : 240),
                    .headings_height = ui_.px(24),
                    .row_height = ui_.px(24),
                    .column_width = ui_.px(28)};
    for (const QuestionReport& question : report_.questions) {
      const float width = Ui::width_of(question_number(question), ui_.fonts.small) + ui_.px(6);
      shape.column_width = std::max(shape.column_width, width);
    }
    return shape;
  }

  void point_at(std::size_t column, view::Rect box, const Message& words) {
    ui_.tooltip(Message::joined({question_name(report_.questions[column]), words}, "\n"));
    chosen_ = grid_.is_clicked(box) ? column : chosen_;
  }

  void draw_number(std::size_t column, view::Rect box) {
    const QuestionReport& question = report_.questions[column];
    const std::string number = question_number(question);
    if (column == chosen_) {
      ui_.canvas().fill_box(box.inset(1), ui_.px(4), palette::accent);
    }
    write_centred(box, number, ui_.fonts.small, column == chosen_ ? palette::text : palette::soft);
    ui_.record("results.step." + number, "item", ui_.say(question_name(question)), box);
    if (grid_.is_pointed_at(box)) {
      point_at(column, box, describe_difficulty(question));
    }
  }

  [[nodiscard]] std::string score_of(const Totals& totals) const {
    return has_points_ ? ui_.say(describe_points(totals))
                       : fraction(totals.first_time, totals.asked);
  }

  void draw_name(std::size_t row, view::Rect box) {
    const PupilReport& pupil = report_.pupils[row];
    box.cut_right(ui_.px(8));
    const std::string name = ui_.say(pupil.pupil.label());
    const std::string score = pupil.handed_in ? score_of(pupil.totals) : "–";
    ui_.record("results.pupil." + std::to_string(ordinal(row)), "label", name + " " + score, box);
    if (grid_.is_pointed_at(box)) {
      const Message points =
          pupil.handed_in ? describe_points(report_.lessons, pupil.lessons) : Message();
      ui_.tooltip(Message::joined({pupil.pupil.label(), points}, "\n"));
      clicked_name_ = grid_.is_clicked(box) ? std::optional(row) : std::nullopt;
    }
    write_scored(ui_, box, name, score, pupil.handed_in ? palette::text : palette::warning);
  }

  void draw_answer(const PupilReport& pupil, std::size_t column, view::Rect box) {
    const GradedAnswer& answer = pupil.answers[column];
    draw_grade(ui_, box.inset(1), answer.grade);
    if (grid_.is_pointed_at(box)) {
      std::vector<Message> lines{
          Message::joined({pupil.pupil.label(), grade_name(answer.grade)}, ": ")};
      for (const Mistake& wrong : answer.wrong_answers) {
        lines.push_back(Message::joined({Message::literal("–"), wrong.what}));
      }
      point_at(column, box, Message::joined(std::move(lines), "\n"));
    }
  }

  Ui& ui_;
  const Report& report_;
  std::size_t& chosen_;
  std::optional<std::size_t> clicked_name_;
  /// The points of two tests make no sum.
  bool has_points_ = report_.has_points() && report_.lessons.size() == 1;
  Grid grid_{ui_, "grid", shape()};
};

}  // namespace

std::optional<std::size_t> draw_report_grid(Ui& ui, const Report& report, std::size_t& chosen) {
  draw_grade_legend(ui, grades_to_explain(report));
  return ResultsGrid(ui, report, chosen).draw();
}

}  // namespace mangala::editor
