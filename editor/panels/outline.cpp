#include <algorithm>
#include <utility>

#include "base/unicode.hpp"
#include "editor/core/commands.hpp"
#include "editor/core/findings.hpp"
#include "editor/panels/actions.hpp"
#include "editor/panels/panels.hpp"
#include "lesson/steps/demo.hpp"
#include "lesson/steps/explain.hpp"
#include "lesson/steps/predict.hpp"
#include "lesson/steps/quiz.hpp"
#include "lesson/steps/select.hpp"
#include "lesson/steps/sow.hpp"
#include "lesson/steps/task.hpp"

namespace mangala::editor {
namespace {

using view::Rect;

constexpr const char* dragged_row = "outline-row";
constexpr std::size_t longest_tooltip = 200;

std::vector<Place> listed_places(const Context& context) {
  const Pack& pack = context.document().pack();
  std::vector<Place> places{Place()};
  for (std::size_t lesson = 0; lesson < pack.lessons.size(); ++lesson) {
    places.push_back(Place::of(lesson));
    if (context.view.open_lessons.contains(pack.lessons[lesson]->id)) {
      for (std::size_t step = 0; step < pack.lessons[lesson]->steps.size(); ++step) {
        places.push_back(Place::of(lesson, step));
      }
    }
  }
  return places;
}

std::string row_id(Place place) {
  if (place.level == Level::Pack) {
    return "outline.pack";
  }
  const std::string lesson = "outline." + std::to_string(ordinal(place.lesson));
  return place.level == Level::Lesson ? lesson : lesson + "." + std::to_string(ordinal(place.step));
}

std::string row_text(const Context& context, Place place) {
  const Pack& pack = context.document().pack();
  const auto numbered = [&context](std::size_t index, const Message& words) {
    return std::to_string(ordinal(index)) + ". " + context.ui.say(words);
  };
  if (place.level == Level::Pack) {
    return context.ui.say(Message::joined({phrase("menu.pack"), title_of(pack)}, " · "));
  }
  if (place.level == Level::Lesson) {
    return numbered(place.lesson, title_of(*pack.lessons[place.lesson]));
  }
  const Step& step = *pack.lessons[place.lesson]->steps[place.step];
  const Message summary = Message::literal(step_summary(step, context.ui.language));
  return numbered(place.step, Message::joined({type_name(step.type()), summary}, " · "));
}

Sign row_sign(const Analysis& analysis, Place place) {
  if (place.level == Level::Step) {
    const StepStatus& status = analysis.status(place);
    return status.planned ? sign_of(status.worst) : Sign::Waiting;
  }
  const std::optional<Severity> worst = analysis.worst_in_lesson(place.lesson);
  return place.level == Level::Lesson && worst ? sign_of(worst) : Sign::None;
}

/// Where steps or lessons go if they are dropped on the upper or lower half of this row.
std::optional<Place> drop_target(const Pack& pack, Level dragged, Place row, bool lower_half) {
  const std::size_t after = lower_half ? 1 : 0;
  if (row.level == Level::Pack) {
    return pack.lessons.empty() ? std::optional(Place::of(0, 0)) : std::nullopt;
  }
  if (dragged == Level::Lesson) {
    return Place::of(row.lesson + (row.level == Level::Step ? 1 : after));
  }
  if (row.level == Level::Step) {
    return Place::of(row.lesson, row.step + after);
  }
  return Place::of(row.lesson, lower_half ? 0 : pack.lessons[row.lesson]->steps.size());
}

/// A row that is selected takes the rest of the selection with it.
Selection selection_around(const Context& context, Place place) {
  const Selection& selection = context.document().selection();
  return selection.places.contains(place) ? selection : place;
}

Message count_of(const Selection& selection) {
  return phrase(selection.current.level == Level::Step ? "outline.steps" : "outline.lessons")
      .with("count", std::ssize(selection.places));
}

void offer_drag(const Context& context, Place place, const std::string& text) {
  if (place.level != Level::Pack && ImGui::BeginDragDropSource()) {
    const Selection dragged = selection_around(context, place);
    ImGui::SetDragDropPayload(dragged_row, &place, sizeof place);
    ImGui::TextUnformatted(
        (dragged.places.size() > 1 ? context.ui.say(count_of(dragged)) : text).c_str());
    ImGui::EndDragDropSource();
  }
}

/// Makes the last item take rows and the library's steps, as if they were dropped on `row`.
void take_drop(Context& context, Place row, bool is_below_all) {
  const Rect box = last_item_box();
  if (!ImGui::BeginDragDropTarget()) {
    return;
  }
  const ImGuiPayload* const payload =
      ImGui::AcceptDragDropPayload(nullptr, ImGuiDragDropFlags_AcceptPeekOnly);
  ImGui::EndDragDropTarget();
  if (payload == nullptr) {
    return;
  }
  const bool is_row = payload->IsDataType(dragged_row);
  const Place dragged = is_row ? *static_cast<const Place*>(payload->Data) : Place::of(0, 0);
  const bool lower_half = is_below_all || ImGui::GetMousePos().y > box.centre().y;
  const auto target = drop_target(context.document().pack(), dragged.level, row, lower_half);
  if (!target) {
    return;
  }
  if (dragged.level == Level::Step && row.level == Level::Lesson && !lower_half) {
    context.ui.canvas().stroke_box(box, context.ui.px(4), context.ui.px(2), palette::good);
  } else {
    const float y = lower_half && !is_below_all ? box.bottom() : box.y;
    context.ui.canvas().line({box.x, y}, {box.right(), y}, context.ui.px(2), palette::good);
  }
  if (payload->IsDelivery() && is_row) {
    context.select(selection_around(context, dragged));
    context.arrange([target](Document& document, const Analysis& analysis) {
      move_selected(document, analysis, *target);
    });
  } else if (payload->IsDelivery()) {
    add_picked_steps(context, *target);
  }
}

void select_range_to(Context& context, Place place) {
  const Selection& selection = context.document().selection();
  std::optional<Place>& start = context.view.range_start;
  if (!start || !selection.places.contains(*start)) {
    start = selection.current;
  }
  const Pack& pack = context.document().pack();
  Selection range = selection_between(pack, *start, place);
  std::erase_if(range.places, [&](Place each) {
    return each.level == Level::Step &&
           !context.view.open_lessons.contains(pack.lessons[each.lesson]->id);
  });
  context.select(std::move(range));
}

void choose_row(Context& context, Place place, bool on_chevron) {
  context.view.step.cursor.reset();
  if (ImGui::GetIO().KeyShift) {
    select_range_to(context, place);
    return;
  }
  context.view.range_start = place;
  if (ImGui::GetIO().KeyCtrl) {
    context.select(toggled(context.document().selection(), place));
    return;
  }
  if (place.level == Level::Lesson) {
    const std::string& id = context.document().pack().lessons[place.lesson]->id;
    const bool was_open = !context.view.open_lessons.insert(id).second;
    if (was_open && (on_chevron || place == context.document().place())) {
      context.view.open_lessons.erase(id);
    }
  }
  context.select(place);
}

/// Returns whether the row's menu is wanted.
bool draw_row(Context& context, Place place) {
  Ui& ui = context.ui;
  const std::string text = row_text(context, place);
  const bool pressed =
      ui.row(row_id(place), text, context.document().selection().places.contains(place));
  const bool wants_menu = ImGui::IsItemClicked(ImGuiMouseButton_Right);
  Rect box = last_item_box();
  const Rect margin = box.cut_left(ui.px(place.level == Level::Pack ? 6 : 20));
  if (place.level == Level::Lesson) {
    const std::string& id = context.document().pack().lessons[place.lesson]->id;
    ui.draw_chevron(margin.centre(), context.view.open_lessons.contains(id));
  } else if (place.level == Level::Step) {
    box.cut_left(ui.px(6));
  }
  ui.draw_sign(row_sign(context.workspace.analysis(), place), box.cut_right(ui.px(26)).centre());
  const Face& face = place.level == Level::Step ? ui.fonts.body : ui.fonts.bold;
  Ui::write(box, text, face, palette::text);
  if (Ui::width_of(text, face) > box.width) {
    ui.tooltip(Message::literal(shortened(text, longest_tooltip)));
  }
  if (pressed) {
    choose_row(context, place, ImGui::GetMousePos().x < margin.right());
  } else if (wants_menu) {
    context.select(selection_around(context, place));
  }
  offer_drag(context, place, text);
  take_drop(context, place, false);
  return wants_menu;
}

/// To the next row of the same level, up or down.
void extend_selection(Context& context, const std::vector<Place>& places, std::ptrdiff_t selected,
                      std::ptrdiff_t by) {
  for (std::ptrdiff_t row = selected + by; row >= 0 && row < std::ssize(places); row += by) {
    if (const Place place = places[static_cast<std::size_t>(row)];
        place.level == context.document().place().level) {
      select_range_to(context, place);
      return;
    }
  }
}

void follow_keys(Context& context, const std::vector<Place>& places, std::ptrdiff_t selected) {
  const std::optional<KeyTap>& tap = context.ui.keys.tap;
  const bool keys_are_taken =
      ImGui::GetIO().WantTextInput || context.view.step.cursor ||
      context.view.centre == Centre::Library ||
      (context.view.tab == Tab::Try && context.document().step() != nullptr);
  if (!tap || keys_are_taken) {
    return;
  }
  if (tap == KeyTap{.key = Key::Up, .shift = true} ||
      tap == KeyTap{.key = Key::Down, .shift = true}) {
    extend_selection(context, places, selected, tap->key == Key::Up ? -1 : 1);
  } else if (tap == KeyTap{Key::Up} && selected > 0) {
    context.select(places[static_cast<std::size_t>(selected - 1)]);
  } else if (tap == KeyTap{Key::Down} && selected + 1 < std::ssize(places)) {
    context.select(places[static_cast<std::size_t>(selected + 1)]);
  } else if (context.document().place().level == Level::Lesson && tap == KeyTap{Key::Right}) {
    context.view.open_lessons.insert(context.document().lesson()->id);
  } else if (context.document().place().level == Level::Lesson && tap == KeyTap{Key::Left}) {
    context.view.open_lessons.erase(context.document().lesson()->id);
  }
}

void scroll(const Context& context, std::ptrdiff_t selected, float row_height) {
  const float top = ImGui::GetScrollY();
  const float height = ImGui::GetWindowHeight();
  if (context.view.selection_moved) {
    const float row_top = static_cast<float>(selected) * row_height;
    ImGui::SetScrollY(std::min(row_top, std::max(top, row_top + row_height - height)));
  } else if (ImGui::GetDragDropPayload() != nullptr) {
    const float y = ImGui::GetMousePos().y - ImGui::GetWindowPos().y;
    const float beyond = y - std::clamp(y, row_height, std::max(height - row_height, row_height));
    ImGui::SetScrollY(top + std::clamp(beyond / 4, -row_height, row_height));
  }
}

bool draw_rows(Context& context) {
  const std::vector<Place> places = listed_places(context);
  const auto selected =
      std::find(places.begin(), places.end(), context.document().place()) - places.begin();
  const float row_height = context.ui.px(27) + context.ui.px(1);
  if (selected < std::ssize(places)) {
    follow_keys(context, places, selected);
    scroll(context, selected, row_height);
  }
  context.animating = context.animating || ImGui::GetDragDropPayload() != nullptr;
  bool wants_menu = false;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, context.ui.px(1)});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(places.size()), row_height);
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      wants_menu = draw_row(context, places[static_cast<std::size_t>(index)]) || wants_menu;
    }
  }
  if (const float rest = ImGui::GetContentRegionAvail().y; rest >= 1) {
    ImGui::InvisibleButton("below", {room_left(), rest});
    context.ui.record("outline.end", "item", "", last_item_box());
    take_drop(context, nearest_place(context.document().pack(), Place::of(SIZE_MAX, SIZE_MAX)),
              true);
  }
  ImGui::PopStyleVar();
  return wants_menu;
}

void draw_row_menu(Context& context) {
  if (ImGui::BeginPopup("row-menu")) {
    for (const Action action : {Action::Cut, Action::Copy, Action::Paste, Action::Duplicate,
                                Action::Delete, Action::MoveUp, Action::MoveDown}) {
      row_action_item(context, action);
    }
    ImGui::EndPopup();
  }
}

/// Returns whether the list of all types is wanted.
bool draw_common_types(Context& context) {
  Ui& ui = context.ui;
  ui.caption(phrase("outline.add"));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(4), ui.px(4)});
  for (const StepType* const type :
       {&ExplainStep::type(), &DemoStep::type(), &SowStep::type(), &PredictStep::type(),
        &SelectStep::type(), &QuizStep::type(), &TaskStep::type()}) {
    if (ui.button("outline.add." + type->name, type_name(*type), {.small = true})) {
      add_step(context, *type);
    }
    ui.tooltip(phrase("type." + type->name + ".help"));
    ui.beside();
  }
  const bool wants_all = ui.button("outline.add-step", phrase("outline.more"), {.small = true});
  ImGui::PopStyleVar();
  return wants_all;
}

void draw_add_buttons(Context& context) {
  Ui& ui = context.ui;
  const bool has_room = room_left() >= ui.px(190) && ImGui::GetWindowHeight() >= ui.px(480);
  const bool wants_menu =
      has_room ? draw_common_types(context) : ui.button("outline.add-step", {.width = room_left()});
  if (std::exchange(context.view.wants_step_menu, false) || wants_menu) {
    ImGui::OpenPopup("step-menu");
  }
  ui.gap(1);
  const float width = (room_left() - ui.px(6)) / 2;
  const bool shows_library = context.view.centre == Centre::Library;
  if (ui.button("outline.library", {.lit = shows_library, .width = width})) {
    shows_library ? context.view.show(Centre::Selection) : perform(context, Action::Library);
  }
  const Rect anchor = last_item_box();
  ImGui::SameLine();
  if (ui.button("outline.add-lesson", {.width = width})) {
    perform(context, Action::AddLesson);
  }
  ImGui::SetNextWindowPos({anchor.x, anchor.y - ui.px(4)}, ImGuiCond_Always, {0, 1});
  ImGui::SetNextWindowSizeConstraints({ui.px(400), 0}, {ui.px(400), std::max(anchor.y - 8, 1.F)});
  if (ImGui::BeginPopup("step-menu")) {
    if (draw_step_cards(context, "add.")) {
      ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
  }
}

}  // namespace

void draw_outline(Context& context, Rect area) {
  Ui& ui = context.ui;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(6), ui.px(10)});
  const Panel panel("outline", area, ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleVar();
  ImGui::SetCursorPosX(ui.px(12));
  const Selection& selection = context.document().selection();
  ui.heading(Message::joined(
      {phrase("outline"), selection.places.size() > 1 ? count_of(selection) : Message()}, " · "));
  // The buttons wrap, so their height is known only from the frame before.
  const ImGuiID height_key = ImGui::GetID("buttons");
  const float buttons = ImGui::GetStateStorage()->GetFloat(height_key, ui.px(140));
  ImGui::BeginChild("rows", {0, std::max(ImGui::GetContentRegionAvail().y - buttons, ui.px(56))});
  const bool wants_menu = draw_rows(context);
  ImGui::EndChild();
  if (wants_menu) {
    ImGui::OpenPopup("row-menu");
  }
  draw_row_menu(context);
  const float top = ImGui::GetCursorPosY();
  draw_add_buttons(context);
  ImGui::GetStateStorage()->SetFloat(height_key, ImGui::GetCursorPosY() - top);
}

}  // namespace mangala::editor
