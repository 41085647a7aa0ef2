#pragma once

#include <optional>
#include <string>
#include <variant>

#include "editor/core/document.hpp"
#include "rules/game_record.hpp"

// Each command acts on the selection, and is one entry of the history.

namespace mangala::editor {

void replace_step(Document& document, const Change& change, Step step);
void replace_lesson(Document& document, const Change& change, Lesson lesson);

/// Adds a lesson after the selected one, or last.
void add_lesson(Document& document, Language language);
/// Adds a step after the selected one, or last in its lesson. A pack with no lesson gets one.
/// `board` is the board that it will continue from, where that is known.
void add_step(Document& document, const StepType& type, const std::optional<Position>& board);
void remove_selected(Document& document);

/// Moves the selected step or lesson to just before `target`, which may be one past the end.
void move_selected(Document& document, Place target);
/// Moves it one place. A step at the edge of its lesson goes into the next lesson.
void move_up(Document& document);
void move_down(Document& document);

/// Keeps the step's words, board and marks, and its moves if the new type has moves too.
Step with_type(Step step, const StepType& type, const std::optional<Position>& board);

/// A step that shows the game, with the game's own rules and first board.
Step demo_of(const GameRecord& game);

using Clip = std::variant<Step, Lesson>;

/// The selected step or lesson, with the rules and the board that it inherits written into it, so
/// that it means the same wherever it is pasted.
std::optional<Clip> copy_selected(const Document& document, const std::optional<Position>& board);
void paste(Document& document, Clip clip, const Message& label);
void duplicate_selected(Document& document, const std::optional<Position>& board);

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
