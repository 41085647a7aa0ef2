#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "editor/core/analysis.hpp"

namespace mangala::editor {

/// Gives the step this board as its own, unless it has one.
void write_board_in(Step& step, const RuleSet& rules, const Position& board);

/// A pack whose steps are being added, removed and moved. Every step goes on asking what it did:
/// one that would be handed another board or other rules has its old ones written into it.
class Arrangement {
 public:
  /// A step, and the place in the document that it comes from, if it is not new.
  struct Row {
    Shared<Step> step;
    std::optional<Place> origin;
  };

  Arrangement(const Document& document, const Analysis& analysis);

  /// Adds a lesson to a pack that has none.
  void add_first_lesson(Lesson lesson);
  void remove(const std::set<Place>& places);
  /// Puts the rows before `target`, which counts what has been removed as gone.
  Selection insert(Place target, std::vector<Row> rows);
  [[nodiscard]] Pack finish() &&;

  [[nodiscard]] std::vector<Row> rows_at(const std::set<Place>& places) const;
  /// The steps, with all that they inherit from other steps or from their lessons written in.
  [[nodiscard]] std::vector<Step> standing_alone(const std::set<Place>& places) const;

 private:
  std::vector<Row>& rows_of(std::size_t lesson);
  [[nodiscard]] std::optional<RulesSpec> rules_in(std::size_t lesson) const;
  [[nodiscard]] RuleSet rules_of(const Step& step, std::size_t lesson) const;
  [[nodiscard]] std::optional<Position> board_before(Place origin) const;
  void keep_board(std::size_t lesson, std::vector<Row>& rows, std::size_t index) const;

  Shared<Pack> before_;
  const Analysis& analysis_;
  Pack pack_;
  std::map<std::size_t, std::vector<Row>> changed_lessons_;
};

}  // namespace mangala::editor
