#include "classroom/next/recap.hpp"

#include <algorithm>

#include "base/cancel.hpp"
#include "base/stable_hash.hpp"
#include "classroom/next/fresh_boards.hpp"
#include "explain/goal.hpp"
#include "explain/words.hpp"
#include "lesson/disclosure.hpp"
#include "lesson/step_behaviour.hpp"
#include "lesson/steps/demo.hpp"
#include "lesson/steps/explain.hpp"
#include "lesson/steps/predict.hpp"
#include "lesson/steps/sow.hpp"
#include "mangala/notation.hpp"
#include "pack/file.hpp"
#include "rules/events.hpp"

namespace mangala {
namespace {

constexpr std::size_t mistakes_in_a_recap = 2;
constexpr std::size_t most_needs_tried = 6;
/// Each has a pack of theirs graded again.
constexpr int most_pupils_looked_at = 8;

/// Whether its board alone says what is asked, and it is no secret.
bool can_be_shown(const Question& question) {
  const Step& step = question.ref.step();
  const bool asks_by_board =
      step.is<PredictStep>() || step.is<SowStep>() ||
      (question.plan.proof && question.plan.proof->goal.type != GoalType::Move);
  return asks_by_board &&
         may_show(Secret::Key, *question.ref.pack, question.ref.lesson(), Viewer::FinishedPupil);
}

/// Whether it comes of the need and, in a task, is the first move.
bool is_example_of(const Need& need, const RealMistake& mistake) {
  const Step& step = mistake.question.ref.step();
  const StepPlan& plan = mistake.question.plan;
  return (!plan.proof || mistake.wrong.sound == 0) &&
         (need.misconception == nullptr ||
          behaviour_of(step).fit(step, plan, mistake.wrong, {*need.misconception, true}));
}

/// The one that most of the pupils who are looked at made.
std::optional<RealMistake> commonest_mistake(const ClassRecord& record, const Need& need,
                                             const TermOptions& options) {
  std::optional<RealMistake> commonest;
  std::map<std::string, int> counts;
  int most = 0;
  int looked_at = 0;
  // A class sees a slip best in a question of one move.
  std::vector<Miss> misses = need.misses;
  std::stable_partition(misses.begin(), misses.end(),
                        [](const Miss& miss) { return miss.question->plan.moves.size() == 1; });
  for (const Miss& miss : misses) {
    if (!can_be_shown(*miss.question) || ++looked_at > most_pupils_looked_at) {
      continue;
    }
    const std::optional<RealMistake> mistake = mistake_behind(miss, record, options);
    if (mistake && is_example_of(need, *mistake)) {
      const Question& asked = mistake->question;
      if (const int count = ++counts[asked.id + asked.version + deed_text(mistake->wrong.deed)];
          count > most) {
        most = count;
        commonest = mistake;
      }
    }
  }
  return commonest;
}

/// What to ask about a task's wrong move, so that the class finds what its player overlooked.
Ask ask_that_tells(const Need& need, const Move& move) {
  if (need.misconception == nullptr) {
    return Ask::Gain;
  }
  const Move imagined = need.misconception->imagine(need.rules, move.before, move.pit);
  if (imagined.landing != move.landing) {
    return Ask::Landing;
  }
  return imagined.after.to_move() != move.after.to_move() ? Ask::NextPlayer : Ask::Gain;
}

/// Puts one mistake before the class, with the learner at the bottom of the board.
class GoingOver {
 public:
  GoingOver(Lesson& lesson, const Need& need, const Question& question)
      : lesson_(lesson), need_(need), question_(question) {}

  void add_real(const Judged& wrong) {
    if (const auto* const played = std::get_if<Played>(&wrong.deed)) {
      add_wrong_move(played->moves);
      return;
    }
    const Move& move = question_.plan.moves.front();
    const auto* const predict = question_.ref.step().body.as<PredictStep>();
    const Ask ask = predict == nullptr ? Ask::Landing : predict->ask.value();
    const Message asked = msg("prompt.predict." + ask_names.of(ask)).with("pit", move.pit.number);
    if (const auto* const sown = std::get_if<Sown>(&wrong.deed)) {
      add_claim(msg("recap.sowed")
                    .with("pit", move.pit.number)
                    .with("stone", static_cast<int>(wrong.sound) + 1),
                sown->holes[wrong.sound]);
    } else if (const auto* const pointed = std::get_if<Pointed>(&wrong.deed)) {
      add_claim(Message::joined({asked, msg("recap.pointed")}), pointed->holes.front());
    } else {
      const std::vector<Option> options = options_of(question_.ref.step(), question_.plan);
      const Option& chosen = options[find_option(options, std::get<Picked>(wrong.deed)).value()];
      add_claim(Message::joined({asked, msg("recap.chose").with("answer", chosen.view.text)}),
                {move.mover, move.pit});
    }
    add_on_board(PredictStep{move.pit, ask}, msg("recap.predict"));
    add_truth(msg("recap.really"));
  }

  /// For when no real answer may be shown.
  void add_stand_in() {
    add_on_board(question_.ref.step().body, msg("recap.predict"));
    add_truth(msg("recap.solution"));
  }

 private:
  void add_wrong_move(const std::vector<Pit>& line) {
    const Move move = play(need_.rules, *question_.plan.start, line.front());
    add_claim(msg("recap.played")
                  .with("goal", describe_goal(question_.plan.proof->goal))
                  .with("pit", move.pit.number),
              {move.mover, move.pit});
    add_on_board(PredictStep{move.pit, ask_that_tells(need_, move)}, msg("recap.predict"));
    add_on_board(DemoStep{line}, msg("recap.really"),
                 Message::joined({rule(), msg("recap.falls-short").with("pit", move.pit.number)}));
    add_step(lesson_, solution_demo(question_), msg("recap.solution"),
             describe_goal(question_.plan.proof->goal));
  }

  void add_claim(const Message& claim, Hole hole) {
    const Side side = hole.side() == question_.plan.learner ? Side::South : Side::North;
    const Message note = msg("recap.note")
                             .with("need", describe_need(need_))
                             .with("count", std::ssize(need_.pupils));
    add_step(lesson_,
             {.notes = in_every_language(note),
              .position = board_,
              .marks = {{.at = hole.is_store() ? Hole::store(side) : Hole(side, hole.pit())}},
              .body = ExplainStep{}},
             msg("recap.answer"), Message::joined({claim, msg("recap.agree")}));
  }

  void add_truth(const Message& title) {
    add_step(lesson_, solution_demo(question_), title, rule());
  }

  void add_on_board(StepBody body, const Message& title, const Message& text = {}) {
    add_step(lesson_, {.position = board_, .body = std::move(body)}, title, text);
  }

  [[nodiscard]] Message rule() const {
    return need_.misconception == nullptr
               ? Message()
               : in_terms_of(need_.rules, need_.misconception->correction());
  }

  Lesson& lesson_;
  const Need& need_;
  const Question& question_;
  std::string board_ = to_string(with_south_to_move(question_.plan.start.value()));
};

/// With no steps if there is no board to show it on.
Lesson recap_of(const ClassRecord& record, const Need& need, FreshBoards& boards,
                const TermOptions& options) {
  Lesson lesson = boards.lesson_on(need, need.misses);
  const std::optional<RealMistake> real = commonest_mistake(record, need, options);
  std::set<std::string> taken;
  std::vector<Question> fresh = boards.find(need, need.misses, real ? 1 : 2, "recap", taken);
  if (real) {
    GoingOver(lesson, need, real->question).add_real(real->wrong);
  } else if (!fresh.empty()) {
    GoingOver(lesson, need, fresh.front()).add_stand_in();
    fresh.erase(fresh.begin());
  }
  for (const Question& question : fresh) {
    add_step(lesson, question.ref.step(), msg("recap.fresh"));
  }
  return lesson;
}

std::string recap_id(Pack pack) {
  pack.id.clear();
  return "recap-" + stable_hash(save_pack(pack)).substr(0, 8);
}

}  // namespace

bool is_untouched_recap(const Pack& pack) {
  return pack.id == recap_id(pack);
}

std::optional<Pack> make_recap(const ClassRecord& record, const Needs& needs,
                               const TermOptions& options) {
  FreshBoards boards(record, options);
  Pack pack{.title = in_every_language(msg("recap.title")),
            .description = in_every_language(msg("recap.description"))};
  for (std::size_t rank = 0;
       rank < std::min(needs.all.size(), most_needs_tried) &&
       pack.lessons.size() < mistakes_in_a_recap && !is_cancelled(options.budget.cancel);
       ++rank) {
    if (Lesson lesson = recap_of(record, needs.all[rank], boards, options); !lesson.steps.empty()) {
      pack.rules = pack.rules ? pack.rules : lesson.rules;
      pack.lessons.emplace_back(std::move(lesson));
    }
    if (options.progress) {
      options.progress(pack.lessons.size(), mistakes_in_a_recap);
    }
  }
  pack.id = recap_id(pack);
  return pack.lessons.empty() ? std::nullopt : std::optional(pack);
}

}  // namespace mangala
