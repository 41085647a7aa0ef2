#include "compose/shipped.hpp"

#include <algorithm>

#include "base/stable_hash.hpp"
#include "compose/selection.hpp"
#include "compose/sets.hpp"

namespace mangala {
namespace {

constexpr int usual_count = 24;
constexpr std::uint64_t effort = 60'000'000;
/// With fewer stones a puzzle is solved by trying everything.
constexpr int least_stones = 8;
/// With more, a beginner loses count.
constexpr int most_stones_for_beginners = 24;

struct SetRecipe {
  GoalType goal = GoalType::Win;
  std::optional<int> moves;
  std::optional<int> difficulty;
  std::optional<PuzzleTheme> theme;
  int count = usual_count;
  /// Too rare to hold out for sharp puzzles.
  bool is_rare = false;
};

struct PackRecipe {
  std::string id;
  Preset rules = Preset::Mangala;
  std::vector<SetRecipe> sets;
};

SetRecipe win_in(int moves, std::optional<int> difficulty = std::nullopt) {
  return {.moves = moves, .difficulty = difficulty};
}

SetRecipe long_win_in(int moves) {
  return {.moves = moves, .count = 6};
}

SetRecipe themed(PuzzleTheme theme) {
  return {.theme = theme};
}

SetRecipe rare(PuzzleTheme theme) {
  return {.theme = theme, .is_rare = true};
}

SetRecipe aiming_to(GoalType goal, std::optional<int> moves = std::nullopt) {
  return {.goal = goal, .moves = moves};
}

std::vector<PackRecipe> recipes() {
  using Theme = PuzzleTheme;
  return {
      {"mangala-puzzles",
       Preset::Mangala,
       {win_in(1, 1), win_in(1, 2), win_in(2, 1), win_in(2, 2), win_in(2, 3), win_in(3, 2),
        win_in(3, 3), win_in(3, 4), win_in(4, 3), win_in(4, 4), win_in(5, 4), win_in(5, 5),
        win_in(6), long_win_in(7), long_win_in(8), long_win_in(10)}},
      {"mangala-themes",
       Preset::Mangala,
       {aiming_to(GoalType::Capture, 1), aiming_to(GoalType::Capture, 2),
        aiming_to(GoalType::Gain, 2), aiming_to(GoalType::Gain, 3), aiming_to(GoalType::Defend),
        themed(Theme::RepeatChain), themed(Theme::Pairing), themed(Theme::EmptyPitCapture),
        rare(Theme::RoundCapture), themed(Theme::RaceToEmpty), themed(Theme::QuietMove),
        rare(Theme::Feeding), rare(Theme::Defence), rare(Theme::Sacrifice)}},
      {"kalah-puzzles",
       Preset::Kalah,
       {win_in(1, 1), win_in(2), win_in(3), win_in(4), win_in(5), themed(Theme::RepeatChain),
        aiming_to(GoalType::Capture, 2), aiming_to(GoalType::Defend)}},
      {"kale-puzzles",
       Preset::Kale,
       {win_in(1, 1), win_in(2), win_in(3), win_in(4), win_in(5), themed(Theme::Castle),
        aiming_to(GoalType::Gain, 2), aiming_to(GoalType::Defend)}},
      {"oware-puzzles",
       Preset::Oware,
       {win_in(1, 1), win_in(2), win_in(3), win_in(4), win_in(5), themed(Theme::CaptureChain),
        rare(Theme::LapCapture), rare(Theme::DutyToFeed), rare(Theme::GrandSlam),
        aiming_to(GoalType::Capture, 2), aiming_to(GoalType::Defend)}},
      {"togyzqumalaq-puzzles",
       Preset::Togyzqumalaq,
       {aiming_to(GoalType::Capture, 1),
        win_in(1, 1),
        win_in(2),
        win_in(3),
        win_in(4),
        win_in(5),
        // The sharp wins above are nearly all races on an almost empty board.
        {.moves = 2, .theme = Theme::Pairing},
        {.moves = 3, .theme = Theme::Pairing},
        aiming_to(GoalType::Capture, 2),
        // Both castles stand long before anybody can force a win.
        {.goal = GoalType::Gain, .moves = 2, .theme = Theme::Castle},
        aiming_to(GoalType::Defend)}},
  };
}

/// The cheaper a kind of puzzle is to find, the choosier its set can be.
int best_of(const SetRecipe& set) {
  if (set.goal != GoalType::Win) {
    return 8;
  }
  return set.is_rare || (set.moves && *set.moves <= 3) ? 2 : 1;
}

/// The seed comes from the set's ids, so adding or moving a set leaves the others' games alone.
PuzzleRequest request_for(const PackRecipe& pack, const SetRecipe& set) {
  PuzzleRequest request{.rules = {.base = pack.rules},
                        .goal = set.goal,
                        .moves = set.moves,
                        .theme = set.theme,
                        .difficulty = set.difficulty,
                        .least_stones = least_stones,
                        .most_stones = set.difficulty == 1 ? most_stones_for_beginners : max_stones,
                        .count = set.count,
                        .best_of = best_of(set),
                        .holds_out_for_sharp = !set.is_rare,
                        .effort = set.is_rare ? 5 * effort : effort};
  const std::string address = pack.id + "/" + puzzle_lesson(request, {}).id;
  request.seed = std::stoull(stable_hash(address), nullptr, 16);
  return request;
}

Lesson compose_set(const PuzzleRequest& request, ComposeOptions& options) {
  const Composition composition = compose(request, options);
  if (composition.ending != ComposeEnding::Complete) {
    throw Error(
        Message::joined({set_title(request), describe_composition(request, composition)}, ": "));
  }
  for (const Puzzle& puzzle : composition.puzzles) {
    const std::vector<std::string> patterns = patterns_of(request.rules.rule_set(), puzzle);
    options.patterns_in_use.insert(patterns.begin(), patterns.end());
  }
  return puzzle_lesson(request, composition.puzzles);
}

Pack pack_without_sets(const PackRecipe& recipe) {
  return {.id = recipe.id,
          .title = in_every_language(msg("library." + recipe.id)),
          .description = in_every_language(msg("library." + recipe.id + ".about")),
          .rules = RulesSpec{.base = recipe.rules}};
}

}  // namespace

std::vector<Pack> compose_shipped_puzzles(ComposeOptions options) {
  std::vector<Pack> packs;
  for (const PackRecipe& recipe : recipes()) {
    Pack pack = pack_without_sets(recipe);
    for (const SetRecipe& set : recipe.sets) {
      pack.lessons.emplace_back(compose_set(request_for(recipe, set), options));
    }
    packs.push_back(std::move(pack));
  }
  return packs;
}

std::vector<std::string> shipped_puzzle_ids() {
  std::vector<std::string> ids;
  for (const PackRecipe& recipe : recipes()) {
    ids.push_back(recipe.id);
  }
  return ids;
}

}  // namespace mangala
