#include <set>
#include <utility>

#include "base/mapped.hpp"
#include "classroom/result_files.hpp"
#include "classroom/roster.hpp"
#include "editor/core/dropped.hpp"
#include "editor/core/gradebook/handout.hpp"
#include "editor/panels/choosing.hpp"
#include "editor/panels/clipboard.hpp"
#include "editor/panels/export.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/gradebook/shell.hpp"
#include "editor/panels/list_preview.hpp"
#include "learner/result_code.hpp"

namespace mangala::editor {
namespace {

namespace fs = std::filesystem;

void add_unless_there(std::vector<Received>& kept, const std::vector<Received>& more) {
  for (const Received& result : more) {
    if (std::none_of(kept.begin(), kept.end(),
                     [&](const Received& each) { return each.submission == result.submission; })) {
      kept.push_back(result);
    }
  }
}

Message summary_of(const Filing& filing) {
  const auto part = [](const char* name, int count) {
    return count == 0 ? Message() : phrase(name).with("count", count);
  };
  return Message::joined({phrase("book.filed").with("count", filing.filed),
                          part("book.known", filing.known), part("book.waiting", filing.waiting)},
                         " · ");
}

void take_receipt(GradebookView& view, std::optional<ClassKey> brought_to, const Receipt& receipt,
                  bool keeps_notes) {
  const std::optional<ClassKey> key = receipt.filed_in ? receipt.filed_in : brought_to;
  add_unless_there(view.lacking_a_class, receipt.lacking_a_class);
  if (!receipt.lacking_a_pack.empty()) {
    add_unless_there(view.lacking_a_pack[key], receipt.lacking_a_pack);
  }
  for (Undecoded file : receipt.undecoded) {
    file.to = key;
    view.undecoded.push_back(std::move(file));
  }
  if (!keeps_notes) {
    view.arrival = {};
  }
  for (const Remark& remark : receipt.filing.remarks) {
    // The summary counts those.
    if (remark.kind != RemarkKind::Duplicate) {
      view.arrival.notes.push_back(remark.sentence());
    }
  }
  if (receipt.filed_in) {
    view.arrival.summary = summary_of(receipt.filing);
    view.desk.open_class(*receipt.filed_in);
    const bool all_wait = receipt.filing.filed == 0 && receipt.filing.waiting > 0;
    view.wanted_place =
        all_wait ? BookPlace{BookPage::Tray} : BookPlace{BookPage::Assignment, receipt.pack};
  }
}

void show_gradebook(View& view) {
  view.shows_gradebook = true;
  view.step.cursor.reset();
}

void bring_results(Workspace& workspace, View& view, Delivery delivery) {
  if (const Document* const document = workspace.document()) {
    // Half an edit must not become the key that a class is marked by.
    if (document->saved()) {
      delivery.packs.push_back(*document->saved());
    }
    delivery.packs.push_back(document->snapshot());
  }
  const std::vector<fs::path>& recent = workspace.settings().recent;
  delivery.pack_files.insert(delivery.pack_files.end(), recent.begin(), recent.end());
  for (const Starter& starter : view.shipped) {
    delivery.pack_files.push_back(starter.file);
  }
  for (fs::path& file : handed_out_pack_files(workspace.services().folder)) {
    delivery.pack_files.push_back(std::move(file));
  }
  delivery.new_class_name = phrase("book.first-class").in(workspace.language());
  GradebookView& book = *view.gradebook;
  // What was read before exists only here, so that no Stop may drop it.
  const bool is_second_try = !delivery.read_before.empty();
  book.desk.run(is_second_try ? Message() : phrase("results.reading"),
                [&book, is_second_try, delivery = std::move(delivery)](
                    Gradebook& gradebook, const TermOptions& options) -> Afterwards {
                  return std::bind_front(take_receipt, std::ref(book), delivery.to,
                                         deliver(gradebook, delivery, options.budget.cancel),
                                         is_second_try);
                });
}

void bring_again(Workspace& workspace, View& view, const std::vector<Shared<Pack>>& packs) {
  for (auto& [key, results] : std::exchange(view.gradebook->lacking_a_pack, {})) {
    bring_results(workspace, view, {.to = key, .read_before = std::move(results), .packs = packs});
  }
}

void ask_for_results(Context& context, FileUse use, const char* title) {
  context.request([&view = context.view, use, title](Workspace& workspace) {
    const auto bring = [&workspace, &view, to = class_in_view(view)](const fs::path& path) {
      bring_results(workspace, view, {.to = to, .paths = {path}});
    };
    workspace.ask_for_file({.use = use, .title = phrase(title), .then = bring});
  });
}

Arrival arrival_of(const std::vector<ListedClass>& lists, const std::vector<Enrolment>& made) {
  Arrival arrival;
  std::vector<Message> parts;
  for (std::size_t index = 0; index < made.size(); ++index) {
    parts.push_back(phrase("book.enrolled")
                        .with("name", lists[index].name)
                        .with("added", made[index].added)
                        .with("known", made[index].known));
    arrival.notes.insert(arrival.notes.end(), made[index].notes.begin(), made[index].notes.end());
  }
  arrival.summary = Message::joined(std::move(parts), " · ");
  return arrival;
}

void enrol_lists(GradebookView& view, const std::vector<ListedClass>& lists) {
  view.desk.run({}, [&view, lists](Gradebook& book, const TermOptions&) -> Afterwards {
    return [&view, lists, made = book.enrol(lists)] {
      view.arrival = arrival_of(lists, made);
      view.desk.open_class(made.at(0).key);
    };
  });
}

/// Another class's list must not join the open class just because that is open.
bool is_list_of(const ClassRecord& record, const std::vector<Pupil>& listed) {
  const auto shared =
      std::count_if(record.pupils.begin(), record.pupils.end(), [&](const PupilRecord& each) {
        const ListMatch match = match_on_list(listed, each.pupil);
        return match.row && match.is_sure();
      });
  return 2 * shared >= std::min(std::ssize(record.pupils), std::ssize(listed));
}

Message describe_class_named(const GradebookDesk& desk, const std::string& name) {
  for (const ClassEntry& entry : desk.classes()) {
    if (class_name_key(entry.name) == class_name_key(name)) {
      return phrase("book.list-joins").with("name", entry.name).with("count", entry.pupils);
    }
  }
  return phrase("book.list-makes");
}

ListRequest class_list_request(View& view, const fs::path& file = {}, std::string pasted = {}) {
  GradebookView& book = *view.gradebook;
  const auto propose = [&desk = book.desk](const ListedClass& listed) {
    const GradedClass* const open = desk.shown();
    const bool joins =
        listed.name.empty() && open != nullptr && is_list_of(*open->record, listed.pupils);
    return joins ? open->record->name : listed.name;
  };
  return {.file = file,
          .pasted = std::move(pasted),
          .propose_name = propose,
          .describe_name = std::bind_front(describe_class_named, std::cref(book.desk)),
          .then = std::bind_front(enrol_lists, std::ref(book))};
}

void take_list_text(Context& context, const std::string& text) {
  preview_list(context.workspace, context.view, class_list_request(context.view, {}, text));
}

void take_chat(Context& context, const std::string& text) {
  if (text.empty()) {
    context.workspace.set_notice(phrase("results.nothing-to-paste"));
    return;
  }
  bring_results(context.workspace, context.view, {.to = class_in_view(context.view), .chat = text});
  show_gradebook(context.view);
}

}  // namespace

void take_dropped(Workspace& workspace, View& view, const std::vector<fs::path>& paths) {
  Delivery delivery{.to = class_in_view(view)};
  for (const fs::path& path : paths) {
    const Dropped kind = kind_of_dropped(path);
    if (kind == Dropped::Pack && paths.size() == 1) {
      workspace.open(path);
      return;
    }
    if (kind == Dropped::ClassList && view.exporter && view.exporter->shows_preview()) {
      preview_list(workspace, view, paper_list_request(view.exporter, path));
      return;
    }
    show_gradebook(view);
    if (kind == Dropped::Pack) {
      delivery.pack_files.push_back(path);
    }
    if (kind == Dropped::ClassList) {
      view.gradebook->dropped_lists.push_back(path);
    } else {
      delivery.paths.push_back(path);
    }
  }
  if (!delivery.paths.empty()) {
    bring_results(workspace, view, std::move(delivery));
  }
}

void take_pasted(Context& context, const std::string& text) {
  if (text.empty() || !find_result_codes(text).empty()) {
    take_chat(context, text);
  } else {
    take_list_text(context, text);
  }
}

bool was_opened_for_results(const View& view) {
  return view.gradebook->pack_was_awaited;
}

void ask_for_result_file(Context& context) {
  ask_for_results(context, FileUse::Open, "results.file-title");
}

void ask_for_result_folder(Context& context) {
  ask_for_results(context, FileUse::Folder, "results.folder-title");
}

void paste_chat(Context& context) {
  take_chat(context, clipboard());
}

void ask_for_class_list(Context& context) {
  ask_for_list(context, class_list_request(context.view));
}

void paste_class_list(Context& context) {
  take_list_text(context, clipboard());
}

bool follow_arrivals(Workspace& workspace, View& view) {
  GradebookView& book = *view.gradebook;
  if (std::exchange(book.packs_opened, workspace.packs_opened()) != workspace.packs_opened()) {
    book.pack_was_awaited = workspace.document() != nullptr && !book.lacking_a_pack.empty();
    if (book.pack_was_awaited) {
      bring_again(workspace, view, {});
    }
  }
  if (!view.shows_gradebook || workspace.prompt() != Prompt::None || view.dialog) {
    return false;
  }
  if (!book.undecoded.empty()) {
    Undecoded file = std::move(book.undecoded.front());
    book.undecoded.pop_front();
    const auto read_again = [&workspace, &view, to = file.to, path = file.path](Decoder decoder) {
      bring_results(workspace, view, {.to = to, .paths = {path}, .decoder = std::move(decoder)});
    };
    workspace.ask_for_encoding(file.path, {std::move(file.bytes), read_again});
    return true;
  }
  if (!book.dropped_lists.empty() && book.desk.is_current()) {
    const fs::path file = std::move(book.dropped_lists.front());
    book.dropped_lists.pop_front();
    preview_list(workspace, view, class_list_request(view, file));
    return true;
  }
  return false;
}

void draw_pack_question(Context& context) {
  Ui& ui = context.ui;
  GradebookView& book = *context.view.gradebook;
  std::int64_t count = 0;
  std::set<std::string> packs;
  for (const auto& [key, results] : book.lacking_a_pack) {
    count += std::ssize(results);
    for (const Received& result : results) {
      packs.insert(result.submission.pack);
    }
  }
  if (count == 0) {
    return;
  }
  const Message ids = Message::joined(mapped(packs, Message::literal), ", ");
  ui.signed_paragraph("book.lacks-pack", Sign::Warning,
                      phrase("book.lacks-pack").with("count", count).with("packs", ids));
  if (ui.button("book.find-pack", {.lit = true})) {
    ask_for_pack(context, [&workspace = context.workspace, &view = context.view,
                           packs](const Shared<Pack>& pack) {
      if (!packs.contains(pack->id)) {
        throw Error(phrase("book.other-pack").with("pack", title_of(*pack)));
      }
      bring_again(workspace, view, {pack});
    });
  }
  ui.beside();
  if (ui.button("book.leave-out")) {
    book.lacking_a_pack.clear();
  }
}

void draw_class_question(Context& context, view::Rect area) {
  Ui& ui = context.ui;
  GradebookView& book = *context.view.gradebook;
  const Panel panel("book-which-class", area);
  ui.paragraph("book.which-class",
               phrase("book.which-class").with("count", std::ssize(book.lacking_a_class)),
               palette::text, &ui.fonts.title);
  const auto bring_to = [&workspace = context.workspace, &view = context.view](ClassKey key) {
    bring_results(workspace, view,
                  {.to = key, .read_before = std::exchange(view.gradebook->lacking_a_class, {})});
    view.gradebook->desk.open_class(key);
  };
  const std::vector<ClassEntry>& classes = book.desk.classes();
  for (std::size_t index = 0; index < classes.size(); ++index) {
    if (index > 0) {
      ui.beside();
    }
    if (ui.card("book.to-class." + std::to_string(ordinal(index)),
                Message::literal(classes[index].name),
                phrase("book.pupil-count").with("count", classes[index].pupils), ui.px(180))) {
      ui.ignore_second_click();
      bring_to(classes[index].key);
    }
  }
  ui.gap(4);
  if (ui.button("book.new-class")) {
    ask_for_new_class(context, bring_to);
  }
  ui.beside();
  if (ui.button("book.to-no-class", phrase("dialog.cancel"))) {
    book.lacking_a_class.clear();
  }
}

}  // namespace mangala::editor
