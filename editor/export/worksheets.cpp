#include "editor/export/worksheets.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "editor/export/copies.hpp"
#include "editor/export/entry_layout.hpp"
#include "editor/export/pages.hpp"
#include "lesson/disclosure.hpp"

namespace mangala::exports {
namespace {

// In points.
constexpr float side_margin = 36;
constexpr float top_margin = 30;
constexpr float bottom_margin = 42;
/// A lesson is set smaller only where that saves a page, which is a sheet for every pupil.
constexpr std::array sheet_text_sizes{11.F, 10.5F, 10.F};
constexpr float key_text_size = 9.5F;
constexpr float footer_text_size = 8;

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
        Step printed = *lesson.steps[step];
        if (!may_show(Secret::Note, selection.pack, lesson, Viewer::Teacher)) {
          printed.notes = {};
        }
        Exercise exercise = exercise_of(printed, plan, step + 1, control.budget);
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

Block name_and_date(const Typesetter& type, float width) {
  const float part = width / 100;
  const Block rest = beside(type.blank(msg("sheet.class"), 21 * part),
                            type.blank(msg("sheet.date"), 25 * part), 23 * part);
  return beside(type.blank(msg("sheet.name"), 50 * part), rest, 52 * part);
}

std::vector<Blocks> sheet_pages(const Typesetter& type, const LessonEntries& lesson,
                                view::Rect area) {
  const Block heavy_rule = stacked({{5}, type.rule(area.width, 1.2F), {8}});
  const float half = area.width / 2;
  const Block running_title = stacked({{10}, type.line(lesson.title, type.bold(), half - 12, 1)});
  PageFiller filler(area.height);
  filler.set_running_head(
      {beside(type.blank(msg("sheet.name"), half), running_title, half + 12), heavy_rule});

  Blocks head{name_and_date(type, area.width), {8}};
  append(head, type.paragraph(lesson.title, type.bold(1.6F), area.width));
  const Message rules =
      lesson.rules_name.empty() ? Message() : msg("sheet.rules").with("name", lesson.rules_name);
  append(head, type.paragraph(Message::joined({lesson.description, rules}, "\n"), type.plain(0.9F),
                              area.width));
  filler.add(head);

  const Block gap{.height = 7, .stretches = true};
  Blocks divider{heavy_rule};
  for (const Blocks& row : lay_out_entries(type, lesson.questions, area.width)) {
    filler.add(row, divider);
    divider = {gap, type.rule(area.width, 0.4F), gap};
  }
  return filler.finish();
}

std::vector<Blocks> key_pages(const Typesetter& type, const Message& title,
                              const std::vector<LessonEntries>& lessons, view::Rect area,
                              const Control& control) {
  const auto running_head = [&](const Message& lesson) {
    const Message words = Message::joined({msg("sheet.key"), lesson}, " · ");
    return Blocks{type.line(words, type.bold(), area.width), {8}};
  };
  PageFiller filler(area.height);
  filler.add({type.line(title, type.bold(1.85F), area.width)});
  filler.add(type.paragraph(msg("sheet.key.about"), type.plain(), area.width));
  for (const LessonEntries& lesson : lessons) {
    control.stop_if_cancelled();
    filler.set_running_head(running_head({}));
    // The heading goes with the first answer, so that it never ends a page.
    Blocks heading = type.paragraph(lesson.title, type.bold(1.4F), area.width);
    append(heading, {{2}, type.rule(area.width, 1.2F), {6}});
    for (Blocks& row : lay_out_entries(type, lesson.keys, area.width)) {
      const Blocks divider{{heading.empty() ? 7.F : 14.F}};
      append(heading, std::move(row));
      filler.add(std::exchange(heading, {}), divider);
      filler.set_running_head(running_head(lesson.title));
    }
  }
  return filler.finish();
}

class Booklet {
 public:
  Booklet(Surface& surface, const WorksheetOptions& options, Message pack_title,
          const Control& control)
      : surface_(surface),
        control_(control),
        language_(options.language),
        pack_title_(std::move(pack_title)),
        area_{side_margin, top_margin, extent_of(options.paper).width - 2 * side_margin,
              extent_of(options.paper).height - top_margin - bottom_margin} {}

  [[nodiscard]] std::size_t page_count() const {
    std::size_t count = 0;
    for (const Section& section : sections_) {
      count += section.pages.size();
    }
    return count;
  }

  /// Each lesson starts a page, so that it can be handed out alone.
  void add_sheets(const LessonEntries& lesson) {
    std::vector<Blocks> fewest;
    for (const float size : sheet_text_sizes) {
      control_.stop_if_cancelled();
      std::vector<Blocks> pages = sheet_pages(type(size), lesson, area_);
      if (fewest.empty() || pages.size() < fewest.size()) {
        fewest = std::move(pages);
      }
    }
    sections_.push_back(
        {lesson.title, Message::joined({pack_title_, lesson.title}, " · "), std::move(fewest)});
  }

  void add_key(const std::vector<LessonEntries>& lessons) {
    const Message title = Message::joined({msg("sheet.key"), pack_title_}, " · ");
    sections_.push_back(
        {msg("sheet.key"), title, key_pages(type(key_text_size), title, lessons, area_, control_)});
  }

  void draw() {
    Headway headway{Stage::Drawing, 0, page_count()};
    for (const Section& section : sections_) {
      surface_.bookmark_page(section.bookmark.in(language_));
      for (const Blocks& page : section.pages) {
        draw_blocks(surface_, {area_.x, area_.y}, page);
        draw_footer(section.footer, ++headway.done);
        surface_.end_page();
        control_.reach(headway);
      }
    }
  }

 private:
  struct Section {
    Message bookmark;
    Message footer;
    std::vector<Blocks> pages;
  };

  [[nodiscard]] Typesetter type(float size) const {
    return {surface_, language_, Ink::Black, size};
  }

  void draw_footer(const Message& words, std::size_t page) {
    constexpr float number_room = 60;
    const Typesetter small = type(footer_text_size);
    const Message number = Message::literal(std::to_string(page));
    draw_blocks(surface_, {area_.x, area_.bottom() + 8},
                {beside(small.line(words, small.plain(), area_.width - number_room),
                        small.line(number, small.plain(), area_.width, 1), 0)});
  }

  Surface& surface_;
  const Control& control_;
  Language language_;
  Message pack_title_;
  view::Rect area_;
  std::vector<Section> sections_;
};

Pdf print_booklet(const Selection& selection, const WorksheetOptions& options,
                  const Control& control, const char* summary_key,
                  const std::function<void(Booklet&)>& fill) {
  const std::unique_ptr<Surface> surface = open_surface(Format::Pdf, extent_of(options.paper));
  surface->set_title(title_of(selection.pack).in(options.language));
  Booklet booklet(*surface, options, title_of(selection.pack), control);
  fill(booklet);
  booklet.draw();
  const auto pages = static_cast<std::int64_t>(booklet.page_count());
  Pdf made{.summary = msg(summary_key).with("count", pages), .notices = surface->notices()};
  made.bytes = surface->finish();
  return made;
}

}  // namespace

Worksheets make_worksheets(const Selection& selection, const WorksheetOptions& options,
                           const Control& control) {
  if (options.parts != Parts::Sheets) {
    for (const Shared<Lesson>& lesson : selection.pack.lessons) {
      require_key(selection.pack, *lesson);
    }
  }
  std::vector<Message> notices = giveaway_notices(selection);
  std::vector<LessonEntries> lessons = word_lessons(selection, options.language, control, notices);
  if (lessons.empty()) {
    throw Error(msg("export.no-steps"));
  }

  Worksheets made;
  if (options.parts != Parts::Key) {
    made.sheets =
        print_booklet(selection, options, control, "export.pages.sheets", [&](Booklet& booklet) {
          for (const LessonEntries& lesson : lessons) {
            booklet.add_sheets(lesson);
          }
        });
  }
  if (options.parts != Parts::Sheets) {
    std::erase_if(lessons, [](const LessonEntries& lesson) { return lesson.keys.empty(); });
    made.key = print_booklet(selection, options, control, "export.pages.key",
                             [&](Booklet& booklet) { booklet.add_key(lessons); });
  }
  std::vector<Message>& first = (made.sheets ? made.sheets : made.key)->notices;
  first.insert(first.begin(), notices.begin(), notices.end());
  return made;
}

std::filesystem::path key_file_beside(std::filesystem::path sheets, const std::string& word) {
  if (ascii_lower(sheets.extension().string()) == ".pdf") {
    sheets.replace_extension();
  }
  return sheets += "-" + word + ".pdf";
}

}  // namespace mangala::exports
