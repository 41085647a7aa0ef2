#include <algorithm>

#include "editor/panels/board.hpp"
#include "editor/panels/panels.hpp"
#include "lesson/steps/compare.hpp"
#include "lesson/steps/demo.hpp"
#include "pack/limits.hpp"
#include "rules/game_record.hpp"
#include "rules/position.hpp"

namespace mangala::editor {
namespace {

/// The moves up to the first that cannot be played. A comparison follows its first rule set.
GameRecord replay(const Context& context, const std::vector<Pit>& moves) {
  GameRecord game(context.board.rules, *context.board.start);
  const auto* const compare = context.step().body.as<CompareStep>();
  try {
    if (compare != nullptr && !compare->variants.empty()) {
      const RuleSet rules = compare->variants.front().rule_set();
      const Position start = variant_start({.rules = game.rules(), .start = game.start()}, rules);
      validate(rules);
      validate(start, rules);
      game = GameRecord(rules, start);
    }
    game.play_all(moves);
  } catch (const Error&) {
    // The problems list says what is wrong with the rest.
    return game;
  }
  return game;
}

void draw_move_buttons(Context& context, const std::vector<Move>& moves, std::size_t shown) {
  Ui& ui = context.ui;
  if (ui.button("record.start", {.lit = shown == 0})) {
    context.view.step.moves_shown = 0;
  }
  const auto room = static_cast<std::size_t>(std::max(room_left() / ui.px(104) - 1, 2.F));
  const std::size_t end = std::min(moves.size(), std::max(shown + 1, room));
  for (std::size_t index = end - std::min(end, room); index < end; ++index) {
    ui.beside();
    const Message label = phrase("record.move")
                              .with("number", ordinal(index))
                              .with("move", short_move_name(moves[index], context.learner()));
    if (ui.button("record." + std::to_string(ordinal(index)), label, {.lit = shown == index + 1})) {
      context.view.step.moves_shown = index + 1;
    }
  }
}

/// Returns whether the author agrees to lose the moves after those that are shown.
bool confirm_replacing(Context& context, Pit pit, std::size_t shown, std::size_t recorded) {
  Ui& ui = context.ui;
  show_hint(context,
            phrase("record.would-replace")
                .with("pit", pit.number)
                .with("number", ordinal(shown))
                .with("count", static_cast<std::int64_t>(recorded - shown)),
            palette::warning);
  const bool agrees = ui.button("record.replace");
  ui.beside();
  if (ui.button("record.keep", {.lit = true}) || agrees) {
    context.view.step.replacing_move.reset();
  }
  return agrees;
}

/// A caption is about its move, and would be wrong for another.
void drop_stale_captions(DemoStep& demo, const std::vector<Pit>& before) {
  const auto kept =
      std::mismatch(before.begin(), before.end(), demo.moves.begin(), demo.moves.end());
  if (kept.first != before.end()) {
    demo.captions.resize(
        std::min(demo.captions.size(), static_cast<std::size_t>(kept.first - before.begin())));
  }
}

}  // namespace

std::optional<Change> record_moves(Context& context, std::vector<Pit>& moves) {
  const GameRecord game = replay(context, moves);
  const std::vector<Move>& played = game.moves();
  std::optional<std::size_t>& moves_shown = context.view.step.moves_shown;
  const std::size_t shown = std::min(moves_shown.value_or(played.size()), played.size());
  BoardScene scene{.position = shown == 0 ? game.start() : played[shown - 1].after};
  scene.chips = chips_for(game.rules(), scene.position);
  for (Chip& chip : scene.chips) {
    chip.lit = shown < played.size() && chip.move.pit == moves[shown];
  }
  std::optional<Pit> pit = show_board(context, scene).move_in(context.board.rules, scene.position);
  std::optional<Pit>& replacing = context.view.step.replacing_move;
  if (pit && shown < moves.size()) {
    replacing = moves[shown] == pit ? std::nullopt : pit;
    moves_shown = replacing ? shown : shown + 1;
    pit.reset();
  }
  if (replacing &&
      (shown == moves.size() || !is_legal(context.board.rules, scene.position, *replacing))) {
    replacing.reset();
  }

  if (const std::optional<Pit> proposed = replacing) {
    pit = confirm_replacing(context, *proposed, shown, moves.size()) ? proposed : std::nullopt;
  } else {
    show_hint(context, phrase(shown < moves.size() ? "hint.record-over" : "hint.record"));
    draw_move_buttons(context, played, shown);
    if (context.ui.button("record.take-back", {.enabled = !moves.empty()})) {
      moves.pop_back();
      moves_shown.reset();
      return Change{phrase("record.take-back")};
    }
  }
  if (!pit || shown >= limits::moves) {
    return std::nullopt;
  }
  moves.resize(shown);
  moves.push_back(*pit);
  moves_shown.reset();
  return Change{phrase("change.record")};
}

std::optional<Change> choose_move(Context& context, std::optional<Pit>& move) {
  const BoardScene scene = opening_scene(context);
  const std::optional<Pit> pit =
      show_board(context, scene).move_in(context.board.rules, scene.position);
  show_hint(context, phrase("hint.move"));
  if (!pit) {
    return std::nullopt;
  }
  move = pit;
  return Change{phrase("field.move")};
}

void draw_recorder(Context& context) {
  Step step = context.step();
  if (const std::optional<Change> change = editing_of(step).record(context, step.body)) {
    for (const char* const replaced : {"moves", "move", "holes", "find"}) {
      step.kept.forget(replaced);
    }
    if (auto* const demo = step.body.as<DemoStep>()) {
      drop_stale_captions(*demo, context.step().body.get<DemoStep>().moves);
    }
    context.edit_step(*change, std::move(step));
  }
}

}  // namespace mangala::editor
