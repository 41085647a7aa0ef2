#include "cli/json_object.hpp"

#include "pack/json.hpp"

namespace mangala::cli {
namespace {

template <typename Item, typename Write>
std::string json_list(const std::vector<Item>& items, Write write) {
  std::string list;
  for (const Item& item : items) {
    list += (list.empty() ? "" : ", ") + write(item);
  }
  return "[" + list + "]";
}

}  // namespace

JsonObject& JsonObject::add(std::string_view key, const std::string& json) {
  members_ += (members_.empty() ? "" : ", ") + json_string(key) + ": " + json;
  return *this;
}

JsonObject& JsonObject::string(std::string_view key, std::string_view value) {
  return add(key, json_string(value));
}

JsonObject& JsonObject::number(std::string_view key, std::optional<std::int64_t> value) {
  return add(key, value ? std::to_string(*value) : "null");
}

JsonObject& JsonObject::flag(std::string_view key, bool value) {
  return add(key, value ? "true" : "false");
}

JsonObject& JsonObject::pits(std::string_view key, const std::vector<Pit>& values) {
  return add(key, json_list(values, [](Pit pit) { return std::to_string(pit.number); }));
}

JsonObject& JsonObject::strings(std::string_view key, const std::vector<std::string>& values) {
  return add(key, json_list(values, json_string));
}

JsonObject& JsonObject::object(std::string_view key, const JsonObject& value) {
  return add(key, value.text());
}

JsonObject& JsonObject::objects(std::string_view key, const std::vector<JsonObject>& values) {
  return add(key, json_list(values, [](const JsonObject& object) { return object.text(); }));
}

}  // namespace mangala::cli
