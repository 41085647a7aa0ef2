#include <algorithm>

#include "classroom/live/referee.hpp"
#include "match/rules_spec.hpp"
#include "rules/position.hpp"
#include "tests/live/club.hpp"

namespace mangala::test {

using namespace live;
using namespace std::chrono_literals;

TEST_CASE("a move counts once, in turn, if it is legal, and reaches tabs and watchers") {
  Club club;
  club.start();
  Phone& tab = club.come_back(club.phone(0));
  club.say(club.phone(2), club.table(0).act(Deal::Watch));
  club.act(1, Deal::Move, 1);
  club.act(2, Deal::Move, 1);
  club.act(2, Deal::Resign);
  club.act(0, Deal::Move, 7);
  club.act(0, Deal::Move, 0);
  CHECK(club.table(0).ply() == 0);
  // Pit 3 earns another move, which a second tap must not make.
  const Table before = club.table(0);
  club.say(club.phone(0), before.act(Deal::Move, 3));
  tab.news();
  club.say(tab, before.act(Deal::Move, 4));
  CHECK(tab.news() == "table");
  CHECK(tab.last<Table>().value().ply() == 1);
  CHECK(club.table(2) == club.table(1));
  CHECK(*club.games().matches.at(0).table == club.table(1));
  Phone& stranger = club.visit();
  club.say(stranger, before.act(Deal::Watch));
  club.act(0, Deal::Move, 4);
  CHECK(stranger.news() == "lobby");
}

TEST_CASE("a clock waits for the move to be shown, and its flag falls with no message") {
  Club club(2);
  club.start({.games = 3, .clock = 20s, .move_limit = 15s});
  club.wait(time_to_get_ready + 2'000);
  club.act(0, Deal::Move, 1);
  const Table table = club.table(1);
  CHECK(table.match.clock_left(Side::South) == 18s);
  const std::int64_t allowance = std::int64_t{5} * 300 + allowance_for_lag;
  CHECK(table.clock_from == club.now + allowance);
  club.wait(allowance + 14'999);
  CHECK_FALSE(club.table(0).match.game().over());
  club.now += 1;
  club.act(1, Deal::Move, 1);
  CHECK(club.table(0).match.game().forfeit == Forfeit{Side::North, ForfeitCause::MoveLimit});
  club.wait(break_between_games);
  CHECK(club.table(0).game() == 1);
  club.say(club.phone(1), table.act(Deal::Resign));
  CHECK(club.table(0).match.to_move() == Side::North);
  club.wait(time_to_get_ready + 15'000);
  CHECK(club.table(0).match.result(Side::South) == GameResult::Win);
  CHECK(club.post(0).match == 0);
}

TEST_CASE("a draw needs both, and cannot be offered again at once") {
  Club club(2);
  club.start();
  const Act early = club.table(1).act(Deal::Draw);
  club.act(0, Deal::Draw);
  club.act(0, Deal::Draw);
  CHECK(club.table(1).offers_draw[0]);
  club.act(1, Deal::NoDraw);
  club.act(0, Deal::Draw);
  CHECK_FALSE(club.table(1).offers_draw[0]);
  while (club.table(0).ply() < plies_between_draw_offers) {
    const Table table = club.table(0);
    club.act(table.match.to_move() == Side::South ? 0 : 1, Deal::Move, legal_pits(table).at(0));
  }
  club.act(0, Deal::Draw);
  club.say(club.phone(1), early);
  CHECK_FALSE(club.table(0).is_over());
  club.act(1, Deal::Draw);
  CHECK(club.table(0).match.game().is_agreed_draw);
  CHECK(is_translated(describe_game_end(club.table(0).match.game(), Side::South)));
  club.act(0, Deal::Kept);
  club.restart();
  CHECK(club.count("rated_games") == 1);
  CHECK(club.book.ladder(club.key, 0).at(0).draws == 1);
}

TEST_CASE("a match can be claimed from a mover who stays away, who gets it on coming back") {
  Club club(2);
  club.start({.games = 3});
  club.drop(1);
  club.wait(10'000);
  CHECK_FALSE(club.table(0).players[1].is_here);
  CHECK_FALSE(club.table(0).claim_from);
  club.act(0, Deal::Move, 1);
  club.wait(absence_until_claim);
  club.act(0, Deal::Claim);
  club.rejoin(1);
  CHECK(club.table(1).ply() == 1);
  CHECK_FALSE(club.table(0).claim_from);
  club.drop(1);
  club.wait(absence_until_claim + longest_allowance);
  CHECK_FALSE(club.table(0).is_over());
  club.act(0, Deal::Claim);
  CHECK(club.table(0).match.half_points(Side::South) == 4);
  CHECK(club.count("rated_games") == 0);

  club.order(End{});
  club.restart();
  club.seats[1] = &club.seat(1);
  CHECK(club.table(1).match.games().at(0).forfeit == Forfeit{Side::North, ForfeitCause::Left});
  CHECK(club.table(1).players[0].pupil.name == "Pupil A");
  club.act(1, Deal::Kept);
  club.restart();
  club.rejoin(1);
  CHECK_FALSE(club.phone(1).last<Table>());
}

TEST_CASE("neither a restart nor a sleeping computer costs clock time") {
  Club club(2);
  club.start({.clock = 10s});
  club.act(0, Deal::Move, 1);
  club.wait(club.table(0).clock_from.value() - club.now + 3'000);
  club.pass(600'000);
  club.say(club.phone(1), Here{});
  CHECK(club.table(1).match.clock_left(Side::North) == 7s);
  CHECK(club.table(1).clock_from == club.now + time_to_get_ready);
  club.now += 600'000;
  club.restart();
  club.wait(2 * time_to_come_back);
  club.rejoin(0);
  club.wait(20'000);
  club.rejoin(1);
  club.wait(time_to_get_ready + 6'999);
  CHECK_FALSE(club.table(1).is_over());
  club.wait(1);
  CHECK(club.table(1).match.game().forfeit == Forfeit{Side::North, ForfeitCause::Clock});
}

TEST_CASE("games go on while the book is missing, but end for a tournament only once it is back") {
  Club club(2);
  club.start({}, "final");
  std::filesystem::rename(club.file, club.folder.path() / "away");
  club.act(0, Deal::Resign);
  club.wait(2'000);
  CHECK(club.table(1).is_over());
  CHECK_FALSE(club.room.value().view().failure.empty());
  CHECK_FALSE(club.games().matches.at(0).table->is_over());
  std::filesystem::rename(club.folder.path() / "away", club.file);
  club.wait(2'000);
  CHECK(club.games().matches.at(0).table->is_over());
  CHECK(club.count("matches WHERE is_over") == 1);
}

TEST_CASE("matches follow what happens to their pupils") {
  Club club;
  club.start();
  club.act(0, Deal::Move, 1);
  club.act(1, Deal::Move, 1);
  SUBCASE("deleted") {
    club.book.delete_pupil(club.keys[1]);
    club.act(0, Deal::Resign);
    club.wait(500);
    CHECK(club.games().matches.empty());
    CHECK(club.count("matches") + club.count("rated_games") == 0);
    CHECK(club.room.value().view().failure.empty());
  }
  SUBCASE("taken by another child") {
    club.act(1, Deal::Resign);
    CHECK(club.count("rated_games") == 1);
    club.order(Free{club.keys[1], true});
    CHECK(club.count("matches") + club.count("rated_games") == 0);
  }
  SUBCASE("on another device, and merged") {
    club.order(Free{club.keys[1]});
    club.seats[1] = &club.seat(1);
    CHECK(club.post(1).match == club.table(0).id);
    club.book.merge_pupils(club.keys[2], club.keys[1]);
    club.wait(500);
    CHECK(club.table(0).players[1].pupil.name == "Pupil C");
    club.act(2, Deal::Resign);
  }
  SUBCASE("removed") {
    club.order(Remove{club.keys[1]});
    CHECK(club.table(0).ruling == Ruling::CalledOff);
  }
  CHECK(club.post(0).match == 0);
  club.book.delete_class(club.key);
  CHECK(club.count("matches") == 0);
}

namespace {

/// Pupils who act at random, over a network that loses, delays and repeats what they say.
class Playground {
 public:
  explicit Playground(unsigned seed) : random_(seed) {
    club_.order(SetGames{{Access::Open,
                          {.rules = nearest_rules_spec(random_.rules(4)),
                           .games = seed % 2 == 0 ? 3 : 1,
                           .clock = 40s}}});
  }

  void step() {
    const auto row = static_cast<std::size_t>(random_.between(0, pupils - 1));
    const int chance = random_.between(0, 199);
    if (chance == 0) {
      club_.restart();
      for (std::size_t each = 0; each < pupils; ++each) {
        club_.rejoin(each);
      }
    } else if (chance < 6) {
      club_.drop(row);
      club_.wait(3'000);
      club_.rejoin(row);
    } else {
      on_the_way_.emplace_back(row, wish_of(row));
      deliver_some();
      club_.pass(random_.between(0, 900));
    }
    check_history();
  }

  void check_end() {
    club_.restart();
    check_history();
    CHECK(club_.games().matches.size() == seen_.size());
    CHECK(seen_.size() > 2);
    for (std::size_t row = 0; row < pupils; ++row) {
      club_.rejoin(row);
      std::map<MatchId, Match> told;
      for (const std::string& text : club_.phone(row).heard) {
        if (const Reply reply = read_reply(text).value(); std::holds_alternative<Table>(reply)) {
          told.insert_or_assign(std::get<Table>(reply).id, std::get<Table>(reply).match);
        }
      }
      for (const auto& [id, table] : seen_) {
        CHECK((table.side_of(club_.key_of(row)) ? told.at(id) == table.match : !told.contains(id)));
      }
    }
  }

 private:
  static constexpr int pupils = 4;

  Act wish_of(std::size_t row) {
    const std::optional<Table> table = club_.phone(row).last<Table>();
    if (!table || table->is_over()) {
      return {.deal = Deal::Challenge, .pupil = club_.key_of(row ^ 1U)};
    }
    const std::vector<int> pits = legal_pits(*table);
    return pits.empty() || random_.between(0, 19) == 0
               ? table->act(random_.pick(std::array{Deal::Resign, Deal::Draw, Deal::Draw,
                                                    Deal::NoDraw, Deal::Claim, Deal::Move}))
               : table->act(Deal::Move, random_.pick(pits));
  }

  void deliver_some() {
    while (!on_the_way_.empty() && random_.between(0, 3) > 0) {
      const auto next =
          on_the_way_.begin() + random_.between(0, static_cast<int>(on_the_way_.size()) - 1);
      const int fate = random_.between(0, 9);
      if (fate > 0) {
        club_.say(club_.phone(next->first), next->second);
      }
      if (fate < 8) {
        on_the_way_.erase(next);
      }
    }
  }

  /// What has been played stays played, and nobody plays two matches.
  void check_history() {
    std::map<std::int64_t, int> playing;
    for (const MatchView& each : club_.games().matches) {
      const Table& table = *each.table;
      const Table& before = seen_.try_emplace(table.id, table).first->second;
      const MatchGame& game = table.match.games().at(static_cast<std::size_t>(before.game()));
      const std::vector<Pit> known = before.match.game().record.pits();
      const std::vector<Pit> pits = game.record.pits();
      REQUIRE(std::mismatch(known.begin(), known.end(), pits.begin(), pits.end()).first ==
              known.end());
      REQUIRE((!before.match.game().over() || game == before.match.game()));
      seen_.at(table.id) = table;
      for (const Player& player : table.players) {
        REQUIRE((playing[player.key] += table.is_over() ? 0 : 1) <= 1);
      }
    }
  }

  Random random_;
  Club club_{pupils};
  std::vector<std::pair<std::size_t, Act>> on_the_way_;
  std::map<MatchId, Table> seen_;
};

}  // namespace

TEST_CASE("whatever the network does, no game loses a move and both players get the same one") {
  for (unsigned seed = 1; seed <= 4; ++seed) {
    CAPTURE(seed);
    Playground playground(seed);
    for (int step = 0; step < 300; ++step) {
      playground.step();
    }
    playground.check_end();
  }
}

TEST_CASE("the referee holds Oware's duty to feed, and stops a decided game") {
  Club club(2);
  Random random(4);
  int refused = 0;
  int stopped_early = 0;
  for (int round = 0; round < 12 && (refused == 0 || stopped_early == 0); ++round) {
    club.start({.rules = {.base = Preset::Oware, .switches = {{Switch::Stones, 2}}}});
    while (!club.table(0).is_over()) {
      const live::Table before = club.table(0);
      const Position& board = before.match.game().record.position();
      const std::size_t mover = index_of(board.to_move().value());
      REQUIRE_FALSE(decided_winner(board));
      const std::vector<int> legal = legal_pits(before);
      // A pit that falls short of an empty row is one of the first.
      if (const Pit first = legal_moves(board).front(); first.number != legal.front()) {
        club.act(mover, live::Deal::Move, first.number);
        CHECK(club.table(0).ply() == before.ply());
        ++refused;
      }
      club.act(mover, live::Deal::Move, random.pick(legal));
    }
    stopped_early += club.table(0).match.game().record.position().to_move() ? 1 : 0;
  }
  CHECK(refused > 0);
  CHECK(stopped_early > 0);
}

}  // namespace mangala::test
