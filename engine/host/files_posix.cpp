#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <utility>

#include "host/file_calls.hpp"
#include "host/file_lock.hpp"

namespace mangala {

namespace fs = std::filesystem;

std::FILE* file_calls::open_to_read(const fs::path& path) {
  return std::fopen(path.c_str(), "rb");
}

std::FILE* file_calls::create_new(const fs::path& path) {
  return std::fopen(path.c_str(), "wbx");
}

bool file_calls::flush_to_disk(std::FILE* file) {
  return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool file_calls::is_writable(const fs::path& path) {
  return access(path.c_str(), W_OK) == 0;
}

std::error_code file_calls::replace(const fs::path& from, const fs::path& target) {
  std::error_code failure;
  fs::rename(from, target, failure);
  return failure;
}

unsigned long file_calls::thread_number() {
  return static_cast<unsigned long>(gettid());
}

FileLock::FileLock(fs::path file)
    : file_(std::move(file)), descriptor_(open(file_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
  if (descriptor_ >= 0) {
    flock(descriptor_, LOCK_EX | LOCK_NB);
  }
}

FileLock::~FileLock() {
  if (descriptor_ >= 0) {
    unlink(file_.c_str());
    close(descriptor_);
  }
}

bool FileLock::is_held(const fs::path& file) {
  const int descriptor = open(file.c_str(), O_RDWR | O_CLOEXEC);
  if (descriptor < 0) {
    return false;
  }
  const bool held = flock(descriptor, LOCK_EX | LOCK_NB) != 0;
  close(descriptor);
  return held;
}

}  // namespace mangala
