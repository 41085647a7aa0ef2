#pragma once

#include "cli/request.hpp"
#include "rules/game_record.hpp"

namespace mangala::cli {

/// That of `--game`, or of `--rules`, `--position` and `--moves`. Throws Error.
GameRecord requested_game(const Request& request);

}  // namespace mangala::cli
