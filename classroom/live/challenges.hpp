#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include "live/game_messages.hpp"

namespace mangala::live {

// In milliseconds.
inline constexpr std::int64_t life_of_challenge = 60'000;
/// Once more for each time that the same pupil has said no, or nothing.
inline constexpr std::int64_t wait_after_no = 60'000;
inline constexpr std::int64_t wait_after_withdrawing = 10'000;

/// The settings of a match between two people, with a lot for who starts. Throws Error.
MatchSettings as_terms(MatchSettings settings);

/// What a pupil who asks for these may have. Empty if nobody could play on them.
std::optional<MatchSettings> terms_for(const std::optional<MatchSettings>& asked,
                                       const GameSetting& setting);

/// Who has challenged whom. A pupil has one challenge out at a time, and cannot pester another.
class Challenges {
 public:
  /// Returns whether it accepts one, which is then gone.
  bool make(const Challenge& challenge, std::int64_t now);
  /// Declines the other's, or withdraws one's own.
  void decline(std::int64_t own, std::int64_t other, std::int64_t now);
  /// Drops those that are too old, or with a pupil who is not free. Returns whether a pupil would
  /// see a change.
  template <typename IsFree>
  bool review(std::int64_t now, IsFree is_free) {
    const auto dropped = std::erase_if(by_challenger_, [&](const auto& each) {
      return !is_free(each.first) || !is_free(each.second.challenge.to);
    });
    return expire(now) || dropped > 0;
  }
  void clear() { by_challenger_.clear(); }

  /// Fills in its challenges, and who is barred.
  void describe(Post& post) const;

 private:
  struct Offer {
    Challenge challenge;
    std::int64_t until = 0;
  };
  struct Bar {
    std::optional<std::int64_t> until;
    int noes = 0;
  };

  bool expire(std::int64_t now);
  [[nodiscard]] const Offer* find(std::int64_t from, std::int64_t to) const;
  void withdraw(std::int64_t from, std::int64_t now);
  void refuse(std::int64_t from, std::int64_t now);

  std::map<std::int64_t, Offer> by_challenger_;
  /// By challenger and challenged.
  std::map<std::pair<std::int64_t, std::int64_t>, Bar> bars_;
};

}  // namespace mangala::live
