#include "cli/serve_orders.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/letters.hpp"
#include "base/mapped.hpp"
#include "base/unicode.hpp"
#include "classroom/book/store.hpp"
#include "cli/class_choice.hpp"
#include "cli/learn_input.hpp"
#include "cli/serve_games.hpp"
#include "cli/text_layout.hpp"
#include "rules/notation.hpp"

namespace mangala::cli {
namespace {

using live::Phase;
using live::RoomView;
using live::Setting;
using live::Way;

constexpr Names<live::Presence, 4> presence_names{{"not-joined", "here", "away", "removed"}};

/// The one that is named, or else the first of that kind.
const Lesson& lesson_to_teach(const Pack& pack, const std::string& id, Mode mode) {
  const auto first =
      std::find_if(pack.lessons.begin(), pack.lessons.end(),
                   [mode](const Shared<Lesson>& each) { return each->mode == mode; });
  if (id.empty() && first == pack.lessons.end()) {
    throw Error(msg(mode == Mode::Test ? "cli.serve.no-test" : "cli.serve.no-practice"));
  }
  return id.empty() ? **first : *pack.lessons[find_lesson(pack, id)];
}

Setting together_at(const Pack& pack, const std::string& place) {
  const std::size_t slash = place.find('/');
  const Lesson& lesson = lesson_to_teach(pack, place.substr(0, slash), Mode::Practice);
  const std::size_t step = slash == std::string::npos ? 0 : find_step(pack, place).step;
  return {Way::Together, lesson.id, step < lesson.steps.size() ? lesson.steps[step]->id : ""};
}

Setting moved_by(const RoomView& view, int steps) {
  if (view.setting.way != Way::Together) {
    throw Error(msg("cli.serve.not-together"));
  }
  const StepAddress at = find_step(*view.pack, view.setting.lesson + "/" + view.setting.step);
  const Lesson& lesson = *view.pack->lessons[at.lesson];
  const int index = static_cast<int>(at.step) + steps;
  if (index < 0 || index >= static_cast<int>(lesson.steps.size())) {
    throw Error(msg("cli.serve.no-more-steps"));
  }
  return {Way::Together, lesson.id, lesson.steps[static_cast<std::size_t>(index)]->id};
}

Setting in_phase(Setting setting, Phase phase) {
  if (setting.way != Way::Together && setting.way != Way::Test) {
    throw Error(msg("cli.serve.nothing-asked"));
  }
  setting.phase = phase;
  return setting;
}

int typed_count(const std::string& text) {
  const std::optional<int> count = parse_count(text);
  if (!count) {
    throw Error(msg("cli.serve.number"));
  }
  return *count;
}

PupilKey typed_pupil(const RoomView& view, const std::string& words) {
  std::vector<PupilKey> keys;
  for (const live::PupilView& each : view.pupils) {
    if (is_called(id_of(each.key), each.pupil, words)) {
      keys.push_back(each.key);
    }
  }
  if (keys.size() != 1) {
    throw Error(msg("cli.serve.which-pupil").with("pupil", words));
  }
  return keys.front();
}

/// A line's first word, and all that follows it.
struct TypedOrder {
  std::string word;
  std::string rest;

  [[nodiscard]] bool is(const std::string& name) const {
    return is_word(word, ("cli.serve.word." + name).c_str());
  }
};

std::optional<Setting> other_work(const TypedOrder& typed, const RoomView& view) {
  const Pack& pack = *view.pack;
  if (pack.id.empty() && (typed.is("own") || typed.is("together") || typed.is("test"))) {
    throw Error(msg("cli.serve.no-pack"));
  }
  if (typed.is("own")) {
    const std::vector<std::string> words = typed_words(typed.rest);
    const bool has_second_word = !words.empty() && is_word(words.front(), "cli.serve.word.pace");
    const std::size_t space = std::min(typed.rest.find(' '), typed.rest.size());
    const std::string id(trimmed(typed.rest.substr(has_second_word ? space : 0)));
    return Setting{Way::OwnPace, id.empty() ? id : pack.lessons[find_lesson(pack, id)]->id};
  }
  if (typed.is("together")) {
    return together_at(pack, typed.rest);
  }
  if (typed.is("test")) {
    return Setting{Way::Test, lesson_to_teach(pack, typed.rest, Mode::Test).id};
  }
  if (typed.is("next") || typed.is("back")) {
    return moved_by(view, typed.is("next") ? 1 : -1);
  }
  return std::nullopt;
}

Setting typed_setting(const TypedOrder& typed, const RoomView& view) {
  Setting setting = view.setting;
  if (const std::optional<Setting> other = other_work(typed, view)) {
    setting = *other;
    setting.teams = view.setting.teams;
  } else if (typed.is("open") || typed.is("close")) {
    setting = in_phase(setting, typed.is("open") ? Phase::Open : Phase::Closed);
  } else if (typed.is("reveal")) {
    setting = in_phase(setting, Phase::Revealed);
  } else if (typed.is("pause") || typed.is("resume")) {
    setting.is_paused = typed.is("pause");
  } else if (typed.is("timer")) {
    setting = in_phase(setting, Phase::Open);
    setting.until = time_now() + std::int64_t{1000} * typed_count(typed.rest);
  } else if (typed.is("teams")) {
    setting.teams = typed_count(typed.rest);
  } else {
    throw Error(msg("cli.serve.unknown").with("word", typed.word));
  }
  return setting;
}

live::SetGames typed_access(const std::string& rest, live::GameSetting setting) {
  const std::vector<std::string> words = typed_words(rest);
  for (const live::Access access : live::access_names.values()) {
    const std::string key = "cli.serve.word.games-" + live::access_names.of(access);
    if (words.empty() ? access == live::Access::Open : is_word(words.front(), key.c_str())) {
      setting.access = access;
      return {setting};
    }
  }
  throw Error(msg("cli.serve.which-access"));
}

live::GameOrder typed_pair(const std::string& rest, const RoomView& view) {
  if (rest.empty()) {
    return live::PairEverybody{};
  }
  const std::vector<std::string_view> names =
      split_at(rest, rest.find(',') == std::string::npos ? " " : ",");
  if (names.size() != 2) {
    throw Error(msg("cli.serve.which-pair"));
  }
  return live::StartMatches{
      {{typed_pupil(view, std::string(trimmed(names[0]))),
        typed_pupil(view, std::string(trimmed(names[1]))), view.games.setting.terms}}};
}

live::RuleOn typed_ruling(const TypedOrder& typed, const RoomView& view) {
  const PupilKey pupil = typed_pupil(view, typed.rest);
  const live::MatchView* const match = view.games.match_of(pupil);
  if (match == nullptr) {
    throw Error(msg("cli.serve.not-playing").with("pupil", typed.rest));
  }
  const live::Table& table = *match->table;
  if (typed.is("cancel")) {
    return {table.id, live::Ruling::CalledOff};
  }
  return {table.id, table.side_of(id_of(pupil)) == Side::South ? live::Ruling::FirstWins
                                                               : live::Ruling::SecondWins};
}

live::Order typed_order(const TypedOrder& typed, const RoomView& view) {
  if (typed.is("games")) {
    return typed_access(typed.rest, view.games.setting);
  }
  if (typed.is("pair")) {
    return typed_pair(typed.rest, view);
  }
  if (typed.is("cancel") || typed.is("winner")) {
    return typed_ruling(typed, view);
  }
  if (typed.is("lock") || typed.is("unlock")) {
    return live::Lock{typed.is("lock")};
  }
  if (typed.is("free") || typed.is("disown")) {
    return live::Free{typed_pupil(view, typed.rest), typed.is("disown")};
  }
  if (typed.is("remove")) {
    return live::Remove{typed_pupil(view, typed.rest)};
  }
  return live::SetTo{typed_setting(typed, view)};
}

Json room_as_json(const RoomView& view) {
  const auto pupil = [](const live::PupilView& each) {
    Json object = pupil_with_id(each.key, each.pupil);
    object["presence"] = presence_names.of(each.presence);
    object["step"] = each.place;
    object["answers"] = each.answers->size();
    return object;
  };
  return {{"way", live::way_names.of(view.setting.way)},
          {"lesson", view.setting.lesson},
          {"step", view.setting.step},
          {"phase", live::phase_names.of(view.setting.phase)},
          {"paused", view.setting.is_paused},
          {"locked", view.is_locked},
          {"games", live::access_names.of(view.games.setting.access)},
          {"matches", matches_as_json(view.games)},
          {"pupils", mapped(view.pupils, pupil)}};
}

void print_presence(const Request& request, const RoomView& view) {
  const std::vector<std::string> headings = pupil_headings(
      request, mapped(view.pupils, [](const live::PupilView& each) { return each.pupil; }));
  for (std::size_t row = 0; row < headings.size(); ++row) {
    const live::PupilView& each = view.pupils[row];
    request.print(
        Message::joined({Message::literal(headings[row] + " id:" + std::to_string(id_of(each.key))),
                         msg("cli.serve." + std::string(presence_names.of(each.presence))),
                         Message::literal(each.place)},
                        "  "));
  }
}

}  // namespace

Message describe_room(const RoomView& view) {
  const Setting& setting = view.setting;
  const auto here = std::count_if(view.pupils.begin(), view.pupils.end(), [](const auto& each) {
    return each.presence == live::Presence::Here;
  });
  const std::string place = setting.lesson + (setting.step.empty() ? "" : "/" + setting.step);
  std::vector<Message> parts;
  const auto add_if = [&](bool is_so, const Message& words) {
    if (is_so) {
      parts.push_back(words);
    }
  };
  add_if(!view.pack->id.empty(), msg("cli.serve." + live::way_names.of(setting.way)));
  add_if(!place.empty(), Message::literal(place));
  add_if(setting.way == Way::Together || setting.way == Way::Test,
         msg("cli.serve." + std::string(live::phase_names.of(setting.phase))));
  add_if(setting.is_paused, msg("cli.serve.paused"));
  add_if(view.is_locked, msg("cli.serve.locked"));
  parts.push_back(msg("cli.serve.count").with("count", static_cast<int>(here)));
  const Message games = describe_games(view.games);
  add_if(!games.empty(), games);
  return Message::joined(parts, ", ");
}

bool obey_line(const Request& request, live::LiveClass& live_class, const std::string& line) {
  const std::string tidy = on_one_line(line);
  const std::vector<std::string> words = typed_words(tidy);
  if (words.empty()) {
    return true;
  }
  const std::size_t space = tidy.find(' ');
  const TypedOrder typed{words.front(), space == std::string::npos ? "" : tidy.substr(space + 1)};
  if (typed.is("end")) {
    live_class.tell(live::End{}).get();
    return false;
  }
  if (typed.is("help")) {
    request.complain(msg("cli.serve.orders"));
  } else if (!typed.is("who")) {
    live_class.tell(typed_order(typed, live_class.view())).get();
  }
  const RoomView view = live_class.view();
  if (!request.json && typed.is("who")) {
    print_presence(request, view);
    print_matches(request, view.games);
  }
  answer(request, room_as_json(view), describe_room(view));
  return true;
}

}  // namespace mangala::cli
