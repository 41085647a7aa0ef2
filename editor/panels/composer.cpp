#include <imgui.h>

#include <numeric>

#include "editor/core/commands.hpp"
#include "editor/panels/board.hpp"
#include "editor/panels/panels.hpp"
#include "editor/ui/form.hpp"
#include "explain/goal.hpp"
#include "explain/move.hpp"
#include "explain/words.hpp"
#include "search/goal.hpp"

namespace mangala::editor {
namespace {

constexpr int most_at_once = 200;
constexpr int largest_seed = 999'999;

Field field(const std::string& name) {
  return {"composer", name, phrase("composer." + name)};
}

void draw_length(Form& form, std::optional<int>& moves) {
  std::vector<int> numbers(longest_puzzle);
  std::iota(numbers.begin(), numbers.end(), 1);
  form.any_or_one_of(field("moves"), moves, numbers, [](int number) {
    return Option{std::to_string(number), Message::literal(std::to_string(number))};
  });
}

void draw_goal(Form& form, GoalType& goal) {
  constexpr std::array goals{GoalType::Win, GoalType::Capture, GoalType::Gain, GoalType::Defend};
  const auto name_of = [](GoalType type) {
    return msg("goal-type." + goal_type_names.of(type));
  };
  std::vector<Option> options;
  options.reserve(goals.size());
  for (const GoalType each : goals) {
    options.push_back({goal_type_names.of(each), name_of(each)});
  }
  if (const std::optional<std::size_t> chosen =
          form.choice(field("goal"), name_of(goal), options)) {
    goal = goals.at(*chosen);
  }
}

void draw_request(Context& context, PuzzleRequest& request) {
  Kept unused;
  Form form(context, "composer", unused);
  context.ui.heading(phrase("composer.request"));
  context.ui.caption(phrase("field.rules"));
  form.rule_set("rules", request.rules);
  draw_goal(form, request.goal);
  draw_length(form, request.moves);
  std::vector<PuzzleTheme> themes;
  for (const PuzzleTheme theme : puzzle_theme_names.values()) {
    if (can_occur(theme, request.rules.rule_set())) {
      themes.push_back(theme);
    }
  }
  form.any_or_one_of(field("theme"), request.theme, themes, [&](PuzzleTheme theme) {
    const std::string name = puzzle_theme_names.of(theme);
    return Option{name, in_terms_of(request.rules.rule_set(), theme_name(theme)),
                  msg("theme." + name + ".about")};
  });
  form.any_difficulty(field("difficulty"), request.difficulty);
  form.number(field("least-stones"), request.least_stones, 0, request.most_stones);
  form.number(field("most-stones"), request.most_stones, request.least_stones, max_stones);
  form.number(field("count"), request.count, 1, most_at_once);
  auto seed = static_cast<int>(request.seed);
  if (form.number(field("seed"), seed, 0, largest_seed)) {
    request.seed = static_cast<std::uint64_t>(seed);
  }
}

void draw_buttons(Context& context, Composer& composer) {
  Ui& ui = context.ui;
  const bool has_puzzles = !composer.running() && !composer.puzzles().empty();
  if (composer.running() && ui.button("composer.stop", {.lit = true})) {
    composer.stop();
  } else if (!composer.running() && ui.button("composer.start", {.lit = !has_puzzles})) {
    composer.start(context.workspace.step_jobs(), context.document().pack());
    context.view.puzzle_shown = 0;
  }
  ui.beside();
  const bool has_lesson = context.document().lesson() != nullptr;
  if (ui.button("composer.add",
                {.lit = has_puzzles && has_lesson, .enabled = has_puzzles && has_lesson})) {
    context.edit([&composer](Document& document) { composer.add_to_selected_lesson(document); });
  }
  ui.beside();
  if (ui.button("composer.add-lesson", {.enabled = has_puzzles})) {
    context.edit([&composer](Document& document) { composer.add_as_new_lesson(document); });
  }
  ui.beside();
  if (ui.button("composer.close")) {
    context.view.show(Centre::Selection);
  }
}

void draw_preview(Context& context, const Puzzle& puzzle) {
  Ui& ui = context.ui;
  const Side learner = puzzle.position.to_move().value();
  ImGui::Dummy({room_left(), std::min(room_left() * 0.46F, ImGui::GetWindowHeight() * 0.4F)});
  const view::BoardLayout layout(last_item_box(),
                                 {puzzle.position.pits(), learner, true, ui.px(13)});
  const view::BoardPicture picture{
      .stones = view::Stones(puzzle.position),
      .highlights = {{{learner, puzzle.solution.front().pit}, Emphasis::Right}}};
  DrawListCanvas canvas = ui.canvas();
  view::draw_board(canvas, layout, picture, board_theme(), ui.language);
  ui.paragraph("composer.solution", summarise_moves(puzzle.solution, learner), palette::soft);
}

Message describe_row(const Puzzle& puzzle, std::size_t index) {
  std::vector<Message> themes;
  themes.reserve(puzzle.themes.size());
  for (const PuzzleTheme theme : puzzle.themes) {
    themes.push_back(theme_name(theme));
  }
  const Message row =
      phrase("composer.row")
          .with("index", ordinal(index))
          .with("goal", describe_goal(puzzle.goal))
          .with("difficulty",
                msg("difficulty." + std::to_string(estimate_difficulty(puzzle.features))));
  return Message::joined({row, Message::joined(std::move(themes), ", ")}, " · ");
}

void draw_puzzles(Context& context, Composer& composer) {
  Ui& ui = context.ui;
  std::size_t& shown = context.view.puzzle_shown;
  shown = std::min(shown, composer.puzzles().size() - 1);
  draw_preview(context, composer.puzzles()[shown]);
  if (ui.button("composer.discard", {.enabled = !composer.running(), .small = true})) {
    context.requests.emplace_back([&composer, index = shown] { composer.discard(index); });
  }
  ImGui::BeginChild("puzzles", {0, std::max(ImGui::GetContentRegionAvail().y, ui.px(90))});
  for (std::size_t index = 0; index < composer.puzzles().size(); ++index) {
    const std::string words = ui.say(describe_row(composer.puzzles()[index], index));
    if (ui.row("composer.puzzle." + std::to_string(ordinal(index)), words, index == shown)) {
      shown = index;
    }
    Ui::write(last_item_box().inset(ui.px(8), 0), words, ui.fonts.body, palette::text);
  }
  ImGui::EndChild();
}

}  // namespace

void draw_composer(Context& context, view::Rect area, view::Rect side) {
  Composer& composer = *context.view.composer;
  composer.update();
  composer.follow(rules_after_selection(context.document()));
  {
    const Panel panel("composer-request", side);
    draw_request(context, composer.request);
  }
  const Panel panel("composer", area);
  context.ui.heading(phrase("composer.title"));
  draw_buttons(context, composer);
  const Message status = composer.status();
  context.ui.paragraph("composer.status", status.empty() ? phrase("composer.about") : status);
  if (composer.running()) {
    const auto found = static_cast<float>(composer.puzzles().size());
    context.ui.progress_bar(found / static_cast<float>(composer.asked().count));
    context.animating = true;
  }
  if (!composer.puzzles().empty()) {
    draw_puzzles(context, composer);
  }
}

}  // namespace mangala::editor
