#include "editor/panels/live/match_study.hpp"

#include <imgui.h>

#include "editor/panels/hosted_analysis.hpp"
#include "editor/panels/panels.hpp"

namespace mangala::editor {
namespace {

class MatchStudy {
 public:
  MatchStudy(const Context& context, std::array<Message, 2> names,
             const std::function<std::optional<Match>()>& find)
      : names_(std::move(names)),
        finding_(context.workspace.services().disk, [find](const auto&) { return find(); }),
        board_(context, {}) {}

  bool draw(Context& context) {
    Ui& ui = context.ui;
    take_match();
    const bool stays = !ui.button("dialog.close");
    for (std::size_t index = 0; games_.size() > 1 && index < games_.size(); ++index) {
      ui.beside();
      if (ui.button("study.game." + std::to_string(ordinal(index)),
                    phrase("study.game").with("n", ordinal(index)), {.lit = index == shown_})) {
        show(index);
      }
    }
    ui.beside();
    ui.label("dialog.title", Message::joined({names_[0], names_[1]}, " – "), ui.fonts.title,
             palette::text, 0);
    if (games_.empty()) {
      ui.paragraph("dialog.text", failure_, palette::warning);
      return stays;
    }
    ui.leave_keys_to_dialog();
    ImGui::BeginChild("study", {0, std::max(ImGui::GetIO().DisplaySize.y - ui.px(110), 1.F)});
    host_screen(context, board_);
    ImGui::EndChild();
    return stays && !board_.closed();
  }

 private:
  void take_match() {
    try {
      const std::optional<std::optional<Match>> found = finding_.take();
      if (found && *found) {
        games_ = (*found)->games();
        show(0);
      } else if (found) {
        failure_ = phrase("study.gone");
      }
    } catch (const Error& error) {
      failure_ = message_of(error);
    }
  }

  void show(std::size_t index) {
    shown_ = index;
    board_.open(games_.at(index).record, Side::South, names_);
  }

  std::array<Message, 2> names_;
  Job<std::optional<Match>> finding_;
  HostedAnalysis board_;
  std::vector<MatchGame> games_;
  std::size_t shown_ = 0;
  Message failure_;
};

}  // namespace

void analyse_match(Context& context, const std::array<Message, 2>& names,
                   const std::function<std::optional<Match>()>& find) {
  constexpr float widest = 1280;
  context.ui.ignore_second_click();
  const auto study = std::make_shared<MatchStudy>(context, names, find);
  context.view.dialog = {std::bind_front(&MatchStudy::draw, study), widest};
}

}  // namespace mangala::editor
