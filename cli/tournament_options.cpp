#include "cli/tournament_options.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "base/letters.hpp"
#include "base/mapped.hpp"
#include "base/pasted.hpp"
#include "cli/class_choice.hpp"
#include "cli/list_options.hpp"
#include "pack/need.hpp"

namespace mangala::cli {
namespace {

using tournament::Entrant;
using tournament::Format;
using tournament::PlayerId;

enum class Absentee : std::uint8_t { First, Second, Both };
constexpr Names<Absentee, 3> absentee_names{{"first", "second", "both"}};
constexpr Names<bool, 2> yes_no_names{{"no", "yes"}};

template <typename Enum, std::size_t Count>
Enum value_named(const std::string& option, std::string_view word,
                 const Names<Enum, Count>& names) {
  if (const std::optional<Enum> value = names.parse(as_keyword(word))) {
    return *value;
  }
  throw option_error(
      option,
      msg("value.not-one-of").with("found", std::string(word)).with("names", names.listed()));
}

template <typename Enum, std::size_t Count>
void set_named(Enum& setting, const Request& request, const std::string& option,
               const Names<Enum, Count>& names) {
  if (const std::optional<std::string> word = request.option(option)) {
    setting = value_named(option, *word, names);
  }
}

std::uint64_t seed_in(const std::string& text) {
  std::uint64_t seed = 0;
  if (!is_all_digits(text) ||
      std::from_chars(text.data(), text.data() + text.size(), seed).ec != std::errc() ||
      seed > largest_exact_number) {
    throw Error(msg("cli.bad-number")
                    .with("option", "--seed")
                    .with("value", text)
                    .with("least", 0)
                    .with("most", largest_exact_number));
  }
  return seed;
}

/// The tournament's own gradebook, unless `--book` says otherwise.
Request with_own_book(Request request, const Format& format) {
  if (format.book && !request.option("book")) {
    request.options["book"] = format.book->string();
  }
  return request;
}

std::vector<Entrant> entrants_of_classes(Request request, Format& format) {
  std::error_code unknown;
  const auto file = std::filesystem::weakly_canonical(
      std::filesystem::absolute(existing_book_file(request), unknown), unknown);
  if (format.book && format.book != file) {
    throw Error(msg("tournament.other-book").with("file", format.book->string()));
  }
  format.book = file;
  const Gradebook book(file);
  std::vector<Entrant> entrants;
  if (request.option("pupil")) {
    const ClassRecord record = chosen_class(request, book);
    const PupilRecord& pupil = record.pupils[chosen_pupil(request, record)];
    return {{pupil.pupil, record.name, pupil.key}};
  }
  for (const std::string& name : comma_separated(request, "name")) {
    request.options["name"] = name;
    const ClassRecord record = chosen_class(request, book);
    for (const PupilRecord& pupil : record.pupils) {
      entrants.push_back({pupil.pupil, record.name, pupil.key});
    }
  }
  return entrants;
}

}  // namespace

std::vector<std::string> with_format_options(std::vector<std::string> options) {
  options.insert(options.end(),
                 {"title", "system", "rounds", "minutes", "seed", "seeding", "apart", "tie-breaks",
                  "rules", "games", "scoring", "clock", "move-limit", "rated"});
  return options;
}

Format with_chosen_format(const Request& request, Format format) {
  using std::chrono::minutes;
  using std::chrono::seconds;
  constexpr int minutes_in_a_day = 24 * 60;
  format.title = on_one_line(request.option("title").value_or(format.title));
  set_named(format.system, request, "system", tournament::system_names);
  set_named(format.seeding, request, "seeding", tournament::seeding_names);
  set_named(format.scoring, request, "scoring", tournament::scoring_names);
  set_named(format.keeps_clubs_apart, request, "apart", yes_no_names);
  set_named(format.is_rated, request, "rated", yes_no_names);
  set_amount<int>(format.rounds, request, "rounds", 2 * tournament::most_players);
  set_amount<minutes>(format.length, request, "minutes", minutes_in_a_day);
  set_amount<minutes>(format.clock, request, "clock", minutes_in_a_day);
  set_amount<seconds>(format.move_limit, request, "move-limit", 60 * minutes_in_a_day);
  format.games = request.optional_number("games", 1, most_match_games).value_or(format.games);
  if (const std::optional<std::string> seed = request.option("seed")) {
    format.seed = seed_in(*seed);
  }
  if (request.option("rules")) {
    format.rules = request.rules_spec();
  }
  if (request.option("tie-breaks") == "none") {
    format.tie_breaks.emplace();
  } else if (request.option("tie-breaks")) {
    format.tie_breaks = mapped(comma_separated(request, "tie-breaks"), [](const std::string& word) {
      return value_named("tie-breaks", word, tournament::tie_break_names);
    });
  }
  if (format.system == tournament::System::Swiss && !format.rounds) {
    throw Error(msg("cli.required").with("option", "--rounds"));
  }
  return format;
}

std::vector<std::string> with_entry_options(std::vector<std::string> options) {
  options.insert(options.end(), {"players", "name", "book", "club"});
  return with_list_options(std::move(options));
}

std::vector<Entrant> chosen_entrants(const Request& request, Format& format) {
  const bool is_from_book = request.option("name") || request.option("pupil");
  if (request.option("book") && !is_from_book) {
    throw Error(msg("cli.required").with("option", "--name"));
  }
  std::vector<Entrant> entrants;
  if (is_from_book || request.option("players") || request.option("player")) {
    const std::string source =
        the_one_given(request, {"players", request.option("pupil") ? "pupil" : "name", "player"});
    if (source == "players") {
      entrants = mapped(listed_people(request, request.required(source)), [](const RowPupil& each) {
        return Entrant{each.pupil, each.class_name};
      });
    } else if (source == "player") {
      entrants = {{{request.required(source), request.option("number").value_or("")}}};
    } else {
      entrants = entrants_of_classes(with_own_book(request, format), format);
    }
  }
  for (Entrant& each : entrants) {
    each.club = request.option("club").value_or(each.club);
  }
  return entrants;
}

PlayerId find_player(const tournament::State& state, const std::string& words) {
  const std::string wanted = on_one_line(words);
  std::vector<PlayerId> exact;
  std::vector<Message> alike;
  for (const tournament::Player& each : state.players) {
    const std::string id = std::to_string(id_of(each.id));
    const Pupil& person = each.entrant.person;
    const bool fits = wanted == id || is_called(id_of(each.id), person, wanted);
    if (fits) {
      exact.push_back(each.id);
    }
    if (fits || likeness(person, {wanted}) != Likeness::None) {
      alike.push_back(Message::joined({Message::literal("id:" + id), person.label()}));
    }
  }
  if (exact.size() != 1) {
    throw Error(msg(alike.empty() ? "tournament.no-player" : "cli.tournament.which-player")
                    .with("player", wanted)
                    .with("players", Message::joined(alike, ", ")));
  }
  return exact.front();
}

std::vector<PlayerId> chosen_players(const Request& request, const std::string& option,
                                     const tournament::State& state) {
  return mapped(comma_separated(request, option),
                [&](const std::string& words) { return find_player(state, words); });
}

std::optional<tournament::Result> chosen_result(const Request& request) {
  using tournament::Result;
  const std::string how = the_one_given(request, {"score", "forfeit", "clear"});
  if (how == "clear") {
    return std::nullopt;
  }
  const std::string words = request.required(how);
  Result result = Result::forfeit({});
  if (how == "score") {
    result = reading_option(how, [&] { return tournament::parse_score(words); });
  } else if (const Absentee who = value_named(how, words, absentee_names); who != Absentee::Both) {
    result = Result::forfeit(who == Absentee::First ? Side::North : Side::South);
  }
  if (const std::optional<std::string> stones = request.option("stones")) {
    result.stones = reading_option("stones", [&] { return tournament::parse_stones(*stones); });
  }
  if (const std::optional<std::string> seat = request.option("decider")) {
    result.decider = value_named("decider", *seat, tournament::seat_names);
  }
  return result;
}

exports::PrintoutOrder chosen_printout(const Request& request) {
  using exports::Printout;
  exports::PrintoutOrder order{
      .what = Printout::Standings,
      .language = request.language,
      .round = request.optional_number("round", 1, std::numeric_limits<int>::max()),
      .places = request.optional_number("places", 1, tournament::most_players)};
  set_named(order.what, request, "what", exports::printout_names);
  set_named(order.paper, request, "paper", exports::paper_names);
  const auto require = [&](const std::string& option, bool fits, const char* others) {
    if (request.option(option) && !fits) {
      throw Error(msg("cli.export.needs").with("option", "--" + option).with("others", others));
    }
  };
  require("round", order.what == Printout::Pairings || order.what == Printout::Slips,
          "--what pairings, --what slips");
  require("places", order.what == Printout::Certificates, "--what certificates");
  require("xlsx", order.what == Printout::Standings || order.what == Printout::CrossTable,
          "--what standings, --what cross-table");
  require("paper", request.option("pdf").has_value(), "--pdf");
  return order;
}

}  // namespace mangala::cli
