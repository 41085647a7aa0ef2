#include "compose/sets.hpp"

#include "base/stable_hash.hpp"
#include "explain/words.hpp"
#include "i18n/language.hpp"
#include "pack/file.hpp"
#include "search/goal.hpp"

namespace mangala {
namespace {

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
  return {.id = "puzzles-" + stable_hash(essence),
          .title = in_every_language(title),
          .rules = request.rules,
          .lessons = {puzzle_lesson(request, puzzles)}};
}

Pack with_checksum(Pack pack) {
  pack.checksum.clear();
  pack.checksum = stable_hash(save_pack(pack));
  return pack;
}

bool is_as_composed(const Pack& pack) {
  return pack.checksum == with_checksum(pack).checksum;
}

}  // namespace mangala
