#include "classroom/tournament/tournament_json.hpp"

#include <array>
#include <limits>
#include <nlohmann/json.hpp>

#include "base/mapped.hpp"
#include "pack/limits.hpp"
#include "pack/need.hpp"
#include "pack/rules_json.hpp"

namespace mangala::tournament {
namespace {

constexpr std::string_view file_kind = "mangala-tournament";
constexpr int file_version = 1;
constexpr int largest_int = std::numeric_limits<int>::max() / 4;

/// In the order of Change.
enum class ChangeKind : std::uint8_t {};
constexpr Names<ChangeKind, std::variant_size_v<Change>> change_names{
    {"format", "enter", "amend", "withdraw", "return", "pair", "rearrange", "result", "end",
     "excuse", "link", "restart"}};

template <typename Enum, std::size_t Count>
auto name_in(const Names<Enum, Count>& names) {
  return [&names](const Value& value) {
    return value.one_of(names);
  };
}

template <typename Read>
auto list_of(std::size_t most, Read read) {
  return [=](const Value& value) {
    return value.list(most, read);
  };
}

int read_count(const Value& value) {
  return value.number(0, largest_int);
}

template <typename Number>
Number read_long(const Value& value) {
  return static_cast<Number>(value.long_number(0, largest_exact_number));
}

PlayerId read_id(const Value& value) {
  return static_cast<PlayerId>(value.number(1, most_players));
}

/// Whatever a reader does not ask for would be lost at the next save.
template <typename Thing>
Thing finished(Fields& fields, Thing thing) {
  static_cast<void>(fields.kept());
  fields.require_all_usable();
  return thing;
}

Format read_format(const Value& value) {
  Fields fields(value);
  return finished(
      fields,
      Format{
          .title = fields.or_empty("title", &Value::string),
          .system = need(fields, "system", name_in(system_names)),
          .rounds = fields.optional("rounds", read_count),
          .length = fields.optional(
              "minutes", [](const Value& each) { return std::chrono::minutes(read_count(each)); }),
          .seed = need(fields, "seed", read_long<std::uint64_t>),
          .seeding = need(fields, "seeding", name_in(seeding_names)),
          .keeps_clubs_apart = need(fields, "clubs_apart", &Value::flag),
          .scoring = need(fields, "scoring", name_in(scoring_names)),
          .tie_breaks = fields.optional(
              "tie_breaks", list_of(tie_break_names.names.size(), name_in(tie_break_names))),
          .rules = need(fields, "rules", read_rules),
          .games = need(fields, "games", read_count),
          .clock = fields.optional("clock_ms", read_long<ClockTime>),
          .move_limit = fields.optional("move_limit_ms", read_long<ClockTime>),
          .book = fields.optional(
              "book", [](const Value& each) { return std::filesystem::path(each.exact_string()); }),
          .is_rated = need(fields, "rated", &Value::flag)});
}

Entrant read_entrant(const Value& value) {
  Fields fields(value);
  return finished(fields, Entrant{{need(fields, "name", &Value::string),
                                   fields.or_empty("number", &Value::string)},
                                  fields.or_empty("club", &Value::string),
                                  fields.optional("pupil", read_long<PupilKey>)});
}

Pairing read_pairing(const Value& value) {
  Fields fields(value);
  return finished(fields,
                  Pairing{fields.optional("first", read_id), fields.optional("second", read_id),
                          fields.or_empty("board", read_count)});
}

Result read_score(const Value& value) {
  try {
    return parse_score(value.string());
  } catch (const Error& error) {
    value.refuse(message_of(error));
  }
}

std::array<int, 2> read_stones(const Value& value) {
  const std::vector<int> both = value.list(2, read_count);
  if (both.size() != 2) {
    value.refuse(msg("tournament.result.unreadable-stones").with("found", value.quoted()));
  }
  return {both[0], both[1]};
}

Reported read_report(Fields& fields) {
  Reported report{need(fields, "round", read_count), need(fields, "board", read_count),
                  fields.optional("score", read_score)};
  if (report.result) {
    report.result->stones = fields.optional("stones", read_stones);
    report.result->decider = fields.optional("decider", name_in(seat_names));
  }
  return report;
}

Link read_link(const Value& value) {
  Fields fields(value);
  return finished(
      fields, Link{need(fields, "player", read_id), fields.optional("seat", read_long<PupilKey>)});
}

Change read_change(Fields& fields) {
  const std::string kind = change_names.of(need(fields, "event", name_in(change_names)));
  if (kind == "format") {
    return Reformatted{need(fields, "format", read_format)};
  }
  if (kind == "enter") {
    return Entered{need(fields, "players", list_of(most_players, read_entrant))};
  }
  if (kind == "amend") {
    return Amended{need(fields, "player", read_id), need(fields, "to", read_entrant)};
  }
  if (kind == "withdraw") {
    return Withdrew{need(fields, "player", read_id)};
  }
  if (kind == "return") {
    return Returned{need(fields, "player", read_id)};
  }
  if (kind == "pair") {
    return Paired{need(fields, "pairings", list_of(most_players, read_pairing))};
  }
  if (kind == "rearrange") {
    return Rearranged{need(fields, "pairings", list_of(most_players, read_pairing))};
  }
  if (kind == "excuse") {
    return Excused{need(fields, "player", read_id), need(fields, "excused", &Value::flag)};
  }
  if (kind == "link") {
    return Linked{need(fields, "links", list_of(most_players, read_link))};
  }
  if (kind == "restart") {
    return Restarted{need(fields, "round", read_count), need(fields, "board", read_count),
                     need(fields, "wood", &Value::flag)};
  }
  return kind == "result" ? Change(read_report(fields)) : Ended{};
}

TimedChange read_event(const Value& value) {
  Fields fields(value);
  return finished(fields,
                  TimedChange{read_change(fields), need(fields, "time", read_long<std::int64_t>)});
}

Json write_entrant(const Entrant& entrant) {
  Json json = {{"name", entrant.person.name}};
  if (!entrant.person.number.empty()) {
    json["number"] = entrant.person.number;
  }
  if (!entrant.club.empty()) {
    json["club"] = entrant.club;
  }
  if (entrant.pupil) {
    json["pupil"] = *entrant.pupil;
  }
  return json;
}

Json write_pairing(const Pairing& pairing) {
  Json json = Json::object();
  if (pairing.first) {
    json["first"] = *pairing.first;
  }
  if (pairing.second) {
    json["second"] = *pairing.second;
    json["board"] = pairing.board;
  }
  return json;
}

Json write_link(const Link& link) {
  Json json = {{"player", link.player}};
  if (link.seat) {
    json["seat"] = *link.seat;
  }
  return json;
}

struct ChangeWriter {
  Json& json;

  void operator()(const Reformatted& change) const { json["format"] = write_format(change.format); }
  void operator()(const Entered& change) const {
    json["players"] = mapped(change.entrants, write_entrant);
  }
  void operator()(const Amended& change) const {
    json["player"] = change.player;
    json["to"] = write_entrant(change.entrant);
  }
  void operator()(const Withdrew& change) const { json["player"] = change.player; }
  void operator()(const Returned& change) const { json["player"] = change.player; }
  void operator()(const Paired& change) const {
    json["pairings"] = mapped(change.pairings, write_pairing);
  }
  void operator()(const Rearranged& change) const { (*this)(Paired{change.pairings}); }
  void operator()(const Reported& change) const {
    json["round"] = change.round;
    json["board"] = change.board;
    if (change.result) {
      add_result(json, *change.result);
    }
  }
  void operator()(const Ended& /*change*/) const {}
  void operator()(const Excused& change) const {
    json["player"] = change.player;
    json["excused"] = change.is_excused;
  }
  void operator()(const Linked& change) const { json["links"] = mapped(change.links, write_link); }
  void operator()(const Restarted& change) const {
    (*this)(Reported{change.round, change.board});
    json["wood"] = change.is_on_wood;
  }
};

Json write_event(const TimedChange& event) {
  Json json = {{"event", change_names.names.at(event.change.index())}, {"time", event.time}};
  std::visit(ChangeWriter{json}, event.change);
  return json;
}

/// An item to a line.
template <typename Item>
std::string lines_of(const std::vector<Item>& items, Json (*write)(const Item&)) {
  std::string text;
  for (const Item& item : items) {
    text += (text.empty() ? "\n    " : ",\n    ") + compact_json(write(item));
  }
  return "[" + text + (text.empty() ? "]" : "\n  ]");
}

[[noreturn]] void refuse_file(const Problems& problems) {
  const Problem& first = problems.front();
  const std::string& place = first.path;
  throw Error(
      msg("tournament.file.damaged")
          .with("cause",
                Message::joined(
                    {place.empty() ? Message() : Message::literal(place), first.message}, ": ")));
}

}  // namespace

Json write_format(const Format& format) {
  Json json = {{"title", format.title},
               {"system", system_names.of(format.system)},
               {"seed", format.seed},
               {"seeding", seeding_names.of(format.seeding)},
               {"clubs_apart", format.keeps_clubs_apart},
               {"scoring", scoring_names.of(format.scoring)},
               {"rules", write_rules(format.rules)},
               {"games", format.games},
               {"rated", format.is_rated}};
  if (format.rounds) {
    json["rounds"] = *format.rounds;
  }
  if (format.length) {
    json["minutes"] = format.length->count();
  }
  if (format.tie_breaks) {
    json["tie_breaks"] =
        mapped(*format.tie_breaks, [](auto each) { return tie_break_names.of(each); });
  }
  if (format.clock) {
    json["clock_ms"] = format.clock->count();
  }
  if (format.move_limit) {
    json["move_limit_ms"] = format.move_limit->count();
  }
  if (format.book) {
    json["book"] = format.book->string();
  }
  return json;
}

void add_result(Json& object, const Result& result) {
  object["score"] = score_text(result);
  if (result.stones) {
    object["stones"] = *result.stones;
  }
  if (result.decider) {
    object["decider"] = seat_names.of(*result.decider);
  }
}

std::string tournament_text(const Tournament& tournament) {
  const Origin& origin = tournament.origin();
  return "{\n  \"kind\": " + json_string(file_kind) +
         ",\n  \"version\": " + std::to_string(file_version) +
         ",\n  \"id\": " + json_string(origin.id) +
         ",\n  \"format\": " + compact_json(write_format(origin.format)) +
         ",\n  \"players\": " + lines_of(origin.entrants, write_entrant) +
         ",\n  \"events\": " + lines_of(tournament.events(), write_event) +
         ",\n  \"undone\": " + lines_of(tournament.undone(), write_event) +
         (tournament.heard().empty()
              ? ""
              : ",\n  \"heard\": " + compact_json(Json(tournament.heard()))) +
         "\n}\n";
}

Tournament parse_tournament(std::string_view bytes) {
  Problems problems;
  const Json json = parse_json(bytes, problems);
  if (!problems.empty() && bytes.find(file_kind) != std::string_view::npos) {
    refuse_file(problems);
  }
  if (!json.is_object() || !json.contains("kind") || json["kind"] != file_kind) {
    throw Error(msg("tournament.file.foreign"));
  }
  try {
    Fields fields(Value(json, "", problems));
    need(fields, "kind", &Value::string);
    if (need(fields, "version", read_count) > file_version) {
      throw Error(msg("tournament.file.newer"));
    }
    Origin origin{need(fields, "id", &Value::string), need(fields, "format", read_format),
                  need(fields, "players", list_of(most_players, read_entrant))};
    auto events = need(fields, "events", list_of(limits::json_values, read_event));
    const auto heard = fields.or_empty("heard", list_of(limits::json_values, &Value::string));
    auto undone =
        finished(fields, need(fields, "undone", list_of(limits::json_values, read_event)));
    if (problems.empty()) {
      try {
        return Tournament(std::move(origin), std::move(events), std::move(undone),
                          {heard.begin(), heard.end()});
      } catch (const Error& error) {
        problems.push_back({.message = message_of(error)});
      }
    }
  } catch (const Unusable&) {
    // It has been reported.
  }
  refuse_file(problems);
}

}  // namespace mangala::tournament
