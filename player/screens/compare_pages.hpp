#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "screens/screen.hpp"
#include "variants/switches.hpp"

// The pages that the comparison screen opens. Each closes itself, and then calls back.

namespace mangala::view {

std::unique_ptr<Screen> rule_choice_screen(Context& context, std::vector<NamedRules> chosen,
                                           std::function<void(const std::vector<NamedRules>&)> use);

std::unique_ptr<Screen> rule_table_screen(Context& context, std::vector<NamedRules> variants,
                                          std::function<void(Switch)> open_example);

std::unique_ptr<Screen> set_up_screen(Context& context, std::vector<NamedRules> variants,
                                      const Position& position,
                                      std::function<void(const Position&)> use);

}  // namespace mangala::view
