#include "classroom/book/rows.hpp"

#include <algorithm>
#include <map>

#include "base/letters.hpp"
#include "base/stable_hash.hpp"
#include "i18n/language.hpp"

namespace mangala::book {
namespace {

template <typename Value>
Value still_there(std::optional<Value> found, const char* otherwise) {
  if (!found) {
    throw Error(msg(otherwise));
  }
  return std::move(*found);
}

template <typename Value>
Value parsed(std::optional<Value> value, const Database& database) {
  if (!value) {
    throw Damaged(database.file());
  }
  return std::move(*value);
}

std::string visits_text(const std::vector<version1::Visit>& visits) {
  std::string text;
  for (const version1::Visit& visit : visits) {
    for (const Command& command : visit) {
      text += to_string(command) + (&command == &visit.back() ? ";" : " ");
    }
  }
  return text;
}

std::vector<version1::Visit> visits_from(std::string_view text, const Database& database) {
  std::vector<version1::Visit> visits;
  for (const std::string_view taps : split_at(text, ";")) {
    version1::Visit& visit = visits.emplace_back();
    for (const std::string_view tap : split_at(taps, " ")) {
      visit.push_back(parsed(parse_command(tap), database));
    }
  }
  return visits;
}

/// A line for each language, or one for all.
std::string source_text(const Message& source) {
  const std::string first = on_one_line(source.in(all_languages.front()));
  std::string lines;
  bool differs = false;
  for (const Language language : all_languages) {
    const std::string line = on_one_line(source.in(language));
    differs = differs || line != first;
    lines += line + "\n";
  }
  return differs ? lines : first;
}

}  // namespace

std::string name_of(const Database& database, ClassKey key) {
  return still_there(database.find<std::string>("SELECT name FROM classes WHERE key = ?1", key),
                     "book.gone.class");
}

ClassKey class_of(const Database& database, PupilKey key) {
  return still_there(database.find<ClassKey>("SELECT class FROM pupils WHERE key = ?1", key),
                     "book.gone.pupil");
}

ClassKey class_of(const Database& database, ResultKey key) {
  return still_there(database.find<ClassKey>("SELECT class FROM results WHERE key = ?1", key),
                     "book.gone.result");
}

bool Members::is_open() const {
  return keys.empty() || std::count(are_self_named.begin(), are_self_named.end(), true) > 0;
}

std::size_t Members::row_of(PupilKey key) const {
  const auto found = std::find(keys.begin(), keys.end(), key);
  if (found == keys.end()) {
    throw Error(msg("book.gone.pupil"));
  }
  return static_cast<std::size_t>(found - keys.begin());
}

Members read_members(const Database& database, ClassKey key) {
  Members members;
  for (Statement row = database.query(
           "SELECT key, name, number, is_self_named FROM pupils WHERE class = ?1 ORDER BY key",
           key);
       row.next();) {
    members.keys.push_back(row.get<PupilKey>(0));
    members.pupils.push_back({row.get<std::string>(1), row.get<std::string>(2)});
    members.are_self_named.push_back(row.get<bool>(3));
  }
  return members;
}

PupilKey insert_pupil(const Database& database, ClassKey key, const Pupil& pupil,
                      bool is_self_named) {
  return database.insert<PupilKey>(
      "INSERT INTO pupils (class, name, number, is_self_named) VALUES (?1, ?2, ?3, ?4)", key,
      pupil.name, pupil.number, is_self_named);
}

void update_pupil(const Database& database, PupilKey key, const Pupil& pupil) {
  database.run("UPDATE pupils SET name = ?2, number = ?3 WHERE key = ?1", key, pupil.name,
               pupil.number);
}

void fix_name(const Database& database, PupilKey key) {
  database.run("UPDATE pupils SET is_self_named = 0 WHERE key = ?1", key);
}

std::vector<ResultRow> read_results(const Database& database, ClassKey key) {
  Statement ids(database, "SELECT id FROM result_ids WHERE result = ?1 ORDER BY position");
  Statement taps(database,
                 "SELECT place, fingerprint, visits FROM taps WHERE result = ?1 ORDER BY position");
  std::vector<ResultRow> results;
  // The digest settles a tie, so that the order of arrival never does.
  for (Statement row = database.query(
           "SELECT key, source, name, number, pack, time, pupil, is_given, taken_from, is_live,"
           " is_late FROM results WHERE class = ?1 ORDER BY time, digest",
           key);
       row.next();) {
    const auto result = row.get<ResultKey>(0);
    Submission submission{{row.get<std::string>(2), row.get<std::string>(3)},
                          row.get<std::string>(4),
                          row.get<std::int64_t>(5)};
    for (ids.with(result); ids.next();) {
      submission.ids.push_back(ids.get<std::string>(0));
    }
    for (taps.with(result); taps.next();) {
      submission.taps.push_back({taps.get<std::string>(0), taps.get<std::string>(1),
                                 visits_from(taps.text(2), database)});
    }
    results.push_back({result,
                       {source_from(row.text(1)), std::move(submission)},
                       row.get_unless_null<PupilKey>(6),
                       row.get<bool>(7),
                       row.get_unless_null<PupilKey>(8),
                       row.get<bool>(9),
                       row.get<bool>(10)});
  }
  return results;
}

Answers read_answers(const Database& database, ResultKey key) {
  Answers answers;
  for (Statement row = database.query("SELECT place, question, is_test, time, deed, board"
                                      " FROM answers WHERE result = ?1 ORDER BY position",
                                      key);
       row.next();) {
    answers.push_back({row.get<std::string>(0), row.get<std::string>(1),
                       row.get<bool>(2) ? Mode::Test : Mode::Practice, row.get<std::int64_t>(3),
                       parsed(parse_deed(row.text(4)), database), row.get<std::string>(5)});
  }
  // Those of a live class are in the order of their arrival.
  std::stable_sort(answers.begin(), answers.end(),
                   [](const auto& left, const auto& right) { return left.time < right.time; });
  return answers;
}

void insert_answers(const Database& database, ResultKey result, const Answers& answers) {
  auto position =
      database.find<std::int64_t>("SELECT max(position) + 1 FROM answers WHERE result = ?1", result)
          .value_or(0);
  Statement row(database, "INSERT INTO answers VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)");
  for (const GivenAnswer& answer : answers) {
    const std::string deed = deed_text(answer.deed);
    // A code can spell a choice that no question has, and that could not be read back.
    if (parse_deed(deed)) {
      row.with(result, position++, answer.place, answer.question, answer.mode == Mode::Test,
               answer.time, deed, answer.version)
          .next();
    }
  }
}

ResultKey insert_result(const Database& database, ClassKey key, const Received& received) {
  const Submission& own = received.submission;
  const auto result = database.insert<ResultKey>(
      "INSERT INTO results (class, digest, source, name, number, pack, time)"
      " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
      key, digest_of(own), source_text(received.source), own.pupil.name, own.pupil.number, own.pack,
      own.time);
  for (std::size_t index = 0; index < own.ids.size(); ++index) {
    database.run("INSERT INTO result_ids VALUES (?1, ?2, ?3)", result, index, own.ids[index]);
  }
  insert_answers(database, result, own.answers);
  Statement taps(database, "INSERT INTO taps VALUES (?1, ?2, ?3, ?4, ?5)");
  for (std::size_t index = 0; index < own.taps.size(); ++index) {
    const version1::StepWork& work = own.taps[index];
    taps.with(result, index, work.place, work.fingerprint, visits_text(work.visits)).next();
  }
  return result;
}

std::string digest_of(const Submission& submission) {
  // Answers have their own times, and a code may have been copied a moment after the file.
  std::string text = submission.pupil.name + "\n" + submission.pupil.number + "\n" +
                     submission.pack + "\n" +
                     (submission.ids.empty() ? std::to_string(submission.time) : "");
  for (const std::string& id : submission.ids) {
    text += " " + id;
  }
  for (const GivenAnswer& answer : submission.answers) {
    // A code has no room for the empty step id of a test's start.
    const bool is_start = std::holds_alternative<WentOn>(answer.deed);
    text += "\n" + (is_start ? answer.lesson() : answer.place + " " + answer.question) + " " +
            mode_names.of(answer.mode) + " " + std::to_string(answer.time) + " " +
            deed_text(answer.deed) + " " + answer.version;
  }
  for (const version1::StepWork& work : submission.taps) {
    if (!work.visits.empty()) {
      text += "\n" + version1::short_form(work.fingerprint) + " " + visits_text(work.visits);
    }
  }
  return stable_hash(text);
}

Message source_from(std::string_view stored) {
  const std::vector<std::string_view> lines = split_at(stored, "\n");
  if (lines.size() < 2) {
    return lines.empty() ? msg("book.no-source") : Message::literal(std::string(stored));
  }
  Text text;
  for (std::size_t index = 0; index < std::min(lines.size(), all_languages.size()); ++index) {
    text.set(all_languages.at(index), std::string(lines[index]));
  }
  return Message::authored(std::move(text));
}

}  // namespace mangala::book
