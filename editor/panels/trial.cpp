#include <imgui.h>
#include <imgui_internal.h>

#include "editor/core/findings.hpp"
#include "editor/panels/actions.hpp"
#include "editor/panels/panels.hpp"
#include "lesson/steps/compare.hpp"
#include "screens/preview.hpp"

namespace mangala::editor {

/// One of the player's screens, for one version of the pack.
class Trial {
 public:
  explicit Trial(const Context& context)
      : pack_(context.document().snapshot()),
        language_(context.ui.language),
        tab_(context.view.tab),
        board_(context.board.start),
        preview_(tab_ == Tab::Compare ? comparison(context) : lesson(context)) {}

  [[nodiscard]] bool is_current(const Context& context) const {
    return pack_.is(context.document().snapshot()) && language_ == context.ui.language &&
           tab_ == context.view.tab && (tab_ != Tab::Compare || board_ == context.board.start);
  }
  view::ScreenPreview& preview() { return *preview_; }

 private:
  [[nodiscard]] std::unique_ptr<view::ScreenPreview> lesson(const Context& context) const {
    const Place place = context.document().place();
    return std::make_unique<view::LessonPreview>(context.workspace.step_jobs(), pack_, place.lesson,
                                                 place.step, language_);
  }

  /// The step's board, under its own variants or else under its rules and a preset.
  [[nodiscard]] std::unique_ptr<view::ScreenPreview> comparison(const Context& context) const {
    const Step& step = context.step();
    const std::optional<RulesSpec> inherited = lesson_rules(*pack_, *context.document().lesson());
    std::vector<RulesSpec> rules{step.rules.value_or(inherited.value_or(RulesSpec()))};
    if (const auto* const compare = step.body.as<CompareStep>()) {
      rules = compare->variants;
    }
    const bool is_start = context.board.playable && board_ == start_position(context.board.rules);
    return std::make_unique<view::ComparePreview>(context.workspace.step_jobs(), pack_, rules,
                                                  is_start ? std::nullopt : board_, language_);
  }

  Shared<Pack> pack_;
  Language language_;
  Tab tab_;
  std::optional<Position> board_;
  std::unique_ptr<view::ScreenPreview> preview_;
};

namespace {

std::optional<view::Key> learner_key(const KeyTap& tap) {
  static constexpr std::pair<Key, view::Key> keys[] = {{Key::Left, view::Key::Left},
                                                       {Key::Right, view::Key::Right},
                                                       {Key::Up, view::Key::Up},
                                                       {Key::Down, view::Key::Down},
                                                       {Key::Enter, view::Key::Enter},
                                                       {Key::Escape, view::Key::Escape},
                                                       {Key::PageUp, view::Key::PageUp},
                                                       {Key::PageDown, view::Key::PageDown},
                                                       {Key::Backspace, view::Key::Backspace}};
  for (const auto& [key, known] : keys) {
    if (tap.key == key) {
      return known;
    }
  }
  return std::nullopt;
}

void pass_keys(const Keystrokes& keys, view::ScreenPreview& preview) {
  if (const auto key = keys.tap ? learner_key(*keys.tap) : std::nullopt) {
    preview.input(view::Input::of(*key));
  }
  for (const char32_t character : keys.typed) {
    const auto wide = static_cast<ImWchar>(character);
    char utf8[5] = {};
    ImTextStrToUtf8(utf8, sizeof utf8, &wide, &wide + 1);
    preview.input(character == ' ' ? view::Input::of(view::Key::Space) : view::Input::typed(utf8));
  }
}

void pass_mouse(view::ScreenPreview& preview) {
  const ImGuiIO& io = ImGui::GetIO();
  const view::Point mouse{io.MousePos.x, io.MousePos.y};
  const bool has_moved = io.MouseDelta.x != 0 || io.MouseDelta.y != 0;
  if (ImGui::IsItemActivated()) {
    preview.input(view::Input::press(mouse));
  } else if (ImGui::IsItemDeactivated()) {
    preview.input(view::Input::release(mouse));
  } else if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
    preview.input(view::Input::wheel(mouse, io.MouseWheel));
  } else if (has_moved && (ImGui::IsItemHovered() || ImGui::IsItemActive())) {
    preview.input(view::Input::move(mouse));
  }
}

/// The learner's screen only says that a broken step is skipped; the author needs to know why.
void draw_first_error(Context& context) {
  for (const Finding& finding : context.workspace.analysis().findings()) {
    if (finding.place == context.document().place() &&
        finding.problem.severity == Severity::Error) {
      context.ui.signed_paragraph("trial.problem", Sign::Error,
                                  in_plain_words(context.document().pack(), finding));
      return;
    }
  }
}

}  // namespace

void host_screen(Context& context, view::ScreenPreview& preview) {
  Ui& ui = context.ui;
  ImGui::InvisibleButton("trial", {room_left(), std::max(ImGui::GetContentRegionAvail().y, 1.F)});
  pass_mouse(preview);
  if (!ImGui::GetIO().WantTextInput) {
    pass_keys(ui.keys, preview);
  }
  DrawListCanvas canvas = ui.canvas();
  preview.frame(canvas, last_item_box(), context.now);
  for (const view::Item& item : preview.controls().items()) {
    ui.record("learner." + item.id, view::role_names.of(item.role).c_str(), item.text,
              preview.controls().visible_box(item));
  }
  context.animating = context.animating || preview.next_frame_in().has_value();
}

void draw_trial(Context& context) {
  Ui& ui = context.ui;
  std::shared_ptr<Trial>& trial = context.view.step.trial;
  if (context.view.tab == Tab::Try) {
    if (ui.button("trial.restart")) {
      trial.reset();
    }
    ui.beside();
    if (ui.button("trial.player", phrase("pack.player"))) {
      perform(context, Action::OpenInPlayer);
    }
    draw_first_error(context);
  }
  if (!trial || !trial->is_current(context)) {
    trial = std::make_shared<Trial>(context);
  }
  view::ScreenPreview& preview = trial->preview();
  host_screen(context, preview);
  if (preview.closed()) {
    context.view.tab = Tab::SetUp;
  }
}

}  // namespace mangala::editor
