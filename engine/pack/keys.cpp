#include "pack/keys.hpp"

#include "mangala/notation.hpp"
#include "pack/limits.hpp"
#include "pack/rules_json.hpp"

namespace mangala {

void Keys::describe(const char* key, Json schema, bool is_required) {
  (*object_)["properties"][key] = std::move(schema);
  if (is_required) {
    (*object_)["required"].push_back(key);
  }
}

void Keys::when(const std::string& type, bool is_so, const std::function<void(Keys&)>& list) {
  if (definitions_ == nullptr) {
    if (is_so) {
      list(*this);
    }
    return;
  }
  Json schema;
  Keys own(schema, definitions_);
  list(own);
  if (!schema.empty()) {
    const Json is_type{{"properties", {{"type", {{"const", type}}}}}, {"required", {"type"}}};
    (*object_)["allOf"].push_back({{"if", is_type}, {"then", schema}});
  }
}

void Keys::stamp(const char* key, const Json& value, const Json& allowed) {
  if (source_ != nullptr) {
    source_->optional(key, &Value::as_json);
  } else if (definitions_ != nullptr) {
    describe(key, {{"enum", allowed}}, true);
  } else {
    (*object_)[key] = value;
  }
}

void Keys::constrain(const char* keyword, const char* json) {
  if (definitions_ != nullptr) {
    (*object_)[keyword] = Json::parse(json);
  }
}

void Keys::require_all_usable() const {
  if (source_ != nullptr) {
    source_->require_all_usable();
  }
}

void Keys::finish(Kept& kept) {
  if (source_ != nullptr) {
    kept = warns_ ? source_->kept() : source_->kept_silently();
  } else if (object_->empty() && !kept.whole_json.empty()) {
    *object_ = Json::parse(kept.whole_json);
  } else if (definitions_ == nullptr) {
    add_kept(*object_, kept);
    if (!last_key_.empty()) {
      Json list = object_->contains(last_key_) ? std::move(object_->at(last_key_)) : Json::array();
      object_->erase(last_key_);
      (*object_)[last_key_] = std::move(list);
    }
  }
}

std::function<Json(Json&)> schema_of(const char* json) {
  return [json](Json&) {
    return Json::parse(json);
  };
}

Json define(Json& definitions, const char* name, Json schema) {
  definitions[name] = std::move(schema);
  return {{"$ref", std::string("#/definitions/") + name}};
}

void refuse_type(const Value& value, const char* message, const std::string& known) {
  value.refuse(msg(message).with("type", value.quoted()).with("names", known), Severity::Warning);
}

Codec<bool> as_flag() {
  return {&Value::flag, [](bool flag) { return Json(flag); }, schema_of(R"({"type": "boolean"})")};
}

Codec<int> as_number(int least, int most) {
  return {[=](const Value& value) { return value.number(least, most); },
          [](int number) { return Json(number); },
          [=](Json&) {
            return Json{{"type", "integer"}, {"minimum", least}, {"maximum", most}};
          }};
}

Codec<std::string> as_string() {
  return {&Value::string, [](const std::string& text) { return Json(text); },
          [](Json&) {
            return Json{{"type", "string"}, {"maxLength", limits::text_characters}};
          }};
}

Codec<std::string> as_id() {
  return {
      &Value::id, as_string().write, [](Json& definitions) {
        return define(
            definitions, "id",
            {{"type", "string"}, {"maxLength", limits::id_characters}, {"pattern", "^[^/\\n]+$"}});
      }};
}

Codec<Text> as_text() {
  return {&Value::text, write_text, [](Json& definitions) {
            const Json plain = as_string().schema(definitions);
            const Json formatted{{"type", "object"},
                                 {"properties", {{markdown_key, plain}}},
                                 {"required", Json::array({markdown_key})},
                                 {"additionalProperties", false}};
            const Json words = define(definitions, "words", {{"oneOf", {plain, formatted}}});
            const Json by_language{{"type", "object"}, {"additionalProperties", words}};
            return define(definitions, "text", {{"anyOf", {words, by_language}}});
          }};
}

Codec<Pit> as_pit() {
  return {&Value::pit, [](Pit pit) { return Json(pit.number); },
          [](Json& definitions) {
            return define(definitions, "pit", as_number(1, max_pits).schema(definitions));
          }};
}

Codec<Hole> as_hole() {
  return {&Value::hole, [](Hole hole) { return Json(to_string(hole)); },
          [](Json& definitions) {
            return define(definitions, "hole",
                          {{"type", "string"}, {"pattern", "^[SN]([1-9]|-store)$"}});
          }};
}

Codec<RulesSpec> as_rules() {
  return {read_rules, write_rules, [](Json& definitions) {
            define(definitions, "preset", as_name(preset_names).schema(definitions));
            return define(definitions, "rules", rules_schema());
          }};
}

}  // namespace mangala
