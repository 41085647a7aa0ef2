#include "editor/panels/gradebook/shell.hpp"

#include <imgui.h>

#include <algorithm>
#include <utility>

#include "base/mapped.hpp"
#include "editor/panels/actions.hpp"
#include "editor/panels/gradebook/book_view.hpp"

namespace mangala::editor {
namespace {

using view::Rect;

constexpr BookAction result_file_action{"book.result-file", ask_for_result_file};
constexpr BookAction result_folder_action{"book.result-folder", ask_for_result_folder};
constexpr BookAction paste_chat_action{"book.paste-chat", paste_chat};
constexpr BookAction homework_action{"homework.give", [](Context& context) {
                                       perform(context, Action::GiveHomework);
                                     }};
constexpr BookAction live_class_action{"live.start", [](Context& context) {
                                         perform(context, Action::StartClass);
                                       }};
constexpr BookAction give_action{"book.give", ask_to_give_a_pack};
constexpr BookAction list_file_action{"book.list-file", ask_for_class_list};
constexpr BookAction paste_list_action{"book.paste-list", paste_class_list};
constexpr BookAction restore_action{"book.restore", ask_to_restore};

void draw_book_menu(Context& context, const std::string& id,
                    const std::vector<BookAction>& actions) {
  const std::vector<Option> options = mapped(actions, [](const BookAction& action) {
    const std::string name = action.id;
    return Option{name.starts_with("book.") ? name.substr(name.find('.') + 1) : name, phrase(name)};
  });
  if (const auto chosen = context.ui.choice(id, phrase(id), options)) {
    context.ui.ignore_second_click();
    actions[*chosen].perform(context);
  }
}

void draw_book_buttons(Context& context, std::initializer_list<BookAction> actions, bool leads) {
  for (const BookAction& action : actions) {
    const bool is_first = &action == actions.begin();
    if (!is_first) {
      context.ui.beside();
    }
    if (context.ui.button(action.id, {.lit = leads && is_first})) {
      context.ui.ignore_second_click();
      action.perform(context);
    }
  }
}

Message name_of_chosen_class(const GradebookDesk& desk) {
  for (const ClassEntry& entry : desk.classes()) {
    if (entry.key == desk.chosen()) {
      return Message::literal(entry.name);
    }
  }
  return {};
}

void draw_class_choice(Context& context, GradebookView& book) {
  GradebookDesk& desk = book.desk;
  std::vector<Option> options = class_options(desk.classes());
  options.push_back({"new", phrase("book.new-class")});
  const auto chosen = context.ui.choice("book.class", name_of_chosen_class(desk), options);
  const auto open = [&book](ClassKey key) {
    book.arrival = {};
    book.desk.open_class(key);
  };
  if (chosen == desk.classes().size()) {
    ask_for_new_class(context, open);
  } else if (chosen) {
    open(desk.classes()[*chosen].key);
  }
}

void draw_book_tabs(Ui& ui, ClassView& pages, std::size_t waiting) {
  const Message tray = waiting == 0
                           ? phrase("book.tab.tray")
                           : phrase("book.tab.tray-count").with("count", static_cast<int>(waiting));
  const std::initializer_list<std::tuple<const char*, BookPage, Message>> tabs{
      {"book.tab.term", BookPage::Term, phrase("book.tab.term")},
      {"book.tab.next", BookPage::Next, phrase("book.tab.next")},
      {"book.tab.tray", BookPage::Tray, tray},
      {"book.tab.pupils", BookPage::Pupils, phrase("book.tab.pupils")},
      {"book.tab.ladder", BookPage::Ladder, phrase("book.tab.ladder")}};
  for (const auto& [id, page, label] : tabs) {
    if (ui.button(id, label, {.lit = pages.trail.front().page == page})) {
      pages.trail = {{page}};
    }
    ui.beside();
  }
  if (ui.button("book.back", {.enabled = pages.trail.size() > 1})) {
    pages.trail.pop_back();
  }
}

OpenClass open_class_of(Context& context, const GradedClass& shown) {
  GradebookView& book = *context.view.gradebook;
  return {context,
          context.ui,
          book.desk,
          book.pages,
          shown.record,
          shown.term,
          book.pages.trail.back()};
}

void ask_to_save_all_take_home(Context& context) {
  ask_to_save_take_home(open_class_of(context, *context.view.gradebook->desk.shown()), {});
}

void draw_book_menus(Context& context, const GradedClass* shown) {
  ImGui::BeginDisabled(shown == nullptr);
  ImGui::TableNextColumn();
  draw_book_menu(context, "book.add",
                 {result_file_action, result_folder_action, paste_chat_action, homework_action,
                  give_action, list_file_action, paste_list_action});
  ImGui::TableNextColumn();
  std::vector<BookAction> more{{"book.back-up", ask_to_back_up},
                               restore_action,
                               {"book.rename-class", ask_to_rename_class},
                               {"book.delete-class", ask_to_delete_class}};
  if (shown != nullptr && !shown->term->columns.empty()) {
    more.insert(more.begin(), {{"book.workbook", ask_to_save_workbook},
                               {"book.take-home", ask_to_save_all_take_home}});
  }
  draw_book_menu(context, "book.more", more);
  ImGui::EndDisabled();
}

void draw_book_close(Context& context) {
  if (context.ui.button("book.close", phrase("dialog.close"))) {
    context.ui.ignore_second_click();
    context.view.shows_gradebook = false;
    context.view.gradebook->arrival.summary = {};
  }
}

void draw_book_bar(Context& context, GradebookView& book) {
  Ui& ui = context.ui;
  if (!ImGui::BeginTable("bar", 5)) {
    return;
  }
  const auto fit = [&ui](const char* label, float more) {
    ImGui::TableSetupColumn(label, ImGuiTableColumnFlags_WidthFixed,
                            ui.button_width(phrase(label)) + ui.px(more));
  };
  const float name = ui.button_width(name_of_chosen_class(book.desk)) + ui.px(16);
  ImGui::TableSetupColumn("class", ImGuiTableColumnFlags_WidthFixed,
                          std::clamp(name, room_left() * 0.1F, room_left() * 0.2F));
  ImGui::TableSetupColumn("tabs", ImGuiTableColumnFlags_WidthStretch);
  fit("book.add", 16);
  fit("book.more", 16);
  fit("dialog.close", 0);
  ImGui::TableNextColumn();
  draw_class_choice(context, book);
  ImGui::TableNextColumn();
  const GradedClass* const shown = book.desk.shown();
  draw_book_tabs(ui, book.pages, shown == nullptr ? 0 : shown->record->tray.size());
  draw_book_menus(context, shown);
  ImGui::TableNextColumn();
  draw_book_close(context);
  ImGui::EndTable();
}

void draw_book_header(Context& context, GradebookView& book, Rect& area) {
  Ui& ui = context.ui;
  const Strip strip(ui, "book-header", area, book.header_height);
  if (book.desk.is_read() && !book.desk.classes().empty() && book.lacking_a_class.empty()) {
    draw_book_bar(context, book);
  } else {
    const float close = ui.button_width(phrase("dialog.close")) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::Dummy({room_left() - close, ImGui::GetFrameHeight()});
    Ui::write(last_item_box().inset(ui.px(6), 0), ui.say(phrase("pack.gradebook")), ui.fonts.title,
              palette::text);
    ImGui::SameLine();
    draw_book_close(context);
  }
  draw_pack_question(context);
  if (const GradedClass* const shown = book.desk.shown()) {
    draw_regrade_offer(open_class_of(context, *shown));
  }
}

/// Its height never changes, so that nothing moves under the pointer as work starts and ends.
void draw_book_status(Context& context, GradebookView& book, Rect line) {
  Ui& ui = context.ui;
  GradebookDesk& desk = book.desk;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(10), ui.px(4)});
  const Panel panel("book-status", line, ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleVar();
  Message words = desk.doing();
  const bool is_working = !words.empty();
  if (is_working) {
    context.animating = true;
    ui.canvas().fill_box(
        {line.x, line.bottom() - ui.px(3), line.width * desk.part_done(), ui.px(3)}, 0,
        palette::accent_hover);
    if (ui.button("book.stop", {.small = true})) {
      ui.ignore_second_click();
      desk.stop();
    }
    ImGui::SameLine();
  } else if (desk.was_stopped()) {
    words = phrase("book.stopped");
    if (ui.button("book.go-on", {.lit = true, .small = true})) {
      ui.ignore_second_click();
      desk.read_again();
    }
    ImGui::SameLine();
  } else {
    words = book.arrival.summary;
  }
  ImGui::Dummy({room_left(), ui.px(24)});
  Ui::write(last_item_box(), ui.say(words), ui.fonts.body,
            is_working ? palette::soft : palette::good);
  ui.record("book.status", "label", ui.say(words), last_item_box());
}

void draw_arrival_notes(Ui& ui, std::vector<Message>& notes, Rect& area) {
  const float wanted = ui.px(46 + 24 * static_cast<float>(notes.size()));
  const Panel panel("book-notes", area.cut_bottom(std::min(wanted, area.height * 0.24F)));
  area.cut_bottom(ui.px(6));
  ui.heading(phrase("book.notes").with("count", std::ssize(notes)));
  if (ui.remove_button("book.notes.close")) {
    notes.clear();
  }
  draw_notes(ui, "book.note", notes);
}

void draw_first_steps(Context& context, Rect area, bool has_class, bool has_pupils) {
  Ui& ui = context.ui;
  const float margin = std::max((area.width - ui.px(680)) / 2, ui.px(12));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {margin, ui.px(28)});
  const Panel panel("book-start", area);
  ImGui::PopStyleVar();
  const auto section = [&](const std::string& name, std::initializer_list<BookAction> actions,
                           bool leads) {
    ui.paragraph(name + ".title", phrase(name + ".title"), palette::text, &ui.fonts.title);
    ui.paragraph(name, phrase(name), palette::soft);
    draw_book_buttons(context, actions, leads);
    ui.gap(18);
  };
  if (has_pupils) {
    section("book.start.give", {homework_action, live_class_action, give_action}, true);
  } else {
    section("book.start.list", {list_file_action, paste_list_action}, true);
  }
  section("book.start.results", {result_file_action, result_folder_action, paste_chat_action},
          false);
  if (!has_class && ui.button("book.restore", {.small = true})) {
    ask_to_restore(context);
  }
}

void draw_damage(Context& context, GradebookDesk& desk, Rect area) {
  Ui& ui = context.ui;
  const Panel panel("book-damage", area);
  ui.signed_paragraph("book.damage", Sign::Error, desk.damage());
  ui.paragraph("book.damage.help", phrase("book.damage.help").with("file", desk.file().string()),
               palette::soft);
  draw_book_buttons(context, {restore_action}, true);
  ui.beside();
  if (ui.button("book.read-again", phrase("book.try-again"))) {
    desk.read_again();
  }
}

bool still_exists(const OpenClass& open, const BookPlace& place) {
  if (place.page == BookPage::Pupil) {
    return open.pupil(place.pupil).has_value();
  }
  return place.pack.empty() || open.assignment(place.pack) != nullptr;
}

void follow_class(Context& context, GradebookView& book, const GradedClass& shown) {
  const ClassRecord& record = *shown.record;
  if (std::exchange(book.pages_class, record.key) != record.key) {
    book.pages = {};
  }
  if (context.workspace.settings().last_class != record.name) {
    context.workspace.change_settings([&](Settings& each) { each.last_class = record.name; });
  }
  std::vector<BookPlace>& trail = book.pages.trail;
  if (book.wanted_place && book.desk.is_current()) {
    const BookPlace place = *std::exchange(book.wanted_place, std::nullopt);
    trail = place.pack.empty() ? std::vector{place} : std::vector{BookPlace(), place};
  }
  const OpenClass open = open_class_of(context, shown);
  std::erase_if(trail, [&](const BookPlace& place) { return !still_exists(open, place); });
}

void draw_book_page(const OpenClass& open, bool is_graded, Rect area) {
  const BookPlace& place = open.place;
  if (place.page == BookPage::Pupils) {
    return draw_roll_page(open, area);
  }
  if (place.page == BookPage::Ladder) {
    return draw_ladder_page(open, area);
  }
  if (place.page == BookPage::Tray) {
    return draw_tray_page(open, area);
  }
  const bool is_about_pupils = place.page == BookPage::Term || place.page == BookPage::Next;
  if (open.record->assignments.empty() || (is_about_pupils && open.record->pupils.empty())) {
    return draw_first_steps(open.context, area, true, !open.record->pupils.empty());
  }
  if (!is_graded) {
    return;
  }
  if (place.page == BookPage::Assignment) {
    draw_assignment_page(open, *open.assignment(place.pack), area);
  } else if (place.page == BookPage::Paper) {
    draw_paper_page(open, *open.assignment(place.pack), area);
  } else if (place.page == BookPage::Next) {
    draw_next_page(open, area);
  } else if (const auto pupil = open.pupil(place.pupil)) {
    draw_pupil_page(open, *pupil, area);
  } else {
    draw_term_page(open, area);
  }
}

}  // namespace

void OpenClass::go_to(BookPlace next) const {
  ui.ignore_second_click();
  context.requests.emplace_back([&trail = view.trail, next = std::move(next)] {
    // Going from pupil to pupil is one step, for Back.
    if (trail.size() > 1 && trail.back().page == next.page) {
      trail.pop_back();
    }
    const bool is_tab = next.pack.empty() && next.page != BookPage::Pupil;
    trail.resize(is_tab ? 0 : trail.size());
    trail.push_back(next);
  });
}

std::optional<std::size_t> OpenClass::pupil(PupilKey key) const {
  const auto found = std::find_if(record->pupils.begin(), record->pupils.end(),
                                  [key](const PupilRecord& each) { return each.key == key; });
  if (found == record->pupils.end()) {
    return std::nullopt;
  }
  return static_cast<std::size_t>(found - record->pupils.begin());
}

std::shared_ptr<GradebookView> make_gradebook_view(const Workspace& workspace) {
  const Services& services = workspace.services();
  return std::make_shared<GradebookView>(services.gradebook_file, services.gradebook_jobs,
                                         workspace.settings().last_class);
}

GradebookDesk& desk_of(const View& view) {
  return view.gradebook->desk;
}

bool update_gradebook(Workspace& workspace, View& view, double now) {
  const bool news = view.gradebook->desk.update(now, view.shows_gradebook);
  return follow_arrivals(workspace, view) || news;
}

void draw_gradebook(Context& context, Rect area) {
  Ui& ui = context.ui;
  GradebookView& book = *context.view.gradebook;
  GradebookDesk& desk = book.desk;
  // A copy, since choosing another class drops the desk's own.
  const std::optional<GradedClass> shown =
      desk.shown() == nullptr ? std::nullopt : std::optional(*desk.shown());
  if (shown) {
    follow_class(context, book, *shown);
  }
  draw_book_header(context, book, area);
  draw_book_status(context, book, area.cut_bottom(ui.px(32)));
  area.cut_bottom(ui.px(6));
  if (!book.arrival.notes.empty()) {
    draw_arrival_notes(ui, book.arrival.notes, area);
  }
  if (!desk.damage().empty()) {
    draw_damage(context, desk, area);
  } else if (!book.lacking_a_class.empty()) {
    draw_class_question(context, area);
  } else if (shown) {
    ImGui::PushID(static_cast<int>(shown->record->key));
    draw_book_page(open_class_of(context, *shown), shown->is_graded, area);
    ImGui::PopID();
  } else if (desk.is_read() && desk.classes().empty()) {
    draw_first_steps(context, area, false, false);
  }
}

}  // namespace mangala::editor
