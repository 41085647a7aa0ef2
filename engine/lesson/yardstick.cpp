#include "lesson/yardstick.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "base/mapped.hpp"
#include "lesson/steps/predict.hpp"
#include "lesson/steps/task.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"
#include "search/goal.hpp"
#include "search/prove.hpp"

namespace mangala {
namespace {

/// A board that takes much longer to prove is no like one, and would use up the budget.
constexpr std::uint64_t most_times_the_work = 4;
constexpr std::uint64_t nodes_for_any_board = 500;
constexpr int most_difference_in_stones = 2;

std::optional<Ask> ask_of(const Question& question) {
  const auto* const predict = question.ref.step().body.as<PredictStep>();
  return predict == nullptr ? std::nullopt : predict->ask;
}

std::set<std::pair<Side, Rule>> rules_fired(const std::vector<Move>& line) {
  std::set<std::pair<Side, Rule>> all;
  for (const Move& move : line) {
    for (const Rule rule : move.fired) {
      all.emplace(move.mover, rule);
    }
  }
  return all;
}

int stones_lifted(const Move& move) {
  return move.before.stones({move.mover, move.pit});
}

/// What the learner has to count out.
int longest_sowing(const std::vector<Move>& line) {
  const std::vector<int> counts = mapped(line, stones_lifted);
  return *std::max_element(counts.begin(), counts.end());
}

/// How often the stones pass from one row to the other, or into a store.
int corners_turned(const Move& move) {
  int corners = 0;
  Hole last(move.mover, move.pit);
  for (const Hole hole : sowing_path(move)) {
    corners += hole.side() != last.side() || hole.is_store() != last.is_store() ? 1 : 0;
    last = hole;
  }
  return corners;
}

/// What a question may turn on although no rule's name tells of it: a skipped pit, a grand slam,
/// a row that cannot be fed, and a chain.
std::set<EventKind> twists_in(const std::vector<Move>& line) {
  std::set<EventKind> twists;
  for (const Move& move : line) {
    const bool is_chain =
        fired(move, Rule::TwosAndThrees) && captured_by(move) > move.landing_count;
    for (const Event& event : move.events) {
      if (event.kind == EventKind::Skip || event.kind == EventKind::Spare ||
          event.kind == EventKind::CannotFeed || (is_chain && event.kind == EventKind::Capture)) {
        twists.insert(event.kind);
      }
    }
  }
  return twists;
}

/// Where the repeat turn is the very answer, another answer needs a board without it.
bool turns_on_same_rule(std::optional<Ask> ask, const Move& move, const Move& own) {
  const auto is_plain = [](const Move& each) {
    return each.fired.empty() || each.fired == std::vector{Rule::RepeatTurn};
  };
  const bool lands_in_store = ask == Ask::Landing && own.landing.is_store();
  if ((ask == Ask::NextPlayer || lands_in_store) && is_plain(own)) {
    return is_plain(move);
  }
  return move.fired == own.fired && corners_turned(move) == corners_turned(own);
}

/// Whether taking the most at once is a right first move.
bool greed_solves(const RuleSet& rules, const Solved& task) {
  const Position& board = task.setting.board;
  const auto gain = [&](int pit) {
    return gained_by(play(rules, board, Pit{pit}));
  };
  const std::vector<Pit> pits = legal_moves(rules, board);
  return std::any_of(task.answer.begin(), task.answer.end(), [&](int right) {
    return std::all_of(pits.begin(), pits.end(),
                       [&](Pit pit) { return gain(pit.number) <= gain(right); });
  });
}

Solved solved_task(const RuleSet& rules, const Position& board, const Proof& proof) {
  return {{board},
          play_line(rules, board, proof.main_line),
          mapped(proof.correct_moves, [](Pit pit) { return pit.number; })};
}

bool are_near(int one, int other, int most_difference) {
  return std::abs(one - other) <= most_difference;
}

}  // namespace

Setting setting_of(const Question& question) {
  const StepPlan& plan = question.plan;
  return {plan.start.value(), plan.proof ? std::nullopt : std::optional(plan.moves.front().pit)};
}

Yardstick::Yardstick(const Question& question, Budget budget)
    : question_(question),
      budget_(budget),
      own_(question.plan.proof ? solved_task(rules_, *question.plan.start, *question.plan.proof)
                               : solved_move(setting_of(question), question.plan.moves.front())) {}

Solved Yardstick::solved_move(const Setting& setting, const Move& move) const {
  const std::optional<Ask> ask = ask_of(question_);
  int answer =
      static_cast<int>(index_of(move.landing.side())) * (max_pits + 1) + move.landing.pit().number;
  if (!ask) {
    answer = move.pit.number;
  } else if (ask == Ask::NextPlayer) {
    answer = move.after.to_move() == move.mover ? 1 : 0;
  } else if (ask != Ask::Landing) {
    answer = ask == Ask::Captured ? captured_by(move) : gained_by(move);
  }
  return {setting, {move}, {answer}};
}

std::optional<Solved> Yardstick::if_alike(const Setting& setting) {
  const Position& board = setting.board;
  const Position& own = own_.setting.board;
  const auto is_as_empty = [&](Side side) {
    return (board.row_stones(side) == 0) == (own.row_stones(side) == 0);
  };
  if (!is_as_empty(Side::South) || !is_as_empty(Side::North) ||
      legal_moves(rules_, board).empty() || decided_winner(board) != decided_winner(own) ||
      !are_near(stones_in_play(board), stones_in_play(own), 2 * most_difference_in_stones)) {
    return std::nullopt;
  }
  return setting.pit ? move_if_alike(setting) : task_if_alike(setting);
}

std::optional<Solved> Yardstick::move_if_alike(const Setting& setting) const {
  if (!is_legal(rules_, setting.board, *setting.pit)) {
    return std::nullopt;
  }
  const Move move = play(rules_, setting.board, *setting.pit);
  const Move& own = own_.line.front();
  const bool is_like_count =
      are_near(stones_lifted(move), stones_lifted(own), most_difference_in_stones) &&
      (stones_lifted(move) == 1) == (stones_lifted(own) == 1);
  const bool is_same_rule =
      turns_on_same_rule(ask_of(question_), move, own) && twists_in({move}) == twists_in(own_.line);
  return is_like_count && is_same_rule ? std::optional(solved_move(setting, move)) : std::nullopt;
}

std::optional<Solved> Yardstick::task_if_alike(const Setting& setting) {
  const Position& board = setting.board;
  const auto choices = [this](const Position& each) {
    return static_cast<int>(legal_moves(rules_, each).size());
  };
  if (!are_near(choices(board), choices(own_.setting.board), 1) ||
      choices(board) < std::min(choices(own_.setting.board), 3)) {
    return std::nullopt;
  }
  const Proof& own = *question_.plan.proof;
  const std::uint64_t nodes =
      std::min(budget_.nodes, most_times_the_work * own.nodes + nodes_for_any_board);
  const Goal& goal = question_.ref.step().body.get<TaskStep>().goal.value().goal;
  const Proof proof = prove(rules_, board, goal, {nodes, budget_.cancel});
  budget_.nodes -= std::min(proof.nodes, budget_.nodes);
  const bool is_like_proof = proof.reachable == Answer::Yes && proof.undecided_moves.empty() &&
                             proof.shortest == own.shortest &&
                             proof.correct_moves.size() == own.correct_moves.size() &&
                             are_near(proof.goal.stones.value_or(0), own.goal.stones.value_or(0),
                                      most_difference_in_stones);
  if (!is_like_proof) {
    return std::nullopt;
  }
  Solved solved = solved_task(rules_, board, proof);
  const bool is_alike = solved.line.size() == own_.line.size() &&
                        rules_fired(solved.line) == rules_fired(own_.line) &&
                        twists_in(solved.line) == twists_in(own_.line) &&
                        are_near(longest_sowing(solved.line), longest_sowing(own_.line),
                                 2 * most_difference_in_stones) &&
                        greed_solves(rules_, solved) == greed_solves(rules_, own_);
  return is_alike ? std::optional(std::move(solved)) : std::nullopt;
}

bool Yardstick::has_another_answer(const Solved& other) const {
  const std::vector<int>& own = own_.answer;
  const bool must_overlap = 2 * std::ssize(own) > rules_.pits;
  return must_overlap ? other.answer != own
                      : std::find_first_of(own.begin(), own.end(), other.answer.begin(),
                                           other.answer.end()) == own.end();
}

}  // namespace mangala
