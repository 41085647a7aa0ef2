#pragma once

#include "lesson/answer.hpp"
#include "lesson/question.hpp"

namespace mangala {

/// "pit 1, (opponent: pit 5), pit 3", up to the last move of the side that begins.
Message describe_line(std::vector<Move> line);

// Each takes a question that `is_marked`.

/// What the pupil is asked, in one line.
Message describe_question(const Question& question);
/// The right answer. Ask `may_show` first.
Message describe_key(const Question& question);
/// An answer to the question, told to the pupil who gave it: "Your answer: pit 6"
Message describe_own_answer(const Question& question, const Deed& deed);

}  // namespace mangala
