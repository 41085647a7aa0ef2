#pragma once

#include <array>

#include "live/game_messages.hpp"

namespace mangala::view {

/// South's and North's.
std::array<Message, 2> full_names(const live::Table& table);
/// Short enough for a board: first names, unless they are the same.
std::array<Message, 2> short_names(const live::Table& table);
/// "Mangala · 3 games · 5 min each".
Message describe_terms(const MatchSettings& terms);
/// Empty unless the teacher has ended the match.
Message describe_ruling(const live::Table& table);
/// The tournament and its round. Both of these are empty outside one.
Message describe_round(const live::Notice& notice);
Message describe_place(const live::Notice& notice);

/// How long the mover's clock has run since the table was sent. Empty while it stands.
std::optional<ClockTime> time_on_move(const live::Table& table, std::int64_t now);

}  // namespace mangala::view
