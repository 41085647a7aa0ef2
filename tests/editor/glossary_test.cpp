#include "base/letters.hpp"
#include "i18n/catalog.hpp"
#include "i18n/language.hpp"
#include "tests/editor/driver.hpp"

namespace mangala::editor {
namespace {

/// In lower case, with a space on each side of every word, and without its placeholders.
std::string words_of(const std::string& translation) {
  std::string words = " ";
  bool is_placeholder = false;
  for (const char letter : plain_lower(translation)) {
    is_placeholder = letter == '{' || (is_placeholder && letter != '}');
    words += !is_placeholder && letter >= 'a' && letter <= 'z' ? letter : ' ';
  }
  return words + " ";
}

TEST_CASE("the windows use none of the glossary's retired words") {
  for (const Language language : all_languages) {
    for (const auto& entry : catalog(language)) {
      const std::string& key = entry.first;
      const std::string& translation = entry.second;
      INFO(key, ": ", translation);
      const std::string words = words_of(translation);
      CHECK_FALSE(test::contains(words, " butce"));
      // The commands have --budget, and name the sides as the notation does.
      if (key.starts_with("cli.") || key.starts_with("solve.") || key.starts_with("side.")) {
        continue;
      }
      for (const char* const retired :
           {" guney", " kuzey", " south ", " north ", " budget", " demonstration"}) {
        CHECK_FALSE(test::contains(words, retired));
      }
      for (const char* const name : {"Seçme", "Taş al", "Dağıtma", "Hazineyi büyüt", "Select"}) {
        CHECK(translation != name);
      }
    }
  }
}

TEST_CASE("the editor calls things what the player calls them") {
  for (const Language language : all_languages) {
    Driver editor(language);
    const auto check_names = [&](const std::string& list, const std::string& shared_prefix) {
      editor.click(list);
      int names = 0;
      for (const Control& control : editor.controls()) {
        if (control.role == "item" && control.id.starts_with(list + ".") &&
            !control.id.ends_with(".none") && !control.id.ends_with(".any")) {
          CHECK(control.text ==
                msg(shared_prefix + control.id.substr(list.size() + 1)).in(language));
          ++names;
        }
      }
      CHECK(names >= 4);
      editor.press({Key::Escape});
    };
    editor.click("welcome.new");
    editor.click("outline.add.task");
    check_names("step.type", "step-type.");
    check_names("step.goal", "goal-type.");
    check_names("step.difficulty", "difficulty.");
    editor.choose("step.type", "play");
    check_names("step.opponent", "new-game.opponent.");
    editor.send(KeyTap::control('g'));
    check_names("composer.goal", "goal-type.");
    check_names("composer.difficulty", "difficulty.");
  }
}

TEST_CASE("a best result that cannot be worked out gets advice that mends it") {
  Driver editor;
  editor.click("welcome.new");
  editor.click("outline.add.task");
  editor.choose("step.goal", "best");
  CHECK(editor.has("problems.none"));
  // The book has the start, but not this.
  editor.click("tab.setup");
  editor.fill("setup.notation", U"5,3,4,4,4,4/4,4,4,4,4,4 0-0 S");
  editor.press({Key::Enter});
  CHECK(test::contains(editor.text("problem.1.text"), "the pits hold 48 stones"));
  CHECK_FALSE(test::contains(editor.text("problem.1.text"), "fewer moves"));
  editor.click("problem.1.fix");
  CHECK(editor.has("problems.none"));
}

}  // namespace
}  // namespace mangala::editor
