#include "editor/export/sheet_layout.hpp"

#include <algorithm>
#include <utility>

#include "editor/export/entry_layout.hpp"
#include "editor/export/pages.hpp"
#include "editor/export/repetition.hpp"

namespace mangala::exports {
namespace {

/// Long words get smaller, and then take two lines.
Block filled_blank(const Typesetter& type, const char* label_key, const std::string& words,
                   float width) {
  const Message label = msg(label_key);
  Block blank = type.blank(label, width);
  if (words.empty()) {
    return blank;
  }
  const Message filling = Message::literal(words);
  const float start = type.width_of(label, type.plain()) + 0.7F * type.size();
  const float room = width - start;
  const float scale = std::clamp(room / (type.width_of(filling, type.bold()) + 1), 0.7F, 1.F);
  Blocks lines = type.paragraph(filling, type.bold(scale), room);
  lines.resize(std::min<std::size_t>(lines.size(), 2));
  const float drop = blank.height - height_of(lines) - 0.15F * type.size();
  const Block lowered = stacked({{drop}, stacked(std::move(lines))});
  return beside(std::move(blank), lowered, start);
}

/// If all the steps share their rules, takes the name from them and gives it.
Message hoist_rules_name(std::vector<Entry>& entries, Language language) {
  Message shared = entries.front().rules_name;
  const auto shares_it = [&](const Entry& entry) {
    return !entry.rules_name.empty() && entry.rules_name.in(language) == shared.in(language);
  };
  if (!std::all_of(entries.begin(), entries.end(), shares_it)) {
    return {};
  }
  for (Entry& entry : entries) {
    entry.rules_name = {};
  }
  return shared;
}

/// A frame with a small label over large words. `place` is as for a line.
Block framed(const Typesetter& type, const Message& label, const Message& words, float width,
             float place) {
  const float margin = 0.45F * type.size();
  const float inner = width - 2 * margin;
  Block contents = stacked({{2},
                            type.line(label, type.plain(0.8F), inner, 0.5F),
                            type.line(words, type.bold(1.8F), inner, place)});
  const float height = contents.height;
  const auto draw_frame = [=, color = type.theme().ink](view::Canvas& canvas, view::Point corner) {
    canvas.stroke_box({corner.x + 0.6F, corner.y, width - 1.2F, height}, 4, 1.2F, color);
  };
  return beside({height, draw_frame}, std::move(contents), margin);
}

/// The title and the lines under it. A test has its frames beside the title.
Blocks title_blocks(const Typesetter& type, const WordedLesson& lesson, std::size_t version,
                    const Message& about, float width) {
  const float em = type.size();
  if (!lesson.test) {
    Blocks blocks = type.paragraph(lesson.title, type.bold(1.6F), width);
    append(blocks, type.paragraph(about, type.plain(0.9F), width));
    return blocks;
  }
  const Message total = Message::literal("/ " + std::to_string(lesson.test->points));
  float frames_width = type.width_of(total, type.bold(1.8F)) + 5.5F * em;
  Block frames = framed(type, msg("sheet.score"), total, frames_width, 1);
  if (lesson.versions.size() > 1) {
    const Message letter = Message::literal(choice_letter(version));
    frames = beside(framed(type, msg("sheet.version"), letter, 4.4F * em, 0.5F), frames, 5 * em);
    frames_width += 5 * em;
  }
  const float left = width - frames_width - em;
  Blocks words = type.paragraph(lesson.title, type.bold(1.6F), left);
  append(words, type.paragraph(describe_terms(*lesson.test), type.bold(), left));
  append(words, type.paragraph(about, type.plain(0.9F), left));
  // The frames hang from the first line, so that long words can still break across pages.
  words.front() = {words.front().height, beside(words.front(), frames, left + em).draw};
  words.push_back({std::max(0.F, frames.height - height_of(words))});
  return words;
}

}  // namespace

Message version_name(const WordedLesson& lesson, std::size_t version) {
  return lesson.versions.size() > 1
             ? msg("sheet.version-name").with("letter", choice_letter(version))
             : Message();
}

Message describe_terms(const TestTerms& terms) {
  return Message::joined(
      {msg("sheet.total").with("count", terms.points),
       terms.minutes ? msg("sheet.minutes").with("count", *terms.minutes) : Message()},
      " · ");
}

std::vector<Blocks> sheet_pages(const Typesetter& type, const WordedLesson& lesson,
                                std::size_t version, Language language, Extent area) {
  std::vector<Entry> entries;
  for (const Entry& entry : lesson.versions[version].questions) {
    entries.push_back(said_once(entry, language));
  }
  const Message rules = hoist_rules_name(entries, language);
  const Entry& first = entries.front();
  const auto repeats_description = [&](const Message& words) {
    return say_the_same(lesson.description, words, language);
  };
  const bool is_described = !repeats_description(lesson.title) &&
                            !repeats_description(first.text) && !repeats_description(first.prompt);
  const Message about =
      Message::joined({is_described ? lesson.description : Message(),
                       rules.empty() ? Message() : msg("sheet.rules").with("name", rules)},
                      "\n");

  const Block heavy_rule = stacked({{5}, type.rule(area.width, 1.2F), {8}});
  const Block head_room{first_head(type, {}, {}, area.width).height};
  const float half = area.width / 2;
  // The letter comes first, where a long title cannot cut it off.
  const Message running_title =
      Message::joined({version_name(lesson, version), lesson.title}, " · ");
  const Block title_line = stacked({{10}, type.line(running_title, type.bold(), half - 12, 1)});
  PageFiller filler(area.height);
  filler.set_running_head({beside(head_room, title_line, half + 12), heavy_rule});
  Blocks head{head_room, {8}};
  append(head, title_blocks(type, lesson, version, about, area.width));
  filler.add(head);

  const Block gap{.height = 7, .stretches = true};
  Blocks divider{heavy_rule};
  for (const Blocks& row : lay_out_entries(type, entries, area.width)) {
    filler.add(row, divider);
    divider = {gap, type.rule(area.width, 0.4F), gap};
  }
  return filler.finish();
}

Block first_head(const Typesetter& type, const Pupil& pupil, const std::string& class_name,
                 float width) {
  const float part = width / 100;
  Block head = filled_blank(type, "sheet.name", pupil.name, 44 * part);
  head = beside(head, filled_blank(type, "sheet.number", pupil.number, 15 * part), 45.5F * part);
  head = beside(head, filled_blank(type, "sheet.class", class_name, 16 * part), 62 * part);
  return beside(head, type.blank(msg("sheet.date"), 20.5F * part), 79.5F * part);
}

Block running_head(const Typesetter& type, const Pupil& pupil, float width) {
  return filled_blank(type, "sheet.name", pupil.name, width / 2);
}

}  // namespace mangala::exports
