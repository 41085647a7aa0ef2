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

void draw_starters(Context& context, const std::string& id, const std::vector<Starter>& starters) {
  context.ui.gap(6);
  context.ui.heading(phrase(id));
  for (const Starter& starter : starters) {
    if (context.ui.card(id + "." + starter.file.stem().string(), starter.title,
                        starter.description)) {
      context.request([file = starter.file](Workspace& each) { each.start_from_copy(file); });
    }
  }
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

void draw_own_files(Context& context) {
  Ui& ui = context.ui;
  ui.gap(6);
  ui.heading(phrase("welcome.start"));
  if (ui.card("welcome.new", phrase("file.new"), phrase("welcome.new"))) {
    perform(context, Action::New);
  }
  if (ui.card("welcome.open", phrase("file.open"), phrase("welcome.open"))) {
    perform(context, Action::Open);
  }
  if (ui.card("welcome.class", phrase("live.start"), phrase("live.start.help"))) {
    perform(context, Action::StartClass);
  }
  if (ui.card("welcome.gradebook", phrase("pack.gradebook"), phrase("welcome.gradebook"))) {
    perform(context, Action::Gradebook);
  }
  if (ui.card("welcome.tournaments", phrase("pack.tournaments"), phrase("welcome.tournaments"))) {
    perform(context, Action::Tournaments);
  }
  const std::vector<fs::path>& recent = context.workspace.settings().recent;
  ui.gap(6);
  ui.heading(phrase("welcome.recent"));
  if (recent.empty()) {
    ui.paragraph("welcome.no-recent", phrase("welcome.no-recent"), palette::soft);
  }
  for (std::size_t index = 0; index < recent.size(); ++index) {
    const fs::path& file = recent[index];
    if (ui.card("welcome.recent." + std::to_string(ordinal(index)),
                Message::literal(file.filename().string()),
                Message::literal(file.parent_path().string()))) {
      context.request([file](Workspace& workspace) { workspace.open(file); });
    }
  }
}

}  // namespace

void find_starters(View& view) {
  view.templates = starters_from(json_files_in(shipped_data_folder() / "templates"));
  view.shipped = starters_from(shipped_pack_files());
}

void draw_welcome(Context& context, view::Rect area) {
  Ui& ui = context.ui;
  const float margin = std::max((area.width - ui.px(920)) / 2, ui.px(12));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {margin, ui.px(28)});
  const Panel panel("welcome", area);
  ImGui::PopStyleVar();
  ImGui::Dummy({room_left(), ui.px(36)});
  ui.canvas().text({last_item_box().x, last_item_box().y + ui.px(26)}, ui.say(phrase("name")),
                   {24 * ui.scale, true}, palette::text);
  ui.paragraph("welcome.about", phrase("welcome.about"), palette::soft);
  for (const Language language : all_languages) {
    if (language != all_languages.front()) {
      ui.beside();
    }
    if (ui.button("language." + std::string(language_code(language)), language_name(language),
                  {.lit = language == ui.language})) {
      context.request([language](Workspace& workspace) { workspace.set_language(language); });
    }
  }
  ui.gap(4);
  draw_abandoned(context);
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {ui.px(12), 0});
  if (ImGui::BeginTable("columns", 2)) {
    ImGui::TableNextColumn();
    draw_own_files(context);
    ImGui::TableNextColumn();
    draw_starters(context, "welcome.template", context.view.templates);
    draw_starters(context, "welcome.shipped", context.view.shipped);
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
}

}  // namespace mangala::editor
