#include <algorithm>

#include "classroom/mark_words.hpp"
#include "classroom/term/day.hpp"
#include "editor/panels/gradebook/pupil_answers.hpp"
#include "editor/panels/gradebook/term_words.hpp"
#include "editor/ui/grid.hpp"

namespace mangala::editor {

enum class PupilTab : std::uint8_t { Rules, Assignments };

struct PupilPageView {
  PupilTab tab = PupilTab::Rules;
  /// While the page is at `habit_at`, the answers that show this are listed.
  const Misconception* habit = nullptr;
  BookPlace habit_at;
  PupilAnswers answers;
};

namespace {

using view::Rect;

class PupilPage {
 public:
  PupilPage(const OpenClass& open, std::size_t index) : open_(open), index_(index) {}

  void draw(Rect area) {
    const std::optional<KeyTap> tap = ui_.free_keys().tap;
    {
      const float width = std::clamp(ui_.px(280), area.width * 0.31F, area.width * 0.4F);
      const Panel panel("pupil", area.cut_left(std::round(width)));
      draw_header(tap);
      draw_tabs();
    }
    area.cut_left(ui_.px(6));
    const Panel panel("pupil-answers", area);
    draw_answers(tap);
  }

 private:
  /// Back still leads to where the teacher came from.
  [[nodiscard]] BookPlace& place() const { return open_.view.trail.back(); }

  [[nodiscard]] const std::string& pack_of(std::size_t column) const {
    return pupils_assignment(*open_.record, columns_[column], pupil_.key).pack()->id;
  }

  /// That of the page's pack, or else the latest that the pupil has handed in.
  [[nodiscard]] std::optional<std::size_t> chosen_column() const {
    std::optional<std::size_t> latest;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      for (const std::size_t assignment : columns_[column].assignments) {
        if (open_.record->assignments[assignment].pack()->id == open_.place.pack) {
          return column;
        }
      }
      latest = pupil_.cells[column].turnout == Turnout::HandedIn ? column : latest;
    }
    return latest;
  }

  [[nodiscard]] std::optional<Habit> chosen_habit() const {
    for (const Habit& habit : pupil_.habits) {
      if (habit.misconception == page_.habit && page_.habit_at == open_.place) {
        return habit;
      }
    }
    return std::nullopt;
  }

  void draw_header(std::optional<KeyTap> tap) {
    const std::vector<PupilTerm>& pupils = open_.term->pupils;
    const auto turn = [&](const std::string& id, const char* sign, Key key, std::size_t to) {
      const bool exists = to < pupils.size();
      const bool pressed =
          ui_.button(id, Message::literal(sign), {.enabled = exists, .width = ui_.px(34)});
      ui_.tooltip(phrase(id));
      if (exists && (pressed || tap == KeyTap{key})) {
        place().pupil = pupils[to].key;
      }
      ImGui::SameLine();
    };
    turn("pupil.previous", "‹", Key::PageUp, index_ - 1);
    turn("pupil.next", "›", Key::PageDown, index_ + 1);
    ui_.paragraph("pupil.name", pupil_.pupil.label(), palette::text, &ui_.fonts.title);
    ui_.paragraph("pupil.total", describe_total(), palette::good, &ui_.fonts.small);
    if (ui_.button("pupil.take-home")) {
      ask_to_save_take_home(open_, {pupil_.key});
    }
    ui_.beside();
    if (ui_.button("pupil.follow-up")) {
      open_.go_to({BookPage::Next, "", pupil_.key});
    }
  }

  [[nodiscard]] Message describe_total() const {
    const auto missing =
        std::count_if(pupil_.cells.begin(), pupil_.cells.end(),
                      [](const TermCell& cell) { return cell.turnout == Turnout::Missing; });
    const Message total = phrase("pupil.total").with("score", describe_score(pupil_.totals));
    return Message::joined(
        {pupil_.totals.asked > 0 ? total : Message(),
         missing > 0 ? phrase("pupil.missing").with("count", missing) : Message()},
        " · ");
  }

  void draw_tabs() {
    static constexpr std::pair<PupilTab, const char*> tabs[] = {
        {PupilTab::Rules, "pupil.tab.rules"}, {PupilTab::Assignments, "pupil.tab.assignments"}};
    ImGui::Separator();
    const float width = std::floor((room_left() - ImGui::GetStyle().ItemSpacing.x) / 2);
    for (const auto& [tab, id] : tabs) {
      if (tab != PupilTab::Rules) {
        ui_.beside();
      }
      if (ui_.button(id, {.lit = page_.tab == tab, .width = width})) {
        page_.tab = tab;
      }
    }
    ImGui::BeginChild(tabs[static_cast<std::size_t>(page_.tab)].second);
    if (page_.tab == PupilTab::Rules) {
      draw_habits();
      draw_rules();
    } else {
      draw_assignments();
    }
    ImGui::EndChild();
  }

  void draw_habit(const Habit& habit, bool is_chosen) {
    const std::string id = "pupil.habit." + std::string(habit.misconception->name);
    const bool is_overcome = habit.pupils_still == 0;
    const std::string words = ui_.say(describe_habit(habit));
    const std::string state =
        ui_.say(phrase(is_overcome ? "pupil.overcome" : "pupil.not-overcome"));
    const Label label(words, ui_.fonts.body, room_left() - ui_.px(34), 6);
    if (ui_.row(id, words + " · " + state, is_chosen, label.extra_height() + ui_.px(16))) {
      page_.habit = habit.misconception;
      page_.habit_at = open_.place;
    }
    Rect box = last_item_box().inset(ui_.px(6), ui_.px(2));
    const Sign sign = is_overcome ? Sign::Good : Sign::Warning;
    ui_.draw_sign(sign, box.cut_left(ui_.px(16)).centre());
    box.cut_left(ui_.px(6));
    Ui::write(box.cut_bottom(ui_.px(17)), state, ui_.fonts.small,
              is_chosen ? palette::text : color_of(sign));
    label.draw(box, palette::text);
  }

  void draw_habits() {
    ui_.heading(phrase("pupil.habits"));
    if (pupil_.habits.empty()) {
      ui_.paragraph("pupil.no-habits", phrase("pupil.no-habits"), palette::soft, &ui_.fonts.small);
    }
    for (const Habit& habit : pupil_.habits) {
      draw_habit(habit, habit_ && habit_->misconception == habit.misconception);
    }
  }

  void draw_rules() {
    if (pupil_.by_topic.empty()) {
      return;
    }
    ui_.heading(phrase("pupil.by-rule"));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ui_.px(2)});
    for (const auto& [topic, totals] : pupil_.by_topic) {
      draw_share_bar(ui_, topic_name(topic), totals.first_time, totals.tried,
                     view::mix(palette::field, palette::accent, 0.75F));
      ui_.record("pupil.rule." + topic_names.of(topic), "label",
                 fraction(totals.first_time, totals.tried), last_item_box());
    }
    ImGui::PopStyleVar();
  }

  void draw_assignments() {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t index = columns_.size(); index-- > 0;) {
      const TermColumn& column = columns_[index];
      const TermCell& cell = pupil_.cells[index];
      if (cell.turnout == Turnout::NotSet) {
        continue;
      }
      const std::string title = ui_.say(column.title);
      const std::string mark = ui_.say(brief_mark(column, cell));
      if (ui_.row("pupil.assignment." + std::to_string(ordinal(index)),
                  ui_.say(Message::joined({column.title, brief_mark(column, cell)})),
                  !habit_ && index == column_)) {
        place().pack = pack_of(index);
        page_.habit = nullptr;
      }
      ui_.tooltip(Message::joined({column.title, describe_cell(column, cell)}, "\n"));
      Rect box = last_item_box().inset(ui_.px(6), 0);
      Ui::write(box.cut_left(ui_.px(50)), ui_.say(describe_day(column.time)), ui_.fonts.small,
                palette::text);
      write_scored(ui_, box, title, mark,
                   cell.turnout == Turnout::Missing ? palette::warning : palette::text);
    }
    ImGui::PopStyleVar();
  }

  void draw_answers(std::optional<KeyTap> tap) {
    if (habit_) {
      ui_.paragraph("pupil.showing", describe_habit(*habit_), palette::soft, &ui_.fonts.small_bold);
      page_.answers.draw(open_, {.pupil = index_, .habit = habit_->misconception}, tap);
      return;
    }
    if (!column_) {
      ui_.paragraph("pupil.showing", phrase("pupil.no-answers"), palette::soft);
      return;
    }
    const TermColumn& column = columns_[*column_];
    const TermCell& cell = pupil_.cells[*column_];
    const Message mark = describe_cell(column, cell);
    ui_.paragraph("pupil.showing",
                  Message::joined({describe_day(column.time), column.title, mark}, " · "),
                  palette::soft, &ui_.fonts.small_bold);
    if (cell.turnout == Turnout::HandedIn) {
      page_.answers.draw(open_, {.pupil = index_, .pack = pack_of(*column_)}, tap);
    }
  }

  const OpenClass& open_;
  std::size_t index_;
  Ui& ui_ = open_.ui;
  PupilPageView& page_ = *open_.view.pupil;
  const std::vector<TermColumn>& columns_ = open_.term->columns;
  const PupilTerm& pupil_ = open_.term->pupils[index_];
  std::optional<std::size_t> column_ = chosen_column();
  std::optional<Habit> habit_ = chosen_habit();
};

}  // namespace

void draw_pupil_page(const OpenClass& open, std::size_t pupil, Rect area) {
  if (!open.view.pupil) {
    open.view.pupil = std::make_shared<PupilPageView>();
  }
  PupilPage(open, pupil).draw(area);
}

}  // namespace mangala::editor
