#include "platform/convert_windows.hpp"

#include <windows.h>

#include <algorithm>
#include <bit>
#include <cwchar>
#include <utility>

namespace mangala {
namespace {

std::errc nearest_errno(DWORD error) {
  switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_NOT_READY:
    case ERROR_BAD_NETPATH:
      return std::errc::no_such_file_or_directory;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
      return std::errc::permission_denied;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
      return std::errc::device_or_resource_busy;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
      return std::errc::no_space_on_device;
    case ERROR_INVALID_NAME:
    case ERROR_FILENAME_EXCED_RANGE:
      return std::errc::filename_too_long;
    default:
      return std::errc::io_error;
  }
}

}  // namespace

std::wstring to_utf16(std::string_view text) {
  const int size = static_cast<int>(text.size());
  std::wstring wide(text.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string to_utf8(std::wstring_view text) {
  constexpr std::size_t most_bytes_per_unit = 3;
  std::string bytes(text.size() * most_bytes_per_unit, '\0');
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                   bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr));
  return bytes;
}

std::error_code last_windows_error() {
  return std::make_error_code(nearest_errno(GetLastError()));
}

}  // namespace mangala

// GCC 12's std::filesystem::path gives its text out as UTF-8, but reads it with mbrtowc, which
// Windows's C library cannot set to UTF-8. The linker sends those calls here instead.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t count,
                                      std::mbstate_t* state) {
  if (*state != 0) {
    *unit = static_cast<wchar_t>(std::exchange(*state, 0));
    return 1;
  }
  const int announced = std::countl_one(static_cast<unsigned char>(*bytes));
  const std::size_t length = std::min<std::size_t>(std::max(announced, 1), count);
  const std::wstring units = mangala::to_utf16({bytes, length});
  *unit = units.empty() ? L'\uFFFD' : units.front();
  if (IS_HIGH_SURROGATE(*unit)) {
    // The last byte is left for the call that gives the second half.
    *state = units.at(1);
    return length - 1;
  }
  return *bytes == '\0' ? 0 : length;
}
