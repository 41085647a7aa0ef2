#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/unicode.hpp"
#include "pack/json.hpp"
#include "pack/model.hpp"

namespace mangala {

/// Thrown after a value's problem has been reported. Whoever catches it keeps the value as JSON.
struct Unusable : std::exception {};

/// A JSON value and its place in a file. Reading it as the wrong thing reports a problem there
/// and throws Unusable.
class Value {
 public:
  Value(const Json& json, std::string path, Problems& problems)
      : json_(&json), path_(std::move(path)), problems_(&problems) {}

  [[nodiscard]] bool is_string() const;
  [[nodiscard]] bool is_object() const;
  [[nodiscard]] bool is_null() const;
  [[nodiscard]] std::string as_json() const;

  /// With its accents joined to their letters.
  [[nodiscard]] std::string string() const;
  /// For a path, in which a joined accent would name another file.
  [[nodiscard]] const std::string& exact_string() const;
  /// A string as `as_keyword` spells it; empty for anything else.
  [[nodiscard]] std::string keyword() const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] std::int64_t long_number(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] int number(int least, int most) const;
  [[nodiscard]] Text text() const;
  [[nodiscard]] std::string id() const;
  [[nodiscard]] Pit pit() const;
  [[nodiscard]] Hole hole() const;
  [[nodiscard]] std::vector<Value> items(std::size_t most) const;
  [[nodiscard]] std::vector<std::pair<std::string, Value>> members() const;

  template <typename Enum, std::size_t Count>
  [[nodiscard]] Enum one_of(const Names<Enum, Count>& names) const {
    const std::optional<Enum> value = names.parse(keyword());
    if (!value) {
      refuse(msg("value.not-one-of").with("found", quoted()).with("names", names.listed()));
    }
    return *value;
  }

  template <typename Read>
  [[nodiscard]] auto list(std::size_t most, Read read) const {
    std::vector<std::invoke_result_t<Read, const Value&>> values;
    for (const Value& item : items(most)) {
      values.push_back(std::invoke(read, item));
    }
    return values;
  }

  void report(Severity severity, const Message& message) const;
  [[noreturn]] void refuse(const Message& message, Severity severity = Severity::Error) const;
  /// The start of the value's JSON, to show in a message.
  [[nodiscard]] std::string quoted() const;

 private:
  [[nodiscard]] Text::Version version(std::string language) const;

  const Json* json_;
  std::string path_;
  Problems* problems_;
};

/// Formatted words are written `{"markdown": "…"}` in place of their string.
inline constexpr const char* markdown_key = "markdown";
bool is_markdown(const Json& json);

Json write_text(const Text& text);
/// Adds the keys that the object does not have.
void add_kept(Json& object, const Kept& kept);

/// Reads the keys of one object, and keeps those that nobody read or that were unusable.
class Fields {
 public:
  explicit Fields(const Value& object);

  template <typename Read>
  auto optional(std::string_view key, Read read)
      -> std::optional<std::invoke_result_t<Read, const Value&>> {
    Member* const member = ask_for(key);
    if (member == nullptr) {
      return std::nullopt;
    }
    try {
      member->use = Use::Read;
      return std::invoke(read, member->value);
    } catch (const Unusable&) {
      member->use = Use::Unusable;
      all_usable_ = false;
      return std::nullopt;
    }
  }

  template <typename Read>
  auto required(std::string_view key, Read read) {
    if (ask_for(key) == nullptr) {
      report_missing(key);
    }
    return optional(key, read);
  }

  /// The value of an optional key, or an empty one of its type.
  template <typename Read>
  auto or_empty(std::string_view key, Read read) {
    return optional(key, read).value_or(std::invoke_result_t<Read, const Value&>{});
  }

  /// Throws Unusable if a required key was missing or any value was unusable.
  void require_all_usable() const;

  /// For a file that nobody checks, where a warning would go unseen: reports an error if an
  /// absent key seems to be there under a wrong spelling.
  void report_misspelt_keys();

  /// Warns of each unknown key.
  [[nodiscard]] Kept kept() const;
  [[nodiscard]] Kept kept_silently() const;

 private:
  enum class Use : std::uint8_t { Unread, Read, Unusable };

  struct Member {
    std::string key;
    Value value;
    Use use = Use::Unread;
  };

  Member* find(std::string_view key);
  Member* ask_for(std::string_view key);
  [[nodiscard]] const Member* find_misspelling(std::string_view key) const;
  void report_missing(std::string_view key);

  Value object_;
  std::vector<Member> members_;
  std::vector<std::string> known_keys_;
  bool all_usable_ = true;
};

}  // namespace mangala
