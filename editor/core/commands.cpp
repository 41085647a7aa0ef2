#include "editor/core/commands.hpp"

#include <random>

#include "editor/core/phrase.hpp"
#include "lesson/steps/demo.hpp"
#include "mangala/notation.hpp"
#include "match/rules_spec.hpp"
#include "pack/plan.hpp"

namespace mangala::editor {
namespace {

template <typename Item>
void insert_at(std::vector<Shared<Item>>& items, std::size_t index, Item item) {
  item.id = unused_id(items, item.id);
  items.insert(items.begin() + static_cast<std::ptrdiff_t>(index), std::move(item));
}

template <typename Item>
Shared<Item> take_out(std::vector<Shared<Item>>& items, std::size_t index) {
  Shared<Item> item = items[index];
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
  return item;
}

template <typename Item>
void reorder(std::vector<Shared<Item>>& items, std::size_t from, std::size_t to) {
  Shared<Item> item = take_out(items, from);
  items.insert(items.begin() + static_cast<std::ptrdiff_t>(to), std::move(item));
}

template <typename Edit>
void edit_steps(Pack& pack, std::size_t index, Edit edit) {
  Lesson lesson = *pack.lessons[index];
  edit(lesson.steps);
  lesson.kept.forget("steps");
  pack.lessons[index] = std::move(lesson);
}

/// In the author's language alone, so that renaming it leaves no stale translation behind.
Text working_title(const Message& message, Language language) {
  Text text;
  text.set(language, message.in(language));
  return text;
}

Lesson new_lesson(const Pack& pack, Language language) {
  const std::int64_t number = ordinal(pack.lessons.size());
  return {.id = "lesson-" + std::to_string(number),
          .title = working_title(phrase("new.lesson").with("number", number), language)};
}

StepBody new_body(const StepType& type, const std::vector<Pit>& moves,
                  const std::optional<Position>& board) {
  const std::vector<Pit> choices = moves.empty() && board ? legal_moves(*board) : moves;
  return type.draft(moves, choices.empty() ? Pit{1} : choices.front());
}

/// Outside a pupil's copy, a step with no key is a problem for the author to mend.
Step fit_for(const Pack& pack, Step step) {
  step.key_withheld = step.key_withheld && pack.for_pupils;
  return step;
}

void insert_lesson(Document& document, Lesson lesson, const Message& label) {
  Pack pack = document.pack();
  for (Shared<Step>& step : lesson.steps) {
    step = fit_for(pack, *step);
  }
  const Place place = document.place();
  const std::size_t index = place.level == Level::Pack ? pack.lessons.size() : place.lesson + 1;
  if (lesson.rules == pack.rules.value_or(RulesSpec())) {
    lesson.rules.reset();
  }
  insert_at(pack.lessons, index, std::move(lesson));
  pack.kept.forget("lessons");
  document.apply({label}, std::move(pack), Place::of(index));
}

void insert_step(Document& document, Step step, const Message& label) {
  Pack pack = document.pack();
  if (pack.lessons.empty()) {
    pack.lessons.emplace_back(Lesson{.id = "lesson-1", .title = pack.title});
    pack.kept.forget("lessons");
  }
  const Place place = document.place();
  const std::size_t lesson = place.level == Level::Pack ? pack.lessons.size() - 1 : place.lesson;
  const std::size_t index =
      place.level == Level::Step ? place.step + 1 : pack.lessons[lesson]->steps.size();
  if (step.rules == lesson_rules(pack, *pack.lessons[lesson])) {
    step.rules.reset();
  }
  edit_steps(pack, lesson,
             [&](auto& steps) { insert_at(steps, index, fit_for(pack, std::move(step))); });
  document.apply({label}, std::move(pack), Place::of(lesson, index));
}

}  // namespace

void replace_step(Document& document, const Change& change, Step step) {
  Lesson lesson = *document.lesson();
  lesson.steps[document.place().step] = std::move(step);
  replace_lesson(document, change, std::move(lesson));
}

void replace_lesson(Document& document, const Change& change, Lesson lesson) {
  Pack pack = document.pack();
  pack.lessons[document.place().lesson] = std::move(lesson);
  document.apply(change, std::move(pack), document.place());
}

void add_lesson(Document& document, Language language) {
  insert_lesson(document, new_lesson(document.pack(), language), phrase("change.add-lesson"));
}

void add_step(Document& document, const StepType& type, const std::optional<Position>& board) {
  Step step{.id = type.name, .body = new_body(type, {}, board)};
  if (board && !board->to_move() && !type.only_talks) {
    step.position = "start";
  }
  insert_step(document, std::move(step), phrase("change.add-step"));
}

void remove_selected(Document& document) {
  Pack pack = document.pack();
  const Place place = document.place();
  if (place.level == Level::Lesson) {
    take_out(pack.lessons, place.lesson);
    document.apply({phrase("change.delete-lesson")}, std::move(pack), place);
  } else if (place.level == Level::Step) {
    edit_steps(pack, place.lesson, [&](auto& steps) { take_out(steps, place.step); });
    document.apply({phrase("change.delete-step")}, std::move(pack), place);
  }
}

void move_selected(Document& document, Place target) {
  Pack pack = document.pack();
  const Place place = document.place();
  if (place.level == Level::Pack || place.level != target.level) {
    return;
  }
  if (place.level == Level::Lesson) {
    target.lesson -= target.lesson > place.lesson ? 1 : 0;
    reorder(pack.lessons, place.lesson, target.lesson);
    document.apply({phrase("change.move-lesson")}, std::move(pack), target);
    return;
  }
  if (target.lesson == place.lesson) {
    target.step -= target.step > place.step ? 1 : 0;
    edit_steps(pack, place.lesson, [&](auto& steps) { reorder(steps, place.step, target.step); });
  } else {
    edit_steps(pack, place.lesson, [&](auto& steps) { take_out(steps, place.step); });
    edit_steps(pack, target.lesson,
               [&](auto& steps) { insert_at(steps, target.step, *document.step()); });
  }
  document.apply({phrase("change.move-step")}, std::move(pack), target);
}

void move_up(Document& document) {
  const Place place = document.place();
  if (place.level == Level::Step && place.step > 0) {
    move_selected(document, Place::of(place.lesson, place.step - 1));
  } else if (place.lesson > 0) {
    const std::size_t above = place.lesson - 1;
    const std::size_t end = document.pack().lessons[above]->steps.size();
    move_selected(document, place.level == Level::Step ? Place::of(above, end) : Place::of(above));
  }
}

void move_down(Document& document) {
  const Place place = document.place();
  if (place.level == Level::Step && place.step + 1 < document.lesson()->steps.size()) {
    move_selected(document, Place::of(place.lesson, place.step + 2));
  } else if (place.lesson + 1 < document.pack().lessons.size()) {
    const std::size_t below = place.lesson + 1;
    move_selected(document,
                  place.level == Level::Step ? Place::of(below, 0) : Place::of(below + 1));
  }
}

Step with_type(Step step, const StepType& type, const std::optional<Position>& board) {
  if (&step.type() != &type) {
    step.body = new_body(type, step.type().moves_in(step.body), board);
    step.kept.forget("type");
    step.kept.whole_json.clear();
  }
  return step;
}

std::optional<Clip> copy_selected(const Document& document, const std::optional<Position>& board) {
  if (document.lesson() == nullptr) {
    return std::nullopt;
  }
  const auto with_rules = [&document](auto item) {
    if (!item.rules && !item.kept.has("rules")) {
      item.rules = lesson_rules(document.pack(), *document.lesson());
    }
    return item;
  };
  if (document.step() == nullptr) {
    return with_rules(*document.lesson());
  }
  Step step = with_rules(*document.step());
  if (!step.position && board && !step.kept.has("position")) {
    step.position = to_string(*board);
  }
  return step;
}

Step demo_of(const GameRecord& game) {
  return {
      .id = "game",
      .rules = nearest_rules_spec(game.rules()),
      .position = game.start() == start_position(game.rules()) ? "start" : to_string(game.start()),
      .body = DemoStep{game.pits()}};
}

void paste(Document& document, Clip clip, const Message& label) {
  if (Step* const step = std::get_if<Step>(&clip)) {
    insert_step(document, std::move(*step), label);
  } else {
    insert_lesson(document, std::get<Lesson>(std::move(clip)), label);
  }
}

void duplicate_selected(Document& document, const std::optional<Position>& board) {
  if (std::optional<Clip> clip = copy_selected(document, board)) {
    paste(document, std::move(*clip), phrase("edit.duplicate"));
  }
}

std::string new_pack_id() {
  constexpr std::string_view letters = "0123456789bcdfghjkmnpqrstvwxz";
  std::random_device random;
  std::string id = "pack-";
  for (int count = 0; count < 8; ++count) {
    id += letters[random() % letters.size()];
  }
  return id;
}

Pack new_pack(Language language) {
  Pack pack{.id = new_pack_id(), .title = working_title(phrase("new.pack"), language)};
  pack.lessons.emplace_back(new_lesson(pack, language));
  return pack;
}

}  // namespace mangala::editor
