#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "classroom/tournament/tournament.hpp"
#include "i18n/language.hpp"

// The names that a tournament's players join a room under. A room is of one class of the gradebook,
// and a player is tied to a name there by its key. Each of these throws Error.

namespace mangala::live {

using PlayerSeats = std::map<tournament::PlayerId, PupilKey>;

/// Those who are one of these pupils, also after merging. Two who are the same pupil are left out.
PlayerSeats seats_among(const tournament::Tournament& cup, const std::filesystem::path& book,
                        const std::vector<PupilKey>& pupils);

/// The class whose room for games was left open with some of the players, or that has them all.
/// Else it makes one of their names. With no players there is none.
std::optional<ClassKey> class_for_tournament(const std::filesystem::path& file,
                                             const std::filesystem::path& book, Language language);

/// The organiser says which pupil a player is, or that they are none.
void link_player(tournament::Tournament& cup, const std::filesystem::path& book,
                 tournament::PlayerId player, const std::optional<PupilRecord>& pupil);
/// Puts these players' names on the class's list, for them to join under.
void list_players(tournament::Tournament& cup, const std::filesystem::path& book, ClassKey key,
                  const std::vector<tournament::PlayerId>& players);

}  // namespace mangala::live
