#include "variants/side_by_side.hpp"

#include <algorithm>

#include "rules/position.hpp"

namespace mangala {

SideBySide::SideBySide(const std::vector<NamedRules>& variants,
                       const std::optional<Position>& start, Side learner)
    : learner_(learner) {
  enter({variants, variants, {start}});
}

void SideBySide::enter(State state) {
  state.boards = compare_boards(state.variants, state.trial, learner_);
  // Only the last move is ever shown, and the history would otherwise grow with its square.
  for (ComparedBoard& board : state.boards) {
    if (!board.reactions.empty()) {
      board.reactions = std::vector{board.reactions.back()};
    }
  }
  state.common = common_ground(state.variants, state.trial);
  history_.push_back(std::move(state));
}

Beat SideBySide::last_beat() const {
  Beat beat{.narration = summary()};
  for (const ComparedBoard& board : boards()) {
    const std::optional<Move> move =
        board.reactions.empty() ? std::nullopt : board.reactions.back().move;
    beat.tracks.push_back(move ? Beat::Track{move->before, move->events}
                               : Beat::Track{board.position, {}});
  }
  return beat;
}

Beat SideBySide::play(Pit pit) {
  Trial longer = trial();
  longer.moves.push_back(pit);
  enter({chosen(), variants(), std::move(longer)});
  return last_beat();
}

Beat SideBySide::play_from_common_ground(Pit pit) {
  Trial other = trial();
  other.moves.resize(common().value_or(CommonGround()).moves);
  other.moves.push_back(pit);
  enter({chosen(), variants(), std::move(other)});
  return last_beat();
}

void SideBySide::rejoin(std::size_t board) {
  enter({chosen(), variants(), {boards().at(board).position}});
}

void SideBySide::set_up(const std::optional<Position>& start) {
  enter({chosen(), chosen(), {start}});
}

void SideBySide::choose(const std::vector<NamedRules>& variants) {
  Trial kept;
  if (const std::optional<CommonGround>& ground = common()) {
    const bool is_own_start = !trial().start && ground->moves == 0;
    const bool suits_all = std::all_of(variants.begin(), variants.end(), [&](const auto& variant) {
      return is_possible(ground->position, variant.rules);
    });
    if (suits_all && !is_own_start) {
      kept.start = ground->position;
    }
  }
  enter({variants, variants, kept});
}

std::optional<Beat> SideBySide::show(const Difference& difference) {
  if (!difference.example) {
    enter({chosen(), chosen(), {}, difference});
    return std::nullopt;
  }
  const Example& example = *difference.example;
  enter({chosen(), example.stand_in ? std::vector{example.one, example.other} : chosen(),
         example.trial, difference});
  return last_beat();
}

void SideBySide::undo() {
  if (can_undo()) {
    history_.pop_back();
  }
}

bool SideBySide::can_play(Pit pit) const {
  for (std::size_t index = 0; index < boards().size(); ++index) {
    const ComparedBoard& board = boards()[index];
    if (board.impossible.empty() && is_legal(variants()[index].rules, board.position, pit)) {
      return true;
    }
  }
  return false;
}

bool SideBySide::parted() const {
  const std::optional<CommonGround>& ground = common();
  return !ground || ground->moves < trial().moves.size();
}

Message SideBySide::summary() const {
  if (trial().moves.empty()) {
    return msg("prompt.compare");
  }
  const bool marked = std::any_of(boards().begin(), boards().end(),
                                  [](const auto& board) { return !board.differing.empty(); });
  const bool everywhere = std::all_of(boards().begin(), boards().end(), [](const auto& board) {
    return !board.reactions.empty() && board.reactions.back().move;
  });
  const char* const outcome = parted() ? "variants.turn-differs" : "variants.agree";
  return Message::joined({msg(everywhere ? "variants.played" : "variants.played-where-legal")
                              .with("pit", trial().moves.back().number),
                          msg(marked ? "variants.marked" : outcome)});
}

std::vector<BoardView> SideBySide::views() const {
  std::vector<BoardView> all;
  for (const ComparedBoard& board : boards()) {
    BoardView view{.position = board.position,
                   .name = board.name,
                   .caption = board.story(),
                   .reason = board.reason};
    for (const Hole hole : board.differing) {
      view.highlights.push_back({hole, Emphasis::Differs});
    }
    all.push_back(std::move(view));
  }
  return all;
}

}  // namespace mangala
