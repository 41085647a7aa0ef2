#pragma once

#include "classroom/report.hpp"
#include "cli/request.hpp"

namespace mangala::cli {

void print_class_report(const Request& request, const Report& report);
Json report_as_json(const Report& report, Language language);

}  // namespace mangala::cli
