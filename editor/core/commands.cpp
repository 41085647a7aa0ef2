#include "editor/core/commands.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <random>

#include "base/pasted.hpp"
#include "base/unicode.hpp"
#include "editor/core/arrangement.hpp"
#include "editor/core/phrase.hpp"
#include "i18n/language.hpp"
#include "lesson/steps/demo.hpp"
#include "lesson/steps/task.hpp"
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

StepBody new_body(const StepType& type, const std::vector<Pit>& moves, const RuleSet& rules,
                  const std::optional<Position>& board) {
  const std::vector<Pit> choices = moves.empty() && board ? legal_moves(rules, *board) : moves;
  return type.draft(rules, moves, choices.empty() ? Pit{1} : choices.front());
}

bool leaves_a_tests_answer(const Pack& pack, Place place) {
  const Lesson& lesson = *pack.lessons[place.lesson];
  const StepType& type = lesson.steps[place.step]->type();
  return lesson.mode == Mode::Test && type.is_question && type.advances_board;
}

/// Outside a pupil's copy, a step with no key is a problem for the author to mend.
Step fit_for(const Pack& pack, Step step) {
  auto* const task = step.body.as<TaskStep>();
  if (task != nullptr && step.key_withheld && !pack.for_pupils) {
    // Its pit is only a stand-in.
    task->goal.reset();
  }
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

enum class Slot : std::uint8_t { Unselected, Selected, EndOfLesson };

/// The lessons in a row if lessons are selected, or else all the steps.
std::vector<Slot> slots_of(const Pack& pack, const Selection& selection) {
  std::vector<Slot> slots;
  const auto add = [&](Place place) {
    slots.push_back(selection.places.contains(place) ? Slot::Selected : Slot::Unselected);
  };
  for (std::size_t lesson = 0; lesson < pack.lessons.size(); ++lesson) {
    if (selection.current.level == Level::Lesson) {
      add(Place::of(lesson));
      continue;
    }
    if (lesson > 0) {
      slots.push_back(Slot::EndOfLesson);
    }
    for (std::size_t step = 0; step < pack.lessons[lesson]->steps.size(); ++step) {
      add(Place::of(lesson, step));
    }
  }
  return slots;
}

template <typename Iterator>
void shift_to_front(Iterator first, Iterator last) {
  for (Iterator each = first; each != last; ++each) {
    if (each != first && *each == Slot::Selected) {
      std::iter_swap(each, std::prev(each));
    }
  }
}

/// Where each selected item stands, in order, once it has moved one place if it can.
std::vector<Place> shifted_places(const Pack& pack, const Selection& selection, bool is_up) {
  std::vector<Slot> slots = slots_of(pack, selection);
  if (is_up) {
    shift_to_front(slots.begin(), slots.end());
  } else {
    shift_to_front(slots.rbegin(), slots.rend());
  }
  std::vector<Place> places;
  Place place{selection.current.level};
  for (const Slot slot : slots) {
    if (slot == Slot::Selected) {
      places.push_back(place);
    }
    if (slot == Slot::EndOfLesson) {
      place = Place::of(place.lesson + 1, 0);
    } else {
      ++(place.level == Level::Step ? place.step : place.lesson);
    }
  }
  return places;
}

void shift_selected(Document& document, const Analysis& analysis, bool is_up) {
  const std::set<Place>& places = document.selection().places;
  if (document.lesson() == nullptr) {
    return;
  }
  const std::vector<Place> targets = shifted_places(document.pack(), document.selection(), is_up);
  Selection moved(targets.back());
  moved.places.insert(targets.begin(), targets.end());
  if (moved.places == places) {
    return;
  }
  if (document.step() == nullptr) {
    Pack pack = document.pack();
    const std::vector<Shared<Lesson>> lessons = take_out_lessons(pack, places);
    for (std::size_t index = 0; index < targets.size(); ++index) {
      put_in_lessons(pack, targets[index].lesson, {lessons[index]});
    }
    document.apply({phrase("change.move-lesson")}, std::move(pack), moved);
    return;
  }
  Arrangement arrangement(document, analysis);
  arrangement.remove(places);
  const std::vector<Arrangement::Row> rows = arrangement.rows_at(places);
  for (std::size_t index = 0; index < targets.size(); ++index) {
    arrangement.insert(targets[index], {rows[index]});
  }
  document.apply({phrase("change.move-step")}, std::move(arrangement).finish(), moved);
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
  RuleSet rules;
  std::optional<Position> board;
  std::optional<std::string> position;
  if (target.step > 0) {
    const Place previous = Place::of(target.lesson, target.step - 1);
    const bool goes_back = leaves_a_tests_answer(document.pack(), previous);
    if (goes_back) {
      position = Arrangement(document, analysis).standing_alone({previous}).front().position;
    }
    // The latest plan will do, since a draft's move is only a first guess.
    if (const auto& planned = analysis.status(previous).planned) {
      rules = planned->plan.rules;
      board = goes_back ? planned->plan.start : planned->plan.next.position;
    }
  }
  Step step{.id = type.name,
            .position = type.builds_board ? std::nullopt : position,
            .body = new_body(type, {}, rules, board)};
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
  shift_selected(document, analysis, true);
}

void move_down(Document& document, const Analysis& analysis) {
  shift_selected(document, analysis, false);
}

Step with_type(Step step, const StepType& type, const RuleSet& rules,
               const std::optional<Position>& board) {
  if (&step.type() != &type) {
    step.body = new_body(type, step.type().moves_in(step.body), rules, board);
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

bool open_with_game(Step& step, std::string_view moves) {
  const std::string plain = as_notation(moves);
  const std::string_view words = trimmed(plain);
  // `1...` goes on with a game that was begun elsewhere.
  const bool is_from_move_one = (words.starts_with("1.") && !words.starts_with("1..")) ||
                                words.starts_with("1)") || words.starts_with("1:") ||
                                words.starts_with("1-");
  if (!is_from_move_one || step.position || step.kept.has("position")) {
    return false;
  }
  step.position = "start";
  return true;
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
