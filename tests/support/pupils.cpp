#include "tests/support/pupils.hpp"

#include "host/files.hpp"
#include "lesson/session.hpp"
#include "tests/support/helpers.hpp"
#include "text/letters.hpp"

namespace mangala::test {
namespace {

void visit_step(const StepRef& ref, std::string_view actions, std::vector<Attempt>& attempts) {
  InlineRunner runner;
  Session session({ref}, runner,
                  {.style = style_of(ref.lesson()), .record = [&](const Attempt& attempt) {
                     attempts.push_back(attempt);
                   }});
  for (const std::string_view action : split_at(actions, " ")) {
    session.handle(parse_command(action).value());
    session.poll();
  }
  session.leave();
}

}  // namespace

const Shared<Pack>& example_course() {
  static const Shared<Pack> pack = load_pack_file(source_file("tests/data/example-pack.json"));
  return pack;
}

Submission submission_after(const Pupil& pupil, const std::map<std::string, std::string>& actions,
                            const Shared<Pack>& pack) {
  std::vector<Attempt> attempts;
  for (std::size_t lesson = 0; lesson < pack->lessons.size(); ++lesson) {
    for (const StepRef& ref : steps_of(pack, lesson)) {
      if (const auto found = actions.find(ref.step().id); found != actions.end()) {
        for (const std::string_view visit : split_at(found->second, "|")) {
          visit_step(ref, visit, attempts);
        }
      }
    }
  }
  return {pupil, pack->id, 1'800'000'000, work_on(*pack, attempts)};
}

}  // namespace mangala::test
