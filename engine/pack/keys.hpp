#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/pasted.hpp"
#include "pack/fields.hpp"

namespace mangala {

/// How one kind of value is read, written, and described in the JSON Schema.
template <typename Item>
struct Codec {
  std::function<Item(const Value&)> read;
  std::function<Json(const Item&)> write;
  /// Adds what it refers to to the schema's definitions.
  std::function<Json(Json& definitions)> schema;
};

/// An object's keys are listed once, to a Keys that reads them, writes them or describes them.
/// They are written in the order of the list, and one with its usual value is left out.
class Keys {
 public:
  explicit Keys(Fields& source) : source_(&source) {}
  /// Writes to the object or, given definitions, makes the object a schema.
  explicit Keys(Json& object, Json* definitions = nullptr)
      : object_(&object), definitions_(definitions) {}

  template <typename Item, typename Coded>
  void optional(const char* key, Item& item, const Codec<Coded>& codec, const Item& usual = {}) {
    take(key, item, codec, usual, Need::Optional);
  }

  template <typename Item, typename Coded>
  void required(const char* key, Item& item, const Codec<Coded>& codec, const Item& unset = {}) {
    take(key, item, codec, unset, Need::Required);
  }

  /// Required, and written whatever its value.
  template <typename Item>
  void always(const char* key, Item& item, const Codec<Item>& codec) {
    take(key, item, codec, Item(), Need::Always);
  }

  /// Required by the schema. The step's plan has better words for its absence than the reader.
  template <typename Item>
  void expected(const char* key, Item& item, const Codec<Item>& codec) {
    take(key, item, codec, Item(), Need::Expected);
  }

  /// The keys that only an object of this `type` has.
  void when(const std::string& type, bool is_so, const std::function<void(Keys&)>& list);
  /// A key of the file's header, which the reader has seen to already.
  void stamp(const char* key, const Json& value, const Json& allowed);
  /// Adds to the schema what no single key says.
  void constrain(const char* keyword, const char* json);
  /// This long list is written even if it is empty, and last, so the other keys stay near the top.
  void end_with(const char* key) { last_key_ = key; }
  /// For a type that this version does not know, whose keys are no mistakes.
  void allow_unknown_keys() { warns_ = false; }
  /// Throws Unusable if a required key was missing or any value was unusable.
  void require_all_usable() const;
  /// Takes or gives the keys that were not listed.
  void finish(Kept& kept);

 private:
  enum class Need : std::uint8_t { Optional, Expected, Required, Always };

  /// The item is a Coded, or an optional one.
  template <typename Item, typename Coded>
  void take(const char* key, Item& item, const Codec<Coded>& codec, const Item& usual, Need need) {
    if (source_ != nullptr) {
      std::optional<Coded> read = need >= Need::Required ? source_->required(key, codec.read)
                                                         : source_->optional(key, codec.read);
      item = read ? Item(std::move(*read)) : usual;
    } else if (definitions_ != nullptr) {
      describe(key, codec.schema(*definitions_), need != Need::Optional);
    } else if (need == Need::Always || !(item == usual)) {
      if constexpr (std::is_same_v<Item, Coded>) {
        (*object_)[key] = codec.write(item);
      } else {
        (*object_)[key] = codec.write(*item);
      }
    }
  }

  void describe(const char* key, Json schema, bool is_required);

  Fields* source_ = nullptr;
  Json* object_ = nullptr;
  Json* definitions_ = nullptr;
  std::string last_key_;
  bool warns_ = true;
};

/// A schema that refers to no definition.
std::function<Json(Json&)> schema_of(const char* json);
Json define(Json& definitions, const char* name, Json schema);

Codec<bool> as_flag();
Codec<int> as_number(int least, int most);
Codec<std::string> as_string();
Codec<std::string> as_id();
Codec<Text> as_text();
Codec<Pit> as_pit();
Codec<Hole> as_hole();
Codec<RulesSpec> as_rules();

template <typename Enum, std::size_t Count>
Codec<Enum> as_name(const Names<Enum, Count>& names) {
  return {[&names](const Value& value) { return value.one_of(names); },
          [&names](Enum value) { return Json(names.of(value)); },
          [&names](Json&) {
            return Json{{"enum", names.names}};
          }};
}

/// A type from a later release is no mistake, so it only warns.
[[noreturn]] void refuse_type(const Value& value, const char* message, const std::string& known);

template <typename Enum, std::size_t Count>
Codec<Enum> as_type(const Names<Enum, Count>& names, const char* message_if_unknown) {
  const auto read = [&names, message_if_unknown](const Value& value) {
    const std::optional<Enum> type = names.parse(as_keyword(value.string()));
    if (!type) {
      refuse_type(value, message_if_unknown, names.listed());
    }
    return *type;
  };
  return {read, as_name(names).write, schema_of(R"({"type": "string"})")};
}

/// The least is for the schema. A step's plan reports a list that is too short.
template <typename Item>
Codec<std::vector<Item>> as_list(const Codec<Item>& item, std::size_t most, std::size_t least = 0) {
  const auto write = [each = item.write](const std::vector<Item>& items) {
    Json list = Json::array();
    std::transform(items.begin(), items.end(), std::back_inserter(list), each);
    return list;
  };
  const auto schema = [each = item.schema, most, least](Json& definitions) {
    return Json{
        {"type", "array"}, {"items", each(definitions)}, {"minItems", least}, {"maxItems", most}};
  };
  return {[each = item.read, most](const Value& value) { return value.list(most, each); }, write,
          schema};
}

/// An object with a `kept`. Given a stand-in, one that is unusable as a whole keeps its place in
/// its list as that; with none, reading it throws Unusable.
template <typename Item>
Codec<Item> as_object(const char* name, void (*list)(Keys&, Item&),
                      std::optional<Item> stand_in = std::nullopt) {
  const auto pass = [list](Keys keys, Item item) {
    list(keys, item);
    keys.finish(item.kept);
    return item;
  };
  const auto read = [pass, stand_in](const Value& value) {
    try {
      Fields fields(value);
      return pass(Keys(fields), Item());
    } catch (const Unusable&) {
      if (!stand_in) {
        throw;
      }
      Item whole = *stand_in;
      whole.kept.whole_json = value.as_json();
      return whole;
    }
  };
  const auto write = [pass](const Item& item) {
    Json object = Json::object();
    pass(Keys(object), item);
    return object;
  };
  const auto schema = [pass, name](Json& definitions) {
    Json object{{"type", "object"}};
    pass(Keys(object, &definitions), Item());
    return define(definitions, name, std::move(object));
  };
  return {read, write, schema};
}

}  // namespace mangala
