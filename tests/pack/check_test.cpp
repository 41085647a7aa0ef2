#include "pack/check.hpp"

#include "pack/file.hpp"
#include "pack/limits.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

/// One line a problem: severity, path and message.
std::string report(const std::string& json, Budget budget = {}) {
  std::string lines;
  for (const Problem& problem : check_file(json, budget)) {
    CHECK(is_translated(problem.message));
    lines += severity_names.of(problem.severity) + " " + problem.path + " " +
             english(problem.message) + "\n";
  }
  return lines;
}

struct Fault {
  std::string keys;
  std::string expected;
};

const std::string win_in_2 = R"("type": "task", "position": "0,0,0,1,2,1/1,0,0,1,5,0 23-14 S", )";

}  // namespace

TEST_CASE("each fault in a step is reported once, at its place") {
  const std::vector<Fault> faults{
      {R"("type": "demo", "moves": [4, 6, 9])", "error /moves/2 Move 3: There is no pit 9"},
      {R"("type": "demo")", "error /moves The demo has no moves"},
      {R"("type": "sow", "move": 1, "position": "0,1,1,1,1,1/1,1,1,1,1,1 0-0 S")",
       "error /move Pit 1 is empty"},
      {R"("type": "sow", "move": "four")", "error /move Expected a whole number"},
      {R"("type": "predict", "move": 1)", "error  \"ask\" is missing"},
      {R"("type": "explain", "position": "0,0,0,0,0,0/1,1,1,1,1,1 0-0 S")",
       "error /position The bottom row is empty"},
      {R"("type": "explain", "marks": [{"type": "ring", "at": "S7"}])",
       "error /marks/0/at There is no hole S7"},
      {R"("type": "explain", "rules": {"base": "kale", "castles": 0})",
       "error /rules These rules skip the store"},
      {R"("type": "explain", "txet": "Hi")", "warning /txet The key \"txet\" is not known"},
      {R"("type": "explain", "titel": "Hi")",
       "warning /titel The key \"titel\" is not known here. Did you mean \"title\""},
      {R"("type": "dance", "steps": 3)", "warning /type The step type \"dance\" is unknown"},
      {R"("type": "task", "goal": {"type": "dance"})",
       "warning /goal/type The goal type \"dance\" is unknown"},
      {R"("type": "quiz", "choices": [{"text": "a"}, {"text": "b"}])",
       "error /choices The quiz has no right answer"},
      {R"("type": "select", "find": "pairing")", "error /find No pit fits"},
      {R"("type": "compare", "variants": ["kalah"])",
       "error /variants A comparison needs at least two"},
      {R"("type": "compare", "variants": ["kalah", "kale"], "moves": [3, 3])",
       "warning /moves Kalah: Move 2: Pit 3 is empty"},
      {R"("type": "task", "goal": {"type": "rule", "rule": "castle"})",
       "error /goal The goal cannot be reached, because"},
      {R"("type": "task", "goal": {"type": "capture", "stones": "max"})",
       "error /goal The goal cannot be reached"},
      {R"("type": "task", "position": "2,0,5,1,5,2/2,3,4,0,2,6 8-8 S", "goal": {"type": "capture", "stones": 6})",
       "error /goal The goal cannot be reached in 1 move against every defence. The most is 4, "
       "with pit 5."},
      {R"("type": "task", "position": "1,0,0,0,0,0/1,0,0,0,0,0 25-21 S", "goal": {"type": "win"})",
       "error /goal The goal is already met"},
      {win_in_2 + R"("goal": {"type": "win", "moves": 3})",
       "error /goal This \"win in 3\" is a win in 2, with pit 6."},
      {win_in_2 + R"("goal": {"type": "win"})",
       "error /goal The goal cannot be reached in 1 move against every defence. It takes 2"},
      {win_in_2 + R"("goal": {"type": "win", "moves": 2}, "replies": {"4": 2})",
       "error /replies/4 The scripted reply"},
      {win_in_2 + R"("goal": {"type": "win", "moves": 2}, "replies": {"6": 1})",
       "error /replies/6 The scripted reply"},
      {win_in_2 + R"("goal": {"type": "win", "moves": 2}, "feedback": {"6": "No"})",
       "warning /feedback/6 Pit 6 is a correct move"},
      {R"("type": "task", "goal": {"type": "win", "moves": 60})",
       "warning /goal The engine could not decide"},
      {R"("type": "task", "position": "9,0,0,0,0,3/1,0,0,0,0,0 15-20 S", "goal": {"type": "rule", "rule": "pairing"})",
       "warning /goal Solving this with pit 6 loses the game on the spot"},
      {R"("type": "task", "position": "9,0,0,0,0,3/1,0,0,0,0,0 15-20 S", "goal": {"type": "rule", "rule": "pairing", "moves": 2})",
       "warning /goal The solution that pupils are shown after pit"},
  };
  for (const Fault& fault : faults) {
    const std::string lines =
        report(pack_with_steps(R"({"id": "s", )" + fault.keys + "}"), {20'000});
    std::string expected = fault.expected;
    expected.insert(expected.find(' ') + 1, "/lessons/0/steps/0");
    INFO(fault.keys, "\n", lines);
    CHECK(lines.starts_with(expected));
    CHECK(std::count(lines.begin(), lines.end(), '\n') == 1);
  }
}

TEST_CASE("every problem of a pack is reported in one go") {
  const std::string lines =
      report(R"({"format": "mangala-pack", "version": 1, "id": "p", "id": "q", "lessons": [
    {"id": "a", "steps": [{"id": "x", "type": "demo", "moves": [7], "text": 5},
                          {"id": "x", "type": "quiz", "position": "start", "choices": [{"text": "a"}, {"text": "b"}]}, 7]},
    {"id": "a", "mode": "exam", "steps": []}]})");
  for (const char* const expected :
       {"error /id The key \"id\" appears twice", "error /lessons/1/id Duplicate id",
        "error /lessons/0/steps/1/id Duplicate id", "error /lessons/0/steps/0/text",
        "error /lessons/0/steps/0/moves/0", "error /lessons/0/steps/1/choices",
        "error /lessons/0/steps/2 Expected an object", "error /lessons/1/mode",
        "warning /lessons/1/steps"}) {
    CHECK_MESSAGE(contains(lines, expected), expected, "\n", lines);
  }
}

TEST_CASE("a step that continues another is checked on the board it inherits") {
  const auto second_step = [](const std::string& first, const std::string& second) {
    return report(pack_with_steps(R"({"id": "a", )" + first + R"(}, {"id": "b", )" + second + "}"));
  };
  const std::string sow = R"("type": "sow", "move": 1)";
  CHECK(second_step(R"("type": "demo", "moves": [4])", sow) == "");
  CHECK(contains(second_step(R"("type": "demo", "moves": [1])", sow),
                 "warning /lessons/0/steps/1 The other side"));
  CHECK(contains(second_step(R"("type": "explain")", sow + R"(, "rules": "kalah")"),
                 "different rules"));
  CHECK(contains(
      second_step(R"("type": "demo", "moves": [6], "position": "0,0,0,0,0,1/1,1,1,1,1,1 0-0 S")",
                  sow),
      "error /lessons/0/steps/1 The previous step ends the game"));
  CHECK(contains(second_step(R"("type": "demo", "moves": [7])", sow),
                 "warning /lessons/0/steps/1 This step continues"));
}

TEST_CASE("bad syntax is reported by line, column and likely cause") {
  const std::vector<Fault> faults{
      {"", "Line 1, column 1: the file is empty"},
      {"{\r \"taş\": [1,,]}", "Line 2, column 12: a value is missing"},
      {"{/* ş\nş */ taş: 1}", "Line 2, column 7: words need straight"},
      {"{\"a\": \"b”,\n}", "Line 1, column 11: JSON needs straight"},
      {"Ödev:\n{}", "Line 1, column 1: the file must start with a curly bracket"},
      {"{}\nSelamlar", "Line 2, column 1: there is more after"},
      {"{\\rtf1 Ödev}", "word processor"},
      {"{\"taş\": “a”}", "Line 1, column 9: JSON needs straight"},
      {"{\"a\": 1\n \"b\": 2}", "Line 2, column 4: a comma"},
      {"{\"a\": [1, 2", "the file ends too early"},
      {"{\"a\": \"b\nc\"}", "Line 1, column 9: this text has a line break"},
      {"{} /* 4-B", "this comment is never closed"},
      {"{# 4-B\n}", "Line 1, column 2: a comment starts with //"},
      {R"({"format": "mangala-pack", "Version": 1})", "If \"Version\" stands for it"},
      {"[1, 2]", "not a lesson pack"},
  };
  for (const Fault& fault : faults) {
    CHECK_MESSAGE(contains(report(fault.keys), fault.expected), report(fault.keys));
  }
}

TEST_CASE("a pack from a newer format version is refused in words that say so") {
  const std::string newer = R"({"format": "mangala-pack", "version": 3, "chapters": []})";
  CHECK(contains(report(newer), "error /version This pack has format version 3, which is newer"));
  CHECK(contains(error_of([&] { LoadedPack{newer}; }), "newer"));
}

TEST_CASE("past a limit comes a clear refusal") {
  CHECK(contains(report(std::string(100'000, '[')), "deeper than the limit of 32"));
  CHECK(contains(report(std::string(limits::file_bytes + 1, ' ')), "limit of 32 MB"));
  std::string repeated_keys = "{";
  for (int key = 0; key < 5000; ++key) {
    repeated_keys += R"("a": 1,)";
  }
  CHECK(check_file(repeated_keys + "}", {}).size() == 100);
  const auto with_text = [](std::size_t characters) {
    std::string text;
    while (characters-- > 0) {
      text += "ş";
    }
    return report(pack_with_steps(R"({"id": "s", "type": "explain", "text": ")" + text + "\"}"));
  };
  CHECK(with_text(limits::text_characters) == "");
  CHECK(contains(with_text(limits::text_characters + 1), "limit of 10000 characters"));
}

TEST_CASE("a pack with too many steps in all says so, and loses none") {
  const Lesson full{.id = "l",
                    .steps = std::vector(limits::steps_in_lesson, Shared(Step{.id = "s"}))};
  const Pack pack{.id = "p", .lessons = std::vector(11, Shared(full))};
  CHECK(contains(english(form_problems(pack).at(0).message), "limit of 100000 steps"));
  const std::string saved = save_pack(pack);
  const Pack opened = load_pack(saved);
  CHECK(opened.lessons.empty());
  CHECK(contains(english(check(opened, {}).at(0).message), "limit of 100000 steps"));
  CHECK((save_pack(opened) == saved));
}

}  // namespace mangala::test
