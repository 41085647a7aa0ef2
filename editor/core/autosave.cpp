#include "editor/core/autosave.hpp"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <utility>

#include "platform/files.hpp"

namespace mangala::editor {
namespace {

namespace fs = std::filesystem;

fs::path lock_file(fs::path recovery_file) {
  return recovery_file.replace_extension(".lock");
}

void remove_quietly(const fs::path& file) {
  std::error_code already_gone;
  fs::remove(file, already_gone);
}

}  // namespace

Autosave::Autosave(fs::path folder, JobRunner& runner)
    : file_(std::move(folder)), runner_(&runner) {
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  file_ /= std::to_string(now) + "-" + std::to_string(getpid()) + ".json";
}

void Autosave::lock() {
  if (!lock_) {
    create_folder(file_.parent_path());
    lock_.emplace(lock_file(file_));
  }
}

void Autosave::keep(Draft draft) {
  failure_ = take_failure();
  try {
    lock();
    writing_ = Job<bool>(*runner_, [file = file_, draft = std::move(draft)](const auto&) {
      write_file_atomically(file, write_draft(draft));
      return true;
    });
  } catch (const Error& error) {
    failure_ = message_of(error);
  }
}

void Autosave::keep_finally(Draft draft) {
  writing_.cancel();
  runner_->submit([file = file_, draft = std::move(draft)] {
    try {
      create_folder(file.parent_path());
      write_file_atomically(file, write_draft(draft));
    } catch (const Error& error) {
      std::cerr << error.what() << '\n';
    }
  });
}

void Autosave::adopt(const Abandoned& work) {
  try {
    lock();
    runner_->submit([from = work.recovery_file, to = file_] {
      std::error_code stays_where_it_is;
      fs::rename(from, to, stays_where_it_is);
      remove_quietly(lock_file(from));
    });
  } catch (const Error& error) {
    failure_ = message_of(error);
  }
}

void Autosave::discard() {
  writing_.cancel();
  // On the runner, so that it comes after a write that has begun.
  runner_->submit([file = file_] { remove_quietly(file); });
}

Message Autosave::take_failure() {
  try {
    writing_.take();
  } catch (const Error& error) {
    failure_ = message_of(error);
  }
  return std::exchange(failure_, {});
}

std::vector<Abandoned> Autosave::abandoned() const {
  std::vector<Abandoned> found;
  for (const fs::path& file : json_files_in(file_.parent_path())) {
    try {
      if (file != file_ && !FileLock::is_held(lock_file(file))) {
        found.push_back({file, read_draft(read_file(file))});
      }
    } catch (const Error&) {
      continue;
    }
  }
  std::reverse(found.begin(), found.end());
  return found;
}

void Autosave::remove(const Abandoned& work) {
  remove_quietly(work.recovery_file);
  remove_quietly(lock_file(work.recovery_file));
}

}  // namespace mangala::editor
