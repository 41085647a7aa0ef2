#include <imgui.h>

#include <deque>

#include "classroom/book/gradebook.hpp"
#include "classroom/tournament/tournament_file.hpp"
#include "platform/files.hpp"
#include "tests/e2e/child.hpp"
#include "tests/editor/driver.hpp"
#include "tests/live/contestant.hpp"

namespace mangala::editor {
namespace {

using test::Contestant;

struct GamesHost : Driver {
  using Driver::Driver;

  void await_that(const std::string& what, const std::function<bool()>& condition) {
    test::wait_until(what, [&] {
      for (Contestant& each : devices) {
        each.step();
      }
      settle();
      return condition();
    });
  }
  void await(const std::string& id, const std::string& words = "") {
    await_that(id + " to say \"" + words + '"',
               [&] { return has(id) && test::contains(text(id), words); });
  }

  /// They move only when they are let.
  void let_in(const std::vector<std::string>& names) {
    await("live.qr");
    for (const std::string& name : names) {
      devices.emplace_back(text("live.qr"), name).moves_by_itself = false;
      await("live.joined." + std::to_string(devices.size()));
    }
  }
  void open_club(const std::vector<std::string>& names) {
    click("welcome.class");
    click("live.start.games");
    let_in(names);
    click("live.tab.games");
  }
  void resign(std::size_t device) {
    await_that("a game", [&] { return devices.at(device).table() != nullptr; });
    devices.at(device).say(devices.at(device).table()->act(live::Deal::Resign));
  }

  [[nodiscard]] tournament::State cup() const {
    return tournament::load_tournament(json_files_in(file("user") / "tournaments").at(0)).state();
  }

  std::deque<Contestant> devices;
};

}  // namespace

TEST_CASE("two clicks open a club's room, whose games are paired, watched, ruled on and rated") {
  GamesHost host;
  host.open_club({"Ada", "Bora", "Can"});
  host.click("live.games.terms");
  host.choose("terms.clock", "600");
  host.click("dialog.agree");
  host.await("live.terms", "10 min");
  host.click("live.games.two");
  host.choose("cup.seat.first", "3");
  host.choose("cup.seat.second", "1");
  host.click("dialog.agree");
  host.await("live.match.1", "Can – Ada");
  host.await_that("a table", [&] { return host.devices[0].table() != nullptr; });
  CHECK(host.devices[0].table()->match.settings().clock == std::chrono::minutes(10));

  for (const int ply : {0, 1}) {
    Contestant& mover = host.devices.at(ply == 0 ? 2 : 0);
    host.await_that("a turn",
                    [&] { return mover.table() != nullptr && mover.table()->ply() == ply; });
    mover.say(mover.table()->act(live::Deal::Move, 1));
  }
  host.await("live.match.1.state", "move 3");

  host.click("live.match.1.watch");
  CHECK(host.has("live.watch.all"));
  host.click("live.watch.all");
  host.click("learner.game.1");
  CHECK(host.has("live.watch.all"));
  host.click("live.tab.games");
  host.click("live.match.1.end");
  host.click("live.ruling.second");
  host.click("dialog.agree");
  host.await("live.match.1.state", "Ada won");
  const Gradebook book(host.book_file());
  CHECK(book.ladder(book.classes().at(0).key).front().rating == 1016);

  host.double_click("live.games.everybody");
  host.await("live.games.free", "1 waiting");
  host.click("live.end");
  CHECK(test::contains(host.text("dialog.final"), "1 match is still being played"));
}

TEST_CASE("games are opened in a lesson, and choosing a lesson closes them") {
  GamesHost host(Language::Turkish);
  host.click("welcome.class");
  host.click("dialog.agree");
  host.let_in({"Ada", "Bora"});
  host.click("live.tab.games");
  host.click("live.games.everybody");
  host.await("live.match.1");
  host.click("live.tab.pupils");
  CHECK(host.text("live.summary") == "2 oynuyor");
  host.click("live.way.own-pace");
  host.click("dialog.agree");
  host.click("live.tab.games");
  host.await("live.match.1.state", "duraklatıldı");
  host.click("live.access.open");
  host.await("live.tab.watch");
}

TEST_CASE("the class votes for its move, and the teacher answers on the board") {
  GamesHost host;
  host.open_club({"Ada", "Bora"});
  host.click("live.games.vote");
  host.click("dialog.agree");
  host.await("live.vote.state", "0 of 2");
  for (Contestant& each : host.devices) {
    host.await_that("the vote", [&] { return each.table() != nullptr; });
    each.say(each.table()->act(live::Deal::Move, 1));
  }
  host.await("live.vote.state", "2 of 2");
  host.double_click("live.vote.close");
  host.await("live.vote.state", "pit 1, with 2 votes");
  host.wait(10);
  host.click("learner.game.1.hole.N1");
  host.await("live.vote.state", "0 of 2");
  host.click("live.vote.end");
  host.click("dialog.agree");
  host.await_that("its end", [&] { return host.devices[0].table() == nullptr; });
}

TEST_CASE("a tournament of those in the room plays itself, also after a crash") {
  GamesHost host;
  host.open_club({"Ada", "Bora"});
  host.click("live.games.tournament");
  host.click("cup.system.round-robin");
  host.click("cup.create");
  host.await("live.tab.tournament");
  host.click("cup.pair");
  host.await("cup.board.1.result", "On devices");

  // A slip of the finger does not end the game.
  host.click("cup.board.1.0-1");
  CHECK(test::contains(host.text("dialog.text"), "stops 1 match"));
  host.click("dialog.cancel");
  CHECK_FALSE(host.cup().board(1, 1).result);

  host.restart();
  host.await("live.resume");
  host.click("live.resume");
  host.await("live.tab.tournament");
  host.click("live.tab.tournament");
  host.await_that("both to be back",
                  [&] { return host.text("cup.board.1.result") == "On devices · move 1"; });
  host.resign(1);
  host.await("cup.progress", "Ada");
  CHECK(host.cup().board(1, 1).survivor() == tournament::PlayerId{1});
}

TEST_CASE("a list's tournament is played on devices and on wood") {
  GamesHost host;
  host.click("welcome.tournaments");
  host.click("cup.new");
  ImGui::SetClipboardText(
      "Ad Soyad\tKulüp\nAda Ak\tKale\nBora Er\tKuyu\nCan Su\tKale\nEce Öz\tKuyu\n");
  host.click("cup.paste-list");
  host.click("list.confirm");
  host.click("cup.system.round-robin");
  host.click("cup.create");
  CHECK(host.cup().players.at(1).entrant == tournament::Entrant{{"Bora Er"}, "Kuyu"});
  host.click("cup.on-devices");
  host.let_in({"Ada Ak", "Bora Er", "Ece Öz"});
  host.click("live.tab.tournament");
  host.click("cup.pair");
  host.await("cup.board.1.result", "On devices");
  CHECK(host.text("cup.board.2.result") == "Can Su has no device: on wood");
  host.click("cup.board.2.1-0");
  host.click("cup.board.1.more");
  host.click("cup.to-wood");
  host.click("dialog.agree");
  host.await("cup.board.1.result", "On wood");
  host.await_that("the game to stop", [&] { return host.devices[0].table() == nullptr; });

  host.click("cup.tab.players");
  host.fill("cup.name", U"Fatma Gül");
  host.click("cup.add");
  host.click("cup.player.5.device");
  host.choose("cup.seat.name", "new");
  host.click("dialog.agree");
  host.await("cup.player.5.device", "Not joined");
}

}  // namespace mangala::editor
