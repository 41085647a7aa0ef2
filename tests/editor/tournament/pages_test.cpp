#include <imgui.h>

#include "classroom/book/gradebook.hpp"
#include "classroom/tournament/pairing.hpp"
#include "classroom/tournament/tournament_file.hpp"
#include "editor/core/tournament/desk.hpp"
#include "platform/files.hpp"
#include "tests/editor/driver.hpp"

namespace mangala::editor {
namespace {

using test::contains;

/// An editor whose gradebook has 5-A, with a new tournament's form open.
class CupOrganiser : public Driver {
 public:
  explicit CupOrganiser(Language language = Language::English) : Driver(language) {
    Gradebook(book_file())
        .enrol(
            {{"5-A", {{"Ada Kaya", "1"}, {"Bora Er", "2"}, {"Cem Ak", "3"}, {"Defne Su", "4"}}}});
    click("welcome.tournaments");
    click("cup.new");
  }

  void begin(const std::string& system = "swiss") {
    click("cup.system." + system);
    click("cup.create");
    click("cup.pair");
  }
  void let_starters_win() {
    click("cup.board.1.1-0");
    click("cup.board.2.1-0");
  }
  void save_as_file(const std::string& name) {
    fill("files.name", file(name).u32string());
    click("files.accept");
  }

  [[nodiscard]] std::vector<std::filesystem::path> cups() const {
    return json_files_in(file("user") / "tournaments");
  }
  [[nodiscard]] tournament::State stored() const {
    return tournament::load_tournament(cups().at(0)).state();
  }
  [[nodiscard]] std::string score(int round, int board) const {
    const std::optional<tournament::Result> result = stored().board(round, board).result;
    return result ? score_text(*result) : "";
  }
};

}  // namespace

TEST_CASE("a class's tournament is made, played to its end, printed and found again") {
  for (const Language language : {Language::English, Language::Turkish}) {
    CupOrganiser editor(language);
    editor.fill("cup.title", U"Güz Kupası");
    editor.double_click("cup.create");
    REQUIRE(editor.cups().size() == 1);
    editor.double_click("cup.pair");
    const std::string first = editor.text("cup.board.1.first");
    editor.let_starters_win();
    editor.click("cup.pair");
    editor.click(editor.text("cup.board.1.first") == first ? "cup.board.1.1-0" : "cup.board.1.0-1");
    editor.click("cup.board.2.0.5-0.5");
    CHECK_FALSE(editor.has("cup.pair"));
    CHECK(contains(editor.text("cup.progress"), first));

    editor.click("cup.print");
    editor.click("cup.print.certificates");
    editor.click("cup.print.pdf");
    editor.save_as_file("certificates.pdf");
    CHECK(read_file(editor.file("certificates.pdf")).starts_with("%PDF"));

    editor.restart();
    editor.send(KeyTap::control('u'));
    editor.click_text("Güz Kupası");
    editor.click("cup.tab.cross-table");
    CHECK(contains(editor.text("cup.cross-table.1"), first));
    editor.click("cup.tab.standings");
    CHECK(contains(editor.text("cup.standings.1"), first + " | 5-A | 2 | 2"));
    editor.click("cup.projector");
    CHECK(editor.has("cup.projected"));

    editor.send(KeyTap::control('r'));
    editor.click("book.tab.ladder");
    CHECK(contains(editor.text("ladder.rung.1"), first + " | 1032"));
  }
}

TEST_CASE("an earlier round's result is corrected, undone and redone") {
  CupOrganiser editor;
  editor.begin();
  editor.let_starters_win();
  editor.click("cup.pair");
  editor.click("cup.earlier");
  editor.click("cup.board.2.0-1");
  CHECK(editor.score(1, 2) == "0-1");
  CHECK(contains(editor.text("cup.status"), "It was 1–0"));
  editor.send(KeyTap::control('z'));
  CHECK(editor.score(1, 2) == "1-0");
  editor.click("cup.redo");
  CHECK(editor.score(1, 2) == "0-1");
}

TEST_CASE("a board's dialog takes a match's games, stones, a decider and a forfeit") {
  CupOrganiser editor;
  editor.click("cup.games.3");
  editor.begin("knock-out");
  editor.click("cup.board.1.1.5-1.5");
  CHECK(editor.text("cup.board.1.more") == "Who goes on?");
  editor.click("cup.board.1.more");
  editor.click("cup.decider.second");
  editor.fill("cup.stones", U"700-70");
  CHECK(editor.has("dialog.objection"));
  editor.fill("cup.stones", U"74-70");
  editor.click("dialog.agree");
  CHECK(editor.stored().board(1, 1).result == tournament::Result{.half_points = {3, 3},
                                                                 .stones = std::array{74, 70},
                                                                 .decider = Side::North});
  editor.click("cup.board.2.more");
  editor.click("cup.forfeit.first");
  editor.click("dialog.agree");
  CHECK(editor.score(1, 2) == "-+");
  editor.click("cup.pair");
  CHECK(editor.text("cup.round") == "Final");
}

TEST_CASE("players come late, by hand or in a list, miss a round and leave") {
  CupOrganiser editor;
  editor.click("cup.entrant.4.remove");
  editor.begin();
  editor.click("cup.board.1.1-0");
  editor.click("cup.tab.players");
  editor.click("cup.class.1");
  editor.click("dialog.agree");
  editor.fill("cup.name", U"Işıl Öz");
  editor.press({Key::Enter});
  ImGui::SetClipboardText("Ad Soyad\tSınıf\nEce Er\t6-A\nFatma Gül\t6-B\n");
  editor.click("cup.paste-list");
  editor.click("list.confirm");
  REQUIRE(editor.stored().players.size() == 7);
  CHECK(editor.stored().players[3].entrant.pupil);
  CHECK(editor.stored().players[6].entrant.club == "6-B");

  editor.click("cup.player.1.absent");
  editor.click("cup.player.2.withdraw");
  editor.restart();
  editor.send(KeyTap::control('u'));
  editor.click("cup.kept.1");
  CHECK(contains(editor.text("cup.notes"), "Ada Kaya"));
  editor.click("cup.pair");
  const tournament::Round round = editor.stored().round(2);
  CHECK(round.boards.size() == 2);
  CHECK(round.board_of(tournament::PlayerId{1}) == nullptr);
  CHECK(round.board_of(tournament::PlayerId{2}) == nullptr);
  CHECK_FALSE(editor.has("cup.notes"));
}

TEST_CASE("a pasted list keeps numbered names whole") {
  CupOrganiser editor;
  ImGui::SetClipboardText("Player 1\nPlayer 2\nPlayer 3\n");
  editor.click("cup.paste-list");
  editor.click("list.confirm");
  CHECK(editor.text("cup.entrant.7") == "Player 3");
}

TEST_CASE("a pairing that is stopped leaves no round") {
  const test::TemporaryFolder folder;
  SlowRunner disk;
  TournamentDesk desk(folder.path(), folder.path() / "book.sqlite", disk);
  const auto rounds_after_work = [&] {
    disk.run_all();
    desk.update(0, false);
    return tournament::load_tournament(desk.shown().value()->file).state().rounds_paired();
  };
  desk.create({.rounds = 1}, {{{"Ada"}}, {{"Bora"}}});
  rounds_after_work();
  desk.pair({});
  CHECK(desk.is_pairing());
  desk.stop_pairing();
  CHECK(rounds_after_work() == 0);
  CHECK_FALSE(desk.take_refusal());
  desk.pair({});
  CHECK(rounds_after_work() == 1);
}

TEST_CASE("a name that is typed twice enters a new tournament once") {
  CupOrganiser editor;
  for (int time = 0; time < 2; ++time) {
    editor.fill("cup.name", U"Işıl Öz");
    editor.click("cup.add");
  }
  CHECK(contains(editor.text("dialog.text"), "entered already"));
  editor.click("dialog.close");
  CHECK(editor.text("cup.count") == "5 players");
}

TEST_CASE("a pairing by hand that repeats a meeting is asked about") {
  CupOrganiser editor;
  editor.begin();
  const tournament::Board met = editor.stored().board(1, 1);
  editor.let_starters_win();
  editor.click("cup.pair");
  editor.choose("cup.more", "seat");
  editor.choose("cup.seat.first", std::to_string(static_cast<int>(met.first)));
  editor.choose("cup.seat.second", std::to_string(static_cast<int>(met.second)));
  editor.click("dialog.agree");
  CHECK(contains(editor.text("dialog.text"), "already met"));
  editor.click("dialog.agree");
  CHECK(editor.stored().round(2).board_of(met.first)->second == met.second);
}

TEST_CASE("a result never goes to a board that another program has changed") {
  CupOrganiser editor;
  editor.begin();
  editor.click("cup.board.1.more");
  tournament::change_tournament(editor.cups().at(0), [](tournament::Tournament& opened) {
    const tournament::State& state = opened.state();
    opened.record(pair_by_hand(state, state.board(1, 1).first, state.board(1, 2).first), 1);
  });
  editor.click("cup.score.1-0");
  editor.click("dialog.agree");
  CHECK(contains(editor.text("dialog.text"), "changed meanwhile"));
  CHECK(editor.score(1, 1).empty());
  editor.click("dialog.close");
  editor.wait(5);
  CHECK(contains(editor.text("cup.status"), "by hand"));
}

TEST_CASE("tie-breaks are put in order, and a tournament is deleted") {
  CupOrganiser editor;
  editor.begin();
  editor.choose("cup.more", "settings");
  editor.click("cup.tie-break.wins.remove");
  editor.click("cup.tie-break.sonneborn-berger.up");
  editor.choose("cup.add-tie-break", "stones");
  editor.click("dialog.agree");
  using enum tournament::TieBreak;
  CHECK(editor.stored().format.tie_breaks ==
        std::vector{SonnebornBerger, Buchholz, DirectEncounter, Stones});
  editor.choose("cup.more", "delete");
  editor.click("dialog.agree");
  CHECK(editor.cups().empty());
  CHECK_FALSE(editor.has("cup.kept.1"));
}

TEST_CASE("an arena shows its time, and finished boards until the next pairing") {
  CupOrganiser editor;
  editor.begin("arena");
  CHECK(contains(editor.text("cup.progress"), "Time left"));
  editor.let_starters_win();
  CHECK(editor.has("cup.board.1"));
  editor.click("cup.pair");
  CHECK_FALSE(editor.has("cup.board.1"));
  CHECK(editor.has("cup.board.4"));
}

TEST_CASE("no board moves under the pointer when an arena pairs by itself") {
  CupOrganiser editor;
  editor.begin("arena");
  editor.let_starters_win();
  tournament::change_tournament(editor.cups().at(0), [](tournament::Tournament& opened) {
    const std::int64_t now = opened.state().rounds.back().time;
    opened.record(pair_next(opened.state(), now), now);
  });
  editor.wait(5);
  CHECK(editor.has("cup.board.4"));
  CHECK(editor.has("cup.board.1"));
  editor.click("cup.tab.boards");
  CHECK_FALSE(editor.has("cup.board.1"));
}

TEST_CASE("a casual game is added to the ladder and removed") {
  CupOrganiser editor;
  editor.send(KeyTap::control('r'));
  editor.click("book.tab.ladder");
  editor.choose("ladder.first", "1");
  editor.choose("ladder.second", "3");
  editor.double_click("ladder.score.0");
  CHECK(contains(editor.text("ladder.rung.1"), "Cem Ak (3) | 1016"));
  CHECK_FALSE(editor.has("ladder.game.2"));
  editor.click("ladder.game.1.remove");
  CHECK_FALSE(contains(editor.text("ladder.rung.1"), "1016"));
}

}  // namespace mangala::editor
