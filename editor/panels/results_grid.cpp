#include <imgui.h>

#include <algorithm>
#include <array>

#include "classroom/report_words.hpp"
#include "draw/icons.hpp"
#include "editor/panels/results.hpp"

namespace mangala::editor {
namespace {

/// Each grade has a sign as well as a colour.
struct GradeLook {
  view::Color fill;
  view::Icon icon = view::Icon::None;
  const char* letter = "";
};

void draw_grade(const Ui& ui, view::Rect box, Grade grade) {
  static constexpr std::array<GradeLook, 7> looks{{{palette::field},
                                                   {view::rgb(0x1E7A3C), view::Icon::Tick},
                                                   {view::rgb(0x2F6DB5), view::Icon::None, "?"},
                                                   {view::rgb(0x946A12), view::Icon::None, "~"},
                                                   {view::rgb(0xB23A1B), view::Icon::Cross},
                                                   {palette::hover, view::Icon::None, "*"},
                                                   {palette::field, view::Icon::None, "–"}}};
  const GradeLook& look = looks.at(static_cast<std::size_t>(grade));
  DrawListCanvas canvas = ui.canvas();
  canvas.fill_box(box, 0, look.fill);
  view::draw_icon(canvas, look.icon, box.centre(), ui.px(11), palette::text);
  canvas.centred_text(box.centre(), look.letter, {ui.fonts.bold.em, true}, palette::text);
}

bool has_grade(const Report& report, Grade grade) {
  return std::any_of(report.pupils.begin(), report.pupils.end(), [grade](const PupilReport& pupil) {
    return std::any_of(pupil.answers.begin(), pupil.answers.end(),
                       [grade](const GradedAnswer& answer) { return answer.grade == grade; });
  });
}

void draw_grade_legend(Ui& ui, const Report& report) {
  const float right = ImGui::GetCursorScreenPos().x + room_left();
  for (const Grade grade : {Grade::FirstTime, Grade::WithHints, Grade::AfterMistakes,
                            Grade::NotSolved, Grade::NotTried, Grade::Changed, Grade::NotAsked}) {
    if (grade >= Grade::Changed && !has_grade(report, grade)) {
      continue;
    }
    const std::string words = ui.say(grade_name(grade));
    const float width = ui.px(30) + Ui::width_of(words, ui.fonts.small);
    if (grade != Grade::FirstTime && last_item_box().right() + ui.px(10) + width < right) {
      ImGui::SameLine();
    }
    ImGui::Dummy({width, ui.px(19)});
    view::Rect box = last_item_box();
    draw_grade(ui, box.cut_left(box.height), grade);
    box.cut_left(ui.px(5));
    Ui::write(box, words, ui.fonts.small, palette::soft);
  }
}

/// Scrolls both ways under headings that stay put, and draws only what is in view. ImGui's own
/// tables stop at 64 columns.
class ResultsGrid {
 public:
  ResultsGrid(Context& context, const Report& report)
      : ui_(context.ui), report_(report), chosen_(context.view.results.question) {
    const ImVec2 corner = ImGui::GetWindowDrawList()->GetClipRectMin();
    const ImVec2 end = ImGui::GetWindowDrawList()->GetClipRectMax();
    cells_ = {corner.x, corner.y, end.x - corner.x, end.y - corner.y};
    names_ = cells_.cut_left(std::min(ui_.px(has_points_ ? 300 : 240), cells_.width / 2));
    numbers_ = cells_.cut_top(row_height_);
    names_.cut_top(row_height_);
    for (const QuestionReport& question : report.questions) {
      const float width = Ui::width_of(question_number(question), ui_.fonts.small) + ui_.px(6);
      column_width_ = std::max(column_width_, width);
    }
    ImGui::InvisibleButton(
        "grid", {names_.width + column_width_ * static_cast<float>(report.questions.size()),
                 row_height_ * static_cast<float>(report.pupils.size() + 1)});
    clicked_ = ImGui::IsItemClicked();
    hovered_ = ImGui::IsItemHovered();
  }

  void draw() {
    clip_to(numbers_);
    for_each_column([this](std::size_t column) { draw_number(column); });
    ImGui::PopClipRect();
    clip_to(names_);
    for_each_row([this](std::size_t row) { draw_name(row); });
    ImGui::PopClipRect();
    clip_to(cells_);
    for_each_row([this](std::size_t row) { draw_answers(row); });
    ImGui::PopClipRect();
  }

 private:
  static void clip_to(view::Rect box) {
    ImGui::PushClipRect({box.x, box.y}, {box.right(), box.bottom()}, true);
  }

  template <typename Draw>
  static void for_each_in_view(float scrolled, float room, float size, std::size_t count,
                               Draw draw) {
    const auto end = static_cast<std::size_t>(std::max(scrolled + room, 0.F) / size) + 1;
    for (auto index = static_cast<std::size_t>(scrolled / size); index < std::min(end, count);
         ++index) {
      draw(index);
    }
  }

  void for_each_column(const std::function<void(std::size_t)>& draw) const {
    for_each_in_view(ImGui::GetScrollX(), cells_.width, column_width_, report_.questions.size(),
                     draw);
  }

  void for_each_row(const std::function<void(std::size_t)>& draw) const {
    for_each_in_view(ImGui::GetScrollY(), cells_.height, row_height_, report_.pupils.size(), draw);
  }

  [[nodiscard]] view::Rect cell(std::size_t row, std::size_t column) const {
    return {cells_.x + column_width_ * static_cast<float>(column) - ImGui::GetScrollX(),
            cells_.y + row_height_ * static_cast<float>(row) - ImGui::GetScrollY(), column_width_,
            row_height_};
  }

  [[nodiscard]] bool is_under_mouse(view::Rect box) const {
    return hovered_ && box.contains({ImGui::GetMousePos().x, ImGui::GetMousePos().y});
  }

  void point_at(std::size_t column, const Message& words) {
    ui_.tooltip(Message::joined({question_name(report_.questions[column]), words}, "\n"));
    chosen_ = clicked_ ? column : chosen_;
  }

  void draw_number(std::size_t column) {
    const QuestionReport& question = report_.questions[column];
    const view::Rect box = cell(0, column).moved({0, ImGui::GetScrollY() - row_height_});
    const std::string number = question_number(question);
    if (column == chosen_) {
      ui_.canvas().fill_box(box.inset(1), ui_.px(4), palette::accent);
    }
    Ui::write(box.no_wider_than(Ui::width_of(number, ui_.fonts.small)), number, ui_.fonts.small,
              column == chosen_ ? palette::text : palette::soft);
    ui_.record("results.step." + number, "item", ui_.say(question_name(question)), box);
    if (is_under_mouse(box.overlap(numbers_))) {
      point_at(column, describe_difficulty(question));
    }
  }

  [[nodiscard]] std::string score_of(const Totals& totals) const {
    return has_points_ ? ui_.say(describe_points(totals))
                       : std::to_string(totals.first_time) + "/" + std::to_string(totals.asked);
  }

  void draw_name(std::size_t row) {
    const PupilReport& pupil = report_.pupils[row];
    view::Rect box{names_.x, cell(row, 0).y, names_.width - ui_.px(8), row_height_};
    const std::string name = ui_.say(pupil.pupil.label());
    const std::string score = pupil.handed_in ? score_of(pupil.totals) : "–";
    ui_.record("results.pupil." + std::to_string(ordinal(row)), "label", name + " " + score, box);
    if (is_under_mouse(box.overlap(names_))) {
      ui_.tooltip(pupil.pupil.label());
    }
    Ui::write(box.cut_right(Ui::width_of(score, ui_.fonts.bold)), score, ui_.fonts.bold,
              palette::text);
    box.cut_right(ui_.px(8));
    Ui::write(box, name, ui_.fonts.body, pupil.handed_in ? palette::text : palette::warning);
  }

  void draw_answers(std::size_t row) {
    const PupilReport& pupil = report_.pupils[row];
    if (!pupil.handed_in) {
      Ui::write({cells_.x + ui_.px(4), cell(row, 0).y, cells_.width, row_height_},
                ui_.say(phrase("results.not-handed-in")), ui_.fonts.small, palette::warning);
      return;
    }
    for_each_column([&](std::size_t column) {
      const GradedAnswer& answer = pupil.answers[column];
      const view::Rect box = cell(row, column);
      draw_grade(ui_, box.inset(1), answer.grade);
      if (is_under_mouse(box.overlap(cells_))) {
        std::vector<Message> lines{
            Message::joined({pupil.pupil.label(), grade_name(answer.grade)}, ": ")};
        for (const WrongAnswer& wrong : answer.wrong_answers) {
          lines.push_back(Message::joined({Message::literal("–"), wrong.what}));
        }
        point_at(column, Message::joined(std::move(lines), "\n"));
      }
    });
  }

  Ui& ui_;
  const Report& report_;
  std::size_t& chosen_;
  bool has_points_ = report_.has_points();
  float row_height_ = ui_.px(24);
  float column_width_ = ui_.px(28);
  view::Rect names_;
  view::Rect numbers_;
  view::Rect cells_;
  bool clicked_ = false;
  bool hovered_ = false;
};

}  // namespace

void draw_results_grid(Context& context, const Report& report) {
  draw_grade_legend(context.ui, report);
  const float height = std::max(ImGui::GetContentRegionAvail().y, context.ui.px(150));
  ImGui::BeginChild("grid", {0, height}, false, ImGuiWindowFlags_HorizontalScrollbar);
  ResultsGrid(context, report).draw();
  ImGui::EndChild();
}

}  // namespace mangala::editor
