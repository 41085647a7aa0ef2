#pragma once

#include "cli/request.hpp"

namespace mangala::cli {

Exit play_verb(const Request& request);
Exit compare_verb(const Request& request);
Exit perft_verb(const Request& request);
Exit prove_verb(const Request& request);
Exit check_verb(const Request& request);
Exit judge_verb(const Request& request);
Exit learn_verb(const Request& request);
Exit compose_verb(const Request& request);
/// The names of the options that `compose` takes.
std::vector<std::string> compose_options();

}  // namespace mangala::cli
