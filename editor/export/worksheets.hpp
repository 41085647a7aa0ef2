#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "editor/export/booklet.hpp"
#include "editor/export/manuscript.hpp"
#include "learner/pupil.hpp"

namespace mangala::exports {

/// The pupils' sheets and the key are never in one file.
enum class Parts : std::uint8_t { SheetsAndKey, Sheets, Key };

/// Four reams. More is a mistake, such as a whole school's list with a whole course.
inline constexpr std::size_t most_copied_pages = 2000;

struct WorksheetOptions {
  Language language = Language::English;
  Paper paper = Paper::A4;
  Parts parts = Parts::SheetsAndKey;
  /// Each gets a copy of every lesson, with their name on it.
  std::vector<Pupil> pupils;
  std::string class_name;
  /// Adds a blank page wherever one pupil's copy would start on the back of another's.
  bool two_sided = true;

  bool operator==(const WorksheetOptions&) const = default;
};

struct Worksheets {
  std::optional<Booklet> sheets;
  std::optional<Booklet> key;
  /// For the teacher: those of the manuscript, and characters that no font has.
  std::vector<Message> notices;
};

/// Throws Cancelled, and Error if this build cannot draw, the copies have too many pages, or the
/// key is asked of a pupil's copy of a test.
Worksheets lay_out_worksheets(const Manuscript& manuscript, const WorksheetOptions& options,
                              const Control& control);

/// `NAME-WORD.pdf`, beside the sheets in `NAME.pdf`.
std::filesystem::path key_file_beside(std::filesystem::path sheets, const std::string& word);

}  // namespace mangala::exports
