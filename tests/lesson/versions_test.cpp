#include "lesson/versions.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/mapped.hpp"
#include "lesson/deal.hpp"
#include "lesson/step_behaviour.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "rules/events.hpp"
#include "tests/support/helpers.hpp"

namespace mangala {
namespace {

Question only_question(const std::string& step, const std::string& lesson_keys = "") {
  return question_at({load_pack(test::pack_with_steps(step, lesson_keys))}, {});
}

/// What a pupil who is right gives first.
Deed first_right_deed(const Question& question) {
  const Move& move = question.plan.moves.front();
  if (question.plan.proof) {
    return Played{{move.pit}};
  }
  for (const Option& option : options_of(question.ref.step(), question.plan)) {
    if (option.right) {
      return Picked{option.id};
    }
  }
  return question.ref.step().type().name == "sow" ? Deed(Sown{sowing_path(move)})
                                                  : Pointed{{move.landing}};
}

void check_equivalence(const Question& question, const Question& version) {
  INFO(version.version);
  const Step& step = version.ref.step();
  CHECK(version.id == question.id);
  CHECK(version.ref.place() == question.ref.place());
  CHECK(version.plan.start != question.plan.start);
  CHECK(version.plan.start->total_stones() == question.plan.start->total_stones());
  CHECK(version.plan.rules == question.plan.rules);
  CHECK(version.plan.problems.empty());
  CHECK(version.plan.moves.size() == question.plan.moves.size());
  CHECK((step.title.empty() && step.text.empty() && step.marks.empty()));
  if (question.plan.proof) {
    CHECK(topics_fired(version.plan.moves, version.plan.learner) ==
          topics_fired(question.plan.moves, question.plan.learner));
    CHECK(version.plan.proof->shortest == question.plan.proof->shortest);
    CHECK(version.plan.proof->correct_moves.size() == question.plan.proof->correct_moves.size());
  }
  CHECK(version_named(question, version.version, {}).value().plan.start == version.plan.start);
}

std::string choices_of(const Question& question) {
  std::string letters;
  for (const Option& option : options_of(question.ref.step(), question.plan)) {
    letters += test::english(option.view.text);
  }
  return letters;
}

const std::string four_choices = R"({"id": "q", "type": "quiz", "text": "?", "choices": [
    {"text": "a", "correct": true}, {"text": "b"}, {"text": "c"}, {"text": "d"}]})";

}  // namespace

TEST_CASE("a version asks the same on another board, where the copied answer is wrong") {
  int asked = 0;
  int varied = 0;
  for (const char* const name :
       {"lessons/mangala.json", "lessons/kale.json", "lessons/oware.json"}) {
    for (const StepRef& ref : all_steps_of(load_pack_file(test::source_file(name)))) {
      if (!may_have_versions(ref.step())) {
        continue;
      }
      INFO(ref.place());
      const Question question = question_at(ref, {});
      const std::vector<Question> versions = find_versions(question, {3, ref.step_index}, {});
      ++asked;
      for (const Question& version : versions) {
        check_equivalence(question, version);
      }
      if (!versions.empty()) {
        ++varied;
        const Question& first = versions.front();
        const auto copied =
            judge_deed(first.ref.step(), first.plan, first_right_deed(question), {});
        const bool has_many_keys =
            question.plan.proof && question.plan.proof->correct_moves.size() > 3;
        CHECK((has_many_keys || !copied || copied->verdict == Verdict::Wrong));
      }
    }
  }
  CHECK(3 * varied > 2 * asked);
}

TEST_CASE("the versions on paper have four answers, and are the same each time") {
  const Question question = only_question(R"({"id": "t", "type": "task", "text": "Try pit 4.",
      "position": "2,0,1,4,6,3/2,3,4,1,2,4 8-8 S", "goal": {"type": "rule", "rule": "repeat-turn"}})");
  const auto names = [&] {
    return mapped(deal_on_paper(question, {}).by_letter, std::mem_fn(&Question::version));
  };
  CHECK(names() == names());
  const PaperVersions paper = deal_on_paper(question, {});
  std::set<std::vector<Pit>> keys;
  for (const Question& version : paper.by_letter) {
    keys.insert(version.plan.proof->correct_moves);
    CHECK(version.ref.step().text.empty());
  }
  CHECK(keys.size() == 4);
  CHECK(paper.by_letter.front().plan.start == question.plan.start);
}

TEST_CASE("no version on paper has the least answer to most questions") {
  std::array<int, paper_versions> times_least{};
  for (int store = 0; store < 18; ++store) {
    const Question question =
        only_question(R"({"id": "p", "type": "predict", "move": 6, "ask": "captured", "position": )"
                      R"("4,4,4,4,4,4/4,5,4,4,4,4 0-)" +
                      std::to_string(store) + R"( S"})");
    const std::vector<int> answers =
        mapped(deal_on_paper(question, {}).by_letter,
               [](const Question& each) { return captured_by(each.plan.moves.front()); });
    ++times_least.at(static_cast<std::size_t>(std::min_element(answers.begin(), answers.end()) -
                                              answers.begin()));
  }
  CHECK(*std::max_element(times_least.begin(), times_least.end()) <= 12);
}

TEST_CASE("a landing in the store has versions that land elsewhere") {
  const Question question =
      only_question(R"({"id": "p", "type": "predict", "move": 4, "ask": "landing"})");
  std::set<Hole> landings;
  for (const Question& version : deal_on_paper(question, {}).by_letter) {
    landings.insert(version.plan.moves.front().landing);
  }
  CHECK(landings.size() == 4);
}

TEST_CASE("a question that can have only one answer keeps its board and its words") {
  // Were a trap of "none" to become a capture, the versions would not test the same.
  for (const std::string ask : {"rule", "captured"}) {
    const Question question = only_question(
        R"({"id": "p", "type": "predict", "text": "Look.", "move": 6, "ask": ")" + ask + "\"}",
        R"("mode": "test", "own_boards": true,)");
    CHECK_FALSE(deal_on_paper(question, {}).differ);
    CHECK(dealt_to("ayse", question, {}).ref.step() == question.ref.step());
  }
}

TEST_CASE("a version that makes no sound question is refused") {
  const Question question =
      only_question(R"({"id": "p", "type": "predict", "move": 4, "ask": "landing"})");
  CHECK(version_named(question, "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S;2", {}));
  for (const char* const name :
       {"", ";", "start;2", "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S", "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S;0",
        "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S;77", "0,8,4,4,4,4/4,4,4,4,4,4 0-0 S;1", "4,4/4,4 0-0 S;1"}) {
    CHECK_MESSAGE(!version_named(question, name, {}), name);
  }
}

TEST_CASE("a shuffled test has each pupil's own order, which keeps what belongs together") {
  const auto predict = [](const std::string& id, const std::string& board) {
    return R"({"id": ")" + id + R"(", "type": "predict", "move": 1, "ask": "landing")" + board +
           "},";
  };
  const std::string own = R"(, "position": "start")";
  const std::string steps =
      R"({"id": "I", "type": "explain", "text": "Hello"},)" + predict("a", own) + predict("b", "") +
      predict("c", own) + predict("d", own) +
      R"({"id": "J", "type": "explain", "position": "start", "text": "Part 2"},)" +
      predict("e", own) + predict("f", own);
  const auto order = [&](const std::string& keys, const std::string& pupil) {
    std::string ids;
    const Shared<Pack> pack =
        load_pack(test::pack_with_steps(steps.substr(0, steps.size() - 1), keys));
    for (const StepRef& ref : in_order_for(pupil, steps_of(pack, 0))) {
      ids += ref.step().id;
    }
    return ids;
  };
  const std::string shuffled = R"("mode": "test", "shuffle": true,)";
  std::set<std::string> orders;
  std::set<std::string> choices;
  for (int number = 0; number < 60; ++number) {
    const std::string pupil = std::to_string(number);
    const std::string ids = order(shuffled, pupil);
    CHECK((ids.find('I') == 0 && ids.find('J') == 5 && ids.find('e') > 5 &&
           test::contains(ids, "ab")));
    orders.insert(ids);
    choices.insert(choices_of(dealt_to(pupil, only_question(four_choices, shuffled), {})));
  }
  CHECK(orders.size() == 12);
  CHECK(choices.size() > 15);
  CHECK(order(shuffled, "7") == order(shuffled, "7"));
  CHECK(order(R"("shuffle": true,)", "7") == "IabcdJef");
}

TEST_CASE("a test warns of an earlier step that shows the opening, which a setup asks for") {
  const auto problems = [](const std::string& board) {
    return check_file(
        test::pack_with_steps(R"({"id": "a", "type": "explain", "text": "Hello", "position": ")" +
                                  board + R"("}, {"id": "s", "type": "setup"})",
                              R"("mode": "test",)"),
        {});
  };
  CHECK(problems("start").at(0).message.key() == "check.shown-earlier");
  CHECK(problems("3,5,4,4,4,4/4,4,4,4,4,4 0-0 S").empty());
}

TEST_CASE("only a pack that uses something new is written as version 2") {
  const auto version = [](const std::string& step_keys, const std::string& lesson_keys) {
    const std::string step = R"({"id": "s", "type": "sow", "move": 1)" + step_keys + "}";
    const std::string saved = save_pack(load_pack(test::pack_with_steps(step, lesson_keys)));
    return test::contains(saved, R"("version": 1)") ? 1 : 2;
  };
  CHECK(version(R"(, "points": 1)", R"("mode": "test", "shuffle": false,)") == 1);
  CHECK(version(R"(, "points": 5)", "") == 2);
  CHECK(version(R"(, "offers_another": true)", "") == 2);
  CHECK(version("", R"("minutes": 5,)") == 2);
  CHECK(version("", R"("shuffle": true,)") == 2);
  CHECK(version("", R"("own_boards": true,)") == 2);
}

}  // namespace mangala
