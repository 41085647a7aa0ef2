#include "cli/serve_games.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/mapped.hpp"
#include "classroom/live/challenges.hpp"
#include "match/figures.hpp"
#include "match/game_text.hpp"

namespace mangala::cli {
namespace {

Message describe_match(const live::Table& table) {
  const std::string state = table.is_over() ? live::ruling_names.of(table.ruling) : "playing";
  return msg("cli.serve.match." + state)
      .with("first", table.players[0].pupil.label())
      .with("second", table.players[1].pupil.label())
      .with("score", describe_both_points({table.match.half_points(Side::South),
                                           table.match.half_points(Side::North)}));
}

}  // namespace

live::GameSetting with_chosen_terms(const Request& request, live::GameSetting setting) {
  constexpr int minutes_in_a_day = 24 * 60;
  MatchSettings& terms = setting.terms;
  if (request.option("rules")) {
    terms.rules = request.rules_spec();
  }
  set_amount<std::chrono::minutes>(terms.clock, request, "clock", minutes_in_a_day);
  set_amount<std::chrono::seconds>(terms.move_limit, request, "move-limit", 60 * minutes_in_a_day);
  terms.games = request.optional_number("games", 1, most_match_games).value_or(terms.games);
  terms = reading_option("games", [&] { return live::as_terms(terms); });
  return setting;
}

Message describe_games(const live::GamesView& games) {
  const auto playing = std::count_if(games.matches.begin(), games.matches.end(),
                                     [](const auto& each) { return !each.table->is_over(); });
  if (games.setting.access == live::Access::Closed && playing == 0) {
    return {};
  }
  return msg("cli.serve.games." + live::access_names.of(games.setting.access))
      .with("count", static_cast<int>(playing));
}

void print_matches(const Request& request, const live::GamesView& games) {
  for (const live::MatchView& each : games.matches) {
    request.print(describe_match(*each.table));
  }
}

Json matches_as_json(const live::GamesView& games) {
  return mapped(games.matches, [](const live::MatchView& each) {
    const live::Table& table = *each.table;
    const Match& match = table.match;
    return Json{{"first", table.players[0].key},
                {"second", table.players[1].key},
                {"over", table.is_over()},
                {"ruling", live::ruling_names.of(table.ruling)},
                {"half_points", {match.half_points(Side::South), match.half_points(Side::North)}},
                {"games", mapped(match.games(),
                                 [](const MatchGame& game) { return game_text(game.record); })}};
  });
}

}  // namespace mangala::cli
