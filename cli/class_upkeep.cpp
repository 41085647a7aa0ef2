#include <algorithm>
#include <nlohmann/json.hpp>

#include "classroom/seal.hpp"
#include "cli/class_choice.hpp"
#include "cli/class_verbs.hpp"

namespace mangala::cli {
namespace {

Exit run_class_settle(const Request& request) {
  const std::string how = the_one_given(request, {"pupil", "new", "discard"});
  const std::string id = request.required("result");
  Gradebook book(existing_book_file(request));
  const ClassRecord record = chosen_class(request, book);
  const auto waiting = std::find_if(record.tray.begin(), record.tray.end(), [&](const auto& each) {
    return std::to_string(id_of(each.key)) == id;
  });
  if (waiting == record.tray.end()) {
    throw Error(msg("cli.class.not-waiting").with("id", id).with("class", record.name));
  }
  Pupil owner = waiting->received.submission.pupil;
  const Message settled = msg("cli.class.settled." + how).with("sender", owner.label());
  if (how == "discard") {
    book.delete_result(waiting->key);
    return answer(request, {{"pupil", nullptr}}, settled);
  }
  PupilKey key{};
  if (how == "new") {
    key = book.give_result_to_new_pupil(waiting->key);
  } else {
    const PupilRecord& chosen = record.pupils[chosen_pupil(request, record)];
    key = chosen.key;
    owner = chosen.pupil;
    book.give_result(waiting->key, key);
  }
  return answer(request, {{"pupil", pupil_with_id(key, owner)}},
                settled.with("pupil", owner.label()));
}

Exit run_class_remove(const Request& request) {
  const std::string what = the_one_given(request, {"pupil", "assignment", "whole-class"});
  // Nothing is deleted from a class that was only implied.
  if (!request.option("name")) {
    throw Error(msg("cli.required").with("option", "--name"));
  }
  Gradebook book(existing_book_file(request));
  const ClassRecord record = chosen_class(request, book);
  Message removed = Message::literal(record.name);
  if (what == "pupil") {
    const PupilRecord& chosen = record.pupils[chosen_pupil(request, record)];
    book.delete_pupil(chosen.key);
    removed = chosen.pupil.label();
  } else if (what == "assignment") {
    const Pack& pack = *chosen_assignment(request, record).pack();
    book.delete_assignment(record.key, pack.id);
    removed = title_of(pack);
  } else {
    book.delete_class(record.key);
  }
  return answer(request, {{"class", record.name}, {"removed", removed.in(request.language)}},
                msg("cli.class.removed").with("what", removed));
}

Exit run_class_backup(const Request& request) {
  const std::string file = request.required("output");
  const Gradebook book(existing_book_file(request));
  claim_class_outputs(request, {{file, is_sealed}});
  book.back_up(file);
  return answer(request, {{"file", file}}, msg("export.saved").with("file", file));
}

Exit run_class_restore(const Request& request) {
  const std::string& file = request.files.front();
  const std::optional<std::filesystem::path> former = Gradebook(book_file(request)).restore(file);
  const Message kept = former ? msg("cli.class.former").with("file", former->string()) : Message();
  return answer(request, {{"former", former ? Json(former->string()) : Json()}},
                Message::joined({msg("cli.class.restored").with("file", file), kept}));
}

}  // namespace

Verb class_settle_verb() {
  return {.name = "settle",
          .run = run_class_settle,
          .options = {"name", "result", "pupil"},
          .flags = {"new", "discard"}};
}

Verb class_remove_verb() {
  return {.name = "remove",
          .run = run_class_remove,
          .options = {"name", "pupil", "assignment"},
          .flags = {"whole-class"}};
}

Verb class_backup_verb() {
  return {.name = "backup", .run = run_class_backup, .options = {"output"}, .flags = {"force"}};
}

Verb class_restore_verb() {
  return {.name = "restore", .run = run_class_restore, .files = Files::One, .files_name = "backup"};
}

}  // namespace mangala::cli
