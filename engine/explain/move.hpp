#pragma once

#include <cstdint>

#include "i18n/message.hpp"
#include "mangala/rules.hpp"

namespace mangala {

// Everything here is told to `learner`, as "you" and "your opponent".

/// "Five stones: one stays, the last lands in your opponent's pit 2 and makes four."
Message describe_sowing(const Move& move, Side learner);

/// "Four is even, so you take them." Also says why a rule did not fire.
Message describe_outcome(const Move& move, Side learner);

/// "1 sown + 4 paired = 5." Empty unless the mover's stones came by more than one way.
Message describe_gain(const Move& move, Side learner);

/// The collection and the result if the move ended the game, or the news that it is decided.
Message describe_ending(const Move& move, Side learner);

/// Whether to say why no capture fired. That only confuses a learner who has not met captures yet.
enum class Misses : std::uint8_t { Explain, Omit };

/// All of the above. The opponent's move starts by naming its pit.
Message describe_move(const Move& move, Side learner, Misses misses = Misses::Explain);

/// One short sentence: the pit, and what the mover gained by it.
Message summarise_move(const Move& move, Side learner);

/// "You win 29–19."
Message describe_result(const Position& finished, Side learner);

}  // namespace mangala
