#pragma once

#include "classroom/report.hpp"
#include "cli/request.hpp"

namespace mangala::cli {

void print_class_report(const Request& request, const Report& report);
void print_remarks(const Request& request, const std::vector<Remark>& remarks);

Json report_as_json(const Report& report, Language language);
Json remarks_as_json(const std::vector<Remark>& remarks, Language language);
Json name_and_number(const Pupil& pupil);
Json with_totals(Json object, const Totals& totals);

}  // namespace mangala::cli
