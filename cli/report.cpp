#include <istream>
#include <iterator>

#include "cli/report_output.hpp"
#include "cli/verbs.hpp"
#include "host/files.hpp"
#include "host/result_files.hpp"
#include "results/report_words.hpp"

namespace mangala::cli {
namespace {

using Paths = std::vector<std::filesystem::path>;

Separator separator_wanted(const Request& request) {
  const std::optional<std::string> name = request.option("separator");
  if (!name) {
    return usual_separator(request.language);
  }
  if (const std::optional<Separator> separator = separator_names.parse(*name)) {
    return *separator;
  }
  const Message reason =
      msg("value.not-one-of").with("found", *name).with("names", separator_names.listed());
  throw option_error("separator", reason);
}

Paths files_of_options(const Request& request, std::initializer_list<const char*> names) {
  Paths files;
  for (const char* const name : names) {
    if (const std::optional<std::string> file = request.option(name)) {
      files.emplace_back(*file);
    }
  }
  return files;
}

void refuse_csv_over_input(const Request& request) {
  Paths inputs = files_of_options(request, {"pack", "class"});
  inputs.insert(inputs.end(), request.files.begin(), request.files.end());
  if (const std::optional<std::string> csv = request.option("csv"); csv && is_among(*csv, inputs)) {
    throw Error(msg("cli.report.csv-is-input").with("file", *csv));
  }
}

/// Throws Error only if none of the arguments exists, which is a mistake in the command.
Inbox gather_results(const Request& request) {
  const Paths own_files = files_of_options(request, {"pack", "class", "csv"});
  Inbox inbox;
  bool any_exists = false;
  for (const std::string& file : request.files) {
    std::error_code missing;
    any_exists = any_exists || file == "-" || std::filesystem::exists(file, missing);
    if (file == "-") {
      const std::string text(std::istreambuf_iterator<char>(request.streams.in), {});
      inbox.add(msg("cli.report.input"), text);
    } else {
      add_result_files(inbox, file, own_files);
    }
  }
  if (!any_exists) {
    throw Error(inbox.remarks.front().text);
  }
  return inbox;
}

ReportOptions report_options(const Request& request, const Pack& pack) {
  ReportOptions options;
  if (const std::optional<std::string> file = request.option("class")) {
    options.class_list = load_class_list(*file);
  }
  if (const std::optional<std::string> lesson = request.option("lesson")) {
    options.lesson = find_lesson(pack, *lesson);
  }
  options.progress = [&request](std::size_t done, std::size_t total) {
    request.show_progress(done < total ? describe_progress(done, total) : Message());
  };
  return options;
}

Exit run_report(const Request& request) {
  const Shared<Pack> pack = read_pack_argument(request.required("pack"));
  const Separator separator = separator_wanted(request);
  refuse_csv_over_input(request);
  const ReportOptions options = report_options(request, *pack);
  const Report report = make_report(pack, gather_results(request), options);
  if (const std::optional<std::string> csv = request.option("csv")) {
    write_file_atomically(*csv, report_csv(report, request.language, separator));
  }
  if (request.json) {
    request.print(report_as_json(report, request.language));
  } else {
    print_class_report(request, report);
  }
  return Exit::Fine;
}

}  // namespace

Verb report_verb() {
  return {.name = "report",
          .run = run_report,
          .options = {"pack", "class", "lesson", "csv", "separator"},
          .files = Files::Several,
          .files_name = "results"};
}

}  // namespace mangala::cli
