#include "tests/support/pupils.hpp"

#include "base/letters.hpp"
#include "base/stable_hash.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

const Shared<Pack>& example_course() {
  static const Shared<Pack> pack = load_pack_file(source_file("tests/data/example-pack.json"));
  return pack;
}

Notebook::Notebook(const Pupil& pupil, const std::string& profile)
    : workbook(
          storage, {stable_hash(pupil.name + pupil.number + profile), pupil},
          [this] { return now += 1000; }, 0) {}

void Notebook::play(const Shared<Pack>& pack, const std::map<std::string, std::string>& actions) {
  InlineRunner runner;
  for (const StepRef& ref : all_steps_of(pack)) {
    const auto found = actions.find(ref.step().id);
    if (found == actions.end()) {
      continue;
    }
    for (const std::string_view visit : split_at(found->second, "|")) {
      Session session({ref}, runner, {.sheet = &workbook});
      for (const std::string_view action : split_at(visit, " ")) {
        session.handle(parse_command(action).value());
      }
    }
  }
}

Grading Notebook::grading_of(const StepRef& step, Budget budget) const {
  return grade(question_at(step, budget), workbook.answers_at(step), budget);
}

Submission Notebook::hand_in(const Pack& pack) const {
  return submission_of(workbook.profile(), workbook.log(), pack, now);
}

Submission submission_after(const Pupil& pupil, const std::map<std::string, std::string>& actions,
                            const Shared<Pack>& pack) {
  Notebook notebook(pupil);
  notebook.play(pack, actions);
  return notebook.hand_in(*pack);
}

void SmallStorage::write(const std::string& name, std::string_view bytes) {
  if (is_full) {
    throw Error(msg("cause.disk-full"));
  }
  MemoryStorage::write(name, bytes);
}

}  // namespace mangala::test
