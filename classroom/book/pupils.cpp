#include <algorithm>

#include "classroom/book/assignments.hpp"
#include "classroom/book/gradebook.hpp"
#include "classroom/book/matching.hpp"

namespace mangala {
namespace {

using book::Database;

Pupil pupil_with_key(const Database& database, PupilKey key) {
  const book::Members members = book::read_members(database, book::class_of(database, key));
  return members.pupils[members.row_of(key)];
}

/// Two pupils with one name and one number could never be told apart.
Pupil fit_for_class(const Database& database, ClassKey key, const Pupil& typed,
                    std::optional<PupilKey> own = {}) {
  const std::string class_name = book::name_of(database, key);
  Pupil pupil = Pupil::tidied(typed.name, typed.number);
  if (pupil.name.empty()) {
    throw Error(msg("book.no-pupil-name"));
  }
  const book::Members members = book::read_members(database, key);
  for (std::size_t row = 0; row < members.keys.size(); ++row) {
    if (members.keys[row] != own &&
        likeness(members.pupils[row], pupil) == Likeness::NumberAndName) {
      throw Error(msg("book.pupil-exists")
                      .with("pupil", members.pupils[row].label())
                      .with("class", class_name));
    }
  }
  return pupil;
}

/// The new class keeps its own edition of a pack current, and its own choice of lessons.
void carry_assignments(const Database& database, book::Shelf& shelf, PupilKey pupil, ClassKey from,
                       ClassKey to) {
  const auto done = database.list<std::string>(
      "SELECT pack FROM results WHERE pupil = ?1 UNION SELECT pack FROM paper_marks WHERE pupil = "
      "?1",
      pupil);
  for (Assignment own : book::read_assignments(database, shelf, from)) {
    const std::string pack = own.pack()->id;
    if (std::count(done.begin(), done.end(), pack) == 0 && !own.names(pupil)) {
      continue;
    }
    for (const Assignment& theirs : book::read_assignments(database, shelf, to, pack)) {
      own.editions.insert(own.editions.begin(), theirs.editions.begin(), theirs.editions.end());
      own.lessons.clear();
    }
    own.only_for = {pupil};
    book::put_assignment(database, shelf, to, own);
  }
}

/// The new class is left to be settled.
void move_with_work(const Database& database, book::Shelf& shelf, PupilKey pupil, ClassKey to) {
  const ClassKey from = book::class_of(database, pupil);
  if (from == to) {
    return;
  }
  database.run(
      "UPDATE pupils SET class = ?2, is_self_named = is_self_named AND NOT EXISTS"
      " (SELECT 1 FROM pupils WHERE class = ?2 AND NOT is_self_named) WHERE key = ?1",
      pupil, to);
  carry_assignments(database, shelf, pupil, from, to);
  book::withdraw_from_assignments(database, pupil, from);
  // A copy of one of their results may be waiting there.
  database.run(
      "DELETE FROM results WHERE class = ?2 AND pupil IS NULL"
      " AND digest IN (SELECT digest FROM results WHERE pupil = ?1)",
      pupil, to);
  database.run("UPDATE results SET class = ?2, taken_from = NULL WHERE pupil = ?1", pupil, to);
  book::settle(database, from);
}

void require_same_marks(const Database& database, PupilKey kept, PupilKey other) {
  book::Statement clash = database.query(
      "SELECT pack, place FROM paper_marks WHERE pupil IN (?1, ?2)"
      " GROUP BY pack, place HAVING min(is_right) != max(is_right)",
      kept, other);
  if (clash.next()) {
    throw Error(msg("book.marks-differ")
                    .with("pack", clash.get<std::string>(0))
                    .with("place", clash.get<std::string>(1)));
  }
}

}  // namespace

PupilKey Gradebook::add_pupil(ClassKey key, const Pupil& pupil) {
  PupilKey added{};
  store_->change([&](const Database& database) {
    added = book::insert_pupil(database, key, fit_for_class(database, key, pupil));
    book::settle(database, key);
  });
  return added;
}

void Gradebook::rename_pupil(PupilKey key, const Pupil& pupil) {
  store_->change([&](const Database& database) {
    const ClassKey own_class = book::class_of(database, key);
    book::update_pupil(database, key, fit_for_class(database, own_class, pupil, key));
    book::fix_name(database, key);
    book::settle(database, own_class);
  });
}

void Gradebook::move_pupil(PupilKey key, ClassKey to) {
  store_->change([&](const Database& database) {
    book::name_of(database, to);
    move_with_work(database, store_->shelf, key, to);
    book::settle(database, to);
  });
}

void Gradebook::merge_pupils(PupilKey kept, PupilKey other) {
  store_->change([&](const Database& database) {
    const ClassKey key = book::class_of(database, kept);
    if (kept == other) {
      throw Error(msg("book.merge-with-self"));
    }
    require_same_marks(database, kept, other);
    const std::string number = pupil_with_key(database, other).number;
    move_with_work(database, store_->shelf, other, key);
    for (const std::string table : {"results", "paper_marks", "showings", "assigned_pupils",
                                    "seats", "rated_pupils", "votes"}) {
      database.run("UPDATE OR IGNORE " + table + " SET pupil = ?1 WHERE pupil = ?2", kept, other);
    }
    database.run("UPDATE results SET taken_from = nullif(?1, pupil) WHERE taken_from IN (?1, ?2)",
                 kept, other);
    for (const std::string table : {"rated_games", "matches"}) {
      database.run("UPDATE " + table + " SET first = ?1 WHERE first = ?2", kept, other);
      database.run("UPDATE " + table + " SET second = ?1 WHERE second = ?2", kept, other);
      database.run("DELETE FROM " + table + " WHERE first = second");
    }
    database.run("DELETE FROM pupils WHERE key = ?1", other);
    database.run("UPDATE pupils SET number = iif(number = '', ?2, number) WHERE key = ?1", kept,
                 number);
    book::fix_name(database, kept);
    book::settle(database, key);
  });
}

}  // namespace mangala
