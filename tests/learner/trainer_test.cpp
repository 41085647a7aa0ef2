#include "learner/trainer.hpp"

#include "learner/trainer_fresh.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/learner.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {
namespace {

constexpr std::int64_t one_day = std::int64_t{24} * 60 * 60 * 1000;

/// Someone who works through the shipped puzzles.
struct Trainee {
  std::vector<Shared<Pack>> packs{load_pack_file(source_file("puzzles/mangala-puzzles.json")),
                                  load_pack_file(source_file("puzzles/kale-puzzles.json"))};
  Notebook notebook;
  Progress progress;
  std::uint64_t played = 0;
  TrainingFocus focus;

  [[nodiscard]] Trainer trainer() const { return {packs, progress}; }

  [[nodiscard]] std::optional<TrainingPuzzle> next(std::int64_t later = 0) const {
    const Trainer current = trainer();
    const TrainingPuzzle* const puzzle = current.next(focus, notebook.now + later, played);
    return puzzle == nullptr ? std::nullopt : std::optional(*puzzle);
  }

  void play(const TrainingPuzzle& puzzle, bool right, bool to_the_end = true) {
    InlineRunner runner;
    Session session({puzzle.ref}, runner, {.sheet = &notebook.workbook});
    if (!right) {
      session.handle({Command::Kind::Hint});
    }
    for (const Learner solver(puzzle.ref); to_the_end && !session.view().done;) {
      session.handle(solver.right_command(session.view()));
    }
    ++played;
    progress = progress.updated(packs, notebook.workbook.log());
  }

  std::string play_next(bool right) {
    const TrainingPuzzle puzzle = next().value();
    play(puzzle, right);
    return puzzle.ref.step().id;
  }
};

}  // namespace

TEST_CASE("only the first attempt at a puzzle moves the rating") {
  Trainee learner;
  const TrainingPuzzle puzzle = learner.next().value();
  learner.play(puzzle, true, false);
  CHECK(learner.trainer().rating() == first_rating);
  learner.play(puzzle, false, false);
  const int after_miss = learner.trainer().rating();
  CHECK(after_miss < first_rating);
  learner.play(puzzle, true);
  CHECK(learner.trainer().rating() == after_miss);
  learner.play_next(true);
  CHECK(learner.trainer().rating() > after_miss);
  CHECK(learner.trainer().rated_puzzles() == 2);
}

TEST_CASE("mixed puzzles settle around the hardest that a learner can solve") {
  for (const int ability : {1, 3, 5}) {
    Trainee learner;
    int sum_of_last_twenty = 0;
    for (int round = 0; round < 50; ++round) {
      const TrainingPuzzle puzzle = learner.next().value();
      learner.play(puzzle, puzzle.difficulty <= ability);
      sum_of_last_twenty += round >= 30 ? puzzle.difficulty : 0;
      CHECK(puzzle.rules.base == Preset::Mangala);
    }
    CHECK(std::abs(sum_of_last_twenty - 20 * ability) < 20);
  }
}

TEST_CASE("a missed puzzle returns after five others or on another day, until it is solved") {
  Trainee learner;
  const std::string missed = learner.play_next(false);
  CHECK(learner.next(one_day)->ref.step().id == missed);
  for (std::size_t round = 0; round < puzzles_before_a_return; ++round) {
    CHECK(learner.play_next(true) != missed);
  }
  CHECK(learner.play_next(true) == missed);
  for (int round = 0; round < 10; ++round) {
    CHECK(learner.play_next(true) != missed);
  }
}

TEST_CASE("the trainer knows a puzzle that has moved to another set") {
  Trainee learner;
  const TrainingPuzzle puzzle = learner.next().value();
  learner.play(puzzle, true);
  const int rating = learner.trainer().rating();
  Pack pack = *puzzle.ref.pack;
  Lesson old_set = puzzle.ref.lesson();
  old_set.steps.erase(old_set.steps.begin() + static_cast<std::ptrdiff_t>(puzzle.ref.step_index));
  pack.lessons[puzzle.ref.lesson_index] = old_set;
  pack.lessons.emplace_back(Lesson{.id = "new", .steps = {puzzle.ref.step()}});
  learner.packs = {pack};
  learner.progress = learner.progress.updated(learner.packs, learner.notebook.workbook.log());
  CHECK(learner.trainer().rating() == rating);
}

TEST_CASE("the answer to a test's deleted step counts in no other lesson") {
  const Shared<Pack> pack =
      Pack{.lessons = {Lesson{.id = "before", .mode = Mode::Test},
                       Lesson{.id = "after", .mode = Mode::Test, .steps = {Step{.id = "q"}}}}};
  const AnswerIndex index(*pack, {{"before/q", "1", Mode::Test}, {"after/old", "1", Mode::Test}});
  CHECK(index.at({pack, 1, 0}) == Answers{{"after/old", "1", Mode::Test}});
}

TEST_CASE("a theme gives only its own puzzles, under the chosen rules") {
  Trainee learner;
  learner.focus = {{.base = Preset::Kale}, PuzzleTheme::Castle};
  for (int round = 0; round < 8; ++round) {
    const TrainingPuzzle puzzle = learner.next().value();
    CHECK(puzzle.has(PuzzleTheme::Castle));
    CHECK(puzzle.ref.pack->id == "kale-puzzles");
    learner.play(puzzle, true);
  }
}

TEST_CASE("fresh puzzles on a theme that wins never show take the goal of the known ones") {
  Trainee learner;
  const Pack shipped = load_pack_file(source_file("puzzles/togyzqumalaq-puzzles.json"));
  Pack tuzdyks = shipped;
  tuzdyks.lessons = {shipped.lessons.at(find_by_id(shipped.lessons, "gain-in-2-castle").value())};
  learner.packs.emplace_back(tuzdyks);
  learner.focus = {{.base = Preset::Togyzqumalaq}, PuzzleTheme::Castle};
  CHECK(order_fresh_puzzles(learner.trainer(), learner.focus, 1).request.goal == GoalType::Gain);
  learner.focus.rules.base = Preset::Kale;
  CHECK(order_fresh_puzzles(learner.trainer(), learner.focus, 1).request.goal == GoalType::Win);
}

TEST_CASE("a beginner gets a hard puzzle only from a set that they chose") {
  Trainee learner;
  const Shared<Pack> pack = learner.packs.front();
  learner.focus.set = set_key({pack, find_by_id(pack->lessons, "win-in-3-level-4").value(), 0});
  learner.play(learner.next().value(), false, false);
  CHECK(learner.next(one_day)->seen);

  learner.focus.set.clear();
  CHECK(learner.next(one_day)->difficulty == 1);
  for (const PuzzleTheme theme : puzzle_theme_names.values()) {
    learner.focus.theme = theme;
    CHECK(learner.next(one_day).value_or(TrainingPuzzle()).difficulty <= 2);
  }
  learner.focus.theme = PuzzleTheme::Sacrifice;
  FreshOrder order = order_fresh_puzzles(learner.trainer(), learner.focus, 1);
  order.request.effort = 500'000;
  for (const Shared<Step>& step : compose_fresh_puzzles(order, {}).steps) {
    CHECK(step->body.get<TaskStep>().difficulty <= 2);
  }
}

TEST_CASE("when a set runs out, fresh puzzles like its own join it") {
  Trainee learner;
  const Shared<Pack> pack = learner.packs.front();
  const std::size_t set = find_by_id(pack->lessons, "win-in-2-level-2").value();
  learner.focus.set = set_key({pack, set, 0});
  std::set<std::string> ids;
  for (std::size_t round = 0; round < pack->lessons[set]->steps.size(); ++round) {
    ids.insert(learner.play_next(true));
  }
  for (std::uint64_t batch = 0; batch < 2; ++batch) {
    CHECK_FALSE(learner.next().has_value());
    // The same seed twice: what is in the library must not be composed again.
    const Lesson fresh =
        compose_fresh_puzzles(order_fresh_puzzles(learner.trainer(), learner.focus, 1), {});
    const Pack stored = load_pack(save_pack(with_fresh_puzzles(learner.packs, fresh)));
    CHECK(check(stored, {}).empty());
    learner.packs.resize(2);
    learner.packs.emplace_back(stored);
    REQUIRE(fresh.steps.size() == 3);
    for (std::size_t round = 0; round < fresh.steps.size(); ++round) {
      CHECK(learner.next()->task().goal->goal.moves == 2);
      CHECK(learner.next()->difficulty == 2);
      CHECK(ids.insert(learner.play_next(true)).second);
    }
  }
}

TEST_CASE("with no ready puzzles the trainer plays the game of the course") {
  for (const Preset game : {Preset::Kalah, Preset::Kale}) {
    const Shared<Pack> course =
        load_pack_file(source_file("lessons/" + preset_names.of(game) + ".json"));
    const Shared<Pack> others = load_pack_file(source_file("puzzles/mangala-puzzles.json"));
    CHECK(Trainer({course}, {}).rule_sets().front().base == game);
    CHECK(Trainer({course, others}, {}).rule_sets().front().base == game);
  }
}

TEST_CASE("the trainer leaves tests and courses alone") {
  const std::string task = R"({"id": "t", "type": "task", "goal": {"type": "win"}})";
  const auto puzzles_of = [](const std::string& json) {
    return Trainer({load_pack(json)}, {}).puzzles().size();
  };
  CHECK(puzzles_of(pack_with_steps(task)) == 1);
  CHECK(puzzles_of(pack_with_steps(task, R"("mode": "test",)")) == 0);
  CHECK(puzzles_of(pack_with_steps(task + R"(, {"id": "e", "type": "explain"})")) == 0);
}

}  // namespace mangala::test
