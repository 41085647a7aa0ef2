#include <algorithm>

#include "classroom/mark_words.hpp"
#include "classroom/term/day.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/gradebook/mastery_chart.hpp"
#include "editor/panels/gradebook/term_words.hpp"
#include "editor/ui/grade_signs.hpp"
#include "editor/ui/grid.hpp"

namespace mangala::editor {

struct TermPageView {
  /// The grid scrolls to the latest whenever their number changes.
  std::size_t columns_seen = 0;
  int frames_to_scroll = 0;
  /// The first pack of the column whose missing pupils are listed.
  std::string missing_from;
  float missing_height = 0;
  std::optional<ChartFocus> focus;
  bool chart_is_large = false;
};

namespace {

using view::Rect;

void draw_term_cell(const Ui& ui, Rect box, const TermColumn& column, const TermCell& cell) {
  DrawListCanvas canvas = ui.canvas();
  const std::string words = ui.say(brief_mark(column, cell));
  if (cell.turnout == Turnout::HandedIn) {
    const float share = static_cast<float>(score_in(column, cell).percent()) / 100;
    canvas.fill_box(box, 0, palette::field);
    canvas.fill_box({box.x, box.y, std::round(box.width * share), box.height}, 0,
                    view::mix(palette::field, palette::accent, 0.75F));
    write_centred(box, words, ui.fonts.small, palette::text);
  } else if (cell.turnout == Turnout::Missing) {
    canvas.stroke_box(box.inset(1.5F), 0, 1, palette::warning.faded(0.7F));
    write_centred(box, words, ui.fonts.small, palette::warning);
  } else {
    write_centred(box, words, ui.fonts.bold, palette::soft);
  }
}

void draw_term_legend(const Ui& ui) {
  const auto explain = [&ui](const Message& words, const TermCell& cell) {
    const bool is_first = cell.turnout == Turnout::HandedIn;
    const float width = ui.px(cell.turnout == Turnout::NotSet ? 14 : 56);
    draw_term_cell(ui, add_to_legend(ui, words, width, is_first), {}, cell);
  };
  explain(phrase("term.legend"), {Turnout::HandedIn, {.asked = 10, .first_time = 7}});
  explain(describe_lack_of_mark(Turnout::Missing), {Turnout::Missing});
  explain(phrase("term.not-set"), {Turnout::NotSet});
}

const std::string& first_pack_of(const OpenClass& open, const TermColumn& column) {
  return open.record->assignments[column.assignments.front()].pack()->id;
}

class TermGrid {
 public:
  TermGrid(const OpenClass& open, TermPageView& page) : open_(open), page_(page) {}

  void draw() {
    const std::size_t columns = term_.columns.size();
    // ImGui knows how far there is to scroll only after a frame.
    if (std::exchange(page_.columns_seen, columns) != columns) {
      page_.frames_to_scroll = 2;
    }
    if (page_.frames_to_scroll > 0) {
      --page_.frames_to_scroll;
      grid_.reveal(0, columns - 1);
    }
    draw_corner();
    grid_.headings([this](std::size_t column, Rect box) { draw_heading(column, box); });
    grid_.names([this](std::size_t row, Rect box) { draw_name(row, box); });
    grid_.cells(
        [this](std::size_t row, std::size_t column, Rect box) { draw_mark(row, column, box); });
  }

 private:
  /// A few columns take more room each, so that their titles can be read.
  [[nodiscard]] GridShape shape() const {
    const float names = std::min(ui_.px(250), std::round(room_left() * 0.5F));
    const float room = room_left() - names - ImGui::GetStyle().ScrollbarSize;
    const float shown = std::min(std::max(std::floor(room / ui_.px(76)), 1.F),
                                 static_cast<float>(term_.columns.size()));
    return {.rows = term_.pupils.size(),
            .columns = term_.columns.size(),
            .names_width = names,
            .headings_height = ui_.px(78),
            .row_height = ui_.px(24),
            .column_width = std::clamp(std::floor(room / shown), ui_.px(76), ui_.px(150))};
  }

  void light_if_pointed_at(Rect box, const Message& help) const {
    if (grid_.is_pointed_at(box)) {
      ui_.canvas().fill_box(box.inset(1), ui_.px(4), palette::button);
      ui_.tooltip(help);
    }
  }

  void draw_corner() {
    const Rect box = grid_.corner().cut_bottom(ui_.px(24)).inset(ui_.px(6), 0);
    const std::string percent = ui_.say(brief_percent(first_time_score(term_.totals)));
    write_scored(ui_, box, ui_.say(phrase("term.class")), percent, palette::soft);
    ui_.record("term.class", "label", percent, box);
  }

  void draw_heading(std::size_t index, Rect box) {
    const TermColumn& column = term_.columns[index];
    const std::string title = ui_.say(column.title);
    light_if_pointed_at(box, column.title);
    ui_.record("term.column." + std::to_string(ordinal(index)), "item", title, box);
    if (grid_.is_clicked(box)) {
      open_.go_to({BookPage::Assignment, first_pack_of(open_, column)});
    }
    box = box.inset(ui_.px(3), 0);
    write_centred(box.cut_bottom(ui_.px(24)), ui_.say(brief_percent(score_in(column))),
                  ui_.fonts.bold, palette::text);
    write_centred(box.cut_bottom(ui_.px(16)), ui_.say(describe_day(column.time)), ui_.fonts.small,
                  palette::soft);
    const Label label(title, ui_.fonts.small, box.width - ui_.px(4), 2);
    label.draw(box.no_wider_than(label.width()), palette::text);
  }

  void draw_name(std::size_t row, Rect box) {
    const PupilTerm& pupil = term_.pupils[row];
    const std::string name = ui_.say(pupil.pupil.label());
    const std::string percent = ui_.say(brief_percent(first_time_score(pupil.totals)));
    const Message total = describe_score(pupil.totals);
    light_if_pointed_at(box, Message::joined({pupil.pupil.label(), total}, "\n"));
    write_scored(ui_, box.inset(ui_.px(6), 0), name, percent);
    ui_.record("term.pupil." + std::to_string(ordinal(row)), "item", name + " " + percent, box);
    if (grid_.is_clicked(box)) {
      open_.go_to({BookPage::Pupil, "", pupil.key});
    }
  }

  void draw_mark(std::size_t row, std::size_t index, Rect box) {
    const PupilTerm& pupil = term_.pupils[row];
    const TermColumn& column = term_.columns[index];
    const TermCell& cell = pupil.cells[index];
    draw_term_cell(ui_, box.inset(1), column, cell);
    ui_.record("term.cell." + std::to_string(ordinal(row)) + "." + std::to_string(ordinal(index)),
               "item", ui_.say(brief_mark(column, cell)), box);
    if (grid_.is_pointed_at(box)) {
      ui_.tooltip(
          Message::joined({pupil.pupil.label(), column.title, describe_cell(column, cell)}, "\n"));
    }
    if (grid_.is_clicked(box) && cell.turnout == Turnout::HandedIn) {
      open_.go_to({BookPage::Pupil, pupils_assignment(*open_.record, column, pupil.key).pack()->id,
                   pupil.key});
    } else if (grid_.is_clicked(box)) {
      page_.missing_from = first_pack_of(open_, column);
    }
  }

  const OpenClass& open_;
  TermPageView& page_;
  Ui& ui_ = open_.ui;
  const Term& term_ = *open_.term;
  Grid grid_{ui_, "term", shape()};
};

std::vector<Message> missing_from(const Term& term, std::size_t column) {
  std::vector<Message> names;
  for (const PupilTerm& pupil : term.pupils) {
    if (pupil.cells[column].turnout == Turnout::Missing) {
      names.push_back(pupil.pupil.label());
    }
  }
  return names;
}

/// Returns the column that is chosen, which at first is the latest.
std::size_t choose_missing_column(const OpenClass& open, TermPageView& page) {
  const std::vector<TermColumn>& columns = open.term->columns;
  std::vector<Option> latest_first;
  std::size_t chosen = columns.size() - 1;
  for (std::size_t index = columns.size(); index-- > 0;) {
    const TermColumn& column = columns[index];
    latest_first.push_back({std::to_string(ordinal(index)),
                            phrase("term.missing-option")
                                .with("day", describe_day(column.time))
                                .with("title", column.title)
                                .with("count", std::ssize(missing_from(*open.term, index)))});
    chosen = first_pack_of(open, column) == page.missing_from ? index : chosen;
  }
  const Message& shown = latest_first[columns.size() - 1 - chosen].label;
  if (const auto picked = open.ui.choice("term.missing-from", shown, latest_first)) {
    page.missing_from = first_pack_of(open, columns[columns.size() - 1 - *picked]);
  }
  return chosen;
}

/// A heading with a small button at its right end.
bool heading_with_button(Ui& ui, const Message& heading, const std::string& id,
                         const Message& label, bool enabled = true) {
  const float width = Ui::width_of(ui.say(label), ui.fonts.small) + ui.px(16);
  ImGui::Dummy({room_left() - width - ImGui::GetStyle().ItemSpacing.x, ui.px(24)});
  Ui::write(last_item_box(), ui.say(heading), ui.fonts.small_bold, palette::soft);
  ImGui::SameLine();
  return ui.button(id, label, {.enabled = enabled, .small = true});
}

void draw_missing_pupils(const OpenClass& open, TermPageView& page) {
  Ui& ui = open.ui;
  const bool copies = heading_with_button(ui, phrase("term.missing-title"), "term.copy-missing",
                                          phrase("term.copy-missing"));
  const std::size_t column = choose_missing_column(open, page);
  const std::vector<Message> names = missing_from(*open.term, column);
  const Message listed = names.empty() ? phrase("term.none-missing") : Message::joined(names, ", ");
  ui.paragraph("term.missing", listed, names.empty() ? palette::good : palette::warning,
               &ui.fonts.small);
  if (copies) {
    const Message message = phrase(names.empty() ? "term.message-none" : "term.message")
                                .with("class", open.term->class_name)
                                .with("title", open.term->columns[column].title)
                                .with("names", Message::joined(names, "\n"));
    ImGui::SetClipboardText(ui.say(message).c_str());
    open.context.workspace.set_notice(phrase("term.copied"));
  }
}

void draw_mastery_panel(const OpenClass& open, TermPageView& page, Rect area) {
  const Panel panel("term-mastery", area);
  if (heading_with_button(open.ui, phrase("mastery.title"), "mastery.size",
                          phrase(page.chart_is_large ? "mastery.smaller" : "mastery.larger"),
                          page.chart_is_large || !open.term->mastery.empty())) {
    page.chart_is_large = !page.chart_is_large;
    open.ui.ignore_second_click();
  }
  draw_mastery_chart(open.ui, *open.term, page.focus);
}

}  // namespace

void draw_term_page(const OpenClass& open, Rect area) {
  if (!open.view.term) {
    open.view.term = std::make_shared<TermPageView>();
  }
  TermPageView& page = *open.view.term;
  Ui& ui = open.ui;
  if (page.chart_is_large) {
    draw_mastery_panel(open, page, area);
    return;
  }
  Rect side = area.cut_right(std::round(area.width * 0.37F));
  area.cut_right(ui.px(6));
  {
    const Panel panel("term-grid", area);
    draw_term_legend(ui);
    TermGrid(open, page).draw();
  }
  {
    const Panel panel("term-missing",
                      side.cut_top(std::min(page.missing_height, std::round(side.height * 0.45F))));
    draw_missing_pupils(open, page);
    page.missing_height = height_of_contents();
  }
  side.cut_top(ui.px(6));
  draw_mastery_panel(open, page, side);
}

}  // namespace mangala::editor
