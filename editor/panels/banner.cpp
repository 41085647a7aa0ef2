#include <functional>
#include <optional>
#include <vector>

#include "editor/core/gradebook/desk.hpp"
#include "editor/panels/gradebook/shell.hpp"
#include "editor/panels/live/shell.hpp"
#include "editor/panels/panels.hpp"

namespace mangala::editor {
namespace {

struct BannerButton {
  const char* id;
  std::function<void(Workspace&)> press;
  bool lit = false;
};

struct Banner {
  Message words;
  std::vector<BannerButton> buttons;
};

std::optional<Banner> most_urgent(const Context& context) {
  Workspace& workspace = context.workspace;
  if (GradebookDesk& desk = desk_of(context.view); !desk.failure().empty()) {
    return Banner{desk.failure(),
                  {{"book.try-again", [&desk](Workspace&) { desk.try_again(); }, true},
                   {"book.give-up", [&desk](Workspace&) {
                      desk.give_up();
                    }}}};
  }
  if (workspace.changed_on_disk()) {
    return Banner{
        phrase("banner.changed"),
        {{"banner.reload", &Workspace::reload}, {"banner.keep", &Workspace::keep_own_version}}};
  }
  if (!workspace.notice().empty()) {
    const auto dismiss = [](Workspace& each) {
      each.set_notice({});
    };
    return Banner{workspace.notice(), {{"banner.dismiss", dismiss}}};
  }
  if (const Message offer = describe_unfinished_class(context.view); !offer.empty()) {
    View& view = context.view;
    return Banner{
        offer,
        {{"live.resume", [&view](Workspace& each) { resume_unfinished_class(each, view); }, true},
         {"live.end", [&view](Workspace&) {
            end_unfinished_class(view);
          }}}};
  }
  // The welcome screen makes its own offer, but it is skipped when a file is named at the start.
  if (workspace.document() != nullptr && !workspace.abandoned().empty() &&
      !context.view.recovery_put_off) {
    const auto recover = [](Workspace& each) {
      each.recover(0);
    };
    const auto put_off = [&view = context.view](Workspace&) {
      view.recovery_put_off = true;
    };
    return Banner{describe_abandoned(workspace.abandoned().front()),
                  {{"recovery.recover", recover, true}, {"recovery.later", put_off}}};
  }
  return std::nullopt;
}

}  // namespace

Message describe_abandoned(const Abandoned& work) {
  const Message file = Message::literal(work.draft.file.filename().string());
  return phrase("recovery.found")
      .with("name", Message::joined({title_of(work.draft.pack), file}, " · "));
}

void draw_banner(Context& context, view::Rect& area) {
  const std::optional<Banner> banner = most_urgent(context);
  if (!banner) {
    return;
  }
  Ui& ui = context.ui;
  const ImGuiStyle& style = ImGui::GetStyle();
  const float gap = ui.px(12);
  float width = area.width - 2 * style.WindowPadding.x - gap;
  for (const BannerButton& button : banner->buttons) {
    width -= ui.button_width(phrase(button.id)) + style.ItemSpacing.x;
  }
  const std::string words = ui.say(banner->words);
  const Label label(words, ui.fonts.body, width);
  const float height = ImGui::GetFrameHeight() + label.extra_height();
  const Panel panel("banner", area.cut_top(height + ui.px(20)), ImGuiWindowFlags_NoScrollbar);
  area.cut_top(ui.px(6));
  for (const BannerButton& button : banner->buttons) {
    if (ui.button(button.id, {.lit = button.lit})) {
      context.request(button.press);
    }
    ImGui::SameLine();
  }
  ImGui::SameLine(0, gap);
  ImGui::Dummy({room_left(), height});
  label.draw(last_item_box(), palette::warning);
  ui.record("banner", "label", words, last_item_box());
  ui.tooltip(banner->words);
}

}  // namespace mangala::editor
