#include "classroom/book/gradebook.hpp"
#include "classroom/book/schema.hpp"
#include "classroom/book/store.hpp"
#include "classroom/seal.hpp"
#include "platform/files.hpp"
#include "platform/private_file.hpp"

namespace mangala {
namespace {

namespace fs = std::filesystem;
using book::Database;

void require_another_file(const fs::path& file, const fs::path& own) {
  std::error_code missing;
  if (fs::equivalent(file, own, missing)) {
    throw Error(msg("book.own-file").with("file", file.string()));
  }
}

void require_sound(const Database& database) {
  if (database.find<std::string>("PRAGMA integrity_check(1)") != "ok" ||
      database.query("PRAGMA foreign_key_check").next()) {
    throw book::Damaged(database.file());
  }
}

bool has_a_class(const Database& database) {
  return database.find<bool>("SELECT 1 FROM classes").has_value();
}

/// It is read whole first, since it may be the safety copy that is about to be replaced.
Database checked_back_up(const fs::path& file) {
  // This says why, if it cannot be read.
  read_file(file, 0);
  const Database saved = book::Store(file).read();
  require_sound(saved);
  if (!has_a_class(saved)) {
    throw Error(msg("book.empty-back-up").with("file", file.string()));
  }
  Database copy({}, 0);
  book::create_schema(copy);
  copy.run("BEGIN");
  for (const std::string_view table : book::data_tables) {
    copy.copy_rows(table, saved);
  }
  return copy;
}

/// Returns whether it was.
bool set_aside_if_damaged(const book::Store& store) {
  try {
    require_sound(store.read());
    return false;
  } catch (const book::Damaged&) {
    std::error_code failure;
    fs::rename(store.file(), store.safety_copy(), failure);
    if (failure) {
      throw Error(msg("file.cannot-write")
                      .with("file", store.safety_copy().string())
                      .with("cause", describe_cause(failure)));
    }
    make_private(store.safety_copy());
    return true;
  }
}

}  // namespace

void Gradebook::back_up(const fs::path& file) const {
  require_another_file(file, store_->file());
  std::string image;
  {
    // Neither an empty nor a damaged book may take a good back-up's place.
    const Database database = store_->read();
    require_sound(database);
    if (!has_a_class(database)) {
      throw Error(msg("book.nothing-to-back-up"));
    }
    image = database.image();
  }
  // SQLite reads no further than its last page.
  add_seal(image, "", "", "");
  write_private_file(file, image);
}

std::optional<fs::path> Gradebook::restore(const fs::path& file) {
  require_another_file(file, store_->file());
  const Database saved = checked_back_up(file);
  const fs::path safety_copy = store_->safety_copy();
  bool is_kept = set_aside_if_damaged(*store_);
  store_->change([&](const Database& database) {
    if (has_a_class(database)) {
      // After two restores in a row, what is worth keeping is what came before both.
      std::error_code missing;
      if (!database.find<bool>("SELECT 1 FROM book WHERE restored_at = changes") ||
          !fs::exists(safety_copy, missing)) {
        write_private_file(safety_copy, database.image());
      }
      is_kept = true;
    }
    database.run_script("DELETE FROM classes; DELETE FROM editions");
    for (const std::string_view table : book::data_tables) {
      database.copy_rows(table, saved);
    }
    database.run("UPDATE book SET restored_at = changes + 1");
  });
  return is_kept ? std::optional(safety_copy) : std::nullopt;
}

}  // namespace mangala
