#include <imgui.h>

#include <map>

#include "lesson/question.hpp"
#include "lesson/steps/demo.hpp"
#include "mangala/notation.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "tests/editor/driver.hpp"
#include "tests/editor/random_edits.hpp"

namespace mangala::editor {
namespace {

struct Arranger : Driver {
  explicit Arranger(Language language = Language::English) : Driver(language) {
    workspace().start_from_copy(test::source_file("tests/data/example-pack.json"));
    settle();
  }

  std::string ids(std::size_t lesson = 0) {
    std::string all;
    for (const Shared<Step>& each : document().pack().lessons[lesson]->steps) {
      all += each->id + " ";
    }
    return all;
  }

  void paste_text(const char* words) {
    ImGui::SetClipboardText(words);
    send(KeyTap::control('v'));
  }

  std::string demo_moves() { return to_string(step().body.get<DemoStep>().moves); }
};

/// What each step asks, by its notes.
std::multimap<std::string, std::string> questions_by_note(const Shared<Pack>& pack) {
  std::multimap<std::string, std::string> questions;
  for (const Shared<Lesson>& lesson : pack->lessons) {
    StepPlan plan;
    for (const Shared<Step>& step : lesson->steps) {
      plan = plan_step(*step, lesson_rules(*pack, *lesson), plan.next, {});
      questions.emplace(step->notes.in(Language::English), question_id(*step, plan));
    }
  }
  return questions;
}

Pack pack_of_chains() {
  Pack pack = load_pack(test::pack_with_steps(R"(
      {"id": "a", "notes": "a", "type": "demo", "moves": [4, 1]},
      {"id": "b", "notes": "b", "type": "sow", "move": 2},
      {"id": "c", "notes": "c", "type": "explain", "text": "Look"},
      {"id": "d", "notes": "d", "type": "task", "goal": {"type": "gain", "stones": "max"}},
      {"id": "e", "notes": "e", "type": "predict", "move": 6, "ask": "landing"})"));
  Lesson other = *pack.lessons[0];
  other.id = "other";
  other.rules = RulesSpec{.base = Preset::Kalah};
  for (Shared<Step>& each : other.steps) {
    Step step = *each;
    step.notes = Text::plain("kalah " + step.id);
    each = std::move(step);
  }
  pack.lessons.emplace_back(std::move(other));
  return pack;
}

TEST_CASE("no move, paste, copy, deletion or new step changes what another step asks") {
  REQUIRE_FALSE(has_errors(check(pack_of_chains(), {})));
  const auto original = questions_by_note(pack_of_chains());
  for (unsigned seed = 1; seed <= 40; ++seed) {
    CAPTURE(seed);
    test::Random random(seed);
    Document document(pack_of_chains());
    const auto any_step = [&] {
      return nearest_place(
          document.pack(),
          Place::of(random.coin() ? 0 : 1, static_cast<std::size_t>(random.between(0, 6))));
    };
    for (int round = 0; round < 5; ++round) {
      document.select(toggled(toggled(any_step(), any_step()), any_step()));
      const std::optional<Clip> clip = copy_selected(document, no_analysis());
      const int command = random.between(0, 5);
      if (command < 2) {
        move_selected(document, no_analysis(), any_step());
      } else if (command == 2 && round > 2) {
        remove_selected(document, no_analysis());
      } else if (command == 3) {
        add_step(document, no_analysis(), *random.pick(step_types()));
      } else if (clip) {
        document.select(any_step());
        paste(document, no_analysis(), read_clip(write_clip(*clip)).value(), {});
      }
      for (const auto& [note, question] : questions_by_note(document.snapshot())) {
        if (!note.empty()) {
          REQUIRE(question == original.find(note)->second);
        }
      }
    }
  }
}

TEST_CASE("steps that move together go on continuing from each other") {
  Document document(pack_of_chains());
  document.select(selection_between(document.pack(), Place::of(0, 1), Place::of(0, 2)));
  move_up(document, no_analysis());
  const std::vector<Shared<Step>>& steps = document.lesson()->steps;
  CHECK(steps[0]->position.has_value());
  CHECK_FALSE(steps[1]->position.has_value());
  CHECK(steps[2]->position == "start");
}

TEST_CASE_FIXTURE(Arranger, "several steps are selected, and moved, copied and deleted as one") {
  click("outline.1.1");
  click_with("outline.1.3", {.ctrl = true});
  CHECK(document().selection().places == std::set{Place::of(0, 0), Place::of(0, 2)});
  drag("outline.1.1", "outline.1.4");
  CHECK(ids().starts_with("where by-hand intro watch "));
  send(KeyTap{.key = Key::Up, .alt = true});
  CHECK(ids().starts_with("where intro watch by-hand "));
  send(KeyTap::control('d'));
  CHECK(test::contains(ids(), "where intro watch intro-"));
  send(KeyTap::control('z'));
  CHECK(document().selection().places == std::set{Place::of(0, 1), Place::of(0, 2)});

  click("outline.1.2");
  click_with("outline.1.5", {.shift = true});
  send(KeyTap{.key = Key::Up, .shift = true});
  CHECK(document().selection().places.size() == 3);
  click("outline.1.3", 1);
  click("edit.cut");
  click("outline.2");
  send(KeyTap::control('v'));
  CHECK(ids(1) == "win-in-2 intro watch by-hand ");
  CHECK(has("problems.none"));
  send(KeyTap::control('a'));
  press({Key::Delete});
  CHECK(ids(1).empty());
}

TEST_CASE_FIXTURE(Arranger, "a range leaves out the steps of a closed lesson") {
  click("outline.2");
  send(KeyTap::control('d'));
  click("outline.2");
  press({Key::Left});
  click("outline.3");
  click("outline.1.1");
  click_with("outline.3.1", {.shift = true});
  press({Key::Delete});
  CHECK(ids(0) + ids(2) == "");
  CHECK(ids(1) == "win-in-2 ");
}

TEST_CASE_FIXTURE(Arranger, "several lessons are selected too") {
  click("outline.2");
  send(KeyTap{.key = Key::Up, .shift = true});
  send(KeyTap::control('c'));
  send(KeyTap::control('v'));
  REQUIRE(document().pack().lessons.size() == 4);
  drag("outline.3", "outline.1");
  CHECK(document().selection().places == std::set{Place::of(1), Place::of(2)});
  CHECK(document().pack().lessons[3]->id == "puzzles");
  press({Key::Delete});
  CHECK(document().pack().lessons == example_pack().lessons);
}

TEST_CASE_FIXTURE(Arranger, "a clip of version 1 is pasted, even while a field has the keyboard") {
  click("outline.add.explain");
  paste_text(R"({"format": "mangala-clip", "version": 1,
                 "step": {"id": "old", "type": "sow", "position": "start", "move": 2}})");
  CHECK(step().id == "old");
  CHECK(document().lesson()->steps[1]->title.empty());
  paste_text(R"({"format": "mangala-clip", "version": 1, "lesson": {"id": "old", "steps": []}})");
  CHECK(document().lesson()->id == "old");
  paste_text(R"({"format": "mangala-clip", "version": 2, "steps": []})");
  CHECK(test::contains(text("banner"), "cannot be pasted"));
}

TEST_CASE_FIXTURE(Arranger,
                  "numbered moves are pasted as a demo, into a demo, and into its field") {
  paste_text("1. 4 1\n2. 6");
  CHECK(demo_moves() == "4 1 6");
  CHECK(step().position == "start");
  fill("step.moves", U"");
  paste_text("1) 4 2\n2) 3\n");
  CHECK(demo_moves() == "4 2 3");

  click("outline.add.demo");
  send(KeyTap{Key::F2});
  type(U"1 1 1 1 1 1 0 0 0 0 2 1 r\n");
  const std::size_t steps = document().lesson()->steps.size();
  paste_text("1. 6 5");
  CHECK(demo_moves() == "6 5");
  paste_text("1. 4 3. 6");
  CHECK(test::contains(text("banner"), "3 comes after 1"));
  CHECK(document().lesson()->steps.size() == steps);
}

TEST_CASE_FIXTURE(Arranger, "a demo opens on recording, and loses moves only when that is agreed") {
  click("outline.add.demo");
  for (const char* const pit : {"hole.S4", "hole.S1", "hole.N2"}) {
    click(pit);
  }
  fill("step.caption.1.en", U"Again!");
  fill("step.caption.2.en", U"Pit one");
  click("outline.1.1");
  CHECK(has("setup.notation"));
  click("outline.1.2");
  click("record.1");
  click("hole.S2");
  CHECK(demo_moves() == "4 1 2");
  CHECK(test::contains(text("board.hint"), "removes 2 recorded moves"));
  click("record.keep");
  CHECK(demo_moves() == "4 1 2");
  click("hole.S2");
  click("record.replace");
  CHECK(demo_moves() == "4 2");
  CHECK(step().body.get<DemoStep>().captions.size() == 1);
}

TEST_CASE("a teacher who writes one language sees no other, and no ids, until asked") {
  for (const auto& [language, own, other] :
       {std::tuple(Language::Turkish, "tr", "en"), std::tuple(Language::English, "en", "tr")}) {
    const std::string own_box = std::string("step.text.") + own;
    const std::string other_box = std::string("step.text.") + other;
    Arranger editor(language);
    editor.click("outline.add.explain");
    editor.type(U"Title\nWords");
    CHECK(editor.text(own_box) == "Words");
    CHECK_FALSE(editor.has(other_box));
    CHECK_FALSE(editor.has("step.id"));

    editor.show_every_field();
    editor.fill(other_box, U"X");
    CHECK(editor.has("step.id"));
    editor.show_every_field();
    editor.fill(other_box, U"");
    editor.press({Key::Backspace});
    CHECK(editor.has(other_box));
    editor.press({Key::Escape});
    CHECK_FALSE(editor.has(other_box));
  }
}

TEST_CASE("a new pack is called after its lesson until it has a title of its own") {
  Driver editor;
  editor.click("welcome.new");
  editor.fill("lesson.title.en", U"Week 1");
  CHECK(editor.text("outline.pack") == "Pack · Week 1");
  editor.click("outline.pack");
  editor.fill("pack.title.en", U"Term");
  editor.click("outline.1");
  editor.fill("lesson.title.en", U"Week 2");
  CHECK(editor.text("outline.pack") == "Pack · Term");
}

TEST_CASE_FIXTURE(Arranger, "the composer follows the rules of the selected lesson") {
  click("outline.2");
  choose("lesson.rules", "kalah");
  send(KeyTap::control('g'));
  CHECK(text("composer.rules") == "Kalah");
  click("outline.1");
  CHECK(text("composer.rules") == "Turkish Mangala");
  choose("composer.rules", "kale");
  CHECK(text("composer.rules") == "Kale");
}

}  // namespace
}  // namespace mangala::editor
