#pragma once

#include <cstdint>
#include <string>

#include "classroom/book/rooms.hpp"
#include "lesson/question.hpp"

// Which right answers a live class has shown to which pupils. Whoever has seen one and answers
// afterwards, on any device, has not got it right by themselves.

namespace mangala::book {

/// For those who have a seat, and in a test only if they have begun it. The first time stays.
void note_showing(const Database& database, const RoomRow& room, const Question& question,
                  std::int64_t now);

/// As what each amounts to: a hint in practice, and in a test the end of the one attempt.
Answers read_showings(const Database& database, PupilKey pupil, const std::string& pack);

/// With those showings that an answer follows. One that none follows changes no mark.
Answers with_showings(Answers answers, Answers showings);

}  // namespace mangala::book
