#include "editor/core/arrangement.hpp"

#include "editor/core/commands.hpp"
#include "mangala/notation.hpp"

namespace mangala::editor {
namespace {

bool inherits_board(const Step& step) {
  return !step.position && !step.kept.has("position") && !step.type().builds_board;
}

bool inherits_rules(const Step& step) {
  return !step.rules && !step.kept.has("rules");
}

std::optional<Place> place_before(Place place) {
  return place.step == 0 ? std::nullopt : std::optional(Place::of(place.lesson, place.step - 1));
}

bool passes_board_on(const Step& step) {
  return inherits_board(step) && !step.type().advances_board;
}

}  // namespace

void write_board_in(Step& step, const RuleSet& rules, const Position& board) {
  if (inherits_board(step)) {
    step.position = board == start_position(rules) ? "start" : to_string(board);
  }
}

Arrangement::Arrangement(const Document& document, const Analysis& analysis)
    : before_(document.snapshot()), analysis_(analysis), pack_(*before_) {}

void Arrangement::add_first_lesson(Lesson lesson) {
  pack_.lessons.emplace_back(std::move(lesson));
  pack_.kept.forget("lessons");
}

std::vector<Arrangement::Row>& Arrangement::rows_of(std::size_t lesson) {
  const auto [found, is_new] = changed_lessons_.try_emplace(lesson);
  const std::vector<Shared<Step>>& steps = pack_.lessons[lesson]->steps;
  for (std::size_t index = 0; is_new && index < steps.size(); ++index) {
    found->second.push_back({steps[index], Place::of(lesson, index)});
  }
  return found->second;
}

std::vector<Arrangement::Row> Arrangement::rows_at(const std::set<Place>& places) const {
  std::vector<Row> rows;
  rows.reserve(places.size());
  for (const Place place : places) {
    rows.push_back({before_->lessons[place.lesson]->steps[place.step], place});
  }
  return rows;
}

std::optional<RulesSpec> Arrangement::rules_in(std::size_t lesson) const {
  return lesson_rules(pack_, *pack_.lessons[lesson]);
}

RuleSet Arrangement::rules_of(const Step& step, std::size_t lesson) const {
  const std::optional<RulesSpec> rules = step.rules ? step.rules : rules_in(lesson);
  return rules && is_playable(rules->rule_set()) ? rules->rule_set() : RuleSet();
}

std::optional<Position> Arrangement::board_before(Place origin) const {
  if (const std::optional<Place> previous = place_before(origin)) {
    return analysis_.board_after(before_, *previous);
  }
  return start_position(rules_of(*before_->lessons[origin.lesson]->steps[0], origin.lesson));
}

std::vector<Step> Arrangement::standing_alone(const std::set<Place>& places) const {
  std::vector<Step> steps;
  for (const auto& [shared, origin] : rows_at(places)) {
    Step& step = steps.emplace_back(*shared);
    const std::optional<Place> previous = place_before(*origin);
    if (inherits_board(step) && !(previous && places.contains(*previous))) {
      if (const std::optional<Position> board = board_before(*origin)) {
        write_board_in(step, rules_of(step, origin->lesson), *board);
      }
    }
    if (inherits_rules(step)) {
      step.rules = rules_in(origin->lesson);
    }
  }
  return steps;
}

void Arrangement::remove(const std::set<Place>& places) {
  for (const Place place : places) {
    std::erase_if(rows_of(place.lesson), [place](const Row& row) { return row.origin == place; });
  }
}

Selection Arrangement::insert(Place target, std::vector<Row> rows) {
  std::vector<Row>& present = rows_of(target.lesson);
  std::vector<Shared<Step>> named;
  named.reserve(present.size() + rows.size());
  for (const Row& row : present) {
    named.push_back(row.step);
  }
  Selection added(Place::of(target.lesson, target.step + rows.size() - 1));
  for (std::size_t index = 0; index < rows.size(); ++index) {
    Row& row = rows[index];
    Step step = *row.step;
    step.id = unused_id(named, step.id);
    if (!row.origin || row.origin->lesson != target.lesson) {
      if (row.origin && inherits_rules(step)) {
        step.rules = rules_in(row.origin->lesson);
      }
      if (step.rules == rules_in(target.lesson)) {
        step.rules.reset();
      }
    }
    // A step that stays the same object keeps its plan.
    if (step != *row.step) {
      row.step = std::move(step);
    }
    named.push_back(row.step);
    added.places.insert(Place::of(target.lesson, target.step + index));
  }
  present.insert(present.begin() + static_cast<std::ptrdiff_t>(target.step), rows.begin(),
                 rows.end());
  return added;
}

void Arrangement::keep_board(std::size_t lesson, std::vector<Row>& rows, std::size_t index) const {
  Row& row = rows[index];
  if (!row.origin || !inherits_board(*row.step)) {
    return;
  }
  while (index > 0 && !rows[index - 1].origin && passes_board_on(*rows[index - 1].step)) {
    --index;
  }
  const std::optional<Place> previous = index == 0 ? std::nullopt : rows[index - 1].origin;
  if (previous && previous == place_before(*row.origin)) {
    return;
  }
  const RuleSet rules = rules_of(*row.step, lesson);
  std::optional<Position> handed;
  if (index == 0) {
    handed = start_position(rules);
  } else if (previous && rules == rules_of(*rows[index - 1].step, lesson)) {
    handed = analysis_.board_after(before_, *previous);
  }
  if (const std::optional<Position> own = board_before(*row.origin); own && own != handed) {
    Step step = *row.step;
    write_board_in(step, rules, *own);
    row.step = std::move(step);
  }
}

Pack Arrangement::finish() && {
  for (auto& [number, rows] : changed_lessons_) {
    Lesson lesson = *pack_.lessons[number];
    lesson.steps.clear();
    for (std::size_t index = 0; index < rows.size(); ++index) {
      keep_board(number, rows, index);
      lesson.steps.push_back(rows[index].step);
    }
    lesson.kept.forget("steps");
    pack_.lessons[number] = std::move(lesson);
  }
  return std::move(pack_);
}

}  // namespace mangala::editor
