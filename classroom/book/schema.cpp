#include "classroom/book/schema.hpp"

namespace mangala::book {
namespace {

/// "Mngl".
constexpr int application_id = 0x4D6E676C;
constexpr int schema_version = 1;

constexpr const char* schema_sql = R"(
CREATE TABLE book (
  stamp INTEGER NOT NULL,
  changes INTEGER NOT NULL,
  restored_at INTEGER
);
CREATE TABLE classes (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL
);
CREATE TABLE pupils (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  name TEXT NOT NULL,
  number TEXT NOT NULL,
  is_self_named INTEGER NOT NULL
);
CREATE TABLE editions (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  digest TEXT NOT NULL UNIQUE,
  json TEXT NOT NULL
);
CREATE TABLE assignments (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  pack TEXT NOT NULL,
  lessons TEXT NOT NULL,
  is_follow_up INTEGER NOT NULL,
  time INTEGER NOT NULL,
  UNIQUE (class, pack)
);
CREATE TABLE assigned_editions (
  assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  position INTEGER NOT NULL,
  edition INTEGER NOT NULL REFERENCES editions,
  PRIMARY KEY (assignment, position)
) WITHOUT ROWID;
CREATE TABLE assigned_pupils (
  assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  PRIMARY KEY (assignment, pupil)
) WITHOUT ROWID;
CREATE TABLE results (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  digest TEXT NOT NULL,
  source TEXT NOT NULL,
  name TEXT NOT NULL,
  number TEXT NOT NULL,
  pack TEXT NOT NULL,
  time INTEGER NOT NULL,
  pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
  is_given INTEGER NOT NULL DEFAULT 0,
  taken_from INTEGER REFERENCES pupils ON DELETE SET NULL,
  is_live INTEGER NOT NULL DEFAULT 0,
  is_late INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX results_by_class ON results (class);
CREATE INDEX results_by_digest ON results (digest, class);
CREATE INDEX results_by_pupil ON results (pupil);
CREATE TABLE result_ids (
  result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
  position INTEGER NOT NULL,
  id TEXT NOT NULL,
  PRIMARY KEY (result, position)
) WITHOUT ROWID;
CREATE INDEX result_ids_by_id ON result_ids (id);
CREATE TABLE answers (
  result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
  position INTEGER NOT NULL,
  place TEXT NOT NULL,
  question TEXT NOT NULL,
  is_test INTEGER NOT NULL,
  time INTEGER NOT NULL,
  deed TEXT NOT NULL,
  board TEXT NOT NULL,
  PRIMARY KEY (result, position)
) WITHOUT ROWID;
CREATE TABLE taps (
  result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
  position INTEGER NOT NULL,
  place TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  visits TEXT NOT NULL,
  PRIMARY KEY (result, position)
) WITHOUT ROWID;
CREATE TABLE paper_marks (
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  pack TEXT NOT NULL,
  place TEXT NOT NULL,
  is_right INTEGER NOT NULL,
  time INTEGER NOT NULL,
  PRIMARY KEY (pupil, pack, place)
) WITHOUT ROWID;
CREATE TABLE showings (
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  pack TEXT NOT NULL,
  place TEXT NOT NULL,
  question TEXT NOT NULL,
  is_test INTEGER NOT NULL,
  time INTEGER NOT NULL,
  PRIMARY KEY (pupil, pack, place, question, is_test)
) WITHOUT ROWID;
CREATE TABLE rooms (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  pack TEXT NOT NULL,
  code TEXT NOT NULL,
  port INTEGER NOT NULL DEFAULT 0,
  is_locked INTEGER NOT NULL DEFAULT 0,
  setting TEXT NOT NULL DEFAULT '',
  opened INTEGER NOT NULL,
  has_ended INTEGER NOT NULL DEFAULT 0,
  games TEXT NOT NULL DEFAULT ''
);
CREATE TABLE sittings (
  room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  lesson TEXT NOT NULL,
  closed INTEGER,
  is_released INTEGER NOT NULL,
  PRIMARY KEY (room, lesson)
) WITHOUT ROWID;
CREATE TABLE seats (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  token TEXT NOT NULL UNIQUE,
  id TEXT NOT NULL,
  result INTEGER REFERENCES results ON DELETE SET NULL,
  left_at INTEGER,
  is_removed INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX seats_by_pupil ON seats (pupil);
CREATE INDEX seats_by_result ON seats (result);
CREATE TABLE rated_games (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  source TEXT,
  first INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  second INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  half_points INTEGER NOT NULL CHECK (half_points BETWEEN 0 AND 2),
  time INTEGER NOT NULL
);
CREATE TABLE rated_pupils (
  source TEXT NOT NULL,
  known_as INTEGER NOT NULL,
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  PRIMARY KEY (source, known_as)
) WITHOUT ROWID;
CREATE TABLE matches (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  id INTEGER NOT NULL UNIQUE,
  room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  first INTEGER REFERENCES pupils ON DELETE CASCADE,
  second INTEGER REFERENCES pupils ON DELETE CASCADE,
  tag TEXT NOT NULL,
  vote_time INTEGER,
  state TEXT NOT NULL,
  is_over INTEGER NOT NULL DEFAULT 0,
  is_called_off INTEGER NOT NULL DEFAULT 0,
  is_collected INTEGER NOT NULL DEFAULT 0,
  first_has INTEGER NOT NULL DEFAULT 0,
  second_has INTEGER NOT NULL DEFAULT 0,
  last_seat INTEGER,
  rating INTEGER REFERENCES rated_games ON DELETE SET NULL
);
CREATE INDEX matches_by_rating ON matches (rating);
CREATE TABLE votes (
  match INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  pit INTEGER NOT NULL,
  PRIMARY KEY (match, pupil)
) WITHOUT ROWID;
INSERT INTO book VALUES (0, 0, NULL);
)";

}  // namespace

bool has_schema(const Database& database) {
  const int id = database.find<int>("PRAGMA application_id").value_or(0);
  const int version = database.find<int>("PRAGMA user_version").value_or(0);
  if (id == 0 && version == 0 && !database.find<bool>("SELECT 1 FROM sqlite_schema")) {
    return false;
  }
  if (id != application_id) {
    throw Error(msg("book.foreign").with("file", database.file().string()));
  }
  if (version > schema_version) {
    throw Error(msg("book.newer").with("file", database.file().string()));
  }
  return true;
}

void create_schema(const Database& database) {
  database.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                      "; PRAGMA user_version = " + std::to_string(schema_version) + ";" +
                      schema_sql);
}

}  // namespace mangala::book
