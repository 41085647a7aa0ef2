#pragma once

#include "classroom/live/room.hpp"
#include "cli/request.hpp"

namespace mangala::cli {

/// With `--rules`, `--games`, `--clock` and `--move-limit`, where they are given. Throws Error.
live::GameSetting with_chosen_terms(const Request& request, live::GameSetting setting);

/// Empty while games are closed and none is being played.
Message describe_games(const live::GamesView& games);
void print_matches(const Request& request, const live::GamesView& games);
Json matches_as_json(const live::GamesView& games);

}  // namespace mangala::cli
