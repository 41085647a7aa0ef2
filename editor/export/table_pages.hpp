#pragma once

#include "classroom/tournament/words.hpp"
#include "editor/export/booklet.hpp"

namespace mangala::exports {

/// Adds the table in the largest text that fits, under its title and `subject` on each page. Long
/// names wrap. Columns that still do not fit go on further pages, with the first two repeated.
void add_table_pages(Booklet& booklet, Surface& ruler, Language language, const Message& subject,
                     const tournament::TextTable& table, const Control& control);

}  // namespace mangala::exports
