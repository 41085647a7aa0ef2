#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "editor/export/selection.hpp"
#include "editor/export/surface.hpp"

namespace mangala::exports {

enum class Paper : std::uint8_t { A4, Letter };
inline constexpr Names<Paper, 2> paper_names{{"a4", "letter"}};

/// With both, the key follows the pupils' sheets, on pages of its own.
enum class Parts : std::uint8_t { SheetsAndKey, Sheets, Key };

struct WorksheetOptions {
  Language language = Language::English;
  Paper paper = Paper::A4;
  Parts parts = Parts::SheetsAndKey;
};

struct Worksheets {
  /// The PDF.
  std::string bytes;
  std::size_t sheet_pages = 0;
  std::size_t key_pages = 0;
  /// For the teacher: steps that were left out, and characters that the font lacks.
  std::vector<Message> notices;
};

/// Throws Cancelled, and Error if this build cannot draw or there is nothing to print.
Worksheets make_worksheets(const Selection& selection, const WorksheetOptions& options,
                           const Control& control);

/// Which pages are for the pupils, and which hold the answers.
Message describe_pages(const Worksheets& worksheets);

}  // namespace mangala::exports
