#include <algorithm>

#include "editor/core/live/opening.hpp"
#include "editor/panels/choosing.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/live/live_view.hpp"
#include "editor/panels/live/shell.hpp"
#include "editor/panels/panels.hpp"

// The dialog that starts a class.

namespace mangala::editor {
namespace {

class StartDialog {
 public:
  StartDialog(const Workspace& workspace, ClassWish wish)
      : wish_(std::move(wish)), classes_(workspace) {}

  void start(const Workspace& workspace, View& view) {
    refused_ = {};
    opening_.emplace(wish_, workspace, view.live->jobs);
  }

  bool draw(Context& context, const std::shared_ptr<StartDialog>& self) {
    Ui& ui = context.ui;
    take_classes();
    if (take_class(context)) {
      return false;
    }
    const bool is_for_cup = !wish_.tournament.empty();
    ui.paragraph("dialog.title", phrase(is_for_cup ? "cup.on-devices" : "live.start"),
                 palette::text, &ui.fonts.title);
    if (!is_for_cup) {
      ImGui::BeginDisabled(opening_ || classes_.is_reading());
      pick_pack(context, "live.start.pack", title_of_room(*wish_.pack),
                std::bind_front(&StartDialog::choose, self));
      ui.caption(phrase("live.start.class"));
      pick_class(ui, "live.start.class", classes_, phrase("live.start.no-class"), wish_.key);
      ImGui::EndDisabled();
    }
    ui.gap(4);
    if (opening_) {
      context.animating = true;
      ui.paragraph("live.start.checking",
                   phrase(wish_.pack->id.empty() ? "live.start.opening" : "live.start.checking"),
                   palette::soft);
      ui.progress_bar(opening_->part_done());
      return !ui.button("dialog.cancel");
    }
    draw_refusal(context);
    bool is_agreed = false;
    const bool stays = draw_dialog_buttons(ui, phrase("live.start.agree"), !classes_.is_reading(),
                                           [&] { is_agreed = true; });
    ui.beside();
    if (!wish_.pack->id.empty() &&
        ui.button("live.start.games", {.enabled = !classes_.is_reading()})) {
      ui.ignore_second_click();
      wish_.pack = {};
      is_agreed = true;
    }
    if (is_agreed) {
      start(context.workspace, context.view);
    }
    return stays || is_agreed;
  }

 private:
  void take_classes() {
    try {
      if (classes_.update() && !wish_.key && wish_.tournament.empty()) {
        wish_.key = classes_.likeliest();
      }
    } catch (const Error& error) {
      refused_.failure = message_of(error);
    }
  }

  bool take_class(Context& context) {
    std::optional<Opened> opened = opening_ ? opening_->take() : std::nullopt;
    if (!opened) {
      return false;
    }
    opening_.reset();
    if (!opened->live) {
      refused_ = std::move(*opened);
      return false;
    }
    View& view = context.view;
    RunningClass& running =
        view.live->running.emplace(std::move(opened->live), opened->key, view.live->jobs);
    running.is_made_for_room = !wish_.key;
    if (running.room().setting.way == live::Way::Together) {
      work_together(context, running, running.room().setting);
    }
    const Settings& settings = context.workspace.settings();
    if (!wish_.tournament.empty() || settings.live_code == running.room().code) {
      play_tournament_on_devices(
          context.workspace, view,
          wish_.tournament.empty() ? settings.live_tournament : wish_.tournament);
    }
    view.live->unfinished.reset();
    view.shows_live = true;
    view.shows_gradebook = false;
    view.step.cursor.reset();
    return true;
  }

  void choose(const Shared<Pack>& pack) {
    wish_.pack = pack;
    refused_ = {};
  }

  void draw_refusal(Context& context) {
    constexpr std::size_t most_errors_shown = 6;
    Ui& ui = context.ui;
    if (refused_.failure.empty()) {
      ui.paragraph("live.start.about", phrase("live.start.about"), palette::soft, &ui.fonts.small);
      return;
    }
    ui.signed_paragraph("live.start.failure", Sign::Error, refused_.failure);
    refused_.errors.resize(std::min(refused_.errors.size(), most_errors_shown));
    draw_notes(ui, "live.start.error", refused_.errors);
    if (refused_.is_port_in_use) {
      ui.paragraph("live.start.port.help", phrase("live.start.port.help"), palette::soft,
                   &ui.fonts.small);
      if (ui.button("live.start.port")) {
        ui.ignore_second_click();
        wish_.port = 0;
        start(context.workspace, context.view);
      }
    }
  }

  ClassWish wish_;
  ClassPicker classes_;
  std::optional<ClassOpening> opening_;
  Opened refused_;
};

StartDialog& show_start_dialog(const Workspace& workspace, View& view, ClassWish wish) {
  const auto dialog = std::make_shared<StartDialog>(workspace, std::move(wish));
  view.dialog = {[dialog](Context& context) {
    return dialog->draw(context, dialog);
  }};
  return *dialog;
}

}  // namespace

void start_a_class(Context& context) {
  context.ui.ignore_second_click();
  if (is_class_running(context.view)) {
    context.view.shows_live = true;
    context.view.shows_gradebook = false;
    return;
  }
  show_start_dialog(context.workspace, context.view,
                    {likeliest_pack(context), class_in_view(context.view)});
}

Message title_of_room(const Pack& pack) {
  return pack.id.empty() ? phrase("live.start.games") : title_of(pack);
}

void play_tournament_on_devices(Workspace& workspace, View& view,
                                const std::filesystem::path& file) {
  std::optional<RunningClass>& running = view.live->running;
  if (!running) {
    return show_start_dialog(workspace, view, {.tournament = file}).start(workspace, view);
  }
  running->hosted.direct(file, workspace.services().gradebook_file, workspace.language());
  workspace.change_settings([file, code = running->room().code](Settings& each) {
    each.live_tournament = file;
    each.live_code = code;
  });
}

void stop_playing_tournament(Workspace& workspace, RunningClass& running) {
  running.hosted.stop_directing();
  workspace.change_settings([](Settings& each) {
    each.live_tournament.clear();
    each.live_code.clear();
  });
}

void resume_unfinished_class(Workspace& workspace, View& view) {
  if (const std::optional<live::UnfinishedClass>& unfinished = view.live->unfinished) {
    show_start_dialog(workspace, view, {unfinished->pack, unfinished->key}).start(workspace, view);
  }
}

}  // namespace mangala::editor
