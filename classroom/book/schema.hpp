#pragma once

#include <array>
#include <string_view>

#include "classroom/book/sql.hpp"

namespace mangala::book {

/// Those that hold a teacher's data, each after those that it refers to.
inline constexpr std::array<std::string_view, 19> data_tables{
    "classes",         "pupils",       "editions",   "assignments", "assigned_editions",
    "assigned_pupils", "results",      "result_ids", "answers",     "taps",
    "paper_marks",     "showings",     "rooms",      "sittings",    "seats",
    "rated_games",     "rated_pupils", "matches",    "votes"};

/// False for an empty file. Throws Error for another program's, or a newer version's.
bool has_schema(const Database& database);
void create_schema(const Database& database);

}  // namespace mangala::book
