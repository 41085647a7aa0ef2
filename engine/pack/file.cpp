#include "pack/file.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "base/letters.hpp"
#include "pack/limits.hpp"
#include "pack/loose_json.hpp"
#include "pack/pack_json.hpp"
#include "pack/text_file.hpp"

namespace mangala {
namespace {

bool is_readable_pack(const Json& root, Problems& problems) {
  if (!root.is_object() || root.value("format", Json()) != "mangala-pack") {
    problems.push_back({Severity::Error, "/format", msg("pack.not-a-pack")});
    return false;
  }
  Fields fields(Value(root, "", problems));
  const std::optional<int> version = fields.required("version", [](const Value& value) {
    return value.number(1, std::numeric_limits<int>::max());
  });
  if (version > pack_format_version) {
    problems.push_back(
        {Severity::Error, "/version",
         msg("pack.newer-version").with("version", *version).with("known", pack_format_version)});
    return false;
  }
  const bool has_lessons = fields.required("lessons", &Value::is_null).has_value();
  return version && has_lessons;
}

template <typename Read>
Problems problems_reading(const Json& json, Read read) {
  Problems problems;
  read(Value(json, "", problems));
  return problems;
}

void limit_length(Problems& problems, const char* path, std::size_t length, std::size_t most) {
  if (length > most) {
    problems.push_back(
        {Severity::Error, path, msg("value.too-many").with("most", static_cast<int>(most))});
  }
}

std::size_t count_picture_bytes(const Pack& pack) {
  std::size_t bytes = 0;
  for (const Shared<Lesson>& lesson : pack.lessons) {
    for (const Shared<Step>& step : lesson->steps) {
      bytes += step->picture ? step->picture->image.data_url().size() : 0;
    }
  }
  return bytes;
}

}  // namespace

PackFile parse_pack(std::string_view bytes) {
  PackFile file;
  const Json root = parse_json(bytes, file.refusals);
  if (!root.is_discarded() && is_readable_pack(root, file.refusals)) {
    Problems found_again_by_check;
    file.pack = read_pack(Value(root, "", found_again_by_check));
    if (const Message objection = objection_to_pictures(*file.pack); !objection.empty()) {
      file.refusals.push_back({Severity::Error, "/lessons", objection});
    }
  }
  return file;
}

Pack load_pack(std::string_view bytes) {
  PackFile file = parse_pack(bytes);
  if (!file.refusals.empty()) {
    const Problem& first = file.refusals.front();
    throw Error(file.pack ? located(first) : first.message);
  }
  return std::move(*file.pack);
}

std::size_t count_steps(const Pack& pack) {
  std::size_t steps = 0;
  for (const Shared<Lesson>& lesson : pack.lessons) {
    steps += lesson->steps.size();
  }
  return steps;
}

Message objection_to_pictures(const Pack& pack) {
  const bool fit = count_picture_bytes(pack) <= limits::all_pictures_megabytes << 20U;
  return fit ? Message()
             : msg("picture.pack-full").with("most", int{limits::all_pictures_megabytes});
}

bool has_comments(std::string_view bytes) {
  const std::string text = without_extras(utf8_text(bytes));
  return !Json::accept(text) && Json::accept(text, true);
}

std::string save_pack(const Pack& pack) {
  return tidy_json(write_pack(pack));
}

std::string save_pack_compactly(const Pack& pack) {
  return compact_json(write_pack(pack));
}

RulesSpec parse_rules(std::string_view text) {
  Problems problems;
  const bool is_json = text.find_first_of("{\"") != std::string_view::npos;
  const Json json = is_json ? parse_json(text, problems) : Json(std::string(text));
  try {
    if (problems.empty()) {
      RulesSpec spec = read_rules(Value(json, "", problems));
      if (problems.empty()) {
        return spec;
      }
    }
  } catch (const Unusable&) {
    throw Error(located(problems.front()));
  }
  throw Error(located(problems.front()));
}

Problems form_problems(const Step& step) {
  if (!step.picture) {
    return problems_reading(write_step(step), read_step);
  }
  // An Image is sound by its type, and too long to write and read at every letter typed.
  Step light = step;
  light.picture->image = {};
  Problems problems = problems_reading(write_step(light), read_step);
  if (step.picture->image.empty() && !step.picture->kept.has("data")) {
    problems.push_back({Severity::Error, "/picture", msg("picture.not-data")});
  } else if (step.picture->description.empty()) {
    problems.push_back({Severity::Warning, "/picture/description", msg("picture.undescribed")});
  }
  return problems;
}

Problems form_problems(const Lesson& lesson) {
  Lesson head = lesson;
  head.steps.clear();
  if (!lesson.steps.empty()) {
    head.kept.forget("steps");
  }
  Problems problems = problems_reading(write_lesson(head), read_lesson);
  limit_length(problems, "/steps", lesson.steps.size(), limits::steps_in_lesson);
  return problems;
}

Problems form_problems(const Pack& pack) {
  Pack head = pack;
  head.lessons.clear();
  if (!pack.lessons.empty()) {
    head.kept.forget("lessons");
  }
  Problems problems = problems_reading(write_pack(head), read_pack);
  limit_length(problems, "/lessons", pack.lessons.size(), limits::lessons);
  if (count_steps(pack) > limits::steps_in_pack) {
    const auto most = static_cast<int>(limits::steps_in_pack);
    problems.push_back(
        {Severity::Error, "/lessons", msg("pack.too-many-steps").with("most", most)});
  }
  return problems;
}

Message located(const Problem& problem) {
  // A path counts from 0, and people know a step by its number from 1.
  const std::vector<std::string_view> parts = split_at(problem.path, "/");
  Message step;
  if (parts.size() >= 4 && parts[0] == "lessons" && is_all_digits(parts[1]) &&
      parts[2] == "steps" && is_all_digits(parts[3]) && parts[1].size() + parts[3].size() < 16) {
    step = msg("check.at-step")
               .with("lesson", std::stoll(std::string(parts[1])) + 1)
               .with("step", std::stoll(std::string(parts[3])) + 1);
  }
  return Message::joined({Message::literal(problem.path), Message::joined({problem.message, step})},
                         ": ");
}

}  // namespace mangala
