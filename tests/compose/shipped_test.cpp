#include <map>

#include "compose/themes.hpp"
#include "lesson/steps/task.hpp"
#include "pack/check.hpp"
#include "platform/files.hpp"
#include "search/goal.hpp"
#include "tests/compose/quality.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

std::vector<Pack> shipped_puzzles() {
  std::vector<Pack> packs;
  for (const std::filesystem::path& file : json_files_in(source_file("puzzles"))) {
    packs.push_back(load_pack_file(file));
  }
  return packs;
}

}  // namespace

TEST_CASE("every shipped puzzle is proved again and meets the rules of quality") {
  std::set<std::string> patterns;
  for (const Pack& pack : shipped_puzzles()) {
    CHECK(check_outline(pack).empty());
    for (const Shared<Lesson>& lesson : pack.lessons) {
      check_puzzle_set(pack, *lesson, patterns);
      CHECK(lesson->title.written_in(Language::Turkish) !=
            lesson->title.written_in(Language::English));
      CHECK(is_translated(Message::authored(lesson->description)));
    }
  }
  CHECK(patterns.size() >= 900);
}

TEST_CASE("the library covers each game, length, goal and theme") {
  std::map<Preset, std::size_t> counts;
  std::set<std::string> sets;
  for (const Pack& pack : shipped_puzzles()) {
    for (const Shared<Lesson>& lesson : pack.lessons) {
      counts[pack.rules->base] += lesson->steps.size();
      const Goal& goal = lesson->steps.front()->body.get<TaskStep>().goal->goal;
      sets.insert(lesson->id);
      if (pack.rules->base == Preset::Mangala) {
        sets.insert(goal_type_names.of(goal.type));
        sets.insert(goal_type_names.of(goal.type) + std::to_string(goal.moves.value_or(0)));
      }
    }
  }
  CHECK(counts[Preset::Mangala] >= 600);
  for (const Preset other : {Preset::Kalah, Preset::Kale, Preset::Oware, Preset::Togyzqumalaq}) {
    CHECK(counts[other] >= 150);
  }
  for (const char* const set :
       {"win1", "win2", "win3", "win4", "win5", "win6", "win7", "capture", "gain", "defend"}) {
    CHECK_MESSAGE(sets.contains(set), set);
  }
  for (const PuzzleTheme theme : puzzle_theme_names.values()) {
    // Twos and threes are the only capture of Oware, so nearly all its sets are about them.
    CHECK((theme == PuzzleTheme::TwosAndThrees ||
           sets.contains("win-" + puzzle_theme_names.of(theme))));
  }
}

}  // namespace mangala::test
