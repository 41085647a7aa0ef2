#include "compose/sets.hpp"

#include <algorithm>

#include "base/stable_hash.hpp"
#include "explain/words.hpp"
#include "i18n/language.hpp"
#include "lesson/steps/task.hpp"
#include "mangala/notation.hpp"
#include "pack/limits.hpp"
#include "search/goal.hpp"

namespace mangala {
namespace {

constexpr std::string_view pack_id_prefix = "puzzles-";

std::string set_id(const PuzzleRequest& request) {
  std::string id = goal_type_names.of(request.goal);
  if (request.moves) {
    id += "-in-" + std::to_string(*request.moves);
  }
  if (request.theme) {
    id += "-" + puzzle_theme_names.of(*request.theme);
  }
  if (request.difficulty) {
    id += "-level-" + std::to_string(*request.difficulty);
  }
  return id;
}

/// A request that gives a lesson this id.
std::optional<PuzzleRequest> request_named(const std::string& id, const RulesSpec& rules) {
  PuzzleRequest request{.rules = rules};
  request.goal = goal_type_names.parse(id.substr(0, id.find('-'))).value_or(GoalType::Win);
  const auto keep_if_named = [&](auto member, auto value) {
    PuzzleRequest longer = request;
    longer.*member = value;
    if ((id + "-").starts_with(set_id(longer) + "-")) {
      request = longer;
    }
  };
  for (int moves = 1; moves <= longest_puzzle; ++moves) {
    keep_if_named(&PuzzleRequest::moves, moves);
  }
  for (const PuzzleTheme theme : puzzle_theme_names.values()) {
    keep_if_named(&PuzzleRequest::theme, theme);
  }
  for (int difficulty = 1; difficulty <= limits::difficulty; ++difficulty) {
    keep_if_named(&PuzzleRequest::difficulty, difficulty);
  }
  return can_compose(request.goal) && set_id(request) == id ? std::optional(request) : std::nullopt;
}

bool is_bare_puzzle(const Step& step, const RuleSet& rules) {
  const auto* const task = step.body.as<TaskStep>();
  if (task == nullptr || !task->goal || !step.position) {
    return false;
  }
  try {
    Step bare = puzzle_step({parse_position(*step.position, rules), task->goal->goal}, rules);
    bare.body.get<TaskStep>().themes = task->themes;
    bare.body.get<TaskStep>().difficulty = task->difficulty;
    return bare == step;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Message set_title(const PuzzleRequest& request) {
  const std::string goal = goal_type_names.of(request.goal);
  std::vector<Message> parts{request.moves
                                 ? msg("set." + goal + ".in").with("moves", *request.moves)
                                 : msg("goal-type." + goal)};
  if (request.theme) {
    const bool theme_says_it_all = request.goal == GoalType::Win && !request.moves;
    parts.resize(theme_says_it_all ? 0 : 1);
    parts.push_back(in_terms_of(request.rules.rule_set(), theme_name(*request.theme)));
  }
  if (request.difficulty) {
    parts.push_back(msg("difficulty." + std::to_string(*request.difficulty)));
  }
  return Message::joined(std::move(parts), " · ");
}

Lesson puzzle_lesson(const PuzzleRequest& request, const std::vector<Puzzle>& puzzles) {
  const Message about = request.theme
                            ? msg("theme." + puzzle_theme_names.of(*request.theme) + ".about")
                            : msg("set." + goal_type_names.of(request.goal) + ".about");
  Lesson lesson{.id = set_id(request),
                .title = in_every_language(set_title(request)),
                .description = in_every_language(about)};
  const RuleSet rules = request.rules.rule_set();
  for (const Puzzle& puzzle : puzzles) {
    lesson.steps.emplace_back(puzzle_step(puzzle, rules));
  }
  return lesson;
}

Pack puzzle_pack(const PuzzleRequest& request, const std::vector<Puzzle>& puzzles) {
  std::string essence = set_id(request) + " " + std::to_string(request.seed) + " " +
                        std::to_string(request.least_stones) + "-" +
                        std::to_string(request.most_stones);
  essence += rules_key(request.rules.rule_set(), " ");
  const Message title = Message::joined({request.rules.display_name(), set_title(request)}, ": ");
  return {.id = std::string(pack_id_prefix) + stable_hash(essence),
          .title = in_every_language(title),
          .rules = request.rules,
          .lessons = {puzzle_lesson(request, puzzles)}};
}

bool is_composed_set(const Lesson& lesson, const RulesSpec& rules) {
  const std::optional<PuzzleRequest> request = request_named(lesson.id, rules);
  if (!request) {
    return false;
  }
  Lesson composed = puzzle_lesson(*request, {});
  composed.steps = lesson.steps;
  return composed == lesson &&
         std::all_of(lesson.steps.begin(), lesson.steps.end(), [&](const Shared<Step>& step) {
           return is_bare_puzzle(*step, rules.rule_set());
         });
}

bool is_as_composed(const Pack& pack) {
  if (!pack.id.starts_with(pack_id_prefix) || !pack.rules || pack.lessons.size() != 1 ||
      !is_composed_set(*pack.lessons.front(), *pack.rules)) {
    return false;
  }
  Pack composed = puzzle_pack(*request_named(pack.lessons.front()->id, *pack.rules), {});
  composed.id = pack.id;
  composed.lessons = pack.lessons;
  return composed == pack;
}

}  // namespace mangala
