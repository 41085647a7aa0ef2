#include "editor/export/worksheets.hpp"

#include <algorithm>

#include "editor/export/entry_layout.hpp"
#include "editor/export/pages.hpp"

namespace mangala::exports {
namespace {

// In points.
constexpr float side_margin = 36;
constexpr float top_margin = 30;
constexpr float bottom_margin = 42;
constexpr float sheet_text_size = 11;
constexpr float key_text_size = 9.5F;

Extent extent_of(Paper paper) {
  return paper == Paper::A4 ? Extent{595.276F, 841.89F} : Extent{612, 792};
}

struct LessonEntries {
  Message title;
  Message description;
  /// Set if all the steps share their rules, which the steps then do not repeat.
  Message rules_name;
  std::vector<Entry> questions;
  std::vector<Entry> keys;
};

void hoist_rules_name(LessonEntries& lesson, Language language) {
  Message shared;
  for (const Entry& entry : lesson.questions) {
    if (shared.empty()) {
      shared = entry.rules_name;
    }
    if (entry.rules_name.empty() || entry.rules_name.in(language) != shared.in(language)) {
      return;
    }
  }
  lesson.rules_name = shared;
  for (Entry& entry : lesson.questions) {
    entry.rules_name = {};
  }
}

/// Only the lessons that have something to print.
std::vector<LessonEntries> word_lessons(const Selection& selection, Language language,
                                        const Control& control, std::vector<Message>& notices) {
  std::vector<LessonEntries> lessons;
  Headway headway{Stage::Wording, 0, selection.step_count()};
  for (std::size_t index = 0; index < selection.plans.size(); ++index) {
    const Lesson& lesson = *selection.pack.lessons[index];
    LessonEntries entries{title_of(lesson), Message::authored(lesson.description)};
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
      const StepPlan& plan = selection.plans[index][step];
      if (plan.playable) {
        Exercise exercise = exercise_of(lesson.steps[step], plan, step + 1, control.budget);
        entries.questions.push_back(std::move(exercise.question));
        if (exercise.key) {
          entries.keys.push_back(std::move(*exercise.key));
        }
      } else {
        notices.push_back(
            msg("export.left-out").with("step", lesson.id + "/" + lesson.steps[step]->id));
      }
      ++headway.done;
      control.reach(headway);
    }
    if (!entries.questions.empty()) {
      hoist_rules_name(entries, language);
      lessons.push_back(std::move(entries));
    }
  }
  return lessons;
}

class Booklet {
 public:
  Booklet(Surface& surface, const WorksheetOptions& options, Message pack_title)
      : surface_(surface),
        language_(options.language),
        pack_title_(std::move(pack_title)),
        area_{side_margin, top_margin, extent_of(options.paper).width - 2 * side_margin,
              extent_of(options.paper).height - top_margin - bottom_margin},
        sheet_type_(surface, language_, Ink::Black, sheet_text_size),
        key_type_(surface, language_, Ink::Black, key_text_size),
        filler_(area_.height) {}

  [[nodiscard]] std::size_t page_count() const { return filler_.pages().size(); }

  /// Each lesson starts a page, so that it can be handed out alone.
  void add_sheets(const LessonEntries& lesson) {
    const Typesetter& type = sheet_type_;
    const Block heavy_rule = stacked({{5}, type.rule(area_.width, 1.2F), {8}});
    const float half = area_.width / 2;
    const Block running_title = stacked({{10}, type.line(lesson.title, type.bold(), half - 12, 1)});
    filler_.start_section(
        lesson.title, Message::joined({pack_title_, lesson.title}, " · "),
        {beside(type.blank(msg("sheet.name"), half), running_title, half + 12), heavy_rule});

    Blocks head{name_and_date(), {8}};
    append(head, type.paragraph(lesson.title, type.bold(1.6F), area_.width));
    const Message rules =
        lesson.rules_name.empty() ? Message() : msg("sheet.rules").with("name", lesson.rules_name);
    append(head, type.paragraph(Message::joined({lesson.description, rules}, "\n"),
                                type.plain(0.9F), area_.width));
    filler_.add(head);
    Blocks divider{heavy_rule};
    for (const Blocks& row : lay_out_entries(type, lesson.questions, area_.width)) {
      filler_.add(row, divider);
      divider = {{7}, type.rule(area_.width, 0.4F), {8}};
    }
  }

  void start_key() {
    const Typesetter& type = key_type_;
    const Message name = msg("sheet.key");
    const Message full_name = Message::joined({name, pack_title_}, " · ");
    filler_.start_section(name, full_name, {type.line(full_name, type.bold(), area_.width), {8}});
    filler_.add({type.line(full_name, type.bold(1.85F), area_.width)});
    filler_.add(type.paragraph(msg("sheet.key.about"), type.plain(), area_.width));
  }

  void add_key(const LessonEntries& lesson) {
    const Typesetter& type = key_type_;
    Blocks heading = type.paragraph(lesson.title, type.bold(1.4F), area_.width);
    append(heading, {{2}, type.rule(area_.width, 1.2F), {6}});
    for (Blocks& row : lay_out_entries(type, lesson.keys, area_.width)) {
      const Blocks divider{{heading.empty() ? 7.F : 14.F}};
      append(heading, std::move(row));
      filler_.add(std::exchange(heading, {}), divider);
    }
  }

  void draw(const Control& control) {
    const Typesetter& type = key_type_;
    constexpr float number_room = 60;
    Headway headway{Stage::Drawing, 0, page_count()};
    for (const Page& page : filler_.pages()) {
      ++headway.done;
      for (const Message& bookmark : page.bookmarks) {
        surface_.bookmark_page(bookmark.in(language_));
      }
      draw_blocks(surface_, {area_.x, area_.y}, page.blocks);
      const Message number = Message::literal(std::to_string(headway.done));
      draw_blocks(surface_, {area_.x, area_.bottom() + 6},
                  {beside(type.line(page.footer, type.plain(0.85F), area_.width - number_room),
                          type.line(number, type.plain(0.85F), area_.width, 1), 0)});
      surface_.end_page();
      control.reach(headway);
    }
  }

 private:
  [[nodiscard]] Block name_and_date() const {
    const float part = area_.width / 100;
    const Block rest = beside(sheet_type_.blank(msg("sheet.class"), 21 * part),
                              sheet_type_.blank(msg("sheet.date"), 25 * part), 23 * part);
    return beside(sheet_type_.blank(msg("sheet.name"), 50 * part), rest, 52 * part);
  }

  Surface& surface_;
  Language language_;
  Message pack_title_;
  view::Rect area_;
  Typesetter sheet_type_;
  Typesetter key_type_;
  PageFiller filler_;
};

Message page_range(const char* key, std::size_t first, std::size_t count) {
  if (count == 0) {
    return {};
  }
  const std::string last = count == 1 ? "" : "–" + std::to_string(first + count - 1);
  return msg(key)
      .with("count", static_cast<std::int64_t>(count))
      .with("pages", std::to_string(first) + last);
}

}  // namespace

Worksheets make_worksheets(const Selection& selection, const WorksheetOptions& options,
                           const Control& control) {
  const std::unique_ptr<Surface> surface = open_surface(Format::Pdf, extent_of(options.paper));
  surface->set_title(title_of(selection.pack).in(options.language));
  Worksheets made;
  std::vector<LessonEntries> lessons =
      word_lessons(selection, options.language, control, made.notices);
  if (lessons.empty()) {
    throw Error(msg("export.no-steps"));
  }

  Booklet booklet(*surface, options, title_of(selection.pack));
  if (options.parts != Parts::Key) {
    for (const LessonEntries& lesson : lessons) {
      booklet.add_sheets(lesson);
    }
  }
  made.sheet_pages = booklet.page_count();
  std::erase_if(lessons, [](const LessonEntries& lesson) { return lesson.keys.empty(); });
  if (options.parts == Parts::Key || (options.parts == Parts::SheetsAndKey && !lessons.empty())) {
    booklet.start_key();
    for (const LessonEntries& lesson : lessons) {
      booklet.add_key(lesson);
    }
  }
  made.key_pages = booklet.page_count() - made.sheet_pages;

  booklet.draw(control);
  for (const Message& notice : surface->notices()) {
    made.notices.push_back(notice);
  }
  made.bytes = surface->finish();
  return made;
}

Message describe_pages(const Worksheets& worksheets) {
  return Message::joined(
      {page_range("export.pages.sheets", 1, worksheets.sheet_pages),
       page_range("export.pages.key", worksheets.sheet_pages + 1, worksheets.key_pages)});
}

}  // namespace mangala::exports
