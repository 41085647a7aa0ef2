#pragma once

#include <string>

#include "classroom/term/term.hpp"

namespace mangala {

/// The bytes of a sealed xlsx file: pupils by assignments, by rules, and their habits. Throws
/// Error.
std::string term_workbook(const Term& term, Language language);

}  // namespace mangala
