#include "pack/read.hpp"

#include "base/pasted.hpp"
#include "pack/limits.hpp"
#include "rules/notation.hpp"
#include "search/goal.hpp"

namespace mangala {
namespace {

auto number_from(int least, int most) {
  return [least, most](const Value& value) {
    return value.number(least, most);
  };
}

template <typename Enum, std::size_t Count>
auto name_from(const Names<Enum, Count>& names) {
  return [&names](const Value& value) {
    return value.one_of(names);
  };
}

template <typename Read>
auto list_of(std::size_t most, Read read) {
  return [most, read](const Value& value) {
    return value.list(most, read);
  };
}

/// A type from a later release is no mistake, so it only warns.
template <typename Enum, std::size_t Count>
auto type_from(const Names<Enum, Count>& names, const char* unknown_key) {
  return [&names, unknown_key](const Value& value) {
    const std::optional<Enum> type = names.parse(as_keyword(value.string()));
    if (!type) {
      value.refuse(msg(unknown_key).with("type", value.quoted()).with("names", names.listed()),
                   Severity::Warning);
    }
    return *type;
  };
}

/// Reads an item of a list. One that is unusable as a whole stays in its place as `stand_in`.
template <typename Item, typename Read>
Item or_kept_whole(const Value& value, Item stand_in, Read read) {
  try {
    return read(Fields(value));
  } catch (const Unusable&) {
    stand_in.kept.whole_json = value.as_json();
    return stand_in;
  }
}

Mark read_mark(const Value& value) {
  return or_kept_whole(value, Mark{.type = MarkType::Unknown}, [](Fields fields) {
    const auto type = fields.required("type", type_from(mark_type_names, "pack.unknown-mark"));
    fields.require_all_usable();
    Mark mark{.type = *type};
    const bool is_arrow = mark.type == MarkType::Arrow;
    mark.at = fields.required(is_arrow ? "from" : "at", &Value::hole).value_or(Hole());
    if (is_arrow) {
      mark.to = fields.required("to", &Value::hole).value_or(Hole());
    }
    if (mark.type == MarkType::Label) {
      mark.text = fields.or_empty("text", &Value::text);
    }
    fields.require_all_usable();
    mark.kept = fields.kept();
    return mark;
  });
}

Choice read_choice(const Value& value) {
  return or_kept_whole(value, Choice{}, [](Fields fields) {
    return Choice{.text = fields.required("text", &Value::text).value_or(Text()),
                  .correct = fields.or_empty("correct", &Value::flag),
                  .feedback = fields.or_empty("feedback", &Value::text),
                  .kept = fields.kept()};
  });
}

/// A number, or none for "max".
std::optional<int> read_target(const Value& value) {
  if (value.keyword() == "max") {
    return std::nullopt;
  }
  return value.number(0, max_stones);
}

Feedback read_feedback(const Value& value) {
  Feedback feedback;
  for (const auto& [key, words] : value.members()) {
    if (key == "other") {
      feedback.other = words.text();
    } else if (key.size() == 1 && key >= "1" && key <= "9") {
      feedback.by_first_pit[parse_moves(key).front()] = words.text();
    } else {
      words.refuse(msg("pack.bad-feedback-key").with("key", shortened(key, 40)));
    }
  }
  return feedback;
}

Replies read_replies(const Value& value) {
  Replies replies;
  for (const auto& [line, pit] : value.members()) {
    try {
      if (!replies.emplace(parse_moves(line), pit.pit()).second) {
        pit.refuse(msg("json.duplicate-key").with("key", shortened(line, 40)));
      }
    } catch (const Error& error) {
      pit.refuse(message_of(error));
    }
  }
  return replies;
}

TaskStep read_task(Fields& fields) {
  return {.goal = fields.required("goal", read_goal),
          .hints = fields.or_empty("hints", list_of(limits::hints, &Value::text)),
          .success = fields.or_empty("success", &Value::text),
          .feedback = fields.or_empty("feedback", read_feedback),
          .replies = fields.or_empty("replies", read_replies),
          .themes = fields.or_empty("themes", list_of(limits::themes, &Value::string)),
          .difficulty = fields.optional("difficulty", number_from(1, limits::difficulty))};
}

StepBody read_body(StepType type, Fields& fields) {
  const auto moves = list_of(limits::moves, &Value::pit);
  switch (type) {
    case StepType::Explain:
      return ExplainStep{};
    case StepType::Demo:
      return DemoStep{fields.or_empty("moves", moves),
                      fields.or_empty("captions", list_of(limits::moves, &Value::text))};
    case StepType::Sow:
      return SowStep{fields.required("move", &Value::pit)};
    case StepType::Predict:
      return PredictStep{fields.required("move", &Value::pit),
                         fields.required("ask", name_from(ask_names))};
    case StepType::Select:
      return SelectStep{fields.optional("find", name_from(find_names)),
                        fields.or_empty("holes", list_of(limits::marks, &Value::hole))};
    case StepType::Quiz:
      return QuizStep{fields.or_empty("choices", list_of(limits::choices, read_choice))};
    case StepType::Task:
      return read_task(fields);
    case StepType::Compare:
      return CompareStep{fields.or_empty("variants", list_of(limits::variants, read_rules)),
                         fields.or_empty("moves", moves)};
    case StepType::Play:
      return PlayStep{fields.required("opponent", name_from(opponent_names))};
    case StepType::Unknown:
      break;
  }
  return UnknownStep{};
}

std::vector<Shared<Lesson>> read_lessons(const Value& list) {
  std::size_t steps = 0;
  return list.list(limits::lessons, [&](const Value& value) {
    Shared<Lesson> lesson(read_lesson(value));
    steps += lesson->steps.size();
    if (steps > limits::steps_in_pack) {
      list.refuse(msg("pack.too-many-steps").with("most", static_cast<int>(limits::steps_in_pack)));
    }
    return lesson;
  });
}

}  // namespace

GoalSpec read_goal(const Value& value) {
  Fields fields(value);
  const auto type = fields.required("type", type_from(goal_type_names, "pack.unknown-goal"));
  fields.require_all_usable();
  Goal goal{.type = *type, .moves = fields.optional("moves", number_from(1, max_goal_moves))};
  switch (goal.type) {
    case GoalType::Win:
      break;
    case GoalType::Capture:
    case GoalType::Gain:
      goal.stones = fields.required("stones", read_target).value_or(std::nullopt);
      break;
    case GoalType::Rule:
      goal.rule = fields.required("rule", name_from(rule_names)).value_or(goal.rule);
      goal.times = fields.optional("times", number_from(1, max_goal_moves)).value_or(1);
      break;
    case GoalType::Defend:
      goal.stones = fields.optional("stones", number_from(0, max_stones));
      break;
    case GoalType::Best:
      goal.margin = fields.optional("margin", &Value::flag).value_or(false);
      break;
    case GoalType::Move:
      goal.pits = fields.required("pits", list_of(max_pits, &Value::pit)).value_or(goal.pits);
      break;
  }
  GoalSpec spec{goal, fields.kept()};
  fields.require_all_usable();
  return spec;
}

Step read_step(const Value& value) {
  return or_kept_whole(value, Step{.body = UnknownStep{}}, [](Fields fields) {
    Step step{.id = fields.required("id", &Value::id).value_or("")};
    const StepType type = fields.required("type", type_from(step_type_names, "pack.unknown-step"))
                              .value_or(StepType::Unknown);
    step.title = fields.or_empty("title", &Value::text);
    step.text = fields.or_empty("text", &Value::text);
    step.notes = fields.or_empty("notes", &Value::text);
    step.rules = fields.optional("rules", read_rules);
    step.position = fields.optional("position", &Value::string);
    step.marks = fields.or_empty("marks", list_of(limits::marks, read_mark));
    step.body = read_body(type, fields);
    step.key_withheld = fields.or_empty("key_withheld", &Value::flag);
    step.kept = type == StepType::Unknown ? fields.kept_silently() : fields.kept();
    return step;
  });
}

Lesson read_lesson(const Value& value) {
  return or_kept_whole(value, Lesson{}, [](Fields fields) {
    const auto shared_step = [](const Value& step) {
      return Shared(read_step(step));
    };
    return Lesson{.id = fields.required("id", &Value::id).value_or(""),
                  .title = fields.or_empty("title", &Value::text),
                  .description = fields.or_empty("description", &Value::text),
                  .mode = fields.or_empty("mode", name_from(mode_names)),
                  .show_answers = fields.or_empty("show_answers", &Value::flag),
                  .rules = fields.optional("rules", read_rules),
                  .steps = fields.or_empty("steps", list_of(limits::steps_in_lesson, shared_step)),
                  .kept = fields.kept()};
  });
}

Pack read_pack(const Value& value) {
  Fields fields(value);
  fields.optional("format", &Value::as_json);
  fields.optional("version", &Value::as_json);
  return Pack{.id = fields.required("id", &Value::id).value_or(""),
              .edition = fields.optional("edition", number_from(1, limits::edition)).value_or(1),
              .for_pupils = fields.or_empty("for_pupils", &Value::flag),
              .title = fields.or_empty("title", &Value::text),
              .description = fields.or_empty("description", &Value::text),
              .author = fields.or_empty("author", &Value::text),
              .rules = fields.optional("rules", read_rules),
              .lessons = fields.or_empty("lessons", read_lessons),
              .kept = fields.kept()};
}

}  // namespace mangala
