#include "cli/verbs.hpp"
#include "editor/export/picture.hpp"
#include "editor/export/web_page.hpp"
#include "editor/export/worksheets.hpp"
#include "host/files.hpp"
#include "text/unicode.hpp"

namespace mangala::cli {
namespace {

/// The options that name a file to write.
constexpr std::array export_targets{"html", "pdf", "key", "svg", "png"};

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
      {"paper", {"pdf", "key"}}, {"no-key", {"pdf"}}, {"lesson", {"html", "pdf", "key"}},
      {"rules", pictures},       {"step", pictures},  {"moves", pictures},
      {"phone", pictures},       {"black", pictures}, {"svg", {"step"}},
      {"png", {"step"}}};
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

void refuse_shared_files(const Request& request) {
  const auto resolved = [](const std::string& file) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(file, ignored), ignored);
  };
  std::vector<std::filesystem::path> taken{resolved(request.files.front())};
  for (const std::string target : export_targets) {
    if (const std::optional<std::string> file = request.option(target)) {
      if (std::find(taken.begin(), taken.end(), resolved(*file)) != taken.end()) {
        throw Error(msg("cli.export.same-file").with("option", "--" + target).with("file", *file));
      }
      taken.push_back(resolved(*file));
    }
  }
}

exports::Control export_control(const Request& request) {
  exports::Control control{request.budget()};
  control.watch = [&request](const exports::Headway& headway) {
    request.show_progress(headway.done < headway.total ? describe(headway) : Message());
  };
  return control;
}

/// An id may hold a comma, so the whole value is tried first.
std::vector<std::size_t> chosen_lessons(const Request& request, const Pack& pack) {
  const std::optional<std::string> value = request.option("lesson");
  if (!value) {
    return {};
  }
  if (const std::optional<std::size_t> whole = find_by_id(pack.lessons, *value)) {
    return {*whole};
  }
  std::vector<std::size_t> lessons;
  for (std::size_t start = 0; start <= value->size();) {
    const std::size_t end = std::min(value->find(',', start), value->size());
    lessons.push_back(find_lesson(pack, std::string(trimmed(value->substr(start, end - start)))));
    start = end + 1;
  }
  return lessons;
}

exports::Paper chosen_paper(const Request& request) {
  const std::string name = request.option("paper").value_or("a4");
  if (const std::optional<exports::Paper> paper = exports::paper_names.parse(ascii_lower(name))) {
    return *paper;
  }
  throw Error(msg("window.bad-value").with("option", "--paper").with("value", name));
}

void add_web_page(const Request& request, const Pack& pack, std::vector<ExportedFile>& files) {
  const exports::Control control = export_control(request);
  const exports::Selection selection = select_lessons(pack, chosen_lessons(request, pack), control);
  const exports::WebPageOptions options{request.language, !request.option("lang")};
  const std::string page = make_web_page(selection, options, control);
  files.push_back({"html", page, exports::describe_web_page(page)});
}

void add_worksheets(const Request& request, const Pack& pack, std::vector<ExportedFile>& files) {
  const exports::Paper paper = chosen_paper(request);
  const exports::Control control = export_control(request);
  const exports::Selection selection = select_lessons(pack, chosen_lessons(request, pack), control);
  const auto add = [&](const std::string& option, exports::Parts parts) {
    if (request.option(option)) {
      exports::Worksheets made =
          make_worksheets(selection, {request.language, paper, parts}, control);
      files.push_back({option, std::move(made.bytes), describe_pages(made), made.notices});
    }
  };
  const bool key_apart = is_any_given(request, {"key", "no-key"});
  add("pdf", key_apart ? exports::Parts::Sheets : exports::Parts::SheetsAndKey);
  add("key", exports::Parts::Key);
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
    exports::Picture made =
        request.flag("phone")
            ? make_phone_picture(selection, place, options)
            : make_slide_picture(diagram_of(selection, place, request.moves(), rules), options);
    const Message summary = msg("export.picture")
                                .with("width", static_cast<int>(made.extent.width))
                                .with("height", static_cast<int>(made.extent.height));
    files.push_back({option, std::move(made.bytes), summary, made.notices});
  };
  add("svg", exports::Format::Svg);
  add("png", exports::Format::Png);
}

std::vector<ExportedFile> make_exports(const Request& request) {
  const Pack pack = read_pack_argument(request.files.front());
  std::vector<ExportedFile> files;
  if (is_given(request, "html")) {
    add_web_page(request, pack, files);
  }
  if (is_any_given(request, {"pdf", "key"})) {
    add_worksheets(request, pack, files);
  }
  if (is_any_given(request, {"svg", "png"})) {
    add_pictures(request, pack, files);
  }
  return files;
}

void save_exports(const Request& request, const std::vector<ExportedFile>& files) {
  std::vector<JsonObject> saved;
  for (const ExportedFile& file : files) {
    const std::string name = request.required(file.option);
    write_file_atomically(name, file.bytes);
    for (const Message& notice : file.notices) {
      request.complain(Message::joined({Message::literal(name), notice}, ": "));
    }
    saved.push_back(JsonObject()
                        .string("file", name)
                        .string("kind", file.option)
                        .string("summary", file.summary.in(request.language)));
    if (!request.json) {
      request.print(Message::joined({msg("export.saved").with("file", name), file.summary}));
    }
  }
  if (request.json) {
    request.print(JsonObject().objects("files", saved).objects("problems", {}));
  }
}

void report_refusal(const Request& request, const exports::Refused& refusal) {
  request.complain(message_of(refusal));
  if (request.json) {
    std::vector<JsonObject> errors;
    for (const Problem& error : refusal.errors) {
      errors.push_back(JsonObject()
                           .string("severity", severity_names.of(error.severity))
                           .string("path", error.path)
                           .string("message", error.message.in(request.language)));
    }
    request.print(JsonObject().objects("files", {}).objects("problems", errors));
  }
}

Exit run_export(const Request& request) {
  check_export_options(request);
  refuse_shared_files(request);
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
          .options = {"html", "pdf", "key", "paper", "lesson", "svg", "png", "step", "moves",
                      "rules", "budget"},
          .flags = {"no-key", "phone", "black"},
          .files = Files::One};
}

}  // namespace mangala::cli
