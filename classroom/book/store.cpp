#include "classroom/book/store.hpp"

#include <utility>

#include "classroom/book/schema.hpp"
#include "platform/files.hpp"
#include "platform/private_file.hpp"

namespace mangala::book {
namespace {

constexpr int usual_patience_in_milliseconds = 30'000;

/// SQLite takes a file of one byte for an empty one, and would wait for ever on a pipe.
void require_possible_book(const std::filesystem::path& file) {
  std::error_code unknown;
  if (std::filesystem::is_other(file, unknown) || std::filesystem::is_directory(file, unknown)) {
    throw Error(msg("book.foreign").with("file", file.string()));
  }
  if (std::filesystem::file_size(file, unknown) == 1) {
    throw Damaged(file);
  }
}

}  // namespace

Store::Store(std::filesystem::path file) : file_(std::move(file)) {
  has_changed_elsewhere();
}

std::filesystem::path Store::safety_copy() const {
  return std::filesystem::path(file_).replace_extension(".before-restore" +
                                                        file_.extension().string());
}

Database Store::read() const {
  return read(usual_patience_in_milliseconds);
}

Database Store::read(int patience_in_milliseconds) const {
  std::error_code failure;
  if (std::filesystem::exists(file_, failure) || failure) {
    require_possible_book(file_);
    Database database(file_, patience_in_milliseconds);
    database.run("BEGIN");
    if (has_schema(database)) {
      return database;
    }
  }
  Database empty({}, 0);
  create_schema(empty);
  return empty;
}

void Store::change(const Work& work) {
  require_possible_book(file_);
  if (file_.has_parent_path()) {
    create_folder(file_.parent_path());
  }
  create_private_file(file_);
  const Database database(file_, usual_patience_in_milliseconds);
  database.run("BEGIN IMMEDIATE");
  const bool is_new = !has_schema(database);
  // The journal is given the file's permissions.
  if (database.is_writable()) {
    make_private(file_);
  }
  if (is_new) {
    create_schema(database);
  }
  note_stamp(database);
  work(database);
  if (!database.has_changed_rows()) {
    return;
  }
  database.run("UPDATE book SET stamp = random() >> 12, changes = changes + 1");
  const std::int64_t stamp = database.find<std::int64_t>("SELECT stamp FROM book").value_or(0);
  database.run("COMMIT");
  stamp_ = stamp;
}

void Store::erase(const Work& work) {
  change([&](const Database& database) {
    work(database);
    database.run("DELETE FROM editions WHERE key NOT IN (SELECT edition FROM assigned_editions)");
  });
  try {
    remove_file(safety_copy());
    scrub();
  } catch (const Error& error) {
    throw Error(msg("book.not-scrubbed").with("cause", message_of(error)));
  }
}

void Store::scrub() const {
  Database(file_, usual_patience_in_milliseconds).run("VACUUM");
}

bool Store::has_changed_elsewhere() {
  try {
    note_stamp(read(0));
  } catch (const Error&) {
    // It is being written, which the next look will show, or the next call will say what is wrong.
  }
  return std::exchange(is_stale_, false);
}

void Store::note_stamp(const Database& database) {
  const std::int64_t stamp = database.find<std::int64_t>("SELECT stamp FROM book").value_or(0);
  is_stale_ = std::exchange(stamp_, stamp) != stamp || is_stale_;
}

}  // namespace mangala::book
