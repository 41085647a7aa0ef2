#include "classroom/result_files.hpp"

#include <algorithm>
#include <functional>

#include "base/cancel.hpp"
#include "base/letters.hpp"
#include "base/unicode.hpp"
#include "classroom/lists/zip.hpp"
#include "platform/files.hpp"

namespace mangala {
namespace {

namespace fs = std::filesystem;

Message source_named(const std::string& name) {
  constexpr std::size_t longest = 400;
  return Message::literal(on_one_line(shortened(name, longest)));
}

bool is_system_clutter(std::string_view name) {
  return (name.starts_with('.') && name != "." && name != "..") || name == "__MACOSX" ||
         name == "desktop.ini" || name == "Thumbs.db";
}

bool has_extension(std::string_view name, std::string_view extensions) {
  const std::string lower = ascii_lower(name);
  const std::vector<std::string_view> all = split_at(extensions, " ");
  return std::any_of(all.begin(), all.end(), [&](auto each) { return lower.ends_with(each); });
}

bool is_media(std::string_view name) {
  return has_extension(name,
                       ".jpg .jpeg .png .gif .webp .heic .mp4 .mov .3gp .opus .ogg .m4a .mp3 .aac");
}

/// A learning platform's editor may put tags in the middle of a code. Lines keep their numbers.
std::string without_tags(std::string_view page) {
  std::string text;
  while (!page.empty()) {
    const std::size_t end = page.front() == '<' ? page.find('>') : 0;
    const std::string_view part = page.substr(0, std::min(end, page.size() - 1) + 1);
    if (page.starts_with("&nbsp;") || page.starts_with("&#160;")) {
      text += ' ';
      page.remove_prefix(5);
    } else if (end > 0) {
      text.append(static_cast<std::size_t>(std::count(part.begin(), part.end(), '\n')), '\n');
      text += part.starts_with("</p") || part.starts_with("</div") || part.starts_with("<br") ? " "
                                                                                              : "";
    } else {
      text += part;
    }
    page.remove_prefix(part.size());
  }
  return text;
}

/// Reads one file. The zips within it share its limits.
class ResultFileReader {
 public:
  ResultFileReader(Inbox& inbox, const Decoder& decoder, const std::atomic<bool>* cancel)
      : inbox_(inbox), decoder_(decoder), cancel_(cancel) {}

  void add_file(const fs::path& file, const std::string& name) {
    remarking_on(name, [&] {
      std::string bytes = read_file(file);
      // With its pictures, a chat may be far larger than what is read of it.
      if (starts_as_zip(bytes) && bytes.size() > limits::file_bytes) {
        add_zip(name, Zip::of_file(file), 1);
      } else {
        read_bytes(name, std::move(bytes), 0);
      }
    });
  }

  void add_bytes(const std::string& name, std::string bytes) {
    remarking_on(name, [&] { read_bytes(name, std::move(bytes), 0); });
  }

 private:
  template <typename Read>
  void remarking_on(const std::string& name, Read read) {
    try {
      read();
    } catch (const Error& error) {
      inbox_.remarks.push_back({RemarkKind::Damaged, source_named(name), message_of(error)});
    }
  }

  void pass_over(const std::string& name, const Message& why, std::size_t most = 0) {
    inbox_.remarks.push_back({RemarkKind::NoResult, source_named(name),
                              why.with("most", static_cast<std::int64_t>(most))});
  }

  void read_bytes(const std::string& name, std::string bytes, std::size_t level) {
    if (starts_as_zip(bytes)) {
      add_zip(name, Zip::of_bytes(bytes), level + 1);
      return;
    }
    const std::string text = in_utf8(std::move(bytes), decoder_);
    const bool is_page = has_extension(name, ".html .htm") && text.size() <= limits::file_bytes;
    inbox_.add(source_named(name), is_page ? without_tags(text) : text);
  }

  void add_zip(const std::string& name, const Zip& zip, std::size_t level) {
    if (zip.is_document()) {
      pass_over(name, msg("result.packed"));
    } else if (level > zip_limits::levels) {
      pass_over(name, msg("zip.most-levels"), zip_limits::levels);
    } else if (zip.count() > files_left_) {
      pass_over(name, msg("zip.most-files"), zip_limits::files);
    } else {
      files_left_ -= zip.count();
      add_entries(name, zip, entries_to_read(name, zip), level);
    }
  }

  std::vector<ZipEntry> entries_to_read(const std::string& name, const Zip& zip) {
    std::vector<ZipEntry> entries = zip.entries();
    std::erase_if(entries, [](const ZipEntry& entry) {
      const std::vector<std::string_view> parts = split_at(entry.name, "/");
      return std::any_of(parts.begin(), parts.end(), is_system_clutter);
    });
    if (entries.empty()) {
      pass_over(name, msg("zip.empty"));
    }
    std::stable_sort(entries.begin(), entries.end(),
                     [](const auto& left, const auto& right) { return left.name < right.name; });
    const auto media = std::stable_partition(entries.begin(), entries.end(),
                                             [](const auto& each) { return !is_media(each.name); });
    if (media != entries.end()) {
      pass_over(name, msg("zip.media")
                          .with("count", entries.end() - media)
                          .with("first", source_named(media->name)));
    }
    entries.erase(media, entries.end());
    return entries;
  }

  void add_entries(const std::string& name, const Zip& zip, const std::vector<ZipEntry>& entries,
                   std::size_t level) {
    std::uint64_t left = bytes_left_;
    for (const ZipEntry& entry : entries) {
      if (entry.size > left) {
        pass_over(name, msg("zip.most-unpacked"), zip_limits::megabytes);
        return;
      }
      left -= entry.size;
    }
    bytes_left_ = left;
    if (!entries.empty() &&
        std::all_of(entries.begin(), entries.end(), std::mem_fn(&ZipEntry::has_password))) {
      throw Error(msg("zip.password"));
    }
    for (const ZipEntry& entry : entries) {
      const std::string inner = name + "/" + entry.name;
      if (!is_cancelled(cancel_)) {
        remarking_on(inner, [&] { read_bytes(inner, zip.unpacked(entry), level); });
      }
    }
  }

  Inbox& inbox_;
  const Decoder& decoder_;
  const std::atomic<bool>* cancel_;
  std::size_t files_left_ = zip_limits::files;
  std::uint64_t bytes_left_ = zip_limits::megabytes << 20U;
};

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
    if (is_system_clutter(each->path().filename().string())) {
      continue;
    }
    if (each->is_regular_file(ignored)) {
      files.push_back(each->path());
    } else if (each->is_directory(ignored) && !each->is_symlink(ignored)) {
      list_files_under(each->path(), files, inbox, cancel);
    }
  }
  if (failure) {
    inbox.remarks.push_back(
        {RemarkKind::Damaged, source_named(folder.string()), msg("result.no-listing")});
  }
}

}  // namespace

bool is_among(const fs::path& file, const std::vector<fs::path>& files) {
  return std::any_of(files.begin(), files.end(), [&](const fs::path& other) {
    std::error_code missing;
    return fs::equivalent(file, other, missing);
  });
}

void add_result_bytes(Inbox& inbox, const std::string& name, std::string bytes,
                      const Decoder& decoder) {
  ResultFileReader(inbox, decoder, nullptr).add_bytes(name, std::move(bytes));
}

void add_result_files(Inbox& inbox, const fs::path& path, const Decoder& decoder,
                      const std::vector<fs::path>& passed_over, const std::atomic<bool>* cancel) {
  std::error_code missing;
  if (!fs::is_directory(path, missing)) {
    ResultFileReader(inbox, decoder, cancel).add_file(path, path.filename().string());
    return;
  }
  std::vector<fs::path> files;
  list_files_under(path, files, inbox, cancel);
  if (files.empty() || files.size() > most_files_in_folder) {
    const Message why = msg(files.empty() ? "result.empty-folder" : "result.too-many-files");
    inbox.remarks.push_back({RemarkKind::NoResult, source_named(path.string()),
                             why.with("most", static_cast<int>(most_files_in_folder))});
    return;
  }
  std::sort(files.begin(), files.end());
  for (const fs::path& file : files) {
    if (!is_cancelled(cancel) && !is_among(file, passed_over)) {
      ResultFileReader(inbox, decoder, cancel)
          .add_file(file, file.lexically_relative(path).string());
    }
  }
}

}  // namespace mangala
