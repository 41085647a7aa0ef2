#include "pack/check.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/learner.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {
namespace {

void require_words(const StepView& view) {
  const Message all =
      Message::joined({view.title, view.text, view.prompt, view.status, view.feedback, view.go});
  REQUIRE_MESSAGE(is_translated(all), english(all));
  REQUIRE_FALSE(contains(english(all) + all.in(Language::Turkish), "{"));
}

void try_a_wrong_answer(Session& session, const Learner& learner) {
  const Position before = session.view().boards.front().position;
  const std::vector<Command> wrong = learner.wrong_commands(session.view());
  REQUIRE_FALSE(wrong.empty());
  for (const Command& command : wrong) {
    session.handle(command);
  }
  CHECK(session.view().tone == Tone::Wrong);
  CHECK_FALSE(session.view().feedback.empty());
  CHECK_FALSE(session.view().done);
  require_words(session.view());
  while (session.view().mover != session.view().bottom) {
    session.handle(learner.right_command(session.view()));
  }
  if (session.view().expects != Expects::Stones) {
    CHECK(session.view().boards.front().position == before);
  }
  require_words(session.view());
}

void play_step(Session& session, const Notebook& notebook) {
  const StepRef& ref = session.steps()[session.index()];
  INFO(ref.pack->id, " ", ref.lesson().id, "/", ref.step().id);
  const Learner learner(ref);
  require_words(session.view());
  if (ref.step().type().is_question) {
    try_a_wrong_answer(session, learner);
    session.handle({Command::Kind::Hint});
    require_words(session.view());
  }
  for (int commands = 0; !session.view().done; ++commands) {
    REQUIRE(commands < 500);
    session.handle(learner.right_command(session.view()));
    REQUIRE(session.view().tone != Tone::Wrong);
    require_words(session.view());
  }
  session.next();
  const Grading grading = notebook.grading_of(ref);
  CHECK(grading.counted.finished);
  CHECK(grading.grade == (ref.step().type().is_question ? Grade::AfterMistakes : Grade::NotTried));
  CHECK(grading.counted.mistakes() == (ref.step().type().is_question ? 1 : 0));
}

/// A test takes one answer, and says nothing of it.
void sit_step(Session& session, const Notebook& notebook) {
  const StepRef& ref = session.steps()[session.index()];
  INFO(ref.pack->id, " ", ref.place());
  const Learner learner(ref);
  for (int commands = 0; !session.view().done; ++commands) {
    REQUIRE(commands < 500);
    require_words(session.view());
    session.handle(learner.right_command(session.view()));
    CHECK(session.view().tone == Tone::Neutral);
  }
  session.next();
  CHECK(notebook.grading_of(ref).grade == Grade::FirstTime);
}

bool is_in_both_languages(const Text& text) {
  return text.empty() ||
         (text.versions.size() == 2 && !text.written_in(Language::Turkish).empty() &&
          !text.written_in(Language::English).empty());
}

}  // namespace

TEST_CASE("every shipped step refuses a wrong answer and plays to its end") {
  std::vector<std::filesystem::path> files = shipped_packs();
  files.push_back(source_file("tests/data/example-pack.json"));
  for (const std::filesystem::path& file : files) {
    const Shared<Pack> pack = load_pack_file(file);
    for (std::size_t lesson = 0; lesson < pack->lessons.size(); ++lesson) {
      InlineRunner runner;
      Notebook notebook;
      for (Session session(steps_of(pack, lesson), runner, {.sheet = &notebook.workbook});
           !session.finished();) {
        (session.style() == Style::Test ? sit_step : play_step)(session, notebook);
      }
    }
  }
}

TEST_CASE("no shipped pack has a problem") {
  for (const std::filesystem::path& file : shipped_packs()) {
    for (const Problem& problem : check_file(read_file(file), {})) {
      FAIL_CHECK(file.filename().string(), ": ", english(located(problem)));
    }
  }
  CHECK_FALSE(shipped_packs().empty());
}

TEST_CASE("the courses are long enough, mostly interactive, and in both languages") {
  const std::map<std::string, int> least_steps{
      {"first-steps", 12}, {"mangala", 45},  {"tactics", 30}, {"kalah", 25},       {"kale", 25},
      {"differences", 20}, {"openings", 25}, {"oware", 45},   {"togyzqumalaq", 45}};
  for (const std::filesystem::path& file : json_files_in(source_file("lessons"))) {
    const Shared<Pack> pack = load_pack_file(file);
    int steps = 0;
    int interactive = 0;
    for (const Shared<Lesson>& lesson : pack->lessons) {
      for (const Shared<Step>& step : lesson->steps) {
        INFO(pack->id, " ", lesson->id, "/", step->id);
        ++steps;
        interactive += step->type().is_question ? 1 : 0;
        CHECK(is_in_both_languages(step->title));
        CHECK(is_in_both_languages(step->text));
        CHECK(is_in_both_languages(step->notes));
      }
    }
    INFO(pack->id);
    CHECK(steps >= least_steps.at(pack->id));
    CHECK(2 * interactive > steps);
  }
}

}  // namespace mangala::test
