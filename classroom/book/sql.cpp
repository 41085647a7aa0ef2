#include "classroom/book/sql.hpp"

#include <sqlite3.h>

#include <algorithm>

#include "platform/files.hpp"

namespace mangala::book {
namespace {

Message cause_of_failure(int status, int system_error) {
  switch (status) {
    case SQLITE_BUSY:
      return msg("book.cause.busy");
    case SQLITE_FULL:
      return msg("cause.disk-full");
    case SQLITE_PERM:
    case SQLITE_READONLY:
      return msg("cause.forbidden");
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
      if (system_error != 0) {
        return describe_cause({system_error, std::system_category()});
      }
      [[fallthrough]];
    default:
      return Message::literal(sqlite3_errstr(status));
  }
}

int system_error_of(sqlite3* handle) {
  int error = sqlite3_system_errno(handle);
  // A commit that fails leaves its cause only with the file.
  if (error == 0 && handle != nullptr) {
    sqlite3_file_control(handle, "main", SQLITE_FCNTL_LAST_ERRNO, &error);
  }
  return error;
}

}  // namespace

Damaged::Damaged(const std::filesystem::path& file)
    : Error(msg("book.damaged").with("file", file.string())) {}

Statement::Statement(const Database& database, std::string_view sql)
    : database_(&database), handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  database.check(sqlite3_prepare_v2(database.handle_.get(), sql.data(),
                                    static_cast<int>(sql.size()), &prepared, nullptr));
  handle_.reset(prepared);
}

bool Statement::next() {
  const int status = sqlite3_step(handle_.get());
  database_->check(status);
  return status == SQLITE_ROW;
}

std::string_view Statement::text(int column) const {
  const auto* const bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

void Statement::reset() {
  sqlite3_reset(handle_.get());
  sqlite3_clear_bindings(handle_.get());
}

void Statement::bind_text(int place, std::string_view text) {
  database_->check(sqlite3_bind_text64(handle_.get(), place, text.empty() ? "" : text.data(),
                                       text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind_number(int place, std::int64_t number) {
  database_->check(sqlite3_bind_int64(handle_.get(), place, number));
}

std::int64_t Statement::number(int column) const {
  // So that no sum with a damaged time can overflow.
  constexpr std::int64_t most = std::int64_t{1} << 52U;
  return std::clamp<std::int64_t>(sqlite3_column_int64(handle_.get(), column), -most, most);
}

bool Statement::is_null(int column) const {
  return sqlite3_column_type(handle_.get(), column) == SQLITE_NULL;
}

Database::Database(std::filesystem::path file, int patience_in_milliseconds)
    : file_(std::move(file)), handle_(nullptr, sqlite3_close) {
  // A relative name could be taken for `:memory:` or a `file:` address.
  const std::string name = file_.empty() ? ":memory:" : std::filesystem::absolute(file_).string();
  sqlite3* opened = nullptr;
  const int status =
      sqlite3_open_v2(name.c_str(), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(opened);
  check(status);
  sqlite3_busy_timeout(opened, patience_in_milliseconds);
  run_script(
      "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
      "PRAGMA trusted_schema = OFF");
}

void Database::run_script(const std::string& sql) const {
  check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

bool Database::is_writable() const {
  return sqlite3_db_readonly(handle_.get(), "main") == 0;
}

bool Database::has_changed_rows() const {
  return sqlite3_total_changes64(handle_.get()) > 0;
}

std::string Database::image() const {
  sqlite3_int64 size = 0;
  const std::unique_ptr<void, void (*)(void*)> bytes(
      sqlite3_serialize(handle_.get(), "main", &size, 0), sqlite3_free);
  check(bytes ? SQLITE_OK : SQLITE_NOMEM);
  return {static_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)};
}

void Database::copy_rows(std::string_view table, const Database& from) const {
  Statement row(from, "SELECT * FROM " + std::string(table));
  const int columns = sqlite3_column_count(row.handle_.get());
  std::string sql = "INSERT INTO " + std::string(table) + " VALUES (?";
  for (int column = 1; column < columns; ++column) {
    sql += ", ?";
  }
  Statement insert(*this, sql + ")");
  while (row.next()) {
    insert.reset();
    for (int column = 0; column < columns; ++column) {
      check(sqlite3_bind_value(insert.handle_.get(), column + 1,
                               sqlite3_column_value(row.handle_.get(), column)));
    }
    insert.next();
  }
}

std::int64_t Database::latest_key() const {
  return sqlite3_last_insert_rowid(handle_.get());
}

void Database::check(int status) const {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) {
    return;
  }
  // Every statement is sound for the schema, so one that is refused means that the file is not.
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR) {
    throw Damaged(file_);
  }
  throw Error(msg("book.cannot-use")
                  .with("file", file_.string())
                  .with("cause", cause_of_failure(status, system_error_of(handle_.get()))));
}

}  // namespace mangala::book
