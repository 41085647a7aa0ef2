#include <array>

#include "pack/file.hpp"
#include "rules/game_record.hpp"
#include "tests/e2e/walk.hpp"

// One teacher's term, in the installed editor's window, with a browser for each pupil's phone.

namespace mangala {
namespace {

using test::Walk;

/// As a school's system prints it.
constexpr const char* list_of_the_class = R"(T.C.
ÖRNEK VALİLİĞİ
Merkez / Örnek İlkokulu Müdürlüğü
4. Sınıf / A Şubesi Sınıf Listesi
S.No Öğrenci No Adı Soyadı Cinsiyeti
1 123 Ayşe Işık Kız
2 310 Can Su Demir Erkek
3 45 İlker Çağ Erkek
4 77 Zeynep Öz Kız
)";

/// A whole game of Mangala, which the first player wins by 30 to 18.
constexpr std::array game_of_the_cup{2, 1, 3, 4, 1, 6, 6, 6, 4, 3, 3};

/// Every question of the term asks for a repeat turn, on a board that the child reads off the page.
class Schoolchild {
 public:
  Schoolchild(const Walk& walk, std::string own_name, std::string own_number, bool counts_well)
      : name(std::move(own_name)),
        number(std::move(own_number)),
        walk_(walk),
        counts_well_(counts_well) {
    phone.browser.set_language(walk.code);
    phone.browser.prepare_pages(
        "document.addEventListener('copy', () => { window.copied = "
        "document.querySelector('body > textarea:last-child').value; })");
  }

  void join(const std::string& url) {
    phone.browser.go_to(url);
    phone.tap(phone.find("name.", name));
    phone.tap("me");
    phone.expect("pupil", name);
  }

  void answer() { sow(counts_well_); }

  void go_on() {
    phone.find("continue", "");
    board_before_ = own_row();
    phone.tap("continue");
  }

  /// In practice a mistake is explained and taken back.
  void practise() {
    if (!counts_well_) {
      sow(false);
      phone.expect("feedback", walk_.language == Language::Turkish ? "hazine" : "store");
    }
    sow(true);
    phone.expect("status", walk_.say(msg("status.solved")));
  }

  /// Gives the message for the class's chat.
  std::string hand_in() {
    phone.tap("hand-in");
    phone.give_name(name, number);
    phone.tap("mine");
    phone.tap("result-copy");
    phone.expect_true("window.copied !== undefined");
    return phone.browser.evaluate("window.copied");
  }

  const std::string name;
  const std::string number;
  test::Phone phone{test::Engine::Chromium};

 private:
  /// All six at one moment.
  std::vector<int> own_row() {
    return nlohmann::json::parse(phone.browser.evaluate(R"(JSON.stringify(
        Array.from(document.querySelectorAll('[data-id^="hole.S"]'), hole => parseInt(
          (hole.getAttribute('aria-label') || hole.textContent).split(': ').pop())).slice(0, 6)))"));
  }

  void sow(bool rightly) {
    phone.expect("status", walk_.say(msg("status.yours")));
    test::wait_until("the stones of the step before to go",
                     [&] { return own_row() != board_before_; });
    const std::vector<int> row = own_row();
    for (int pit = 1; pit <= 6; ++pit) {
      const int stones = row.at(static_cast<std::size_t>(pit - 1));
      if (stones > 0 && (pit + std::max(stones - 1, 1) == 7) == rightly) {
        return phone.tap("hole.S" + std::to_string(pit));
      }
    }
    FAIL("The board has no such move");
  }

  const Walk& walk_;
  bool counts_well_;
  std::vector<int> board_before_;
};

class SchoolTerm {
 public:
  SchoolTerm() { open_editor(); }

  void teach_with_no_preparation() {
    editor_->expect("welcome.class");
    walk_.photograph("welcome");
    editor_->click("welcome.class");
    agree("live.start.pack", "start");
    const std::string url = editor_->expect("live.qr").text;
    CHECK(read_by_camera() == url + "\n");
    ayse_.phone.browser.go_to(url);
    ayse_.phone.find("name", "");
    walk_.photograph("typing-a-name", ayse_.phone);
    ayse_.phone.give_name("Deneme", "1");
    editor_->expect("live.joined.1", "Deneme");
    walk_.photograph("joining");
    editor_->click("live.way.own-pace");
    agree("live.lesson");
    ayse_.phone.find("lesson.small-board", "");
    CHECK(editor_->clicks() == 4);
    walk_.photograph("first-lessons", ayse_.phone);
    end_class();
    editor_->click("dialog.close");
  }

  void import_class() {
    write_file_atomically(walk_.desktop.file("4-A.txt"), list_of_the_class);
    editor_->click("welcome.gradebook");
    editor_->expect("book.class");
    walk_.photograph("gradebook-after-a-trial");
    editor_->choose("book.add", "list-file");
    editor_->give_file_name(walk_.desktop.file("4-A.txt"));
    editor_->expect("list.class.1.name", "4-A");
    editor_->expect("list.class.1.outcome");
    walk_.photograph("class-list");
    editor_->click("list.confirm", "4");
    editor_->expect("book.class", "4-A");
    editor_->expect("homework.give");
    walk_.photograph("new-class");
    editor_->click("book.close");
  }

  void build_lesson_and_test() {
    editor_->click("welcome.new");
    editor_->type_into("lesson.title." + walk_.code, week_);
    editor_->expect("outline.1", week_);
    walk_.photograph("new-pack");
    add_from_library({"rule", "with-help"});
    editor_->click("outline.1.1");
    const std::string title = "step.title." + walk_.code;
    editor_->click(title, title_of_step("rule"));
    editor_->type_into(title, "");
    editor_->press("ctrl+a");
    editor_->type("4-A!");
    editor_->expect("outline.1.1", "4-A!");
    walk_.photograph("library-step");

    editor_->click("outline.add-lesson");
    editor_->expect("outline.2");
    editor_->type_into("lesson.title." + walk_.code, exam_);
    editor_->expect("outline.2", exam_);
    editor_->choose("lesson.mode", "test");
    editor_->click("lesson.own_boards");
    editor_->expect("lesson.own_boards.help");
    add_from_library({"alone", "with-help"});
    editor_->click("outline.2");
    editor_->expect("lesson.points", "2");
    editor_->press("ctrl+s");
    editor_->give_file_name(walk_.desktop.file("week.json"));
    editor_->expect("status", "week.json · " + walk_.say(msg("editor.status.saved")));
    walk_.photograph("test-form");

    const Pack saved = load_pack_file(walk_.desktop.file("week.json"));
    for (const Language language : all_languages) {
      CHECK(saved.lessons.at(0)->steps.at(0)->title.in(language) == "4-A!");
    }
  }

  void teach_live() {
    start_class();
    editor_->click("live.way.own-pace");
    agree("live.lesson");
    editor_->click("live.tab.pupils");
    for (Schoolchild* const child : children_) {
      child->phone.tap("lesson.lesson-1");
      child->phone.expect("headline", "4-A!");
      child->go_on();
      child->phone.expect("topic", title_of_step("with-help"));
      child->practise();
    }
    editor_->expect("live.summary", walk_.say(msg("editor.live.count.done").with("count", 3)));
    walk_.photograph("solved", ilker_.phone);
    walk_.photograph("live-pupils");
    editor_->click("live.way.together");
    agree("live.lesson");
    editor_->click("learner.continue");
    can_.phone.expect("topic", title_of_step("with-help"));
    walk_.photograph("together", can_.phone);
    walk_.photograph("together");
    end_class();
    editor_->click("live.ended.results");
    editor_->expect("results.pupil.1", "Ayşe Işık (123) 1/1");
    editor_->expect("results.pupil.3", "İlker Çağ (45) 0/1");
    walk_.photograph("live-results");
  }

  void give_homework() {
    const std::filesystem::path page = walk_.desktop.file("homework.html");
    editor_->click("menu.teach");
    editor_->click("homework.give");
    editor_->expect("export.for", "4-A");
    editor_->choose("export.from", "mangala");
    editor_->expect("export.lesson.3");
    editor_->click("export.all");
    editor_->expect_role("export.lesson.3", "unchecked");
    editor_->click("export.lesson.3");
    editor_->expect_role("export.lesson.3", "checked");
    walk_.photograph("homework");
    editor_->click("export.start");
    editor_->give_file_name(page);
    editor_->expect("export.next", "4-A");
    walk_.photograph("homework-saved");
    editor_->click("dialog.close");

    std::string chat;
    for (Schoolchild* const child : {&ayse_, &ilker_}) {
      child->phone.browser.open(page, "#step=repeat-turn/alone");
      child->practise();
      child->phone.tap("back");
      chat += "[12.10.2026 19:04] Veli: " + child->hand_in() + "\n[19:05] Veli: 👍\n";
    }
    walk_.photograph("handing-in", ilker_.phone);
    paste(chat);
    editor_->expect("results.missing", "Can Su Demir");
    editor_->expect("results.pupil.1", "Ayşe Işık (123) 1/");
    editor_->expect("results.pupil.3", "İlker Çağ (45) 0/");
    walk_.photograph("homework-results");
    editor_->click("book.close");
  }

  void print_test() {
    const std::filesystem::path sheets = walk_.desktop.file("test.pdf");
    editor_->press("ctrl+p");
    editor_->expect("export.for");
    editor_->click("export.lesson.1");
    editor_->click("export.versions.2");
    editor_->click("export.for");
    editor_->click(editor_->expect_among("export.for.", "4-A").id);
    editor_->expect("export.forget-list", "4");
    editor_->expect("export.preview.place", "1 / 8");
    walk_.photograph("paper");
    editor_->click("export.start");
    editor_->give_file_name(sheets);
    editor_->expect("export.next", "4-A");
    walk_.photograph("paper-saved");
    editor_->click("dialog.close");
    const std::string words = output_of({"pdftotext", sheets.string(), "-"});
    const bool is_turkish = walk_.language == Language::Turkish;
    for (const char* const wanted : {"Zeynep Öz", is_turkish ? "B grubu" : "Version B"}) {
      CHECK_MESSAGE(test::contains(words, wanted), words);
    }
  }

  void give_test_live_through_a_crash() {
    const std::string url = start_class();
    editor_->click("live.way.test");
    agree("live.lesson", "opening-a-test");
    for (Schoolchild* const child : children_) {
      child->phone.tap("sit");
      child->answer();
      child->go_on();
    }
    editor_->process().send_signal(SIGKILL);
    editor_->process().finish();
    open_editor();
    editor_->expect("live.resume");
    walk_.photograph("after-a-crash");
    editor_->click("live.resume");
    CHECK(editor_->expect("live.qr").text == url);
    editor_->click("live.tab.pupils");
    for (Schoolchild* const child : children_) {
      child->phone.expect("place", "2");
      child->answer();
      child->go_on();
    }
    editor_->expect("live.summary", walk_.say(msg("editor.live.count.done").with("count", 3)));
    editor_->click("live.test.close");
    editor_->click("live.test.release");
    agree("dialog.title");
    ayse_.phone.expect("score", "2");
    ilker_.phone.expect("score", "0");
    walk_.photograph("test-result", ayse_.phone);
    walk_.photograph("live-test");
    end_class();
    editor_->click("live.ended.results");
  }

  void read_gradebook() {
    editor_->click("book.paper");
    editor_->click("paper.pupil.4", "Zeynep Öz");
    editor_->expect_role("paper.cell.4.1", "lit");
    editor_->type("10");
    editor_->expect("paper.pupil.4", "1/2");
    walk_.photograph("paper-marks");
    editor_->click("book.tab.term");
    editor_->expect("term.cell.4.1", "1/");
    CHECK(editor_->expect("term.missing").text == "Can Su Demir (310), Zeynep Öz (77)");
    walk_.photograph("term");
    editor_->click("term.pupil.3", "İlker Çağ");
    editor_->expect("pupil.question", title_of_step("alone"));
    editor_->click("replay.moment.2");
    editor_->expect("replay.deed", walk_.say(msg("editor.replay.verdict.wrong")));
    walk_.photograph("pupil");
  }

  void send_follow_ups() {
    const std::filesystem::path folder = walk_.desktop.file("follow-ups");
    create_folder(folder);
    editor_->click("book.tab.next");
    CHECK(editor_->expect("next.group.1").text == "İlker Çağ (45), Zeynep Öz (77)");
    editor_->click("next.make");
    editor_->give_file_name(folder);
    editor_->expect("files.name");
    editor_->click("files.use-folder");
    editor_->expect("next.made", "follow-ups");
    editor_->expect("next.group.1.given");
    walk_.photograph("follow-ups");
    ilker_.phone.browser.open(std::filesystem::directory_iterator(folder)->path());
    ilker_.phone.tap(ilker_.phone.find("profile.", ilker_.name));
    ilker_.phone.find("lesson.", "");
    walk_.photograph("follow-up", ilker_.phone);
    editor_->click("book.close");
  }

  void hold_knock_out() {
    editor_->click("welcome.tournaments");
    editor_->expect("cup.new");
    walk_.photograph("tournaments");
    editor_->click("cup.new");
    editor_->click("cup.entrant.4.remove");
    editor_->expect("cup.count", "3");
    editor_->click("cup.system.knock-out");
    editor_->expect("cup.system", walk_.say(msg("editor.cup.system.knock-out")));
    walk_.photograph("new-tournament");
    editor_->click("cup.create");
    editor_->click("cup.on-devices");
    join_all();
    walk_.photograph("cup-joining");
    walk_.photograph("cup-waiting", ayse_.phone);
    editor_->click("live.join.tournament");
    play_round("semi-final");
    const std::string champion = play_round("final");
    editor_->click("cup.tab.standings");
    editor_->expect("cup.standings.1", champion);
    walk_.photograph("standings");
    editor_->click("cup.tab.boards");
  }

  void analyse_final() {
    editor_->click("live.end");
    agree("dialog.title");
    editor_->expect("menu.class");
    const std::string starter = editor_->expect("cup.board.1.first").text;
    editor_->click("cup.board.1.analyse");
    editor_->expect("dialog.title", starter);
    editor_->expect("learner.value.1");
    editor_->press("Right");
    editor_->expect("learner.hole.S2", ": 1");
    walk_.photograph("final-analysed");
  }

 private:
  void open_editor() {
    editor_.emplace(walk_.desktop, walk_.installed("bin/mangala-editor").string(),
                    test::Arguments{"--lang", walk_.code, "--bind", "127.0.0.65"});
  }

  /// In the dialog that has this control.
  void agree(const std::string& id, const std::string& picture = "") {
    editor_->expect(id);
    if (!picture.empty()) {
      walk_.photograph(picture);
    }
    editor_->click("dialog.agree");
  }

  static std::string output_of(const test::Arguments& command) {
    test::Child program(command);
    REQUIRE(program.finish() == 0);
    return program.output();
  }

  [[nodiscard]] std::string read_by_camera() const {
    const std::string picture = walk_.desktop.file("screen.png").string();
    walk_.desktop.run({"import", "-silent", "-window", "root", picture});
    return output_of({"zbarimg", "--quiet", "--raw", "--nodbus", picture});
  }

  void paste(const std::string& text) {
    const std::string file = walk_.desktop.file("chat.txt").string();
    write_file_atomically(file, text);
    const std::string& display = walk_.desktop.display();
    const test::Child owner({"env", display, "xclip", "-quiet", "-selection", "clipboard", file});
    test::wait_until("the clipboard", [&] {
      return test::Child({"env", display, "xclip", "-out", "-selection", "clipboard"}).finish() ==
             0;
    });
    editor_->expect_gone("dialog.title");
    editor_->press("ctrl+v");
    editor_->expect("book.status", walk_.say(msg("editor.book.filed").with("count", 2)));
  }

  [[nodiscard]] std::string title_of_step(const std::string& id) const {
    const Lesson& lesson = *course_.lessons.at(find_by_id(course_.lessons, "repeat-turn").value());
    return lesson.steps.at(find_by_id(lesson.steps, id).value())->title.in(walk_.language);
  }

  void add_from_library(const std::vector<std::string>& steps) {
    editor_->click("outline.library");
    editor_->expect("board.hint", walk_.language == Language::Turkish ? "tıklayın" : "Click");
    editor_->choose("library.pack", "mangala");
    editor_->choose("library.topic", "repeat-turn");
    editor_->expect("library.1", title_of_step("rule"));
    for (const std::string& step : steps) {
      const std::string card = editor_->expect_among("library.", title_of_step(step)).id;
      editor_->click(card);
      editor_->expect_role(card, "checked");
    }
    walk_.photograph("library");
    editor_->click("library.add", "2");
    editor_->expect("step.type");
  }

  std::string join_all() {
    std::string url = editor_->expect("live.qr").text;
    for (Schoolchild* const child : children_) {
      child->join(url);
    }
    editor_->expect("live.joined.3");
    return url;
  }

  std::string start_class() {
    editor_->click("menu.class");
    editor_->expect("live.start.class", "4-A");
    agree("live.start.pack");
    return join_all();
  }

  void end_class() {
    editor_->click("live.end");
    agree("dialog.title");
    editor_->expect("live.ended.results");
  }

  Schoolchild& child_called(const std::string& label) {
    return **std::find_if(children_.begin(), children_.end(),
                          [&](const Schoolchild* each) { return label.starts_with(each->name); });
  }

  /// Returns the winner's name.
  std::string play_round(const std::string& name) {
    editor_->click("cup.pair");
    editor_->expect("cup.board.1.result", walk_.say(msg("editor.cup.venue.live")));
    Schoolchild& first = child_called(editor_->expect("cup.board.1.first").text);
    Schoolchild& second = child_called(editor_->expect("cup.board.1.second").text);
    walk_.photograph(name);
    const RuleSet rules = preset(Preset::Mangala);
    GameRecord game(rules, start_position(rules));
    for (const int pit : game_of_the_cup) {
      const Side mover = game.position().to_move().value();
      test::Phone& phone = (mover == Side::South ? first : second).phone;
      if (game.moves().size() == 2) {
        phone.browser.reload();
      }
      phone.expect("status", walk_.say(msg("status.yours")));
      const Hole sown{mover, Pit{pit}};
      phone.tap("hole." + to_string(sown));
      game.play(sown.pit());
      phone.expect("hole." + to_string(sown), ": " + std::to_string(game.position().stones(sown)));
    }
    editor_->expect("cup.board.1.analyse");
    CHECK(editor_->expect("cup.board.1.result").text == "1–0 (30–18)");
    second.phone.expect("headline", "30–18");
    walk_.photograph(name + "-won", first.phone);
    second.phone.tap("to-hall");
    second.phone.find("archive", "");
    walk_.photograph(name + "-lost", second.phone);
    walk_.photograph(name + "-over");
    return first.name;
  }

  Walk walk_;
  Pack course_ = load_pack_file(walk_.installed("share/mangala/lessons/mangala.json"));
  std::string week_ = walk_.language == Language::Turkish ? "Birinci hafta" : "First week";
  std::string exam_ = walk_.language == Language::Turkish ? "İlk yazılı" : "First exam";
  std::optional<test::Window> editor_;
  Schoolchild ayse_{walk_, "Ayşe Işık", "123", true};
  Schoolchild can_{walk_, "Can Su Demir", "310", true};
  Schoolchild ilker_{walk_, "İlker Çağ", "45", false};
  std::array<Schoolchild*, 3> children_{&ayse_, &can_, &ilker_};
};

TEST_CASE("a teacher's term, from the welcome screen to a tournament's final") {
  SchoolTerm term;
  term.teach_with_no_preparation();
  term.import_class();
  term.build_lesson_and_test();
  term.teach_live();
  term.give_homework();
  term.print_test();
  term.give_test_live_through_a_crash();
  term.read_gradebook();
  term.send_follow_ups();
  term.hold_knock_out();
  term.analyse_final();
}

}  // namespace
}  // namespace mangala
