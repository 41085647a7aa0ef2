#pragma once

#include <vector>

#include "lesson/answer.hpp"
#include "lesson/question.hpp"
#include "scene/command.hpp"

namespace mangala {
class Value;
}

namespace mangala::version1 {

// Version 1 of progress and results recorded what was tapped, and not what was answered.

/// All that a learner did between coming to a step and leaving it.
using Visit = std::vector<Command>;

/// Throws Unusable.
Visit read_visit(const Value& value, std::size_t most_actions);

/// What stood for a question's id.
std::string fingerprint_of(const Question& question);

/// What the visit answered, found by playing it through the step. This may search.
std::vector<Deed> deeds_of(const Visit& visit, const Question& question, Budget budget);

}  // namespace mangala::version1
