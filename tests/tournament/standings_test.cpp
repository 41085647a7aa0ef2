#include <algorithm>
#include <map>
#include <numeric>

#include "classroom/tournament/words.hpp"
#include "tests/tournament/club.hpp"

namespace mangala::test {

TEST_CASE("with every game played, the tie-breaks are the textbook's sums") {
  Random random(7);
  Club club({.rounds = 5, .seed = 7}, 14);
  std::map<PlayerId, double> points;
  std::map<PlayerId, std::map<PlayerId, double>> scores;
  for (int round = 1; round <= 5; ++round) {
    club.pair();
    club.report_by_lot(random, {"1-0", "0-1", "0.5-0.5"});
    for (const Board& board : club.latest().boards) {
      const double score = board.result->half_points[0] / 2.0;
      points[board.first] += scores[board.first][board.second] = score;
      points[board.second] += scores[board.second][board.first] = 1 - score;
    }
  }
  std::array<double, 3> above{99};
  for (const Placing& each : standings(club.state())) {
    std::vector<double> met;
    double weighted = 0;
    for (const auto& [other, score] : scores[each.id]) {
      met.push_back(points[other]);
      weighted += score * points[other];
    }
    std::sort(met.begin(), met.end());
    const double sum = std::accumulate(met.begin(), met.end(), 0.0);
    CHECK(each.points == points[each.id]);
    CHECK(each.value(TieBreak::Buchholz) == sum);
    CHECK(each.value(TieBreak::BuchholzCut1) == sum - met[0]);
    CHECK(each.value(TieBreak::BuchholzCut2) == sum - met[0] - met[1]);
    CHECK(each.value(TieBreak::SonnebornBerger) == weighted);
    const std::array own{each.points, sum, weighted};
    CHECK(own <= above);
    above = own;
  }
}

TEST_CASE("an unplayed Swiss round is an opponent with one's own points") {
  Club club({.rounds = 2}, 5);
  CHECK(club.pair() == "1-3 4-2 5");
  club.report({"1-0", "+-"});
  club.record(Withdrew{id(3)});
  club.record(Paired{{{id(5), id(1), 1}, {id(2), id(4), 2}}});
  club.report({"1-0", "0.5-0.5"});
  CHECK(club.placing(5).value(TieBreak::Buchholz) == 2 + 1);
  CHECK(club.placing(5).value(TieBreak::Wins) == 1);
  CHECK(club.placing(4).value(TieBreak::SonnebornBerger) == 1.5 + 0.25);
  // The round that P3 missed after withdrawing counts as a draw.
  CHECK(club.placing(1).value(TieBreak::Buchholz) == 0.5 + 2);
}

TEST_CASE("the organiser's order of tie-breaks decides") {
  Format format{.system = System::RoundRobin};
  Club club(format, 4);
  const auto order_by = [&](std::vector<TieBreak> order) {
    format.tie_breaks = std::move(order);
    club.record(Reformatted{Club::listed(format)});
    return club.order();
  };
  CHECK(club.pair() == "1-4 2-3");
  club.report({"1-0", "1-0"});
  CHECK(club.pair() == "4-3 1-2");
  club.report({"1-0", "0-1"});
  CHECK(club.pair() == "2-4 3-1");
  club.report({"0.5-0.5", "1-0"});
  club.record(Reported{3, 1, Result{.half_points = {0, 2}}});
  club.record(Reported{1, 1, Result{.half_points = {2, 0}, .stones = {{40, 8}}}});
  CHECK(order_by({}) == "2=4 1=3");
  CHECK(order_by({TieBreak::DirectEncounter, TieBreak::Stones}) == "4 2 3 1");
  CHECK(order_by({TieBreak::Stones, TieBreak::DirectEncounter}) == "4 2 1 3");
}

TEST_CASE("a match counts as one point, or game by game") {
  for (const Scoring scoring : scoring_names.values()) {
    const bool by_games = scoring == Scoring::Games;
    Club club({.rounds = 1, .scoring = scoring, .games = 3}, 5);
    club.pair();
    club.report({"2-1", "1,5-1,5"});
    CHECK(club.placing(1).points == (by_games ? 2 : 1));
    CHECK(club.placing(3).points == (by_games ? 1 : 0));
    CHECK(club.placing(2).points == (by_games ? 1.5 : 0.5));
    CHECK(club.placing(5).points == (by_games ? 2 : 1));
    CHECK(error_of([&] { club.report({"1-0"}); }).empty() == !by_games);
    for (const char* impossible : {"1-1", "0-0", "3-1", "2-0.5", "1.5-0.5"}) {
      CHECK(contains(error_of([&] { club.report({impossible}); }), "cannot end"));
    }
  }
}

TEST_CASE("scores are read as people write them") {
  for (const char* draw : {"0.5-0.5", "½-½", "1/2 - 1/2", "0,5–0,5", ".5:.5"}) {
    CHECK(score_text(parse_score(draw)) == "0.5-0.5");
  }
  for (const char* wrong : {"", "1", "1-", "1-0-0", "0.25-0.75", "-1-2", "29-19", "a-b"}) {
    CHECK(contains(error_of([&] { parse_score(wrong); }), "is no score"));
  }
  CHECK(contains(error_of([] {
                   check_result({.half_points = {2, 0}, .stones = {{39, 19}}}, {});
                 }),
                 "more than 48"));
}

TEST_CASE("a live match gives a result that its format takes") {
  const Format format{.rounds = 1, .games = 3};
  Match match(format.match_settings());
  match.resign(Side::South);
  CHECK(!result_of(match));
  match.start_next_game();
  match.resign(Side::South);
  const Result result = result_of(match).value();
  CHECK(score_text(result) == "0-2");
  CHECK_NOTHROW(check_result(result, format));
}

TEST_CASE("every table and event has words in both languages") {
  for (const System system : system_names.values()) {
    Format format{.system = system, .games = 3, .clock = std::chrono::minutes(5)};
    format.rounds = system == System::Swiss ? std::optional(2) : std::nullopt;
    format.length = system == System::Arena ? std::optional(longest_arena) : std::nullopt;
    Club club(format, 7);
    club.pair();
    club.report({"2-1", "-+"});
    club.record(Withdrew{club.latest().boards.back().first});
    std::vector<Message> words = describe_events(club.event);
    const State& state = club.state();
    words.insert(words.end(), {describe_format(state), describe_progress(state, club.now)});
    for (const TextTable& table : {players_table(state), pairings_table(state, 1),
                                   standings_table(state), cross_table(state)}) {
      words.push_back(table.title);
      for (const auto& row : table.rows) {
        REQUIRE(row.size() == table.columns.size());
        for (std::size_t column = 0; column < row.size(); ++column) {
          words.push_back(Message::joined({table.columns[column].heading, row[column].words}));
        }
      }
    }
    CHECK(std::all_of(words.begin(), words.end(), is_translated));
  }
}

}  // namespace mangala::test
