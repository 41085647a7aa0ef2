#include "lesson/versions.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/cancel.hpp"
#include "base/dice.hpp"
#include "base/letters.hpp"
#include "base/mapped.hpp"
#include "lesson/steps/predict.hpp"
#include "lesson/steps/sow.hpp"
#include "lesson/steps/task.hpp"
#include "lesson/yardstick.hpp"
#include "rules/notation.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

// A pupil's phone waits for these.
constexpr int most_boards_tried = 20'000;
constexpr std::uint64_t most_nodes_spent = 3'000'000;
/// Once there are enough versions, so many more boards are tried for one with a new answer.
constexpr int boards_tried_for_variety = 3000;

std::string version_name(const Setting& setting) {
  return to_string(setting.board) + (setting.pit ? ";" + std::to_string(setting.pit->number) : "");
}

StepBody body_for(const Step& step, std::optional<Pit> pit) {
  if (const auto* const task = step.body.as<TaskStep>()) {
    return TaskStep{.goal = task->goal};
  }
  const auto* const predict = step.body.as<PredictStep>();
  return predict == nullptr ? StepBody(SowStep{pit}) : PredictStep{pit, predict->ask};
}

Question version_in(const Question& question, const Setting& setting, Budget budget) {
  const Step& own = question.ref.step();
  const StepRef ref = question.ref.with_step({.id = own.id,
                                              .rules = own.rules,
                                              .position = to_string(setting.board),
                                              .body = body_for(own, setting.pit),
                                              .points = own.points,
                                              .offers_another = own.offers_another});
  return {ref, plan_step(*ref.pack, ref.lesson(), ref.step_index, budget), question.id,
          version_name(setting)};
}

/// Keeps the castles, and the number of stones.
void stir(Position& board, SeededDice& dice) {
  const auto any_pit = [&](Side side) {
    return Hole(side, Pit{1 + dice.below(board.pits())});
  };
  const auto any_side = [&] {
    return both_sides.at(static_cast<std::size_t>(dice.below(2)));
  };
  Hole from = any_pit(any_side());
  const bool swaps = dice.below(2) == 0;
  Hole to = any_pit(swaps || dice.below(3) > 0 ? from.side() : any_side());
  if (!swaps && dice.below(8) == 0) {
    (dice.below(2) == 0 ? from : to) = Hole::store(any_side());
  }
  if (from == to || board.is_castle(from) || board.is_castle(to)) {
    return;
  }
  const int moved = swaps ? board.stones(from) - board.stones(to)
                          : std::min(board.stones(from), 1 + dice.below(3));
  board.set_stones(from, board.stones(from) - moved);
  board.set_stones(to, board.stones(to) + moved);
}

/// With only the opponent's row changed, it would hardly be another board.
bool has_same_row(const Position& board, const Position& other) {
  const auto pits = row_pits(board.pits());
  return std::all_of(pits.begin(), pits.end(), [&](Pit pit) {
    const Hole hole(board.to_move().value(), pit);
    return board.stones(hole) == other.stones(hole);
  });
}

/// Walks from like board to like board, so that it can end far from where it began.
class VersionSearch {
 public:
  VersionSearch(const Question& question, Wanted wanted, Budget budget)
      : question_(question),
        wanted_(wanted),
        budget_(budget),
        yardstick_(question, {most_nodes_spent, budget.cancel}),
        dice_(wanted.seed),
        known_{yardstick_.own().setting} {}

  std::vector<Question> find() {
    int patience = boards_tried_for_variety;
    for (int tries = 0; tries < most_boards_tried && patience > 0 && !has_all_answers() &&
                        !yardstick_.is_spent() && !is_cancelled(budget_.cancel);
         ++tries) {
      try_a_board();
      patience -= choose().size() == wanted_.count ? 1 : 0;
    }
    return mapped(choose(), [](const Question* version) { return *version; });
  }

 private:
  [[nodiscard]] bool has_all_answers() const {
    return has_another_answer_ && by_answer_.size() >= wanted_.count;
  }

  /// In their natural order, version B would have the least answer to every question.
  [[nodiscard]] std::uint64_t rank_of(const std::vector<int>& answer) const {
    std::uint64_t rank = wanted_.seed;
    for (const int number : answer) {
      rank = SeededDice(rank + static_cast<std::uint64_t>(number)).next();
    }
    return rank;
  }

  void try_a_board() {
    Setting setting =
        known_[static_cast<std::size_t>(dice_.below(static_cast<int>(known_.size())))];
    for (int stirs = 1 + dice_.below(1 + dice_.below(12)); stirs > 0; --stirs) {
      stir(setting.board, dice_);
    }
    if (setting.pit) {
      setting.pit = Pit{1 + dice_.below(setting.board.pits())};
    }
    if (has_same_row(setting.board, known_.front().board) ||
        !tried_.insert(version_name(setting)).second) {
      return;
    }
    const std::optional<Solved> solved = yardstick_.if_alike(setting);
    if (!solved) {
      return;
    }
    known_.push_back(setting);
    const bool is_other = yardstick_.has_another_answer(*solved);
    const bool is_spare = !is_other && !wanted_.takes_own_answer;
    const auto same = by_answer_.find(rank_of(solved->answer));
    const std::size_t held = is_spare                   ? spares_.size()
                             : same == by_answer_.end() ? 0
                                                        : same->second.size();
    if (held >= wanted_.count) {
      return;
    }
    Question version = version_in(question_, setting, budget_);
    if (version.plan.playable && version.plan.problems.empty()) {
      has_another_answer_ = has_another_answer_ || is_other;
      (is_spare ? spares_ : by_answer_[rank_of(solved->answer)]).push_back(std::move(version));
    }
  }

  /// Goes round the answers, so that no two in a row are the same.
  [[nodiscard]] std::vector<const Question*> choose() const {
    std::vector<const Question*> chosen;
    for (std::size_t round = 0; round < wanted_.count && has_another_answer_; ++round) {
      for (const auto& entry : by_answer_) {
        if (round < entry.second.size()) {
          chosen.push_back(&entry.second[round]);
        }
      }
      if (by_answer_.size() == 1 && round < spares_.size()) {
        chosen.push_back(&spares_[round]);
      }
    }
    chosen.resize(std::min(chosen.size(), wanted_.count));
    return chosen;
  }

  const Question& question_;
  Wanted wanted_;
  Budget budget_;
  Yardstick yardstick_;
  SeededDice dice_;
  std::vector<Setting> known_;
  std::set<std::string> tried_;
  std::map<std::uint64_t, std::vector<Question>> by_answer_;
  /// With the question's own answer, for when there is only one other.
  std::vector<Question> spares_;
  bool has_another_answer_ = false;
};

}  // namespace

bool may_have_versions(const Step& step) {
  if (const auto* const task = step.body.as<TaskStep>()) {
    return task->goal && task->goal->goal.type != GoalType::Move;
  }
  // The same rule would be the same answer.
  const auto* const predict = step.body.as<PredictStep>();
  return predict == nullptr ? step.is<SowStep>() : predict->ask != Ask::Rule;
}

std::vector<Question> find_versions(const Question& question, Wanted wanted, Budget budget) {
  if (!question.plan.playable || !may_have_versions(question.ref.step())) {
    return {};
  }
  return VersionSearch(question, wanted, budget).find();
}

Question plain_version(const Question& question, Budget budget) {
  return version_in(question, setting_of(question), budget);
}

std::optional<Question> version_named(const Question& question, std::string_view version,
                                      Budget budget) {
  const std::vector<std::string_view> parts = split_at(version, ";");
  if (parts.empty() || !may_have_versions(question.ref.step())) {
    return std::nullopt;
  }
  try {
    Setting setting{parse_position(parts.front(), question.plan.rules)};
    if (parts.size() > 1) {
      setting.pit = Pit{parse_count(parts[1]).value_or(0)};
    }
    Question named = version_in(question, setting, budget);
    return named.plan.playable && named.version == version ? std::optional(named) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace mangala
