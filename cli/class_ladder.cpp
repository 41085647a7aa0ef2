#include <algorithm>
#include <ctime>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

#include "base/mapped.hpp"
#include "classroom/book/store.hpp"
#include "cli/class_choice.hpp"
#include "cli/class_verbs.hpp"
#include "cli/tournament_output.hpp"

namespace mangala::cli {
namespace {

/// In this computer's time zone.
std::int64_t start_of_day(const std::string& text) {
  std::tm day{};
  std::istringstream stream(text);
  stream >> std::get_time(&day, "%Y-%m-%d");
  day.tm_isdst = -1;
  const int day_of_month = day.tm_mday;
  const std::time_t seconds = std::mktime(&day);
  if (!stream || stream.peek() != EOF || seconds < 0 || day.tm_mday != day_of_month) {
    throw option_error("since", msg("cli.class.bad-day").with("found", text));
  }
  return static_cast<std::int64_t>(seconds) * 1000;
}

Json rung_as_json(const Rung& rung) {
  Json object = pupil_with_id(rung.key, rung.pupil);
  object.update({{"rank", rung.games() > 0 ? Json(rung.rank) : Json()},
                 {"rating", rung.rating},
                 {"wins", rung.wins},
                 {"draws", rung.draws},
                 {"losses", rung.losses}});
  return object;
}

Exit show_ladder(const Request& request, const Gradebook& book, const ClassRecord& record,
                 const Message& done = {}) {
  const std::optional<std::string> since = request.option("since");
  const std::vector<Rung> ladder = book.ladder(record.key, since ? start_of_day(*since) : 0);
  if (request.json) {
    request.print_json({{"class", record.name}, {"pupils", mapped(ladder, rung_as_json)}});
  } else {
    request.print_if_any(done);
    print_table(request, tournament::ladder_table(record.name, ladder));
  }
  return Exit::Fine;
}

Exit run_class_ladder(const Request& request) {
  const Gradebook book(existing_book_file(request));
  return show_ladder(request, book, chosen_class(request, book));
}

Message describe_rated_game(const ClassRecord& record, const RatedGame& game) {
  return Message::joined(
      {pupil_with_key(record, game.first).label(),
       tournament::describe_result({.half_points = {game.half_points, 2 - game.half_points}}),
       pupil_with_key(record, game.second).label()});
}

Exit run_class_game(const Request& request) {
  const std::string how = the_one_given(request, {"score", "remove"});
  Gradebook book(existing_book_file(request));
  const ClassRecord record = chosen_class(request, book);
  const auto pupil = [&](const char* option) {
    return record.pupils[chosen_pupil(request, record, option)].key;
  };
  RatedGame game{pupil("first"), pupil("second"), 0, time_now()};
  if (how == "score") {
    game.half_points = reading_option(how, [&] {
      const tournament::Result result = tournament::parse_score(request.required(how));
      if (result.is_forfeit) {
        throw Error(msg("cli.class.forfeit-unrated"));
      }
      tournament::check_result(result, {});
      return result.half_points[0];
    });
    book.add_casual_game(game);
  } else {
    const std::vector<CasualGame> games = book.casual_games(record.key);
    const auto latest = std::find_if(games.rbegin(), games.rend(), [&](const CasualGame& each) {
      return std::minmax(each.game.first, each.game.second) == std::minmax(game.first, game.second);
    });
    if (latest == games.rend()) {
      throw Error(msg("cli.class.no-casual-game"));
    }
    game = latest->game;
    book.delete_casual_game(latest->key);
  }
  return show_ladder(request, book, record,
                     msg("cli.class.game." + how).with("game", describe_rated_game(record, game)));
}

}  // namespace

Verb class_ladder_verb() {
  return {.name = "ladder", .run = run_class_ladder, .options = {"name", "since"}};
}

Verb class_game_verb() {
  return {.name = "game",
          .run = run_class_game,
          .options = {"name", "first", "second", "score"},
          .flags = {"remove"}};
}

}  // namespace mangala::cli
