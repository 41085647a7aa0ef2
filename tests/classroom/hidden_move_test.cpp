#include <set>

#include "classroom/report.hpp"
#include "lesson/deal.hpp"
#include "lesson/disclosure.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {
namespace {

/// Its task is `m`.
Shared<Pack> test_of_a_move(const std::string& pits, const std::string& later = "",
                            const std::string& text = "Which?") {
  return load_pack(pack_with_steps(R"({"id": "m", "type": "task", "text": ")" + text +
                                       R"(", "goal": {"type": "move", "pits": [)" + pits + "]}}" +
                                       later,
                                   R"("mode": "test", "shuffle": true,)"));
}

Grade grade_of_move(const Shared<Pack>& pack, const Submission& work) {
  return make_report(pack, {{{{}, work}}}).pupils.at(0).answers.at(0).grade;
}

}  // namespace

TEST_CASE("a pupil's copy is the same whatever pit is right, and is marked by the teacher's") {
  const Shared<Pack> copy = load_pack(save_pack(pupils_copy(*test_of_a_move("3"))));
  CHECK(*copy == pupils_copy(*test_of_a_move("5, 6")));
  CHECK(*copy == pupils_copy(*copy));
  const Submission work = submission_after({"Ada"}, {{"m", "S3"}}, copy);
  CHECK(grade_of_move(test_of_a_move("3"), work) == Grade::FirstTime);
  CHECK(grade_of_move(test_of_a_move("1"), work) == Grade::NotSolved);
  CHECK(grade_of_move(test_of_a_move("3", "", "Another question"), work) == Grade::Changed);

  const Submission earlier = submission_after({"Ada"}, {{"m", "S3"}}, test_of_a_move("3, 4"));
  CHECK(grade(question_at({copy}, {}), earlier.answers).counted.finished);
}

TEST_CASE("a step that goes on from a hidden move keeps its board, and stays behind it") {
  const Shared<Pack> full = test_of_a_move("3", R"(,
      {"id": "n", "type": "predict", "move": 2, "ask": "landing"},
      {"id": "o", "type": "predict", "position": "start", "move": 2, "ask": "landing"})");
  const std::string saved = save_pack_compactly(pupils_copy(*full));
  CHECK_FALSE(contains(saved, "[3]"));
  CHECK_FALSE(has_errors(check_file(saved, {})));
  const Shared<Pack> copy = load_pack(saved);
  CHECK(question_at({copy, 0, 1}, {}).id == question_at({full, 0, 1}, {}).id);
  std::set<std::string> orders;
  for (int pupil = 0; pupil < 20; ++pupil) {
    std::string order;
    for (const StepRef& ref : in_order_for(std::to_string(pupil), steps_of(copy, 0))) {
      order += ref.step().id;
    }
    orders.insert(order);
  }
  CHECK(orders == std::set<std::string>{"mno", "omn"});
}

}  // namespace mangala::test
