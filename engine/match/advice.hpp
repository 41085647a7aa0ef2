#pragma once

#include "i18n/message.hpp"
#include "rules/game_record.hpp"
#include "search/assess.hpp"

namespace mangala {

inline constexpr std::uint64_t advice_nodes = 800'000;

struct MoveAdvice {
  Pit pit;
  /// For the side to move, after that pit.
  Outlook outlook;
  /// "Play pit 3. It takes six by pairing.", and whether that is proved or estimated.
  Message reason;
};

/// A hint for the side to move. Throws Error if the game is over.
MoveAdvice advise_move(const GameRecord& game, Budget budget = {advice_nodes});

/// "by pairing". Empty if the move captures nothing.
Message describe_capture_method(const Move& move);

/// What the move takes, earns or guards, in sentences that suit either player.
Message describe_merit(const RuleSet& rules, const Move& move);

}  // namespace mangala
