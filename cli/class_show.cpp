#include <nlohmann/json.hpp>

#include "base/mapped.hpp"
#include "classroom/seal.hpp"
#include "classroom/term_workbook.hpp"
#include "cli/class_choice.hpp"
#include "cli/class_verbs.hpp"
#include "cli/result_input.hpp"
#include "cli/term_output.hpp"
#include "cli/text_layout.hpp"
#include "editor/export/take_home.hpp"
#include "platform/files.hpp"

namespace mangala::cli {
namespace {

Exit list_classes(const Request& request, const std::vector<ClassEntry>& classes) {
  const auto as_json = [](const ClassEntry& entry) {
    return Json{{"name", entry.name}, {"size", entry.pupils}};
  };
  const auto as_line = [](const ClassEntry& entry) {
    return msg("cli.class.entry").with("class", entry.name).with("pupils", entry.pupils);
  };
  const Message advice = msg(classes.empty() ? "cli.class.none" : "cli.class.name-one");
  return answer(request, {{"classes", mapped(classes, as_json)}},
                Message::joined({Message::joined(mapped(classes, as_line), "\n"), advice}, "\n"));
}

struct TermFile {
  std::string kind;
  std::string bytes;
  Message summary;
};

std::vector<TermFile> make_term_files(const Request& request, const Term& term) {
  std::vector<TermFile> files;
  if (request.option("xlsx")) {
    files.push_back({"xlsx", term_workbook(term, request.language)});
  }
  if (request.option("pdf")) {
    const exports::Control control = export_control(request);
    const exports::Booklet pages = take_home_pages(term, {}, request.language, control);
    files.push_back({"pdf", pdf_of(pages, control), pages.summary});
  }
  return files;
}

/// With `--pupil`, nobody else is in it.
ClassRecord record_to_show(const Request& request, const Gradebook& book) {
  ClassRecord record = chosen_class(request, book);
  if (request.option("pupil")) {
    record.pupils = {record.pupils[chosen_pupil(request, record)]};
    record.tray.clear();
  }
  return record;
}

Exit run_class_show(const Request& request) {
  const Gradebook book(existing_book_file(request));
  const Paths targets = files_of_options(request, {"xlsx", "pdf"});
  if (!request.option("name") && !request.option("pupil") && targets.empty() &&
      book.classes().size() != 1) {
    return list_classes(request, book.classes());
  }
  const ClassRecord record = record_to_show(request, book);
  claim_class_outputs(request, mapped(targets, [](const auto& file) {
                        return Output{file, is_sealed};
                      }));
  const Term term = make_term(record, {.progress = grading_progress(request)});
  Json saved = Json::array();
  std::vector<Message> news;
  for (const TermFile& file : make_term_files(request, term)) {
    const std::string name = request.required(file.kind);
    write_file_atomically(name, file.bytes);
    saved.push_back({{"file", name}, {"kind", file.kind}});
    news.push_back(Message::joined({msg("export.saved").with("file", name), file.summary}));
  }
  if (request.json) {
    Json object = term_as_json(record, term, request.language);
    object["files"] = saved;
    request.print_json(object);
    return Exit::Fine;
  }
  if (request.option("pupil")) {
    print_pupil_term(request, term, term.pupils.front());
  } else {
    print_term(request, term);
    print_tray(request, record);
  }
  if (!news.empty()) {
    print_section(request, Message::joined(news, "\n"));
  }
  return Exit::Fine;
}

}  // namespace

Verb class_show_verb() {
  return {.name = "show",
          .run = run_class_show,
          .options = {"name", "pupil", "xlsx", "pdf"},
          .flags = {"force"}};
}

}  // namespace mangala::cli
