#include "learner/progress_file.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "pack/limits.hpp"
#include "pack/saved_file.hpp"
#include "play/match_json.hpp"

namespace mangala {
namespace {

constexpr FileFormat progress_format{"mangala-progress", 1};

Json write_attempt(const Attempt& attempt) {
  return {{"pack", attempt.pack},
          {"lesson", attempt.lesson},
          {"step", attempt.step},
          {"fingerprint", attempt.fingerprint},
          {"result", result_names.of(attempt.result)},
          {"actions", action_names(attempt.commands)},
          {"mistakes", attempt.mistakes},
          {"hints", attempt.hints},
          {"test", attempt.in_test},
          {"started", attempt.started},
          {"milliseconds", attempt.milliseconds}};
}

int read_count(const Value& value) {
  return value.number(0, std::numeric_limits<int>::max());
}

Attempt read_attempt(const Value& value) {
  Fields fields(value);
  const auto result = [](const Value& name) {
    return name.one_of(result_names);
  };
  const auto commands = [](const Value& list) {
    return list.list(limits::json_values, read_command);
  };
  return {.pack = fields.required("pack", &Value::string).value_or(""),
          .lesson = fields.required("lesson", &Value::string).value_or(""),
          .step = fields.required("step", &Value::string).value_or(""),
          .fingerprint = fields.required("fingerprint", &Value::string).value_or(""),
          .commands = fields.required("actions", commands).value_or(std::vector<Command>()),
          .result = fields.required("result", result).value_or(Result::Left),
          .mistakes = fields.required("mistakes", read_count).value_or(0),
          .hints = fields.required("hints", read_count).value_or(0),
          .in_test = fields.required("test", &Value::flag).value_or(false),
          .started = fields.required("started", read_time).value_or(0),
          .milliseconds = fields.required("milliseconds", read_time).value_or(0)};
}

}  // namespace

std::vector<std::string> action_names(const std::vector<Command>& commands) {
  std::vector<std::string> names;
  names.reserve(commands.size());
  for (const Command& command : commands) {
    names.push_back(to_string(command));
  }
  return names;
}

Command read_command(const Value& value) {
  const std::optional<Command> command = parse_command(value.keyword());
  if (!command) {
    value.refuse(msg("progress.unknown-action").with("found", value.quoted()));
  }
  return *command;
}

std::int64_t read_time(const Value& value) {
  constexpr std::int64_t far_future = std::int64_t{1} << 52U;
  return value.long_number(0, far_future);
}

std::string write_progress(const ProgressFile& file) {
  Json json = start_saved_file(progress_format);
  json["profile"] = file.profile;
  Json attempts = Json::array();
  for (const Attempt& attempt : file.attempts) {
    attempts.push_back(write_attempt(attempt));
  }
  json["attempts"] = std::move(attempts);
  for (const GameEntry& game : file.games) {
    json["games"].push_back(write_game_entry(game));
  }
  if (file.match_time != 0) {
    json["match_time"] = file.match_time;
  }
  if (file.match) {
    json["match"] = write_match(*file.match);
  }
  return tidy_json(json);
}

ProgressFile read_progress(std::string_view bytes) {
  ProgressFile file;
  read_saved_file(bytes, progress_format, [&](Fields& fields) {
    const auto attempts = [](const Value& list) {
      return list.list(limits::json_values, read_attempt);
    };
    file.profile = fields.required("profile", &Value::string).value_or("");
    file.attempts = fields.required("attempts", attempts).value_or(file.attempts);
    file.games = fields.or_empty(
        "games", [](const Value& list) { return list.list(limits::json_values, read_game_entry); });
    file.match_time = fields.or_empty("match_time", read_time);
    file.match = fields.optional("match", read_match);
  });
  return file;
}

}  // namespace mangala
