#include <algorithm>

#include "base/unicode.hpp"
#include "editor/panels/panels.hpp"

namespace mangala::editor {
namespace {

namespace fs = std::filesystem;

BrowserView listing(const fs::path& folder, std::string name, const FileRequest& request) {
  BrowserView browser{.folder = folder.lexically_normal(), .name = std::move(name)};
  if (!browser.folder.has_filename()) {
    browser.folder = browser.folder.parent_path();
  }
  std::error_code unreadable;
  for (fs::directory_iterator entry(folder, unreadable); entry != fs::directory_iterator();
       entry.increment(unreadable)) {
    const fs::path& path = entry->path();
    if (path.filename().string().starts_with('.')) {
      continue;
    }
    if (entry->is_directory(unreadable)) {
      browser.folders.push_back(path);
    } else if (request.suits(path)) {
      browser.files.push_back(path);
    }
  }
  std::sort(browser.folders.begin(), browser.folders.end());
  std::sort(browser.files.begin(), browser.files.end());
  return browser;
}

/// Returns the folder that was clicked, or the file that was clicked for the second time.
std::optional<fs::path> draw_entries(Ui& ui, BrowserView& browser) {
  std::optional<fs::path> chosen;
  const float height = std::min(ui.px(270), ImGui::GetIO().DisplaySize.y * 0.4F);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(palette::field));
  ImGui::BeginChild("entries", {0, height});
  ImGui::PopStyleColor();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (const fs::path& folder : browser.folders) {
    const std::string name = folder.filename().string();
    if (ui.row("files.folder." + std::to_string(&folder - browser.folders.data()), name, false)) {
      chosen = folder;
    }
    Ui::write(last_item_box().inset(ui.px(8), 0), name + "/", ui.fonts.bold, palette::text);
  }
  for (const fs::path& file : browser.files) {
    const std::string name = file.filename().string();
    const bool is_selected = name == browser.name;
    if (ui.row("files.file." + std::to_string(&file - browser.files.data()), name, is_selected)) {
      chosen = is_selected ? std::optional(file) : std::nullopt;
      browser.name = name;
    }
    Ui::write(last_item_box().inset(ui.px(8), 0), name, ui.fonts.body, palette::text);
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
  return chosen;
}

}  // namespace

void draw_file_browser(Context& context) {
  Ui& ui = context.ui;
  const FileRequest& request = context.workspace.file_request();
  const bool is_saving = request.use == FileUse::Save;
  const bool is_new = !context.view.browser;
  if (is_new) {
    const fs::path start = context.workspace.suggested_file();
    context.view.browser = listing(start.parent_path(), request.name, request);
    ui.focus("files.name");
  }
  BrowserView& browser = *context.view.browser;
  ui.paragraph("dialog.title", request.title, palette::text, &ui.fonts.title);
  const bool goes_up = ui.button("files.up", {.enabled = browser.folder.has_relative_path()});
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  ui.paragraph("files.folder", Message::literal(browser.folder.string()), palette::soft);
  std::optional<fs::path> chosen = draw_entries(ui, browser);
  if (goes_up) {
    chosen = browser.folder.parent_path();
  }

  ui.caption(phrase("files.name"));
  ui.text("files.name", browser.name, {.selects_all = true});
  const bool has_name = !trimmed(browser.name).empty();
  const bool entered = !is_new && was_tapped(ui, Key::Enter);
  const Message verb = phrase(is_saving ? "file.save" : "files.open");
  if (ui.button("files.accept", verb, {.lit = true, .enabled = has_name}) ||
      (entered && has_name)) {
    chosen = browser.folder / trimmed(browser.name);
  }
  if (request.use == FileUse::Folder) {
    ui.beside();
    if (ui.button("files.use-folder", {.lit = !has_name})) {
      context.request([folder = browser.folder](Workspace& each) { each.choose_file(folder); });
    }
  }
  ui.beside();
  if (ui.button("dialog.cancel")) {
    context.request(&Workspace::cancel);
  }

  std::error_code unknown;
  if (chosen && fs::is_directory(*chosen, unknown)) {
    browser = listing(*chosen, is_saving && !entered ? browser.name : "", request);
    ui.focus("files.name");
  } else if (chosen) {
    context.request([file = *chosen](Workspace& workspace) { workspace.choose_file(file); });
  }
}

}  // namespace mangala::editor
