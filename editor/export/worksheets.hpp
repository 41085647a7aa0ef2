#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "editor/export/selection.hpp"
#include "editor/export/surface.hpp"

namespace mangala::exports {

enum class Paper : std::uint8_t { A4, Letter };
inline constexpr Names<Paper, 2> paper_names{{"a4", "letter"}};

/// The pupils' sheets and the key are never in one file.
enum class Parts : std::uint8_t { SheetsAndKey, Sheets, Key };

struct WorksheetOptions {
  Language language = Language::English;
  Paper paper = Paper::A4;
  Parts parts = Parts::SheetsAndKey;
};

struct Pdf {
  std::string bytes;
  /// What it holds, and on how many pages.
  Message summary;
  /// For the teacher: steps that were left out or give an answer away, and characters that the font
  /// lacks.
  std::vector<Message> notices;
};

struct Worksheets {
  std::optional<Pdf> sheets;
  std::optional<Pdf> key;
};

/// Throws Cancelled, and Error if this build cannot draw, there is nothing to print, or the key is
/// asked of a pupil's copy of a test.
Worksheets make_worksheets(const Selection& selection, const WorksheetOptions& options,
                           const Control& control);

/// `NAME-WORD.pdf`, beside the sheets in `NAME.pdf`.
std::filesystem::path key_file_beside(std::filesystem::path sheets, const std::string& word);

}  // namespace mangala::exports
