#pragma once

#include <string>

#include "editor/export/selection.hpp"

namespace mangala::exports {

/// The part of a web page that shows where no script runs: how to open the page properly, and
/// each step's words and diagrams, but for a pupil's test that is timed or dealt. Throws Cancelled.
std::string web_stills(const Selection& selection, Language language, const Control& control);

}  // namespace mangala::exports
