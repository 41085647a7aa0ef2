#include "base/mapped.hpp"
#include "editor/panels/actions.hpp"
#include "editor/panels/panels.hpp"
#include "i18n/language.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace mangala::editor {
namespace {

namespace fs = std::filesystem;

std::vector<Starter> starters_from(const std::vector<fs::path>& files) {
  std::vector<Starter> starters;
  for (const fs::path& file : files) {
    try {
      const Pack pack = load_pack_file(file);
      starters.push_back({file, title_of(pack), Message::authored(pack.description)});
    } catch (const Error& error) {
      starters.push_back({file, Message::literal(file.filename().string()), message_of(error)});
    }
  }
  return starters;
}

void draw_abandoned(Context& context) {
  Ui& ui = context.ui;
  const std::vector<Abandoned>& abandoned = context.workspace.abandoned();
  for (std::size_t index = 0; index < abandoned.size(); ++index) {
    const std::string id = "recovery." + std::to_string(ordinal(index));
    ui.signed_paragraph(id, Sign::Warning, describe_abandoned(abandoned[index]));
    if (ui.button(id + ".recover", phrase("recovery.recover"), {.lit = true})) {
      context.request([index](Workspace& workspace) { workspace.recover(index); });
    }
    ui.beside();
    const ImGuiID armed = ImGui::GetID(abandoned[index].recovery_file.string().c_str());
    const bool is_armed = ImGui::GetStateStorage()->GetBool(armed);
    if (ui.button(id + ".discard", phrase(is_armed ? "recovery.really" : "recovery.discard"))) {
      ImGui::GetStateStorage()->SetBool(armed, true);
      if (is_armed) {
        context.request([index](Workspace& workspace) { workspace.discard_abandoned(index); });
      }
    }
    ui.gap(4);
  }
}

void draw_language_buttons(Context& context) {
  for (const Language language : all_languages) {
    context.ui.beside();
    if (context.ui.button("language." + std::string(language_code(language)),
                          language_name(language), {.lit = language == context.ui.language})) {
      context.request([language](Workspace& workspace) { workspace.set_language(language); });
    }
  }
}

void draw_welcome_title(Context& context) {
  Ui& ui = context.ui;
  float buttons = 0;
  for (const Language language : all_languages) {
    buttons += ui.button_width(language_name(language)) + ImGui::GetStyle().ItemSpacing.x;
  }
  ImGui::Dummy({std::max(room_left() - buttons - ui.px(2), 1.F), ui.px(36)});
  ui.canvas().text({last_item_box().x, last_item_box().y + ui.px(26)}, ui.say(phrase("name")),
                   {24 * ui.scale, true}, palette::text);
  draw_language_buttons(context);
}

bool draw_job(Ui& ui, const std::string& id, float width) {
  const bool pressed = ImGui::InvisibleButton(id.c_str(), {width, ui.px(104)});
  const view::Rect box = last_item_box();
  const std::string title = ui.say(phrase(id));
  ui.record(id, "button", title, box);
  ui.canvas().fill_box(box, ui.px(6), ImGui::IsItemHovered() ? palette::accent : palette::button);
  view::Rect inside = box.inset(ui.px(16), ui.px(12));
  Ui::write(inside.cut_top(ui.px(28)), title, ui.fonts.title, palette::text);
  const Label help(ui.say(phrase(id + ".help")), ui.fonts.body, inside.width, 2);
  help.draw(inside.cut_top(ui.px(28) + help.extra_height()), palette::text.faded(0.8F));
  return pressed;
}

void draw_jobs(Context& context) {
  static constexpr std::pair<const char*, Action> jobs[] = {
      {"welcome.class", Action::StartClass},    {"welcome.homework", Action::GiveHomework},
      {"welcome.paper", Action::PrintSheets},   {"welcome.new", Action::New},
      {"welcome.gradebook", Action::Gradebook}, {"welcome.tournaments", Action::Tournaments}};
  Ui& ui = context.ui;
  const float gap = ui.px(10);
  const int columns = std::clamp(static_cast<int>(room_left() / ui.px(320)), 1, 3);
  const float width = std::floor((room_left() + gap) / static_cast<float>(columns) - gap);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
  int drawn = 0;
  for (const auto& [id, action] : jobs) {
    if (drawn++ % columns != 0) {
      ImGui::SameLine();
    }
    if (draw_job(ui, id, width)) {
      perform(context, action);
    }
  }
  ImGui::PopStyleVar();
}

void draw_starters(Context& context, const std::string& id, const char* label,
                   const std::vector<Starter>& starters) {
  const std::vector<Option> options = mapped(starters, [](const Starter& starter) {
    return Option{starter.file.stem().string(), starter.title, starter.description};
  });
  if (const auto index = context.ui.choice(id, phrase(label), options)) {
    context.ui.ignore_second_click();
    context.request(
        [file = starters[*index].file](Workspace& each) { each.start_from_copy(file); });
  }
}

void draw_own_packs(Context& context) {
  Ui& ui = context.ui;
  ui.heading(phrase("welcome.own"));
  if (ImGui::BeginTable("ways", 3)) {
    ImGui::TableNextColumn();
    if (ui.button("welcome.open", {.width = room_left()})) {
      perform(context, Action::Open);
    }
    ImGui::TableNextColumn();
    draw_starters(context, "welcome.template", "file.template", context.view.templates);
    ImGui::TableNextColumn();
    draw_starters(context, "welcome.shipped", "file.shipped", context.view.shipped);
    ImGui::EndTable();
  }
  const std::vector<fs::path>& recent = context.workspace.settings().recent;
  if (recent.empty()) {
    ui.paragraph("welcome.no-recent", phrase("welcome.no-recent"), palette::soft);
  } else if (ImGui::BeginTable("recent", 3)) {
    for (std::size_t index = 0; index < recent.size(); ++index) {
      const fs::path& file = recent[index];
      ImGui::TableNextColumn();
      if (ui.card("welcome.recent." + std::to_string(ordinal(index)),
                  Message::literal(file.filename().string()),
                  Message::literal(file.parent_path().string()))) {
        context.request([file](Workspace& workspace) { workspace.open(file); });
      }
    }
    ImGui::EndTable();
  }
}

}  // namespace

void find_starters(View& view) {
  view.templates = starters_from(json_files_in(shipped_data_folder() / "templates"));
  view.shipped = starters_from(shipped_pack_files());
}

void draw_welcome(Context& context, view::Rect area) {
  Ui& ui = context.ui;
  const float margin = std::max((area.width - ui.px(1040)) / 2, ui.px(12));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {margin, ui.px(36)});
  const Panel panel("welcome", area);
  ImGui::PopStyleVar();
  draw_welcome_title(context);
  ui.paragraph("welcome.about", phrase("welcome.about"), palette::soft);
  ui.gap(8);
  draw_abandoned(context);
  draw_jobs(context);
  ui.gap(14);
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {ui.px(5), ui.px(4)});
  draw_own_packs(context);
  ImGui::PopStyleVar();
}

}  // namespace mangala::editor
