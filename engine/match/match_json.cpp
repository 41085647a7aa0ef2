#include "match/match_json.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "mangala/notation.hpp"
#include "pack/need.hpp"
#include "pack/pack_json.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

template <typename Enum, std::size_t Count>
Enum need_name(Fields& fields, std::string_view key, const Names<Enum, Count>& names) {
  return need(fields, key, [&names](const Value& value) { return value.one_of(names); });
}

template <typename Enum, std::size_t Count>
Enum name_or_first(Fields& fields, std::string_view key, const Names<Enum, Count>& names) {
  return fields.or_empty(key, [&names](const Value& value) { return value.one_of(names); });
}

std::int64_t need_number(Fields& fields, std::string_view key, std::int64_t most) {
  return need(fields, key, [most](const Value& value) { return value.long_number(0, most); });
}

ClockTime read_time(const Value& value) {
  return ClockTime(value.long_number(0, largest_exact_number));
}

std::vector<Pit> read_moves(const Value& value) {
  try {
    return parse_moves(value.string());
  } catch (const Error& error) {
    value.refuse(message_of(error));
  }
}

Forfeit read_forfeit(const Value& value) {
  Fields fields(value);
  return {need_name(fields, "loser", side_names), need_name(fields, "cause", forfeit_cause_names)};
}

SavedGame read_game(const Value& value) {
  Fields fields(value);
  const std::optional<Forfeit> forfeit = fields.optional("forfeit", read_forfeit);
  const bool is_agreed_draw = fields.or_empty("agreed_draw", &Value::flag);
  fields.report_misspelt_keys();
  return {need(fields, "moves", read_moves), forfeit, is_agreed_draw};
}

std::vector<SavedGame> read_games(const Value& value) {
  return value.list(most_match_games, read_game);
}

TimeUsed read_time_used(const Value& value) {
  Fields fields(value);
  return {{need(fields, "south", read_time), need(fields, "north", read_time)},
          need(fields, "move", read_time)};
}

MatchSettings read_settings(Fields& fields) {
  constexpr std::int64_t largest_seed = std::numeric_limits<std::uint32_t>::max();
  return {.rules = need(fields, "rules", read_rules),
          .opponent = need_name(fields, "opponent", opponent_names),
          .starter = need_name(fields, "starter", starter_names),
          .seed = static_cast<std::uint32_t>(need_number(fields, "seed", largest_seed)),
          .games = static_cast<int>(need_number(fields, "length", most_match_games)),
          .clock = fields.optional("clock_ms", read_time),
          .move_limit = fields.optional("move_limit_ms", read_time)};
}

Json write_game(const MatchGame& game) {
  Json json = {{"moves", to_string(game.record.pits())}};
  if (game.forfeit) {
    json["forfeit"] = {{"loser", side_names.of(game.forfeit->loser)},
                       {"cause", forfeit_cause_names.of(game.forfeit->cause)}};
  }
  if (game.is_agreed_draw) {
    json["agreed_draw"] = true;
  }
  return json;
}

}  // namespace

Json write_match_settings(const MatchSettings& settings) {
  Json json = {{"rules", write_rules(settings.rules)},
               {"opponent", opponent_names.of(settings.opponent)},
               {"starter", starter_names.of(settings.starter)},
               {"seed", settings.seed},
               {"length", settings.games}};
  if (settings.clock) {
    json["clock_ms"] = settings.clock->count();
  }
  if (settings.move_limit) {
    json["move_limit_ms"] = settings.move_limit->count();
  }
  return json;
}

MatchSettings read_match_settings(const Value& value) {
  Fields fields(value);
  return read_settings(fields);
}

Json write_match(const Match& match) {
  Json json = write_match_settings(match.settings());
  if (match.timed()) {
    const TimeUsed& used = match.time_used();
    json["used_ms"] = {{"south", used.by_side[index_of(Side::South)].count()},
                       {"north", used.by_side[index_of(Side::North)].count()},
                       {"move", used.on_move.count()}};
  }
  for (const MatchGame& game : match.games()) {
    json["games"].push_back(write_game(game));
  }
  return json;
}

Match read_match(const Value& value) {
  Fields fields(value);
  const MatchSettings settings = read_settings(fields);
  fields.report_misspelt_keys();
  const bool timed = settings.clock || settings.move_limit;
  const TimeUsed used = timed ? need(fields, "used_ms", read_time_used) : TimeUsed();
  const std::vector<SavedGame> games = need(fields, "games", read_games);
  try {
    return {settings, games, used};
  } catch (const Error& error) {
    value.refuse(message_of(error));
  }
}

Json write_game_entry(const GameEntry& entry) {
  Json json = {{"rules", write_rules(entry.rules)},
               {"opponent", opponent_names.of(entry.opponent)},
               {"store", entry.store},
               {"opponent_store", entry.opponent_store},
               {"result", game_result_names.of(entry.result)},
               {"time", entry.time}};
  const auto add = [&json](const char* key, const std::string& value, const std::string& usual) {
    if (value != usual) {
      json[key] = value;
    }
  };
  add("line", entry.line, "");
  add("ending", how_ended_names.of(entry.ending), how_ended_names.of(HowEnded::PlayedOut));
  add("place", game_place_names.of(entry.place), game_place_names.of(GamePlace::Here));
  add("south", entry.names[index_of(Side::South)], "");
  add("north", entry.names[index_of(Side::North)], "");
  add("own_side", side_names.of(entry.own_side), side_names.of(Side::South));
  return json;
}

GameEntry read_game_entry(const Value& value) {
  Fields fields(value);
  return {
      .rules = need(fields, "rules", read_rules),
      .opponent = need_name(fields, "opponent", opponent_names),
      .store = static_cast<int>(need_number(fields, "store", max_stones)),
      .opponent_store = static_cast<int>(need_number(fields, "opponent_store", max_stones)),
      .result = need_name(fields, "result", game_result_names),
      .time = need_number(fields, "time", largest_exact_number),
      .line = fields.or_empty("line", &Value::string),
      .ending = name_or_first(fields, "ending", how_ended_names),
      .place = name_or_first(fields, "place", game_place_names),
      .names = {fields.or_empty("south", &Value::string), fields.or_empty("north", &Value::string)},
      .own_side = name_or_first(fields, "own_side", side_names)};
}

}  // namespace mangala
