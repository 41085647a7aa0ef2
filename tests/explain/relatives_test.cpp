#include "base/letters.hpp"
#include "explain/move.hpp"
#include "explain/words.hpp"
#include "i18n/catalog.hpp"
#include "i18n/language.hpp"
#include "scene/own_pit.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

/// In full, and then in short.
std::pair<std::string, std::string> tellings(const char* game, const char* start, int pit) {
  const Move move = play(preset(game), position(start, game), Pit{pit});
  const auto words = [&](const Message& message) {
    CHECK(is_translated(message));
    return english(in_terms_of(preset(game), message));
  };
  words(describe_move(move, opponent(move.mover)));
  return {words(describe_move(move, move.mover)), words(summarise_move(move, move.mover))};
}

void check_both_tell(const char* game, const char* start, int pit, const std::string& words) {
  const std::pair<std::string, std::string> both = tellings(game, start, pit);
  CHECK_MESSAGE(contains(both.first, words), both.first);
  CHECK_MESSAGE(contains(both.second, words), both.second);
}

}  // namespace

TEST_CASE("relatives: a chain is added up, and says where it stopped") {
  const Move move =
      play(preset("oware"), position("1,0,0,0,0,4/3,1,2,1,0,5 15-16 S", "oware"), Pit{6});
  CHECK(contains(english(describe_move(move, Side::South)),
                 "Going back, you take pits 4, 3 and 2. That is 2 + 3 + 2 = 7 stones. "
                 "Pit 1 holds four, so the chain stops there."));
  CHECK(contains(describe_move(move, Side::North).in(Language::Turkish),
                 "Geriye doğru 4., 3. ve 2. kuyular alınır: 2 + 3 + 2 = 7 taş rakibin. "
                 "1. kuyuda dört taş var, zincir orada durur."));
  CHECK(contains(tellings("oware", "0,0,0,0,2,1/1,0,0,0,0,5 19-20 S", 5).first,
                 "chain ends at pit 1"));
  CHECK_FALSE(contains(tellings("oware", "1,0,0,0,0,2/3,1,0,0,0,5 18-18 S", 6).first, "chain"));
}

TEST_CASE("relatives: even a move's summary tells what a child would not expect") {
  check_both_tell("oware", "0,0,13,0,0,2/1,2,0,4,0,0 13-13 S", 3, "skip the pit");
  check_both_tell("oware", "1,0,0,0,0,2/1,2,0,0,0,0 21-21 S", 6, "grand slam");
  check_both_tell("oware", "0,0,0,0,0,1/3,0,0,0,0,5 19-20 S", 6, "so the game goes on");
  const char* const game = "togyzqumalaq";
  check_both_tell(game, "1,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0 80-81 S", 1, "They have no move");
  check_both_tell(game, "1,0,0,0,0,0,0,0,10/0,0,0,0,0,0,0,0,2 0-0 S", 9, "cannot become a tuzdyk");
  check_both_tell(game, "1,0,0,0,0,0,0,0,1/2,1,K,0,0,0,0,0,0 0-0 S", 9, "one tuzdyk already");
  check_both_tell(game, "K,1,0,0,0,0,0,0,1/2,1,0,0,0,0,0,0,0 0-0 S", 9, "pit 1 is a tuzdyk");
  check_both_tell(game, "1,0,0,0,0,0,0,0,1/2,1,0,0,0,0,0,0,0 0-0 S", 9, " tuzdyk.");
}

TEST_CASE("relatives: a game with no empty-pit capture does not say that one was missed") {
  const RuleSet rules = preset("togyzqumalaq");
  const Move move = play(rules, start_position(rules), Pit{1});
  CHECK(english(describe_move(move, Side::South, Telling::under(rules, {Topic::Pairing}))) ==
        "Nine stones: one stays, the last lands in your pit 9.");
}

TEST_CASE("relatives: only pits with stones that do not feed are barred") {
  const RuleSet rules = preset("oware");
  CHECK(barred_pits(rules, position("1,0,0,2,2,0/0,0,0,0,0,0 20-23 S", "oware")) ==
        std::vector<Highlight>{{{Side::South, Pit{1}}, Emphasis::Barred},
                               {{Side::South, Pit{4}}, Emphasis::Barred}});
  CHECK(barred_pits(rules, start_position(rules)).empty());
}

TEST_CASE("relatives: no sentence of a Togyzqumalaq lesson calls a tuzdyk a castle") {
  const RuleSet rules = preset("togyzqumalaq");
  for (const Language language : all_languages) {
    for (const auto& entry : catalog(language)) {
      const std::string area = " " + entry.first.substr(0, entry.first.find('.')) + " ";
      if (contains(
              " landing outcome toll gain plays goal failure idea slip correction prompt setup "
              "select move merit rule ",
              area)) {
        const std::string words =
            " " + plain_lower(in_terms_of(rules, msg(entry.first)).in(language));
        CHECK_MESSAGE(!(contains(words, " castle") || contains(words, " kale")), entry.first);
      }
    }
  }
  const Message mixed = Message::joined({Message::literal("A castle."), msg("goal.rule.castle")});
  CHECK(english(in_terms_of(rules, mixed)) == "A castle. Build a tuzdyk.");
  CHECK(english(in_terms_of(preset("kale"), mixed)) == "A castle. Build a castle.");
}

}  // namespace mangala::test
