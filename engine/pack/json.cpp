#include "pack/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/unicode.hpp"
#include "pack/limits.hpp"
#include "pack/loose_json.hpp"
#include "pack/syntax_error.hpp"
#include "pack/text_file.hpp"

namespace mangala {
namespace {

/// Builds the document from the parser's events, watching limits and duplicate keys.
class Builder final : public nlohmann::json_sax<Json> {
 public:
  Builder(std::string_view file, Json& root, Problems& problems)
      : file_(file), strict_(without_extras(file)), root_(root), problems_(problems) {}

  bool build() { return Json::sax_parse(strict_, this, Json::input_format_t::json, true, true); }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(true); }
  bool start_array(std::size_t /*size*/) override { return open(false); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    Open& object = open_.back();
    object.key = std::move(name);
    object.key_is_repeated =
        std::find(object.keys.begin(), object.keys.end(), object.key) != object.keys.end();
    if (object.key_is_repeated) {
      report(msg("json.duplicate-key").with("key", shortened(object.key, 40)));
      return ++duplicates_ < most_duplicates_told;
    }
    return object.keys.size() < limits::keys_in_object ||
           refuse("json.too-many-keys", limits::keys_in_object);
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::size_t offset = std::min(std::max<std::size_t>(bytes_read, 1) - 1, file_.size());
    problems_.push_back(syntax_error(file_, strict_, offset, error.what()));
    return false;
  }

 private:
  static constexpr int most_duplicates_told = 100;

  /// An object is made only when it closes, since a growing one copies its members, however large.
  struct Open {
    bool is_object = false;
    Json::array_t values;
    std::vector<std::string> keys;
    std::string key;
    bool key_is_repeated = false;
  };

  bool open(bool is_object) {
    open_.push_back({is_object});
    return open_.size() <= limits::nesting || refuse("json.too-deep", limits::nesting);
  }

  bool close() {
    Open finished = std::move(open_.back());
    open_.pop_back();
    if (!finished.is_object) {
      return add(std::move(finished.values));
    }
    Json::object_t members;
    members.reserve(finished.keys.size());
    for (std::size_t index = 0; index < finished.keys.size(); ++index) {
      members.emplace_back(std::move(finished.keys[index]), std::move(finished.values[index]));
    }
    return add(std::move(members));
  }

  bool add(Json value) {
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (Open& parent = open_.back(); !parent.key_is_repeated) {
      parent.values.push_back(std::move(value));
      if (parent.is_object) {
        parent.keys.push_back(parent.key);
      }
    }
    return ++values_ <= limits::json_values || refuse("json.too-many-values", limits::json_values);
  }

  bool refuse(const char* key, std::size_t limit) {
    report(msg(key).with("most", static_cast<std::int64_t>(limit)));
    return false;
  }

  void report(const Message& message) {
    std::string path;
    for (const Open& each : open_) {
      path += pointer_to(each.is_object ? shortened(each.key, limits::id_characters)
                                        : std::to_string(each.values.size()));
    }
    problems_.push_back({Severity::Error, path, message});
  }

  std::string_view file_;
  std::string strict_;
  Json& root_;
  Problems& problems_;
  std::vector<Open> open_;
  std::size_t values_ = 0;
  int duplicates_ = 0;
};

enum class Layout : std::uint8_t { Lines, ItemsOnOneLine, OneLine };

Layout layout_for(std::string_view key) {
  if (key == "goal" || key == "rules" || key == "variants") {
    return Layout::OneLine;
  }
  return key == "marks" || key == "answers" ? Layout::ItemsOnOneLine : Layout::Lines;
}

void print(std::string& out, const Json& value, Layout layout, std::size_t indent) {
  if (!value.is_structured() || value.empty()) {
    out += compact_json(value);
    return;
  }
  const bool only_numbers =
      value.is_array() &&
      std::all_of(value.begin(), value.end(), [](const Json& item) { return item.is_number(); });
  const bool one_line = layout == Layout::OneLine || only_numbers;
  const std::string line_break = one_line ? "" : "\n" + std::string(indent, ' ');

  out += value.is_array() ? '[' : '{';
  for (auto item = value.begin(); item != value.end(); ++item) {
    if (item != value.begin()) {
      out += one_line ? ", " : ",";
    }
    out += one_line ? "" : line_break + "  ";
    Layout inner = layout == Layout::Lines ? Layout::Lines : Layout::OneLine;
    if (value.is_object()) {
      out += json_string(item.key()) + ": ";
      inner = std::max(inner, layout_for(item.key()));
    }
    print(out, *item, inner, indent + 2);
  }
  out += line_break;
  out += value.is_array() ? ']' : '}';
}

}  // namespace

Json parse_json(std::string_view bytes, Problems& problems) {
  Json root(Json::value_t::discarded);
  try {
    if (bytes.size() > limits::file_bytes) {
      throw Error(msg("file.too-large").with("most", static_cast<int>(limits::file_megabytes)));
    }
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("{\\rtf") ||
        bytes.starts_with("%PDF")) {
      throw Error(msg("file.document"));
    }
    if (!Builder(utf8_text(bytes), root, problems).build()) {
      root = Json(Json::value_t::discarded);
    }
  } catch (const Error& error) {
    problems.push_back({Severity::Error, "", message_of(error)});
  }
  return root;
}

std::string tidy_json(const Json& value) {
  std::string out;
  print(out, value, Layout::Lines, 0);
  return out + "\n";
}

std::string compact_json(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_string(std::string_view text) {
  return compact_json(Json(text));
}

std::string pointer_to(std::string_view key) {
  return (Json::json_pointer() / std::string(key)).to_string();
}

}  // namespace mangala
