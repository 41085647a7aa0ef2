#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "editor/export/worksheets.hpp"

namespace mangala::exports {

/// All that a pack's worksheets depend on.
struct PaperOrder {
  std::vector<std::size_t> lessons;
  std::size_t versions = 1;
  WorksheetOptions options;

  bool operator==(const PaperOrder&) const = default;
};

/// Worksheets that are laid out, with what they were made from.
struct Draft {
  PaperOrder order;
  Shared<Manuscript> manuscript;
  Shared<Worksheets> worksheets;

  /// The other one if it has only that.
  [[nodiscard]] const Booklet& booklet(bool key) const;
};

/// Takes what still holds from an earlier draft of the same pack. Throws as `select_lessons`,
/// `write_manuscript` and `lay_out_worksheets` do.
Draft make_draft(const Pack& pack, const PaperOrder& order, const std::optional<Draft>& earlier,
                 const Control& control);

}  // namespace mangala::exports
