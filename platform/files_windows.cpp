#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#include <windows.h>

#include <cerrno>
#include <utility>

#include "platform/convert_windows.hpp"
#include "platform/file_calls.hpp"
#include "platform/file_lock.hpp"

namespace mangala {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
  std::error_code unknown;
  return fs::is_directory(path, unknown);
}

std::FILE* failed_to_open(const fs::path& path) {
  const std::error_code cause = last_windows_error();
  errno = is_folder(path) ? EISDIR : cause.value();
  return nullptr;
}

}  // namespace

std::FILE* file_calls::open_to_read(const fs::path& path) {
  const int descriptor = _wopen(path.c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT);
  return descriptor >= 0 ? _fdopen(descriptor, "rb") : failed_to_open(path);
}

std::FILE* file_calls::create_new(const fs::path& path, Readers /*readers*/) {
  // Sharing the right to delete lets the file be renamed while it is open.
  const HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                                  nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file != INVALID_HANDLE_VALUE) {
    return _fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(file), _O_WRONLY), "wb");
  }
  if (GetLastError() != ERROR_FILE_EXISTS) {
    return failed_to_open(path);
  }
  errno = EEXIST;
  return nullptr;
}

void file_calls::remove_if_abandoned(const fs::path& path) {
  // An open that shares nothing fails while anybody else has the file open.
  const HANDLE file =
      CreateFileW(path.c_str(), DELETE, 0, nullptr, OPEN_EXISTING,
                  FILE_FLAG_DELETE_ON_CLOSE | FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
  if (file != INVALID_HANDLE_VALUE) {
    CloseHandle(file);
  }
}

bool file_calls::flush_to_disk(std::FILE* file) {
  return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

/// Windows has no such call: `replace` writes its rename through instead.
void file_calls::flush_folder(const fs::path& /*folder*/) {}

bool file_calls::is_writable(const fs::path& path) {
  return _waccess(path.c_str(), W_OK) == 0;
}

std::error_code file_calls::replace(const fs::path& from, const fs::path& target) {
  if (is_folder(target)) {
    return std::make_error_code(std::errc::is_a_directory);
  }
  // A virus scanner or the indexer often holds a file for a moment.
  constexpr int attempts = 10;
  constexpr DWORD pause_in_milliseconds = 20;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    if (MoveFileExW(from.c_str(), target.c_str(),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) {
      return {};
    }
    // Windows reports a target that is open elsewhere as either of these.
    if (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION) {
      return last_windows_error();
    }
    Sleep(pause_in_milliseconds);
  }
  return std::make_error_code(std::errc::device_or_resource_busy);
}

unsigned long file_calls::thread_number() {
  return GetCurrentThreadId();
}

FileLock::FileLock(fs::path file)
    : file_(std::move(file)),
      descriptor_(_wsopen(file_.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW,
                          _S_IREAD | _S_IWRITE)),
      is_another_programs_(descriptor_ < 0 && errno == EACCES) {}

FileLock::~FileLock() {
  if (descriptor_ >= 0) {
    _close(descriptor_);
    DeleteFileW(file_.c_str());
  }
}

bool FileLock::is_held(const fs::path& file) {
  const int descriptor = _wopen(file.c_str(), _O_RDONLY | _O_NOINHERIT);
  if (descriptor < 0) {
    return errno == EACCES;
  }
  _close(descriptor);
  return false;
}

}  // namespace mangala
