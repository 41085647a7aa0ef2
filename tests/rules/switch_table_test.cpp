#include <nlohmann/json.hpp>

#include "match/game_text.hpp"
#include "pack/rules_json.hpp"
#include "platform/files.hpp"
#include "rules/rows.hpp"
#include "tests/support/helpers.hpp"
#include "variants/switches.hpp"

namespace mangala::test {

TEST_CASE("switches: each value has its words, and survives a pack and a game's text") {
  for (const SwitchRow& row : switch_table) {
    const std::string in_editor = "editor.switch." + std::string(row.name);
    for (int value = row.values.least; value <= most_of_switch({}, row.which); ++value) {
      INFO(in_editor, " = ", value);
      const RulesSpec spec{.switches = {{row.which, value}}};
      const RuleSet rules = spec.rule_set();
      Problems problems;
      CHECK(read_rules(Value(write_rules(spec), "", problems)) == spec);
      CHECK(parse_game(game_text({rules, start_position(rules)})).rules() == rules);

      std::vector<Message> words{msg(in_editor + ".about"), switch_title(row.which),
                                 switch_clauses(rules, {row.which})};
      for (const RuleRow& compared : rule_table({{{}, rules}})) {
        words.push_back(compared.cells.front());
      }
      CHECK(is_translated(Message::joined(words)));
    }
  }
}

TEST_CASE("switches: a fast move refuses a switch or a value that it does not list") {
  CHECK(uses_only({.pits = 8}, {{Switch::Pits, 8}}));
  CHECK_FALSE(uses_only({.pits = 9}, {{Switch::Pits, 8}}));
  CHECK_FALSE(uses_only({.pairing = false}, {{Switch::Pits, 8}}));
  CHECK(RowRules::serves(preset("kalah-empty-capture")));
  CHECK_FALSE(RowRules::serves({.castles = 1}));
}

TEST_CASE("switches: the keys in saved ids and cached tables stay as they were released") {
  CHECK(rules_key(preset("kale"), " ") == " 6 4 1 0 0 0 0 6 1 0");
  CHECK(rules_key({.must_feed = true}, " ") == " 6 4 1 1 1 1 1 0 1 0 must_feed1");
  CHECK(rules_key(preset("kalah"), "", Decides::Board) == "601101011");
}

}  // namespace mangala::test
