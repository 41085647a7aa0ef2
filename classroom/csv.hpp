#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.hpp"
#include "i18n/message.hpp"

namespace mangala {

using CsvRow = std::vector<std::string>;

enum class Separator : std::uint8_t { Comma, Semicolon, Tab };
inline constexpr Names<Separator, 3> separator_names{{"comma", "semicolon", "tab"}};

/// What a spreadsheet that is set to this language expects.
inline Separator usual_separator(Language language) {
  return separator_names.parse(msg("spreadsheet.separator").in(language))
      .value_or(Separator::Comma);
}

enum class EmptyRows : std::uint8_t { Dropped, Kept };

/// Finds the separator by itself. Each cell is put on one line. Throws Error for an open quote.
std::vector<CsvRow> read_csv(std::string_view utf8, EmptyRows empty_rows = EmptyRows::Dropped);

/// No cell is ever a formula. UTF-8 with a byte-order mark, or with tabs UTF-16, since only that
/// makes Excel split at them.
std::string write_csv(const std::vector<CsvRow>& rows, Separator separator);

}  // namespace mangala
