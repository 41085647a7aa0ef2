#include "draw/animation.hpp"

#include "rules/position.hpp"

namespace mangala::view {
namespace {

// In seconds, at normal speed.
constexpr double rearranging = 0.32;
constexpr double before_a_reply = 0.7;
constexpr double before_a_capture = 0.45;
constexpr double linger = 1.5;
constexpr double showing_a_hindrance = 1;

/// Each of a few takes its time, and many share the longest.
double share_of(double each, double longest, std::ptrdiff_t count) {
  return std::min(each, longest / static_cast<double>(count));
}

/// A long sowing hurries, except for its last stones, which decide what comes of it.
double duration_of_fall(const std::vector<Event>& events, std::size_t step) {
  constexpr double one_stone = 0.3;
  constexpr std::ptrdiff_t last_stones = 3;
  const auto falls = [](const Event& event) {
    return event.kind == EventKind::Drop || event.kind == EventKind::Toll;
  };
  const auto from_here = events.begin() + static_cast<std::ptrdiff_t>(step);
  if (std::count_if(from_here, events.end(), falls) <= last_stones) {
    return one_stone;
  }
  return share_of(one_stone, 2.4, std::count_if(events.begin(), events.end(), falls) - last_stones);
}

double duration_of(const std::vector<Event>& events, std::size_t step) {
  const auto collects = [](const Event& event) {
    return event.kind == EventKind::Collect;
  };
  switch (events[step].kind) {
    case EventKind::Lift:
      return 0.3;
    case EventKind::Drop:
    case EventKind::Toll:
      return duration_of_fall(events, step);
    case EventKind::Capture:
      return 0.75;
    case EventKind::Collect:
      return share_of(0.55, 3.3, std::count_if(events.begin(), events.end(), collects));
    case EventKind::Skip:
    case EventKind::RowEmptied:
      return 0.6;
    case EventKind::CannotFeed:
      return showing_a_hindrance;
    case EventKind::Castle:
    case EventKind::RepeatTurn:
    case EventKind::Spare:
      break;
  }
  return 0.35;
}

/// How long the board stands still before the event.
double pause_before(const std::vector<Event>& events, std::size_t step) {
  if (step == 0 || events[step].kind == events[step - 1].kind) {
    return 0;
  }
  // Only a position that has come round again is collected straight after a stone has fallen.
  if (events[step].kind == EventKind::Collect && events[step - 1].kind == EventKind::Drop) {
    return linger;
  }
  return events[step].kind == EventKind::Capture ? before_a_capture : 0;
}

std::vector<Highlight> highlights_of(const Event& event, const Position& board) {
  switch (event.kind) {
    case EventKind::Lift:
    case EventKind::Drop:
      return {{event.from, Emphasis::Origin}};
    case EventKind::Skip:
      return {{event.from, Emphasis::Origin}, {event.from, Emphasis::Barred}};
    case EventKind::RowEmptied:
    case EventKind::CannotFeed:
      break;
    default:
      return {{event.from, Emphasis::Target}};
  }
  std::vector<Highlight> row;
  for (const Pit pit : row_pits(board.pits())) {
    const Hole hole(event.from.side(), pit);
    if (event.kind == EventKind::RowEmptied) {
      row.push_back({hole, Emphasis::Differs});
    } else if (board.stones(hole) > 0) {
      row.push_back({hole, Emphasis::Barred});
    }
  }
  return row;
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
  std::vector<std::vector<Highlight>> afterwards;
  for (const Beat::Track& track : beat.tracks) {
    afterwards.push_back(track.afterwards);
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
    double stillness = step == 0 && follows_a_move ? before_a_reply : 0;
    for (std::size_t board = 0; board < beat.tracks.size(); ++board) {
      const std::vector<Event>& events = beat.tracks[board].events;
      if (step >= events.size()) {
        continue;
      }
      const Event& event = events[step];
      phase.boards.at(board).apply(event);
      phase.seconds = std::max(phase.seconds, duration_of(events, step) * slowness);
      phase.highlights[board] = highlights_of(event, phase.boards[board].position());
      phase.sound = std::max(phase.sound, sound_of(event));
      phase.moves_stones = phase.moves_stones || event.stones > 0;
      stillness = std::max(stillness, pause_before(events, step));
    }
    if (stillness > 0) {
      wait(stillness, phase.highlights);
    }
    phases_.push_back(std::move(phase));
  }
  if (std::any_of(afterwards.begin(), afterwards.end(),
                  [](const auto& own) { return !own.empty(); })) {
    wait(showing_a_hindrance, std::move(afterwards));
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
