#include "lesson/steps/task.hpp"
#include "pack/keys.hpp"
#include "pack/limits.hpp"
#include "rules/notation.hpp"
#include "search/goal.hpp"

namespace mangala {
namespace {

/// A number, or none for "max".
Codec<std::optional<int>> as_target() {
  const Codec<int> number = as_number(0, max_stones);
  return {[number](const Value& value) {
            return value.keyword() == "max" ? std::nullopt : std::optional(number.read(value));
          },
          [](std::optional<int> stones) { return stones ? Json(*stones) : Json("max"); },
          [number](Json& definitions) {
            return Json{{"oneOf", {number.schema(definitions), {{"const", "max"}}}}};
          }};
}

void list_detail(Keys& keys, GoalDetail detail, Goal& goal) {
  switch (detail) {
    case GoalDetail::None:
      return;
    case GoalDetail::Target:
      return keys.always("stones", goal.stones, as_target());
    case GoalDetail::Rule:
      keys.always("rule", goal.rule, as_name(rule_names));
      return keys.optional("times", goal.times, as_number(1, max_goal_moves), 1);
    case GoalDetail::Allowance:
      return keys.optional("stones", goal.stones, as_number(0, max_stones));
    case GoalDetail::Margin:
      return keys.optional("margin", goal.margin, as_flag());
    case GoalDetail::Pits:
      keys.always("pits", goal.pits, as_list(as_pit(), max_pits, 1));
      return keys.optional("announced", goal.announced, as_flag());
  }
}

void list_goal(Keys& keys, GoalSpec& spec) {
  Goal& goal = spec.goal;
  keys.always("type", goal.type, as_type(goal_type_names, "pack.unknown-goal"));
  keys.require_all_usable();
  for (const GoalType type : goal_type_names.values()) {
    keys.when(goal_type_names.of(type), type == goal.type, [&](Keys& own) {
      list_detail(own, row_of(type).detail, goal);
      if (row_of(type).fits_one_turn) {
        own.optional("one_turn", goal.one_turn, as_flag());
      }
    });
  }
  keys.optional("moves", goal.moves, as_number(1, max_goal_moves));
  keys.require_all_usable();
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

Json write_feedback(const Feedback& feedback) {
  Json object = Json::object();
  for (const auto& [pit, words] : feedback.by_first_pit) {
    object[std::to_string(pit.number)] = write_text(words);
  }
  if (feedback.other != Text()) {
    object["other"] = write_text(feedback.other);
  }
  return object;
}

Json write_replies(const Replies& replies) {
  Json object = Json::object();
  for (const auto& [line, pit] : replies) {
    object[to_string(line)] = pit.number;
  }
  return object;
}

}  // namespace

void list_task_keys(Keys& keys, TaskStep& task) {
  const Codec<Feedback> feedback{read_feedback, write_feedback, schema_of(R"json({
    "type": "object", "propertyNames": {"pattern": "^([1-9]|other)$"},
    "additionalProperties": {"$ref": "#/definitions/text"}})json")};
  const Codec<Replies> replies{read_replies, write_replies, schema_of(R"json({
    "type": "object", "maxProperties": 1000, "propertyNames": {"pattern": "^[1-9]( [1-9])*$"},
    "additionalProperties": {"$ref": "#/definitions/pit"}})json")};
  keys.required("goal", task.goal, as_object("goal", list_goal));
  keys.optional("hints", task.hints, as_list(as_text(), limits::hints));
  keys.optional("success", task.success, as_text());
  keys.optional("feedback", task.feedback, feedback);
  keys.optional("replies", task.replies, replies);
  keys.optional("asks_refutation", task.asks_refutation, as_flag());
  keys.optional("themes", task.themes, as_list(as_string(), limits::themes));
  keys.optional("difficulty", task.difficulty, as_number(1, limits::difficulty));
}

}  // namespace mangala
