#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "platform/file_calls.hpp"
#include "platform/file_lock.hpp"

namespace mangala {
namespace {

namespace fs = std::filesystem;

/// Between opening a file and locking it, another program may have renamed or removed it.
bool is_still_at(int descriptor, const fs::path& path) {
  struct stat opened {};
  struct stat named {};
  return fstat(descriptor, &opened) == 0 && lstat(path.c_str(), &named) == 0 &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

/// On a file system with no locks the work goes ahead, and nothing counts as abandoned.
bool take_lock(int descriptor, const fs::path& path) {
  const bool is_locked = flock(descriptor, LOCK_EX | LOCK_NB) == 0;
  return is_locked ? is_still_at(descriptor, path) : errno != EWOULDBLOCK;
}

}  // namespace

std::FILE* file_calls::open_to_read(const fs::path& path) {
  return std::fopen(path.c_str(), "rb");
}

std::FILE* file_calls::create_new(const fs::path& path, Readers readers) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                              readers == Readers::Owner ? 0600 : 0666);
  File file(descriptor < 0 ? nullptr : fdopen(descriptor, "wb"));
  if (!file) {
    return nullptr;
  }
  if (take_lock(descriptor, path)) {
    return file.release();
  }
  file.reset();
  errno = EEXIST;
  return nullptr;
}

void file_calls::remove_if_abandoned(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) {
    return;
  }
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && is_still_at(descriptor, path)) {
    unlink(path.c_str());
  }
  close(descriptor);
}

bool file_calls::flush_to_disk(std::FILE* file) {
  return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

void file_calls::flush_folder(const fs::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor >= 0) {
    fsync(descriptor);
    close(descriptor);
  }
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
  if (descriptor_ >= 0 && !take_lock(descriptor_, file_)) {
    close(std::exchange(descriptor_, -1));
    is_another_programs_ = true;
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
