#include "platform/solve_run.hpp"
#include "platform/spread.hpp"
#include "rules/events.hpp"
#include "rules/rule_set.hpp"
#include "solver/guide_trainer.hpp"
#include "tests/solver/brute_force.hpp"

namespace mangala::test {
namespace {

Position position_of(const RuleSet& rules, PitRows rows) {
  Position board(rules.pits);
  for (const Pit pit : row_pits(rules.pits)) {
    const int shift = 8 * (pit.number - 1);
    board.set_stones({Side::South, pit}, static_cast<int>((rows.own >> shift) & 0xFFU));
    board.set_stones({Side::North, pit}, static_cast<int>((rows.other >> shift) & 0xFFU));
  }
  return board;
}

void check_line(const RuleSet& rules, const Position& start, const Valuation& valuation) {
  const Position end = play_line(rules, start, valuation.line()).back().after;
  const Side mover = *start.to_move();
  CHECK(!end.to_move());
  CHECK(end.store(mover) - end.store(opponent(mover)) == valuation.value().least);
}

std::vector<int> exact_margins(const SolveReport& report) {
  REQUIRE(report.complete);
  std::vector<int> margins;
  for (const MoveRange& move : report.valuation.moves()) {
    CHECK(move.margin.is_exact());
    margins.push_back(move.margin.least);
  }
  return margins;
}

}  // namespace

TEST_CASE("the branch-free move is the plain move, under any switches without castles") {
  Random random(81);
  for (int round = 0; round < 6000; ++round) {
    const RuleSet rules = random.rules_served_by(RowRules::serves, most_row_pits);
    const Position start = random.position(rules, random.coin() ? 3 : 100 / rules.pits);
    const PitRows before = rows_of(PackedBoard(start));
    const Move move = play(rules, start, random.pick(legal_moves(start)));
    INFO(to_string(start), " pit ", move.pit.number);

    const RowRules row_rules(rules, before.stones());
    const RowSowing& sowing =
        row_rules.sowing(before.own, PitRow{1} << (8 * (move.pit.number - 1)));
    const PitRows after = sowing.applied_to(before);
    const int collected = after.has_ended() ? row_rules.leftovers(after) : 0;
    REQUIRE(before.stones() - after.stones() + collected == tally(move, move.mover).gain());
    REQUIRE(after.has_ended() == !move.after.to_move());
    if (move.after.to_move()) {
      REQUIRE(sowing.repeats() == (move.after.to_move() == move.mover));
      REQUIRE((sowing.for_next_mover(after) == rows_of(PackedBoard(move.after))));
    }
  }
}

TEST_CASE("ranks number the rows without a gap") {
  for (int pits = 1; pits <= most_row_pits; ++pits) {
    const RowRank rank(pits, 7);
    const std::vector<PitRow> rows = rows_by_rank(pits, 7);
    REQUIRE(rows.size() == arrangements(pits, 7));
    for (std::size_t index = 0; index < rows.size(); ++index) {
      REQUIRE(rank(rows[index]) == index);
    }
  }
  CHECK(arrangements(12, 18) == 86'493'225);
  CHECK(arrangements(18, 255) == UINT64_MAX);
}

TEST_CASE("every entry of an endgame table is brute force's, on any number of threads") {
  Random random(82);
  for (int round = 0; round < 60; ++round) {
    const RuleSet rules = random.rules_served_by(EndgameTable::serves, most_row_pits);
    const int stones = EndgameTable::stones_within(rules, 1500, 30);
    const Resources resources{.spread = spread_over_threads(random.between(1, 3))};
    EndgameTable table(rules, stones, resources);
    table.build(resources);
    Minimax minimax(rules);
    const std::vector<PitRow> rows = rows_by_rank(rules.pits, stones);
    for (std::uint32_t other = 1; other < rows.size(); ++other) {
      for (std::size_t own = 1; own < arrangements(rules.pits, stones - stones_in(rows[other]));
           ++own) {
        const Position board = position_of(rules, {rows[own], rows[other]});
        INFO("round ", round, ": ", to_string(board));
        REQUIRE(2 * table.against(rows[other], other)[own] - board.total_stones() ==
                minimax.margin(board, Side::South));
      }
    }
  }
}

TEST_CASE("the solver agrees with brute force, under any switches and on any number of threads") {
  Random random(83);
  int with_castles = 0;
  for (int round = 0; round < 200; ++round) {
    const SmallGame game = small_game(random);
    INFO("round ", round, ": ", to_string(game.position));
    with_castles += game.rules.sow_store ? 0 : 1;
    const SolveReport report = run_solver(
        game.rules, game.position,
        {.all_moves = true, .threads = random.between(1, 4), .table_stones = random.between(0, 4)});
    Minimax minimax(game.rules);
    std::vector<int> expected;
    for (const Pit pit : legal_moves(game.rules, game.position)) {
      expected.push_back(minimax.margin_after(game.position, pit));
    }
    REQUIRE(exact_margins(report) == expected);
    CHECK(report.valuation.value().least == *std::max_element(expected.begin(), expected.end()));
    for (const Move& move : play_line(game.rules, game.position, report.valuation.line())) {
      REQUIRE(minimax.margin(move.after, *game.position.to_move()) ==
              report.valuation.value().most);
    }
    check_line(game.rules, game.position, report.valuation);
  }
  CHECK(with_castles > 5);
}

TEST_CASE("long searches give the same values with any table, memory and threads") {
  Random random(84);
  std::uint64_t nodes = 0;
  for (int round = 0; round < 5; ++round) {
    RuleSet rules = random.rules_served_by(EndgameTable::serves, 1);
    rules.pits = 4;
    rules.stones = 2 + round % 2;
    const Position start = play(rules, start_position(rules), Pit{random.between(1, 4)}).after;
    INFO("round ", round, ": ", to_string(start));
    const SolveReport alone = run_solver(rules, start, {.all_moves = true, .table_stones = 14});
    const SolveReport together = run_solver(
        rules, start,
        {.all_moves = true, .threads = random.between(2, 4), .megabytes = 24, .table_stones = 0});
    CHECK(exact_margins(alone) == exact_margins(together));
    check_line(rules, start, together.valuation);
    nodes += together.nodes;
  }
  CHECK(nodes > 50'000);
}

TEST_CASE("a board with too many stones for a key is solved all the same") {
  const RuleSet rules{.pits = 1, .stones = 100};
  const Position start = start_position(rules);
  const SolveReport report = run_solver(rules, start, {.threads = 2});
  CHECK(report.valuation.value().least == Minimax(rules).margin(start, Side::South));
}

TEST_CASE("the solver finds the known values of the small games") {
  int games = 0;
  for (const auto& row : read_table("values.tsv")) {
    RuleSet rules = preset(row[0]);
    rules.pits = std::stoi(row[1]);
    rules.stones = std::stoi(row[2]);
    if (rules.pits * rules.stones > 18) {
      continue;
    }
    ++games;
    INFO(row[0], " ", row[1], " ", row[2]);
    const SolveReport report = run_solver(rules, start_position(rules), {});
    CHECK(report.valuation.value().is_exact());
    CHECK(report.valuation.value().least == std::stoi(row[3]));
    check_line(rules, start_position(rules), report.valuation);
  }
  CHECK(games == 10);
}

TEST_CASE("a guide shortens the search") {
  const RuleSet rules{.stones = 2};
  const Position start = start_position(rules);
  std::uint64_t nodes = 0;
  const Resources resources{.watch = [&](std::uint64_t more) {
    nodes += more;
  }};
  EndgameTable table(rules, 10, resources);
  table.build(resources);
  const auto nodes_with = [&](const Guide* guide) {
    nodes = 0;
    BoundsTable bounds(0, resources);
    Solver solver(rules, start.total_stones(), &table, guide, bounds, resources);
    Valuation valuation(rules, start);
    valuation.find_value(solver);
    CHECK(valuation.value().least == 2);
    return nodes;
  };
  const auto guide = train_guide(table, rows_of(PackedBoard(start)), 100'000, resources);
  CHECK(2 * nodes_with(guide.get()) < nodes_with(nullptr));
}

}  // namespace mangala::test
