#include "editor/core/commands.hpp"

#include <algorithm>
#include <random>

#include "editor/core/arrangement.hpp"
#include "editor/core/phrase.hpp"
#include "i18n/language.hpp"
#include "lesson/steps/demo.hpp"
#include "mangala/notation.hpp"
#include "match/rules_spec.hpp"
#include "pack/plan.hpp"

namespace mangala::editor {
namespace {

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

bool lends_its_title(const Pack& pack) {
  const auto is_working_title = [&pack](Language language) {
    return pack.title == working_title(phrase("new.pack"), language);
  };
  return pack.lessons.size() == 1 &&
         (pack.title == pack.lessons.front()->title ||
          std::any_of(all_languages.begin(), all_languages.end(), is_working_title));
}

std::vector<Shared<Lesson>> take_out_lessons(Pack& pack, const std::set<Place>& places) {
  std::vector<Shared<Lesson>> taken;
  for (const Place place : places) {
    const auto at = pack.lessons.begin() + static_cast<std::ptrdiff_t>(place.lesson - taken.size());
    taken.push_back(*at);
    pack.lessons.erase(at);
  }
  return taken;
}

Selection put_in_lessons(Pack& pack, std::size_t index,
                         const std::vector<Shared<Lesson>>& lessons) {
  pack.lessons.insert(pack.lessons.begin() + static_cast<std::ptrdiff_t>(index), lessons.begin(),
                      lessons.end());
  return selection_between(pack, Place::of(index), Place::of(index + lessons.size() - 1));
}

}  // namespace

void replace_step(Document& document, const Change& change, Step step) {
  Lesson lesson = *document.lesson();
  lesson.steps[document.place().step] = std::move(step);
  replace_lesson(document, change, std::move(lesson));
}

void replace_lesson(Document& document, const Change& change, Lesson lesson) {
  Pack pack = document.pack();
  if (lesson.title != document.lesson()->title && lends_its_title(pack)) {
    pack.title = lesson.title;
  }
  pack.lessons[document.place().lesson] = std::move(lesson);
  document.apply(change, std::move(pack), document.place());
}

Place place_after_selection(const Document& document) {
  const Pack& pack = document.pack();
  const Place last = *document.selection().places.rbegin();
  if (last.level == Level::Step) {
    return Place::of(last.lesson, last.step + 1);
  }
  if (pack.lessons.empty()) {
    return Place::of(0, 0);
  }
  const std::size_t lesson = last.level == Level::Pack ? pack.lessons.size() - 1 : last.lesson;
  return Place::of(lesson, pack.lessons[lesson]->steps.size());
}

RulesSpec rules_after_selection(const Document& document) {
  const Pack& pack = document.pack();
  const Shared<Lesson> lesson =
      pack.lessons.empty() ? Lesson() : pack.lessons[place_after_selection(document).lesson];
  return lesson_rules(pack, *lesson).value_or(RulesSpec());
}

void insert_steps(Document& document, const Analysis& analysis, Place target,
                  std::vector<Step> steps, const Message& label) {
  const Pack& pack = document.pack();
  Arrangement arrangement(document, analysis);
  if (pack.lessons.empty()) {
    arrangement.add_first_lesson({.id = "lesson-1", .title = pack.title});
  }
  std::vector<Arrangement::Row> rows;
  rows.reserve(steps.size());
  for (Step& step : steps) {
    rows.push_back({fit_for(pack, std::move(step))});
  }
  const Selection added = arrangement.insert(target, std::move(rows));
  document.apply({label}, std::move(arrangement).finish(), added);
}

void insert_lessons(Document& document, std::vector<Lesson> lessons, const Message& label) {
  Pack pack = document.pack();
  const Place last = *document.selection().places.rbegin();
  const std::size_t first = last.level == Level::Pack ? pack.lessons.size() : last.lesson + 1;
  std::size_t index = first;
  for (Lesson& lesson : lessons) {
    for (Shared<Step>& step : lesson.steps) {
      step = fit_for(pack, *step);
    }
    if (lesson.rules == pack.rules.value_or(RulesSpec())) {
      lesson.rules.reset();
    }
    lesson.id = unused_id(pack.lessons, lesson.id);
    pack.lessons.emplace(pack.lessons.begin() + static_cast<std::ptrdiff_t>(index++),
                         std::move(lesson));
  }
  pack.kept.forget("lessons");
  const Selection added = selection_between(pack, Place::of(first), Place::of(index - 1));
  document.apply({label}, std::move(pack), added);
}

void add_lesson(Document& document, Language language) {
  insert_lessons(document, {new_lesson(document.pack(), language)}, phrase("change.add-lesson"));
}

void add_step(Document& document, const Analysis& analysis, const StepType& type) {
  const Place target = place_after_selection(document);
  std::optional<Position> board;
  if (target.step > 0) {
    // The latest plan will do, since a draft's move is only a first guess.
    const auto& planned = analysis.status(Place::of(target.lesson, target.step - 1)).planned;
    board = planned ? planned->plan.next.position : std::nullopt;
  }
  Step step{.id = type.name, .body = new_body(type, {}, board)};
  if (board && !board->to_move() && !type.only_talks && !type.builds_board) {
    step.position = "start";
  }
  insert_steps(document, analysis, target, {std::move(step)}, phrase("change.add-step"));
}

void remove_selected(Document& document, const Analysis& analysis) {
  const std::set<Place>& places = document.selection().places;
  const Place first = *places.begin();
  if (first.level == Level::Lesson) {
    Pack pack = document.pack();
    take_out_lessons(pack, places);
    document.apply({phrase("change.delete-lesson")}, std::move(pack), first);
  } else if (first.level == Level::Step) {
    Arrangement arrangement(document, analysis);
    arrangement.remove(places);
    document.apply({phrase("change.delete-step")}, std::move(arrangement).finish(), first);
  }
}

void move_selected(Document& document, const Analysis& analysis, Place target) {
  const std::set<Place>& places = document.selection().places;
  if (target.level == Level::Pack || target.level != document.place().level) {
    return;
  }
  const auto selected_from = [&places, end = places.lower_bound(target)](Place start) {
    return static_cast<std::size_t>(std::distance(places.lower_bound(start), end));
  };
  if (target.level == Level::Lesson) {
    Pack pack = document.pack();
    const std::vector<Shared<Lesson>> lessons = take_out_lessons(pack, places);
    const Selection moved =
        put_in_lessons(pack, target.lesson - selected_from(Place::of(0)), lessons);
    document.apply({phrase("change.move-lesson")}, std::move(pack), moved);
    return;
  }
  target.step -= selected_from(Place::of(target.lesson, 0));
  Arrangement arrangement(document, analysis);
  arrangement.remove(places);
  const Selection moved = arrangement.insert(target, arrangement.rows_at(places));
  document.apply({phrase("change.move-step")}, std::move(arrangement).finish(), moved);
}

void move_up(Document& document, const Analysis& analysis) {
  const Place place = *document.selection().places.begin();
  if (place.level == Level::Step && place.step > 0) {
    move_selected(document, analysis, Place::of(place.lesson, place.step - 1));
  } else if (place.lesson > 0) {
    const std::size_t above = place.lesson - 1;
    const std::size_t end = document.pack().lessons[above]->steps.size();
    move_selected(document, analysis,
                  place.level == Level::Step ? Place::of(above, end) : Place::of(above));
  }
}

void move_down(Document& document, const Analysis& analysis) {
  const Place place = *document.selection().places.rbegin();
  const std::vector<Shared<Lesson>>& lessons = document.pack().lessons;
  if (place.level == Level::Step && place.step + 1 < lessons[place.lesson]->steps.size()) {
    move_selected(document, analysis, Place::of(place.lesson, place.step + 2));
  } else if (place.lesson + 1 < lessons.size()) {
    const std::size_t below = place.lesson + 1;
    move_selected(document, analysis,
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

std::optional<Clip> copy_selected(const Document& document, const Analysis& analysis) {
  const std::set<Place>& places = document.selection().places;
  if (document.lesson() == nullptr) {
    return std::nullopt;
  }
  if (document.step() != nullptr) {
    return Arrangement(document, analysis).standing_alone(places);
  }
  std::vector<Lesson> lessons;
  for (const Place place : places) {
    Lesson& lesson = lessons.emplace_back(*document.pack().lessons[place.lesson]);
    if (!lesson.rules && !lesson.kept.has("rules")) {
      lesson.rules = lesson_rules(document.pack(), lesson);
    }
  }
  return lessons;
}

Step demo_of(const GameRecord& game) {
  return {
      .id = "game",
      .rules = nearest_rules_spec(game.rules()),
      .position = game.start() == start_position(game.rules()) ? "start" : to_string(game.start()),
      .body = DemoStep{game.pits()}};
}

void paste(Document& document, const Analysis& analysis, Clip clip, const Message& label) {
  if (auto* const steps = std::get_if<std::vector<Step>>(&clip)) {
    insert_steps(document, analysis, place_after_selection(document), std::move(*steps), label);
  } else {
    insert_lessons(document, std::get<std::vector<Lesson>>(std::move(clip)), label);
  }
}

void duplicate_selected(Document& document, const Analysis& analysis) {
  if (std::optional<Clip> clip = copy_selected(document, analysis)) {
    paste(document, analysis, std::move(*clip), phrase("edit.duplicate"));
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
