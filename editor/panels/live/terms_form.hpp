#pragma once

#include <optional>

#include "editor/ui/context.hpp"
#include "match/match.hpp"

// The choices that a room's games and a tournament's have in common.

namespace mangala::editor {

/// The presets, and the open pack's house rules.
void draw_rules_choice(Context& context, RulesSpec& rules);
void draw_games_choice(Ui& ui, int& games);
void draw_clock_choices(Ui& ui, std::optional<ClockTime>& clock,
                        std::optional<ClockTime>& move_limit);
/// A choice of no limit or of one of these, whose caption is the phrase `id`.
void draw_time_choice(Ui& ui, const std::string& id, std::initializer_list<int> seconds,
                      std::optional<ClockTime>& time);
void choose_player(Ui& ui, const std::string& id, const std::vector<Option>& players,
                   std::optional<std::size_t>& chosen);

}  // namespace mangala::editor
