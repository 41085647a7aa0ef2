#pragma once

#include <optional>
#include <vector>

#include "classroom/book/class_record.hpp"
#include "classroom/book/sql.hpp"

// Pupils and results, to and from their rows.

namespace mangala::book {

// These throw Error if it is no longer in the book.
std::string name_of(const Database& database, ClassKey key);
ClassKey class_of(const Database& database, PupilKey key);
ClassKey class_of(const Database& database, ResultKey key);

/// A class's pupils in the order in which they were added, in lists that go together.
struct Members {
  std::vector<PupilKey> keys;
  std::vector<Pupil> pupils;
  std::vector<bool> are_self_named;

  /// With no list, it takes pupils as they name themselves.
  [[nodiscard]] bool is_open() const;
  [[nodiscard]] std::size_t row_of(PupilKey key) const;
};

Members read_members(const Database& database, ClassKey key);
PupilKey insert_pupil(const Database& database, ClassKey key, const Pupil& pupil,
                      bool is_self_named = false);
void update_pupil(const Database& database, PupilKey key, const Pupil& pupil);
/// The teacher has vouched for their name, so their results no longer change it.
void fix_name(const Database& database, PupilKey key);

struct ResultRow {
  ResultKey key{};
  Received received;
  std::optional<PupilKey> pupil;
  /// It stays that pupil's, whatever else is handed in.
  bool is_given = false;
  /// The teacher has said that it is not this pupil's.
  std::optional<PupilKey> taken_from;
  bool is_live = false;
  /// Answers to a live test that came after it had closed. Only the teacher can give them to a
  /// pupil.
  bool is_late = false;
};

/// Oldest first, and without their answers.
std::vector<ResultRow> read_results(const Database& database, ClassKey key);
Answers read_answers(const Database& database, ResultKey key);
/// After those that it has.
void insert_answers(const Database& database, ResultKey result, const Answers& answers);
ResultKey insert_result(const Database& database, ClassKey key, const Received& received);

/// The same for a result's file and its code.
std::string digest_of(const Submission& submission);
Message source_from(std::string_view stored);

}  // namespace mangala::book
