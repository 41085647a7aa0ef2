#include "cli/result_input.hpp"

#include <algorithm>
#include <istream>
#include <iterator>

#include "classroom/report_words.hpp"
#include "classroom/result_files.hpp"
#include "editor/export/copies.hpp"

namespace mangala::cli {

Paths files_of_options(const Request& request, std::initializer_list<const char*> names) {
  Paths files;
  for (const char* const name : names) {
    if (const std::optional<std::string> file = request.option(name)) {
      files.emplace_back(*file);
    }
  }
  return files;
}

Inbox gather_results(const Request& request, const Paths& own_files) {
  Inbox inbox;
  bool any_exists = false;
  for (const std::string& file : request.files) {
    std::error_code missing;
    any_exists = any_exists || file == "-" || std::filesystem::exists(file, missing);
    if (file == "-") {
      const std::string text(std::istreambuf_iterator<char>(request.streams.in), {});
      add_result_bytes(inbox, request.say(msg("cli.report.input")), text, request.decoder());
    } else {
      add_result_files(inbox, file, request.decoder(), own_files);
    }
  }
  if (!any_exists) {
    throw Error(inbox.remarks.front().text);
  }
  return inbox;
}

void require_keys(const Pack& pack, const std::vector<std::size_t>& lessons) {
  for (std::size_t lesson = 0; lesson < pack.lessons.size(); ++lesson) {
    if (lessons.empty() || std::count(lessons.begin(), lessons.end(), lesson) > 0) {
      exports::require_key(pack, *pack.lessons[lesson]);
    }
  }
}

std::function<void(std::size_t, std::size_t)> grading_progress(const Request& request) {
  return [&request](std::size_t done, std::size_t total) {
    request.show_progress(done < total ? describe_progress(done, total) : Message());
  };
}

}  // namespace mangala::cli
