#pragma once

#include <cstddef>
#include <map>
#include <utility>

#include "explain/topic.hpp"
#include "lesson/step_ref.hpp"

namespace mangala {

/// Which rules a pack has yet to teach at each of its steps. A pack for beginners teaches a rule
/// with the first step that is about it, and any other pack takes all as known. A lesson's
/// `known_rules` overrides both.
class Syllabus {
 public:
  explicit Syllabus(const Pack& pack);

  [[nodiscard]] const Topics& untaught_at(const StepRef& step) const;

 private:
  /// By the lesson and the step from which each holds.
  std::map<std::pair<std::size_t, std::size_t>, Topics> untaught_from_;
};

}  // namespace mangala
