#include <algorithm>
#include <utility>

#include "base/unicode.hpp"
#include "editor/panels/board.hpp"
#include "editor/panels/clipboard.hpp"
#include "editor/panels/panels.hpp"
#include "rules/notation.hpp"
#include "rules/position.hpp"

namespace mangala::editor {
namespace {

Change typing_change() {
  return {phrase("change.stones"), "board.typing"};
}

void type_characters(Context& context, BoardCursor& cursor, const Position& before) {
  Position position = before;
  if (!context.ui.keys.typed.empty() && std::exchange(context.view.step.begins_diagram, false)) {
    position.set_to_move(Side::South);
  }
  for (const char32_t character : context.ui.keys.typed) {
    const auto is_one_of = [character](std::u32string_view set) {
      return set.find(character) != std::u32string_view::npos;
    };
    if (character >= '0' && character <= '9') {
      position = cursor.type_digit(position, static_cast<int>(character - '0'));
    } else if (is_one_of(U" ,./-")) {
      cursor.advance(position.pits(), 1);
    } else if (is_one_of(U"kK")) {
      position = with_castle_toggled(position, cursor.hole());
    } else if (is_one_of(U"tT")) {
      position = with_turn_passed(position);
    } else if (is_one_of(U"rR")) {
      position = with_rest_in_stores(position, context.board.rules);
    }
  }
  if (position != before) {
    context.edit_board(typing_change(), position);
  }
}

void follow_tap(Context& context, const KeyTap& tap, const Position& position) {
  std::optional<BoardCursor>& cursor = context.view.step.cursor;
  switch (tap.key) {
    case Key::Tab:
      return cursor->advance(position.pits(), tap.shift ? -1 : 1);
    case Key::Left:
      return cursor->move(position.pits(), Direction::Left);
    case Key::Right:
      return cursor->move(position.pits(), Direction::Right);
    case Key::Up:
      return cursor->move(position.pits(), Direction::Up);
    case Key::Down:
      return cursor->move(position.pits(), Direction::Down);
    case Key::Backspace:
      return context.edit_board(typing_change(), cursor->erase_digit(position));
    case Key::Delete:
      return context.edit_board(typing_change(), with_stones(position, cursor->hole(), 0));
    case Key::Enter:
    case Key::Escape:
      context.view.tab = context.view.step.tab_after_diagram.value_or(Tab::SetUp);
      return cursor.reset();
    default:
      break;
  }
  if (tap == KeyTap::control('c')) {
    copy_position(position);
  } else if (tap == KeyTap::control('v')) {
    paste_position(context);
  }
}

void follow_mouse(Context& context, const BoardGestures& gestures, const Position& position) {
  StepView& view = context.view.step;
  if (gestures.hovered && gestures.notches != 0) {
    const int stones = position.stones(*gestures.hovered) + gestures.notches;
    context.edit_board({phrase("change.stones"), "board." + to_string(*gestures.hovered)},
                       with_stones(position, *gestures.hovered, stones));
  } else if (gestures.dragged) {
    const auto [from, to] = *gestures.dragged;
    context.edit_board({phrase("change.move-stone")}, with_stone_moved(position, from, to));
  } else if (gestures.clicked && view.tool == SetupTool::Stones) {
    view.cursor = BoardCursor(*gestures.clicked);
    view.begins_diagram = false;
  } else if (gestures.clicked && view.tool == SetupTool::Castles) {
    context.edit_board({phrase("setup.castles")}, with_castle_toggled(position, *gestures.clicked));
  } else if (const std::optional<Pit> pit = gestures.move_in(context.board.rules, position)) {
    if (context.board.playable) {
      context.edit_board({phrase("setup.play")}, play(context.board.rules, position, *pit).after);
    }
  }
}

void draw_hint(Context& context) {
  const StepView& view = context.view.step;
  if (!view.notation_error.empty()) {
    show_hint(context, view.notation_error, palette::error);
  } else if (view.cursor) {
    show_hint(context, phrase("hint.typing"), palette::good);
  } else if (view.tool != SetupTool::Stones) {
    show_hint(context, phrase(view.tool == SetupTool::Moves ? "hint.play" : "hint.castles"));
  } else if (!context.board.start && context.plan() != nullptr) {
    show_hint(context, phrase("hint.unknown-board"), palette::warning);
  } else if (!context.step().position && !context.step().type().builds_board &&
             context.document().place().step > 0) {
    show_hint(context, phrase("hint.continues"));
  } else {
    show_hint(context, phrase("hint.setup"));
  }
}

void draw_notation(Context& context, const Position& position) {
  Ui& ui = context.ui;
  StepView& view = context.view.step;
  const Message count = phrase("setup.count").with("stones", position.total_stones());
  const std::optional<Side> mover = position.to_move();
  const Message turn = phrase(mover ? "setup.to-move." + side_names.of(*mover) : "setup.finished");
  const float others = ui.button_width(phrase("setup.copy")) + ui.button_width(turn) +
                       ui.button_width(phrase("setup.paste")) + ui.button_width(count) + ui.px(4);
  std::string notation =
      context.board.start ? to_string(position) : context.step().position.value_or("");
  const TextLook look{.placeholder = phrase("field.position"),
                      .selects_all = true,
                      .width = std::max(room_left() - others, ui.px(150))};
  if (ui.text("setup.notation", notation, look)) {
    try {
      view.notation_error = {};
      context.edit_board({phrase("field.position"), "board.notation"},
                         parse_unchecked_position(trimmed(notation), context.board.rules));
    } catch (const Error& error) {
      view.notation_error = message_of(error);
    }
  } else if (!ImGui::IsItemActive()) {
    view.notation_error = {};
  }
  if (ImGui::IsItemActive()) {
    view.cursor.reset();
  }
  ui.tooltip(phrase("help.notation"));
  ui.beside();
  if (ui.button("setup.copy")) {
    copy_position(position);
  }
  ui.beside();
  if (ui.button("setup.paste")) {
    paste_position(context);
  }
  ui.beside();
  if (ui.button("setup.turn", turn)) {
    context.edit_board({phrase("change.turn")}, with_turn_passed(position));
  }
  ui.tooltip(phrase("help.turn"));
  ImGui::SameLine();
  ImGui::Dummy({room_left(), ImGui::GetFrameHeight()});
  const bool is_full = position.total_stones() == full_set(context.board.rules);
  Ui::write(last_item_box(), ui.say(count), ui.fonts.body,
            is_full ? palette::soft : palette::warning);
  ui.record("setup.count", "label", ui.say(count), last_item_box());
}

void tool_button(Context& context, const char* id, SetupTool tool) {
  StepView& view = context.view.step;
  context.ui.beside();
  if (context.ui.button(id, {.lit = view.tool == tool})) {
    view.tool = view.tool == tool ? SetupTool::Stones : tool;
    view.cursor.reset();
  }
}

float tools_width(const Context& context) {
  const RuleSet& rules = context.board.rules;
  float width = rules.castles > 0 ? context.ui.button_width(phrase("setup.castles")) : 0;
  for (const char* const id :
       {"setup.clear", "setup.opening", "setup.swap", "setup.rest", "setup.play"}) {
    width += context.ui.button_width(phrase(id).with("stones", full_set(rules))) + context.ui.px(6);
  }
  return width;
}

void draw_tools(Context& context, const Position& position) {
  Ui& ui = context.ui;
  const RuleSet& rules = context.board.rules;
  if (ui.button("setup.clear")) {
    context.edit_board({phrase("setup.clear")}, Position(rules.pits));
  }
  ui.beside();
  if (ui.button("setup.opening")) {
    Step step = context.step();
    step.position = "start";
    context.edit_step({phrase("setup.opening")}, std::move(step));
  }
  ui.beside();
  if (ui.button("setup.swap")) {
    context.edit_board({phrase("setup.swap")}, with_sides_swapped(position));
  }
  ui.beside();
  const Message rest = phrase("setup.rest").with("stones", full_set(rules));
  if (ui.button("setup.rest", rest, {.enabled = position.total_stones() < full_set(rules)})) {
    context.edit_board({rest}, with_rest_in_stores(position, rules));
  }
  tool_button(context, "setup.play", SetupTool::Moves);
  if (rules.castles > 0) {
    tool_button(context, "setup.castles", SetupTool::Castles);
  }
}

}  // namespace

void draw_setup(Context& context) {
  std::optional<BoardCursor>& cursor = context.view.step.cursor;
  BoardScene scene = opening_scene(context);
  scene.dragging = Dragging::Stone;
  scene.rows_below = tools_width(context) > room_left() ? 3 : 2;
  if (cursor && !scene.position.has(cursor->hole())) {
    cursor.reset();
  }
  if (cursor) {
    scene.highlights.push_back({cursor->hole(), Emphasis::Origin});
  }
  follow_mouse(context, show_board(context, scene), scene.position);
  if (cursor && context.ui.keys.tap) {
    follow_tap(context, *context.ui.keys.tap, scene.position);
  } else if (cursor) {
    type_characters(context, *cursor, scene.position);
  }
  draw_hint(context);
  draw_notation(context, scene.position);
  draw_tools(context, scene.position);
}

}  // namespace mangala::editor
