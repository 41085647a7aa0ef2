#pragma once

#include <map>
#include <string>

#include "results/submission.hpp"

namespace mangala::test {

/// The pack in tests/data. Its questions are where, by-hand, find-all, try, check and win-in-2.
const Shared<Pack>& example_course();

/// What a pupil hands in after giving these actions, such as `S4 hint`, in real sessions. They are
/// keyed by step id, and `|` leaves the step and comes back.
Submission submission_after(const Pupil& pupil, const std::map<std::string, std::string>& actions,
                            const Shared<Pack>& pack = example_course());

}  // namespace mangala::test
