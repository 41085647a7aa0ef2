#include "editor/panels/actions.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <array>

#include "base/unicode.hpp"
#include "editor/core/commands.hpp"
#include "editor/core/formats.hpp"
#include "editor/panels/clipboard.hpp"
#include "editor/panels/export.hpp"
#include "editor/panels/live/shell.hpp"
#include "editor/panels/panels.hpp"

namespace mangala::editor {
namespace {

/// Each includes those before it. The pack is out of view behind the gradebook or a class.
enum class Needs : std::uint8_t { Nothing, Pack, PackInView, Selection, Step };

struct Entry {
  const char* id;
  Needs needs;
  KeyTap tap;
  /// A text field has its own use for the key.
  bool yields_to_typing = false;
};

constexpr KeyTap ctrl(char character, bool shift = false) {
  return {.ctrl = true, .shift = shift, .character = character};
}

/// In the order of Action.
constexpr std::array<Entry, 32> entries{{
    {"file.new", Needs::Nothing, ctrl('n')},
    {"file.open", Needs::Nothing, ctrl('o')},
    {"file.save", Needs::Pack, ctrl('s')},
    {"file.save-as", Needs::Pack, ctrl('s', true)},
    {"file.close", Needs::Pack, ctrl('w')},
    {"file.quit", Needs::Nothing, ctrl('q')},
    {"edit.undo", Needs::PackInView, ctrl('z')},
    {"edit.redo", Needs::PackInView, ctrl('y')},
    {"edit.cut", Needs::Selection, ctrl('x'), true},
    {"edit.copy", Needs::Selection, ctrl('c'), true},
    {"edit.paste", Needs::PackInView, ctrl('v'), true},
    {"edit.duplicate", Needs::Selection, ctrl('d')},
    {"edit.delete", Needs::Selection, {Key::Delete}, true},
    {"edit.select-all", Needs::Selection, ctrl('a'), true},
    {"edit.move-up", Needs::Selection, {.key = Key::Up, .alt = true}},
    {"edit.move-down", Needs::Selection, {.key = Key::Down, .alt = true}},
    {"pack.add-step", Needs::PackInView, ctrl('t')},
    {"pack.add-lesson", Needs::PackInView, ctrl('l')},
    {"pack.library", Needs::PackInView, ctrl('f')},
    {"pack.type-board", Needs::Step, {Key::F2}},
    {"pack.compose", Needs::PackInView, ctrl('g')},
    {"pack.try", Needs::Step, {Key::F5}},
    {"pack.player", Needs::Pack, {.key = Key::F5, .ctrl = true}},
    {"pack.gradebook", Needs::Nothing, ctrl('r')},
    {"live.start", Needs::Nothing, ctrl('k')},
    {"homework.give", Needs::Nothing, ctrl('e')},
    {"homework.print", Needs::Nothing, ctrl('p')},
    {"pack.tournaments", Needs::Nothing, ctrl('u')},
    {"view.larger", Needs::Nothing, ctrl('+')},
    {"view.smaller", Needs::Nothing, ctrl('-')},
    {"view.normal", Needs::Nothing, ctrl('0')},
    {"help.guide", Needs::Nothing, {Key::F1}},
}};

const Entry& entry_of(Action action) {
  return entries.at(static_cast<std::size_t>(action));
}

Message key_name(const KeyTap& tap) {
  switch (tap.key) {
    case Key::Up:
      return phrase("key.up");
    case Key::Down:
      return phrase("key.down");
    case Key::Delete:
      return phrase("key.delete");
    case Key::F1:
      return Message::literal("F1");
    case Key::F2:
      return Message::literal("F2");
    case Key::F5:
      return Message::literal("F5");
    default:
      return Message::literal(ascii_upper({&tap.character, 1}));
  }
}

Message shortcut_name(const KeyTap& tap) {
  const auto held = [](bool is_held, const char* name) {
    return is_held ? Message::literal(name) : Message();
  };
  return Message::joined(
      {held(tap.ctrl, "Ctrl"), held(tap.alt, "Alt"), held(tap.shift, "Shift"), key_name(tap)}, "+");
}

/// A picture that is on its way is the latest change, though the history lacks it as yet.
Message history_label(const Context& context, Action action) {
  const Document& document = context.document();
  if (action == Action::Undo && context.view.picture->is_under_way()) {
    return phrase("field.picture");
  }
  return action == Action::Undo ? document.undo_label() : document.redo_label();
}

bool is_possible(Context& context, Action action) {
  const Document* const document = context.workspace.document();
  const Needs needs = entry_of(action).needs;
  if (context.view.hides_pack() && needs >= Needs::PackInView) {
    // In the gradebook it pastes a chat.
    return action == Action::Paste && context.view.shows_gradebook;
  }
  if (document == nullptr) {
    return needs == Needs::Nothing;
  }
  if (action == Action::Undo || action == Action::Redo) {
    return !history_label(context, action).empty();
  }
  return (needs != Needs::Selection || document->lesson() != nullptr) &&
         (needs != Needs::Step || document->step() != nullptr);
}

/// While the library or the composer stands in the selection's place, only a row's menu means it.
bool is_offered(Context& context, Action action) {
  return is_possible(context, action) &&
         (entry_of(action).needs != Needs::Selection || context.view.centre == Centre::Selection);
}

/// Waits for the frame's changes, or the field of the item selected until now would take the focus.
void focus_afterwards(Context& context, const std::string& text_id) {
  context.requests.emplace_back([&ui = context.ui, text_id] { ui.focus_own_language(text_id); });
}

void undo(Context& context) {
  if (context.view.picture->is_under_way()) {
    context.view.picture->cancel();
  } else {
    context.edit(&Document::undo);
  }
}

void change_text_size(Context& context, int by) {
  context.request([by](Workspace& workspace) {
    workspace.set_text_percent(by == 0 ? 100 : workspace.settings().text_percent + by);
  });
}

/// The composer and the library stand where the board does.
void show_tab(View& view, Tab tab) {
  view.show(Centre::Selection);
  view.tab = tab;
}

/// The steps of the lesson, or else the lessons.
Selection all_beside(const Document& document) {
  const Place place = document.place();
  Selection all =
      place.level == Level::Step
          ? selection_between(document.pack(), Place::of(place.lesson, 0),
                              Place::of(place.lesson, document.lesson()->steps.size() - 1))
          : selection_between(document.pack(), Place::of(0),
                              Place::of(document.pack().lessons.size() - 1));
  all.current = place;
  return all;
}

std::optional<Action> action_for(KeyTap tap, bool is_typing) {
  if (tap == ctrl('z', true)) {
    return Action::Redo;
  }
  // Plus is on the key for = on a US keyboard, and on the key for 4 on a Turkish one.
  if (tap.character == '=' || tap.character == '+' || tap == ctrl('4', true)) {
    tap = ctrl('+');
  }
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (entries[index].tap == tap && !(is_typing && entries[index].yields_to_typing)) {
      return static_cast<Action>(index);
    }
  }
  return std::nullopt;
}

void draw_action(Context& context, Action action, bool enabled) {
  const Entry& entry = entry_of(action);
  Message label = phrase(entry.id);
  if (enabled && (action == Action::Undo || action == Action::Redo)) {
    label = Message::joined({label, history_label(context, action)}, ": ");
  }
  if (context.ui.menu_item(entry.id, label, shortcut_name(entry.tap), {.enabled = enabled})) {
    perform(context, action);
  }
}

}  // namespace

void perform(Context& context, Action action) {
  View& view = context.view;
  switch (action) {
    case Action::New:
      context.ui.ignore_second_click();
      return context.request(&Workspace::start_new);
    case Action::Open:
      return context.request(&Workspace::choose_and_open);
    case Action::Save:
      return context.request(&Workspace::save);
    case Action::SaveAs:
      return context.request(&Workspace::save_as);
    case Action::Close:
      return context.request(&Workspace::close);
    case Action::Quit:
      return context.request(&Workspace::quit);
    case Action::Undo:
      return undo(context);
    case Action::Redo:
      return context.edit(&Document::redo);
    case Action::Cut:
      copy_selection(context);
      return context.arrange(remove_selected);
    case Action::Copy:
      return copy_selection(context);
    case Action::Paste:
      return paste_anything(context);
    case Action::Duplicate:
      return context.arrange(duplicate_selected);
    case Action::Delete:
      return context.arrange(remove_selected);
    case Action::SelectAll:
      return context.select(all_beside(context.document()));
    case Action::MoveUp:
      return context.arrange(move_up);
    case Action::MoveDown:
      return context.arrange(move_down);
    case Action::AddStep:
      view.wants_step_menu = true;
      return;
    case Action::AddLesson:
      context.ui.ignore_second_click();
      view.show(view.centre == Centre::Library ? Centre::Selection : view.centre);
      context.edit(
          [language = context.ui.language](Document& each) { add_lesson(each, language); });
      return focus_afterwards(context, "lesson.title");
    case Action::Library:
      return open_library(context);
    case Action::TypeBoard:
      if (view.tab == Tab::Script && !context.step().is<TaskStep>()) {
        view.step.tab_after_diagram = Tab::Script;
      }
      show_tab(view, Tab::SetUp);
      view.step.tool = SetupTool::Stones;
      view.step.begins_diagram = true;
      view.step.cursor = BoardCursor::at_first_hole(
          context.board.start ? context.board.start->pits() : context.board.rules.pits);
      return;
    case Action::Compose:
      view.show(Centre::Composer);
      view.step.cursor.reset();
      return;
    case Action::Try:
      return show_tab(view, view.tab == Tab::Try && view.centre == Centre::Selection
                                ? first_tab(context.step())
                                : Tab::Try);
    case Action::OpenInPlayer:
      return context.request(&Workspace::open_in_player);
    case Action::Gradebook:
      view.shows_gradebook = !view.shows_gradebook;
      view.step.cursor.reset();
      return;
    case Action::StartClass:
      return start_a_class(context);
    case Action::GiveHomework:
      return open_export(context, ExportKind::WebPage);
    case Action::PrintSheets:
      return open_export(context, ExportKind::Worksheets);
    case Action::Tournaments:
      context.ui.ignore_second_click();
      view.shows_tournaments = true;
      view.shows_gradebook = view.shows_live = false;
      view.step.cursor.reset();
      return;
    case Action::LargerText:
      return change_text_size(context, 10);
    case Action::SmallerText:
      return change_text_size(context, -10);
    case Action::NormalText:
      return change_text_size(context, 0);
    case Action::Help:
      view.shows_help = true;
      return;
  }
}

void action_item(Context& context, Action action) {
  draw_action(context, action, is_offered(context, action));
}

void row_action_item(Context& context, Action action) {
  draw_action(context, action, is_possible(context, action));
}

void handle_shortcuts(Context& context) {
  std::optional<KeyTap>& tap = context.ui.keys.tap;
  const bool is_typing = ImGui::GetIO().WantTextInput;
  const bool has_menu = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  if (tap && tap->key == Key::Escape && (is_typing || has_menu)) {
    ImGui::ClearActiveID();
    ImGui::ClosePopupsOverWindow(nullptr, true);
    tap.reset();
  }
  // Copied steps are never meant as a field's words.
  const bool pastes_steps = is_typing && tap == ctrl('v') && is_clip(clipboard());
  // The board takes Delete and the clipboard's keys for itself, as a text field does.
  const auto action =
      tap ? action_for(*tap, (is_typing && !pastes_steps) || context.view.step.cursor)
          : std::nullopt;
  if (!action || !is_offered(context, *action)) {
    return;
  }
  if (action != Action::Save) {
    // A field in use would write its own copy of the words back over the change.
    ImGui::ClearActiveID();
  }
  tap.reset();
  perform(context, *action);
}

void add_step(Context& context, const StepType& type) {
  context.ui.ignore_second_click();
  context.arrange([&type](Document& document, const Analysis& analysis) {
    add_step(document, analysis, type);
  });
  show_tab(context.view, Tab::SetUp);
  focus_afterwards(context, "step.title");
}

}  // namespace mangala::editor
