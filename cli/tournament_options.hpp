#pragma once

#include <string>
#include <vector>

#include "classroom/tournament/state.hpp"
#include "cli/request.hpp"
#include "editor/export/tournament_paper.hpp"

// What the options of the `tournament` verbs say. Each throws Error, which names the option.

namespace mangala::cli {

/// A verb's own options, and then those that `with_chosen_format` reads.
std::vector<std::string> with_format_options(std::vector<std::string> options);
/// With each setting that an option gives.
tournament::Format with_chosen_format(const Request& request, tournament::Format format);

/// A verb's own options, and then those that `chosen_entrants` reads.
std::vector<std::string> with_entry_options(std::vector<std::string> options);
/// Those of `--players`, of the classes of `--name`, or the one `--pupil` or `--player`. For a
/// gradebook's pupils, it makes the format name that gradebook.
std::vector<tournament::Entrant> chosen_entrants(const Request& request,
                                                 tournament::Format& format);

/// The one player whose whole name, school number, id or `id:N` this is.
tournament::PlayerId find_player(const tournament::State& state, const std::string& words);
/// With commas between them.
std::vector<tournament::PlayerId> chosen_players(const Request& request, const std::string& option,
                                                 const tournament::State& state);

/// That of `--score` or `--forfeit`, or none for `--clear`.
std::optional<tournament::Result> chosen_result(const Request& request);

/// That of `--what`, or else the standings.
exports::PrintoutOrder chosen_printout(const Request& request);

}  // namespace mangala::cli
