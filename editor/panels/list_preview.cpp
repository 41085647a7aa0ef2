#include "editor/panels/list_preview.hpp"

#include <imgui.h>

#include <algorithm>

#include "base/mapped.hpp"
#include "base/unicode.hpp"

namespace mangala::editor {
namespace {

/// ImGui's tables have at most 64.
constexpr std::size_t most_list_columns_shown = 60;

Message role_label(ColumnRole role) {
  return phrase("list.role." + column_role_names.of(role));
}

std::string numbered_id(const char* id, std::size_t index) {
  return id + std::to_string(ordinal(index));
}

void draw_list_line(Ui& ui, const std::string& id, const std::string& words, view::Color color) {
  ImGui::Dummy({std::max(room_left(), 1.F), ui.px(24)});
  Ui::write(last_item_box(), words, ui.fonts.body, color);
  ui.record(id, "label", words, last_item_box());
}

void choose_list_sheet(Ui& ui, ListDraft& draft) {
  std::vector<Option> options;
  std::vector<std::size_t> places;
  Message shown;
  for (std::size_t at = 0; at < draft.sheets().size(); ++at) {
    const ListSheet& sheet = draft.sheets()[at];
    const char* const state = draft.reading().sheets[at].is_read ? "list.sheet"
                              : sheet.is_hidden                  ? "list.sheet-hidden"
                                                                 : "list.sheet-out";
    if (!sheet.rows.empty()) {
      options.push_back({numbered_id("", at), phrase(state).with("name", sheet.name)});
      places.push_back(at);
      shown = at == draft.shown() ? options.back().label : shown;
    }
  }
  bool is_read = draft.reading().sheets[draft.shown()].is_read;
  if ((options.size() < 2 && is_read) || !ImGui::BeginTable("sheet", 2)) {
    return;
  }
  ImGui::TableNextColumn();
  const std::optional<std::size_t> chosen = ui.choice("list.sheet", shown, options);
  ImGui::TableNextColumn();
  if (ui.checkbox("list.take-sheet", phrase("list.take-sheet"), is_read)) {
    draft.take_sheet(is_read);
  }
  ImGui::EndTable();
  if (chosen) {
    draft.show(places[*chosen]);
  }
}

void draw_list_doubts(Ui& ui, const SheetReading& sheet) {
  constexpr std::size_t most_shown = 3;
  for (std::size_t at = 0; sheet.is_read && at < std::min(sheet.doubts.size(), most_shown); ++at) {
    ui.signed_paragraph(numbered_id("list.doubt.", at), Sign::Warning, sheet.doubts[at].cause,
                        &ui.fonts.small);
  }
}

/// Wide enough for its drop-down, and for the pupils in its first rows.
float list_column_width(const Ui& ui, const ListDraft& draft, std::size_t column) {
  const SheetReading& reading = draft.reading().sheets[draft.shown()];
  float width =
      Ui::width_of(ui.say(role_label(reading.columns[column])), ui.fonts.body) + ui.px(34);
  for (std::size_t at = 0; at < std::min<std::size_t>(draft.filled_rows().size(), 60); ++at) {
    const std::size_t row = draft.filled_rows()[at];
    if (reading.rows[row].use != RowUse::Title) {
      const std::string& cell = draft.sheets()[draft.shown()].rows[row][column];
      width = std::max(width, Ui::width_of(cell, ui.fonts.body) + ui.px(4));
    }
  }
  return std::min(width, ui.px(220));
}

void draw_list_roles(Ui& ui, ListDraft& draft, const std::vector<std::size_t>& columns) {
  constexpr auto roles = column_role_names.values();
  const std::vector<Option> options = mapped(roles, [](ColumnRole role) {
    return Option{column_role_names.of(role), role_label(role)};
  });
  ImGui::TableNextRow();
  ImGui::TableNextColumn();
  for (const std::size_t column : columns) {
    ImGui::TableNextColumn();
    ui.caption(Message::literal(column_letters(column)));
    const ColumnRole role = draft.reading().sheets[draft.shown()].columns[column];
    if (const auto chosen =
            ui.choice("list.column." + column_letters(column), role_label(role), options)) {
      draft.set_role(column, roles.at(*chosen));
    }
  }
}

void draw_list_row(Ui& ui, ListDraft& draft, const std::vector<std::size_t>& columns,
                   std::size_t row) {
  const SheetReading& sheet = draft.reading().sheets[draft.shown()];
  const RowUse use = sheet.rows[row].use;
  const std::string id = numbered_id("list.row.", row);
  bool is_pupil = use == RowUse::Pupil && sheet.is_read;
  ImGui::TableNextRow();
  ImGui::TableNextColumn();
  ImGui::BeginDisabled(!sheet.is_read || sheet.rows[row].pupils.empty() || use == RowUse::Repeat);
  if (ui.checkbox(id, Message::literal(numbered_id("", row)), is_pupil)) {
    draft.take_row(row, is_pupil);
  }
  ImGui::EndDisabled();
  const ListRow& cells = draft.sheets()[draft.shown()].rows[row];
  for (const std::size_t column : columns) {
    ImGui::TableNextColumn();
    const bool is_used = is_pupil && sheet.columns[column] != ColumnRole::Ignored;
    draw_list_line(ui, id + "." + column_letters(column), cells[column],
                   is_used ? palette::text : palette::soft.faded(0.7F));
    ui.tooltip(is_used || cells[column].empty() ? Message() : Message::literal(cells[column]));
  }
  ImGui::TableNextColumn();
  if (use != RowUse::Pupil) {
    const bool is_odd = use == RowUse::Unsure || use == RowUse::NoName;
    draw_list_line(ui, id + ".why", ui.say(msg("class-list.row." + row_use_names.of(use))),
                   is_odd ? palette::warning : palette::soft);
  }
}

void draw_list_table(Ui& ui, ListDraft& draft) {
  std::vector<std::size_t> columns = draft.filled_columns();
  columns.resize(std::min(columns.size(), most_list_columns_shown));
  constexpr ImGuiTableFlags flags = ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY |
                                    ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit;
  if (!ImGui::BeginTable(numbered_id("rows", draft.shown()).c_str(),
                         static_cast<int>(columns.size()) + 2, flags)) {
    return;
  }
  const auto add_column = [](float width) {
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, width);
  };
  const std::string last_row = std::to_string(draft.sheets()[draft.shown()].rows.size());
  add_column(Ui::width_of(last_row, ui.fonts.body) + ui.px(34));
  for (const std::size_t column : columns) {
    add_column(list_column_width(ui, draft, column));
  }
  add_column(Ui::width_of(ui.say(msg("class-list.row.unsure")), ui.fonts.body) + ui.px(4));
  ImGui::TableSetupScrollFreeze(1, 1);
  draw_list_roles(ui, draft, columns);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(draft.filled_rows().size()));
  while (clipper.Step()) {
    for (int at = clipper.DisplayStart; at < clipper.DisplayEnd; ++at) {
      draw_list_row(ui, draft, columns, draft.filled_rows()[static_cast<std::size_t>(at)]);
    }
  }
  ImGui::EndTable();
}

void draw_listed_class(Ui& ui, ListDraft& draft, std::size_t index) {
  const ListedClass& listed = draft.reading().classes[index];
  ClassChoice& choice = draft.choice_of(listed);
  const std::string id = numbered_id("list.class.", index);
  if (draft.reading().classes.size() > 1) {
    const Message name =
        listed.name.empty() ? phrase("list.unnamed") : Message::literal(listed.name);
    const Message count = phrase("list.count").with("count", std::ssize(listed.pupils));
    ui.checkbox(id, Message::joined({name, count}, " · "), choice.is_taken);
    if (!choice.is_taken) {
      return;
    }
  }
  if (draft.request().use == ListUse::NewClasses) {
    ui.caption(phrase("list.class-name"));
    ui.text(id + ".name", choice.name, {.placeholder = phrase("list.class-example")});
    if (!trimmed(choice.name).empty()) {
      ui.paragraph(id + ".outcome", draft.request().describe_name(choice.name), palette::soft,
                   &ui.fonts.small);
    }
  }
}

void draw_listed_pupils(Ui& ui, const std::vector<ListedClass>& classes) {
  std::vector<std::pair<std::string, view::Color>> lines;
  for (const ListedClass& listed : classes) {
    if (classes.size() > 1) {
      lines.emplace_back(listed.name, palette::good);
    }
    for (const Pupil& pupil : listed.pupils) {
      lines.emplace_back(ui.say(pupil.label()), palette::text);
    }
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(lines.size()));
  while (clipper.Step()) {
    for (int at = clipper.DisplayStart; at < clipper.DisplayEnd; ++at) {
      const auto index = static_cast<std::size_t>(at);
      draw_list_line(ui, numbered_id("list.pupil.", index), lines[index].first,
                     lines[index].second);
    }
  }
  ImGui::PopStyleVar();
}

void draw_list_panes(Ui& ui, ListDraft& draft) {
  const float height =
      std::clamp(ImGui::GetIO().DisplaySize.y - ui.px(190), ui.px(120), ui.px(640));
  ImGui::BeginChild("cells", {room_left() * 0.74F, height});
  choose_list_sheet(ui, draft);
  draw_list_doubts(ui, draft.reading().sheets[draft.shown()]);
  draw_list_table(ui, draft);
  ImGui::EndChild();
  ImGui::SameLine(0, ui.px(16));
  ImGui::BeginChild("outcome", {0, height});
  for (std::size_t index = 0; index < draft.reading().classes.size(); ++index) {
    draw_listed_class(ui, draft, index);
  }
  if (const std::vector<ListedClass> outcome = draft.outcome(); !outcome.empty()) {
    ui.heading(phrase("list.pupils"));
    draw_listed_pupils(ui, outcome);
  }
  ImGui::EndChild();
}

/// Returns whether the list was taken.
bool draw_list_confirmation(Ui& ui, ListDraft& draft) {
  std::int64_t count = 0;
  for (const ListedClass& listed : draft.outcome()) {
    count += std::ssize(listed.pupils);
  }
  const bool is_ready = draft.obstacle().empty();
  const bool is_pressed = ui.button("list.confirm", phrase("list.confirm").with("count", count),
                                    {.lit = is_ready, .enabled = is_ready});
  ui.beside();
  if (is_pressed) {
    ui.ignore_second_click();
  }
  return is_pressed && draft.confirm();
}

bool draw_list_preview(ListDraft& draft, Context& context) {
  Ui& ui = context.ui;
  const bool was_loaded = draft.is_loaded();
  context.animating = draft.update() || context.animating;
  if (!was_loaded && draft.is_loaded() && draft.lacks_a_name()) {
    ui.focus("list.class.1.name");
  }
  const Message file = Message::literal(draft.request().file.filename().string());
  ui.paragraph("dialog.title",
               draft.request().file.empty() ? phrase("list.title")
                                            : Message::joined({phrase("list.title"), file}, " · "),
               palette::text, &ui.fonts.title);
  if (!draft.is_loaded()) {
    const bool has_failed = !draft.failure().empty();
    ui.signed_paragraph("list.status", has_failed ? Sign::Error : Sign::Waiting,
                        has_failed ? draft.failure() : phrase("list.reading"));
    return !ui.button("list.cancel", phrase(has_failed ? "dialog.close" : "dialog.cancel"));
  }
  ui.paragraph("dialog.text", phrase("list.about"), palette::soft, &ui.fonts.small);
  draw_list_panes(ui, draft);
  const bool is_taken = draw_list_confirmation(ui, draft);
  const bool is_cancelled = ui.button("list.cancel", phrase("dialog.cancel"));
  if (const Message why = draft.failure().empty() ? draft.obstacle() : draft.failure();
      !why.empty()) {
    ImGui::SameLine(0, ui.px(12));
    ui.signed_paragraph("list.status", Sign::Warning, why);
  }
  return !is_taken && !is_cancelled;
}

}  // namespace

void preview_list(Workspace& workspace, View& view, ListRequest request) {
  const std::filesystem::path file = request.file;
  const auto show = [&workspace, &view, request = std::move(request)](const Decoder& decoder) {
    const auto draft = std::make_shared<ListDraft>(workspace.step_jobs(), request, decoder);
    view.dialog = {.draw = [draft](Context& context) { return draw_list_preview(*draft, context); },
                   .width = 1060};
  };
  if (file.empty()) {
    show({});
  } else {
    workspace.read_text(file, show);
  }
}

void ask_for_list(Context& context, ListRequest request) {
  context.request([&view = context.view, request = std::move(request)](Workspace& workspace) {
    const auto preview = [&workspace, &view, request](const std::filesystem::path& file) {
      ListRequest chosen = request;
      chosen.file = file;
      preview_list(workspace, view, std::move(chosen));
    };
    workspace.ask_for_file({.title = phrase("results.list-title"),
                            .filter = phrase("results.list-filter"),
                            .extensions = {".xlsx", ".xls", ".csv", ".tsv", ".txt"},
                            .then = preview});
  });
}

}  // namespace mangala::editor
