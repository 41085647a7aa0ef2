#pragma once

#include <vector>

#include "pack/model.hpp"

namespace mangala {

struct Choice {
  Text text;
  bool correct = false;
  Text feedback;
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
