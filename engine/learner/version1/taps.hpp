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
/// A fingerprint follows the key, so where that is withheld, any key will do.
bool is_fingerprint_of(const std::string& print, const Question& question);
/// A pupil's copy keeps an old answer under its fingerprint, so that whoever has the key can tell
/// whether the choices have moved since.
Answers under_todays_id(Answers answers, const Question& question);

/// What the visit answered, found by playing it through the step. This may search.
std::vector<Deed> deeds_of(const Visit& visit, const Question& question, Budget budget);

}  // namespace mangala::version1
