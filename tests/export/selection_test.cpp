#include "editor/export/selection.hpp"

#include "pack/file.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

Pack pack_with_a_draft() {
  return load_pack(R"({"format": "mangala-pack", "version": 1, "id": "p", "lessons": [
    {"id": "one", "steps": [{"id": "a", "type": "sow", "move": 3}, {"id": "b", "type": "later"}]},
    {"id": "draft", "steps": [{"id": "a", "type": "sow", "move": 8},
      {"id": "a", "type": "task", "position": "start", "goal": {"type": "win", "moves": 1}}]},
    {"id": "three", "steps": [{"id": "a", "type": "explain", "text": "Hello"}]},
    {"id": "empty"}]})");
}

}  // namespace

TEST_CASE("a selection holds the chosen lessons once each, in the pack's order") {
  const exports::Selection selection = exports::select_lessons(pack_with_a_draft(), {2, 0, 2}, {});
  REQUIRE(selection.pack.lessons.size() == 2);
  CHECK(selection.pack.lessons[0]->id == "one");
  CHECK(selection.pack.lessons[1]->id == "three");
  CHECK(selection.plans[0][0].playable);
  CHECK_FALSE(selection.plans[0][1].playable);
  REQUIRE_FALSE(selection.warnings.empty());
  CHECK(selection.warnings.front().path.starts_with("/lessons/0/steps/1"));
}

TEST_CASE("errors are refused together, each at its place in the whole pack") {
  for (const std::vector<std::size_t>& lessons : {std::vector<std::size_t>(), {1}}) {
    try {
      exports::select_lessons(pack_with_a_draft(), lessons, {});
      FAIL("not refused");
    } catch (const exports::Refused& refusal) {
      CHECK(refusal.errors.size() == 3);
      CHECK(contains(refusal.what(), "3 errors"));
      CHECK(contains(refusal.what(), "/lessons/1/steps/0/move"));
      CHECK(contains(refusal.what(), "(lesson 2, step 1)"));
      CHECK(contains(refusal.what(), "/lessons/1/steps/1/id"));
      CHECK(contains(refusal.what(), "/lessons/1/steps/1/goal"));
      CHECK(is_translated(message_of(refusal)));
    }
  }
}

TEST_CASE("lessons without steps are not exported") {
  CHECK(contains(error_of([] { exports::select_lessons(pack_with_a_draft(), {3}, {}); }),
                 "nothing to export"));
}

TEST_CASE("choosing lessons tells its progress, and stops when it is cancelled") {
  std::atomic<bool> cancel = false;
  std::vector<std::string> told;
  const exports::Control control{{.cancel = &cancel}, [&](const exports::Headway& headway) {
                                   told.push_back(english(describe(headway)));
                                   cancel = headway.done == 2;
                                 }};
  CHECK_THROWS_AS(exports::select_lessons(pack_with_a_draft(), {}, control), exports::Cancelled);
  CHECK(told == std::vector<std::string>{"Checking step 1 of 5", "Checking step 2 of 5"});
}

}  // namespace mangala::test
