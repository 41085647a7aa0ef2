#include <algorithm>
#include <set>

#include "base/letters.hpp"
#include "classroom/book/assignments.hpp"
#include "classroom/book/gradebook.hpp"
#include "classroom/book/matching.hpp"

namespace mangala {
namespace {

using book::Database;

/// A chat or a folder that holds others' results may be named after a child.
void blank_sources_naming(const Database& database, const std::vector<std::string>& names) {
  std::set<std::string> lower_names;
  for (const std::string& name : names) {
    lower_names.insert(plain_lower(name));
  }
  std::vector<std::vector<std::string_view>> spellings;
  spellings.reserve(lower_names.size());
  for (const std::string& name : lower_names) {
    spellings.push_back(split_at(name, " ,.-"));
  }
  std::vector<ResultKey> naming;
  for (book::Statement row = database.query("SELECT key, source FROM results"); row.next();) {
    const std::string source = plain_lower(row.text(1));
    const auto is_in_source = [&](const std::vector<std::string_view>& words) {
      return !words.empty() && std::all_of(words.begin(), words.end(), [&](std::string_view word) {
        return source.find(word) != std::string::npos;
      });
    };
    if (std::any_of(spellings.begin(), spellings.end(), is_in_source)) {
      naming.push_back(row.get<ResultKey>(0));
    }
  }
  for (const ResultKey key : naming) {
    database.run("UPDATE results SET source = '' WHERE key = ?1", key);
  }
}

/// Those in any tray with one of the pupil's ids, or that are copies of one of their results. One
/// that is like a pupil of another class stays there, since a child may be in two.
void delete_waiting_of(const Database& database, PupilKey pupil) {
  const ClassKey own_class = book::class_of(database, pupil);
  std::vector<ResultKey> theirs;
  for (book::Statement row = database.query(
           "WITH own AS (SELECT key, digest FROM results WHERE pupil = ?1)"
           " SELECT key, class, name, number FROM results WHERE pupil IS NULL AND"
           " (digest IN (SELECT digest FROM own) OR key IN (SELECT other.result FROM own"
           " JOIN result_ids AS ids ON ids.result = own.key JOIN result_ids AS other USING (id)))",
           pupil);
       row.next();) {
    const auto key = row.get<ClassKey>(1);
    const Pupil typed{row.get<std::string>(2), row.get<std::string>(3)};
    if (key == own_class ||
        match_on_list(book::read_members(database, key).pupils, typed).strength <
            Likeness::PartOfName) {
      theirs.push_back(row.get<ResultKey>(0));
    }
  }
  for (const ResultKey key : theirs) {
    database.run("DELETE FROM results WHERE key = ?1", key);
  }
}

/// Those that name this pupil and nobody else, which would be left with nobody to go to.
void claim_waiting_for(const Database& database, ClassKey key, PupilKey pupil) {
  const book::Matching matching(database, key);
  for (const book::Ruling& ruling : matching.rulings()) {
    const ListMatch& match = ruling.claimant->match;
    if (!ruling.result->pupil && ruling.result->taken_from != pupil && match.is_sure() &&
        match.row == matching.members().row_of(pupil)) {
      database.run("UPDATE results SET pupil = ?2 WHERE key = ?1", ruling.result->key, pupil);
    }
  }
}

}  // namespace

void Gradebook::delete_class(ClassKey key) {
  store_->erase([&](const Database& database) {
    book::name_of(database, key);
    const auto names = database.list<std::string>(
        "SELECT name FROM pupils WHERE class = ?1 UNION SELECT name FROM results WHERE class = ?1",
        key);
    for (const PupilKey pupil : book::read_members(database, key).keys) {
      delete_waiting_of(database, pupil);
    }
    database.run("DELETE FROM classes WHERE key = ?1", key);
    blank_sources_naming(database, names);
  });
}

void Gradebook::delete_pupil(PupilKey key) {
  store_->erase([&](const Database& database) {
    const ClassKey own_class = book::class_of(database, key);
    claim_waiting_for(database, own_class, key);
    const auto names = database.list<std::string>(
        "SELECT name FROM pupils WHERE key = ?1 UNION SELECT name FROM results WHERE pupil = ?1",
        key);
    delete_waiting_of(database, key);
    book::withdraw_from_assignments(database, key, own_class);
    database.run("DELETE FROM pupils WHERE key = ?1", key);
    blank_sources_naming(database, names);
    book::settle(database, own_class);
  });
}

void Gradebook::delete_result(ResultKey result) {
  store_->erase([&](const Database& database) {
    const ClassKey key = book::class_of(database, result);
    blank_sources_naming(database,
                         database.list<std::string>(
                             "SELECT name FROM results WHERE key = ?1 AND pupil IS NULL", result));
    database.run("DELETE FROM results WHERE key = ?1", result);
    book::settle(database, key);
  });
}

}  // namespace mangala
