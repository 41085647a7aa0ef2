#include <map>

#include "lesson/steps/predict.hpp"
#include "lesson/steps/quiz.hpp"
#include "lesson/steps/task.hpp"
#include "mangala/notation.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "rules/position.hpp"
#include "tests/e2e/desktop.hpp"

namespace mangala {
namespace {

/// A step as the teacher has it in her notebook.
struct Noted {
  std::string type;
  std::string title;
  std::string text;
  /// Empty if it continues from the step before.
  std::string board;
};

/// Works a new editor's window in Turkish, and counts the actions: every click, every notch of the
/// wheel, and every key or chord, Enter and F2 included. Not counted are moves of the pointer, the
/// letters of a text or a search, and the fourteen numbers of a board with the spaces between them.
/// Each action waits to see its effect before the next.
class CountedTeacher {
 public:
  explicit CountedTeacher(const test::Desktop& desktop)
      : desktop_(desktop), window_(desktop, "mangala-editor", {"--lang", "tr"}) {}

  [[nodiscard]] int actions() const { return actions_; }
  [[nodiscard]] const std::vector<Noted>& written() const { return written_; }
  void see(const std::string& id, const std::string& words = "") { window_.expect(id, words); }

  void click(const std::string& id) {
    ++actions_;
    window_.click(id);
  }

  void press(const std::string& key) {
    ++actions_;
    window_.press(key);
  }

  void write(const std::string& id, const std::string& words) {
    window_.type_into(id, words);
    see(id, words);
  }

  void add(const Noted& step) {
    written_.push_back(step);
    click("outline.add." + step.type);
    see(last_row());
    write("step.title.tr", step.title);
    press("Return");
    write("step.text.tr", step.text);
    if (!step.board.empty()) {
      press("F2");
      see("board.hint", "Sayıyı yazın");
      window_.type(as_diagram(test::position(step.board)));
      see("setup.notation", step.board);
      press("Return");
      await("the diagram to end",
            [](const auto& all) { return !find(all, "board.hint", "Sayıyı"); });
    }
    await("the step's board to be known",
          [](const auto& all) { return !find(all, "problems.progress", ""); });
  }

  /// Scrolls the form down to the control if it must.
  void click_in_form(const std::string& id) {
    scroll_to("step.", id, "");
    click(id);
  }

  void tick(const std::string& id, const std::string& role) {
    click_in_form(id);
    await(id + " to be " + role, [&](const auto& all) { return has_role(all, id, role); });
  }

  void take_suggestion(const std::string& words) {
    await("the engine's advice", [](const auto& all) {
      return !find(all, "problems.progress", "") && !find(all, "engine.", "Motor düşünüyor");
    });
    click(scroll_to("engine.", "suggestion.", words));
    see("step.goal.which", "Tekrar hamle");
  }

  void choose(const std::string& id, const std::string& option, const std::string& words) {
    click_in_form(id);
    click(id + "." + option);
    see(id, words);
  }

  void search_library(const std::string& words) {
    click("outline.library");
    see("board.hint", "adım var");
    write("library.words", words);
  }

  void pick(int card, const std::string& type) {
    const std::string id = "library." + std::to_string(card);
    written_.push_back({type, window_.expect(id).text});
    click(id);
    await(id + " to be picked", [&](const auto& all) { return has_role(all, id, "checked"); });
  }

  void add_picked() {
    click("library.add");
    see(last_row());
  }

 private:
  using Controls = std::vector<test::Control>;

  static std::optional<test::Control> find(const Controls& all, const std::string& prefix,
                                           const std::string& words) {
    const auto found = std::find_if(all.begin(), all.end(), [&](const test::Control& each) {
      return each.id.starts_with(prefix) && test::contains(each.text, words);
    });
    return found == all.end() ? std::nullopt : std::optional(*found);
  }

  static bool has_role(const Controls& all, const std::string& id, const std::string& role) {
    return std::any_of(all.begin(), all.end(),
                       [&](const auto& each) { return each.id == id && each.role == role; });
  }

  static std::string as_diagram(const Position& board) {
    std::string top;
    std::string bottom;
    for (const Pit pit : row_pits(board.pits())) {
      top.insert(0, std::to_string(board.stones({Side::North, pit})) + " ");
      bottom += std::to_string(board.stones({Side::South, pit})) + " ";
    }
    return top + bottom + std::to_string(board.store(Side::North)) + " " +
           std::to_string(board.store(Side::South));
  }

  [[nodiscard]] std::string last_row() const {
    return "outline.1." + std::to_string(written_.size());
  }

  void await(const std::string& what, const std::function<bool(const Controls&)>& holds) const {
    test::wait_until(what, [&] { return holds(window_.controls()); });
  }

  /// Turns the wheel at the edge of the panel whose ids start with `panel`. Returns the id.
  std::string scroll_to(const std::string& panel, const std::string& prefix,
                        const std::string& words) {
    while (!find(window_.controls(), prefix, words)) {
      const test::Control top = find(window_.controls(), panel, "").value();
      ++actions_;
      desktop_.run({"xdotool", "mousemove", std::to_string(top.left - 4), std::to_string(top.y),
                    "click", "5"});
      await("scrolling to " + prefix, [&](const Controls& all) {
        const std::optional<test::Control> now = find(all, panel, "");
        return !now || now->id != top.id || now->y != top.y;
      });
    }
    return find(window_.controls(), prefix, words)->id;
  }

  const test::Desktop& desktop_;
  test::Window window_;
  int actions_ = 0;
  std::vector<Noted> written_;
};

void play_pit(CountedTeacher& teacher, int pit) {
  teacher.click("hole.S" + std::to_string(pit));
}

void write_choices(CountedTeacher& teacher, const std::vector<std::string>& choices) {
  for (std::size_t index = 0; index < choices.size(); ++index) {
    const std::string id = "step.choice." + std::to_string(index + 1) + ".tr";
    teacher.click_in_form(index < 2 ? id : "step.choices.add");
    teacher.write(id, choices[index]);
    if (index < 2) {
      // The second is the right one.
      teacher.tick("step.choice." + std::to_string(index + 1) + ".correct",
                   index == 0 ? "unchecked" : "checked");
    }
  }
}

void enter_sowing(CountedTeacher& teacher) {
  teacher.add({"explain", "Merhaba", "Hazinesinde çok taş toplayan kazanır."});
  teacher.click("tab.marks");
  teacher.see("mark.ring");
  teacher.click("hole.S-store");
  teacher.see("step.mark.1.remove");

  teacher.search_library("tahtayı tanı");
  teacher.pick(2, "explain");
  teacher.pick(3, "select");
  teacher.pick(6, "explain");
  teacher.add_picked();

  teacher.add({"demo", "İlk hamleler", "İlk taş kuyuda kalır."});
  play_pit(teacher, 2);
  teacher.see("record.1");
  teacher.click("hole.N3");
  teacher.see("record.2");

  teacher.add({"sow", "Sen dağıt", "Taşları tek tek bırak.", "3,5,2,4,6,1/4,4,5,3,2,4 3-2 S"});
  play_pit(teacher, 2);
  teacher.see("engine.detail", "6. kuyuna");
  teacher.add({"sow", "Tek taş", "Tek taş sağa geçer.", "4,1,5,5,0,6/5,4,4,0,5,5 2-2 S"});
  play_pit(teacher, 2);
  teacher.see("engine.detail", "Tek taş");
  teacher.add({"predict", "Köşeyi dön", "Parmağınla say.", "2,6,3,1,7,4/5,1,4,4,2,3 3-3 S"});
  play_pit(teacher, 5);
  teacher.see("engine.detail", "4. kuyusuna");

  teacher.add({"quiz", "İlk taş", "İlk taş nereye bırakılır?"});
  write_choices(teacher, {"Hazineye", "Alındığı kuyuya", "Sağdaki kuyuya"});
}

void enter_repeat_turn(CountedTeacher& teacher) {
  teacher.add({"explain", "Bir daha", "Son taş hazinedeyse yine oynarsın.",
               "5,2,3,4,1,6/4,3,5,2,4,3 3-3 S"});
  teacher.add({"demo", "İki hamle", "Art arda iki hamleyi izle."});
  play_pit(teacher, 4);
  teacher.see("record.1");
  play_pit(teacher, 2);
  teacher.see("record.2");

  teacher.add({"predict", "Sıra kimde?", "Son taşı izle.", "1,3,5,2,6,4/2,5,3,4,1,6 3-3 S"});
  play_pit(teacher, 3);
  teacher.see("engine.detail", "hazinene");
  teacher.choose("step.ask", "next-player", "Sıra kime");
  teacher.add({"select", "Hepsini bul", "Üç kuyu var.", "7,3,2,4,3,5/3,2,4,1,5,3 3-3 S"});

  teacher.add({"task", "Hazineye!", "Sıra sende kalsın.", "2,3,5,1,6,4/4,4,2,4,4,2 4-3 S"});
  teacher.take_suggestion("Tekrar hamle");
  teacher.click_in_form("step.hints.add");
  teacher.write("step.hint.1.tr", "Hazineye kadar say.");
  teacher.add({"task", "Zincir", "Hangisi önce?", "2,3,1,2,3,1/4,4,4,4,4,4 7-5 S"});
  teacher.take_suggestion(" tekrar hamle");

  teacher.search_library("tekrar zinciri");
  teacher.choose("library.difficulty", "1", "Çok kolay");
  teacher.pick(1, "task");
  teacher.pick(2, "task");
  teacher.add_picked();

  teacher.add({"quiz", "Hatırla", "Ne zaman yine oynarsın?", "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S"});
  write_choices(teacher, {"Her zaman", "Son taş hazinedeyse"});
  teacher.add({"explain", "Haftaya", "Haftaya taş yakalamayı öğreneceğiz."});
}

void check_is_the_lesson(const Lesson& lesson, const std::vector<Noted>& written) {
  REQUIRE(lesson.steps.size() == written.size());
  std::map<std::string, int> types;
  int fresh = 0;
  int own_boards = 0;
  for (std::size_t index = 0; index < written.size(); ++index) {
    CAPTURE(index);
    const Step& step = *lesson.steps[index];
    const Noted& noted = written[index];
    ++types[step.type().name];
    CHECK(step.type().name == noted.type);
    if (!step.title.empty() || !noted.text.empty()) {
      CHECK(step.title.in(Language::Turkish) == noted.title);
    }
    if (!noted.text.empty()) {
      ++fresh;
      own_boards += noted.board.empty() ? 0 : 1;
      CHECK(step.text.in(Language::Turkish) == noted.text);
      CHECK(step.position.value_or("") == noted.board);
    }
  }
  CHECK(fresh == 14);
  CHECK(own_boards == 9);
  CHECK(types == std::map<std::string, int>{{"explain", 5},
                                            {"demo", 2},
                                            {"sow", 2},
                                            {"predict", 2},
                                            {"select", 2},
                                            {"quiz", 2},
                                            {"task", 4}});
}

TEST_CASE("a first week's lesson of 19 steps is entered in 90 actions or fewer") {
  const test::Desktop desktop;
  CountedTeacher teacher(desktop);
  teacher.click("welcome.new");
  teacher.write("lesson.title.tr", "Birinci hafta");
  enter_sowing(teacher);
  enter_repeat_turn(teacher);
  teacher.press("ctrl+s");
  teacher.see("files.name", "Birinci-hafta.json");
  teacher.press("Return");
  teacher.see("status", "kaydedildi");
  MESSAGE("Actions: ", teacher.actions());
  CHECK(teacher.actions() <= 90);

  const std::string saved = read_file(desktop.file("Birinci-hafta.json"));
  for (const Problem& problem : check_file(saved, {})) {
    FAIL_CHECK(test::english(located(problem)));
  }
  const Pack pack = load_pack(saved);
  CHECK(pack.title.in(Language::Turkish) == "Birinci hafta");
  const Lesson& lesson = *pack.lessons.at(0);
  REQUIRE(lesson.steps.size() == 19);
  check_is_the_lesson(lesson, teacher.written());

  std::string moves;
  for (std::size_t index = 0; index < 12; ++index) {
    for (const Move& move : plan_step(pack, lesson, index, {}).moves) {
      moves += to_string(Hole(move.mover, move.pit)) + " ";
    }
  }
  CHECK(moves == "S2 N3 S2 S2 S5 S4 S2 S3 ");
  CHECK(lesson.steps[0]->marks.size() == 1);
  const std::vector<Choice>& choices = lesson.steps[8]->body.get<QuizStep>().choices;
  REQUIRE(choices.size() == 3);
  CHECK((!choices[0].correct && choices[1].correct && !choices[2].correct));
  CHECK(lesson.steps[11]->body.get<PredictStep>().ask == Ask::NextPlayer);
  CHECK(plan_step(pack, lesson, 12, {}).answer.size() == 3);
  CHECK(plan_step(pack, lesson, 13, {}).proof.value().correct_moves == std::vector{Pit{3}});
  CHECK(lesson.steps[13]->body.get<TaskStep>().hints.size() == 1);
  CHECK(lesson.steps[14]->body.get<TaskStep>().goal.value().goal.times > 1);
}

}  // namespace
}  // namespace mangala
