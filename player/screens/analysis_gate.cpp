#include "screens/analysis_gate.hpp"

#include <algorithm>

#include "learner/standings.hpp"
#include "learner/time_limit.hpp"
#include "rules/notation.hpp"
#include "rules/position.hpp"
#include "screens/analysis.hpp"
#include "screens/live_attendance.hpp"

namespace mangala::view {
namespace {

bool is_being_sat(Context& context, const Shared<Pack>& pack, std::size_t index) {
  const Lesson& lesson = *pack->lessons[index];
  if (may_show(Secret::Hint, *pack, lesson, Viewer::Pupil)) {
    return false;
  }
  const AnswerLog& log = context.workbook().log();
  const Answers& answers = log.answers_in(pack->id);
  const bool is_begun = std::any_of(answers.begin(), answers.end(), [&](const GivenAnswer& answer) {
    return answer.mode == Mode::Test && answer.lesson() == lesson.id;
  });
  if (!is_begun) {
    return false;
  }
  const std::optional<std::int64_t> end = end_of_sitting(*pack, lesson, log);
  return (!end || context.workbook().now() < *end) &&
         !steps_to_do(context.progress(), pack, index).empty();
}

Message barrier_in_class(Attendance& attendance) {
  if (!attendance.is_seated()) {
    return msg("analysis.barred.class");
  }
  const live::Play& play = attendance.device().play();
  if (play.is_open() && play.own_table() != nullptr && !play.own_table()->is_over()) {
    return msg("analysis.barred.game");
  }
  const live::Way way = attendance.setting().way;
  const bool is_answering = way == live::Way::Test
                                ? attendance.phase() != live::Phase::Revealed
                                : way == live::Way::Together && attendance.has_lessons();
  return is_answering ? msg("analysis.barred.class") : Message();
}

std::optional<Position> written_board(const Step& step) {
  try {
    return step.position ? std::optional(parse_unchecked_position(*step.position, RuleSet()))
                         : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool is_opening_position(const Position& board) {
  Position opening(board.pits());
  for (const Hole hole : all_holes(board.pits())) {
    opening.set_stones(hole, hole.is_store() ? 0 : board.stones({Side::South, Pit{1}}));
  }
  opening.set_to_move(board.to_move());
  return board == opening;
}

bool passes(const GameRecord& game, const Position& board) {
  return game.position() == board ||
         std::any_of(game.moves().begin(), game.moves().end(),
                     [&board](const Move& move) { return move.before == board; });
}

/// Whether a later step of the lesson asks about a board of this game, and has not been answered.
bool is_asked_later(Context& context, const StepRef& step, const GameRecord& game) {
  bool goes_on = true;
  for (StepRef later = step; ++later.step_index < step.lesson().steps.size();) {
    if (later.step().position) {
      const std::optional<Position> board = written_board(later.step());
      goes_on = board && passes(game, *board);
    }
    if (goes_on && later.step().type().is_question && !context.progress().is_done(later)) {
      return true;
    }
  }
  return false;
}

/// The step's moves, if they lead to its board, and otherwise that board alone.
std::optional<GameRecord> game_of_step(const Session& session) {
  const StepView& view = session.view();
  const bool has_line = !view.line.empty() && view.line_played > 0;
  try {
    GameRecord game(session.rules(),
                    has_line ? view.line.front().before : view.boards.at(0).position);
    validate(game.start(), game.rules());
    for (std::size_t index = 0; has_line && index < view.line_played; ++index) {
      game.play(view.line[index].pit);
    }
    return game;
  } catch (const Error&) {
    // A board that only illustrates something may be one that no game can reach.
    return std::nullopt;
  }
}

}  // namespace

Message analysis_barrier(Context& context) {
  if (context.is_in_contest()) {
    return msg("analysis.barred.game");
  }
  if (Attendance* const attendance = context.attendance()) {
    return barrier_in_class(*attendance);
  }
  for (const Shared<Pack>& pack : context.library().packs()) {
    for (std::size_t lesson = 0; lesson < pack->lessons.size(); ++lesson) {
      if (is_being_sat(context, pack, lesson)) {
        return msg("analysis.barred.test").with("test", title_of(*pack->lessons[lesson]));
      }
    }
  }
  return {};
}

void unless_barred(Context& context, const Action& action) {
  context.when_marked([&context, action] {
    if (const Message barrier = analysis_barrier(context); barrier.empty()) {
      action();
    } else {
      context.tell(msg("analysis.title"), barrier);
    }
  });
}

bool close_if_barred(Context& context, const Screen& screen, const Message& title) {
  const Message barrier = analysis_barrier(context);
  if (!barrier.empty()) {
    context.close(screen);
    context.tell(title, barrier);
  }
  return !barrier.empty();
}

std::vector<Position> unanswered_boards(Context& context) {
  if (context.is_hosted) {
    return {};
  }
  std::vector<Shared<Pack>> packs = context.library().packs();
  if (Attendance* const attendance = context.attendance();
      attendance != nullptr && attendance->is_seated()) {
    packs = {attendance->device().pack()};
  }
  const Viewer viewer = context.class_mode ? Viewer::Teacher : Viewer::Pupil;
  std::vector<Position> boards;
  for (const Shared<Pack>& pack : packs) {
    const bool is_rated = is_puzzle_set(*pack) && !context.class_mode;
    for (const StepRef& step : all_steps_of(pack)) {
      const bool counts = is_rated || !may_show(Secret::Hint, *pack, step.lesson(), viewer);
      if (!counts || !step.step().type().is_question || context.progress().is_done(step)) {
        continue;
      }
      if (const std::optional<Position> board = written_board(step.step())) {
        boards.push_back(*board);
      }
    }
  }
  return boards;
}

bool gives_away(const GameRecord& game, const std::vector<Position>& boards) {
  // Honest play from the opening position may come by a puzzle's board.
  return !is_opening_position(game.start()) &&
         std::any_of(boards.begin(), boards.end(),
                     [&game](const Position& board) { return passes(game, board); });
}

std::optional<Button> analysis_button(Context& context, const Session& session, Viewer viewer) {
  const StepView& view = session.view();
  if (session.finished() || !view.done || view.boards.empty() || context.is_hosted) {
    return std::nullopt;
  }
  const StepRef& step = session.current();
  if (!may_show(Secret::Key, *step.pack, step.lesson(), viewer)) {
    return std::nullopt;
  }
  const Action open = [&context, &session, step, bottom = view.bottom] {
    const std::optional<GameRecord> game = game_of_step(session);
    if (!game) {
      context.tell(msg("analysis.title"), msg("analysis.barred.board"));
      return;
    }
    context.when_marked([&context, step, bottom, played = *game] {
      if (!context.class_mode && !is_puzzle_set(*step.pack) &&
          is_asked_later(context, step, played)) {
        context.tell(msg("analysis.title"), msg("analysis.barred.question"));
      } else {
        open_analysis(context, played, {.shown = 0, .bottom = bottom});
      }
    });
  };
  return Button{"analyse", msg("analysis.title"), open, ButtonKind::Normal, Icon::Lens, true};
}

}  // namespace mangala::view
