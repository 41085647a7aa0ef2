#include <nlohmann/json.hpp>

#include "base/mapped.hpp"
#include "cli/class_choice.hpp"
#include "cli/class_verbs.hpp"
#include "cli/list_options.hpp"
#include "cli/text_layout.hpp"

namespace mangala::cli {
namespace {

Json enrolment_as_json(const Enrolment& enrolment, const ClassRecord& record, Language language) {
  const auto pupil = [](const PupilRecord& each) {
    return pupil_with_id(each.key, each.pupil);
  };
  return {
      {"class", record.name},
      {"added", enrolment.added},
      {"known", enrolment.known},
      {"notes", mapped(enrolment.notes, [&](const Message& note) { return note.in(language); })},
      {"pupils", mapped(record.pupils, pupil)}};
}

void print_enrolment(const Request& request, const Enrolment& enrolment,
                     const ClassRecord& record) {
  request.print(msg("cli.class.enrolled")
                    .with("class", record.name)
                    .with("added", enrolment.added)
                    .with("known", enrolment.known));
  for (const PupilRecord& each : record.pupils) {
    print_indented(request, each.pupil.label());
  }
  for (const Message& note : enrolment.notes) {
    request.print(note);
  }
}

Exit run_class_import(const Request& request) {
  const std::vector<ListedClass> lists = listed_classes(request, request.files.front());
  Gradebook book(book_file(request));
  Json classes = Json::array();
  Json everybody = Json::array();
  for (const Enrolment& enrolment : book.enrol(lists)) {
    const ClassRecord record = book.load(enrolment.key);
    classes.push_back(enrolment_as_json(enrolment, record, request.language));
    const Json& pupils = classes.back()["pupils"];
    everybody.insert(everybody.end(), pupils.begin(), pupils.end());
    if (!request.json) {
      print_enrolment(request, enrolment, record);
    }
  }
  if (request.json) {
    request.print_json({{"pupils", everybody}, {"classes", classes}});
  }
  return Exit::Fine;
}

}  // namespace

Verb class_import_verb() {
  return {.name = "import",
          .run = run_class_import,
          .options = with_list_options({"name"}),
          .files = Files::One,
          .files_name = "list"};
}

}  // namespace mangala::cli
