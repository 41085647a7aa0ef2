#include <doctest/doctest.h>

#include "base/stable_hash.hpp"
#include "learner/log_json.hpp"
#include "learner/patient_storage.hpp"
#include "learner/trainer_fresh.hpp"
#include "match/game_text.hpp"
#include "match/tree_text.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/learner.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {
namespace {

const Pack plain_pack{.id = "p"};

Workbook window_on(Storage& storage, std::uint64_t seed) {
  return {storage, {}, [] { return 1000; }, seed};
}

GivenAnswer numbered_answer(int number) {
  return {"l/" + std::to_string(number), "q", Mode::Practice, 0, TookHint{}};
}

std::size_t bytes_in(const Storage& storage, const std::string& folder) {
  std::size_t bytes = 0;
  for (const std::string& name : storage.list(folder)) {
    bytes += name.size() + storage.read(name).value().size();
  }
  return bytes;
}

/// Lets another window work between a listing and the reading of what was listed.
class BusyStorage final : public MemoryStorage {
 public:
  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override {
    if (const std::function<void()> work = std::exchange(meanwhile, {})) {
      work();
    }
    return MemoryStorage::read(name);
  }

  mutable std::function<void()> meanwhile;
};

}  // namespace

TEST_CASE("windows that share a log lose and double nothing, in whatever order they save") {
  Random random(3);
  SmallStorage disk;
  PatientStorage first(disk);
  PatientStorage second(disk);
  std::vector<Workbook> windows{window_on(first, 1), window_on(second, 2), window_on(second, 3)};
  constexpr int count = 600;
  for (int number = 0; number < count; ++number) {
    Workbook& window = windows[static_cast<std::size_t>(random.between(0, 2))];
    disk.is_full = random.between(0, 9) == 0;
    if (random.coin()) {
      window.refresh();
    }
    window.write(plain_pack, numbered_answer(number));
  }
  disk.is_full = false;
  first.try_again();
  second.try_again();
  Workbook next_day = window_on(disk, 4);
  CHECK(next_day.log().size() == count);
  next_day.write(plain_pack, numbered_answer(count));
  CHECK(disk.list(learners_folder).size() < 10);
}

TEST_CASE("a log is read whole while another window moves it to a new file") {
  BusyStorage disk;
  Workbook writer = window_on(disk, 1);
  writer.write(plain_pack, numbered_answer(1));
  disk.meanwhile = [&] {
    writer.write(plain_pack, numbered_answer(2));
  };
  CHECK(window_on(disk, 2).log().size() == 2);
}

TEST_CASE("what is done now is the latest, even after the clock is set back") {
  Notebook notebook;
  notebook.play(example_course(), {{"check", "option-1"}});
  notebook.now = 0;
  notebook.play(example_course(), {{"check", "option-2"}});
  CHECK(notebook.grading_of({example_course(), 0, 6}).grade == Grade::AfterMistakes);
}

TEST_CASE("a log that cannot be read is named once, and left alone") {
  MemoryStorage disk;
  const std::string file = "learners/guest.1.log.json";
  const std::string newer = R"({"format": "mangala-progress", "version": 3})";
  disk.write(file, newer);
  Workbook window = window_on(disk, 1);
  CHECK(contains(english(window.take_warnings().at(0)), "newer"));
  window.write(plain_pack, numbered_answer(1));
  window.refresh();
  CHECK(window.take_warnings().empty());
  CHECK(disk.read(file) == newer);
}

TEST_CASE("a log of format version 2 opens whole") {
  const std::string bytes = read_file(source_file("tests/data/progress-2.json"));
  const AnswerLog log = read_log(bytes);
  CHECK(log.size() == 6);
  CHECK(log.unfinished_match().has_value());
  CHECK(write_log(log) + "\n" == bytes);
}

TEST_CASE("a game is kept once however often it is added, and so is one that was left") {
  MemoryStorage disk;
  Workbook first = window_on(disk, 1);
  Workbook second = window_on(disk, 2);
  GameEntry live = entry_of(parse_game("kalah [1,0,0,0,0,1/4,4,4,4,4,4 2-3 N]: 1"), 5);
  live.place = GamePlace::Live;
  live.names = {"Işık", "Ada \"K\""};
  live.own_side = Side::North;
  live.ending = HowEnded::Agreed;
  first.keep_game("live-1", live);
  second.keep_game("live-1", live);
  Match left({.seed = 1});
  left.play(Pit{5});
  first.write_match(left);
  first.write_match(Match({.seed = 2}));

  const AnswerLog log = window_on(disk, 3).log();
  REQUIRE(log.games.size() == 2);
  CHECK(log.games.at("live-1") == live);
  CHECK(log.games.begin()->second.line == "mangala: 5");
  CHECK(log.finished_games().empty());
}

TEST_CASE("a school year of daily use takes less than a megabyte") {
  const Shared<Pack> course = load_pack_file(source_file("lessons/mangala.json"));
  const Shared<Pack> puzzles = load_pack_file(source_file("puzzles/mangala-themes.json"));
  Notebook day;
  InlineRunner runner;
  for (const StepRef& step : steps_of(course, 1)) {
    const Learner learner(step);
    Session session({step}, runner, {.sheet = &day.workbook});
    for (const Command& wrong : step.step_index % 3 == 0 ? learner.wrong_commands(session.view())
                                                         : std::vector<Command>()) {
      session.handle(wrong);
    }
    while (!session.view().done) {
      session.handle(learner.right_command(session.view()));
    }
    session.next();
  }
  // Each day has that lesson, five new puzzles of three moves, and a game with a comment.
  Random random(8);
  Notebook year;
  Lesson fresh{.id = stable_hash("set")};
  const std::vector<StepRef> models = all_steps_of(puzzles);
  for (std::uint32_t number = 0; number < 180; ++number) {
    Answers lesson = day.workbook.log().answers_in(course->id);
    for (GivenAnswer& answer : lesson) {
      answer.time = year.now += 1000;
    }
    Answers solved;
    for (int count = 0; count < 5; ++count) {
      Step puzzle = models[fresh.steps.size() % models.size()].step();
      puzzle.id = stable_hash(std::to_string(fresh.steps.size()));
      fresh.steps.emplace_back(puzzle);
      for (const char* const line : {"moves 6", "moves 6 5 2", "moves 6 5 2 4"}) {
        solved.push_back({fresh.id + "/" + puzzle.id, puzzle.id, Mode::Practice, year.now += 1000,
                          *parse_deed(line)});
      }
    }
    year.workbook.add(
        {{{"week-" + std::to_string(number / 5), lesson}, {std::string(fresh_pack_id), solved}}});
    Match game({.seed = number});
    while (game.to_move()) {
      game.play(random.pick(legal_moves(game.game().record.position())));
    }
    year.workbook.write_match(game);
    MoveTree board(game.game().record);
    board.set_comment(1, "I should have played the other pit here.");
    year.workbook.write_board(std::to_string(number), {.text = tree_text(board), .shown = "1"});
  }
  const std::size_t bytes = bytes_in(year.storage, learners_folder) +
                            save_pack_compactly(with_fresh_puzzles({}, fresh)).size();
  MESSAGE(bytes, " bytes for ", year.workbook.log().size(), " entries");
  CHECK(bytes < 1'000'000);
  CHECK(year.workbook.log().games.size() == 180);
  CHECK(write_log(read_log(write_log(year.workbook.log()))) == write_log(year.workbook.log()));
}

}  // namespace mangala::test
