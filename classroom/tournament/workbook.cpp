#include "classroom/tournament/workbook.hpp"

#include <algorithm>

#include "classroom/tournament/words.hpp"
#include "classroom/xlsx_writer.hpp"

namespace mangala::tournament {
namespace {

XlsxSheet sheet_of(const TextTable& table, Language language) {
  const auto width_for = [](const std::string& words) {
    return std::clamp(static_cast<double>(words.size()) + 4, 7.0, 44.0);
  };
  XlsxSheet sheet{
      .name = table.title.in(language), .fixed_columns = 2, .note = table.legend.in(language)};
  for (const TextTable::Column& column : table.columns) {
    const std::string heading = column.heading.in(language);
    sheet.columns.push_back({heading, width_for(heading), !column.is_numeric});
  }
  for (const auto& cells : table.rows) {
    XlsxRow& row = sheet.rows.emplace_back();
    for (const TextTable::Cell& cell : cells) {
      const std::string words = cell.words.in(language);
      double& width = sheet.columns.at(row.size()).width;
      width = std::max(width, width_for(words));
      row.push_back(cell.number ? XlsxCell(*cell.number) : XlsxCell(words));
    }
  }
  return sheet;
}

}  // namespace

std::string standings_workbook(const State& state, std::int64_t now, Language language) {
  const Message title =
      Message::joined({describe_title(state.format), describe_stage(state, now)}, " · ");
  return write_xlsx(title.in(language), {sheet_of(standings_table(state), language),
                                         sheet_of(cross_table(state), language)});
}

}  // namespace mangala::tournament
