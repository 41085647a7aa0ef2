#pragma once

#include <cstddef>
#include <vector>

#include "base/job.hpp"
#include "editor/core/document.hpp"
#include "lesson/deal.hpp"

namespace mangala::editor {

/// The versions that the selected question, or each of the selected lesson's, has on paper.
class VersionsPreview {
 public:
  VersionsPreview(JobRunner& jobs, const Document& document);

  /// False once an edit may have changed them.
  [[nodiscard]] bool is_of(const Document& document) const;
  /// Null while the search goes on.
  const std::vector<PaperVersions>* versions();

 private:
  std::optional<RulesSpec> rules_;
  std::vector<Shared<Step>> steps_;
  Job<std::vector<PaperVersions>> job_;
  std::vector<PaperVersions> versions_;
};

}  // namespace mangala::editor
