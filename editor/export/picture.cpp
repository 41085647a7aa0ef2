#include "editor/export/picture.hpp"

#include "editor/export/exercise.hpp"
#include "editor/export/repetition.hpp"
#include "editor/export/typesetter.hpp"
#include "lesson/steps/compare.hpp"
#include "rules/events.hpp"

namespace mangala::exports {
namespace {

constexpr Extent phone_extent{1080, 1920};
constexpr float phone_margin = 44;
constexpr float tallest_picture = 8000;

const StepPlan& playable_plan(const Selection& selection, StepPlace place) {
  const StepPlan& plan = selection.plans.at(place.lesson).at(place.step);
  if (!plan.playable) {
    std::vector<Message> reasons{msg("export.skipped-step")};
    for (const Problem& problem : plan.problems) {
      reasons.push_back(problem.message);
    }
    throw Error(Message::joined(std::move(reasons)));
  }
  return plan;
}

/// The blocks stand in the middle of the picture's height.
Picture paint_picture(const Blocks& blocks, Extent extent, float left, view::Color ground,
                      Format format) {
  const std::unique_ptr<Surface> surface = open_surface(format, extent);
  surface->fill_box({0, 0, extent.width, extent.height}, 0, ground);
  draw_blocks(*surface, {left, (extent.height - height_of(blocks)) / 2}, blocks);
  return {surface->finish(), extent, surface->notices()};
}

Blocks phone_blocks(const Typesetter& type, const Typesetter& board_type, const Entry& entry,
                    const Message& source) {
  const float width = phone_extent.width - 2 * phone_margin;
  const float em = type.size();
  Blocks blocks;
  const auto add = [&](const Message& words, view::Font font, float gap) {
    Blocks lines = type.paragraph(words, font, width);
    if (!lines.empty()) {
      append(blocks, std::move(lines));
      blocks.push_back({gap * em});
    }
  };
  add(source, type.plain(0.75F), 0.4F);
  append(blocks, {type.rule(width, 3), {em}});
  const bool has_title = !entry.title.empty();
  add(has_title ? entry.title : entry.prompt, type.bold(1.55F), 0.5F);
  add(entry.text, type.plain(), 0.6F);
  if (entry.picture) {
    append(blocks, {Typesetter::picture(entry.picture->image, width, 10 * em, 0.5F), {0.6F * em}});
  }
  add(has_title ? entry.prompt : Message(), type.bold(1.1F), 0.6F);

  for (const Diagram& diagram : entry.diagrams) {
    constexpr float largest_unit = 170;
    if (diagram.blank) {
      add(msg("sheet.phone.what-follows"), type.bold(1.1F), 0.6F);
      break;
    }
    append(blocks, {{0.6F * em}, board_type.figure(diagram, width, largest_unit), {em}});
  }
  for (const Message& words : entry.story) {
    add(words, type.plain(), 0.4F);
  }
  append(blocks, type.choices(entry.choices, width));
  append(blocks, {{entry.choices.empty() ? 0 : em}, type.rule(width, 3), {0.4F * em}});
  if (!entry.rules_name.empty()) {
    add(msg("sheet.rules").with("name", entry.rules_name), type.plain(0.75F), 0);
  }
  const Diagram& start = entry.diagrams.front();
  const bool shows_result = entry.diagrams.size() > 1 && !entry.diagrams.back().blank;
  if (!entry.prompt.empty() && !shows_result && start.position.to_move() == start.bottom) {
    add(msg("sheet.phone.your-move"), type.plain(0.75F), 0);
  }
  return blocks;
}

}  // namespace

Diagram diagram_of(const Selection& selection, StepPlace place, const std::vector<Pit>& moves,
                   const std::optional<RuleSet>& rules) {
  const StepPlan& plan = playable_plan(selection, place);
  const Position start = rules ? variant_start(plan, *rules) : *plan.start;
  if (!moves.empty()) {
    return {play_line(rules.value_or(plan.rules), start, moves).back().after, plan.learner};
  }
  return {start, plan.learner, selection.pack.lessons[place.lesson]->steps[place.step]->marks};
}

Picture make_slide_picture(const Diagram& diagram, const PictureOptions& options) {
  constexpr float width = 1600;
  constexpr float margin = 24;
  constexpr float largest_unit = 200;
  const std::unique_ptr<Surface> ruler = open_surface(options.format, {1, 1});
  const Typesetter type(*ruler, options.language, options.ink, 36);
  const Blocks blocks{type.figure(diagram, width - 2 * margin, largest_unit)};
  return paint_picture(blocks, {width, std::ceil(height_of(blocks) + 2 * margin)}, margin,
                       type.theme().card, options.format);
}

Picture make_phone_picture(const Selection& selection, StepPlace place,
                           const PictureOptions& options) {
  const Lesson& lesson = *selection.pack.lessons.at(place.lesson);
  // Only the key needs a search, and a picture has no key.
  constexpr Budget no_search{0};
  const StepPlan& plan = playable_plan(selection, place);
  Entry entry = exercise_of(lesson.steps[place.step], plan, place.step + 1, no_search).question;
  if (entry.title.empty() && entry.text.empty()) {
    entry.text = Message::authored(lesson.description);
  }
  if (lesson.steps[place.step]->type().builds_board) {
    // The board is the thing to fill in, and no move follows.
    entry.diagrams = {diagram_of(selection, place)};
  }
  entry = said_once(entry, options.language);
  const bool names_pack =
      !say_the_same(title_of(selection.pack), title_of(lesson), options.language);
  const Message source =
      Message::joined({names_pack ? title_of(selection.pack) : Message(), title_of(lesson)}, " · ");
  const std::unique_ptr<Surface> ruler = open_surface(options.format, {1, 1});
  const Typesetter board_type(*ruler, options.language, options.ink, 42);
  Blocks blocks;
  float height = 0;
  for (const float size : {62.F, 56.F, 50.F, 44.F, 38.F}) {
    blocks = phone_blocks({*ruler, options.language, options.ink, size}, board_type, entry, source);
    height = std::ceil(height_of(blocks) + 2 * phone_margin);
    if (height <= phone_extent.height) {
      break;
    }
  }
  if (height > tallest_picture) {
    throw Error(msg("export.too-long"));
  }
  return paint_picture(blocks, {phone_extent.width, std::max(height, phone_extent.height)},
                       phone_margin, theme_of(options.ink).page, options.format);
}

}  // namespace mangala::exports
