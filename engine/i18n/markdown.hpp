#pragma once

#include <string>
#include <string_view>

#include "i18n/styled.hpp"

namespace mangala {

/// Reads `**bold**` and `*italics*` within a line, and lists: lines that open with `- ` or `* `,
/// and two or more in a row that open like `1. `. A backslash makes `\`, `*`, `-` or `.` literal.
/// All else stays as it is written. With none of that formatting, the result has no styles.
Styled read_markdown(std::string_view markdown);

/// With its spaces: `- `, or `12. `. Empty if the line opens with neither.
std::string_view marker_of(std::string_view line);

/// Markdown that reads as just these words. It has backslashes only if it needs them.
std::string as_markdown(const std::string& words);

}  // namespace mangala
