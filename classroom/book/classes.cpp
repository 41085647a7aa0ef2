#include <algorithm>

#include "classroom/book/gradebook.hpp"
#include "classroom/book/list_pairing.hpp"
#include "classroom/book/matching.hpp"
#include "classroom/book/store.hpp"

namespace mangala {
namespace {

using book::Database;

std::string tidied_class_name(const std::string& name) {
  if (class_name_key(name).empty()) {
    throw Error(msg("book.no-class-name"));
  }
  return Pupil::tidied(name, "").name;
}

std::optional<ClassKey> class_named(const Database& database, const std::string& name) {
  const std::string wanted = class_name_key(Pupil::tidied(name, "").name);
  for (book::Statement row = database.query("SELECT key, name FROM classes"); row.next();) {
    if (class_name_key(row.get<std::string>(1)) == wanted) {
      return row.get<ClassKey>(0);
    }
  }
  return std::nullopt;
}

std::vector<Pupil> tidied_list(const std::vector<Pupil>& pupils) {
  std::vector<Pupil> list;
  for (const Pupil& each : pupils) {
    const Pupil pupil = Pupil::tidied(each.name, each.number);
    if (pupil.name.empty()) {
      throw Error(msg("book.no-pupil-name"));
    }
    if (pupil.number.empty() || std::count(list.begin(), list.end(), pupil) == 0) {
      list.push_back(pupil);
    }
  }
  return list;
}

Enrolment enrol_in(const Database& database, ClassKey key, const std::vector<Pupil>& list) {
  const book::Members members = book::read_members(database, key);
  const book::ListPairing pairing = book::pair_with_list(members.pupils, list);
  Enrolment enrolment{.key = key, .notes = pairing.notes};
  for (std::size_t index = 0; index < list.size(); ++index) {
    const Pupil& listed = list[index];
    const std::optional<std::size_t> row = pairing.rows[index];
    ++(row ? enrolment.known : enrolment.added);
    if (!row) {
      book::insert_pupil(database, key, listed);
      continue;
    }
    // A name that the teacher may have corrected stays.
    const Pupil& known = members.pupils[*row];
    const Pupil updated{members.are_self_named[*row] ? listed.name : known.name,
                        known.number.empty() ? listed.number : known.number};
    if (updated != known) {
      book::update_pupil(database, members.keys[*row], updated);
    }
  }
  database.run("UPDATE pupils SET is_self_named = 0 WHERE class = ?1 AND is_self_named", key);
  book::settle(database, key);
  return enrolment;
}

}  // namespace

std::vector<ClassEntry> Gradebook::classes() const {
  const Database database = store_->read();
  std::vector<ClassEntry> entries;
  for (book::Statement row = database.query(
           "SELECT key, name, (SELECT count(*) FROM pupils WHERE class = classes.key) FROM classes"
           " ORDER BY name");
       row.next();) {
    entries.push_back({row.get<ClassKey>(0), row.get<std::string>(1), row.get<int>(2)});
  }
  const auto year = [](const ClassEntry& entry) {
    const std::string digits = entry.name.substr(0, entry.name.find_first_not_of("0123456789"));
    return std::pair(digits.size(), digits);
  };
  std::stable_sort(entries.begin(), entries.end(), [&](const auto& left, const auto& right) {
    return year(left) != year(right)
               ? year(left) < year(right)
               : comes_before({class_name_key(left.name)}, {class_name_key(right.name)});
  });
  return entries;
}

std::optional<ClassKey> Gradebook::find_class(const std::string& name) const {
  return class_named(store_->read(), name);
}

std::vector<Enrolment> Gradebook::enrol(const std::vector<ListedClass>& lists) {
  std::vector<Enrolment> enrolments;
  store_->change([&](const Database& database) {
    for (const ListedClass& list : lists) {
      const std::string name = tidied_class_name(list.name);
      const std::optional<ClassKey> known = class_named(database, name);
      const ClassKey key =
          known ? *known
                : database.insert<ClassKey>("INSERT INTO classes (name) VALUES (?1)", name);
      enrolments.push_back(list.pupils.empty() ? Enrolment{key}
                                               : enrol_in(database, key, tidied_list(list.pupils)));
    }
  });
  return enrolments;
}

void Gradebook::rename_class(ClassKey key, const std::string& name) {
  store_->change([&](const Database& database) {
    book::name_of(database, key);
    if (const ClassKey other = class_named(database, name).value_or(key); other != key) {
      throw Error(msg("book.class-exists").with("class", book::name_of(database, other)));
    }
    database.run("UPDATE classes SET name = ?2 WHERE key = ?1", key, tidied_class_name(name));
  });
}

}  // namespace mangala
