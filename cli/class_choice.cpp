#include "cli/class_choice.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/letters.hpp"
#include "base/mapped.hpp"
#include "classroom/result_files.hpp"
#include "cli/report_output.hpp"

namespace mangala::cli {
namespace {

std::string id_words(std::int64_t id) {
  return "id:" + std::to_string(id);
}

}  // namespace

bool is_called(std::int64_t id, const Pupil& pupil, const std::string& words) {
  return words == id_words(id) || name_key(words) == name_key(pupil.name) ||
         (!pupil.number.empty() && words == pupil.number) ||
         words == pupil.label().in(Language::English);
}

std::filesystem::path book_file(const Request& request) {
  const std::optional<std::string> file = request.option("book");
  return file ? std::filesystem::path(*file) : usual_gradebook_file();
}

std::filesystem::path existing_book_file(const Request& request) {
  std::error_code unknown;
  if (const auto file = request.option("book"); file && !std::filesystem::exists(*file, unknown)) {
    throw Error(msg("cli.class.no-book").with("file", *file));
  }
  return book_file(request);
}

Message describe_class_choice(const std::optional<std::string>& name,
                              const std::vector<ClassEntry>& classes) {
  if (classes.empty()) {
    return msg("cli.class.none");
  }
  const auto name_of = [](const ClassEntry& entry) {
    return Message::literal(entry.name);
  };
  return msg(name ? "cli.class.unknown" : "cli.class.which")
      .with("name", name.value_or(""))
      .with("names", Message::joined(mapped(classes, name_of), ", "));
}

ClassRecord chosen_class(const Request& request, const Gradebook& book) {
  const std::optional<std::string> name = request.option("name");
  if (const std::optional<ClassKey> key = name ? book.find_class(*name) : std::nullopt) {
    return book.load(*key);
  }
  const std::vector<ClassEntry> classes = book.classes();
  if (!name && classes.size() == 1) {
    return book.load(classes.front().key);
  }
  throw Error(describe_class_choice(name, classes));
}

std::size_t chosen_pupil(const Request& request, const ClassRecord& record,
                         const std::string& option) {
  const std::string words = on_one_line(request.required(option));
  std::vector<std::size_t> exact;
  std::vector<Message> alike;
  for (std::size_t place = 0; place < record.pupils.size(); ++place) {
    const PupilRecord& each = record.pupils[place];
    if (is_called(id_of(each.key), each.pupil, words)) {
      exact.push_back(place);
    }
    if (is_called(id_of(each.key), each.pupil, words) ||
        likeness(each.pupil, {words}) != Likeness::None) {
      alike.push_back(
          Message::joined({Message::literal(id_words(id_of(each.key))), each.pupil.label()}));
    }
  }
  if (exact.size() != 1) {
    throw Error(msg(alike.empty() ? "cli.class.no-pupil" : "cli.class.which-pupil")
                    .with("pupil", words)
                    .with("class", record.name)
                    .with("pupils", Message::joined(alike, ", ")));
  }
  return exact.front();
}

const Pupil& pupil_with_key(const ClassRecord& record, PupilKey key) {
  return std::find_if(record.pupils.begin(), record.pupils.end(),
                      [key](const PupilRecord& each) { return each.key == key; })
      ->pupil;
}

const Assignment& chosen_assignment(const Request& request, const ClassRecord& record) {
  const std::string id = request.required("assignment");
  std::vector<Message> ids;
  for (const Assignment& each : record.assignments) {
    if (each.pack()->id == id) {
      return each;
    }
    ids.push_back(Message::literal(each.pack()->id));
  }
  throw Error(
      msg("cli.class.no-assignment").with("id", id).with("ids", Message::joined(ids, ", ")));
}

void claim_class_outputs(const Request& request, const std::vector<Output>& outputs) {
  for (const Output& output : outputs) {
    if (is_among(output.file, {book_file(request)})) {
      throw Error(msg("cli.class.output-is-book").with("file", output.file.string()));
    }
  }
  claim_outputs(request, outputs, {});
}

Exit answer(const Request& request, const Json& object, const Message& words) {
  if (request.json) {
    request.print_json(object);
  } else {
    request.print(words);
  }
  return Exit::Fine;
}

Json pupil_with_id(PupilKey key, const Pupil& pupil) {
  Json object = name_and_number(pupil);
  object["id"] = id_of(key);
  return object;
}

}  // namespace mangala::cli
