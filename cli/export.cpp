#include <nlohmann/json.hpp>

#include "base/unicode.hpp"
#include "classroom/seal.hpp"
#include "cli/list_options.hpp"
#include "cli/outputs.hpp"
#include "cli/verbs.hpp"
#include "editor/export/picture.hpp"
#include "editor/export/web_page.hpp"
#include "editor/export/worksheets.hpp"
#include "lesson/deal.hpp"
#include "lesson/disclosure.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"

namespace mangala::cli {
namespace {

/// The options that name a file to write.
constexpr std::array export_targets{"html", "pack", "pdf", "key", "svg", "png"};

/// A file that is made but not saved yet, so that a failure of another leaves nothing half done.
struct ExportedFile {
  std::string option;
  std::string bytes;
  Message summary;
  std::vector<Message> notices;
};

bool is_given(const Request& request, const std::string& name) {
  return request.option(name) || request.flag(name);
}

std::string dashed(const std::vector<std::string>& names) {
  std::string list;
  for (const std::string& name : names) {
    list += (list.empty() ? "--" : ", --") + name;
  }
  return list;
}

bool is_any_given(const Request& request, const std::vector<std::string>& names) {
  return std::any_of(names.begin(), names.end(),
                     [&](const std::string& name) { return is_given(request, name); });
}

/// An option that would have no effect is more likely a mistake than not.
void check_export_options(const Request& request) {
  const std::vector<std::string> targets(export_targets.begin(), export_targets.end());
  if (!is_any_given(request, targets)) {
    throw Error(msg("cli.export.no-target").with("options", dashed(targets)));
  }
  const std::vector<std::string> pictures{"svg", "png"};
  const std::map<std::string, std::vector<std::string>> needs{
      {"paper", {"pdf", "key"}},
      {"no-key", {"pdf"}},
      {"versions", {"pdf", "key"}},
      {"class", {"pdf", "key"}},
      {"class-name", {"pdf", "key"}},
      {"one-sided", {"pdf"}},
      {"lesson", {"html", "pack", "pdf", "key"}},
      {"rules", pictures},
      {"step", pictures},
      {"moves", pictures},
      {"phone", pictures},
      {"black", pictures},
      {"svg", {"step"}},
      {"png", {"step"}},
      {"teacher", {"html", "pack"}}};
  for (const auto& [name, others] : needs) {
    if (is_given(request, name) && !is_any_given(request, others)) {
      throw Error(
          msg("cli.export.needs").with("option", "--" + name).with("others", dashed(others)));
    }
  }
  for (const auto& [one, other] :
       {std::pair("key", "no-key"), std::pair("phone", "moves"), std::pair("phone", "rules")}) {
    if (is_given(request, one) && is_given(request, other)) {
      throw Error(msg("cli.export.clash").with("options", dashed({one, other})));
    }
  }
}

/// The key goes beside the sheets unless the options say otherwise. Nothing is beside a stream.
std::optional<std::string> target_file(const Request& request, const std::string& option) {
  const std::optional<std::string> sheets = request.option("pdf");
  if (option == "key" && sheets && !is_stream(*sheets) &&
      !is_any_given(request, {"key", "no-key"})) {
    return exports::key_file_beside(*sheets, "key").string();
  }
  return request.option(option);
}

exports::Copy chosen_copy(const Request& request) {
  return request.flag("teacher") ? exports::Copy::Teachers : exports::Copy::Pupils;
}

exports::Paper chosen_paper(const Request& request) {
  const std::string name = request.option("paper").value_or("a4");
  if (const std::optional<exports::Paper> paper = exports::paper_names.parse(ascii_lower(name))) {
    return *paper;
  }
  throw Error(msg("window.bad-value").with("option", "--paper").with("value", name));
}

exports::WorksheetOptions worksheet_options(const Request& request) {
  using exports::Parts;
  const Parts with_key = request.option("pdf") ? Parts::SheetsAndKey : Parts::Key;
  return {.language = request.language,
          .paper = chosen_paper(request),
          .parts = target_file(request, "key") ? with_key : Parts::Sheets,
          .pupils = listed_pupils(request),
          .class_name = request.option("class-name").value_or(""),
          .two_sided = !request.flag("one-sided")};
}

std::size_t chosen_versions(const Request& request, const Pack& pack) {
  const int count = request.optional_number("versions", 1, paper_versions).value_or(1);
  if (count > 1 && !exports::has_a_test(pack, chosen_lessons(request, pack))) {
    throw option_error("versions", msg("cli.export.no-test"));
  }
  return static_cast<std::size_t>(count);
}

/// A teacher's copy cannot be told from an original, unless it is just what would be written.
bool is_exported_pack(const Request& request, const Pack& source, const Pack& found) {
  return found == pupils_copy(found) ||
         (request.flag("teacher") &&
          found == exports::with_lessons(source, chosen_lessons(request, source)));
}

void claim_targets(const Request& request, const Pack& pack) {
  const Recogniser is_our_pack =
      saved_pack_that([&](const Pack& found) { return is_exported_pack(request, pack, found); });
  std::vector<Output> outputs;
  for (const std::string option : export_targets) {
    if (const std::optional<std::string> file = target_file(request, option)) {
      outputs.push_back({*file, option == "pack" ? is_our_pack : is_sealed});
    }
  }
  std::vector<std::filesystem::path> inputs = request.input_files();
  if (const std::optional<std::string> list = request.option("class")) {
    inputs.emplace_back(*list);
  }
  claim_outputs(request, outputs, inputs);
}

void add_copies(const Request& request, const exports::Selection& selection,
                std::vector<ExportedFile>& files) {
  const exports::Copy copy = chosen_copy(request);
  if (request.option("html")) {
    const exports::WebPageOptions options{request.language, !request.option("lang"), copy};
    const std::string page = make_web_page(selection, options, export_control(request));
    files.push_back(
        {"html", page,
         Message::joined({exports::describe_web_page(page), describe_copy(selection, copy)}),
         giveaway_notices(selection)});
  }
  if (request.option("pack")) {
    files.push_back({"pack", save_pack(copy_of(selection, copy)), describe_copy(selection, copy),
                     giveaway_notices(selection)});
  }
}

void add_worksheets(const Request& request, const exports::Manuscript& manuscript,
                    const exports::WorksheetOptions& options, std::vector<ExportedFile>& files) {
  const exports::Control control = export_control(request);
  exports::Worksheets made = lay_out_worksheets(manuscript, options, control);
  for (const auto& [option, booklet] :
       {std::pair("pdf", &made.sheets), std::pair("key", &made.key)}) {
    if (*booklet) {
      files.push_back({option, pdf_of(**booklet, control), (*booklet)->summary,
                       std::exchange(made.notices, {})});
    }
  }
}

void add_pictures(const Request& request, const Pack& pack, std::vector<ExportedFile>& files) {
  const StepAddress address = find_step(pack, request.required("step"));
  // The step's lesson is the only one selected, and so the first.
  const exports::StepPlace place{0, address.step};
  const auto rules = request.option("rules") ? std::optional(request.rules()) : std::nullopt;
  const exports::Selection selection =
      select_lessons(pack, {address.lesson}, export_control(request));
  const auto add = [&](const std::string& option, exports::Format format) {
    if (!request.option(option)) {
      return;
    }
    const exports::Ink ink = request.flag("black") ? exports::Ink::Black : exports::Ink::Colour;
    const exports::PictureOptions options{request.language, format, ink};
    const auto diagram = [&] {
      const Position start = diagram_of(selection, place, {}, rules).position;
      const RuleSet played = rules.value_or(selection.plans[0][place.step].rules);
      return diagram_of(selection, place, request.moves(played, start), rules);
    };
    exports::Picture made = request.flag("phone") ? make_phone_picture(selection, place, options)
                                                  : make_slide_picture(diagram(), options);
    const Message summary = msg("export.picture")
                                .with("width", static_cast<int>(made.extent.width))
                                .with("height", static_cast<int>(made.extent.height));
    files.push_back({option, std::move(made.bytes), summary, made.notices});
  };
  add("svg", exports::Format::Svg);
  add("png", exports::Format::Png);
}

std::vector<ExportedFile> make_exports(const Request& request) {
  const Pack pack = read_pack_argument(request, request.files.front());
  const exports::WorksheetOptions sheets = worksheet_options(request);
  const std::size_t versions = chosen_versions(request, pack);
  claim_targets(request, pack);
  std::vector<ExportedFile> files;
  if (is_any_given(request, {"html", "pack", "pdf", "key"})) {
    const exports::Selection selection =
        select_lessons(pack, chosen_lessons(request, pack), export_control(request));
    add_copies(request, selection, files);
    if (is_any_given(request, {"pdf", "key"})) {
      add_worksheets(request, write_manuscript(selection, versions, export_control(request)),
                     sheets, files);
    }
  }
  if (is_any_given(request, {"svg", "png"})) {
    add_pictures(request, pack, files);
  }
  return files;
}

void save_exports(const Request& request, const std::vector<ExportedFile>& files) {
  std::vector<Json> saved;
  for (const ExportedFile& file : files) {
    const std::string name = target_file(request, file.option).value();
    write_file_atomically(name, file.bytes);
    for (const Message& notice : file.notices) {
      request.complain(Message::joined({Message::literal(name), notice}, ": "));
    }
    saved.push_back(
        {{"file", name}, {"kind", file.option}, {"summary", file.summary.in(request.language)}});
    if (!request.json) {
      request.print(Message::joined({msg("export.saved").with("file", name), file.summary}));
    }
  }
  if (request.json) {
    request.print_json({{"files", saved}, {"problems", Json::array()}});
  }
}

void report_refusal(const Request& request, const exports::Refused& refusal) {
  request.complain(message_of(refusal));
  if (request.json) {
    std::vector<Json> errors;
    for (const Problem& error : refusal.errors) {
      errors.push_back({{"severity", severity_names.of(error.severity)},
                        {"path", error.path},
                        {"message", error.message.in(request.language)}});
    }
    request.print_json({{"files", Json::array()}, {"problems", errors}});
  }
}

Exit run_export(const Request& request) {
  check_export_options(request);
  try {
    save_exports(request, make_exports(request));
  } catch (const exports::Refused& refusal) {
    report_refusal(request, refusal);
    return Exit::PackErrors;
  }
  return Exit::Fine;
}

}  // namespace

Verb export_verb() {
  return {.name = "export",
          .run = run_export,
          .options = with_list_options({"html", "pack", "pdf", "key", "paper", "versions", "class",
                                        "class-name", "lesson", "svg", "png", "step", "moves",
                                        "rules", "budget"}),
          .flags = {"no-key", "one-sided", "phone", "black", "teacher", "force"},
          .files = Files::One};
}

}  // namespace mangala::cli
