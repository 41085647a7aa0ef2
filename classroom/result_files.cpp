#include "classroom/result_files.hpp"

#include <algorithm>

#include "base/cancel.hpp"
#include "base/letters.hpp"
#include "classroom/class_list.hpp"
#include "platform/files.hpp"

namespace mangala {
namespace {

namespace fs = std::filesystem;

Message source_named(const fs::path& name) {
  return Message::literal(on_one_line(name.string()));
}

void add_result_file(Inbox& inbox, const fs::path& file, const fs::path& name,
                     const Decoder& decoder) {
  try {
    inbox.add(source_named(name), in_utf8(read_file(file), decoder));
  } catch (const Error& error) {
    inbox.remarks.push_back({RemarkKind::Damaged, source_named(name), message_of(error)});
  }
}

bool is_system_clutter(const fs::path& path) {
  const std::string name = path.filename().string();
  return name.starts_with('.') || name == "__MACOSX" || name == "desktop.ini" ||
         name == "Thumbs.db";
}

/// Links to folders are not followed, since they may lead in a circle.
void list_files_under(const fs::path& folder, std::vector<fs::path>& files, Inbox& inbox,
                      const std::atomic<bool>* cancel) {
  std::error_code failure;
  for (fs::directory_iterator each(folder, failure); !failure && each != fs::directory_iterator();
       each.increment(failure)) {
    std::error_code ignored;
    if (files.size() > most_files_in_folder || is_cancelled(cancel)) {
      return;
    }
    if (is_system_clutter(each->path())) {
      continue;
    }
    if (each->is_regular_file(ignored)) {
      files.push_back(each->path());
    } else if (each->is_directory(ignored) && !each->is_symlink(ignored)) {
      list_files_under(each->path(), files, inbox, cancel);
    }
  }
  if (failure) {
    inbox.remarks.push_back({RemarkKind::Damaged, source_named(folder), msg("result.no-listing")});
  }
}

}  // namespace

bool is_among(const fs::path& file, const std::vector<fs::path>& files) {
  return std::any_of(files.begin(), files.end(), [&](const fs::path& other) {
    std::error_code missing;
    return fs::equivalent(file, other, missing);
  });
}

void add_result_files(Inbox& inbox, const fs::path& path, const Decoder& decoder,
                      const std::vector<fs::path>& passed_over, const std::atomic<bool>* cancel) {
  std::error_code missing;
  if (!fs::is_directory(path, missing)) {
    add_result_file(inbox, path, path.filename(), decoder);
    return;
  }
  std::vector<fs::path> files;
  list_files_under(path, files, inbox, cancel);
  if (files.empty() || files.size() > most_files_in_folder) {
    const Message why = msg(files.empty() ? "result.empty-folder" : "result.too-many-files");
    inbox.remarks.push_back({RemarkKind::NoResult, source_named(path),
                             why.with("most", static_cast<int>(most_files_in_folder))});
    return;
  }
  std::sort(files.begin(), files.end());
  for (const fs::path& file : files) {
    if (!is_cancelled(cancel) && !is_among(file, passed_over)) {
      add_result_file(inbox, file, file.lexically_relative(path), decoder);
    }
  }
}

std::vector<Pupil> load_class_list(const fs::path& file, const Decoder& decoder) {
  const std::string bytes = read_file(file);
  try {
    return read_class_list(in_utf8(bytes, decoder));
  } catch (const Error& error) {
    throw Error(
        msg("file.cannot-open").with("file", file.string()).with("cause", message_of(error)));
  }
}

}  // namespace mangala
