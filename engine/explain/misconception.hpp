#pragma once

#include <span>
#include <string_view>

#include "explain/topic.hpp"
#include "rules/events.hpp"
#include "rules/sowing.hpp"

namespace mangala {

/// One wrong belief about the rules, as the way in which its holder would play.
struct Misconception {
  /// In packs, reports and translation keys.
  std::string_view name;
  Topic topic = Topic::Other;
  /// Whether it is a wrong belief, and a thinkable one, under these rules.
  bool (*applies)(const RuleSet& rules) = [](const RuleSet&) {
    return true;
  };
  /// Turns the true switches into the believed ones.
  void (*switches)(RuleSet& rules) = [](RuleSet&) {
  };
  Deviation deviation;
  /// What its holder says was captured, and was gained.
  int (*captured)(const Move& move) = captured_by;
  int (*gain)(const Move& move) = gained_by;
  /// It changes a move so much that it fits many an answer by chance.
  bool is_drastic = false;

  /// The move as its holder expects it to go. It must be legal.
  [[nodiscard]] Move imagine(RuleSet rules, const Position& position, Pit pit) const;
  /// "You forgot to leave a stone in the pit." `truth` is the move as it really goes.
  [[nodiscard]] Message slip(const Move& truth) const;
  /// "The first stone stays in its pit."
  [[nodiscard]] Message correction() const;
};

/// The likelier of two that part from the truth at the same place comes first.
std::span<const Misconception> misconceptions();
/// Null if there is none of that name.
const Misconception* find_misconception(std::string_view name);

}  // namespace mangala
