#include "pack/write.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "mangala/notation.hpp"
#include "search/goal.hpp"

namespace mangala {
namespace {

Json write_pit(Pit pit) {
  return pit.number;
}

template <typename Item, typename Write>
Json write_list(const std::vector<Item>& items, Write write) {
  Json list = Json::array();
  for (const Item& item : items) {
    list.push_back(write(item));
  }
  return list;
}

/// Collects the keys of one object, and leaves out those with nothing to say.
class ObjectWriter {
 public:
  void put(const std::string& key, Json value) { object_[key] = std::move(value); }

  void put_id(const std::string& id) {
    if (!id.empty()) {
      put("id", id);
    }
  }

  void put_flag(const std::string& key, bool flag) {
    if (flag) {
      put(key, true);
    }
  }

  void put_text(const std::string& key, const Text& text) {
    if (!text.versions.empty()) {
      put(key, write_text(text));
    }
  }

  template <typename Item, typename Write>
  void put_list(const std::string& key, const std::vector<Item>& items, Write write) {
    if (!items.empty()) {
      put(key, write_list(items, write));
    }
  }

  template <typename Item, typename Write>
  void put_optional(const std::string& key, const std::optional<Item>& item, Write write) {
    if (item) {
      put(key, write(*item));
    }
  }

  /// Ends with the long list of lessons or steps, so that the other keys stay near the top.
  Json finish_with(const Kept& kept, const std::string& key, Json list) && {
    if (list.empty() && (kept.has(key) || is_only(kept))) {
      return std::move(*this).finish(kept);
    }
    Kept others = kept;
    others.forget(key);
    add_kept(object_, others);
    put(key, std::move(list));
    return std::move(object_);
  }

  Json finish(const Kept& kept) && {
    if (is_only(kept)) {
      return Json::parse(kept.whole_json);
    }
    add_kept(object_, kept);
    return std::move(object_);
  }

 private:
  [[nodiscard]] bool is_only(const Kept& kept) const {
    return object_.empty() && !kept.whole_json.empty();
  }

  Json object_ = Json::object();
};

template <typename Item>
Json as_is(const Item& item) {
  return item;
}

template <typename Enum, std::size_t Count>
auto name_in(const Names<Enum, Count>& names) {
  return [&names](Enum value) {
    return Json(names.of(value));
  };
}

Json write_mark(const Mark& mark) {
  ObjectWriter out;
  if (mark.type != MarkType::Unknown) {
    out.put("type", mark_type_names.of(mark.type));
    out.put(mark.type == MarkType::Arrow ? "from" : "at", to_string(mark.at));
  }
  if (mark.type == MarkType::Arrow) {
    out.put("to", to_string(mark.to));
  }
  if (mark.type == MarkType::Label) {
    out.put_text("text", mark.text);
  }
  return std::move(out).finish(mark.kept);
}

Json write_choice(const Choice& choice) {
  ObjectWriter out;
  out.put_text("text", choice.text);
  out.put_flag("correct", choice.correct);
  out.put_text("feedback", choice.feedback);
  return std::move(out).finish(choice.kept);
}

void write_body(ObjectWriter& /*out*/, const ExplainStep& /*step*/) {}

void write_body(ObjectWriter& /*out*/, const UnknownStep& /*step*/) {}

void write_body(ObjectWriter& out, const DemoStep& step) {
  out.put_list("moves", step.moves, write_pit);
  out.put_list("captions", step.captions, write_text);
}

void write_body(ObjectWriter& out, const SowStep& step) {
  out.put_optional("move", step.move, write_pit);
}

void write_body(ObjectWriter& out, const PredictStep& step) {
  out.put_optional("move", step.move, write_pit);
  out.put_optional("ask", step.ask, name_in(ask_names));
}

void write_body(ObjectWriter& out, const SelectStep& step) {
  out.put_optional("find", step.find, name_in(find_names));
  out.put_list("holes", step.holes, [](Hole hole) { return to_string(hole); });
}

void write_body(ObjectWriter& out, const QuizStep& step) {
  out.put_list("choices", step.choices, write_choice);
}

void write_body(ObjectWriter& out, const TaskStep& step) {
  out.put_optional("goal", step.goal, write_goal);
  out.put_list("hints", step.hints, write_text);
  out.put_text("success", step.success);
  if (step.feedback != Feedback()) {
    ObjectWriter feedback;
    for (const auto& [pit, words] : step.feedback.by_first_pit) {
      feedback.put(std::to_string(pit.number), write_text(words));
    }
    feedback.put_text("other", step.feedback.other);
    out.put("feedback", std::move(feedback).finish({}));
  }
  if (!step.replies.empty()) {
    ObjectWriter replies;
    for (const auto& [line, pit] : step.replies) {
      replies.put(to_string(line), pit.number);
    }
    out.put("replies", std::move(replies).finish({}));
  }
  out.put_list("themes", step.themes, as_is<std::string>);
  out.put_optional("difficulty", step.difficulty, as_is<int>);
}

void write_body(ObjectWriter& out, const CompareStep& step) {
  out.put_list("variants", step.variants, write_rules);
  out.put_list("moves", step.moves, write_pit);
}

void write_body(ObjectWriter& out, const PlayStep& step) {
  out.put_optional("opponent", step.opponent, name_in(opponent_names));
}

/// A reader of version 1 would give a test's answers away. It plays every other pack rightly.
int version_needed_by(const Pack& pack) {
  const bool has_test =
      std::any_of(pack.lessons.begin(), pack.lessons.end(),
                  [](const Shared<Lesson>& lesson) { return lesson->mode == Mode::Test; });
  return pack.for_pupils && has_test ? 2 : 1;
}

}  // namespace

Json write_goal(const GoalSpec& spec) {
  const Goal& goal = spec.goal;
  ObjectWriter out;
  out.put("type", goal_type_names.of(goal.type));
  switch (goal.type) {
    case GoalType::Win:
      break;
    case GoalType::Capture:
    case GoalType::Gain:
      out.put("stones", goal.stones ? Json(*goal.stones) : Json("max"));
      break;
    case GoalType::Rule:
      out.put("rule", to_string(goal.rule));
      if (goal.times != 1) {
        out.put("times", goal.times);
      }
      break;
    case GoalType::Defend:
      out.put_optional("stones", goal.stones, as_is<int>);
      break;
    case GoalType::Best:
      out.put_flag("margin", goal.margin);
      break;
    case GoalType::Move:
      out.put("pits", write_list(goal.pits, write_pit));
      break;
  }
  out.put_optional("moves", goal.moves, as_is<int>);
  return std::move(out).finish(spec.kept);
}

Json write_step(const Step& step) {
  ObjectWriter out;
  out.put_id(step.id);
  if (step.type() != StepType::Unknown) {
    out.put("type", step_type_names.of(step.type()));
  }
  out.put_text("title", step.title);
  out.put_optional("rules", step.rules, write_rules);
  out.put_optional("position", step.position, as_is<std::string>);
  out.put_text("text", step.text);
  out.put_list("marks", step.marks, write_mark);
  std::visit([&out](const auto& body) { write_body(out, body); }, step.body);
  out.put_flag("key_withheld", step.key_withheld);
  out.put_text("notes", step.notes);
  return std::move(out).finish(step.kept);
}

Json write_lesson(const Lesson& lesson) {
  ObjectWriter out;
  out.put_id(lesson.id);
  out.put_text("title", lesson.title);
  out.put_text("description", lesson.description);
  if (lesson.mode != Mode::Practice) {
    out.put("mode", mode_names.of(lesson.mode));
  }
  out.put_flag("show_answers", lesson.show_answers);
  out.put_optional("rules", lesson.rules, write_rules);
  Json steps = write_list(lesson.steps, [](const Shared<Step>& step) { return write_step(*step); });
  return std::move(out).finish_with(lesson.kept, "steps", std::move(steps));
}

Json write_pack(const Pack& pack) {
  ObjectWriter out;
  out.put("format", "mangala-pack");
  out.put("version", version_needed_by(pack));
  out.put_id(pack.id);
  if (pack.edition != 1) {
    out.put("edition", pack.edition);
  }
  out.put_flag("for_pupils", pack.for_pupils);
  out.put_text("title", pack.title);
  out.put_text("description", pack.description);
  out.put_text("author", pack.author);
  out.put_optional("rules", pack.rules, write_rules);
  Json lessons =
      write_list(pack.lessons, [](const Shared<Lesson>& lesson) { return write_lesson(*lesson); });
  return std::move(out).finish_with(pack.kept, "lessons", std::move(lessons));
}

}  // namespace mangala
