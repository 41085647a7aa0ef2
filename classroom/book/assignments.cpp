#include "classroom/book/assignments.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "base/stable_hash.hpp"
#include "classroom/book/gradebook.hpp"
#include "classroom/book/matching.hpp"
#include "lesson/disclosure.hpp"
#include "pack/file.hpp"

namespace mangala {
namespace book {
namespace {

enum class AssignmentKey : std::int64_t {};
enum class EditionKey : std::int64_t {};
using Editions = std::vector<Shared<Pack>>;

std::optional<AssignmentKey> find_assignment(const Database& database, ClassKey key,
                                             const std::string& pack) {
  return database.find<AssignmentKey>("SELECT key FROM assignments WHERE class = ?1 AND pack = ?2",
                                      key, pack);
}

AssignmentKey assignment_of(const Database& database, ClassKey key, const std::string& pack) {
  const std::optional<AssignmentKey> found = find_assignment(database, key, pack);
  if (!found) {
    throw Error(msg("book.gone.assignment"));
  }
  return *found;
}

Editions read_editions(const Database& database, Shelf& shelf, AssignmentKey key) {
  Editions editions;
  for (Statement row = database.query("SELECT digest, key FROM assigned_editions JOIN editions"
                                      " ON key = edition WHERE assignment = ?1 ORDER BY position",
                                      key);
       row.next();) {
    const auto digest = row.get<std::string>(0);
    if (!shelf.contains(digest)) {
      const auto json = database.find<std::string>("SELECT json FROM editions WHERE key = ?1",
                                                   row.get<EditionKey>(1));
      if (!json || stable_hash(*json) != digest) {
        throw Damaged(database.file());
      }
      shelf.emplace(digest, load_pack(*json));
    }
    editions.push_back(shelf.at(digest));
  }
  return editions;
}

/// As the book will give it back. One that could not be read again is refused here.
Shared<Pack> shelved(Shelf& shelf, const Pack& pack) {
  const std::string json = save_pack_compactly(pack);
  const std::string digest = stable_hash(json);
  if (!shelf.contains(digest)) {
    shelf.emplace(digest, load_pack(json));
  }
  return shelf.at(digest);
}

EditionKey put_edition(const Database& database, const Pack& pack) {
  const std::string json = save_pack_compactly(pack);
  const std::string digest = stable_hash(json);
  const auto known =
      database.find<EditionKey>("SELECT key FROM editions WHERE digest = ?1", digest);
  return known ? *known
               : database.insert<EditionKey>("INSERT INTO editions (digest, json) VALUES (?1, ?2)",
                                             digest, json);
}

/// Whether it is the other, or its pupil's copy, with some or none of its lessons left out.
bool is_excerpt_of(const Pack& part, const Pack& original) {
  Pack whole = part.for_pupils ? pupils_copy(original) : original;
  std::erase_if(whole.lessons, [&](const Shared<Lesson>& lesson) {
    return !find_by_id(part.lessons, lesson->id);
  });
  return part == whole;
}

void make_current(Editions& editions, const Shared<Pack>& pack) {
  if (!editions.empty() && is_excerpt_of(*pack, *editions.front())) {
    return;
  }
  std::erase_if(editions, [&](const Shared<Pack>& each) {
    return each == pack || is_excerpt_of(*each, *pack);
  });
  editions.insert(editions.begin(), pack);
  std::stable_partition(editions.begin(), editions.end(),
                        [](const Shared<Pack>& each) { return !each->for_pupils; });
}

void put_editions(const Database& database, Shelf& shelf, AssignmentKey key,
                  const Editions& given) {
  const Editions before = read_editions(database, shelf, key);
  Editions editions = before;
  std::for_each(given.rbegin(), given.rend(),
                [&](const Shared<Pack>& pack) { make_current(editions, shelved(shelf, *pack)); });
  if (editions == before) {
    return;
  }
  database.run("DELETE FROM assigned_editions WHERE assignment = ?1", key);
  for (std::size_t index = 0; index < editions.size(); ++index) {
    database.run("INSERT INTO assigned_editions VALUES (?1, ?2, ?3)", key, index,
                 put_edition(database, *editions[index]));
  }
}

std::string lessons_text(const std::vector<std::string>& lessons) {
  std::string text;
  for (const std::string& lesson : lessons) {
    text += lesson + "\n";
  }
  return text;
}

std::vector<PupilKey> named_pupils(const Database& database, AssignmentKey key) {
  return database.list<PupilKey>(
      "SELECT pupil FROM assigned_pupils WHERE assignment = ?1 ORDER BY pupil", key);
}

void name_pupils(const Database& database, AssignmentKey key, const std::vector<PupilKey>& pupils) {
  for (const PupilKey pupil : pupils) {
    database.run("INSERT OR IGNORE INTO assigned_pupils VALUES (?1, ?2)", key, pupil);
  }
}

void give_to_whole_class(const Database& database, AssignmentKey key) {
  database.run(
      "DELETE FROM assigned_pupils WHERE assignment = ?1"
      " AND NOT (SELECT is_follow_up FROM assignments WHERE key = ?1)",
      key);
}

/// Empty for the whole class. One who hands in what was set for others has it counted too.
std::vector<PupilKey> assigned_pupils(const Database& database, AssignmentKey key) {
  return database.list<PupilKey>(
      "SELECT pupil FROM assigned_pupils WHERE assignment = ?1 UNION"
      " SELECT pupil FROM results JOIN assignments USING (class, pack) WHERE assignments.key = ?1"
      " AND pupil IS NOT NULL AND ?1 IN (SELECT assignment FROM assigned_pupils) ORDER BY pupil",
      key);
}

}  // namespace

std::vector<Assignment> read_assignments(const Database& database, Shelf& shelf, ClassKey key,
                                         const std::optional<std::string>& pack) {
  std::vector<Assignment> assignments;
  for (Statement row =
           database.query("SELECT key, lessons, is_follow_up, time FROM assignments"
                          " WHERE class = ?1 AND pack = ifnull(?2, pack) ORDER BY time, key",
                          key, pack);
       row.next();) {
    const auto own = row.get<AssignmentKey>(0);
    const std::vector<std::string_view> lessons = split_at(row.text(1), "\n");
    assignments.push_back({read_editions(database, shelf, own),
                           {lessons.begin(), lessons.end()},
                           assigned_pupils(database, own),
                           row.get<bool>(2),
                           row.get<std::int64_t>(3)});
    if (assignments.back().editions.empty()) {
      throw Damaged(database.file());
    }
  }
  return assignments;
}

bool is_assigned(const Database& database, ClassKey key, const std::string& pack) {
  return find_assignment(database, key, pack).has_value();
}

void put_assignment(const Database& database, Shelf& shelf, ClassKey key, const Assignment& given) {
  const std::optional<AssignmentKey> known = find_assignment(database, key, given.pack()->id);
  const AssignmentKey own =
      known ? *known
            : database.insert<AssignmentKey>(
                  "INSERT INTO assignments (class, pack, lessons, is_follow_up, time)"
                  " VALUES (?1, ?2, '', ?3, ?4)",
                  key, given.pack()->id, given.is_follow_up,
                  given.time == 0 ? time_now() : given.time);
  put_editions(database, shelf, own, given.editions);
  database.run("UPDATE assignments SET lessons = ?2 WHERE key = ?1 AND ?2 NOT IN ('', lessons)",
               own, lessons_text(given.lessons));
  if (known && named_pupils(database, own).empty()) {
    return;
  }
  for (const PupilKey pupil : given.only_for) {
    if (class_of(database, pupil) != key) {
      throw Error(msg("book.gone.pupil"));
    }
  }
  name_pupils(database, own, given.only_for);
}

void withdraw_from_assignments(const Database& database, PupilKey pupil, ClassKey from) {
  for (const AssignmentKey key : database.list<AssignmentKey>(
           "SELECT key FROM assigned_pupils JOIN assignments ON key = assignment"
           " WHERE pupil = ?1 AND class = ?2",
           pupil, from)) {
    std::vector<PupilKey> others = assigned_pupils(database, key);
    std::erase(others, pupil);
    if (others.empty()) {
      database.run("DELETE FROM assignments WHERE key = ?1", key);
    }
    name_pupils(database, key, others);
    database.run("DELETE FROM assigned_pupils WHERE assignment = ?1 AND pupil = ?2", key, pupil);
  }
}

void widen_assignments(const Database& database, ClassKey key) {
  for (const AssignmentKey own :
       database.list<AssignmentKey>("SELECT key FROM assignments WHERE class = ?1", key)) {
    if (assigned_pupils(database, own) != named_pupils(database, own)) {
      give_to_whole_class(database, own);
    }
  }
}

}  // namespace book

void Gradebook::assign(ClassKey key, const std::vector<Assignment>& assignments) {
  store_->change([&](const book::Database& database) {
    book::name_of(database, key);
    for (const Assignment& given : assignments) {
      book::put_assignment(database, store_->shelf, key, given);
      if (given.only_for.empty()) {
        book::give_to_whole_class(database, book::assignment_of(database, key, given.pack()->id));
      }
    }
  });
}

void Gradebook::delete_assignment(ClassKey key, const std::string& pack) {
  store_->erase([&](const book::Database& database) {
    database.run("DELETE FROM assignments WHERE key = ?1",
                 book::assignment_of(database, key, pack));
    database.run("DELETE FROM results WHERE class = ?1 AND pack = ?2", key, pack);
    for (const std::string table : {"paper_marks", "showings"}) {
      database.run("DELETE FROM " + table +
                       " WHERE pack = ?2 AND pupil IN (SELECT key FROM pupils WHERE class = ?1)",
                   key, pack);
    }
    book::settle(database, key);
  });
}

void Gradebook::enter_paper_marks(const std::string& pack, const std::vector<PaperEntry>& entries) {
  store_->change([&](const book::Database& database) {
    const std::int64_t now = time_now();
    for (const PaperEntry& entry : entries) {
      book::assignment_of(database, book::class_of(database, entry.pupil), pack);
      if (entry.is_right) {
        database.run(
            "INSERT INTO paper_marks VALUES (?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT DO UPDATE SET is_right = ?4 WHERE is_right != ?4",
            entry.pupil, pack, entry.place, *entry.is_right, now);
      } else {
        database.run("DELETE FROM paper_marks WHERE pupil = ?1 AND pack = ?2 AND place = ?3",
                     entry.pupil, pack, entry.place);
      }
    }
  });
}

}  // namespace mangala
