#pragma once

#include <vector>

#include "explain/misconception.hpp"
#include "pack/model.hpp"

namespace mangala {

struct Choice {
  Text text;
  bool correct = false;
  Text feedback;
  /// What leads to this wrong choice, if the author says.
  const Misconception* misconception = nullptr;
  Kept kept;

  bool operator==(const Choice&) const = default;
};

struct QuizStep {
  std::vector<Choice> choices;

  static const StepType& type();
  bool operator==(const QuizStep&) const = default;
};

/// Follows a choice's words, and not its place among the others.
std::string choice_id(const Choice& choice);

}  // namespace mangala
