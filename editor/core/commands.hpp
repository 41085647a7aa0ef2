#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "editor/core/analysis.hpp"
#include "rules/game_record.hpp"

// Each command acts on the selection, and is one entry of the history. Those that take
// the analysis leave every step the board that it had.

namespace mangala::editor {

void replace_step(Document& document, const Change& change, Step step);
/// A pack of one lesson is called after it, until it is given a title of its own.
void replace_lesson(Document& document, const Change& change, Lesson lesson);

/// Adds a lesson after the selected one, or last.
void add_lesson(Document& document, Language language);
/// Adds a step after the selected one, or last in its lesson. A pack with no lesson gets one.
/// After a test's question it starts from that question's board, and not from its answer.
void add_step(Document& document, const Analysis& analysis, const StepType& type);
void remove_selected(Document& document, const Analysis& analysis);

/// Moves the selected steps or lessons to just before `target`, which may be one past the end.
void move_selected(Document& document, const Analysis& analysis, Place target);
/// Moves each one place. Steps at the edge of their lesson go into the next lesson.
void move_up(Document& document, const Analysis& analysis);
void move_down(Document& document, const Analysis& analysis);

/// Keeps the step's words, board and marks, and its moves if the new type has moves too.
Step with_type(Step step, const StepType& type, const RuleSet& rules,
               const std::optional<Position>& board);

/// A step that shows the game, with the game's own rules and first board.
Step demo_of(const GameRecord& game);
/// Gives a step with no board of its own the opening position, if the moves are numbered from 1.
/// Returns whether it did.
bool open_with_game(Step& step, std::string_view moves);

/// Never empty.
using Clip = std::variant<std::vector<Step>, std::vector<Lesson>>;

/// The selected steps or lessons, with the rules and the boards that they inherit written in, so
/// that they mean the same wherever they are pasted.
std::optional<Clip> copy_selected(const Document& document, const Analysis& analysis);
/// After the selection.
void paste(Document& document, const Analysis& analysis, Clip clip, const Message& label);
/// Just before `target`, which may be one past the end of its lesson.
void insert_steps(Document& document, const Analysis& analysis, Place target,
                  std::vector<Step> steps, const Message& label);
void insert_lessons(Document& document, std::vector<Lesson> lessons, const Message& label);
void duplicate_selected(Document& document, const Analysis& analysis);

/// Where a step that is added now goes. In a pack with no lesson, it is in one yet to be made.
Place place_after_selection(const Document& document);
/// The rules that a step there would inherit.
RulesSpec rules_after_selection(const Document& document);

/// `wanted` if no item has that id, or else the same with a new number.
template <typename Item>
std::string unused_id(const std::vector<Shared<Item>>& items, const std::string& wanted) {
  const std::string stem = wanted.substr(0, wanted.find_last_not_of("-0123456789") + 1);
  std::string id = wanted;
  for (std::size_t number = items.size() + 1; id.empty() || find_by_id(items, id); ++number) {
    id = (stem.empty() ? "item" : stem) + "-" + std::to_string(number);
  }
  return id;
}

/// An id that no other author's pack is likely to have, since learners' progress is kept by it.
std::string new_pack_id();
/// One lesson with no steps.
Pack new_pack(Language language);

}  // namespace mangala::editor
