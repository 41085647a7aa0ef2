#include "editor/panels/panels.hpp"

namespace mangala::editor {
namespace {

// Each of these draws the buttons, and returns the words to put beside them.

Message offer_reload(Context& context) {
  if (context.ui.button("banner.reload")) {
    context.request(&Workspace::reload);
  }
  ImGui::SameLine();
  if (context.ui.button("banner.keep")) {
    context.request(&Workspace::keep_own_version);
  }
  return phrase("banner.changed");
}

Message offer_recovery(Context& context) {
  if (context.ui.button("recovery.recover", {.lit = true})) {
    context.request([](Workspace& workspace) { workspace.recover(0); });
  }
  ImGui::SameLine();
  if (context.ui.button("recovery.later")) {
    context.view.recovery_put_off = true;
  }
  return describe_abandoned(context.workspace.abandoned().front());
}

Message show_notice(Context& context) {
  if (context.ui.button("banner.dismiss")) {
    context.request([](Workspace& workspace) { workspace.set_notice({}); });
  }
  return context.workspace.notice();
}

using Contents = Message (*)(Context&);

Contents most_urgent(const Context& context) {
  Workspace& workspace = context.workspace;
  if (workspace.changed_on_disk()) {
    return offer_reload;
  }
  if (!workspace.notice().empty()) {
    return show_notice;
  }
  // The welcome screen makes its own offer, but it is skipped when a file is named at the start.
  const bool offers_recovery = workspace.document() != nullptr && !workspace.abandoned().empty() &&
                               !context.view.recovery_put_off;
  return offers_recovery ? offer_recovery : nullptr;
}

}  // namespace

Message describe_abandoned(const Abandoned& work) {
  const Message file = Message::literal(work.draft.file.filename().string());
  return phrase("recovery.found")
      .with("name", Message::joined({title_of(work.draft.pack), file}, " · "));
}

void draw_banner(Context& context, view::Rect& area) {
  const Contents contents = most_urgent(context);
  if (contents == nullptr) {
    return;
  }
  Ui& ui = context.ui;
  const Panel panel("banner", area.cut_top(ImGui::GetFrameHeight() + ui.px(20)),
                    ImGuiWindowFlags_NoScrollbar);
  area.cut_top(ui.px(6));
  const Message words = contents(context);
  ImGui::SameLine(0, ui.px(12));
  ImGui::Dummy({room_left(), ImGui::GetFrameHeight()});
  Ui::write(last_item_box(), ui.say(words), ui.fonts.body, palette::warning);
  ui.record("banner", "label", ui.say(words), last_item_box());
  ui.tooltip(words);
}

}  // namespace mangala::editor
