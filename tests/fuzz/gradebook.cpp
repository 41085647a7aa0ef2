#include "classroom/book/gradebook.hpp"

#include <unistd.h>

#include "base/letters.hpp"
#include "classroom/book/schema.hpp"
#include "classroom/live/room.hpp"
#include "classroom/term/day.hpp"
#include "classroom/term/term.hpp"
#include "platform/files.hpp"
#include "tests/fuzz/targets.hpp"

namespace mangala::fuzz {
namespace {

/// SQLite is fuzzed by its makers, so the file is sound and only its rows are not.
std::string book_with(std::string_view rows) {
  const book::Database database({}, 0);
  book::create_schema(database);
  database.run("PRAGMA foreign_keys = OFF");
  for (const std::string_view line : split_at(rows, "\n")) {
    if (line.starts_with("INSERT INTO ")) {
      unless_refused([&] { return database.run(line), true; });
    }
  }
  return database.image();
}

void use_class(const std::filesystem::path& file, ClassKey key) {
  const Gradebook book(file);
  unless_refused([&] { return book.ladder(key); });
  const ClassRecord record = book.load(key);
  const Term term = make_term(record, {.budget = small_budget});
  require(term.pupils.size() == record.pupils.size(), "each pupil has a row");
  for (const WaitingResult& waiting : record.tray) {
    speak(waiting.doubt);
  }
  for (const Assignment& assignment : record.assignments) {
    speak(describe_day(assignment.time));
    make_report(record, assignment, {}, {.budget = small_budget});
  }
  if (!record.assignments.empty()) {
    live::Room room(file, key, record.assignments.front().pack(), [] { return 1'800'000'400'000; });
    room.settle();
    require(room.view().pupils.size() == record.pupils.size(), "each pupil has a tile");
  }
}

}  // namespace

void try_gradebook(std::string_view rows) {
  const std::filesystem::path file =
      std::filesystem::temp_directory_path() / ("mangala-book-" + std::to_string(getpid()));
  write_file_atomically(file, book_with(rows));
  unless_refused([&] {
    for (const ClassEntry& entry : Gradebook(file).classes()) {
      use_class(file, entry.key);
    }
    return true;
  });
  std::filesystem::remove(file);
}

}  // namespace mangala::fuzz
