#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lesson/question.hpp"
#include "scene/command.hpp"
#include "scene/step_view.hpp"

namespace mangala::test {

/// A learner with one misconception. It plays by its own code, not by the engine's table.
class Believer {
 public:
  /// `patience` is how many moves they will think through before they give up.
  Believer(std::string belief, const Question& question, int patience = 400)
      : belief_(std::move(belief)), question_(question), patience_(patience) {}

  /// Every way in which they might first answer. None if they see no answer, or the step asks
  /// nothing that follows from the rules.
  [[nodiscard]] std::vector<std::vector<Command>> answers(const StepView& view) const;

 private:
  struct Result {
    Position after;
    std::vector<Hole> path;
    std::vector<Rule> fired;
    std::vector<Hole> victims;
    int captured = 0;
    int collected = 0;
  };

  [[nodiscard]] bool holds(const char* belief) const { return belief_ == belief; }
  [[nodiscard]] std::vector<Hole> ring(const Position& board, Hole origin) const;
  [[nodiscard]] Result play(const Position& board, Pit pit) const;
  [[nodiscard]] std::vector<Pit> moves_on(const Position& board) const;
  [[nodiscard]] bool may_build(const Position& before, Hole hole) const;
  [[nodiscard]] std::optional<Rule> rule_for(int count, Hole hole, const Position& before) const;
  [[nodiscard]] std::vector<Hole> chain(const Result& result, const Position& before) const;
  void take_chain(Result& result, const Position& before) const;
  void take_from_rows(Result& result, const Position& before) const;
  void take_by_empty_pit(Result& result, Side mover) const;
  void finish(Result& result, Side mover) const;

  [[nodiscard]] std::vector<std::vector<Command>> predictions(const StepView& view) const;
  [[nodiscard]] std::vector<Command> selection() const;
  [[nodiscard]] std::vector<std::vector<Command>> first_moves() const;
  [[nodiscard]] bool succeeds(const Position& board, Pit pit, int needed, int moves_left) const;

  std::string belief_;
  const Question& question_;
  const RuleSet& rules_ = question_.plan.rules;
  mutable int patience_;
};

}  // namespace mangala::test
