#pragma once

#include <functional>
#include <vector>

#include "draw/ui.hpp"
#include "variants/switches.hpp"

namespace mangala::view {

/// The rules that matter to the games, differences first. Each row can be pressed.
class RuleTable {
 public:
  RuleTable(std::vector<NamedRules> variants, std::function<void(Switch)> open_example);

  void draw(Ui& ui, Rect& column, const Message& help) const;

 private:
  void draw_heading(Ui& ui, Rect& column, const std::string& id, const Message& words) const;
  void draw_row(Ui& ui, Rect& column, const RuleRow& row) const;

  std::vector<NamedRules> variants_;
  std::vector<RuleRow> rows_;
  std::function<void(Switch)> open_example_;
};

}  // namespace mangala::view
