#include "editor/panels/choosing.hpp"

#include "editor/panels/gradebook/book_view.hpp"
#include "platform/files.hpp"

namespace mangala::editor {

Shared<Pack> likeliest_pack(const Context& context) {
  const GradebookView& book = *context.view.gradebook;
  if (const GradedClass* const shown = book.desk.shown(); shown && context.view.shows_gradebook) {
    for (const Assignment& given : shown->record->assignments) {
      if (given.pack()->id == book.pages.trail.back().pack) {
        return given.pack();
      }
    }
  }
  if (const Document* const document = context.workspace.document()) {
    return document->snapshot();
  }
  try {
    return context.view.shipped.empty() ? Pack() : load_pack_file(context.view.shipped[0].file);
  } catch (const Error&) {
    return {};
  }
}

std::optional<ClassKey> class_in_view(const View& view) {
  const GradebookView& book = *view.gradebook;
  return view.shows_gradebook && book.lacking_a_class.empty() ? book.desk.chosen() : std::nullopt;
}

void read_pack_then(Workspace& workspace, const TakePack& then, const std::filesystem::path& file) {
  workspace.read_text(
      file, [then, file](const Decoder& decoder) { then(PackLink().load(file, decoder)); });
}

void ask_for_pack(Context& context, TakePack then) {
  context.request([then = std::move(then)](Workspace& workspace) {
    workspace.ask_for_file({.title = phrase("files.open-title"),
                            .filter = phrase("files.filter"),
                            .extensions = {".json"},
                            .then = std::bind_front(read_pack_then, std::ref(workspace), then)});
  });
}

void pick_pack(Context& context, const std::string& id, const Message& shown,
               const TakePack& then) {
  const Document* const document = context.workspace.document();
  std::vector<Option> options;
  std::vector<std::filesystem::path> files;
  if (document != nullptr) {
    options.push_back({"open", phrase("choose.open").with("pack", title_of(document->pack()))});
    files.emplace_back();
  }
  for (const std::filesystem::path& file : context.workspace.settings().recent) {
    if (file != context.workspace.file()) {
      options.push_back({"recent-" + std::to_string(ordinal(files.size())),
                         Message::literal(file.filename().string()),
                         Message::literal(file.string())});
      files.push_back(file);
    }
  }
  for (const Starter& starter : context.view.shipped) {
    options.push_back({starter.file.stem().string(), starter.title, starter.description});
    files.push_back(starter.file);
  }
  options.push_back({"file", phrase("book.give.file")});
  context.ui.caption(phrase("choose.pack"));
  const std::optional<std::size_t> index = context.ui.choice(id, shown, options);
  if (index == files.size()) {
    ask_for_pack(context, then);
  } else if (index == 0 && document != nullptr) {
    context.requests.emplace_back(std::bind_front(then, document->snapshot()));
  } else if (index) {
    context.request([then, file = files[*index]](Workspace& workspace) {
      read_pack_then(workspace, then, file);
    });
  }
}

bool pick_class(Ui& ui, const std::string& id, const ClassPicker& picker, const Message& none,
                std::optional<ClassKey>& chosen) {
  const std::vector<ClassEntry>& classes = picker.classes();
  std::vector<Option> options = class_options(classes);
  options.push_back({"none", none});
  const ClassEntry* const entry = picker.find(chosen);
  const std::size_t shown =
      entry == nullptr ? classes.size() : static_cast<std::size_t>(entry - classes.data());
  const std::optional<std::size_t> index = ui.choice(id, options[shown].label, options);
  if (index) {
    chosen = *index < classes.size() ? std::optional(classes[*index].key) : std::nullopt;
  }
  return index.has_value();
}

}  // namespace mangala::editor
