#include <imgui.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "classroom/term/day.hpp"
#include "editor/panels/gradebook/book_view.hpp"

namespace mangala::editor {

struct RollPageView {
  std::optional<PupilKey> selected;
};

namespace {

/// `name` is that of the phrases NAME.title and NAME.agree.
void ask_for_pupil(const OpenClass& open, const std::string& name, Pupil pupil,
                   std::function<void(Gradebook&, const Pupil&)> change) {
  open.ui.focus("dialog.name");
  open.context.view.dialog = {[name, pupil = std::move(pupil), change = std::move(change),
                               &desk = open.desk](Context& context) mutable {
    Ui& ui = context.ui;
    ui.paragraph("dialog.title", phrase(name + ".title"), palette::text, &ui.fonts.title);
    ui.caption(msg("report.column.name"));
    ui.text("dialog.name", pupil.name);
    ui.caption(msg("report.column.number"));
    ui.text("dialog.number", pupil.number);
    return draw_dialog_buttons(ui, phrase(name + ".agree"), !trimmed(pupil.name).empty(), [&] {
      desk.change([change, tidy = Pupil::tidied(pupil.name, pupil.number)](Gradebook& book) {
        change(book, tidy);
      });
    });
  }};
}

void confirm_change(const OpenClass& open, const std::string& name, const Message& loss,
                    const std::function<void(Gradebook&)>& change) {
  confirm_loss(open.context.view, name, loss, [&desk = open.desk, change] { desk.change(change); });
}

void draw_roll(const OpenClass& open, std::optional<PupilKey>& selected) {
  Ui& ui = open.ui;
  if (ui.button("book.add-pupil")) {
    ask_for_pupil(open, "book.add-pupil", {},
                  [key = open.record->key](Gradebook& book, const Pupil& pupil) {
                    book.add_pupil(key, pupil);
                  });
  }
  const std::vector<PupilRecord>& pupils = open.record->pupils;
  ui.paragraph("book.pupil-count", phrase("book.pupil-count").with("count", std::ssize(pupils)),
               palette::soft, &ui.fonts.small);
  ImGui::BeginChild("names");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (std::size_t index = 0; index < pupils.size(); ++index) {
    const std::string label = ui.say(pupils[index].pupil.label());
    if (ui.row("book.pupil." + std::to_string(ordinal(index)), label,
               pupils[index].key == selected)) {
      selected = pupils[index].key;
    }
    Ui::write(last_item_box().inset(ui.px(8), 0), label, ui.fonts.body, palette::text);
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

void draw_move_choice(const OpenClass& open, const PupilRecord& pupil) {
  std::vector<ClassEntry> others = open.desk.classes();
  std::erase_if(others, [&](const ClassEntry& each) { return each.key == open.record->key; });
  if (others.empty()) {
    return;
  }
  if (const auto chosen = open.ui.choice("book.move", phrase("book.move"), class_options(others))) {
    open.ui.ignore_second_click();
    const Message news =
        phrase("book.moved").with("name", pupil.pupil.label()).with("class", others[*chosen].name);
    open.desk.run({}, [key = pupil.key, to = others[*chosen].key, news,
                       &view = *open.context.view.gradebook](Gradebook& book, const TermOptions&) {
      book.move_pupil(key, to);
      return [&view, news] {
        view.arrival = {news};
      };
    });
  }
}

void draw_merge_choice(const OpenClass& open, std::size_t kept) {
  const std::vector<PupilRecord>& pupils = open.record->pupils;
  std::vector<Option> others = pupil_options(*open.record);
  others.erase(others.begin() + static_cast<std::ptrdiff_t>(kept));
  if (others.empty()) {
    return;
  }
  if (const auto chosen = open.ui.choice("book.merge", phrase("book.merge"), others)) {
    const PupilRecord& other = pupils[*chosen < kept ? *chosen : *chosen + 1];
    confirm_change(open, "book.merge",
                   phrase("book.merge.loss")
                       .with("kept", pupils[kept].pupil.label())
                       .with("other", other.pupil.label()),
                   [stays = pupils[kept].key, goes = other.key](Gradebook& book) {
                     book.merge_pupils(stays, goes);
                   });
  }
}

void draw_filed_results(const OpenClass& open, const PupilRecord& pupil) {
  Ui& ui = open.ui;
  ui.gap(6);
  ui.heading(phrase("book.filed-results").with("count", std::ssize(pupil.results)));
  for (std::size_t index = pupil.results.size(); index-- > 0;) {
    const FiledResult& result = pupil.results[index];
    const Submission& submission = result.received.submission;
    const Assignment* const assignment = open.assignment(submission.pack);
    const std::string id = "book.result." + std::to_string(ordinal(index));
    if (ui.button(id + ".return", phrase("book.return"),
                  {.enabled = open.desk.is_current(), .small = true})) {
      ui.ignore_second_click();
      open.desk.change([key = result.key](Gradebook& book) { book.return_to_tray(key); });
    }
    ui.tooltip(phrase("book.return.help"));
    ImGui::SameLine();
    ui.paragraph(id,
                 Message::joined({describe_day(submission.time * 1000),
                                  assignment == nullptr ? Message() : title_of(*assignment->pack()),
                                  submission.pupil.label(), result.received.source},
                                 " · "),
                 palette::soft);
  }
}

void draw_pupil_tools(const OpenClass& open, std::size_t index) {
  Ui& ui = open.ui;
  const PupilRecord& pupil = open.record->pupils[index];
  const PupilKey key = pupil.key;
  ui.paragraph("book.pupil", pupil.pupil.label(), palette::text, &ui.fonts.title);
  if (ui.button("book.see-pupil", {.lit = true})) {
    open.go_to({BookPage::Pupil, {}, key});
  }
  ui.beside();
  if (ui.button("book.rename-pupil")) {
    ask_for_pupil(open, "book.rename-pupil", pupil.pupil,
                  [key](Gradebook& book, const Pupil& named) { book.rename_pupil(key, named); });
  }
  ui.beside();
  if (ui.button("book.delete-pupil")) {
    confirm_change(open, "book.delete-pupil",
                   phrase("book.delete-pupil.loss")
                       .with("name", pupil.pupil.label())
                       .with("results", std::ssize(pupil.results))
                       .with("marks", std::ssize(pupil.paper_marks)),
                   [key](Gradebook& book) { book.delete_pupil(key); });
  }
  if (ImGui::BeginTable("choices", 2)) {
    ImGui::TableNextColumn();
    draw_merge_choice(open, index);
    ImGui::TableNextColumn();
    draw_move_choice(open, pupil);
    ImGui::EndTable();
  }
  draw_filed_results(open, pupil);
}

}  // namespace

std::vector<Option> pupil_options(const ClassRecord& record) {
  std::vector<Option> options;
  options.reserve(record.pupils.size());
  for (const PupilRecord& pupil : record.pupils) {
    options.push_back({std::to_string(options.size() + 1), pupil.pupil.label()});
  }
  return options;
}

void draw_roll_page(const OpenClass& open, view::Rect area) {
  Ui& ui = open.ui;
  if (!open.view.roll) {
    open.view.roll = std::make_shared<RollPageView>();
  }
  std::optional<PupilKey>& selected = open.view.roll->selected;
  {
    const Panel panel("roll", area.cut_left(std::round(area.width * 0.32F)));
    draw_roll(open, selected);
    area.cut_left(ui.px(6));
  }
  const Panel panel("roll-pupil", area);
  if (const auto index = selected ? open.pupil(*selected) : std::nullopt) {
    draw_pupil_tools(open, *index);
  } else {
    ui.paragraph("book.choose-pupil", phrase("book.choose-pupil"), palette::soft);
  }
}

}  // namespace mangala::editor
