#include "editor/core/pack_link.hpp"

#include <functional>

#include "pack/file.hpp"
#include "pack/limits.hpp"
#include "platform/files.hpp"

namespace mangala::editor {
namespace {

namespace fs = std::filesystem;

std::string fingerprint_of(std::string_view bytes) {
  return std::to_string(bytes.size()) + "-" + std::to_string(std::hash<std::string_view>()(bytes));
}

}  // namespace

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

}  // namespace mangala::editor
