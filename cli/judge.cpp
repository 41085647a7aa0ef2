#include "search/judge.hpp"

#include <nlohmann/json.hpp>

#include "cli/verbs.hpp"
#include "editor/export/copies.hpp"
#include "explain/goal.hpp"
#include "lesson/steps/task.hpp"
#include "mangala/notation.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "pack/plan.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"
#include "search/goal.hpp"

namespace mangala::cli {
namespace {

struct Ruling {
  Verdict verdict = Verdict::OnTrack;
  Position position;
  Message explanation;
  bool slower = false;
  /// Both sides' moves.
  std::vector<Pit> line;
};

/// Stops at the first move that settles the matter.
Ruling judge_moves(const Task& task, const std::vector<Pit>& moves, Budget budget) {
  Ruling ruling{.position = task.start, .explanation = describe_goal(task.goal)};
  for (std::size_t index = 0; index < moves.size() && ruling.verdict == Verdict::OnTrack; ++index) {
    try {
      require_legal(task.rules, ruling.position, moves[index]);
    } catch (const Error& error) {
      throw Error(msg("move.numbered")
                      .with("index", static_cast<int>(index) + 1)
                      .with("reason", message_of(error)));
    }
    const std::size_t judged = ruling.line.size();
    ruling.line.push_back(moves[index]);
    const Judgement judgement = judge_move(task, ruling.line, budget);
    ruling.verdict = judgement.verdict;
    const bool is_too_slow =
        ruling.verdict == Verdict::Wrong && succeeds_more_slowly(task, ruling.line, budget);
    ruling.slower = is_too_slow && task.goal.type == GoalType::Win;
    ruling.line.insert(ruling.line.end(), judgement.replies.begin(), judgement.replies.end());

    const std::vector<Move> played = play_line(task.rules, task.start, ruling.line);
    ruling.position = played.back().after;
    if (ruling.verdict == Verdict::Wrong) {
      ruling.explanation =
          describe_mistake(task, played, judged, is_too_slow, telling_for(task.goal));
    } else {
      ruling.explanation = Message::joined(
          {describe_exchange(task, played, judged, telling_for(task.goal)),
           ruling.verdict == Verdict::Solved ? describe_achievement(task, played) : Message(),
           ruling.verdict == Verdict::Unknown ? msg("cli.judge.unknown") : Message()});
    }
  }
  return ruling;
}

[[noreturn]] void refuse_step(const StepPlan& plan, const std::string& path) {
  Problems problems;
  append_under(problems, path, plan.problems);
  std::vector<Message> reasons;
  for (const Problem& problem : problems) {
    reasons.push_back(located(problem));
  }
  throw BrokenPack(msg("cli.broken-step").with("reason", Message::joined(std::move(reasons))));
}

Ruling judge_step(const Request& request) {
  const Pack pack = read_pack_argument(request, request.files.front());
  const std::string address = request.required("step");
  const auto [lesson_index, index] = find_step(pack, address);
  const Lesson& lesson = *pack.lessons[lesson_index];
  const auto* const step = lesson.steps[index]->body.as<TaskStep>();
  if (step == nullptr) {
    throw Error(msg("cli.not-a-task").with("id", address));
  }
  exports::require_key(pack, lesson);

  const Budget budget = request.budget();
  const StepPlan plan = plan_step(pack, lesson, index, budget);
  if (has_errors(plan.problems) || !plan.proof) {
    refuse_step(plan, step_path(lesson_index, index));
  }
  if (asks_for_the_most(plan.proof->goal)) {
    return {Verdict::Unknown, *plan.start, msg("cli.judge.unknown")};
  }
  return judge_moves(task_of(*step, plan), request.moves(plan.rules, *plan.start), budget);
}

Exit run_judge(const Request& request) {
  const Ruling ruling = judge_step(request);
  const std::string verdict = verdict_names.of(ruling.verdict);
  if (request.json) {
    request.print_json({{"verdict", verdict},
                        {"position", to_string(ruling.position)},
                        {"explanation", ruling.explanation.in(request.language)},
                        {"slower", ruling.slower},
                        {"line", pit_numbers(ruling.line)}});
  } else {
    request.print(Message::joined({msg("cli.verdict." + verdict), ruling.explanation}));
    request.print(Message::literal(to_string(ruling.position)));
  }
  return Exit::Fine;
}

}  // namespace

Verb judge_verb() {
  return {.name = "judge",
          .run = run_judge,
          .options = {"step", "moves", "budget"},
          .files = Files::One};
}

}  // namespace mangala::cli
