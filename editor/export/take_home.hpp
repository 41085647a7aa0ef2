#pragma once

#include <vector>

#include "classroom/term/term.hpp"
#include "editor/export/booklet.hpp"

namespace mangala::exports {

/// One A4 page for each of these pupils, or with none for the whole class. Its boards are made
/// afresh, so it gives away no test. Throws Cancelled, and Error if this build cannot draw or there
/// is nobody to make a page for.
Booklet take_home_pages(const Term& term, const std::vector<PupilKey>& pupils, Language language,
                        const Control& control);

}  // namespace mangala::exports
