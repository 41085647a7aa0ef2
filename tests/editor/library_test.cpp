#include "editor/core/library.hpp"

#include "lesson/question.hpp"
#include "lesson/steps/task.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "platform/system.hpp"
#include "tests/editor/driver.hpp"
#include "tests/editor/random_edits.hpp"

namespace mangala::editor {
namespace {

/// Every shipped pack, read once.
StepLibrary& shipped_library(const LibraryQuery& query) {
  static StepLibrary library;
  static const Shared<Pack> no_pack;
  InlineRunner jobs;
  library.open({}, shipped_pack_files(), RuleSet());
  library.query = query;
  do {
    library.update(jobs, no_pack);
  } while (library.shelves_unread() > 0);
  return library;
}

std::vector<LibraryEntry> found_by(const LibraryQuery& query) {
  return shipped_library(query).found();
}

TEST_CASE("the library has every shipped step, and finds words however they are typed") {
  std::size_t steps = 0;
  for (const std::filesystem::path& file : shipped_pack_files()) {
    steps += count_steps(load_pack_file(file));
  }
  CHECK(found_by({}).size() == steps);

  const std::vector<LibraryEntry> found = found_by({.words = "taş kalır"});
  CHECK(found.size() < 100);
  CHECK(test::contains(found.at(0)->step->title.in(Language::Turkish), "kalır"));
  for (const char* const words : {"TAŞ KALIR", "kalir  tas", "TAS KALİR", "tas\u0327 kalır"}) {
    CHECK(found_by({.words = words}) == found);
  }
  CHECK(found_by({.words = "first stone stays"}).at(0)->step->id == "one-stays");
  CHECK(found_by({.words = "zürafa"}).empty());
}

TEST_CASE("the library's filters narrow it together") {
  const RuleSet kalah = preset(Preset::Kalah);
  const auto chains = found_by({.theme = "repeat-chain", .difficulty = 3, .rules = kalah});
  CHECK_FALSE(chains.empty());
  for (const LibraryEntry& entry : chains) {
    const auto& task = entry->step->body.get<TaskStep>();
    CHECK(task.difficulty == 3);
    CHECK(std::count(task.themes.begin(), task.themes.end(), "repeat-chain") == 1);
    CHECK(entry->rules.base == Preset::Kalah);
    CHECK(entry->topics.contains(Topic::RepeatTurn));
  }
  CHECK(found_by({.topic = Topic::Pairing, .rules = kalah}).size() < 3);
  std::set<std::string> types;
  for (const LibraryEntry& entry : found_by({.topic = Topic::Pairing})) {
    types.insert(entry->step->type().name);
  }
  for (const char* const type : {"explain", "demo", "predict", "select", "quiz", "task"}) {
    CHECK(types.contains(type));
  }
}

TEST_CASE("a step from the library asks what it did, in a lesson of any rules") {
  test::Random random(16);
  for (const char* const file : {"lessons/mangala.json", "lessons/kale.json"}) {
    const Shared<Pack> source = load_pack_file(test::source_file(file));
    StepLibrary library;
    InlineRunner jobs;
    library.open({}, {}, RuleSet());
    library.query = {};
    library.update(jobs, source);
    library.update(jobs, source);
    std::vector<std::string> asked;
    auto entry = library.found().begin();
    for (std::size_t lesson = 0; lesson < 4; ++lesson) {
      for (std::size_t step = 0; step < source->lessons[lesson]->steps.size(); ++step, ++entry) {
        if (random.coin()) {
          library.pick(*entry);
          asked.push_back(question_at({source, lesson, step}, {}).id);
        }
      }
    }
    Pack pack = new_pack(Language::Turkish);
    pack.rules = RulesSpec{.base = Preset::Kalah};
    Document document(pack);
    insert_steps(document, no_analysis(), Place::of(0, 0), library.take_picked(), {});
    REQUIRE(document.lesson()->steps.size() == asked.size());
    for (std::size_t step = 0; step < asked.size(); ++step) {
      CHECK(question_at({document.snapshot(), 0, step}, {}).id == asked[step]);
    }
    CHECK(check_outline(document.pack()).empty());
  }
}

TEST_CASE(
    "the library's window finds a teacher's own steps, and adds them by drag, button or key") {
  Driver editor(Language::Turkish);
  write_file_atomically(editor.file("gone.json"), save_pack(example_pack()));
  write_file_atomically(editor.file("week.json"), test::pack_with_steps(R"(
      {"id": "a", "type": "demo", "title": "Işıklı gösterim", "moves": [4]},
      {"id": "b", "type": "sow", "title": "Işıklı dağıtma", "move": 1},
      {"id": "c", "type": "sow", "title": "Işıklı ve bozuk", "position": "1/2", "move": 1})"));
  editor.drop({editor.file("gone.json")});
  editor.drop({editor.file("week.json")});
  std::filesystem::remove(editor.file("gone.json"));
  editor.workspace().start_from_copy(test::source_file("tests/data/example-pack.json"));
  editor.settle();
  const Pack before = editor.document().pack();

  editor.click("outline.library");
  CHECK(test::contains(editor.text("library.failure"), "gone.json"));
  editor.type(U"ISIKLI");
  CHECK_FALSE(editor.has("library.3"));
  editor.click("library.2");
  editor.drag("library.1", "outline.1.1");
  const std::vector<Shared<Step>> steps = editor.document().lesson()->steps;
  CHECK(steps[1]->id + steps[2]->id == "ba");
  CHECK(steps[1]->position == "4,4,4,1,5,5/4,4,4,4,4,4 1-0 S");
  CHECK(steps[3]->position == "start");
  editor.choose("library.pack", "open");
  CHECK(editor.text("library.1") == "Işıklı dağıtma");
  editor.send(KeyTap::control('z'));
  CHECK(editor.document().pack() == before);
  CHECK_FALSE(editor.has("library.1"));

  editor.choose("library.pack", "any");
  editor.click("library.1");
  editor.click_with("library.2", {.shift = true});
  editor.click("outline.2");
  editor.click("library.add");
  CHECK(editor.document().place() == Place::of(1, 2));
  CHECK_FALSE(editor.step().position.has_value());
  CHECK_FALSE(editor.has("library.words"));

  editor.send(KeyTap::control('f'));
  editor.type(U"ışıklı");
  editor.press({Key::Down, Key::Down, Key::Enter});
  editor.send(KeyTap{.key = Key::Enter, .ctrl = true});
  CHECK(editor.step().id == "b-4");
  CHECK(editor.document().lesson()->steps.size() == 4);
}

}  // namespace
}  // namespace mangala::editor
