#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "editor/export/diagram.hpp"
#include "pack/plan.hpp"

namespace mangala::exports {

/// What a page says about one step, in the order in which it is read. Any part may be empty.
struct Entry {
  /// The step's place in its lesson, from 1, as in the player.
  std::size_t number = 1;
  /// What it is worth, in a test.
  Message points;
  Message title;
  Message rules_name;
  Message text;
  std::optional<Illustration> picture;
  /// The question, or in the key the short answer.
  Message prompt;
  /// What to do with the pencil.
  Message instruction;
  std::vector<Diagram> diagrams;
  /// Paragraphs on what happens.
  std::vector<Message> story;
  std::vector<Message> choices;
  /// A line to write on after each of these labels.
  std::vector<Message> blanks;
};

/// A step as it is done with a pencil.
struct Exercise {
  /// Its first diagram is the board that the step starts from.
  Entry question;
  /// Empty if the step has neither an answer nor notes for the teacher.
  std::optional<Entry> key;
};

/// The plan must be playable. This may search, for the other solutions of a task.
Exercise exercise_of(const Shared<Step>& step, const StepPlan& plan, std::size_t number,
                     Budget budget);

/// "A", "B" and so on.
std::string choice_letter(std::size_t index);

}  // namespace mangala::exports
