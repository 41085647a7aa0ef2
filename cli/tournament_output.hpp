#pragma once

#include <vector>

#include "classroom/tournament/words.hpp"
#include "cli/request.hpp"

// A tournament in the terminal, and as `--json`.

namespace mangala::cli {

void print_table(const Request& request, const tournament::TextTable& table);

Json players_as_json(const tournament::State& state);
Json meeting_as_json(const tournament::Board& board);
Json round_as_json(const tournament::State& state, int round);
Json standings_as_json(const tournament::State& state);

}  // namespace mangala::cli
