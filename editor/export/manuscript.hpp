#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "editor/export/exercise.hpp"
#include "editor/export/selection.hpp"

namespace mangala::exports {

struct WordedVersion {
  std::vector<Entry> questions;
  std::vector<Entry> keys;
};

struct TestTerms {
  std::int64_t points = 0;
  std::optional<int> minutes;
};

struct WordedLesson {
  Message title;
  Message description;
  std::optional<TestTerms> test;
  /// From A on. Only a test has more than one.
  std::vector<WordedVersion> versions;
};

/// All that worksheets say, in no language yet. Its making is the part that searches.
struct Manuscript {
  Pack pack;
  /// Those that have something to print.
  std::vector<WordedLesson> lessons;
  /// For the teacher: steps that are left out, give an answer away or have no other version.
  std::vector<Message> notices;
};

/// With from 1 to `paper_versions` versions of each test. Throws Cancelled, and Error if there is
/// nothing to print.
Manuscript write_manuscript(const Selection& selection, std::size_t versions,
                            const Control& control);

}  // namespace mangala::exports
