#include "lesson/steps/select.hpp"
#include "lesson/steps/sow.hpp"
#include "rules/rule_set.hpp"
#include "tests/editor/driver.hpp"

namespace mangala::editor {
namespace {

struct NewExplanation : Driver {
  explicit NewExplanation(const std::string& rules) {
    click("welcome.new");
    click("outline.add.explain");
    choose("step.rules", rules);
  }
};

TEST_CASE("relatives: each of their switches is set alone, from a group of a few") {
  NewExplanation editor("kale");
  editor.click("step.rules.details");
  const auto check_alone = [&](Switch which, const std::string& group, const std::string& part) {
    const std::string name = switch_names.of(which);
    INFO(name);
    editor.click("step.rules.group." + group);
    const std::vector<Control>& all = editor.controls();
    CHECK(std::count_if(all.begin(), all.end(), [](const Control& each) {
            return each.id.starts_with("step.rules.") && each.id.ends_with(".about");
          }) <= 8);
    if (which == Switch::EndsWhen) {
      editor.choose("step.rules." + name, part);
    } else {
      editor.click("step.rules." + name + part);
    }
    const RulesSpec rules = editor.step().rules.value();
    CHECK(rules.switches.size() == 1);
    CHECK(rules.switches.contains(which));
    CHECK(editor.has("step.rules.refusal") == (which == Switch::TwosAndThrees));
    if (which == Switch::TwosAndThrees) {
      CHECK(test::contains(editor.text("step.rules.refusal"), "no castle could ever be built"));
    }
    editor.choose("step.rules", "kale");
  };
  check_alone(Switch::SkipOrigin, "sowing", "");
  check_alone(Switch::TwinCastles, "last-stone", "");
  check_alone(Switch::GrandSlam, "last-stone", "");
  check_alone(Switch::EndsWhen, "ending", "no-move");
  check_alone(Switch::MustFeed, "ending", "");
  check_alone(Switch::Occurrences, "ending", ".less");
  check_alone(Switch::TwosAndThrees, "last-stone", "");
  editor.choose("step.rules", "mangala");
  CHECK_FALSE(editor.has("step.rules.twin_castles"));
}

TEST_CASE("relatives: nine pits with large counts are typed onto the board") {
  NewExplanation editor("togyzqumalaq");
  editor.click("setup.clear");
  editor.press({Key::F2});
  editor.type(U"1 2 3 4 5 k 7 8 9 31 0 0 0 0 0 0 0 1 10 81");
  editor.press({Key::Enter});
  CHECK(editor.step().position == "31,0,0,0,0,0,0,0,1/9,8,7,K,5,4,3,2,1 81-10 S");
  editor.drag("hole.S1", "hole.N-store");
  CHECK(editor.text("hole.N-store") == "11");
}

TEST_CASE("relatives: a new step starts with a move that feeds") {
  NewExplanation editor("oware");
  editor.fill("setup.notation", U"1,0,0,2,2,0/0,0,0,0,0,0 20-23 S");
  editor.press({Key::Enter});
  editor.click("outline.add.sow");
  CHECK(editor.step().body.get<SowStep>().move == Pit{5});
  editor.send(KeyTap::control('z'));
  editor.choose("step.type", "sow");
  CHECK(editor.step().body.get<SowStep>().move == Pit{5});
}

TEST_CASE("relatives: a new search for pits starts with a rule that the game has") {
  NewExplanation editor("oware");
  editor.choose("step.type", "select");
  CHECK(editor.step().body.get<SelectStep>().find == Find::TwosAndThrees);
}

}  // namespace
}  // namespace mangala::editor
