#pragma once

#include <string>

#include "i18n/styled.hpp"

namespace mangala::exports {

/// The text inside this tag, with its lists as elements beside it. Its own `<` stays text.
std::string as_html(const Styled& text, const std::string& tag);

}  // namespace mangala::exports
