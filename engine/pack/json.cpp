#include "pack/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "pack/limits.hpp"
#include "text/unicode.hpp"

namespace mangala {
namespace {

TextPlace place_of(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::size_t line_start = before.rfind('\n') + 1;
  return {static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1,
          static_cast<int>(count_characters(before.substr(line_start))) + 1};
}

/// Works out the likely cause from the parser's English report and the text where it stopped.
const char* syntax_cause(std::string_view text, std::size_t offset, std::string_view report) {
  const std::string_view rest = text.substr(offset);
  const auto reports = [report](std::string_view words) {
    return report.find(words) != std::string_view::npos;
  };
  if (trimmed(text).empty()) {
    return "syntax.empty";
  }
  if (rest.empty()) {
    return "syntax.ends-early";
  }
  if (rest.starts_with("“") || rest.starts_with("”") || rest.starts_with('\'')) {
    return "syntax.quotes";
  }
  if ((rest.starts_with('}') || rest.starts_with(']')) &&
      trimmed(text.substr(0, offset)).ends_with(',')) {
    return "syntax.trailing-comma";
  }
  if (rest.starts_with("//") || rest.starts_with("/*")) {
    return "syntax.comment";
  }
  if (reports("ill-formed UTF-8")) {
    return "syntax.encoding";
  }
  if (reports("invalid string")) {
    return "syntax.in-string";
  }
  if (reports("expected ':'")) {
    return "syntax.colon";
  }
  return reports("expected '}'") || reports("expected ']'") ? "syntax.comma" : "syntax.other";
}

/// Builds the document from the parser's events, watching limits and duplicate keys.
class Builder final : public nlohmann::json_sax<Json> {
 public:
  Builder(std::string_view text, Json& root, Problems& problems)
      : text_(text), root_(root), problems_(problems) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    Open& object = open_.back();
    object.key = std::move(name);
    if (object.value.contains(object.key)) {
      report(msg("json.duplicate-key").with("key", shortened(object.key, 40)));
    }
    return object.value.size() < limits::keys_in_object ||
           refuse("json.too-many-keys", limits::keys_in_object);
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::size_t offset = std::min(std::max<std::size_t>(bytes_read, 1) - 1, text_.size());
    const TextPlace place = place_of(text_, offset);
    const Message message = msg("syntax.at")
                                .with("line", place.line)
                                .with("column", place.column)
                                .with("cause", msg(syntax_cause(text_, offset, error.what())));
    problems_.push_back({Severity::Error, "", message, place});
    return false;
  }

 private:
  struct Open {
    Json value;
    std::string key;
  };

  bool open(Json container) {
    open_.push_back({std::move(container), {}});
    return open_.size() <= limits::nesting || refuse("json.too-deep", limits::nesting);
  }

  bool close() {
    Json finished = std::move(open_.back().value);
    open_.pop_back();
    return add(std::move(finished));
  }

  bool add(Json value) {
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (Open& parent = open_.back(); parent.value.is_array()) {
      parent.value.push_back(std::move(value));
    } else {
      // A growing ordered object copies its members, however large, unless room is made first.
      auto& members = parent.value.get_ref<Json::object_t&>();
      members.reserve(std::max<std::size_t>(members.capacity(), 8));
      members.emplace(parent.key, std::move(value));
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
      path += pointer_to(each.value.is_array() ? std::to_string(each.value.size()) : each.key);
    }
    problems_.push_back({Severity::Error, path, message});
  }

  std::string_view text_;
  Json& root_;
  Problems& problems_;
  std::vector<Open> open_;
  std::size_t values_ = 0;
};

enum class Layout : std::uint8_t { Lines, ItemsOnOneLine, OneLine };

Layout layout_for(std::string_view key) {
  if (key == "goal" || key == "rules" || key == "variants") {
    return Layout::OneLine;
  }
  return key == "marks" || key == "attempts" || key == "games" ? Layout::ItemsOnOneLine
                                                               : Layout::Lines;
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
    const std::string text = decode_text_file(bytes);
    Builder builder(text, root, problems);
    if (!Json::sax_parse(text, &builder)) {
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
  std::string pointer = "/";
  for (const char letter : key) {
    if (letter == '~' || letter == '/') {
      pointer += letter == '~' ? "~0" : "~1";
    } else {
      pointer += letter;
    }
  }
  return pointer;
}

}  // namespace mangala
