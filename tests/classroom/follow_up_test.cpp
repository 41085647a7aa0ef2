#include "classroom/next/follow_up.hpp"

#include <algorithm>
#include <set>

#include "base/mapped.hpp"
#include "classroom/next/fresh_boards.hpp"
#include "classroom/next/recap.hpp"
#include "lesson/answer_words.hpp"
#include "lesson/drill.hpp"
#include "mangala/notation.hpp"
#include "pack/check.hpp"
#include "platform/files.hpp"
#include "tests/support/simulated_class.hpp"
#include "tests/support/sitting.hpp"

namespace mangala::test {
namespace {

Shared<Pack> cut_from(const std::string& file, const std::set<std::string>& lessons,
                      std::size_t most_steps = 100) {
  Pack pack = load_pack_file(source_file(file));
  std::erase_if(pack.lessons, [&](const auto& lesson) { return !lessons.contains(lesson->id); });
  for (Shared<Lesson>& shared : pack.lessons) {
    Lesson lesson = *shared;
    lesson.steps.resize(std::min(lesson.steps.size(), most_steps));
    shared = lesson;
  }
  return pack;
}

/// Questions that the belief's holder gets wrong, since the courses have few for some beliefs.
Shared<Pack> pack_that_shows(const Weakness& weakness, Mode mode = Mode::Practice) {
  Lesson lesson{.id = "l", .mode = mode};
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    Step step = make_drill(weakness, seed).value().step();
    step.id = std::to_string(seed);
    lesson.steps.emplace_back(step);
  }
  return Pack{.id = "shows", .title = Text::plain("Shows"), .lessons = {lesson}};
}

struct NextRound {
  explicit NextRound(const ClassRecord& record, Grouping grouping = Grouping::ByNeeds)
      : needs(find_needs(record, make_term(record))),
        groups(group_pupils(record, needs, grouping)),
        made(make_follow_ups(record, needs, groups, in_week(11))) {}

  Needs needs;
  std::vector<FollowUpGroup> groups;
  FollowUps made;
};

std::set<std::string> rows_in(const Shared<Pack>& pack) {
  std::set<std::string> rows;
  for (const StepRef& ref : all_steps_of(pack)) {
    const std::string board = to_string(with_south_to_move(*question_at(ref, {}).plan.start));
    rows.insert(board.substr(0, board.find(' ')));
  }
  return rows;
}

std::size_t boards_in_both(const Shared<Pack>& one, const Shared<Pack>& other) {
  std::set<std::string> rows = rows_in(one);
  std::set<std::string> common = rows_in(other);
  rows.merge(common);
  return common.size();
}

void check_sound_and_nameless(const Shared<Pack>& pack, const ClassRecord& record) {
  const std::string bytes = save_pack(*pack);
  for (const Problem& problem : check_file(bytes, {})) {
    FAIL_CHECK(english(located(problem)));
  }
  CHECK_FALSE(contains(bytes, missing_translation_mark));
  for (const PupilRecord& each : record.pupils) {
    CHECK_FALSE(contains(bytes, each.pupil.name));
  }
}

Totals totals_of(SimulatedClass& simulated, const SimulatedPupil& pupil, const Shared<Pack>& pack) {
  return make_report(pack, {{{{}, simulated.sit(pupil, pack, in_week(11))}}}).totals;
}

RuleSet rules_that_allow(const Misconception& held) {
  std::vector<RuleSet> known =
      mapped(preset_names.values(), [](Preset each) { return preset(each); });
  known.push_back(preset(Preset::Kale));
  known.back().castle_last_pit = false;
  return *std::find_if(known.begin(), known.end(), held.applies);
}

}  // namespace

TEST_CASE("a follow-up on each misconception catches its holder, until they know better") {
  for (const Misconception& held : misconceptions()) {
    INFO(held.name);
    SimulatedClass simulated({{{"Holder", "1"}, {{std::string(held.name)}}}, {{"Knower", "2"}}});
    ClassRecord record = simulated.record_after({pack_that_shows({&held, rules_that_allow(held)})});
    const NextRound round(record);
    CHECK(round.needs.need_nothing == std::vector{PupilKey{2}});
    REQUIRE(round.made.packs.size() == 1);
    const Assignment& given = round.made.packs.front();
    CHECK(given.only_for == std::vector{PupilKey{1}});
    check_sound_and_nameless(given.pack(), record);
    CHECK(boards_in_both(given.pack(), record.assignments.front().pack()) == 0);
    // Where two beliefs give the same answers, neither is named, and each has its drill.
    const bool is_named = round.needs.all.front().misconception == &held;
    CHECK(totals_of(simulated, simulated.pupils[0], given.pack()).first_time <= (is_named ? 1 : 2));
    std::set<std::string> answers;
    for (const StepRef& ref : steps_of(given.pack(), 0)) {
      if (ref.step().type().is_question) {
        answers.insert(english(describe_key(question_at(ref, {}))));
      }
    }
    CHECK(answers.size() > 1);
    CHECK(totals_of(simulated, simulated.pupils[1], given.pack()).first_time == 3);

    simulated.pupils[0].beliefs.clear();
    simulated.set(record, given);
    CHECK(NextRound(record).needs.need_nothing.size() == 2);
  }
}

TEST_CASE("a follow-up that is owed is made once, and one that went wrong brings new boards") {
  SimulatedClass simulated({{{"Ada", "1"}, {{"no-stone-left"}}},
                            {{"Bora", "2"}, {{"no-stone-left"}}},
                            {.pupil = {"Cem", "3"}, .absent_percent = 100}});
  ClassRecord record =
      simulated.record_after({pack_that_shows({find_misconception("no-stone-left"), {}})});
  const NextRound first(record);
  REQUIRE(first.made.packs.size() == 1);
  const Assignment& shared = first.made.packs.front();
  CHECK(first.needs.without_work == std::vector{PupilKey{3}});
  CHECK(NextRound(record).made.packs.front().pack() == shared.pack());

  const NextRound each(record, Grouping::EachPupil);
  REQUIRE(each.made.packs.size() == 2);
  CHECK(each.made.packs[0].pack()->id != each.made.packs[1].pack()->id);

  simulated.pupils[1].absent_percent = 100;
  simulated.set(record, shared);
  const NextRound second(record);
  REQUIRE(second.made.packs.size() == 2);
  CHECK(second.made.packs[0].only_for == std::vector{PupilKey{1}});
  CHECK(boards_in_both(second.made.packs[0].pack(), shared.pack()) == 0);
  CHECK(second.made.packs[1].pack() == shared.pack());
}

TEST_CASE("a group is those with the same needs, so nobody's is dropped") {
  Pack second = *pack_that_shows({find_misconception("leftovers-to-owner"), {}});
  second.id = "second";
  SimulatedClass simulated({{{"Ada", "1"}, {{"odd-pit-taken"}}},
                            {{"Bora", "2"}, {{"odd-pit-taken"}, {"leftovers-to-owner"}}},
                            {{"Cem", "3"}, {{"odd-pit-taken"}}}});
  const ClassRecord record =
      simulated.record_after({pack_that_shows({find_misconception("odd-pit-taken"), {}}), second});
  const NextRound together(record);
  REQUIRE(together.made.packs.size() == 2);
  CHECK(together.made.packs[0].only_for == std::vector{PupilKey{1}, PupilKey{3}});
  CHECK(together.made.packs[0].lessons.size() == 1);
  CHECK(together.made.packs[1].only_for == std::vector{PupilKey{2}});
  CHECK(together.made.packs[1].lessons.size() == 2);
  CHECK(NextRound(record, Grouping::EachPupil).made.packs.at(1).lessons.size() == 2);
}

TEST_CASE("giving follow-ups twice adds nothing, and their results are filed with no pack") {
  const TemporaryFolder folder;
  Gradebook book(folder.path() / "book.sqlite");
  SimulatedClass simulated(8, 4);
  const ClassKey key = book.enrol({{"5-A", simulated.list()}}).front().key;
  const Shared<Pack> course = cut_from("lessons/mangala.json", {"sowing", "pairing"});
  book.file_results(key, simulated.hand_in(course, in_week(0)),
                    {{.editions = {course}, .time = in_week(0)}});
  const auto give = [&](const std::filesystem::path& into,
                        const std::atomic<bool>* cancel = nullptr) {
    const ClassRecord record = book.load(key);
    return give_follow_ups(book, record, NextRound(record).made, into, {}, cancel);
  };

  const std::atomic<bool> stopped = true;
  CHECK(give(folder.path() / "out", &stopped).empty());
  write_file_atomically(folder.path() / "file", "");
  CHECK_THROWS_AS(give(folder.path() / "file"), Error);
  CHECK(book.load(key).assignments.size() == 1);

  const auto files = give(folder.path() / "out");
  REQUIRE(files.size() > 1);
  const std::string bytes = read_file(files.front());
  write_file_atomically(files.front(), "the teacher's own edit");
  CHECK(give(folder.path() / "out") == files);
  CHECK(read_file(files.front()) == "the teacher's own edit");
  CHECK(read_file(give(folder.path() / "elsewhere").front()) == bytes);
  CHECK(book.load(key).assignments.size() == 1 + files.size());

  const ClassRecord record = book.load(key);
  const Assignment& given = record.assignments.back();
  const auto pupil = std::find_if(record.pupils.begin(), record.pupils.end(),
                                  [&](const auto& each) { return each.key == given.only_for[0]; });
  const Submission work = simulated.sit({pupil->pupil}, given.pack(), in_week(12));
  CHECK(book.file_results(key, {{{Message::literal("result"), work}}}, {}).filed == 1);
}

TEST_CASE("missed puzzles come back on other boards, until they are solved") {
  const Shared<Pack> puzzles = cut_from("puzzles/mangala-puzzles.json", {"win-in-2-level-1"}, 2);
  SimulatedClass simulated({SimulatedPupil{{"Ada", "1"}}});
  ClassRecord record = simulated.empty_record();
  record.assignments.push_back({{puzzles}, {}, {}, false, in_week(0)});
  record.pupils[0].paper_marks = {
      {puzzles->id, all_steps_of(puzzles)[0].place(), false, in_week(0)},
      {puzzles->id, all_steps_of(puzzles)[1].place(), true, in_week(0)}};
  const NextRound round(record);
  REQUIRE(round.made.packs.size() == 1);
  const Shared<Pack>& pack = round.made.packs.front().pack();
  CHECK(pack->title.in(Language::English) == "Follow-up: Find the win (2 moves)");
  CHECK(boards_in_both(pack, puzzles) == 0);
  CHECK(rows_in(pack).size() == 4);
  CHECK(question_at({pack, 0, 1}, {}).plan.proof->shortest == 2);

  simulated.set(record, round.made.packs.front());
  CHECK(NextRound(record).made.packs.empty());
}

TEST_CASE("a pupil who missed only a quiz is not said to need nothing") {
  const Shared<Pack> quiz = load_pack(pack_with_steps(
      R"({"id": "q", "type": "quiz", "text": "?", "choices": [{"text": "a", "correct": true}, {"text": "b"}]})"));
  ClassRecord record{.pupils = {{PupilKey{1}, {"Ada", "1"}}}, .assignments = {{{quiz}}}};
  record.pupils[0].paper_marks = {{quiz->id, "l/q", false, in_week(0)}};
  const NextRound round(record);
  CHECK(round.made.packs.empty());
  const std::vector<Message> lines = describe_follow_ups(record, round.needs, round.made);
  REQUIRE(lines.size() == 1);
  CHECK(lines.front().key() == "next.beyond-practice");
}

TEST_CASE("any class's follow-ups and recap are sound, fresh and nameless under any rules") {
  Pack house = *cut_from("lessons/mangala.json", {"sowing", "pairing"});
  house.rules->name = Text::plain("Village rules");
  house.rules->switches[Switch::Leftovers] = static_cast<int>(Leftovers::Owner);
  const std::vector<std::vector<Shared<Pack>>> terms{
      {house, cut_from("lessons/tactics.json", {"traps"})},
      {cut_from("lessons/kale.json", {"castle", "tolls"})},
      {cut_from("lessons/kalah.json", {"ending"}),
       cut_from("lessons/first-steps.json", {"taking-stones"})}};
  std::uint64_t seed = 0;
  for (const std::vector<Shared<Pack>>& packs : terms) {
    SimulatedClass simulated(6, ++seed);
    simulated.pupils[0] = {.pupil = simulated.pupils[0].pupil, .taps_at_random = true};
    const ClassRecord record = simulated.record_after(packs);
    const NextRound round(record);
    REQUIRE_FALSE(round.made.packs.empty());
    CHECK(round.made.unserved.empty());
    for (const Assignment& given : round.made.packs) {
      check_sound_and_nameless(given.pack(), record);
      CHECK(totals_of(simulated, {{"Knower"}}, given.pack()).percent() == 100);
      CHECK(boards_in_both(given.pack(), packs.front()) +
                boards_in_both(given.pack(), packs.back()) ==
            0);
    }
    check_sound_and_nameless(make_recap(record, round.needs).value(), record);
  }
}

TEST_CASE("a follow-up keeps the name that the teacher gave their rules") {
  RuleSet small;
  small.pits = 4;
  Pack pack = *pack_that_shows({find_misconception("no-stone-left"), small});
  Lesson lesson = *pack.lessons[0];
  Step step = *lesson.steps[0];
  step.rules->name = Text::plain("Small board");
  lesson.steps[0] = step;
  pack.lessons[0] = lesson;
  SimulatedClass simulated({{{"Ada", "1"}, {{"no-stone-left"}}}}, 1);
  const NextRound round(simulated.record_after({pack}));
  const StepPlan plan = question_at({round.made.packs.at(0).pack(), 0, 1}, {}).plan;
  CHECK(plan.rules == small);
  CHECK(english(plan.rules_name) == "Small board");
}

TEST_CASE("the recap shows a real wrong answer, but never a secret test's") {
  const Weakness weakness{find_misconception("odd-pit-taken"), {}};
  for (const Mode mode : {Mode::Practice, Mode::Test}) {
    const Shared<Pack> pack = pack_that_shows(weakness, mode);
    SimulatedClass simulated({{{"Ada", "1"}, {{"odd-pit-taken"}}}}, 1);
    const ClassRecord record = simulated.record_after({pack});
    const Shared<Pack> recap = make_recap(record, find_needs(record, make_term(record))).value();
    check_sound_and_nameless(recap, record);
    CHECK(is_untouched_recap(load_pack(save_pack(*recap))));
    CHECK_FALSE(is_untouched_recap(*StepRef{recap}.with_step({.id = "mine"}).pack));
    std::string types;
    for (const StepRef& ref : all_steps_of(recap)) {
      types += std::string(ref.step().type().name) + " ";
    }
    CHECK(types == std::string(mode == Mode::Test ? "" : "explain ") + "predict demo predict ");
    CHECK(boards_in_both(recap, pack) == (mode == Mode::Test ? 0 : 1));
    CHECK(totals_of(simulated, simulated.pupils[0], recap).first_time == 0);
    if (mode == Mode::Practice) {
      const Move move = question_at({recap, 0, 1}, {}).plan.moves.front();
      CHECK(contains(recap->lessons[0]->steps[0]->text.in(Language::English),
                     "answered “" + std::to_string(move.landing_count) + "”"));
    }
  }
}

TEST_CASE("a class with no mistakes has no recap") {
  SimulatedClass simulated({SimulatedPupil{{"Ada", "1"}}});
  const ClassRecord record = simulated.record_after({example_course()});
  CHECK_FALSE(make_recap(record, find_needs(record, make_term(record))));
}

TEST_CASE("a follow-up's file name is safe, tells namesakes apart, and names no other child") {
  const ClassRecord record{.pupils = {{PupilKey{1}, {"Ali Can", ""}},
                                      {PupilKey{2}, {"Ali Can", ""}},
                                      {PupilKey{3}, {"../Ayşe: Işık", "12"}}}};
  const Pack pack{.id = "follow-up-a-b",
                  .lessons = {Lesson{.title = Text::plain("Win (2 moves)")}}};
  const auto stem_for = [&](const std::vector<PupilKey>& pupils) {
    return follow_up_file_stem(record, {{pack}, {}, pupils, true, in_week(0)}, Language::English);
  };
  CHECK(stem_for({PupilKey{2}}) == "2026-09-15_Ali-Can(2)_b");
  CHECK(stem_for({PupilKey{3}}) == "2026-09-15_Ayşe-Işık-12_b");
  CHECK(stem_for({PupilKey{2}, PupilKey{3}}) == "2026-09-15_Win-2-moves_b");
}

}  // namespace mangala::test
