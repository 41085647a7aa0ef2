#include <algorithm>

#include "editor/core/live/opening.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/live/live_view.hpp"
#include "editor/panels/live/shell.hpp"
#include "editor/panels/panels.hpp"
#include "platform/files.hpp"

// The dialog that starts a class.

namespace mangala::editor {
namespace {

struct ClassChoice {
  std::vector<ClassEntry> classes;
  std::optional<ClassKey> likeliest;
};

ClassChoice read_class_choice(const std::filesystem::path& book, const std::string& last_class) {
  ClassChoice choice{Gradebook(book).classes()};
  const std::vector<ClassKey> listed = live::classes_with_a_list(book);
  for (const ClassEntry& entry : choice.classes) {
    if (std::count(listed.begin(), listed.end(), entry.key) > 0 &&
        (!choice.likeliest || entry.name == last_class)) {
      choice.likeliest = entry.key;
    }
  }
  return choice;
}

class StartDialog {
 public:
  StartDialog(const Workspace& workspace, ClassWish wish) : wish_(std::move(wish)) {
    const Services& services = workspace.services();
    reading_ = {services.disk, [book = services.gradebook_file,
                                last = workspace.settings().last_class](const auto&) {
                  return read_class_choice(book, last);
                }};
  }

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
      ImGui::BeginDisabled(opening_ || reading_.pending());
      draw_class(ui);
      draw_pack(context, self);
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
    const bool stays = draw_dialog_buttons(ui, phrase("live.start.agree"), !reading_.pending(),
                                           [&] { is_agreed = true; });
    ui.beside();
    if (!wish_.pack->id.empty() &&
        ui.button("live.start.games", {.enabled = !reading_.pending()})) {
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
      if (std::optional<ClassChoice> choice = reading_.take()) {
        classes_ = std::move(choice->classes);
        wish_.key = wish_.key || !wish_.tournament.empty() ? wish_.key : choice->likeliest;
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

  void draw_class(Ui& ui) {
    std::vector<Option> options = class_options(classes_);
    options.push_back({"none", phrase("live.start.no-class")});
    const auto chosen = std::find_if(classes_.begin(), classes_.end(),
                                     [&](const ClassEntry& each) { return each.key == wish_.key; });
    ui.caption(phrase("live.start.class"));
    if (const auto index = ui.choice(
            "live.start.class", options[static_cast<std::size_t>(chosen - classes_.begin())].label,
            options)) {
      wish_.key = *index < classes_.size() ? std::optional(classes_[*index].key) : std::nullopt;
    }
  }

  void choose(const Shared<Pack>& pack) {
    wish_.pack = pack;
    refused_ = {};
  }

  void draw_pack(Context& context, const std::shared_ptr<StartDialog>& self) {
    const std::vector<Starter>& shipped = context.view.shipped;
    const Document* const document = context.workspace.document();
    std::vector<Option> options;
    options.reserve(shipped.size() + 2);
    for (const Starter& starter : shipped) {
      options.push_back({starter.file.stem().string(), starter.title, starter.description});
    }
    if (document != nullptr) {
      options.push_back(
          {"open", phrase("live.start.open").with("pack", title_of(document->pack()))});
    }
    options.push_back({"file", phrase("book.give.file")});
    context.ui.caption(phrase("live.start.pack"));
    const auto index = context.ui.choice("live.start.pack", title_of_room(*wish_.pack), options);
    if (!index) {
      return;
    }
    if (*index + 1 == options.size()) {
      ask_for_pack(context, [self](const Shared<Pack>& pack) { self->choose(pack); });
    } else if (*index == shipped.size() && document != nullptr) {
      choose(document->snapshot());
    } else {
      try {
        choose(load_pack_file(shipped[*index].file));
      } catch (const Error& error) {
        refused_.failure = message_of(error);
      }
    }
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
  Job<ClassChoice> reading_;
  std::vector<ClassEntry> classes_;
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

/// The class and the pack that the teacher is looking at, or else the first course.
ClassWish likeliest_wish(const Context& context) {
  ClassWish wish;
  const GradebookView& book = *context.view.gradebook;
  if (const GradedClass* const shown = book.desk.shown(); shown && context.view.shows_gradebook) {
    wish.key = shown->record->key;
    for (const Assignment& given : shown->record->assignments) {
      if (given.pack()->id == book.pages.trail.back().pack) {
        wish.pack = given.pack();
        return wish;
      }
    }
  }
  if (const Document* const document = context.workspace.document()) {
    wish.pack = document->snapshot();
  } else if (!context.view.shipped.empty()) {
    wish.pack = load_pack_file(context.view.shipped.front().file);
  }
  return wish;
}

}  // namespace

void start_a_class(Context& context) {
  context.ui.ignore_second_click();
  if (is_class_running(context.view)) {
    context.view.shows_live = true;
    context.view.shows_gradebook = false;
    return;
  }
  try {
    show_start_dialog(context.workspace, context.view, likeliest_wish(context));
  } catch (const Error&) {
    // The first course is damaged, and the teacher can still choose another pack.
    show_start_dialog(context.workspace, context.view, {});
  }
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
