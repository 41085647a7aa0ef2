#include <algorithm>
#include <set>

#include "editor/panels/choosing.hpp"
#include "editor/panels/export.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "pack/file.hpp"

namespace mangala::editor {
namespace {

const Assignment* assignment_for(const ClassRecord& record, const std::string& pack) {
  const auto found = std::find_if(record.assignments.begin(), record.assignments.end(),
                                  [&](const Assignment& each) { return each.pack()->id == pack; });
  return found == record.assignments.end() ? nullptr : &*found;
}

/// Asks which lessons of a pack the class is to do.
class LessonsQuestion {
 public:
  LessonsQuestion(const ClassRecord& record, const Shared<Pack>& pack, Message caution)
      : class_(record.key), class_name_(record.name), caution_(std::move(caution)) {
    if (const Assignment* const given = assignment_for(record, pack->id)) {
      assignment_ = *given;
      only_begun_ = given->lessons.empty();
      has_set_lessons_ = !only_begun_;
      if (!given->is_follow_up) {
        assignment_.only_for.clear();
      }
      if (caution_.empty() && !given->pack().is(pack)) {
        caution_ = phrase("book.give.again");
      }
    }
    assignment_.editions = {pack};
    const std::vector<std::string>& set = assignment_.lessons;
    for (std::size_t index = 0; index < pack->lessons.size(); ++index) {
      if (set.empty() || std::count(set.begin(), set.end(), pack->lessons[index]->id) > 0) {
        chosen_.insert(index);
      }
    }
  }

  bool operator()(Context& context) {
    Ui& ui = context.ui;
    const Pack& pack = *assignment_.pack();
    ui.paragraph("dialog.title",
                 phrase("book.give.title").with("pack", title_of(pack)).with("name", class_name_),
                 palette::text, &ui.fonts.title);
    if (!caution_.empty()) {
      ui.signed_paragraph("book.give.caution", Sign::Warning, caution_);
    }
    if (!has_set_lessons_) {
      ui.checkbox("book.give.begun", phrase("book.give.begun"), only_begun_);
    }
    if (!only_begun_) {
      choose_exported_lessons(ui, pack, chosen_);
    }
    return draw_dialog_buttons(ui, phrase("book.give.agree"), only_begun_ || !chosen_.empty(),
                               [&] { give(*context.view.gradebook); });
  }

 private:
  void give(GradebookView& view) {
    assignment_.lessons.clear();
    for (const std::size_t index : only_begun_ ? std::set<std::size_t>() : chosen_) {
      assignment_.lessons.push_back(assignment_.pack()->lessons[index]->id);
    }
    view.desk.change(
        [key = class_, given = assignment_](Gradebook& book) { book.assign(key, {given}); });
    view.wanted_place = {BookPage::Assignment, assignment_.pack()->id};
  }

  ClassKey class_;
  std::string class_name_;
  Message caution_;
  Assignment assignment_;
  bool has_set_lessons_ = false;
  bool only_begun_ = false;
  std::set<std::size_t> chosen_;
};

void offer_pack(View& view, const Shared<ClassRecord>& record, const Message& caution,
                const Shared<Pack>& pack) {
  const Assignment* const given = assignment_for(*record, pack->id);
  if (pack->for_pupils && given != nullptr) {
    // It has no keys for tests, so it does not take the place of the class's edition.
    view.dialog = {LessonsQuestion(*record, given->pack(), {})};
  } else {
    view.dialog = {
        LessonsQuestion(*record, pack, pack->for_pupils ? phrase("notice.pupils-copy") : caution)};
  }
}

bool draw_packs_to_give(Context& context, const Shared<ClassRecord>& record) {
  Ui& ui = context.ui;
  const TakePack offer = std::bind_front(offer_pack, std::ref(context.view), record, Message());
  ui.paragraph("dialog.title", phrase("book.give.which"), palette::text, &ui.fonts.title);
  bool is_chosen = false;
  if (const Document* const document = context.workspace.document();
      document != nullptr &&
      ui.card("book.give.open", title_of(document->pack()), phrase("book.give.open"))) {
    offer_pack(context.view, record, document->modified() ? phrase("book.give.unsaved") : Message(),
               document->snapshot());
    is_chosen = true;
  }
  if (ui.card("book.give.file", phrase("book.give.file"), phrase("book.give.file.help"))) {
    ask_for_pack(context, offer);
    is_chosen = true;
  }
  std::vector<Option> shipped;
  for (const Starter& starter : context.view.shipped) {
    shipped.push_back({starter.file.stem().string(), starter.title, starter.description});
  }
  if (const auto index = ui.choice("book.give.shipped", phrase("book.give.shipped"), shipped)) {
    context.request([offer, file = context.view.shipped[*index].file](Workspace& workspace) {
      read_pack_then(workspace, offer, file);
    });
    is_chosen = true;
  }
  if (is_chosen) {
    ui.ignore_second_click();
  }
  ui.gap(6);
  return !ui.button("dialog.cancel") && !is_chosen;
}

/// Null unless the class is graded by another edition of the open pack, as that is saved.
const Assignment* assignment_to_regrade(const OpenClass& open, EditionWatch& watch) {
  const Document* const document = open.context.workspace.document();
  if (document == nullptr || !document->saved() || (*document->saved())->for_pupils) {
    return nullptr;
  }
  if (!watch.pack.is(*document->saved())) {
    watch.pack = *document->saved();
    watch.is_put_off = false;
    ++watch.packs_seen;
  }
  const Assignment* const given = open.assignment(watch.pack->id);
  if (given == nullptr || watch.is_put_off) {
    return nullptr;
  }
  const bool* const differs = watch.differs.get(
      open.desk, std::to_string(watch.packs_seen) + open.record->name,
      [saved = watch.pack, graded = given->pack()](const ClassRecord&, const TermOptions&) {
        // The gradebook takes no part of an edition for a new one.
        Pack same_lessons = *graded;
        std::erase_if(same_lessons.lessons, [&](const Shared<Lesson>& lesson) {
          return !find_by_id(saved->lessons, lesson->id);
        });
        return save_pack(*saved) != save_pack(same_lessons);
      });
  return differs != nullptr && *differs ? given : nullptr;
}

}  // namespace

const Assignment* OpenClass::assignment(const std::string& pack) const {
  return assignment_for(*record, pack);
}

void ask_to_give_a_pack(Context& context) {
  context.view.dialog = {[record = context.view.gradebook->desk.shown()->record](Context& now) {
    return draw_packs_to_give(now, record);
  }};
}

void ask_for_lessons(const OpenClass& open, const Assignment& assignment) {
  open.context.view.dialog = {LessonsQuestion(*open.record, assignment.pack(), {})};
}

void draw_regrade_offer(const OpenClass& open) {
  EditionWatch& watch = open.context.view.gradebook->edition;
  const Assignment* const given = assignment_to_regrade(open, watch);
  if (given == nullptr) {
    return;
  }
  Ui& ui = open.ui;
  ui.signed_paragraph("book.edition", Sign::Warning,
                      phrase("book.edition")
                          .with("file", open.context.workspace.file_name())
                          .with("pack", title_of(*given->pack())));
  if (ui.button("book.regrade", {.lit = true})) {
    ui.ignore_second_click();
    Assignment edited = *given;
    edited.editions = {watch.pack};
    open.desk.change(
        [key = open.record->key, edited](Gradebook& book) { book.assign(key, {edited}); });
  }
  ui.beside();
  if (ui.button("book.keep-edition")) {
    ui.ignore_second_click();
    watch.is_put_off = true;
  }
}

}  // namespace mangala::editor
