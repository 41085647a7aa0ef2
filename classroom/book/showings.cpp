#include "classroom/book/showings.hpp"

#include <algorithm>

namespace mangala::book {

void note_showing(const Database& database, const RoomRow& room, const Question& question,
                  std::int64_t now) {
  const Lesson& lesson = question.ref.lesson();
  database.run(
      "INSERT OR IGNORE INTO showings SELECT pupil, ?2, ?3, ?4, ?5, ?6 FROM seats"
      " WHERE room = ?1 AND NOT is_removed AND (NOT ?5 OR EXISTS (SELECT 1 FROM results"
      " JOIN answers ON answers.result = results.key WHERE results.pupil = seats.pupil"
      " AND pack = ?2 AND is_test AND instr(place, ?7) = 1))",
      room.key, room.pack, question.ref.place(), question.id, lesson.mode == Mode::Test, now,
      lesson.id + "/");
}

Answers read_showings(const Database& database, PupilKey pupil, const std::string& pack) {
  Answers showings;
  for (Statement row = database.query(
           "SELECT place, question, is_test, time FROM showings WHERE pupil = ?1 AND pack = ?2",
           pupil, pack);
       row.next();) {
    const bool is_test = row.get<bool>(2);
    showings.push_back({row.get<std::string>(0), row.get<std::string>(1),
                        is_test ? Mode::Test : Mode::Practice, row.get<std::int64_t>(3),
                        is_test ? Deed(WentOn{}) : Deed(TookHint{})});
  }
  return showings;
}

Answers with_showings(Answers answers, Answers showings) {
  std::erase_if(showings, [&](const GivenAnswer& shown) {
    return std::none_of(answers.begin(), answers.end(), [&](const GivenAnswer& answer) {
      return answer.time > shown.time && answer.mode == shown.mode && answer.place == shown.place;
    });
  });
  return showings.empty() ? std::move(answers) : united(std::move(answers), showings);
}

}  // namespace mangala::book
