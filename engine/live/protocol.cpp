#include "live/protocol.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "learner/log_json.hpp"
#include "match/match_json.hpp"
#include "pack/limits.hpp"

namespace mangala::live {
namespace {

// In the order of the variants' alternatives.
constexpr Names<std::size_t, 5> request_names{{"hello", "join", "answers", "here", "act"}};
constexpr Names<std::size_t, 9> reply_names{
    {"lobby", "seated", "lessons", "state", "saved", "refused", "hall", "post", "table"}};

/// A file inside a message, which the limit on an author's text does not bind.
struct WholeFile {
  std::string& bytes;
};

/// An object with keys of its own, or a list of them.
template <typename Part>
struct Nested {
  Part& part;
};

template <typename Part>
Nested<Part> nested(Part& part) {
  return {part};
}

/// Each message lists its keys once, to this and to `Reader`.
struct Writer {
  Json json = Json::object();

  template <typename Plain>
  void operator()(const char* key, const Plain& value) {
    json[key] = value;
  }
  template <typename Plain>
  void operator()(const char* key, const std::optional<Plain>& value) {
    if (value) {
      (*this)(key, *value);
    }
  }
  void operator()(const char* key, WholeFile file) { json[key] = file.bytes; }
  void operator()(const char* key, const Answers& answers) { json[key] = write_answers(answers); }
  void operator()(const char* key, const Match& match) { json[key] = write_match(match); }
  void operator()(const char* key, const MatchSettings& terms) {
    json[key] = write_match_settings(terms);
  }
  template <typename Part>
  void operator()(const char* key, Nested<Part> inner) {
    json[key] = object_of(inner.part);
  }
  template <typename Part>
  void operator()(const char* key, Nested<std::vector<Part>> inner) {
    Json& list = json[key] = Json::array();
    for (Part& each : inner.part) {
      list.push_back(object_of(each));
    }
  }
  template <typename Part>
  static Json object_of(Part& part);
  template <typename Enum, std::size_t Count>
  void operator()(const char* key, Enum value, const Names<Enum, Count>& names) {
    json[key] = names.of(value);
  }
};

/// A key that is absent leaves its member as it is.
struct Reader {
  Fields fields;

  template <typename Member, typename Read>
  void take(const char* key, Member& member, Read read) {
    if (auto value = fields.optional(key, read)) {
      member = std::move(*value);
    }
    fields.require_all_usable();
  }
  void operator()(const char* key, std::string& text) { take(key, text, &Value::string); }
  void operator()(const char* key, WholeFile file) {
    take(key, file.bytes, [](const Value& value) { return value.exact_string(); });
  }
  void operator()(const char* key, bool& flag) { take(key, flag, &Value::flag); }
  void operator()(const char* key, std::int64_t& number) { take(key, number, read_time); }
  void operator()(const char* key, std::optional<std::int64_t>& number) {
    take(key, number, read_time);
  }
  void operator()(const char* key, int& number) {
    take(key, number,
         [](const Value& value) { return value.number(0, std::numeric_limits<int>::max()); });
  }
  void operator()(const char* key, Answers& answers) { take(key, answers, read_answers); }
  void operator()(const char* key, Match& match) { take(key, match, read_match); }
  void operator()(const char* key, MatchSettings& terms) { take(key, terms, read_match_settings); }
  void operator()(const char* key, std::optional<MatchSettings>& terms) {
    take(key, terms, read_match_settings);
  }
  void operator()(const char* key, std::vector<std::int64_t>& numbers) {
    take(key, numbers, [](const Value& list) { return list.list(limits::json_values, read_time); });
  }
  template <typename Part>
  void operator()(const char* key, Nested<Part> inner) {
    take(key, inner.part, part_in<Part>);
  }
  template <typename Part>
  void operator()(const char* key, Nested<std::vector<Part>> inner) {
    take(key, inner.part,
         [](const Value& list) { return list.list(limits::json_values, part_in<Part>); });
  }
  template <typename Part>
  static Part part_in(const Value& object);
  template <typename Enum, std::size_t Count>
  void operator()(const char* key, Enum& member, const Names<Enum, Count>& names) {
    take(key, member, [&](const Value& value) { return value.one_of(names); });
  }
};

void list_keys(auto& key, Pupil& pupil) {
  key("name", pupil.name);
  key("number", pupil.number);
}

void list_keys(auto& key, Hello& hello) {
  key("protocol", hello.protocol);
  key("code", hello.code);
  key("token", hello.token);
  key("edition", hello.edition);
}

void list_keys(auto& key, Join& join) {
  key("key", join.key);
  list_keys(key, join.typed);
}

void list_keys(auto& key, Batch& batch) {
  key("batch", batch.number);
  key("token", batch.token);
  key("questions", batch.answers);
}

void list_keys(auto& key, Here& here) {
  key("step", here.place);
}

void list_keys(auto& key, ListedName& listed) {
  key("key", listed.key);
  list_keys(key, listed.pupil);
  key("taken", listed.is_taken);
}

void list_keys(auto& key, Lobby& lobby) {
  key("token", lobby.token);
  key("class", lobby.class_name);
  key("names", nested(lobby.names));
  key("may_type", lobby.may_type);
}

void list_keys(auto& key, Seated& seated) {
  key("id", seated.id);
  list_keys(key, seated.pupil);
  key("pack", seated.pack);
  key("questions", seated.answers);
}

void list_keys(auto& key, Lessons& lessons) {
  key("edition", lessons.edition);
  key("pack", WholeFile{lessons.pack});
}

void list_keys(auto& key, State& state) {
  Setting& setting = state.setting;
  key("way", setting.way, way_names);
  key("lesson", setting.lesson);
  key("step", setting.step);
  key("phase", setting.phase, phase_names);
  key("paused", setting.is_paused);
  key("since", setting.since);
  key("until", setting.until);
  key("teams", setting.teams);
  key("now", state.now);
  key("team", state.team);
}

void list_keys(auto& key, Saved& saved) {
  key("batch", saved.number);
  key("refused", saved.refused);
}

void list_keys(auto& key, Refused& refused) {
  key("reason", refused.reason, refusal_names);
}

void list_keys(auto& key, Act& act) {
  key("deal", act.deal, deal_names);
  key("match", act.match);
  key("game", act.game);
  key("ply", act.ply);
  key("pit", act.pit);
  key("pupil", act.pupil);
  key("terms", act.terms);
}

void list_keys(auto& key, Player& player) {
  key("key", player.key);
  list_keys(key, player.pupil);
  key("here", player.is_here);
  key("match", player.match);
}

void list_keys(auto& key, Hall& hall) {
  key("access", hall.setting.access, access_names);
  key("terms", hall.setting.terms);
  key("may_choose", hall.setting.may_choose);
  key("rated", hall.setting.is_rated);
  key("players", nested(hall.players));
}

void list_keys(auto& key, Challenge& challenge) {
  key("from", challenge.from);
  key("to", challenge.to);
  key("terms", challenge.terms);
}

void list_keys(auto& key, Post& post) {
  key("you", post.you);
  key("match", post.match);
  key("vote", post.vote);
  key("challenges", nested(post.challenges));
  key("barred", post.barred);
  Notice& notice = post.notice;
  key("title", notice.title);
  key("round", notice.round);
  key("rounds", notice.rounds);
  key("board", notice.board);
  key("bye", notice.has_bye);
  key("rank", notice.rank);
  key("players", notice.players);
  key("half_points", notice.half_points);
  key("out", notice.is_out);
  key("knock_out", notice.is_knock_out);
  key("over", notice.is_over);
}

void list_keys(auto& key, Table& table) {
  key("id", table.id);
  key("first", nested(table.players[0]));
  key("second", nested(table.players[1]));
  key("match", table.match);
  key("began", table.began);
  key("clock_from", table.clock_from);
  key("until", table.until);
  key("claim_from", table.claim_from);
  key("first_offers", table.offers_draw[0]);
  key("second_offers", table.offers_draw[1]);
  key("first_draw_from", table.draw_from[0]);
  key("second_draw_from", table.draw_from[1]);
  key("ruling", table.ruling, ruling_names);
  key("vote", table.is_vote);
  key("halted", table.is_halted);
}

template <typename Part>
Json Writer::object_of(Part& part) {
  Writer writer;
  list_keys(writer, part);
  return std::move(writer.json);
}

template <typename Part>
Part Reader::part_in(const Value& object) {
  Reader reader{Fields(object)};
  Part part;
  list_keys(reader, part);
  return part;
}

template <typename Variant, std::size_t Count>
std::string write_message(Variant message, const Names<std::size_t, Count>& names) {
  Writer writer;
  writer("type", names.of(message.index()));
  std::visit([&](auto& each) { list_keys(writer, each); }, message);
  return compact_json(writer.json);
}

template <typename... Kinds, std::size_t Count>
void read_message(std::optional<std::variant<Kinds...>>& message, std::string_view text,
                  const Names<std::size_t, Count>& names) {
  Problems problems;
  const Json json = parse_json(text, problems);
  if (!problems.empty()) {
    return;
  }
  try {
    Reader reader{Fields(Value(json, "", problems))};
    std::size_t type = Count;
    reader("type", type, names);
    if (type < Count) {
      std::variant<Kinds...> read = std::array<std::variant<Kinds...>, Count>{Kinds{}...}[type];
      std::visit([&](auto& each) { list_keys(reader, each); }, read);
      message = problems.empty() ? std::optional(std::move(read)) : std::nullopt;
    }
  } catch (const Unusable&) {
    message.reset();
  }
}

}  // namespace

std::string write_request(const Request& request) {
  return write_message(request, request_names);
}

std::string write_reply(const Reply& reply) {
  return write_message(reply, reply_names);
}

std::optional<Request> read_request(std::string_view text) {
  std::optional<Request> request;
  read_message(request, text, request_names);
  return request;
}

std::optional<Reply> read_reply(std::string_view text) {
  std::optional<Reply> reply;
  read_message(reply, text, reply_names);
  return reply;
}

}  // namespace mangala::live
