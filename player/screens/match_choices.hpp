#pragma once

#include <vector>

#include "draw/ui.hpp"
#include "match/match.hpp"

namespace mangala::view {

/// The rows of buttons with which a match is set up.
class MatchChoices {
 public:
  /// It offers the presets, and the house rules of the packs.
  explicit MatchChoices(const std::vector<Shared<Pack>>& packs);

  void choose(const MatchSettings& match);
  [[nodiscard]] MatchSettings chosen() const;
  /// Who plays and who starts are asked only `with_players`.
  void draw(Ui& ui, Rect& column, bool with_players);

 private:
  void draw_rules(Ui& ui, Rect& column);
  void draw_levels(Ui& ui, Rect& column);
  [[nodiscard]] bool chooses_stones() const {
    return settings_.rules == RulesSpec{.base = Preset::Kalah};
  }

  std::vector<RulesSpec> rule_sets_;
  MatchSettings settings_;
  bool shows_house_rules_ = false;
  bool two_people_ = false;
  Opponent level_ = Opponent::Beginner;
  int stones_ = preset(Preset::Kalah).stones;
};

}  // namespace mangala::view
