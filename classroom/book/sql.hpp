#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "i18n/message.hpp"

struct sqlite3;
struct sqlite3_stmt;

// SQLite's calls, with ownership, types and Errors that name the file.

namespace mangala::book {

struct Damaged : Error {
  explicit Damaged(const std::filesystem::path& file);
};

class Database;

class Statement {
 public:
  Statement(const Database& database, std::string_view sql);

  /// Starts it afresh, with these for `?1`, `?2` and so on.
  template <typename... Values>
  Statement& with(const Values&... values) {
    reset();
    [[maybe_unused]] int place = 0;
    (bind(++place, values), ...);
    return *this;
  }

  /// False once there are no more rows.
  bool next();

  /// A string, or a number of any type, key or flag.
  template <typename Value>
  [[nodiscard]] Value get(int column) const {
    if constexpr (std::is_same_v<Value, std::string>) {
      return std::string(text(column));
    } else {
      return static_cast<Value>(number(column));
    }
  }

  template <typename Value>
  [[nodiscard]] std::optional<Value> get_unless_null(int column) const {
    return is_null(column) ? std::nullopt : std::optional(get<Value>(column));
  }

  /// It lasts until the next row.
  [[nodiscard]] std::string_view text(int column) const;

 private:
  friend class Database;

  template <typename Value>
  void bind(int place, const std::optional<Value>& value) {
    if (value) {
      bind(place, *value);
    }
  }

  template <typename Value>
  void bind(int place, const Value& value) {
    if constexpr (std::is_convertible_v<Value, std::string_view>) {
      bind_text(place, value);
    } else {
      bind_number(place, static_cast<std::int64_t>(value));
    }
  }

  void reset();
  void bind_text(int place, std::string_view text);
  void bind_number(int place, std::int64_t number);
  [[nodiscard]] std::int64_t number(int column) const;
  [[nodiscard]] bool is_null(int column) const;

  const Database* database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

/// Closing it rolls back what was not committed.
class Database {
 public:
  /// Never makes the file. An empty path gives a database in memory.
  Database(std::filesystem::path file, int patience_in_milliseconds);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }

  void run_script(const std::string& sql) const;

  template <typename... Values>
  [[nodiscard]] Statement query(std::string_view sql, const Values&... values) const {
    Statement statement(*this, sql);
    statement.with(values...);
    return statement;
  }

  template <typename... Values>
  void run(std::string_view sql, const Values&... values) const {
    query(sql, values...).next();
  }

  /// Gives the new row's key.
  template <typename Key, typename... Values>
  [[nodiscard]] Key insert(std::string_view sql, const Values&... values) const {
    run(sql, values...);
    return static_cast<Key>(latest_key());
  }

  /// The first column of the first row.
  template <typename Value, typename... Values>
  [[nodiscard]] std::optional<Value> find(std::string_view sql, const Values&... values) const {
    Statement row = query(sql, values...);
    return row.next() ? row.get_unless_null<Value>(0) : std::nullopt;
  }

  /// The first column of every row.
  template <typename Value, typename... Values>
  [[nodiscard]] std::vector<Value> list(std::string_view sql, const Values&... values) const {
    std::vector<Value> found;
    for (Statement row = query(sql, values...); row.next();) {
      found.push_back(row.get<Value>(0));
    }
    return found;
  }

  [[nodiscard]] bool is_writable() const;
  [[nodiscard]] bool has_changed_rows() const;
  /// What a file of it would hold.
  [[nodiscard]] std::string image() const;
  void copy_rows(std::string_view table, const Database& from) const;

 private:
  friend class Statement;

  [[nodiscard]] std::int64_t latest_key() const;
  void check(int status) const;

  std::filesystem::path file_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace mangala::book
