#include "classroom/book/gradebook.hpp"
#include "classroom/book/matching.hpp"
#include "classroom/book/store.hpp"

namespace mangala {
namespace {

using book::Database;

/// Frees the pupil's other results of that id too, so that nothing vouches for it any more.
void take_back(const Database& database, ResultKey result) {
  const auto pupil = database.find<PupilKey>("SELECT pupil FROM results WHERE key = ?1", result);
  if (!pupil) {
    return;
  }
  database.run(
      "UPDATE results SET pupil = NULL, is_given = 0, taken_from = iif(key = ?1, ?2, taken_from)"
      " WHERE pupil = ?2 AND (key = ?1 OR key IN (SELECT other.result FROM result_ids AS own"
      " JOIN result_ids AS other USING (id) WHERE own.result = ?1))",
      result, pupil);
}

void hand_to(const Database& database, ResultKey result, PupilKey pupil) {
  const ClassKey key = book::class_of(database, result);
  if (book::class_of(database, pupil) != key) {
    throw Error(msg("book.gone.pupil"));
  }
  take_back(database, result);
  database.run("UPDATE results SET pupil = ?2, is_given = 1, taken_from = NULL WHERE key = ?1",
               result, pupil);
  book::fix_name(database, pupil);
  book::settle(database, key);
}

}  // namespace

void Gradebook::give_result(ResultKey result, PupilKey pupil) {
  store_->change([&](const Database& database) { hand_to(database, result, pupil); });
}

PupilKey Gradebook::give_result_to_new_pupil(ResultKey result) {
  PupilKey added{};
  store_->change([&](const Database& database) {
    const ClassKey key = book::class_of(database, result);
    Pupil pupil;
    for (book::Statement row =
             database.query("SELECT name, number, pupil FROM results WHERE key = ?1", result);
         row.next();) {
      if (row.get_unless_null<PupilKey>(2)) {
        throw Error(msg("book.not-waiting"));
      }
      pupil = {row.get<std::string>(0), row.get<std::string>(1)};
    }
    added = book::insert_pupil(database, key, pupil);
    hand_to(database, result, added);
  });
  return added;
}

void Gradebook::return_to_tray(ResultKey result) {
  store_->change([&](const Database& database) {
    const ClassKey key = book::class_of(database, result);
    take_back(database, result);
    book::settle(database, key);
  });
}

}  // namespace mangala
