#pragma once

#include <string>
#include <string_view>

#include "base/letters.hpp"
#include "lesson/session.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {

inline constexpr std::string_view test_lesson = R"("mode": "test",)";

/// One learner at a lesson of these steps, with their answers kept.
struct Sitting {
  explicit Sitting(std::string_view steps, std::string_view lesson_keys = "",
                   Viewer viewer = Viewer::Pupil)
      : session(steps_of(load_pack(pack_with_steps(steps, lesson_keys)), 0), runner,
                {.viewer = viewer, .sheet = &notebook.workbook}) {}

  /// Commands such as `S4 hint option-2`.
  void act(std::string_view actions) {
    for (const std::string_view action : split_at(actions, " ")) {
      session.handle(parse_command(action).value());
    }
  }
  void reload() { session.jump_to(session.index()); }

  [[nodiscard]] const StepView& view() const { return session.view(); }
  [[nodiscard]] std::string board() const { return to_string(view().boards.front().position); }
  [[nodiscard]] std::string feedback() const { return english(view().feedback); }
  [[nodiscard]] Grading grading() const { return notebook.grading_of(session.current()); }

  InlineRunner runner;
  Notebook notebook;
  Session session;
};

/// The key of the problem that the check finds in these steps; empty if it finds none.
inline std::string only_problem(std::string_view steps, std::string_view lesson_keys = "") {
  const Problems problems = check_file(pack_with_steps(steps, lesson_keys), {});
  REQUIRE(problems.size() <= 1);
  return problems.empty() ? "" : problems.front().message.key();
}

}  // namespace mangala::test
