#pragma once

#include "editor/core/commands.hpp"
#include "editor/core/formats.hpp"
#include "editor/core/setup.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::editor {

/// With it, commands plan for themselves the steps whose boards they need.
inline const Analysis& no_analysis() {
  static InlineRunner jobs;
  static const Analysis analysis(jobs);
  return analysis;
}

inline Pack example_pack() {
  return load_pack_file(test::source_file("tests/data/example-pack.json"));
}

inline void edit_step_at_random(Document& document, test::Random& random) {
  Step step = *document.step();
  switch (random.between(0, 4)) {
    case 0:
      return set_position(document, {msg("side.south")}, random.position(RuleSet(), 5));
    case 1:
      step = with_type(step, *random.pick(step_types()), {}, std::nullopt);
      break;
    case 2:
      step.position.reset();
      break;
    case 3:
      step.rules = RulesSpec{.base = random.pick(preset_names.values())};
      break;
    default:
      step.text.set(Language::Turkish, "söz " + std::to_string(random.between(0, 999)));
  }
  replace_step(document, {msg("side.north"), random.coin() ? "typing" : ""}, step);
}

/// Selects a place and runs one command there, which may turn out to change nothing.
inline void edit_at_random(Document& document, test::Random& random) {
  const auto any_place = [&](Level level) {
    const auto lesson = static_cast<std::size_t>(random.between(0, 3));
    const auto step = static_cast<std::size_t>(random.between(0, 8));
    return nearest_place(document.pack(), {level, lesson, step});
  };
  const Analysis& none = no_analysis();
  if (random.coin()) {
    document.select(any_place(random.between(0, 5) == 0 ? Level::Lesson : Level::Step));
  }
  if (random.between(0, 3) == 0) {
    document.select(toggled(document.selection(), any_place(document.place().level)));
  }
  switch (random.between(0, 12)) {
    case 0:
      return add_lesson(document, Language::English);
    case 1:
      return add_step(document, none, *random.pick(step_types()));
    case 2:
      return remove_selected(document, none);
    case 3:
      return duplicate_selected(document, none);
    case 4:
      return move_selected(document, none, any_place(document.place().level));
    case 5:
      return random.coin() ? move_up(document, none) : move_down(document, none);
    case 6:
      if (const auto clip = copy_selected(document, none)) {
        document.select(any_place(Level::Step));
        paste(document, none, read_clip(write_clip(*clip)).value(), msg("side.south"));
      }
      return;
    default:
      if (document.step() != nullptr) {
        edit_step_at_random(document, random);
      }
  }
}

}  // namespace mangala::editor
