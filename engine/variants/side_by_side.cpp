#include "variants/side_by_side.hpp"

#include <algorithm>

#include "rules/position.hpp"

namespace mangala {
namespace {

Beat beat_of(const std::vector<ComparedBoard>& boards, std::size_t reaction) {
  Beat beat;
  for (const ComparedBoard& board : boards) {
    const std::optional<Move> move =
        board.reactions.empty() ? std::nullopt : board.reactions[reaction].move;
    beat.tracks.push_back(move ? Beat::Track::of(*move) : Beat::Track{board.position, {}});
  }
  return beat;
}

/// A stand-in's two, or else those of the chosen games whose board the example fits.
std::vector<NamedRules> cast_of(const Example& example, std::vector<NamedRules> chosen) {
  if (example.stand_in) {
    return {example.one, example.other};
  }
  std::erase_if(chosen, [&example](const NamedRules& variant) {
    return example.trial.start && variant.rules.pits != example.trial.start->pits();
  });
  // A phone shows only the first two.
  if (!share_a_board(chosen)) {
    std::stable_partition(chosen.begin(), chosen.end(), [&example](const NamedRules& variant) {
      return variant.rules == example.one.rules || variant.rules == example.other.rules;
    });
  }
  return chosen;
}

}  // namespace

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
  Beat beat = beat_of(boards(), 0);
  beat.narration = summary();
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

std::vector<Beat> SideBySide::show(const Difference& difference) {
  if (!difference.example) {
    enter({chosen(), chosen(), {}, difference});
    return {};
  }
  enter({chosen(), cast_of(*difference.example, chosen()), difference.example->trial, difference});
  const std::vector<ComparedBoard> whole = compare_boards(variants(), trial(), learner_);
  std::vector<Beat> beats;
  for (std::size_t move = 0; move < trial().moves.size(); ++move) {
    beats.push_back(beat_of(whole, move));
  }
  return beats;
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

bool SideBySide::has_marks() const {
  return std::any_of(boards().begin(), boards().end(),
                     [](const ComparedBoard& board) { return !board.differing.empty(); });
}

bool SideBySide::has_only_a_table() const {
  return !share_a_board(chosen()) && !topic() && !trial().start && trial().moves.empty();
}

Message SideBySide::summary() const {
  if (trial().moves.empty()) {
    return msg("prompt.compare");
  }
  const bool everywhere = std::all_of(boards().begin(), boards().end(), [](const auto& board) {
    return !board.reactions.empty() && board.reactions.back().move;
  });
  const char* const outcome = parted() ? "variants.turn-differs" : "variants.agree";
  const Message unmarked = share_a_board(variants()) ? msg(outcome) : Message();
  return Message::joined({msg(everywhere ? "variants.played" : "variants.played-where-legal")
                              .with("pit", trial().moves.back().number),
                          has_marks() ? msg("variants.marked") : unmarked});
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
