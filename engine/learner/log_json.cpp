#include "learner/log_json.hpp"

#include <nlohmann/json.hpp>

#include "match/match_json.hpp"
#include "pack/limits.hpp"
#include "pack/saved_file.hpp"

namespace mangala {
namespace {

constexpr FileFormat log_format{progress_format_name, 2};

GivenAnswer read_timed_deed(const Value& value, GivenAnswer answer) {
  const std::vector<Value> pair = value.items(2);
  const std::optional<Deed> deed = pair.size() == 2 ? parse_deed(pair[1].string()) : std::nullopt;
  if (!deed) {
    value.refuse(msg("progress.unknown-action").with("found", value.quoted()));
  }
  answer.time = read_time(pair[0]);
  answer.deed = *deed;
  return answer;
}

std::string read_version(const Value& value) {
  if (value.string().size() > longest_version) {
    value.refuse(msg("progress.unknown-action").with("found", value.quoted()));
  }
  return value.string();
}

Answers read_question(const Value& value) {
  Fields fields(value);
  const GivenAnswer common{
      .place = fields.required("step", &Value::string).value_or(""),
      .question = fields.required("id", &Value::keyword).value_or(""),
      .mode = fields.or_empty("test", &Value::flag) ? Mode::Test : Mode::Practice,
      .version = fields.or_empty("board", read_version)};
  const auto deeds = [&](const Value& list) {
    return list.list(limits::json_values,
                     [&](const Value& each) { return read_timed_deed(each, common); });
  };
  Answers answers = fields.required("answers", deeds).value_or(Answers());
  fields.report_misspelt_keys();
  return answers;
}

AnswerLog read_log_fields(Fields& fields) {
  AnswerLog log;
  fields.required("packs", [&](const Value& list) {
    for (const Value& each : list.items(limits::json_values)) {
      Fields pack(each);
      log.merge({{{pack.required("pack", &Value::string).value_or(""),
                   pack.required("questions", read_answers).value_or(Answers())}}});
    }
    return true;
  });
  fields.optional("games", [&](const Value& list) {
    for (const Value& game : list.items(limits::json_values)) {
      log.games.emplace(Fields(game).required("id", &Value::string).value_or(""),
                        read_game_entry(game));
    }
    return true;
  });
  fields.optional("removed_games", [&](const Value& list) {
    for (const Value& key : list.items(limits::json_values)) {
      log.removed_games.insert(key.string());
    }
    return true;
  });
  fields.optional("boards", [&](const Value& list) {
    for (const Value& each : list.items(limits::json_values)) {
      Fields board(each);
      log.boards[board.required("id", &Value::string).value_or("")] = {
          board.required("time", read_time).value_or(0), board.or_empty("text", &Value::string),
          board.or_empty("shown", &Value::string)};
    }
    return true;
  });
  const std::optional<Match> match = fields.optional("match", read_match);
  if (const std::optional<std::int64_t> time = fields.optional("match_time", read_time)) {
    log.latest_match = LoggedMatch{*time, match};
  }
  return log;
}

}  // namespace

std::int64_t read_time(const Value& value) {
  constexpr std::int64_t far_future = std::int64_t{1} << 52U;
  return value.long_number(0, far_future);
}

Json write_answers(const Answers& answers) {
  Json questions = Json::array();
  for (const Answers& list : by_question(answers)) {
    Json question = {{"step", list.front().place}, {"id", list.front().question}};
    if (list.front().mode == Mode::Test) {
      question["test"] = true;
    }
    if (!list.front().version.empty()) {
      question["board"] = list.front().version;
    }
    for (const GivenAnswer& answer : list) {
      question["answers"].push_back(Json::array({answer.time, deed_text(answer.deed)}));
    }
    questions.push_back(std::move(question));
  }
  return questions;
}

Answers read_answers(const Value& value) {
  Answers answers;
  for (const Answers& list : value.list(limits::json_values, read_question)) {
    answers.insert(answers.end(), list.begin(), list.end());
  }
  return united(std::move(answers), {});
}

std::string write_log(const AnswerLog& log) {
  Json json = start_saved_file(log_format);
  json["packs"] = Json::array();
  for (const auto& [pack, answers] : log.by_pack) {
    json["packs"].push_back({{"pack", pack}, {"questions", write_answers(*answers)}});
  }
  for (const auto& [key, game] : log.games) {
    Json entry = write_game_entry(game);
    entry["id"] = key;
    json["games"].push_back(std::move(entry));
  }
  for (const std::string& key : log.removed_games) {
    json["removed_games"].push_back(key);
  }
  for (const auto& [key, board] : log.boards) {
    json["boards"].push_back(
        {{"id", key}, {"time", board.time}, {"text", board.text}, {"shown", board.shown}});
  }
  if (log.latest_match) {
    json["match_time"] = log.latest_match->time;
    if (log.latest_match->match) {
      json["match"] = write_match(*log.latest_match->match);
    }
  }
  return compact_json(json);
}

AnswerLog read_log(std::string_view bytes) {
  AnswerLog log;
  read_saved_file(bytes, log_format, [&](Fields& fields) { log = read_log_fields(fields); });
  return log;
}

}  // namespace mangala
