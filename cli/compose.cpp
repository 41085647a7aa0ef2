#include "compose/compose.hpp"

#include <charconv>
#include <nlohmann/json.hpp>

#include "cli/outputs.hpp"
#include "cli/verbs.hpp"
#include "compose/sets.hpp"
#include "compose/shipped.hpp"
#include "pack/file.hpp"
#include "pack/limits.hpp"
#include "platform/files.hpp"
#include "platform/spread.hpp"
#include "rules/notation.hpp"
#include "search/goal.hpp"

namespace mangala::cli {
namespace {

std::vector<std::string> compose_options() {
  return {"output", "win-in", "goal", "length", "rules",   "theme",  "difficulty",
          "stones", "count",  "seed", "effort", "threads", "library"};
}

constexpr int most_threads = 256;
constexpr int most_effort = 1'000'000;
constexpr std::uint64_t nodes_in_an_effort = 1'000'000;

Error bad_choice(const std::string& option, const std::string& value, const std::string& choices) {
  return Error(msg("compose.bad-choice")
                   .with("option", "--" + option)
                   .with("value", value)
                   .with("choices", choices));
}

void forbid_together(const Request& request, const std::string& one, const std::string& other) {
  if (one != other && request.option(one) && request.option(other)) {
    throw Error(msg("compose.not-together").with("one", "--" + one).with("other", "--" + other));
  }
}

void read_goal(const Request& request, PuzzleRequest& wanted) {
  const std::string name = request.option("goal").value_or("win");
  const std::optional<GoalType> goal = goal_type_names.parse(name);
  if (!goal || !can_compose(*goal)) {
    throw bad_choice("goal", name, "win, capture, gain, defend");
  }
  if (goal != GoalType::Win) {
    forbid_together(request, "win-in", "goal");
  }
  forbid_together(request, "win-in", "length");
  wanted.goal = *goal;
  wanted.moves =
      request.optional_number(request.option("win-in") ? "win-in" : "length", 1, longest_puzzle);
}

void read_stones(const Request& request, PuzzleRequest& wanted) {
  const std::optional<std::string> range = request.option("stones");
  if (!range) {
    return;
  }
  const std::size_t dash = range->find('-');
  const std::optional<int> least = parse_count(range->substr(0, dash));
  const std::optional<int> most =
      dash == std::string::npos ? least : parse_count(range->substr(dash + 1));
  if (!least || !most || *least > *most || *most > max_stones) {
    throw Error(msg("compose.bad-stones").with("value", *range).with("most", max_stones));
  }
  wanted.least_stones = *least;
  wanted.most_stones = *most;
}

PuzzleRequest read_request(const Request& request) {
  PuzzleRequest wanted{.rules = request.rules_spec()};
  read_goal(request, wanted);
  read_stones(request, wanted);
  if (const std::optional<std::string> theme = request.option("theme")) {
    wanted.theme = puzzle_theme_names.parse(*theme);
    if (!wanted.theme) {
      throw bad_choice("theme", *theme, puzzle_theme_names.listed());
    }
  }
  wanted.difficulty = request.optional_number("difficulty", 1, limits::difficulty);
  wanted.count = request.optional_number("count", 1, most_puzzles).value_or(wanted.count);
  if (const std::optional<std::string> seed = request.option("seed")) {
    const char* const end = seed->data() + seed->size();
    const auto [stop, failure] = std::from_chars(seed->data(), end, wanted.seed);
    if (failure != std::errc() || stop != end) {
      throw Error(msg("compose.bad-seed").with("value", *seed));
    }
  }
  if (const std::optional<int> effort = request.optional_number("effort", 1, most_effort)) {
    wanted.effort = nodes_in_an_effort * static_cast<unsigned>(*effort);
  }
  return wanted;
}

ComposeOptions read_options(const Request& request) {
  const std::optional<int> threads = request.optional_number("threads", 1, most_threads);
  ComposeOptions options{.spread = spread_over_threads(threads.value_or(usual_thread_count()))};
  options.progress = [&request](const std::vector<Puzzle>& so_far, std::uint64_t games) {
    request.show_progress(msg("compose.progress")
                              .with("found", static_cast<std::int64_t>(so_far.size()))
                              .with("games", static_cast<std::int64_t>(games)));
  };
  return options;
}

int save(const Request& request, const Pack& pack, const std::filesystem::path& file) {
  write_file_atomically(file, save_pack(with_checksum(pack)));
  const auto count = static_cast<int>(count_steps(pack));
  if (!request.json) {
    request.print(msg("compose.saved").with("count", count).with("file", file.string()));
  }
  return count;
}

Exit compose_library(const Request& request) {
  for (const std::string& option : compose_options()) {
    if (option != "threads") {
      forbid_together(request, "library", option);
    }
  }
  const std::filesystem::path folder = request.required("library");
  const ComposeOptions options = read_options(request);
  create_folder(folder);
  const auto file_of = [&folder](const std::string& id) {
    return folder / (id + ".json");
  };
  std::vector<Output> outputs;
  for (const std::string& id : shipped_puzzle_ids()) {
    outputs.push_back({file_of(id), saved_pack_that(is_as_composed)});
  }
  claim_outputs(request, outputs, {});
  const std::vector<Pack> packs = compose_shipped_puzzles(options);
  request.clear_progress();
  int count = 0;
  for (const Pack& pack : packs) {
    count += save(request, pack, file_of(pack.id));
  }
  if (request.json) {
    request.print_json({{"count", count}, {"complete", true}});
  }
  return Exit::Fine;
}

Exit run_compose(const Request& request) {
  if (request.option("library")) {
    return compose_library(request);
  }
  const PuzzleRequest wanted = read_request(request);
  const std::string file = request.required("output");
  const ComposeOptions options = read_options(request);
  claim_outputs(request, {{file, saved_pack_that(is_as_composed)}}, request.input_files());
  const Composition composition = compose(wanted, options);
  request.clear_progress();

  const bool complete = composition.ending == ComposeEnding::Complete;
  const Message outcome = describe_composition(wanted, composition);
  if (!complete) {
    request.complain(outcome);
  }
  if (composition.puzzles.empty()) {
    request.complain(msg("compose.not-saved").with("file", file));
  } else {
    save(request, puzzle_pack(wanted, composition.puzzles), file);
  }
  if (request.json) {
    request.print_json({{"count", composition.puzzles.size()},
                        {"requested", wanted.count},
                        {"complete", complete},
                        {"games", composition.games},
                        {"message", outcome.in(request.language)}});
  }
  return composition.puzzles.empty() ? Exit::Unusable : Exit::Fine;
}

}  // namespace

Verb compose_verb() {
  return {.name = "compose", .run = run_compose, .options = compose_options(), .flags = {"force"}};
}

}  // namespace mangala::cli
