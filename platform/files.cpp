#include "platform/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <system_error>

#include "pack/file.hpp"
#include "platform/file_calls.hpp"
#include "platform/private_file.hpp"

namespace mangala {
namespace {

namespace fs = std::filesystem;
using file_calls::File;
using file_calls::Readers;
using Pieces = std::initializer_list<std::string_view>;

[[noreturn]] void fail(const char* key, const fs::path& path, std::error_code code) {
  throw Error(msg(key).with("file", path.string()).with("cause", describe_cause(code)));
}

std::error_code last_error() {
  return {errno, std::generic_category()};
}

constexpr std::string_view temporary_prefix = ".saving-";

fs::path folder_of(const fs::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

bool is_temporary_name(std::string_view name) {
  return name.starts_with(temporary_prefix) && name.size() > temporary_prefix.size() &&
         name.find_first_not_of("0123456789", temporary_prefix.size()) == std::string_view::npos;
}

void clear_killed_saves(const fs::path& folder) {
  std::error_code failure;
  for (fs::directory_iterator each(folder, failure); !failure && each != fs::directory_iterator();
       each.increment(failure)) {
    if (is_temporary_name(each->path().filename().string())) {
      file_calls::remove_if_abandoned(each->path());
    }
  }
}

struct Temporary {
  fs::path path;
  /// Null, with errno set, if it could not be made.
  File file;
};

/// A name may be taken by another machine that shares the folder.
Temporary create_temporary(const fs::path& folder, Readers readers) {
  constexpr unsigned long attempts = 100;
  Temporary made;
  for (unsigned long attempt = 0; attempt < attempts; ++attempt) {
    const std::string number = std::to_string(file_calls::thread_number() + attempt);
    made.path = folder / (std::string(temporary_prefix) + number);
    made.file.reset(file_calls::create_new(made.path, readers));
    if (made.file || errno != EEXIST) {
      break;
    }
  }
  return made;
}

std::error_code write_and_flush(std::FILE* file, Pieces pieces) {
  const auto put = [file](std::string_view piece) {
    return piece.empty() || std::fwrite(piece.data(), piece.size(), 1, file) == 1;
  };
  const bool written =
      std::all_of(pieces.begin(), pieces.end(), put) && file_calls::flush_to_disk(file);
  return written ? std::error_code() : last_error();
}

void write_in_place(const fs::path& path, Pieces pieces) {
  std::ofstream stream(path, std::ios::binary);
  for (const std::string_view piece : pieces) {
    stream << piece;
  }
  if (!stream.flush()) {
    fail("file.cannot-write", path, last_error());
  }
}

void replace_with_pieces(const fs::path& path, Pieces pieces, Readers readers) {
  // Renaming over a pipe, a device or a link would put an ordinary file in its place.
  std::error_code ignored;
  if (fs::is_other(path, ignored)) {
    write_in_place(path, pieces);
    return;
  }
  const fs::path target =
      fs::is_symlink(path, ignored) ? fs::weakly_canonical(path, ignored) : path;
  const fs::file_status old_file = fs::status(target, ignored);
  if (fs::exists(old_file) && !file_calls::is_writable(target)) {
    fail("file.cannot-write", path, last_error());
  }

  const fs::path folder = folder_of(target);
  clear_killed_saves(folder);
  // It stays open until it has its final name, which tells other saves that this one is alive.
  const Temporary temporary = create_temporary(folder, readers);
  if (!temporary.file) {
    fail("file.cannot-write", path, last_error());
  }
  std::error_code failure = write_and_flush(temporary.file.get(), pieces);
  if (!failure) {
    if (fs::is_regular_file(old_file) && readers == Readers::Usual) {
      fs::permissions(temporary.path, old_file.permissions(), ignored);
    }
    failure = file_calls::replace(temporary.path, target);
  }
  if (failure) {
    fs::remove(temporary.path, ignored);
    fail("file.cannot-write", path, failure);
  }
  file_calls::flush_folder(folder);
}

}  // namespace

Message describe_cause(std::error_code code) {
  switch (code.default_error_condition().value()) {
    case ENOENT:
    case ENOTDIR:
      return msg("cause.missing");
    case EACCES:
    case EPERM:
    case EROFS:
      return msg("cause.forbidden");
    case ENOSPC:
#ifdef EDQUOT
    case EDQUOT:
#endif
    case EFBIG:
      return msg("cause.disk-full");
    case EISDIR:
      return msg("cause.folder");
    case EBUSY:
      return msg("cause.in-use");
    case ENAMETOOLONG:
      return msg("cause.bad-name");
    default:
      return Message::literal(code.message());
  }
}

std::string read_file(const fs::path& path, std::size_t enough) {
  const File file(file_calls::open_to_read(path));
  if (!file) {
    fail("file.cannot-read", path, last_error());
  }
  std::string bytes;
  std::array<char, 65536> chunk{};
  while (bytes.size() <= enough && std::feof(file.get()) == 0) {
    bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
    if (std::ferror(file.get()) != 0) {
      fail("file.cannot-read", path, last_error());
    }
  }
  return bytes;
}

void write_file_atomically(const fs::path& path, std::string_view bytes) {
  write_pieces_atomically(path, {bytes});
}

void write_pieces_atomically(const fs::path& path, Pieces pieces) {
  replace_with_pieces(path, pieces, Readers::Usual);
}

void write_private_file(const fs::path& path, std::string_view bytes) {
  replace_with_pieces(path, {bytes}, Readers::Owner);
}

void create_private_file(const fs::path& path) {
  if (!File(file_calls::create_new(path, Readers::Owner)) && errno != EEXIST) {
    fail("file.cannot-write", path, last_error());
  }
}

void make_private(const fs::path& path) {
  // A memory stick's file system has no permissions.
  std::error_code ignored;
  fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write, ignored);
}

void require_writable(const fs::path& path) {
  std::error_code unknown;
  if (fs::is_directory(path, unknown)) {
    fail("file.cannot-write", path, std::make_error_code(std::errc::is_a_directory));
  }
  if (!file_calls::is_writable(fs::exists(path, unknown) ? path : folder_of(path))) {
    fail("file.cannot-write", path, last_error());
  }
}

void create_folder(const fs::path& path) {
  std::error_code failure;
  std::vector<fs::path> missing;
  for (fs::path each = path; each.has_relative_path() && !fs::exists(each, failure);
       each = each.parent_path()) {
    missing.push_back(each);
  }
  fs::create_directories(path, failure);
  if (failure) {
    fail("file.cannot-write", path, failure);
  }
  for (const fs::path& made : missing) {
    file_calls::flush_folder(folder_of(made));
  }
}

void remove_file(const fs::path& path) {
  std::error_code failure;
  fs::remove(path, failure);
  if (failure) {
    fail("file.cannot-remove", path, failure);
  }
}

Pack load_pack_file(const fs::path& path) {
  const std::string bytes = read_file(path);
  try {
    return load_pack(bytes);
  } catch (const Error& error) {
    throw Error(
        msg("file.cannot-open").with("file", path.string()).with("cause", message_of(error)));
  }
}

std::vector<fs::path> json_files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
    if (entry.path().extension() == ".json") {
      files.push_back(entry.path());
    }
  }
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace mangala
