#pragma once

#include <string>
#include <string_view>
#include <system_error>

namespace mangala {

// Windows speaks UTF-16, and the rest of the product UTF-8.
std::wstring to_utf16(std::string_view text);
std::string to_utf8(std::wstring_view text);

/// GetLastError as the nearest errno value.
std::error_code last_windows_error();

}  // namespace mangala
