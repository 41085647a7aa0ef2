#include <algorithm>
#include <map>

#include "base/mapped.hpp"
#include "explain/words.hpp"
#include "learner/progress.hpp"
#include "lesson/diagnosis.hpp"
#include "lesson/steps/quiz.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/support/believer.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/learner.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {
namespace {

struct Count {
  int wrong = 0;
  int right_cause = 0;
  /// The reply accuses the learner of a slip that they did not make.
  int accused = 0;
  std::string misses;

  void add(const Count& other) {
    wrong += other.wrong;
    right_cause += other.right_cause;
    accused += other.accused;
    misses += other.misses;
  }
};

/// Plays a course as a learner who never gives up one misconception, and mends each answer once
/// it has been refused.
class StubbornPupil {
 public:
  StubbornPupil(const Misconception& held, bool is_remembered)
      : held_(held), is_remembered_(is_remembered) {}

  Count play(const Shared<Pack>& course) {
    count_ = {};
    courses_.push_back(course);
    for (std::size_t lesson = 0; lesson < course->lessons.size(); ++lesson) {
      if (course->lessons[lesson]->mode == Mode::Test) {
        continue;
      }
      const auto knowledge = [this] {
        progress_ =
            is_remembered_ ? progress_.updated(courses_, notebook_.workbook.log()) : progress_;
        return progress_.knowledge();
      };
      Session session(steps_of(course, lesson), runner_,
                      {.sheet = &notebook_.workbook, .knowledge = knowledge, .follows_up = true});
      while (!session.finished()) {
        if (session.current().step().type().is_question) {
          answer(session);
          session.next();
        } else {
          session.jump_to(session.index() + 1);
        }
      }
    }
    return count_;
  }

 private:
  /// The commands up to the one that is refused; none if none is.
  std::vector<Command> refused_part(const Question& question,
                                    const std::vector<Command>& commands) {
    const std::unique_ptr<Activity> trial = make_activity(
        {question.ref.step(), question.plan, Style::Practice, &runner_, Budget().nodes});
    std::vector<Command> sent;
    for (const Command& command : commands) {
      trial->handle(sent.emplace_back(command));
      trial->poll();
      if (trial->view().tone == Tone::Wrong) {
        return sent;
      }
    }
    return {};
  }

  void answer(Session& session) {
    const Question question = question_at(session.current(), {});
    const StepView asked = session.view();
    const bool applies = held_.applies(question.plan.rules);
    const auto answers = Believer(applies ? std::string(held_.name) : "", question).answers(asked);
    for (const std::vector<Command>& commands : answers) {
      if (const std::vector<Command> wrong = refused_part(question, commands); !wrong.empty()) {
        REQUIRE_MESSAGE(applies, question.ref.place());
        for (const Command& command : wrong) {
          session.handle(command);
        }
        // A drill is made to be told apart, and a quiz's author has named its causes.
        if (!session.is_drilling() && !question.ref.step().is<QuizStep>()) {
          judge_reply(question, asked, wrong, english(session.view().feedback));
        }
        break;
      }
    }
    if (answers.empty()) {
      session.handle({Command::Kind::Hint});
    }
    const Learner knower(question.ref);
    while (!session.view().done) {
      session.handle(knower.right_command(session.view()));
    }
  }

  void judge_reply(const Question& question, const StepView& asked,
                   const std::vector<Command>& wrong, const std::string& reply) {
    ++count_.wrong;
    const auto correction = [&](const Misconception& slip) {
      return english(in_terms_of(question.plan.rules, slip.correction()));
    };
    const auto comes_first = [&](const Misconception& one, const Misconception& other) {
      return reply.find(correction(one)) < reply.find(correction(other));
    };
    const auto first =
        std::min_element(misconceptions().begin(), misconceptions().end(), comes_first);
    if (&*first == &held_ && contains(reply, correction(held_))) {
      ++count_.right_cause;
      return;
    }
    count_.misses += std::string(held_.name) + " at " + question.ref.place() + ": " + reply + "\n";
    for (const Misconception& other : misconceptions()) {
      if (!contains(reply, correction(other))) {
        continue;
      }
      const auto answers = Believer(std::string(other.name), question, 20'000).answers(asked);
      const bool fits = std::any_of(answers.begin(), answers.end(), [&](const auto& commands) {
        return std::all_of(wrong.begin(), wrong.end(), [&](const Command& command) {
          return std::count(commands.begin(), commands.end(), command) > 0;
        });
      });
      CHECK_MESSAGE(fits, question.ref.place(), ": ", reply);
      count_.accused +=
          contains(reply,
                   english(other.slip(mangala::play({}, start_position({}), Pit{1}))).substr(0, 20))
              ? 1
              : 0;
    }
  }

  std::vector<Shared<Pack>> courses_;
  const Misconception& held_;
  bool is_remembered_;
  InlineRunner runner_;
  Notebook notebook_;
  Progress progress_;
  Count count_;
};

using Counts = std::map<std::string, Count>;

/// The courses for those who know Mangala come after it, as they do for a child.
Counts count_causes(bool is_remembered) {
  const std::vector<std::vector<std::string>> paths{
      {"first-steps"}, {"mangala", "tactics", "openings", "differences"},
      {"kalah"},       {"kale"},
      {"oware"},       {"togyzqumalaq"}};
  Counts counts;
  for (const std::vector<std::string>& path : paths) {
    const auto courses = mapped(path, [](const std::string& id) {
      return Shared<Pack>(load_pack_file(source_file("lessons/" + id + ".json")));
    });
    for (const Misconception& held : misconceptions()) {
      StubbornPupil pupil(held, is_remembered);
      for (const Shared<Pack>& course : courses) {
        if (course->id == "differences" || held.applies(course->rules->rule_set())) {
          counts[course->id].add(pupil.play(course));
        }
      }
    }
  }
  return counts;
}

}  // namespace

TEST_CASE("a learner with each misconception is told its cause in each course") {
  const Counts counts = count_causes(true);
  CHECK(counts.size() == json_files_in(source_file("lessons")).size());
  for (const auto& entry : counts) {
    const Count& count = entry.second;
    MESSAGE(entry.first, ": the right cause for ", count.right_cause, " of ", count.wrong);
    INFO(count.misses);
    CHECK(100 * count.right_cause >= 95 * count.wrong);
    CHECK(count.accused == 0);
  }
}

TEST_CASE("from one answer alone, no cause is named that does not fit") {
  for (const auto& entry : count_causes(false)) {
    const Count& count = entry.second;
    MESSAGE(entry.first, ": the right cause for ", count.right_cause, " of ", count.wrong);
  }
}

}  // namespace mangala::test
