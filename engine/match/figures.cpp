#include "match/figures.hpp"

#include <cmath>

namespace mangala {

Message describe_points(double points) {
  constexpr std::array fractions{"", "¼", "½", "¾"};
  const auto quarters = static_cast<std::size_t>(std::lround(points * 4));
  const std::string whole = quarters > 0 && quarters < 4 ? "" : std::to_string(quarters / 4);
  return Message::literal(whole + fractions.at(quarters % 4));
}

Message describe_both_points(std::array<int, 2> half_points) {
  return Message::joined(
      {describe_points(half_points[0] / 2.0), describe_points(half_points[1] / 2.0)}, "–");
}

Message describe_limit(std::optional<std::chrono::milliseconds> time) {
  if (!time) {
    return msg("new-game.none");
  }
  const std::int64_t seconds = *time / std::chrono::seconds(1);
  return seconds % 60 == 0 ? msg("new-game.minutes").with("count", seconds / 60)
                           : msg("new-game.seconds").with("count", seconds);
}

}  // namespace mangala
