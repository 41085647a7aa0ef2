#include "pack/pack_json.hpp"

#include <algorithm>

#include "pack/keys.hpp"
#include "pack/limits.hpp"

namespace mangala {
namespace {

template <typename Item>
Codec<Shared<Item>> as_shared(const Codec<Item>& item) {
  return {item.read, [write = item.write](const Shared<Item>& shared) { return write(*shared); },
          item.schema};
}

void list_mark(Keys& keys, Mark& mark) {
  keys.required("type", mark.type, as_type(mark_type_names, "pack.unknown-mark"),
                MarkType::Unknown);
  keys.require_all_usable();
  for (const MarkType type : mark_type_names.values()) {
    keys.when(mark_type_names.of(type), type == mark.type, [&](Keys& own) {
      own.always(type == MarkType::Arrow ? "from" : "at", mark.at, as_hole());
      if (type == MarkType::Arrow) {
        own.always("to", mark.to, as_hole());
      } else if (type == MarkType::Label) {
        own.optional("text", mark.text, as_text());
      }
    });
  }
  keys.require_all_usable();
}

Codec<Image> as_image() {
  const auto read = [](const Value& value) {
    try {
      return Image::from_data_url(value.exact_string());
    } catch (const Error& error) {
      value.refuse(message_of(error));
    }
  };
  return {read, [](const Image& image) { return Json(image.data_url()); },
          schema_of(R"({"type": "string", "pattern": "^data:image/(png|jpeg);base64,"})")};
}

void list_picture(Keys& keys, Illustration& picture) {
  keys.optional("description", picture.description, as_text());
  keys.expected("data", picture.image, as_image());
}

Codec<StepBody> as_step_type() {
  const auto read = [](const Value& value) {
    std::string known;
    for (const StepType* const type : step_types()) {
      if (type->name == as_keyword(value.string())) {
        return type->blank();
      }
      known += (known.empty() ? "" : ", ") + type->name;
    }
    refuse_type(value, "pack.unknown-step", known);
  };
  return {read, [](const StepBody& body) { return Json(body.type().name); },
          schema_of(R"({"type": "string"})")};
}

void list_step(Keys& keys, Step& step) {
  static const auto marks = as_list(
      as_object("mark", list_mark, std::optional(Mark{.type = MarkType::Unknown})), limits::marks);
  static const auto picture = as_object("picture", list_picture);
  keys.required("id", step.id, as_id());
  keys.required("type", step.body, as_step_type(), StepBody(UnknownStep{}));
  keys.optional("title", step.title, as_text());
  keys.optional("rules", step.rules, as_rules());
  keys.optional("position", step.position, as_string());
  keys.optional("text", step.text, as_text());
  keys.optional("marks", step.marks, marks);
  for (const StepType* const type : step_types()) {
    const bool is_own = type == &step.type();
    keys.when(type->name, is_own, [&](Keys& own) {
      StepBody blank = type->blank();
      type->list_keys(own, is_own ? step.body : blank);
    });
  }
  keys.optional("points", step.points, as_number(0, limits::points), 1);
  keys.optional("offers_another", step.offers_another, as_flag());
  keys.optional("key_withheld", step.key_withheld, as_flag());
  keys.optional("notes", step.notes, as_text());
  keys.optional("picture", step.picture, picture);
  if (step.is<UnknownStep>()) {
    keys.allow_unknown_keys();
  }
}

const Codec<Step>& as_step() {
  static const auto codec =
      as_object("step", list_step, std::optional(Step{.body = UnknownStep{}}));
  return codec;
}

void list_lesson(Keys& keys, Lesson& lesson) {
  keys.required("id", lesson.id, as_id());
  keys.optional("title", lesson.title, as_text());
  keys.optional("description", lesson.description, as_text());
  keys.optional("mode", lesson.mode, as_name(mode_names));
  keys.optional("show_answers", lesson.show_answers, as_flag());
  keys.optional("minutes", lesson.minutes, as_number(1, limits::minutes));
  keys.optional("shuffle", lesson.shuffle, as_flag());
  keys.optional("own_boards", lesson.own_boards, as_flag());
  keys.optional("rules", lesson.rules, as_rules());
  keys.optional("known_rules", lesson.known_rules, as_list(as_name(rule_names), limits::themes));
  keys.optional("steps", lesson.steps, as_list(as_shared(as_step()), limits::steps_in_lesson));
  keys.end_with("steps");
}

Codec<Lesson> as_lesson() {
  return as_object("lesson", list_lesson, std::optional(Lesson()));
}

Codec<std::vector<Shared<Lesson>>> as_lessons() {
  Codec<std::vector<Shared<Lesson>>> lessons = as_list(as_shared(as_lesson()), limits::lessons);
  lessons.read = [](const Value& list) {
    std::size_t steps = 0;
    return list.list(limits::lessons, [&](const Value& value) {
      Shared<Lesson> lesson(read_lesson(value));
      steps += lesson->steps.size();
      if (steps > limits::steps_in_pack) {
        list.refuse(
            msg("pack.too-many-steps").with("most", static_cast<int>(limits::steps_in_pack)));
      }
      return lesson;
    });
  };
  return lessons;
}

bool needs_version_2(const Step& step) {
  return step.points != 1 || step.offers_another || step.picture ||
         !step.type().fits_version_1(step.body);
}

bool needs_version_2(const Lesson& lesson, const Pack& pack) {
  // A reader of version 1 would give a test's answers away.
  const bool is_pupils_test = pack.for_pupils && lesson.mode == Mode::Test;
  return is_pupils_test || lesson.minutes || lesson.shuffle || lesson.own_boards ||
         std::any_of(lesson.steps.begin(), lesson.steps.end(),
                     [](const Shared<Step>& step) { return needs_version_2(*step); });
}

/// Any text of any type of step may be formatted, so this looks at what was written.
bool holds_markdown(const Json& json) {
  return json.is_structured() &&
         (is_markdown(json) || std::any_of(json.begin(), json.end(), holds_markdown));
}

bool is_later_preset(const Json& json) {
  return json.is_string() && preset_names.parse(json.get<std::string>()) > Preset::Kale;
}

/// A reader of version 1 would ignore a later switch, and so judge by other rules.
bool holds_later_rules(const Json& json) {
  if (!json.is_structured()) {
    return false;
  }
  for (const auto& item : json.items()) {
    const Json& value = item.value();
    const bool names_rules = json.is_array() || item.key() == "rules" || item.key() == "base";
    if (switch_names.parse(item.key()) > Switch::Leftovers ||
        (names_rules && is_later_preset(value)) || holds_later_rules(value)) {
      return true;
    }
  }
  return false;
}

int version_needed_by(const Pack& pack) {
  const auto is_new = [&](const Shared<Lesson>& lesson) {
    return needs_version_2(*lesson, pack);
  };
  return std::any_of(pack.lessons.begin(), pack.lessons.end(), is_new) ? 2 : 1;
}

void list_pack(Keys& keys, Pack& pack) {
  keys.stamp("format", "mangala-pack", Json::array({"mangala-pack"}));
  keys.stamp("version", version_needed_by(pack), {1, pack_format_version});
  keys.required("id", pack.id, as_id());
  keys.optional("edition", pack.edition, as_number(1, limits::edition), 1);
  keys.optional("for_pupils", pack.for_pupils, as_flag());
  keys.optional("checksum", pack.checksum, as_string());
  keys.optional("title", pack.title, as_text());
  keys.optional("description", pack.description, as_text());
  keys.optional("author", pack.author, as_text());
  keys.optional("rules", pack.rules, as_rules());
  keys.expected("lessons", pack.lessons, as_lessons());
  keys.end_with("lessons");
}

}  // namespace

Step read_step(const Value& value) {
  return as_step().read(value);
}

Lesson read_lesson(const Value& value) {
  return as_lesson().read(value);
}

Pack read_pack(const Value& value) {
  return as_object("pack", list_pack).read(value);
}

Json write_step(const Step& step) {
  return as_step().write(step);
}

Json write_lesson(const Lesson& lesson) {
  return as_lesson().write(lesson);
}

Json write_pack(const Pack& pack) {
  Json json = as_object("pack", list_pack).write(pack);
  if (holds_markdown(json) || holds_later_rules(json)) {
    json["version"] = 2;
  }
  return json;
}

Json pack_schema() {
  Json schema{
      {"$schema", "http://json-schema.org/draft-07/schema#"},
      {"title", "Mangala Tutor pack, format versions 1 and 2"},
      {"description",
       "The shape of a pack. Unknown keys and types are allowed, as the programs keep them. "
       "Whether positions, moves and goals are sound is for `mangala check` to say."}};
  Json definitions;
  as_object("pack", list_pack).schema(definitions);
  schema.update(definitions.at("pack"));
  definitions.erase("pack");
  schema["definitions"] = definitions;
  return schema;
}

}  // namespace mangala
