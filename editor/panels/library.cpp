#include <algorithm>
#include <map>

#include "editor/core/commands.hpp"
#include "editor/core/findings.hpp"
#include "editor/panels/board.hpp"
#include "editor/panels/panels.hpp"
#include "editor/ui/form.hpp"
#include "explain/goal.hpp"
#include "match/rules_spec.hpp"
#include "pack/placeholders.hpp"
#include "variants/rule_choices.hpp"

namespace mangala::editor {
namespace {

using view::Rect;

Field filter(const std::string& name) {
  return {"library", name, phrase("library." + name)};
}

void draw_rules_filter(Form& form, StepLibrary& library) {
  std::vector<RuleSet> rule_sets;
  for (const RulesSpec& rules : library.rule_sets()) {
    rule_sets.push_back(rules.rule_set());
  }
  form.any_or_one_of(filter("rules"), library.query.rules, rule_sets, [&](const RuleSet& rules) {
    const auto index = static_cast<std::size_t>(
        std::find(rule_sets.begin(), rule_sets.end(), rules) - rule_sets.begin());
    const RulesSpec spec =
        index < rule_sets.size() ? library.rule_sets()[index] : nearest_rules_spec(rules);
    return Option{
        spec.switches.empty() ? preset_names.of(spec.base) : "house-" + std::to_string(index),
        named_rules(spec).name};
  });
}

void draw_shelf_filter(Form& form, StepLibrary& library) {
  std::map<std::filesystem::path, Message> titles;
  std::vector<std::filesystem::path> files;
  for (const StepLibrary::Shelf& shelf : library.shelves()) {
    if (!shelf.entries.empty()) {
      titles[shelf.file] = shelf.title;
      files.push_back(shelf.file);
    }
  }
  form.any_or_one_of(
      filter("pack"), library.query.shelf, files, [&](const std::filesystem::path& file) {
        return file.empty()
                   ? Option{"open", phrase("library.this-pack")}
                   : Option{file.stem().string(), titles[file], Message::literal(file.string())};
      });
}

void draw_filters(Context& context, StepLibrary& library) {
  Kept unused;
  Form form(context, "library", unused);
  LibraryQuery& query = library.query;
  const auto all_topics = topic_names.values();
  std::vector<Topic> topics(all_topics.begin(), all_topics.end());
  std::erase(topics, Topic::Other);
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {context.ui.px(3), context.ui.px(1)});
  if (ImGui::BeginTable("filters", room_left() > context.ui.px(300) ? 2 : 1)) {
    ImGui::TableNextColumn();
    form.any_or_one_of(filter("topic"), query.topic, topics, [](Topic topic) {
      return Option{topic_names.of(topic), topic_name(topic)};
    });
    ImGui::TableNextColumn();
    form.any_or_one_of(filter("type"), query.type, step_types(), [](const StepType* type) {
      return Option{type->name, type_name(*type)};
    });
    ImGui::TableNextColumn();
    form.any_or_one_of(filter("theme"), query.theme, library.themes(),
                       [](const std::string& theme) {
                         return Option{theme, theme_label(theme)};
                       });
    ImGui::TableNextColumn();
    form.any_difficulty(filter("difficulty"), query.difficulty);
    ImGui::TableNextColumn();
    draw_rules_filter(form, library);
    ImGui::TableNextColumn();
    draw_shelf_filter(form, library);
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
  for (const StepLibrary::Shelf& shelf : library.shelves()) {
    context.ui.paragraph("library.failure", shelf.failure, palette::warning,
                         &context.ui.fonts.small);
  }
}

void draw_small_board(Ui& ui, Rect box, const LibraryStep& entry, bool labels) {
  const view::BoardLayout layout(box, {entry.board.pits(), entry.learner, labels, ui.px(12)});
  view::BoardPicture picture{.stones = view::Stones(entry.board)};
  for (Mark mark : entry.step->marks) {
    if (labels || mark.type != MarkType::Label) {
      mark.text = with_numbers(mark.text, entry.board);
      picture.marks.push_back(std::move(mark));
    }
  }
  DrawListCanvas canvas = ui.canvas();
  view::draw_board(canvas, layout, picture, board_theme(), ui.language);
}

Message kind_of(const LibraryStep& entry) {
  const Message difficulty =
      entry.difficulty ? msg("difficulty." + std::to_string(*entry.difficulty)) : Message();
  return Message::joined({type_name(entry.step->type()), difficulty, entry.lesson}, " · ");
}

void draw_in_full(Ui& ui, const LibraryStep& entry) {
  const Step& step = *entry.step;
  const auto authored = [&entry](const Text& text) {
    return Message::authored(with_numbers(text, entry.board));
  };
  ImGui::Separator();
  ui.paragraph("library.shown.title", authored(step.title), palette::text, &ui.fonts.bold);
  ImGui::Dummy({room_left(), room_left() * 0.5F});
  draw_small_board(ui, last_item_box(), entry, true);
  ui.paragraph("library.shown.text", step.text.empty() ? entry.prompt : authored(step.text));
  if (const auto* const task = step.body.as<TaskStep>()) {
    ui.paragraph("library.shown.goal", describe_goal(task->goal.value().goal), palette::good);
  }
  std::vector<Message> about{kind_of(entry), entry.pack, named_rules(entry.rules).name};
  std::transform(entry.themes.begin(), entry.themes.end(), std::back_inserter(about), theme_label);
  ui.paragraph("library.shown.about", Message::joined(std::move(about), " · "), palette::soft,
               &ui.fonts.small);
}

void choose_card(LibraryView& view, std::size_t index, bool is_range) {
  StepLibrary& library = *view.steps;
  if (is_range && view.cursor) {
    for (std::size_t each = std::min(*view.cursor, index); each <= std::max(*view.cursor, index);
         ++each) {
      library.pick(library.found()[each]);
    }
  } else {
    library.toggle(library.found()[index]);
  }
  view.cursor = index;
  view.shown = library.found()[index];
}

void draw_card_kind(Ui& ui, const std::string& card, Rect box, const StepLibrary& library,
                    const LibraryEntry& entry) {
  const bool is_had = library.is_in_open_pack(*entry);
  const std::string words = ui.say(
      Message::joined({is_had ? phrase("library.in-pack") : Message(), kind_of(*entry)}, " · "));
  const view::Color unpicked = is_had ? palette::warning : palette::soft;
  Ui::write(box, words, ui.fonts.small, library.pick_number(entry) ? palette::text : unpicked);
  ui.record(card + ".kind", "label", words, box);
}

void draw_card(Context& context, std::size_t index, ImVec2 size) {
  Ui& ui = context.ui;
  LibraryView& view = context.view.library;
  const LibraryEntry& entry = view.steps->found()[index];
  const std::string id = "library." + std::to_string(ordinal(index));
  // A window of its own, since a screenful of boards has more corners than one window can draw.
  ImGui::BeginChild(id.c_str(), size, false,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  if (ImGui::InvisibleButton("card", size)) {
    ui.ignore_second_click();
    choose_card(view, index, ImGui::GetIO().KeyShift);
  }
  const bool is_hovered = ImGui::IsItemHovered();
  const ImVec2 moved = ImGui::GetIO().MouseDelta;
  if (is_hovered && (moved.x != 0 || moved.y != 0)) {
    view.shown = entry;
  }
  const Rect box = last_item_box();
  const std::optional<std::int64_t> number = view.steps->pick_number(entry);
  const std::string summary = step_summary(*entry->step, ui.language);
  const std::string title = summary.empty() ? ui.say(type_name(entry->step->type())) : summary;
  ui.record(id, number ? "checked" : "unchecked", title, box);
  const view::Color plain = is_hovered ? palette::hover : palette::button;
  ui.canvas().fill_box(box, ui.px(6), number ? palette::accent : plain);
  if (view.cursor == index) {
    ui.canvas().stroke_box(box.inset(1), ui.px(6), ui.px(2), palette::good);
  }
  Rect inside = box.inset(ui.px(8), ui.px(6));
  draw_card_kind(ui, id, inside.cut_bottom(ui.px(18)), *view.steps, entry);
  Ui::write(inside.cut_bottom(ui.px(22)), number ? std::to_string(*number) + ". " + title : title,
            ui.fonts.bold, palette::text);
  draw_small_board(ui, inside, *entry, false);
  if (ImGui::BeginDragDropSource()) {
    view.steps->pick(entry);
    ImGui::SetDragDropPayload(picked_steps, nullptr, 0);
    const auto count = std::ssize(view.steps->picked());
    ImGui::TextUnformatted(ui.say(phrase("outline.steps").with("count", count)).c_str());
    ImGui::EndDragDropSource();
  }
  ImGui::EndChild();
}

/// Returns whether the cursor moved.
bool follow_card_keys(Context& context) {
  LibraryView& view = context.view.library;
  const std::optional<KeyTap>& tap = context.ui.keys.tap;
  const std::size_t count = view.steps->found().size();
  if (!tap || count == 0 || tap->ctrl || tap->alt) {
    return false;
  }
  if (tap->key == Key::Enter) {
    choose_card(view, view.cursor.value_or(0), false);
    context.ui.focus("library.words");
    return true;
  }
  if (tap->key != Key::Up && tap->key != Key::Down) {
    return false;
  }
  const std::size_t from = view.cursor.value_or(0);
  const std::size_t below = view.cursor ? std::min(from + 1, count - 1) : 0;
  const std::size_t to = tap->key == Key::Down ? below : std::max<std::size_t>(from, 1) - 1;
  if (tap->shift) {
    choose_card(view, to, true);
  }
  view.cursor = to;
  view.shown = view.steps->found()[to];
  return true;
}

void draw_cards(Context& context, bool is_new_search) {
  Ui& ui = context.ui;
  const LibraryView& view = context.view.library;
  ImGui::BeginChild("cards", {0, std::max(ImGui::GetContentRegionAvail().y, ui.px(120))}, false,
                    ImGuiWindowFlags_AlwaysVerticalScrollbar);
  const float gap = ui.px(6);
  const float across = std::max(std::floor(room_left() / ui.px(170)), 1.F);
  const float width = std::floor((room_left() + gap) / across - gap);
  const ImVec2 size{width, std::round(width * 0.42F) + ui.px(50)};
  const auto columns = static_cast<std::size_t>(across);
  if (follow_card_keys(context)) {
    const std::size_t row = *view.cursor / columns;
    const float top = static_cast<float>(row) * (size.y + gap);
    ImGui::SetScrollY(
        std::min(top, std::max(ImGui::GetScrollY(), top + size.y - ImGui::GetWindowHeight())));
  } else if (is_new_search) {
    ImGui::SetScrollY(0);
  }
  const std::size_t count = view.steps->found().size();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>((count + columns - 1) / columns), size.y + gap);
  while (clipper.Step()) {
    const std::size_t end = std::min(static_cast<std::size_t>(clipper.DisplayEnd) * columns, count);
    for (auto index = static_cast<std::size_t>(clipper.DisplayStart) * columns; index < end;
         ++index) {
      if (index % columns != 0) {
        ImGui::SameLine();
      }
      draw_card(context, index, size);
    }
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

void draw_library_buttons(Context& context, StepLibrary& library) {
  Ui& ui = context.ui;
  const auto picked = std::ssize(library.picked());
  const bool by_key = picked > 0 && ui.keys.tap == KeyTap{.key = Key::Enter, .ctrl = true};
  const Message add = phrase(picked > 0 ? "library.add" : "library.add-none").with("count", picked);
  if (ui.button("library.add", add, {.lit = picked > 0, .enabled = picked > 0}) || by_key) {
    ui.ignore_second_click();
    add_picked_steps(context, place_after_selection(context.document()));
    context.view.show(Centre::Selection);
  }
  ui.beside();
  const bool edits_words = ui.is_typing_in("library.words") && !library.query.words.empty();
  if (ui.button("library.clear", {.enabled = picked > 0}) ||
      (was_tapped(ui, Key::Delete) && !edits_words)) {
    library.clear_picks();
  }
  ui.beside();
  if (ui.button("library.close", phrase("dialog.close")) || was_tapped(ui, Key::Escape)) {
    context.view.show(Centre::Selection);
  }
}

Message library_status(const StepLibrary& library) {
  const auto count = std::ssize(library.found());
  if (library.shelves_unread() > 0) {
    const auto total = std::ssize(library.shelves());
    return phrase("library.reading")
        .with("done", total - static_cast<std::int64_t>(library.shelves_unread()))
        .with("total", total);
  }
  return phrase(count == 0 ? "library.nothing" : "library.found").with("count", count);
}

}  // namespace

void open_library(Context& context) {
  View& view = context.view;
  if (view.centre != Centre::Library) {
    std::vector<std::filesystem::path> own = context.workspace.settings().recent;
    std::erase(own, context.workspace.file());
    std::vector<std::filesystem::path> shipped;
    for (const std::vector<Starter>* const starters : {&view.shipped, &view.templates}) {
      for (const Starter& starter : *starters) {
        shipped.push_back(starter.file);
      }
    }
    view.library = {view.library.steps};
    view.library.steps->open(own, shipped, rules_after_selection(context.document()).rule_set());
    view.show(Centre::Library);
    view.step.cursor.reset();
  }
  context.ui.focus("library.words");
}

void add_picked_steps(Context& context, Place target) {
  context.arrange([steps = context.view.library.steps->take_picked(), target](
                      Document& document, const Analysis& analysis) {
    if (!steps.empty()) {
      insert_steps(document, analysis, target, steps, phrase("change.from-library"));
    }
  });
}

void draw_library(Context& context, Rect area, Rect side) {
  Ui& ui = context.ui;
  LibraryView& view = context.view.library;
  StepLibrary& library = *view.steps;
  const LibraryQuery before = library.query;
  {
    const Panel panel("library-filters", side);
    draw_filters(context, library);
    if (view.shown) {
      draw_in_full(ui, *view.shown);
    }
  }
  const Panel panel("library", area);
  ui.heading(phrase("library"));
  ui.text("library.words", library.query.words, {.placeholder = phrase("library.words")});
  const std::size_t unread = library.shelves_unread();
  library.update(context.workspace.step_jobs(), context.document().snapshot());
  context.animating = context.animating || unread != library.shelves_unread();
  const bool is_new_search = before != library.query;
  if (is_new_search || view.cursor >= library.found().size()) {
    view.cursor.reset();
  }
  draw_library_buttons(context, library);
  show_hint(context, library_status(library));
  draw_cards(context, is_new_search);
}

}  // namespace mangala::editor
