#pragma once

#include "classroom/term/term.hpp"
#include "cli/request.hpp"

namespace mangala::cli {

void print_term(const Request& request, const Term& term);
void print_pupil_term(const Request& request, const Term& term, const PupilTerm& pupil);
void print_tray(const Request& request, const ClassRecord& record);

Json term_as_json(const ClassRecord& record, const Term& term, Language language);
Json tray_as_json(const ClassRecord& record, Language language);

}  // namespace mangala::cli
