#include <imgui.h>

#include <fstream>
#include <span>

#include "i18n/language.hpp"
#include "lesson/steps/quiz.hpp"
#include "lesson/steps/select.hpp"
#include "lesson/steps/task.hpp"
#include "pack/file.hpp"
#include "tests/editor/driver.hpp"
#include "tests/editor/random_edits.hpp"

namespace mangala::editor {
namespace {

/// The editor with a copy of the example pack open.
struct Example : Driver {
  explicit Example(Language language = Language::English) : Driver(language) {
    write_file_atomically(file("example.json"), save_pack(example_pack()));
    send(KeyTap::control('o'));
    type(file("example.json").u32string() + U"\n");
  }

  void show_puzzle() {
    click("outline.2");
    click("outline.2.1");
  }
};

TEST_CASE_FIXTURE(Example, "a teacher says what pupils know, and what lies behind a wrong choice") {
  click("outline.1");
  click("lesson.known_rules");
  click("lesson.known.pairing");
  CHECK(document().lesson()->known_rules == std::vector{Rule::Pairing});
  const std::size_t quiz = find_by_id(document().lesson()->steps, "check").value();
  click("outline.1." + std::to_string(quiz + 1));
  choose("step.choice.1.misconception", "passing-repeats");
  const Pack saved = load_pack(save_pack(document().pack()));
  CHECK(saved == document().pack());
  CHECK(saved.lessons[0]->steps[quiz]->body.get<QuizStep>().choices[0].misconception ==
        find_misconception("passing-repeats"));
}

TEST_CASE_FIXTURE(Example, "the board is set up by typing, scrolling, dragging and playing") {
  click("hole.S2");
  type(U"12\n");
  point_at("hole.N1");
  send(Wheel{-1});
  drag("hole.S1", "hole.N-store");
  CHECK(text("setup.notation") == "3,12,4,4,4,4/3,4,4,4,4,4 0-1 S");
  click("setup.copy");
  click("setup.swap");
  click("setup.turn");
  CHECK(step().position == "3,4,4,4,4,4/3,12,4,4,4,4 1-0 S");
  click("setup.clear");
  click("setup.paste");
  click("setup.play");
  click("hole.S4");
  CHECK(step().position == "3,12,4,1,5,5/3,4,4,4,4,4 1-1 S");

  click("menu.edit");
  CHECK(text("edit.undo") == "Undo: Play moves");
  click("edit.undo");
  CHECK(step().position == "3,12,4,4,4,4/3,4,4,4,4,4 0-1 S");

  fill("setup.notation", U"4,4,x");
  CHECK(test::contains(text("board.hint"), "character 5"));
  CHECK(step().position == "3,12,4,4,4,4/3,4,4,4,4,4 0-1 S");
}

TEST_CASE_FIXTURE(Example, "house rules and castles") {
  choose("step.rules", "mangala");
  click("step.rules.details");
  click("step.rules.castles.more");
  click("step.rules.castle_last_pit");
  click("step.rules.group.ending");
  choose("step.rules.leftovers", "mover");
  click("setup.castles");
  click("hole.N2");
  CHECK(step().rules->rule_set() ==
        RuleSet{.castles = 1, .castle_last_pit = false, .leftovers = Leftovers::Mover});
  CHECK(step().position == "4,4,4,4,4,4/4,K,4,4,4,4 0-0 S");
}

TEST_CASE_FIXTURE(Example, "the outline reorders by dragging, and copies between packs") {
  drag("outline.1.1", "outline.1.4");
  CHECK(document().place() == Place::of(0, 3));
  CHECK(step().id == "intro");
  drag("outline.1", "outline.2");
  CHECK(document().pack().lessons[0]->id == "puzzles");

  click("outline.2.6", 1);
  click("edit.copy");
  const StepBody copied = step().body;
  send(KeyTap::control('n'));
  click("dialog.discard");
  send(KeyTap::control('v'));
  CHECK(step().body == copied);
  CHECK(text("engine.verdict") == "Solvable. Two solutions: pits 3 and 5.");
}

TEST_CASE_FIXTURE(Example, "undo works while a field is in use, and editing keys stay in it") {
  show_every_field();
  fill("step.title.en", U"100%s ##x");
  CHECK(text("outline.1.1") == "1. Explanation · 100%s ##x");
  send(KeyTap{Key::Delete});
  send(KeyTap{Key::Down});
  CHECK(step().id == "intro");
  send(KeyTap{Key::Tab});
  type(U"!");
  CHECK(test::contains(step().text.in(Language::Turkish), "!"));
  send(KeyTap::control('z'));
  send(KeyTap::control('z'));
  CHECK(document().pack() == example_pack());
  CHECK(text("step.title.en").empty());
}

TEST_CASE_FIXTURE(Example, "a problem leads to its step, and its fix mends it") {
  show_puzzle();
  click("step.goal.moves.less");
  click("outline.pack");
  CHECK(text("problem.1").starts_with("Bulmacalar › 1."));
  click("problem.1");
  CHECK(text("engine.verdict") == "Not solvable as it stands.");
  click("problem.1.fix");
  CHECK(has("problems.none"));
  CHECK(document().pack() == example_pack());
}

TEST_CASE_FIXTURE(Example, "the solution is walked on the board, and a reply is scripted there") {
  show_puzzle();
  fill("setup.notation", U"start");
  choose("step.goal", "defend");
  fill("step.goal.at-most", U"9");
  click("tab.solution");
  click("tree.1");
  CHECK(text("hole.S2") == "5");
  click("hole.N2");
  CHECK(test::contains(text("tree.1.2"), "goal reached"));
  click("solution.script");
  CHECK(step().body.get<TaskStep>().replies == Replies{{{Pit{1}}, Pit{2}}});
  click("step.reply.1.remove");
  CHECK(step().body.get<TaskStep>().replies.empty());
}

TEST_CASE_FIXTURE(Example, "the author's own holes, and a lesson as a test") {
  click("outline.1.5");
  choose("step.find", "own");
  click("hole.N-store");
  CHECK(step().body == StepBody(SelectStep{.holes = {Hole::store(Side::North)}}));
  click("outline.1");
  choose("lesson.mode", "test");
  CHECK(document().lesson()->mode == Mode::Test);
}

TEST_CASE_FIXTURE(Example, "a step is tried on the learner's own screen") {
  click("outline.1.6");
  send(KeyTap{Key::F5});
  CHECK_FALSE(has("learner.continue"));
  type(U"3");
  CHECK(has("learner.continue"));
  click("trial.restart");
  CHECK_FALSE(has("learner.continue"));
  CHECK_FALSE(document().modified());
}

TEST_CASE_FIXTURE(Example, "the keys for the board bring it out from behind the composer") {
  send(KeyTap::control('g'));
  send(KeyTap{Key::F2});
  type(U"9");
  CHECK(text("hole.N6") == "9");
  send(KeyTap::control('g'));
  send(KeyTap{Key::F5});
  CHECK(has("trial.restart"));
}

TEST_CASE_FIXTURE(Example, "language and text size change at once") {
  click("menu.view");
  click("language.tr");
  CHECK(text("tab.setup") == "Konum");
  const float before = point_at("tab.setup").y;
  send(KeyTap::control('+'));
  CHECK(point_at("tab.setup").y > before);
}

TEST_CASE_FIXTURE(Example, "a change on disk shows a warning with a way out") {
  std::ofstream(file("example.json")) << test::pack_with_steps(R"({"id": "z", "type": "explain"})");
  wait(3);
  click("banner.reload");
  CHECK(step().id == "z");
  CHECK_FALSE(has("banner"));
}

/// Whether the last frame drew an ellipsis to the right of `left`.
bool has_cut_label(float left) {
  const ImDrawData& frame = *ImGui::GetDrawData();
  for (const ImFont* const font : ImGui::GetIO().Fonts->Fonts) {
    const ImFontGlyph& ellipsis = *font->FindGlyph(u'…');
    for (const ImDrawList* const list :
         std::span(frame.CmdLists, frame.CmdLists + frame.CmdListsCount)) {
      for (const ImDrawVert& corner : list->VtxBuffer) {
        if (corner.uv.x == ellipsis.U0 && corner.uv.y == ellipsis.V0 && corner.pos.x > left) {
          return true;
        }
      }
    }
  }
  return false;
}

TEST_CASE("no label of a form is cut short at 150%") {
  for (const Language language : all_languages) {
    Example editor(language);
    const auto check_form = [&editor](const std::string& last_field) {
      const float left = editor.point_at("inspector-edge").x;
      const view::Point margin{left + 8, 400};
      editor.point_at(last_field);
      editor.send(margin);
      for (int turn = 0; turn < 8; ++turn) {
        CHECK_FALSE(has_cut_label(left));
        editor.send(Wheel{3});
      }
    };
    editor.show_puzzle();
    editor.show_every_field();
    editor.workspace().set_text_percent(150);
    editor.settle();
    editor.choose("step.goal", "defend");
    check_form("step.id");
    editor.send(KeyTap::control('g'));
    editor.click("composer.rules.details");
    check_form("composer.seed");
  }
}

/// Leaves out the controls that would open or write files, or leave the pack.
bool stays_in_the_pack(const Control& control) {
  return control.clip.contains(control.box.centre()) && control.id != "menu.file" &&
         control.id != "preview" && control.role != "label" && !control.id.starts_with("view.");
}

TEST_CASE("random clicks and keys never break the editor, and all undo") {
  const KeyTap taps[] = {{Key::Delete}, {Key::Escape},        {Key::Down},          {Key::F2},
                         {Key::Tab},    KeyTap::control('c'), KeyTap::control('v'), {Key::Enter}};
  for (const Language language : all_languages) {
    test::Random random(language == Language::Turkish ? 1 : 2);
    Example editor(language);
    for (int count = 0; count < 400; ++count) {
      std::vector<Control> controls = editor.controls();
      std::erase_if(controls, [](const Control& each) { return !stays_in_the_pack(each); });
      editor.click(random.pick(controls).id);
      if (random.between(0, 3) == 0) {
        editor.type(random.coin() ? U"3" : U"0 k");
      } else if (random.between(0, 5) == 0) {
        editor.send(taps[random.between(0, 7)]);
      } else if (random.between(0, 5) == 0) {
        editor.send(Wheel{-4});
      }
    }
    Document& document = *editor.workspace().document();
    CHECK(document.modified());
    CHECK(save_pack(load_pack(save_pack(document.pack()))) == save_pack(document.pack()));
    while (!document.undo_label().empty()) {
      document.undo();
    }
    CHECK(document.pack() == example_pack());
  }
}

}  // namespace
}  // namespace mangala::editor
