#include <set>

#include "lesson/session.hpp"
#include "lesson/steps/play.hpp"
#include "lesson/steps/task.hpp"
#include "pack/check.hpp"
#include "platform/files.hpp"
#include "tests/editor/driver.hpp"

namespace mangala::editor {
namespace {

void add(Driver& author, const std::string& type) {
  author.click("outline.add-step");
  author.click("add." + type);
}

void type_diagram(Driver& author, std::u32string_view keys) {
  author.send(KeyTap{Key::F2});
  author.type(keys);
}

void write_repeat_turn(Driver& author) {
  author.click("overview.add.explain");
  author.fill("step.text.tr", U"Son taşın hazinene düşerse\nyine oynarsın.");
  author.fill("step.text.en", U"End in your store, and move again.");
  author.click("tab.marks");
  author.click("hole.S-store");
  author.drag("hole.S4", "hole.S-store");
  author.click("mark.label");
  author.click("hole.S4");
  author.type(U"Start here");

  add(author, "demo");
  for (const char* const pit : {"hole.S4", "hole.S1", "hole.N2"}) {
    author.click(pit);
  }
  author.fill("step.caption.2.en", U"A second move");

  add(author, "sow");
  author.click("tab.setup");
  author.click("setup.opening");
  author.click("step.move.4");

  add(author, "select");
  author.click("tab.setup");
  author.fill("setup.notation", U"1,2,5,0,3,4/2,2,4,6,2,2 8-7 S");
}

void write_captures(Driver& author) {
  add(author, "predict");
  type_diagram(author, U"6 2 0 4 3 2 2 0 5 1 5 2 r\n");
  author.click("hole.S1");
  author.choose("step.ask", "captured");

  add(author, "task");
  type_diagram(author, U"6 2 0 4 3 2 2 0 5 1 5 2 8 8\n");
  author.click_text("Pairing takes 4");
  CHECK(author.text("engine.verdict") == "Solvable. One solution: pit 5.");
  author.click("step.hints.add");
  author.type(U"Look for an odd pit.");
  author.click("step.feedback.add.1");
  author.type(U"That is the other capture.");
  author.fill("step.success.en", U"Well paired!");
  author.fill("step.themes", U"pairing, first steps");
  author.choose("step.difficulty", "2");
  author.fill("step.notes.en", U"Ask who found pit 1.");
}

void write_ending(Driver& author) {
  add(author, "task");
  type_diagram(author, U"0 4 1 0 3 2 0 0 0 1 0 1 19 17\n");
  author.choose("step.goal", "rule");
  author.choose("step.goal.which", "collect");
  author.click("step.goal.moves.more");

  add(author, "quiz");
  author.type(U"The end\n");
  author.type(U"Who collects?");
  CHECK(author.text("step.text.en") == "Who collects?");
  author.fill("step.choice.1.en", U"The fuller row");
  author.fill("step.choice.2.en", U"The empty row");
  author.click("step.choice.1.correct");
  author.click("step.choice.2.correct");

  add(author, "compare");
  author.click("tab.setup");
  author.click("setup.opening");
  author.click("step.variants.add");
  author.fill("step.moves", U"4");

  add(author, "setup");
  author.choose("step.rule", "pairing");

  add(author, "play");
  type_diagram(author, U"1 1 0 0 0 0 0 0 0 0 1 1 r\n");
  author.choose("step.opponent", "medium");
}

void give(Session& session, const Command& command) {
  REQUIRE(session.accepts(command));
  session.handle(command);
  while (session.poll()) {
  }
}

/// Gives the commands, then presses Go or plays the first legal pit until the step is done.
void complete_step(Session& session, const std::vector<const char*>& commands) {
  while (session.poll()) {
  }
  REQUIRE_FALSE(session.view().boards.empty());
  for (const char* const command : commands) {
    give(session, parse_command(command).value());
    CHECK(session.view().tone != Tone::Wrong);
  }
  const bool is_game = session.steps()[session.index()].step().is<PlayStep>();
  for (int count = 0; count < 20 && !session.view().done; ++count) {
    const Position board = session.view().boards[0].position;
    give(session, is_game ? Command::tap({Side::South, legal_moves(board).at(0)}) : Command());
  }
  REQUIRE(session.view().done);
  session.next();
}

TEST_CASE("a lesson with every type of step is written with widgets alone, and plays to its end") {
  Driver author;
  author.click("welcome.new");
  author.show_every_field();
  author.fill("lesson.title.tr", U"Dört kural: ığüşöç İĞÜŞÖÇ");
  write_repeat_turn(author);
  write_captures(author);
  write_ending(author);
  CHECK(author.has("problems.none"));
  author.save_as("four rules");
  CHECK(author.text("status") == "four rules.json · saved");

  CHECK(check_file(read_file(author.file("four rules.json")), {}).empty());
  const Shared<Pack> pack = load_pack_file(author.file("four rules.json"));
  const Lesson& lesson = *pack->lessons[0];
  CHECK(lesson.title.in(Language::Turkish) == "Dört kural: ığüşöç İĞÜŞÖÇ");
  std::set<std::string> types;
  std::set<Rule> rules;
  for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
    types.insert(lesson.steps[index]->type().name);
    for (const Move& move : plan_step(*pack, lesson, index, {}).moves) {
      rules.insert(move.fired.begin(), move.fired.end());
    }
  }
  CHECK(types.size() == step_types().size());
  CHECK(rules == std::set{Rule::RepeatTurn, Rule::Pairing, Rule::EmptyPitCapture, Rule::Collect});
  REQUIRE(lesson.steps[0]->marks.size() == 3);
  CHECK(lesson.steps[0]->marks[2].text.in(Language::English) == "Start here");
  const auto& task = lesson.steps[5]->body.get<TaskStep>();
  CHECK(task.hints.at(0).in(Language::English) == "Look for an odd pit.");
  CHECK(task.feedback.by_first_pit.at(Pit{1}).in(Language::English).starts_with("That is"));
  CHECK(task.themes == std::vector<std::string>{"pairing", "first steps"});
  CHECK(task.difficulty == 2);

  InlineRunner jobs;
  Session session(steps_of(pack, 0), jobs);
  complete_step(session, {});
  complete_step(session, {});
  complete_step(session, {"S4", "S5", "S6", "S-store"});
  complete_step(session, {"S3", "S5", "go"});
  while (session.poll()) {
  }
  const std::vector<OptionView> counts = session.view().options;
  const auto three = std::find_if(counts.begin(), counts.end(),
                                  [](const OptionView& option) { return option.key == "3"; });
  complete_step(session, {("option-" + std::to_string(three - counts.begin() + 1)).c_str()});
  complete_step(session, {"S5"});
  complete_step(session, {"S6", "S4"});
  complete_step(session, {"option-2"});
  complete_step(session, {});
  complete_step(session, {"S6", "S6", "S6", "N1", "go"});
  complete_step(session, {});
  CHECK(session.finished());
}

}  // namespace
}  // namespace mangala::editor
