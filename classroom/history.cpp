#include "classroom/history.hpp"

#include <algorithm>

#include "base/mapped.hpp"

namespace mangala {
namespace {

const Judged* first_mistake(const Attempt& attempt) {
  const auto found =
      std::find_if(attempt.deeds.begin(), attempt.deeds.end(),
                   [](const Judged& each) { return each.verdict == Verdict::Wrong; });
  return found == attempt.deeds.end() ? nullptr : &*found;
}

/// A mark's time may have been corrected, and its later attempts follow it.
std::int64_t time_of(const Clue& clue) {
  return clue.marked->time + (clue.attempt->began - clue.marked->attempts.front().began);
}

}  // namespace

std::vector<Clue> clues_in(const std::vector<const Marked*>& marks) {
  std::vector<Clue> clues;
  for (const Marked* const marked : marks) {
    for (const Attempt& attempt : marked->attempts) {
      if (attempt.flawless() || attempt.mistakes() > 0) {
        clues.push_back({marked, &attempt});
      }
    }
  }
  std::stable_sort(clues.begin(), clues.end(), [](const Clue& one, const Clue& other) {
    return time_of(one) < time_of(other);
  });
  Knowledge knowledge;
  for (Clue& clue : clues) {
    KnownQuestion& known = *clue.marked->known;
    const Judged* const wrong = first_mistake(*clue.attempt);
    clue.seen =
        &known.shown_by(*clue.attempt, wrong != nullptr ? *wrong : clue.attempt->deeds.back());
    if (wrong != nullptr) {
      clue.cause = known.cause_of(*clue.attempt, *wrong, knowledge);
    }
    knowledge.observe(*clue.seen);
  }
  return clues;
}

Causes causes_in(const std::vector<Marked>& marks) {
  Causes causes;
  for (const Clue& clue : clues_in(mapped(marks, [](const Marked& each) { return &each; }))) {
    if (clue.cause != nullptr) {
      causes.emplace(first_mistake(*clue.attempt), clue.cause);
    }
  }
  return causes;
}

std::vector<std::pair<const Judged*, Mistake>> mistakes_in(const Marked& marked,
                                                           const Causes& causes) {
  std::vector<std::pair<const Judged*, Mistake>> mistakes;
  if (marked.attempts.empty()) {
    return mistakes;
  }
  for (const Judged& judged : marked.attempts.front().deeds) {
    if (judged.verdict != Verdict::Wrong) {
      continue;
    }
    Mistake mistake = name_mistake(judged, marked.asked());
    const auto cause = causes.find(&judged);
    mistake.cause = cause == causes.end() ? nullptr : cause->second;
    if (std::none_of(mistakes.begin(), mistakes.end(),
                     [&](const auto& earlier) { return earlier.second.key == mistake.key; })) {
      mistakes.emplace_back(&judged, std::move(mistake));
    }
  }
  return mistakes;
}

}  // namespace mangala
