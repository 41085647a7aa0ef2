#include "lesson/versions.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/cancel.hpp"
#include "base/dice.hpp"
#include "base/letters.hpp"
#include "lesson/likeness.hpp"
#include "lesson/steps/predict.hpp"
#include "lesson/steps/sow.hpp"
#include "lesson/steps/task.hpp"
#include "rules/notation.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

// A pupil's phone waits for these.
constexpr int most_boards_tried = 20'000;
constexpr std::uint64_t most_nodes_spent = 3'000'000;
/// Once there are enough versions, so many more boards are tried for one with a new answer.
constexpr int boards_tried_for_variety = 300;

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

/// Walks from like board to like board, so that it can end far from where it began.
class VersionSearch {
 public:
  VersionSearch(const Question& question, std::uint64_t seed, Budget budget)
      : question_(question),
        budget_(budget),
        likeness_(question, {most_nodes_spent, budget.cancel}),
        dice_(seed),
        known_{likeness_.own().setting} {}

  std::vector<Question> find(std::size_t count) {
    int patience = boards_tried_for_variety;
    for (int tries = 0; tries < most_boards_tried && patience > 0 && others_ < count &&
                        !likeness_.is_spent() && !is_cancelled(budget_.cancel);
         ++tries) {
      try_a_board(count);
      patience -= others_ > 0 && choose(count).size() == count ? 1 : 0;
    }
    std::vector<Question> versions;
    for (const Question* const version : others_ == 0 ? Choice() : choose(count)) {
      versions.push_back(*version);
    }
    return versions;
  }

 private:
  using Choice = std::vector<const Question*>;

  void try_a_board(std::size_t count) {
    Setting setting =
        known_[static_cast<std::size_t>(dice_.below(static_cast<int>(known_.size())))];
    for (int stirs = 1 + dice_.below(1 + dice_.below(12)); stirs > 0; --stirs) {
      stir(setting.board, dice_);
    }
    if (setting.pit) {
      setting.pit = Pit{1 + dice_.below(setting.board.pits())};
    }
    if (setting.board == known_.front().board || !tried_.insert(version_name(setting)).second) {
      return;
    }
    const std::optional<Solved> solved = likeness_.if_alike(setting);
    if (!solved) {
      return;
    }
    known_.push_back(setting);
    const bool is_other = likeness_.has_another_answer(*solved);
    std::vector<Question>& same = is_other ? by_answer_[solved->answer] : with_own_answer_;
    if (same.size() < count) {
      Question version = version_in(question_, setting, budget_);
      if (version.plan.playable && version.plan.problems.empty()) {
        others_ += is_other && same.empty() ? 1 : 0;
        same.push_back(std::move(version));
      }
    }
  }

  /// Goes round the answers, so that no two in a row are the same.
  [[nodiscard]] Choice choose(std::size_t count) const {
    Choice chosen;
    for (std::size_t round = 0; round < count; ++round) {
      for (const auto& entry : by_answer_) {
        if (round < entry.second.size()) {
          chosen.push_back(&entry.second[round]);
        }
      }
      if (others_ == 1 && round < with_own_answer_.size()) {
        chosen.push_back(&with_own_answer_[round]);
      }
    }
    chosen.resize(std::min(chosen.size(), count));
    return chosen;
  }

  const Question& question_;
  Budget budget_;
  Likeness likeness_;
  SeededDice dice_;
  std::vector<Setting> known_;
  std::set<std::string> tried_;
  std::map<std::vector<int>, std::vector<Question>> by_answer_;
  std::vector<Question> with_own_answer_;
  /// How many other answers have a version.
  std::size_t others_ = 0;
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

std::vector<Question> find_versions(const Question& question, std::size_t count, std::uint64_t seed,
                                    Budget budget) {
  if (!question.plan.playable || !may_have_versions(question.ref.step())) {
    return {};
  }
  return VersionSearch(question, seed, budget).find(count);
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
