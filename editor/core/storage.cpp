#include "editor/core/storage.hpp"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <utility>

#include "pack/file.hpp"
#include "pack/limits.hpp"
#include "platform/files.hpp"

namespace mangala::editor {
namespace {

namespace fs = std::filesystem;

std::string fingerprint_of(std::string_view bytes) {
  return std::to_string(bytes.size()) + "-" + std::to_string(std::hash<std::string_view>()(bytes));
}

fs::path lock_file(fs::path recovery_file) {
  return recovery_file.replace_extension(".lock");
}

void remove_quietly(const fs::path& file) {
  std::error_code already_gone;
  fs::remove(file, already_gone);
}

Settings load_settings(const fs::path& file) {
  try {
    return read_settings(read_file(file));
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

SettingsFile::SettingsFile(fs::path path)
    : path_(std::move(path)), current_(load_settings(path_)) {}

void SettingsFile::change(const std::function<void(Settings&)>& edit) {
  edit(current_);
  Settings stored = load_settings(path_);
  edit(stored);
  create_folder(path_.parent_path());
  write_file_atomically(path_, write_settings(stored));
  current_.recent = std::move(stored.recent);
}

Pack PackLink::load(const fs::path& path, const Decoder& decoder) {
  const std::string bytes = read_file(path);
  try {
    Pack pack = load_pack(in_utf8(bytes, decoder));
    *this = PackLink(fs::absolute(path).lexically_normal(), fingerprint_of(bytes));
    return pack;
  } catch (const Error& error) {
    throw Error(
        msg("file.cannot-open").with("file", path.string()).with("cause", message_of(error)));
  }
}

void PackLink::save(const fs::path& path, const Pack& pack) {
  const std::string bytes = save_pack(pack);
  if (bytes.size() > limits::file_bytes) {
    const Message cause = msg("file.too-large").with("most", int{limits::file_megabytes});
    throw Error(msg("file.cannot-write").with("file", path.string()).with("cause", cause));
  }
  write_file_atomically(path, bytes);
  *this = PackLink(fs::absolute(path).lexically_normal(), fingerprint_of(bytes));
}

bool PackLink::changed_on_disk() {
  if (path_.empty()) {
    return false;
  }
  std::error_code missing;
  const Stamp stamp{fs::last_write_time(path_, missing), fs::file_size(path_, missing)};
  if (stamp != stamp_) {
    stamp_ = stamp;
    try {
      on_disk_ = fingerprint_of(read_file(path_));
    } catch (const Error&) {
      on_disk_.clear();
    }
  }
  return on_disk_ != fingerprint_;
}

bool PackLink::has_comments() const {
  try {
    return mangala::has_comments(ascii_part(read_file(path_)));
  } catch (const Error&) {
    return false;
  }
}

void PackLink::accept_disk() {
  if (changed_on_disk()) {
    fingerprint_ = on_disk_;
  }
}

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
