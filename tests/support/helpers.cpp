#include "tests/support/helpers.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "i18n/language.hpp"
#include "platform/files.hpp"
#include "rules/position.hpp"
#include "rules/rule_set.hpp"

namespace mangala::test {

std::filesystem::path source_file(std::string_view relative) {
  return std::filesystem::path(MANGALA_SOURCE_DIR) / relative;
}

std::vector<std::vector<std::string>> read_table(std::string_view name) {
  std::istringstream lines(read_file(source_file("tests/data") / name));
  std::vector<std::vector<std::string>> rows;
  std::string line;
  std::getline(lines, line);
  while (std::getline(lines, line)) {
    std::istringstream cells(line);
    rows.emplace_back();
    for (std::string cell; std::getline(cells, cell, '\t');) {
      rows.back().push_back(cell);
    }
  }
  return rows;
}

Position position(std::string_view text, std::string_view rules) {
  return parse_position(text, preset(rules));
}

std::string pack_with_steps(std::string_view steps, std::string_view lesson_keys) {
  return std::string(
             R"({"format": "mangala-pack", "version": 1, "id": "p", "lessons": [{"id": "l", )")
      .append(lesson_keys)
      .append(R"("steps": [)")
      .append(steps)
      .append("]}]}");
}

std::string english(const Message& message) {
  return message.in(Language::English);
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool is_translated(const Message& message) {
  return std::all_of(all_languages.begin(), all_languages.end(), [&](Language language) {
    const std::string words = message.in(language);
    return !words.empty() && !contains(words, missing_translation_mark);
  });
}

int Random::between(int least, int most) {
  return least + static_cast<int>(engine_() % static_cast<unsigned>(most - least + 1));
}

RuleSet Random::rules(int most_pits) {
  while (true) {
    const RuleSet rules{.pits = between(1, most_pits),
                        .stones = between(1, 6),
                        .leave_one = coin(),
                        .sow_store = between(0, 3) > 0,
                        .repeat_turn = between(0, 3) > 0,
                        .pairing = coin(),
                        .empty_pit_capture = static_cast<EmptyPitCapture>(between(0, 2)),
                        .castles = coin() ? 0 : between(1, 4),
                        .castle_last_pit = coin(),
                        .leftovers = static_cast<Leftovers>(between(0, 2))};
    if (error_of([&] { validate(rules); }).empty()) {
      return rules;
    }
  }
}

RuleSet Random::any_rules(int most_pits) {
  while (true) {
    RuleSet drawn = rules(most_pits);
    for (const SwitchRow& row : switch_table) {
      if (row.which > Switch::Leftovers && coin()) {
        row.values.set(drawn, between(row.values.least, row.values.most));
      }
    }
    if (is_playable(drawn)) {
      return drawn;
    }
  }
}

RuleSet Random::rules_served_by(bool (*serves)(const RuleSet&), int most_pits) {
  for (;;) {
    if (const RuleSet drawn = any_rules(most_pits); serves(drawn)) {
      return drawn;
    }
  }
}

Position Random::position(const RuleSet& rules, int most_in_pit) {
  while (true) {
    Position made(rules.pits);
    made.set_to_move(pick(both_sides));
    for (const Hole hole : all_holes(rules.pits)) {
      made.set_castle(hole, rules.castles > 0 && between(0, 7) == 0);
      const bool empty = made.is_castle(hole) || between(0, 3) == 0;
      made.set_stones(hole, empty ? 0 : between(0, hole.is_store() ? 12 : most_in_pit));
    }
    if (error_of([&] { validate(made, rules); }).empty()) {
      return made;
    }
  }
}

TemporaryFolder::TemporaryFolder() {
  std::string pattern = (std::filesystem::temp_directory_path() / "mangala-test-XXXXXX").string();
  REQUIRE(mkdtemp(pattern.data()) != nullptr);
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace mangala::test
