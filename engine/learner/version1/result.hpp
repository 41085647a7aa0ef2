#pragma once

#include <string>
#include <vector>

#include "learner/code_reader.hpp"
#include "learner/version1/taps.hpp"

namespace mangala::version1 {

/// A learner's visits to one question, up to the one that first completed it.
struct StepWork {
  /// `LESSON/STEP`. A code holds only the short forms of this and of the fingerprint.
  std::string place;
  std::string fingerprint;
  std::vector<Visit> visits;

  bool operator==(const StepWork&) const = default;
};

/// Throws Unusable.
StepWork read_step_work(const Value& value);
StepWork read_coded_work(CodeReader& reader);

/// The last four digits of a hash.
std::string short_form(std::string_view hash);

}  // namespace mangala::version1
