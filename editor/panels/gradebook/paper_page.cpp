#include <algorithm>

#include "base/mapped.hpp"
#include "classroom/report_words.hpp"
#include "editor/core/gradebook/paper_questions.hpp"
#include "editor/core/gradebook/paper_sheet.hpp"
#include "editor/panels/gradebook/pages.hpp"
#include "editor/ui/grade_signs.hpp"
#include "editor/ui/grid.hpp"

namespace mangala::editor {

struct PaperPageView {
  std::string pack;
  std::string lesson;
  Derived<PaperQuestions> questions;
  PaperSheet sheet;
  /// The desk's, when the sheet last took the saved marks.
  int revision = 0;
  std::optional<PaperCursor> revealed;
  /// After a key that means nothing, the marks that follow may have slipped by one.
  bool had_stray_key = false;
};

namespace {

using view::Rect;

std::vector<Shared<Lesson>> lessons_to_mark(const Assignment& assignment) {
  std::vector<Shared<Lesson>> lessons = assignment.pack()->lessons;
  const std::vector<std::string>& set = assignment.lessons;
  std::erase_if(lessons, [&](const Shared<Lesson>& lesson) {
    const bool asks =
        std::any_of(lesson->steps.begin(), lesson->steps.end(),
                    [](const Shared<Step>& step) { return step->type().is_question; });
    return !asks || (!set.empty() && std::find(set.begin(), set.end(), lesson->id) == set.end());
  });
  return lessons;
}

/// At first it is the first test.
void choose_paper_lesson(Ui& ui, const std::vector<Shared<Lesson>>& lessons, std::string& id) {
  std::optional<std::size_t> chosen = find_by_id(lessons, id);
  std::vector<Option> options;
  for (const Shared<Lesson>& lesson : lessons) {
    chosen = !chosen && lesson->mode == Mode::Test ? options.size() : chosen;
    options.push_back({lesson->id, title_of(*lesson)});
  }
  const std::size_t shown = chosen.value_or(0);
  id = options[ui.choice("paper.lesson", options[shown].label, options).value_or(shown)].name;
}

/// Returns whether the letter means anything. Y is "yanlış" in Turkish, but "yes" in English.
bool take_paper_letter(const Ui& ui, char32_t letter, PaperSheet& sheet) {
  const auto is_among = [&](const char* keys) {
    return letter < 0x80 &&
           ui.say(phrase(keys)).find(static_cast<char>(letter)) != std::string::npos;
  };
  if (is_among("paper.keys.right") || is_among("paper.keys.wrong")) {
    sheet.type(is_among("paper.keys.right"));
  } else if (is_among("paper.keys.all")) {
    sheet.mark_row_right();
  } else {
    return false;
  }
  return true;
}

void take_paper_key(const KeyTap& tap, PaperSheet& sheet) {
  static constexpr std::pair<Key, std::pair<int, int>> moves[] = {
      {Key::Left, {0, -1}},      {Key::Right, {0, 1}},    {Key::Up, {-1, 0}},
      {Key::Down, {1, 0}},       {Key::PageUp, {-10, 0}}, {Key::PageDown, {10, 0}},
      {Key::Home, {0, -10'000}}, {Key::End, {0, 10'000}}};
  for (const auto& [key, by] : moves) {
    if (tap.key == key) {
      sheet.move(by.first, by.second);
    }
  }
  if (tap.key == Key::Enter) {
    sheet.next_pupil();
  } else if (tap.key == Key::Backspace) {
    sheet.backspace();
  } else if (tap.key == Key::Delete) {
    sheet.clear_cell();
  } else if (tap == KeyTap::control('z')) {
    sheet.undo();
  }
}

void take_paper_keys(const Ui& ui, PaperPageView& page) {
  const Keystrokes keys = ui.free_keys();
  for (const char32_t letter : keys.typed) {
    page.had_stray_key = !take_paper_letter(ui, letter, page.sheet) || page.had_stray_key;
  }
  if (keys.tap) {
    take_paper_key(*keys.tap, page.sheet);
    page.had_stray_key = false;
  }
}

void draw_paper_keypad(Ui& ui, PaperSheet& sheet) {
  const float half = std::floor((room_left() - ImGui::GetStyle().ItemSpacing.x) / 2);
  const auto key = [&](const std::string& id, bool enabled) {
    return ui.button(id, {.enabled = enabled, .width = half, .height = ui.px(44)});
  };
  const bool is_open = !sheet.is_at_end();
  if (key("paper.right", is_open)) {
    sheet.type(true);
  }
  ui.beside();
  if (key("paper.wrong", is_open)) {
    sheet.type(false);
  }
  if (key("paper.all-right", is_open)) {
    sheet.mark_row_right();
    ui.ignore_second_click();
  }
  ui.beside();
  if (key("paper.clear", !sheet.is_at_end() && sheet.at(sheet.cursor()))) {
    sheet.clear_cell();
  }
  if (ui.button("paper.undo", {.enabled = sheet.can_undo(), .width = room_left()})) {
    sheet.undo();
  }
}

void draw_device_corner(const Ui& ui, Rect cell) {
  const Rect box = cell.inset(1);
  const view::Point corners[] = {
      {box.right() - ui.px(10), box.y}, {box.right(), box.y}, {box.right(), box.y + ui.px(10)}};
  ui.canvas().polygon(corners, palette::warning);
}

class PaperGrid {
 public:
  PaperGrid(Ui& ui, const PaperQuestions& paper, PaperPageView& page)
      : ui_(ui), paper_(paper), page_(page) {}

  void draw() {
    if (std::exchange(page_.revealed, cursor_) != cursor_ && !sheet_.is_at_end()) {
      grid_.reveal(cursor_.row, cursor_.column);
    }
    grid_.headings([this](std::size_t column, Rect box) { draw_number(column, box); });
    grid_.names([this](std::size_t row, Rect box) { draw_name(row, box); });
    grid_.cells([this](std::size_t row, std::size_t column, Rect box) {
      draw_mark({row, column}, box);
    });
  }

 private:
  void draw_number(std::size_t column, Rect box) {
    const StepRef& ref = paper_.steps[column];
    const std::string number = std::to_string(ordinal(ref.step_index));
    ui_.record("paper.question." + std::to_string(ordinal(column)), "label", number, box);
    if (column == cursor_.column && !sheet_.is_at_end()) {
      ui_.canvas().fill_box(box.inset(1), ui_.px(4), palette::accent);
    }
    if (grid_.is_pointed_at(box)) {
      ui_.tooltip(question_name({ref}));
    }
    const Message worth = phrase("term.points").with("score", ref.step().points);
    write_centred(box.cut_top(ui_.px(22)), number, ui_.fonts.bold, palette::text);
    write_centred(box, ui_.say(worth), ui_.fonts.small, palette::text.faded(0.75F));
  }

  /// A dash for a pupil who has no mark and no answer.
  [[nodiscard]] std::string points_of(std::size_t row) const {
    int earned = 0;
    int possible = 0;
    bool has_any = false;
    for (std::size_t column = 0; column < paper_.steps.size(); ++column) {
      const std::optional<bool> typed = sheet_.at({row, column});
      const std::optional<Grade> answered = paper_.rows[row].on_device[column];
      const int worth = paper_.steps[column].step().points;
      earned += typed.value_or(answered == Grade::FirstTime) ? worth : 0;
      possible += worth;
      has_any = has_any || typed.has_value() || answered.has_value();
    }
    return has_any ? fraction(earned, possible) : "–";
  }

  void draw_name(std::size_t row, Rect box) {
    const std::string name = ui_.say(paper_.rows[row].pupil.label());
    const std::string points = points_of(row);
    if (row == cursor_.row) {
      ui_.canvas().fill_box(box.inset(1), ui_.px(4), palette::accent);
    }
    write_scored(ui_, box.inset(ui_.px(6), 0), name, points);
    ui_.record("paper.pupil." + std::to_string(ordinal(row)), "item", name + " " + points, box);
    if (grid_.is_clicked(box)) {
      sheet_.go_to({row, 0});
    }
  }

  void draw_mark(PaperCursor cell, Rect box) {
    const std::optional<bool> typed = sheet_.at(cell);
    const std::optional<Grade> answered = paper_.rows[cell.row].on_device[cell.column];
    const Grade mark = typed == true ? Grade::FirstTime : Grade::NotSolved;
    draw_grade(ui_, box.inset(1), typed ? mark : Grade::NotTried);
    const Message own = typed ? phrase(*typed ? "paper.right" : "paper.wrong") : Message();
    const Message other =
        answered ? phrase("paper.on-device").with("grade", grade_name(*answered)) : Message();
    if (answered) {
      draw_device_corner(ui_, box);
    }
    if (answered && !typed) {
      ui_.draw_sign(answered == Grade::FirstTime ? Sign::Good : Sign::Error, box.centre());
    }
    if (cell == cursor_) {
      ui_.canvas().stroke_box(box.inset(1.5F), ui_.px(2), ui_.px(3), palette::text);
    }
    const Message words = Message::joined({own, other}, " · ");
    ui_.record("paper.cell." + std::to_string(ordinal(cell.row)) + "." +
                   std::to_string(ordinal(cell.column)),
               cell == cursor_ ? "lit" : "item", ui_.say(words), box);
    if (answered && grid_.is_pointed_at(box)) {
      ui_.tooltip(words);
    }
    if (grid_.is_clicked(box)) {
      sheet_.go_to(cell);
      page_.had_stray_key = false;
    }
  }

  Ui& ui_;
  const PaperQuestions& paper_;
  PaperPageView& page_;
  PaperSheet& sheet_ = page_.sheet;
  PaperCursor cursor_ = sheet_.cursor();
  Grid grid_{ui_,
             "paper",
             {.rows = paper_.rows.size(),
              .columns = paper_.steps.size(),
              .names_width = ui_.px(270),
              .headings_height = ui_.px(42),
              .row_height = ui_.px(30),
              .column_width = ui_.px(38)}};
};

/// Keys that are on their way to the file stay on the sheet until the class has been read with
/// them.
void follow_paper_record(const OpenClass& open, const PaperQuestions& paper, PaperPageView& page) {
  std::vector<PupilKey> pupils = mapped(paper.rows, [](const PaperRow& row) { return row.key; });
  std::vector<std::string> places =
      mapped(paper.steps, [](const StepRef& ref) { return ref.place(); });
  const bool is_another = pupils != page.sheet.pupils() || places != page.sheet.places();
  if (is_another) {
    page.sheet = PaperSheet(std::move(pupils), std::move(places));
    page.revealed.reset();
  }
  if (is_another || (open.desk.is_current() && page.revision != open.desk.revision())) {
    page.revision = open.desk.revision();
    page.sheet.take_saved(*open.record, page.pack);
  }
}

void draw_paper_controls(const OpenClass& open, PaperPageView& page) {
  Ui& ui = open.ui;
  take_paper_keys(ui, page);
  draw_paper_keypad(ui, page.sheet);
  if (page.had_stray_key) {
    ui.signed_paragraph("paper.stray", Sign::Warning, phrase("paper.stray"), &ui.fonts.small);
  }
  ui.paragraph("paper.help", phrase("paper.help"), palette::soft, &ui.fonts.small);
  if (std::vector<PaperEntry> changes = page.sheet.take_changes(); !changes.empty()) {
    open.desk.change([pack = page.pack, changes = std::move(changes)](Gradebook& book) {
      book.enter_paper_marks(pack, changes);
    });
  }
}

/// Null while there is nothing to type into.
const PaperQuestions* prepare_paper(const OpenClass& open, const Assignment& assignment,
                                    PaperPageView& page) {
  Ui& ui = open.ui;
  ui.heading(phrase("paper.title"));
  ui.paragraph("paper.pack", title_of(*assignment.pack()), palette::text, &ui.fonts.bold);
  const std::vector<Shared<Lesson>> lessons = lessons_to_mark(assignment);
  const PaperQuestions* paper = nullptr;
  if (!lessons.empty()) {
    choose_paper_lesson(ui, lessons, page.lesson);
    paper = page.questions.get(
        open.desk, page.lesson,
        [assignment, lesson = page.lesson](const ClassRecord& record, const TermOptions& options) {
          return paper_questions(record, assignment, lesson, options);
        });
  }
  if (lessons.empty() || (paper != nullptr && paper->steps.empty())) {
    ui.signed_paragraph("paper.nothing", Sign::Warning, phrase("paper.nothing"));
    return nullptr;
  }
  return paper;
}

}  // namespace

void draw_paper_page(const OpenClass& open, const Assignment& assignment, Rect area) {
  if (!open.view.paper || open.view.paper->pack != assignment.pack()->id) {
    open.view.paper = std::make_shared<PaperPageView>();
    open.view.paper->pack = assignment.pack()->id;
  }
  PaperPageView& page = *open.view.paper;
  Ui& ui = open.ui;
  const PaperQuestions* paper = nullptr;
  {
    const Panel panel("paper-keys", area.cut_right(std::min(ui.px(290), area.width / 3)));
    paper = prepare_paper(open, assignment, page);
    if (paper != nullptr) {
      follow_paper_record(open, *paper, page);
      draw_paper_controls(open, page);
    }
  }
  area.cut_right(ui.px(6));
  const Panel panel("paper-grid", area);
  if (paper == nullptr) {
    return;
  }
  if (paper->has_device_answers()) {
    const Rect sample = add_to_legend(ui, phrase("paper.legend"), ui.px(19), true);
    draw_grade(ui, sample, Grade::NotTried);
    draw_device_corner(ui, sample);
  }
  PaperGrid(ui, *paper, page).draw();
}

}  // namespace mangala::editor
