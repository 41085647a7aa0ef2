#include "editor/panels/board.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "explain/move.hpp"
#include "explain/words.hpp"
#include "lesson/steps/task.hpp"
#include "mangala/notation.hpp"
#include "pack/placeholders.hpp"
#include "rules/position.hpp"
#include "scene/own_pit.hpp"

namespace mangala::editor {
namespace {

using view::Point;
using view::Rect;

Message player_name(Side side, Side learner) {
  return msg("person." + person(side, learner));
}

bool is_answer(const Context& context, const Move& move) {
  const StepPlan* const plan = context.plan();
  if (plan == nullptr) {
    return false;
  }
  if (plan->proof) {
    const std::vector<Pit>& correct = plan->proof->correct_moves;
    return std::find(correct.begin(), correct.end(), move.pit) != correct.end();
  }
  return !plan->moves.empty() && plan->moves.front().pit == move.pit;
}

void draw_chip(Ui& ui, const view::BoardLayout& layout, const Chip& chip) {
  const Hole pit(chip.move.mover, chip.move.pit);
  // North's chips cover its pit numbers, so that the board need not move to make room for them.
  const float y =
      pit.side() == Side::South ? layout.bounds().bottom() + ui.px(13) : layout.label_centre(pit).y;
  const Face& face = ui.fonts.small_bold;
  const std::string words = ui.say(move_in_brief(chip.move));
  Rect box = Rect::around({layout.hollow(pit).centre().x, y}, layout.unit() - ui.px(3), ui.px(24));
  ui.record("chip." + std::to_string(pit.pit().number), chip.lit ? "lit" : "label", words, box);
  if (box.contains({ImGui::GetMousePos().x, ImGui::GetMousePos().y})) {
    ui.tooltip(describe_move(chip.move, chip.move.mover));
  }
  ui.canvas().fill_box(box, box.height / 2, chip.lit ? palette::accent : palette::button);
  const float sign_width = ui.px(15);
  const float text_width = Ui::width_of(words, face);
  const bool has_sign = chip.sign != Sign::None && text_width + sign_width < box.width - ui.px(6);
  box = box.inset(ui.px(2), 0).no_wider_than(text_width + (has_sign ? sign_width : 0));
  if (has_sign) {
    ui.draw_sign(chip.sign, box.cut_left(sign_width).centre() - Point{ui.px(2), 0});
  }
  // Large text on a small board shrinks a little before it is cut short.
  const float shrink = std::min(box.width / text_width, 1.F);
  if (shrink < 1 && face.em * shrink >= 10) {
    ui.canvas().centred_text(box.centre(), words, {face.em * shrink, true}, palette::text);
  } else {
    Ui::write(box, words, face, palette::text);
  }
}

/// By the panel's width and not by the words, so that nothing moves when the hint changes.
std::size_t hint_lines(const Ui& ui) {
  return ImGui::GetWindowWidth() < ui.px(640) ? 2 : 1;
}

float hint_height(const Ui& ui) {
  return static_cast<float>(hint_lines(ui)) * ImGui::GetTextLineHeight();
}

BoardGestures read_gestures(Context& context, const view::BoardLayout& layout) {
  const ImVec2 mouse = ImGui::GetMousePos();
  std::optional<Hole>& start = context.view.step.drag_start;
  BoardGestures gestures;
  if (ImGui::IsItemHovered()) {
    gestures.hovered = layout.hole_at({mouse.x, mouse.y});
    const float wheel = ImGui::GetIO().MouseWheel;
    gestures.notches = static_cast<int>(wheel > 0 ? std::ceil(wheel) : std::floor(wheel));
  }
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
    gestures.right_clicked = gestures.hovered;
  }
  if (ImGui::IsItemActivated()) {
    start = gestures.hovered;
  } else if (ImGui::IsItemDeactivated() && start && gestures.hovered) {
    if (start == gestures.hovered) {
      gestures.clicked = start;
    } else {
      gestures.dragged = {*start, *gestures.hovered};
    }
  }
  if (!ImGui::IsItemActive()) {
    start.reset();
  }
  return gestures;
}

view::BoardPicture picture_of(const Context& context, const BoardScene& scene,
                              const BoardGestures& gestures) {
  view::BoardPicture picture{.stones = view::Stones(scene.position),
                             .highlights = scene.highlights,
                             .bottom_name = player_name(Side::South, context.learner()),
                             .top_name = player_name(Side::North, context.learner())};
  for (Mark mark : scene.marks) {
    if (scene.position.has(mark.at) && scene.position.has(mark.to)) {
      mark.text = with_numbers(mark.text, scene.position);
      picture.marks.push_back(std::move(mark));
    }
  }
  std::erase_if(picture.highlights, [&](Highlight each) { return !scene.position.has(each.hole); });
  for (const Highlight barred : barred_pits(context.board.rules, scene.position)) {
    picture.highlights.push_back(barred);
  }
  const std::optional<Hole> start = context.view.step.drag_start;
  if (scene.dragging == Dragging::Arrow && start && gestures.hovered && start != gestures.hovered) {
    picture.marks.push_back({MarkType::Arrow, *start, *gestures.hovered});
  }
  return picture;
}

}  // namespace

std::optional<Pit> BoardGestures::move_in(const RuleSet& rules, const Position& position) const {
  const bool is_move = clicked && clicked->side() == position.to_move() && !clicked->is_store() &&
                       is_legal(rules, position, clicked->pit());
  return is_move ? std::optional(clicked->pit()) : std::nullopt;
}

std::vector<Chip> chips_for(const RuleSet& rules, const Position& position) {
  std::vector<Chip> chips;
  try {
    for (const Pit pit : legal_moves(rules, position)) {
      chips.push_back({play(rules, position, pit)});
    }
  } catch (const Error&) {
    chips.clear();
  }
  return chips;
}

BoardScene opening_scene(const Context& context) {
  const StepBoard& board = context.board;
  BoardScene scene{.position = board.start.value_or(Position(board.rules.pits)),
                   .marks = context.step().marks};
  scene.chips = chips_for(board.rules, scene.position);
  for (Chip& chip : scene.chips) {
    chip.lit = is_answer(context, chip.move);
    chip.sign = chip.lit && context.step().is<TaskStep>() ? Sign::Good : Sign::None;
  }
  if (const StepPlan* const plan = context.plan()) {
    for (const Hole hole : plan->answer) {
      scene.highlights.push_back({hole, Emphasis::Right});
    }
  }
  return scene;
}

view::Theme board_theme() {
  view::Theme theme = view::standard_theme();
  theme.page = palette::panel;
  theme.card = palette::panel;
  theme.outline = palette::hover;
  theme.accent = palette::soft;
  theme.ink = palette::text;
  theme.soft_ink = palette::soft;
  return theme;
}

BoardGestures show_board(Context& context, const BoardScene& scene) {
  Ui& ui = context.ui;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float below = scene.rows_below * ImGui::GetFrameHeightWithSpacing() + hint_height(ui) +
                      ImGui::GetStyle().ItemSpacing.y;
  const float height = ImGui::GetContentRegionAvail().y - ImGui::GetScrollY() - below;
  const float least_height = std::min(room_left() * 0.48F, ui.px(240));
  const Rect area{corner.x, corner.y, room_left(), std::max(height, least_height)};
  Rect board_area = area;
  board_area.cut_bottom(ui.px(26));
  const view::BoardLayout layout(
      board_area,
      {.pits = scene.position.pits(), .least_text_size = std::min(ui.px(13), area.width / 44)});
  ImGui::InvisibleButton("board", {area.width, area.height});
  const BoardGestures gestures = read_gestures(context, layout);
  if (gestures.hovered && scene.dragging == Dragging::Stone) {
    // The wheel changes a count here, and must not scroll the panel too.
    ImGui::SetItemUsingMouseWheel();
  }

  const view::Theme theme = board_theme();
  DrawListCanvas canvas = ui.canvas();
  view::draw_board(canvas, layout, picture_of(context, scene, gestures), theme, ui.language);
  for (const Chip& chip : scene.chips) {
    draw_chip(ui, layout, chip);
  }
  for (const Hole hole : all_holes(scene.position.pits())) {
    ui.record("hole." + to_string(hole), "hole", std::to_string(scene.position.stones(hole)),
              layout.hollow(hole));
  }
  if (gestures.hovered) {
    const Rect hollow = layout.hollow(*gestures.hovered);
    canvas.fill_box(hollow, hollow.round_ends(), {255, 255, 255, 22});
  }
  const std::optional<Hole> start = context.view.step.drag_start;
  if (scene.dragging == Dragging::Stone && start && scene.position.has(*start) &&
      scene.position.stones(*start) > 0 && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    const ImVec2 mouse = ImGui::GetMousePos();
    canvas.fill_circle({mouse.x, mouse.y}, layout.unit() * 0.12F, theme.stones.back());
  }
  return gestures;
}

void show_hint(Context& context, const Message& words, view::Color color) {
  Ui& ui = context.ui;
  const std::string text = ui.say(words);
  const Label label(text, ui.fonts.small, room_left(), hint_lines(ui));
  ImGui::Dummy({room_left(), hint_height(ui)});
  label.draw(last_item_box(), color);
  ui.record("board.hint", "label", text, last_item_box());
  if (label.width() > last_item_box().width) {
    ui.tooltip(words);
  }
}

Message short_move_name(const Move& move, Side learner) {
  return phrase("short-move")
      .with("player", player_name(move.mover, learner))
      .with("pit", move.pit.number);
}

}  // namespace mangala::editor
