#include "results/roster.hpp"

#include <algorithm>

namespace mangala {
namespace {

struct RosterMatch {
  /// Null if nobody fits, or if two fit equally well.
  RosterEntry* entry = nullptr;
  Likeness strength = Likeness::None;

  [[nodiscard]] bool is_sure() const { return entry != nullptr && strength >= Likeness::PlainName; }
};

RosterMatch best_match(std::vector<RosterEntry>& entries, const Pupil& pupil) {
  RosterMatch best;
  for (RosterEntry& entry : entries) {
    const Likeness strength = likeness(entry.pupil, pupil);
    if (strength >= best.strength) {
      best = {strength > best.strength ? &entry : nullptr, strength};
    }
  }
  return best;
}

/// One pupil may spell their name in several ways.
void add_to_unlisted(std::vector<RosterEntry>& unlisted, const Received* result) {
  const Pupil& pupil = result->submission.pupil;
  const RosterMatch match = best_match(unlisted, pupil);
  RosterEntry* entry = match.is_sure() ? match.entry : nullptr;
  for (RosterEntry& other : unlisted) {
    entry = other.pupil == pupil ? &other : entry;
  }
  if (entry == nullptr) {
    unlisted.push_back({pupil, {result}});
    return;
  }
  entry->results.push_back(result);
  if (entry->pupil.number.empty()) {
    entry->pupil.number = pupil.number;
  }
}

/// A doubtful match stands only if the listed pupil has handed in nothing else.
bool joins_by_guess(std::vector<RosterEntry>& listed, const RosterEntry& stranger,
                    std::vector<Remark>& remarks) {
  RosterEntry* const entry = best_match(listed, stranger.pupil).entry;
  const Message& source = stranger.results.front()->source;
  if (entry != nullptr && entry->results.empty()) {
    entry->results = stranger.results;
    remarks.push_back({RemarkKind::Mismatch, source,
                       msg("report.remark.mismatch")
                           .with("pupil", stranger.pupil.label())
                           .with("listed", entry->pupil.label())});
    return true;
  }
  if (!listed.empty()) {
    remarks.push_back({RemarkKind::NotListed, source,
                       msg("report.remark.not-listed").with("pupil", stranger.pupil.label())});
  }
  return false;
}

}  // namespace

std::vector<RosterEntry> make_roster(std::vector<const Received*> results,
                                     const std::vector<Pupil>& class_list,
                                     std::vector<Remark>& remarks) {
  std::stable_sort(results.begin(), results.end(), [](const Received* left, const Received* right) {
    return left->submission.time < right->submission.time;
  });
  std::vector<RosterEntry> roster;
  roster.reserve(class_list.size());
  for (const Pupil& pupil : class_list) {
    roster.push_back({pupil});
  }
  std::vector<RosterEntry> unlisted;
  for (const Received* result : results) {
    if (const RosterMatch match = best_match(roster, result->submission.pupil); match.is_sure()) {
      match.entry->results.push_back(result);
    } else {
      add_to_unlisted(unlisted, result);
    }
  }
  std::stable_sort(unlisted.begin(), unlisted.end(), [](const auto& left, const auto& right) {
    return comes_before(left.pupil, right.pupil);
  });
  std::vector<RosterEntry> strangers;
  for (const RosterEntry& entry : unlisted) {
    if (!joins_by_guess(roster, entry, remarks)) {
      strangers.push_back(entry);
    }
  }
  roster.insert(roster.end(), strangers.begin(), strangers.end());
  return roster;
}

}  // namespace mangala
