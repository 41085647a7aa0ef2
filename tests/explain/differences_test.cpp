#include "explain/words.hpp"
#include "rules/game_record.hpp"
#include "rules/position.hpp"
#include "tests/support/helpers.hpp"
#include "variants/best_moves.hpp"
#include "variants/compared_boards.hpp"
#include "variants/examples.hpp"

namespace mangala::test {
namespace {

NamedRules named(const RuleSet& rules) {
  return {rule_set_name(rules), rules};
}

const NamedRules mangala = named(preset("mangala"));
const NamedRules kalah = named(preset("kalah"));
const NamedRules kale = named(preset("kale"));
const NamedRules oware = named(preset("oware"));
const NamedRules togyzqumalaq = named(preset("togyzqumalaq"));

/// Uses the rules alone, so that it does not share a mistake with the search.
Position end_of(const RuleSet& rules, const Trial& trial) {
  GameRecord game(rules, trial.start
                             ? *trial.start
                             : start_position({.pits = rules.pits, .stones = rules.stones}));
  for (const Pit pit : trial.moves) {
    if (is_legal(rules, game.position(), pit)) {
      game.play(pit);
    }
  }
  return game.position();
}

RuleSet made_equal(RuleSet rules, Switch which, const RuleSet& source) {
  set_switch(rules, which, switch_value(source, which));
  return rules;
}

void check_example(const Example& example, Switch which) {
  const RuleSet& one = example.one.rules;
  const RuleSet& other = example.other.rules;
  CHECK(end_of(one, example.trial) != end_of(other, example.trial));
  // The games' own starts are shown for the pits and for the stones, which may both differ.
  if (!example.trial.start) {
    CHECK(switch_value(one, which) != switch_value(other, which));
    return;
  }
  CHECK(end_of(made_equal(one, which, other), example.trial) == end_of(other, example.trial));
  CHECK(end_of(made_equal(other, which, one), example.trial) == end_of(one, example.trial));
}

Difference difference_in(const std::vector<NamedRules>& variants, std::optional<Switch> which) {
  return find_difference(variants, which, {8'000});
}

}  // namespace

TEST_CASE("every example differs, and stops differing when its switch is made equal") {
  Random random(5);
  int direct = 0;
  int stand_ins = 0;
  for (int round = 0; round < 60; ++round) {
    const RuleSet one = random.rules(6);
    RuleSet other = random.rules(6);
    // Boards of two sizes share no position, so most pairs are given the same size.
    if (const RuleSet resized = adopting(other, {Switch::Pits, Switch::Stones}, one);
        round % 4 != 0 && is_playable(resized)) {
      other = resized;
    }
    std::vector<Switch> covered;
    const std::vector pair{named(one), named(other)};
    for (const std::optional<Switch> which : tour_of(pair)) {
      const Difference difference = find_difference(pair, which, {600});
      CHECK(is_translated(difference.note));
      if (difference.which) {
        covered.push_back(*difference.which);
      }
      if (difference.which && difference.example) {
        const Example& example = *difference.example;
        check_example(example, *difference.which);
        CHECK((example.stand_in || (example.one.rules == one && example.other.rules == other)));
        ++(example.stand_in ? stand_ins : direct);
      }
    }
    CHECK(covered == differing_switches(one, other));
  }
  CHECK(direct > 50);
  CHECK(stand_ins > 20);
}

TEST_CASE("the switches that are named are enough, and none of them can be spared") {
  Random random(6);
  int with_several = 0;
  for (int round = 0; round < 400; ++round) {
    const RuleSet own = random.rules(6);
    const RuleSet other = adopting(random.rules(6), {Switch::Pits, Switch::Stones}, own);
    const Position start = random.position({.pits = own.pits}, 5);
    const Trial trial{start, {random.pick(legal_moves(start))}};
    const std::vector<Switch> causes = deciding_switches(own, other, trial);
    CHECK(end_of(adopting(other, causes, own), trial) == end_of(own, trial));
    for (const Switch spared : causes) {
      std::vector<Switch> rest = causes;
      std::erase(rest, spared);
      CHECK(end_of(adopting(other, rest, own), trial) != end_of(own, trial));
    }
    with_several += causes.size() > 1 ? 1 : 0;
  }
  CHECK(with_several > 10);
}

TEST_CASE("each board names the switches of its own that set it apart") {
  const Trial trial{position("1,0,2,0,4,3/2,3,5,1,2,4 11-10 S"), {Pit{5}}};
  const std::vector<ComparedBoard> boards = compare_boards({mangala, kalah}, trial, Side::South);
  CHECK(english(boards[0].reason) == "Different from Kalah: one stone stays.");
  CHECK(english(boards[1].reason) ==
        "Different from Turkish Mangala: no stone stays and there is no pairing.");
  CHECK(boards[0].differing == std::vector<Hole>{{Side::South, Pit{5}}, {Side::North, Pit{2}}});
}

TEST_CASE("among three games, each reason names the game that it is against") {
  const auto boards = compare_boards({mangala, kalah, kale}, {std::nullopt, {Pit{4}}}, Side::South);
  CHECK(english(boards[0].reason) ==
        "Different from Kalah: one stone stays. "
        "Different from Kale: the store gets a stone and there are repeat turns.");
  const auto far = compare_boards({mangala, kalah, kale}, {std::nullopt, {Pit{1}}}, Side::South);
  CHECK(english(far[0].reason) == "Different from Kalah: one stone stays.");
  CHECK(far[1].reason.in(Language::Turkish) ==
        "Türk Mangalası ve Kale ile farkı: kuyuda taş kalmaz.");
}

TEST_CASE("the presets' examples are small, and have all 48 stones") {
  const std::vector games{mangala, kalah, kale};
  CHECK(tour_of(games).size() == 8);
  for (const std::optional<Switch> which : tour_of(games)) {
    const Difference difference = find_difference(games, which);
    const Position start = difference.example.value_or(Example()).trial.start.value_or(Position());
    CHECK(start.total_stones() == 48);
    CHECK(stones_in_play(start) <= 16);
    CHECK_FALSE(decided_winner(start));
  }
}

TEST_CASE("each difference of Oware and Togyzqumalaq has an example, with its rule as the cause") {
  const std::vector games{oware, togyzqumalaq};
  CHECK(tour_of(games).size() == 12);
  for (const std::optional<Switch> stop : tour_of(games)) {
    const Switch which = stop.value_or(Switch::Pits);
    INFO(switch_names.of(which));
    const Example example = find_difference(games, stop).example.value_or(Example());
    check_example(example, which);
    if (example.trial.start) {
      for (const ComparedBoard& board :
           compare_boards({example.one, example.other}, example.trial, Side::South)) {
        CHECK(board.causes == std::vector{which});
      }
    }
  }
}

TEST_CASE("the duty to feed is shown by a move that it forbids") {
  const Example example =
      difference_in({mangala, oware}, Switch::MustFeed).example.value_or(Example());
  const auto boards = compare_boards({example.one, example.other}, example.trial, Side::South);
  CHECK(boards[0].position == example.trial.start);
  CHECK(english(boards[0].reason) ==
        "Different from Oware with the rule of Turkish Mangala: an empty row must be fed.");
  CHECK_FALSE(boards[1].position.to_move());
}

TEST_CASE("a game that ends on one board only names the rule that ended it") {
  const Trial emptying{position("0,0,0,0,0,1/0,0,4,0,0,5 19-19 S"), {Pit{6}}};
  const auto boards = compare_boards({kale, oware}, emptying, Side::South);
  CHECK_FALSE(boards[0].position.to_move());
  CHECK(boards[1].position.to_move() == Side::North);
  CHECK(boards[1].causes == std::vector{Switch::EndsWhen});

  const Example circle =
      difference_in({kale, oware}, Switch::Occurrences).example.value_or(Example());
  CHECK_FALSE(circle.stand_in);
  const auto round = compare_boards({kale, oware}, circle.trial, Side::South);
  CHECK(round[0].position == circle.trial.start);
  CHECK(english(round[1].reason) ==
        "Different from Kale: a position seen two times ends the game.");
}

TEST_CASE("the table leaves out rules that none of the games has, and says what really happens") {
  const auto shown = [](const std::vector<NamedRules>& games) {
    std::string lines;
    for (const RuleRow& row : rule_table(games)) {
      if (row.matters) {
        lines += switch_names.of(row.which) + " " +
                 english(Message::joined(cells_with_names(games, row), "; ")) + "\n";
      }
    }
    return lines;
  };
  CHECK_FALSE(contains(shown({mangala, kalah}), "castle"));
  CHECK_FALSE(contains(shown({mangala, togyzqumalaq}), "occurrences"));
  CHECK(contains(shown({mangala, togyzqumalaq}), "twin_castles Togyzqumalaq: No\n"));
  CHECK(contains(shown({mangala, kalah, oware}),
                 "skip_origin Turkish Mangala and Kalah: No; Oware: Yes"));
  const NamedRules feeding{Message::literal("Club"), {.must_feed = true}};
  CHECK(contains(shown({feeding, oware}), "ends_when Club and Oware: A player cannot move"));
}

TEST_CASE("the ending rule's example changes the winner") {
  const Trial trial =
      difference_in({mangala, kalah}, Switch::Leftovers).example.value_or(Example()).trial;
  CHECK(decided_winner(end_of(mangala.rules, trial)) == Side::South);
  CHECK(decided_winner(end_of(kalah.rules, trial)) == Side::North);
}

TEST_CASE("a rule on which the games agree is shown by changing it in one of them") {
  int found = 0;
  for (const RuleRow& row : rule_table({kalah, kalah})) {
    if (row.matters) {
      const Difference each = find_difference({kalah, kalah}, row.which, {2'000});
      CHECK(is_translated(each.note));
      check_example(each.example.value_or(Example()), row.which);
      ++found;
    }
  }
  CHECK(found == 6);
}

TEST_CASE("a switch that can have no effect says so") {
  const NamedRules repeating = named(made_equal(kale.rules, Switch::RepeatTurn, mangala.rules));
  const Difference difference = difference_in({kale, repeating}, Switch::RepeatTurn);
  CHECK_FALSE(difference.example);
  CHECK(contains(english(difference.note), "no effect in Kale, where the store is skipped"));
}

TEST_CASE("the best move is said to differ only where that is proved") {
  const Position ending = position("0,0,0,1,2,0/0,0,1,2,1,0 20-21 S");
  CHECK(english(describe_best_moves({mangala, kalah}, ending, {best_move_nodes})) ==
        "The best move differs. Turkish Mangala: pit 4; Kalah: pit 5.");
  CHECK(describe_best_moves({mangala, mangala}, ending, {best_move_nodes}).empty());
  const Position beyond_books = position("4,4,4,4,4,4/5,3,4,4,4,4 0-0 S");
  CHECK(describe_best_moves({mangala, kalah}, beyond_books, {2'000}).empty());
  CHECK(english(describe_best_moves({mangala, kalah}, position("start"), {2'000})) ==
        "The best move differs. Turkish Mangala: pit 5; Kalah: pit 3.");
}

TEST_CASE("a cancelled search gives up without an example") {
  const std::atomic<bool> cancelled = true;
  for (const std::optional<Switch> which : tour_of({oware, kale})) {
    CHECK_FALSE(find_difference({oware, kale}, which, {example_nodes, &cancelled}).example);
  }
}

TEST_CASE("the rule table has the differences first, in words for any rules") {
  const std::vector<RuleRow> rows = rule_table({mangala, kalah});
  CHECK(rows[0].which == Switch::LeaveOne);
  CHECK(rows[2].which == Switch::Leftovers);
  CHECK_FALSE(rows[3].differs);
  Random random(7);
  for (int round = 0; round < 40; ++round) {
    const RuleSet rules = random.rules();
    for (const RuleRow& row : rule_table({named(rules), kale})) {
      CHECK(is_translated(row.cells.front()));
      CHECK(is_translated(switch_clauses(rules, {row.which})));
      CHECK((row.remark.empty() || is_translated(row.remark)));
    }
  }
}

}  // namespace mangala::test
