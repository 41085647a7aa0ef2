#include <algorithm>

#include "editor/core/advice.hpp"
#include "editor/core/findings.hpp"
#include "i18n/language.hpp"
#include "lesson/steps/predict.hpp"
#include "lesson/steps/select.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "platform/system.hpp"
#include "tests/editor/driver.hpp"
#include "tests/editor/random_edits.hpp"

namespace mangala::editor {
namespace {

struct Checked {
  explicit Checked(Pack pack) : document(std::move(pack)) { settle(); }
  explicit Checked(const char* steps) : Checked(load_pack(test::pack_with_steps(steps))) {}

  void update() { analysis.update(document.snapshot(), document.place()); }

  void settle() {
    for (update(); analysis.steps_waiting() > 0; update()) {
      runner.run_all();
    }
  }

  Document document;
  SlowRunner runner;
  Analysis analysis{runner};
};

std::vector<std::string> sorted_lines(const Problems& problems) {
  std::vector<std::string> lines;
  for (const Problem& problem : problems) {
    lines.push_back(test::english(located(problem)));
  }
  std::sort(lines.begin(), lines.end());
  return lines;
}

Problems with_whole_paths(const std::vector<Finding>& findings) {
  Problems problems;
  for (const auto& [place, problem] : findings) {
    const std::string lesson = place.level == Level::Pack ? "" : lesson_path(place.lesson);
    append_under(problems,
                 place.level == Level::Step ? step_path(place.lesson, place.step) : lesson,
                 {problem});
  }
  return problems;
}

TEST_CASE("after any edits the problems are those that check finds") {
  for (unsigned seed = 1; seed <= 10; ++seed) {
    CAPTURE(seed);
    test::Random random(seed);
    Checked editor(example_pack());
    for (int count = 1; count <= 40; ++count) {
      edit_at_random(editor.document, random);
      editor.update();
      if (random.coin()) {
        editor.runner.run_all();
      }
      if (count % 8 == 0) {
        editor.settle();
        REQUIRE(sorted_lines(with_whole_paths(editor.analysis.findings())) ==
                sorted_lines(check(editor.document.pack(), {})));
      }
    }
  }
}

TEST_CASE("an edit plans again only the steps that it touches") {
  Checked editor(example_pack());
  const std::size_t at_first = editor.analysis.plans_made();
  CHECK(at_first == 9);

  Step intro = *editor.document.step();
  intro.text = Text::plain("Other words");
  replace_step(editor.document, {}, intro);
  editor.settle();
  CHECK(editor.analysis.plans_made() == at_first + 1);

  // The prediction and the demo continue from this board; the step after them has its own.
  set_position(editor.document, {}, test::position("4,4,4,4,4,3/4,4,4,4,4,4 1-0 S"));
  editor.settle();
  CHECK(editor.analysis.plans_made() == at_first + 4);
}

TEST_CASE("steps that an earlier edit breaks are flagged and kept, and mend with it") {
  Checked editor(example_pack());
  const Position emptied = with_stones(test::position("start"), {Side::South, Pit{4}}, 0);
  set_position(editor.document, {}, emptied);
  editor.settle();
  CHECK(editor.analysis.status(Place::of(0, 1)).worst == Severity::Error);
  CHECK(editor.analysis.status(Place::of(0, 2)).worst == Severity::Warning);
  CHECK(editor.document.lesson()->steps[2] == example_pack().lessons[0]->steps[2]);

  set_position(editor.document, {}, test::position("start"));
  editor.settle();
  CHECK(editor.analysis.findings().empty());
}

TEST_CASE("each obvious fix removes its problem") {
  const char* const broken[] = {
      R"({"id": "a", "type": "task", "position": "2,0,5,1,5,2/2,3,4,0,2,6 8-8 S",
          "goal": {"type": "capture", "stones": 6}})",
      R"({"id": "a", "type": "task", "position": "0,0,0,1,2,1/1,0,0,1,5,0 23-14 S",
          "goal": {"type": "win", "moves": 3}})",
      R"({"id": "a", "type": "task", "goal": {"type": "move", "pits": [1]}, "feedback": {"1": "x"}})",
      R"({"id": "a", "type": "task", "goal": {"type": "move", "pits": [1]}, "replies": {"4": 1}})",
      R"({"id": "a", "type": "task", "goal": {"type": "move", "pits": [1]}, "hints": [""]})",
      R"({"id": "a", "type": "demo", "moves": [4, 9, 1]})",
      R"({"id": "a", "type": "demo", "moves": [4], "captions": ["x", "y"]})",
      R"({"id": "a", "type": "explain", "marks": [{"type": "ring", "at": "S8"}]})",
      R"({"id": "a", "type": "explain", "position": "1,1/1,1 0-0 S"})",
      R"({"id": "a", "type": "explain", "position": "nonsense"})",
      R"({"id": "a", "type": "explain", "title": 7})",
      R"({"id": "a", "type": "explain", "colour": "red"})",
      R"({"id": "a", "type": "explain"}, {"id": "a", "type": "explain"})",
      R"({"type": "explain"})"};
  for (const char* const steps : broken) {
    CAPTURE(std::string(steps));
    Checked editor(steps);
    REQUIRE(editor.analysis.findings().size() == 1);
    const std::vector<Fix> fixes = fixes_for(editor.document.pack(), editor.analysis.findings()[0]);
    REQUIRE(fixes.size() == 1);
    CHECK(test::is_translated(fixes[0].label));
    fixes[0].apply(editor.document);
    editor.settle();
    CHECK(editor.analysis.findings().empty());
  }
}

TEST_CASE("either fix for a test that shows its own answers leaves none in sight") {
  const Pack leaky = load_pack(test::pack_with_steps(R"(
      {"id": "a", "type": "predict", "move": 4, "ask": "landing"},
      {"id": "b", "type": "predict", "move": 5, "ask": "landing"},
      {"id": "c", "type": "explain", "text": "Done"})",
                                                     R"("mode": "test",)"));
  for (const std::size_t choice : {0U, 1U}) {
    Checked editor(leaky);
    REQUIRE(editor.analysis.findings().size() == 2);
    for (int round = 0; round < 2 && !editor.analysis.findings().empty(); ++round) {
      const Fix fix = fixes_for(editor.document.pack(), editor.analysis.findings()[0]).at(choice);
      CHECK(test::is_translated(fix.label));
      fix.apply(editor.document);
      editor.settle();
    }
    CHECK(check(editor.document.pack(), {}).empty());
    const Lesson& lesson = *editor.document.pack().lessons[0];
    const bool shows_the_start = plan_step(leaky, lesson, 2, {}).start == test::position("start");
    CHECK(shows_the_start == (choice == 0));
    CHECK((lesson.steps[0]->is<PredictStep>()) == (choice == 0));
  }
}

TEST_CASE("a question pasted from a pupil's copy is found to lack its answer") {
  const Step step{.id = "q", .position = "start", .body = SelectStep{}, .key_withheld = true};
  for (const Clip& clip :
       {Clip(std::vector{step}), Clip(std::vector{Lesson{.id = "l", .steps = {step}}})}) {
    Checked editor(R"({"id": "a", "type": "explain"})");
    paste(editor.document, no_analysis(), clip, {});
    editor.settle();
    REQUIRE(editor.analysis.findings().size() == 1);
    CHECK(editor.analysis.findings()[0].problem.message.key() == "check.nothing-to-select");
  }
}

TEST_CASE("problems are told without the file's terms") {
  Checked editor(R"({"id": "a", "type": "task", "title": "Broken", "hints": {"x": 1}},
      {"id": "b", "type": "quiz", "choices": [{"correct": 3}, {"text": "x"}]},
      {"id": "c", "type": "task", "position": "start", "goal": {"type": "move", "pits": [9]}},
      {"id": "d", "type": "hologram"}, 17,
      {"id": "e", "type": "predict", "position": "start", "move": [], "ask": "why"},
      {"id": "f", "type": "explain", "rules": {"pits": 9, "stones": 99}},
      {"id": "g", "type": "explain", "rules": "chess"})");
  const Pack& pack = editor.document.pack();
  REQUIRE(editor.analysis.findings().size() >= 10);
  CHECK(test::english(place_name(pack, Place::of(0, 0), Language::English)).ends_with("1. Broken"));
  for (const Finding& finding : editor.analysis.findings()) {
    const Message words = in_plain_words(pack, finding);
    CHECK(test::is_translated(words));
    for (const Language language : all_languages) {
      CAPTURE(words.in(language));
      CHECK(words.in(language).find_first_of("{}[]\"/_") == std::string::npos);
    }
  }
}

TEST_CASE("suggested goals fit the position") {
  const auto labels = [](const char* position) {
    std::string all;
    for (const Suggestion& each : suggest_goals({}, test::position(position), {})) {
      all += test::english(each.label) + "\n";
    }
    return all;
  };
  CHECK(test::contains(labels("1,0,2,0,3,4/0,9,2,1,0,4 11-11 S"), "Win in 3 · 1 solution"));
  CHECK(test::contains(labels("2,0,5,1,5,2/2,3,4,0,2,6 8-8 S"), "Pairing takes 4 · 1 solution"));

  test::Random random(5);
  for (int count = 0; count < 25; ++count) {
    const RuleSet rules = preset(random.pick(preset_names.values()));
    const Position position = random.position(rules, 4);
    for (const Suggestion& each : suggest_goals(rules, position, {.nodes = 20'000})) {
      CHECK(test::is_translated(each.label));
      const Proof proof = prove(rules, position, each.goal);
      CHECK_FALSE(proof.correct_moves.empty());
      CHECK(proof.correct_moves.size() < legal_moves(position).size());
    }
  }
}

TEST_CASE("the editor values every move, and says whether that is exact") {
  InlineRunner runner;
  Adviser adviser(runner);
  const auto values_of = [&](const char* position) {
    const auto* const values = adviser.move_values({}, test::position(position));
    REQUIRE(values != nullptr);
    return test::english(describe_move_values(*values));
  };
  CHECK(values_of("0,0,0,1,2,1/1,0,0,1,5,0 23-14 S")
            .ends_with("(exact): pit 4: +12, pit 5: +6, pit 6: +12"));
  CHECK(values_of("start").ends_with("pit 4: -2, pit 5: 0, pit 6: -2"));
  CHECK(test::contains(values_of("4,4,4,4,4,4/5,3,4,4,4,4 0-0 S"), "(estimated)"));
}

TEST_CASE("the solution tree agrees with the proof") {
  const Task task{{}, test::position("1,0,2,0,3,4/0,9,2,1,0,4 11-11 S"), {.moves = 3}};
  const Proof proof = prove(task.rules, task.start, task.goal);
  std::vector<Pit> correct;
  for (const Branch& branch : branches_after(task, {}, {})) {
    if (branch.keeps_goal == Answer::Yes) {
      correct.push_back(branch.move.pit);
    }
  }
  CHECK(correct == proof.correct_moves);

  std::vector<Pit> line;
  for (auto branches = branches_after(task, line, {}); !branches.empty();
       branches = branches_after(task, line, {})) {
    const auto main = std::find_if(branches.begin(), branches.end(),
                                   [](const Branch& branch) { return branch.is_main; });
    REQUIRE(main != branches.end());
    line.push_back(main->move.pit);
  }
  CHECK(line == proof.main_line);
}

TEST_CASE("every template is sound and tidy") {
  const auto files = json_files_in(shipped_data_folder() / "templates");
  CHECK(files.size() == 5);
  for (const auto& file : files) {
    CAPTURE(file);
    CHECK(check_file(read_file(file), {}).empty());
    CHECK(save_pack(load_pack_file(file)) == read_file(file));
  }
}

}  // namespace
}  // namespace mangala::editor
