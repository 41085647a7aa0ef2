#include "draw/animation.hpp"

namespace mangala::view {
namespace {

// In seconds, at normal speed.
constexpr double rearranging = 0.32;
constexpr double before_a_reply = 0.7;
constexpr double before_a_capture = 0.45;
constexpr double linger = 1.5;
constexpr double longest_sowing = 4.5;

double duration_of(const Event& event, std::size_t events_in_move) {
  switch (event.kind) {
    case EventKind::Lift:
      return 0.3;
    case EventKind::Drop:
    case EventKind::Toll:
      return std::min(0.3, longest_sowing / static_cast<double>(events_in_move));
    case EventKind::Capture:
    case EventKind::Spare:
      return 0.75;
    case EventKind::Collect:
      return 0.55;
    case EventKind::Castle:
    case EventKind::RepeatTurn:
    case EventKind::RowEmptied:
    case EventKind::Skip:
    case EventKind::CannotFeed:
      break;
  }
  return 0.35;
}

std::vector<Highlight> highlights_of(const Event& event) {
  switch (event.kind) {
    case EventKind::Lift:
    case EventKind::Drop:
      return {{event.from, Emphasis::Origin}};
    case EventKind::RowEmptied:
    case EventKind::CannotFeed:
      return {};
    default:
      return {{event.from, Emphasis::Target}};
  }
}

std::optional<Sound> sound_of(const Event& event) {
  if (event.kind == EventKind::Capture || event.kind == EventKind::Collect) {
    return Sound::Capture;
  }
  return event.kind == EventKind::Drop ? std::optional(Sound::Drop) : std::nullopt;
}

}  // namespace

const std::vector<Stones>& Animation::last_boards() const {
  return phases_.empty() ? shown_ : phases_.back().boards;
}

std::optional<Animation::Phase> Animation::rearrangement(
    const std::vector<BoardView>& boards) const {
  const std::vector<Stones>& last = last_boards();
  Phase phase{.seconds = rearranging, .jumps = last.size() != boards.size()};
  bool changes = phase.jumps;
  for (std::size_t index = 0; index < boards.size(); ++index) {
    const BoardView& board = boards[index];
    std::optional<Stones> moved;
    if (index < last.size()) {
      changes = changes || !last[index].shows(board.position, board.in_hand, board.hand_over);
      moved = last[index].rearranged(board.position, board.in_hand, board.hand_over);
    }
    phase.jumps = phase.jumps || !moved;
    phase.boards.push_back(moved.value_or(Stones(board.position, board.in_hand, board.hand_over)));
  }
  if (phase.jumps) {
    phase.seconds = 0;
  }
  return changes ? std::optional(phase) : std::nullopt;
}

void Animation::settle(const std::vector<BoardView>& boards) {
  if (std::optional<Phase> phase = rearrangement(boards)) {
    const bool drops_a_stone = boards.size() == 1 && !phase->jumps &&
                               last_boards().front().in_hand() == boards.front().in_hand + 1;
    phase->sound = drops_a_stone ? std::optional(Sound::Drop) : std::nullopt;
    phases_.push_back(std::move(*phase));
    advance(0);
  }
}

void Animation::reset(const std::vector<BoardView>& boards) {
  finish();
  shown_.clear();
  settle(boards);
}

void Animation::play(const std::vector<Beat>& beats, float slowness) {
  for (const Beat& beat : beats) {
    queue(beat, slowness);
  }
  advance(0);
}

void Animation::queue(const Beat& beat, double slowness) {
  const Phase pause{.narration = beat.narration, .is_beat = true, .lingers = beat.lingers};
  const auto wait = [&](double seconds, std::vector<std::vector<Highlight>> highlights) {
    Phase phase = pause;
    phase.boards = last_boards();
    phase.seconds = seconds * slowness;
    phase.highlights = std::move(highlights);
    phases_.push_back(std::move(phase));
  };
  if (beat.lingers) {
    wait(linger, {});
    return;
  }

  const bool follows_a_move = telling();
  std::size_t most_events = 0;
  std::vector<BoardView> starts;
  for (const Beat::Track& track : beat.tracks) {
    most_events = std::max(most_events, track.events.size());
    if (track.from) {
      starts.push_back({*track.from});
    }
  }
  if (!starts.empty()) {
    settle(starts);
  }

  for (std::size_t step = 0; step < most_events; ++step) {
    Phase phase = pause;
    phase.boards = last_boards();
    phase.highlights.resize(beat.tracks.size());
    bool captures = false;
    for (std::size_t board = 0; board < beat.tracks.size(); ++board) {
      const std::vector<Event>& events = beat.tracks[board].events;
      if (step >= events.size()) {
        continue;
      }
      const Event& event = events[step];
      phase.boards.at(board).apply(event);
      phase.seconds = std::max(phase.seconds, duration_of(event, events.size()) * slowness);
      phase.highlights[board] = highlights_of(event);
      phase.sound = std::max(phase.sound, sound_of(event));
      phase.moves_stones = phase.moves_stones || event.stones > 0;
      captures = captures || (event.kind == EventKind::Capture && step > 0 &&
                              events[step - 1].kind != EventKind::Capture);
    }
    if (captures || (step == 0 && follows_a_move)) {
      wait(captures ? before_a_capture : before_a_reply, phase.highlights);
    }
    phases_.push_back(std::move(phase));
  }
}

void Animation::finish() {
  shown_ = std::vector(last_boards());
  phases_.clear();
  elapsed_ = 0;
  released_ = false;
}

bool Animation::waiting() const {
  return stepping_ && !released_ && !phases_.empty() && phases_.front().moves_stones &&
         elapsed_ == 0;
}

std::optional<Sound> Animation::advance(double seconds) {
  std::optional<Sound> sound;
  while (moving()) {
    Phase& phase = phases_.front();
    if (elapsed_ + seconds < phase.seconds) {
      elapsed_ += seconds;
      break;
    }
    seconds -= phase.seconds - elapsed_;
    elapsed_ = 0;
    released_ = released_ && !phase.moves_stones;
    sound = std::max(sound, phase.sound);
    shown_ = std::move(phase.boards);
    phases_.pop_front();
  }
  return sound;
}

bool Animation::telling() const {
  return std::any_of(phases_.begin(), phases_.end(),
                     [](const Phase& phase) { return phase.is_beat; });
}

Message Animation::narration() const {
  const auto beat = std::find_if(phases_.begin(), phases_.end(),
                                 [](const Phase& phase) { return phase.is_beat; });
  return beat == phases_.end() ? Message() : beat->narration;
}

BoardPicture Animation::picture(std::size_t board) const {
  BoardPicture picture{board < shown_.size() ? shown_[board] : Stones()};
  if (phases_.empty() || phases_.front().jumps || board >= shown_.size()) {
    return picture;
  }
  const Phase& phase = phases_.front();
  picture.destination = phase.boards[board];
  picture.progress = static_cast<float>(elapsed_ / phase.seconds);
  if (board < phase.highlights.size()) {
    picture.highlights = phase.highlights[board];
  }
  return picture;
}

}  // namespace mangala::view
