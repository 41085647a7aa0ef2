#include <algorithm>
#include <nlohmann/json.hpp>

#include "classroom/report_words.hpp"
#include "classroom/result_files.hpp"
#include "cli/list_options.hpp"
#include "cli/outputs.hpp"
#include "cli/report_output.hpp"
#include "cli/result_input.hpp"
#include "cli/verbs.hpp"
#include "i18n/language.hpp"
#include "pack/text_file.hpp"
#include "platform/encoding.hpp"
#include "platform/files.hpp"

namespace mangala::cli {
namespace {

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

/// Knows a report in any language and with any separator, unless somebody has added to it or
/// changed a mark.
bool is_report_csv(const Shared<Pack>& pack, std::string_view bytes) {
  const auto rows_of = [](std::string_view csv) {
    // A report with tabs is written in UTF-16.
    const std::string text =
        recoded_to_utf8(csv, csv.starts_with("\xFF\xFE") ? "UTF-16LE" : "UTF-8").bytes;
    return read_csv(utf8_text(text));
  };
  return is_untouched_report(rows_of(bytes), pack);
}

void claim_csv(const Request& request, const Shared<Pack>& pack) {
  Paths inputs = files_of_options(request, {"pack", "class"});
  inputs.insert(inputs.end(), request.files.begin(), request.files.end());
  if (const std::optional<std::string> csv = request.option("csv")) {
    claim_outputs(request, {{*csv, std::bind_front(is_report_csv, pack)}}, inputs);
  }
}

/// A report with no answers most likely comes from the wrong pack or folder.
void save_csv(const Request& request, const Report& report, const std::string& bytes) {
  const std::string file = request.required("csv");
  const auto is_the_same = [&bytes](std::string_view old) {
    return old == bytes;
  };
  if (report.totals.tried == 0 && !request.flag("force") &&
      holds_foreign_bytes({file, is_the_same})) {
    throw Error(msg("cli.output.emptied").with("file", file));
  }
  write_file_atomically(file, bytes);
}

ReportOptions report_options(const Request& request, const Pack& pack) {
  ReportOptions options;
  options.class_list = listed_pupils(request);
  options.lessons = chosen_lessons(request, pack);
  options.progress = grading_progress(request);
  return options;
}

Exit run_report(const Request& request) {
  const Shared<Pack> pack = read_pack_argument(request, request.required("pack"));
  const Separator separator = separator_wanted(request);
  claim_csv(request, pack);
  const ReportOptions options = report_options(request, *pack);
  require_keys(*pack, options.lessons);
  const Inbox inbox = gather_results(request, files_of_options(request, {"pack", "class", "csv"}));
  const Report report = make_report(pack, inbox, options);
  if (request.option("csv")) {
    save_csv(request, report, report_csv(report, request.language, separator));
  }
  if (request.json) {
    request.print_json(report_as_json(report, request.language));
  } else {
    print_class_report(request, report);
  }
  return Exit::Fine;
}

}  // namespace

Verb report_verb() {
  return {.name = "report",
          .run = run_report,
          .options = with_list_options({"pack", "class", "lesson", "csv", "separator"}),
          .flags = {"force"},
          .files = Files::Several,
          .files_name = "results"};
}

}  // namespace mangala::cli
