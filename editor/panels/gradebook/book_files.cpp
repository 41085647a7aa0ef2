#include <utility>

#include "classroom/term_workbook.hpp"
#include "editor/export/take_home.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "platform/files.hpp"

namespace mangala::editor {
namespace {

namespace fs = std::filesystem;

constexpr const char* backup_extension = ".sqlite";

/// Returns what there is to say about the file.
using WriteFile = std::function<Message(Gradebook&, const fs::path&, const TermOptions&)>;

/// `name` is that of the phrases NAME.title and NAME.filter.
void ask_to_write(Context& context, const std::string& name, const Message& file_name,
                  const char* extension, WriteFile write) {
  Workspace& workspace = context.workspace;
  const auto start = [&workspace, &desk = context.view.gradebook->desk,
                      write = std::move(write)](const fs::path& file) {
    desk.run(phrase("book.saving"),
             [&workspace, write, file](Gradebook& book, const TermOptions& options) {
               return [&workspace, file, summary = write(book, file, options)] {
                 workspace.set_notice(Message::joined(
                     {phrase("results.saved").with("file", file.string()), summary}, " · "));
               };
             });
  };
  const FileRequest request{.use = FileUse::Save,
                            .title = phrase(name + ".title"),
                            .filter = phrase(name + ".filter"),
                            .extensions = {extension},
                            .name = file_name_for(context.ui.say(file_name), extension),
                            .then = start};
  context.request([request](Workspace& each) { each.ask_for_file(request); });
}

void restore_book(Workspace& workspace, GradebookView& view, const fs::path& file) {
  view.desk.run({}, [&workspace, &view, file](Gradebook& book, const TermOptions&) {
    return [&workspace, &view, file, former = book.restore(file)] {
      view.pages_class.reset();
      view.arrival = {};
      workspace.set_notice(Message::joined(
          {phrase("book.restored").with("file", file.filename().string()),
           former ? phrase("book.former").with("file", former->string()) : Message()}));
    };
  });
}

}  // namespace

void ask_to_save_workbook(Context& context) {
  const Shared<Term>& term = context.view.gradebook->desk.shown()->term;
  ask_to_write(
      context, "book.workbook", phrase("book.workbook.name").with("name", term->class_name),
      ".xlsx",
      [term, language = context.ui.language](Gradebook&, const fs::path& file, const TermOptions&) {
        write_file_atomically(file, term_workbook(*term, language));
        return Message();
      });
}

void ask_to_save_take_home(const OpenClass& open, const std::vector<PupilKey>& pupils) {
  const auto only = pupils.size() == 1 ? open.pupil(pupils.front()) : std::nullopt;
  const std::string& name = only ? open.record->pupils[*only].pupil.name : open.record->name;
  const auto write = [term = open.term, pupils, language = open.ui.language](
                         Gradebook&, const fs::path& file, const TermOptions& options) {
    const exports::Control control{options.budget, [&options](const exports::Headway& headway) {
                                     options.progress(headway.done, headway.total);
                                   }};
    const exports::Booklet booklet = exports::take_home_pages(*term, pupils, language, control);
    write_file_atomically(file, exports::pdf_of(booklet, control));
    return booklet.summary;
  };
  ask_to_write(open.context, "book.take-home", phrase("book.take-home.name").with("name", name),
               ".pdf", write);
}

void ask_to_back_up(Context& context) {
  ask_to_write(context, "book.back-up", phrase("book.back-up.name"), backup_extension,
               [](Gradebook& book, const fs::path& file, const TermOptions&) {
                 book.back_up(file);
                 return Message();
               });
}

void ask_to_restore(Context& context) {
  context.request([&view = context.view](Workspace& workspace) {
    const auto confirm = [&workspace, &view](const fs::path& file) {
      GradebookView& book = *view.gradebook;
      const auto restore = std::bind_front(restore_book, std::ref(workspace), std::ref(book), file);
      if (book.desk.is_read() && book.desk.classes().empty()) {
        restore();
      } else {
        confirm_loss(view, "book.restore",
                     phrase("book.restore.loss").with("file", file.filename().string()), restore,
                     phrase("book.restore.caution"));
      }
    };
    workspace.ask_for_file({.title = phrase("book.restore.title"),
                            .filter = phrase("book.back-up.filter"),
                            .extensions = {backup_extension},
                            .then = confirm});
  });
}

}  // namespace mangala::editor
