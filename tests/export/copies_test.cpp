#include "lesson/disclosure.hpp"
#include "pack/file.hpp"
#include "tests/export/desk.hpp"

namespace mangala::test {
namespace {

constexpr std::string_view with_secrets = R"({"format": "mangala-pack", "version": 1, "id": "p",
  "lessons": [
    {"id": "practice", "steps": [{"id": "a", "type": "task", "notes": "SECRET note",
      "goal": {"type": "rule", "rule": "repeat-turn"}, "hints": ["Count"]}]},
    {"id": "exam", "title": "Exam", "mode": "test", "steps": [
      {"id": "quiz", "type": "quiz", "text": "Which?", "choices": [
        {"text": "One", "feedback": "SECRET no"}, {"text": "Two", "correct": true}]},
      {"id": "select", "type": "select", "text": "Tap it", "holes": ["S2"]},
      {"id": "task", "type": "task", "goal": {"type": "rule", "rule": "repeat-turn"},
       "hints": ["SECRET hint"], "success": "SECRET praise"}]}]})";

std::string replaced(std::string_view text, std::string_view part, std::string_view with) {
  return std::string(text).replace(text.find(part), part.size(), with);
}

}  // namespace

TEST_CASE("a page and a pack are the pupil's copy, unless the teacher's is asked for") {
  const Desk desk(with_secrets);
  for (const std::string target : {"--html", "--pack"}) {
    const std::string file = desk.file(target.substr(2));
    const Printed pupils = desk.export_with({target, file});
    CHECK(contains(pupils.out, "pupil's copy, without your notes and the keys of tests"));
    for (const char* const secret : {"SECRET", "\"correct\": true", "\"holes\": ["}) {
      CHECK_FALSE_MESSAGE(contains(read_file(file), secret), secret);
    }
    CHECK(contains(desk.export_with({target, file, "--teacher"}).out, "teacher's copy"));
    CHECK(contains(read_file(file), "SECRET note"));
    CHECK(desk.export_with({target, file, "--teacher"}).status == 0);
  }
  CHECK(desk.export_with({"--pack", desk.file("exam.json"), "--lesson", "exam"}).status == 0);
  Pack expected = pupils_copy(load_pack(with_secrets));
  expected.lessons.erase(expected.lessons.begin());
  CHECK(load_pack_file(desk.file("exam.json")) == expected);
}

TEST_CASE("the summary names a test that carries its key") {
  const Desk desk(replaced(with_secrets, R"("mode")", R"("show_answers": true, "mode")"));
  const Printed printed = desk.export_with({"--pack", desk.file("a.json")});
  CHECK(contains(printed.out, "“Exam” shows its answers at the end, so its key is in the file"));
  CHECK_FALSE(contains(printed.out, "keys of tests"));
}

TEST_CASE("the summary names a test's task whose goal cannot be hidden") {
  const Desk desk(pack_with_steps(R"(
      {"id": "a", "type": "task", "goal": {"type": "move", "pits": [3], "announced": true}},
      {"id": "b", "type": "task", "text": "Which?", "position": "start",
       "goal": {"type": "move", "pits": [4], "moves": 2}},
      {"id": "c", "type": "task", "text": "Which?", "position": "start", "goal": {"type": "move", "pits": [4]}})",
                                  R"("mode": "test",)"));
  const Printed printed = desk.export_with({"--pack", desk.file("a.json")});
  CHECK(contains(printed.out, "Step 2 of “l” has the right pits as its goal"));
  CHECK_FALSE(contains(printed.out, "Step 1"));
  CHECK_FALSE(contains(printed.out, "Step 3"));
  CHECK_FALSE(contains(printed.out, "keys of tests"));
}

TEST_CASE("a pupil's stills have no question of a test that is timed or dealt") {
  for (const std::string setting :
       {R"("minutes": 5,)", R"("shuffle": true,)", R"("own_boards": true,)"}) {
    CAPTURE(setting);
    const Desk desk(
        pack_with_steps(R"({"id": "a", "type": "predict", "move": 4, "ask": "landing"})",
                        R"("title": "Exam", "mode": "test",)" + setting));
    const std::string file = desk.file("a.html");
    REQUIRE(desk.export_with({"--html", file}).status == 0);
    CHECK(contains(read_file(file), "<h2>Exam</h2>"));
    CHECK_FALSE(contains(read_file(file), "<article>"));
    REQUIRE(desk.export_with({"--html", file, "--teacher"}).status == 0);
    CHECK(contains(read_file(file), "<article>"));
  }
}

TEST_CASE("a page for pupils is the same whatever the test's key") {
  const auto page_of = [](std::string_view pack) {
    const Desk desk(pack);
    CHECK(desk.export_with({"--html", desk.file("a.html")}).status == 0);
    return read_file(desk.file("a.html"));
  };
  std::string other = replaced(with_secrets, "S2", "N5");
  other = replaced(other, R"(, "correct": true)", "");
  other = replaced(other, R"("One")", R"("One", "correct": true)");
  CHECK((page_of(other) == page_of(with_secrets)));
}

TEST_CASE("a board that shows a test's answer is named, and left out of the stills") {
  const std::string pack = pack_with_steps(R"(
      {"id": "a", "type": "predict", "move": 4, "ask": "landing"},
      {"id": "b", "type": "explain"}, {"id": "c", "type": "explain"})",
                                           R"("mode": "test",)");
  const Desk desk(pack);
  CHECK(contains(desk.export_with({"--html", desk.file("a.html")}).err,
                 "Step 2 of “l”: This step's board"));
  const std::string page = read_file(desk.file("a.html"));
  CHECK(contains(page, to_string(position("start"))));
  CHECK_FALSE(contains(page, to_string(play({}, position("start"), Pit{4}).after)));
}

TEST_CASE("no verb gives the answers of a test from a pupil's copy") {
  const Desk desk(save_pack(pupils_copy(load_pack(with_secrets))));
  const std::string pack = desk.file("pack.json");
  const std::string result = source_file("tests/data/result-1.json").string();
  for (const std::vector<std::string>& command : std::vector<std::vector<std::string>>{
           {"judge", pack, "--step", "exam/task", "--moves", "4"},
           {"report", result, "--pack", pack},
           {"export", pack, "--pdf", desk.file("a.pdf")},
           {"export", pack, "--key", desk.file("a.pdf")},
           {"export", pack, "--html", desk.file("a.html"), "--teacher"}}) {
    const Printed printed = run_command(command);
    CHECK(printed.status == 2);
    CHECK_MESSAGE(contains(printed.err, "This pack is a pupil's copy"), printed.err);
  }
  CHECK_FALSE(desk.has("a.pdf"));
  CHECK(run_command({"judge", pack, "--step", "practice/a", "--moves", "4"}).status == 0);
  CHECK(run_command({"check", pack}).status == 0);
  CHECK(desk.export_with({"--html", desk.file("a.html")}).status == 0);
}

TEST_CASE("an exported pack replaces neither its source nor another original") {
  const Desk desk(save_pack(pupils_copy(load_pack(with_secrets))));
  CHECK(contains(desk.export_with({"--pack", desk.file("pack.json")}).err, "the command reads"));
  const std::string original = save_pack(load_pack(with_secrets));
  write_file_atomically(desk.file("original.json"), original);
  CHECK(contains(desk.export_with({"--pack", desk.file("original.json")}).err, "did not make"));
  CHECK(read_file(desk.file("original.json")) == original);
  CHECK(desk.export_with({"--pack", desk.file("original.json"), "--force"}).status == 0);
  CHECK(desk.export_with({"--pack", desk.file("original.json")}).status == 0);
}

}  // namespace mangala::test
