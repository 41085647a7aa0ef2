#include "editor/panels/gradebook/book_view.hpp"

namespace mangala::editor {

std::vector<Option> class_options(const std::vector<ClassEntry>& classes) {
  std::vector<Option> options;
  options.reserve(classes.size());
  for (const ClassEntry& entry : classes) {
    options.push_back({std::to_string(options.size() + 1), Message::literal(entry.name)});
  }
  return options;
}

void ask_for_new_class(Context& context, const std::function<void(ClassKey)>& then) {
  GradebookDesk& desk = context.view.gradebook->desk;
  ask_for_name(context, "book.new-class", "", [&desk, then](const std::string& name) {
    desk.run({}, [name, then](Gradebook& book, const TermOptions&) {
      return std::bind_front(then, book.enrol({{.name = name}}).front().key);
    });
  });
}

void ask_to_rename_class(Context& context) {
  GradebookDesk& desk = context.view.gradebook->desk;
  const ClassRecord& record = *desk.shown()->record;
  ask_for_name(context, "book.rename-class", record.name,
               [&desk, key = record.key](const std::string& name) {
                 desk.change([key, name](Gradebook& book) { book.rename_class(key, name); });
               });
}

void ask_to_delete_class(Context& context) {
  GradebookView& view = *context.view.gradebook;
  const ClassRecord& record = *view.desk.shown()->record;
  std::int64_t results = std::ssize(record.tray);
  for (const PupilRecord& pupil : record.pupils) {
    results += std::ssize(pupil.results);
  }
  const Message loss = phrase("book.delete-class.loss")
                           .with("name", record.name)
                           .with("pupils", std::ssize(record.pupils))
                           .with("results", results);
  confirm_loss(context.view, "book.delete-class", loss, [&view, key = record.key] {
    view.arrival = {};
    view.lacking_a_pack.erase(key);
    view.desk.change([key](Gradebook& book) { book.delete_class(key); });
  });
}

}  // namespace mangala::editor
