#pragma once

#include <cstdint>
#include <optional>

#include "classroom/tournament/words.hpp"
#include "editor/export/booklet.hpp"

namespace mangala::exports {

enum class Printout : std::uint8_t { Pairings, Slips, Standings, CrossTable, Certificates };
inline constexpr Names<Printout, 5> printout_names{
    {"pairings", "slips", "standings", "cross-table", "certificates"}};

struct PrintoutOrder {
  Printout what = Printout::Pairings;
  Language language = Language::English;
  Paper paper = Paper::A4;
  /// Of pairings and slips. With none it is the latest, or an arena's boards that are in play.
  std::optional<int> round;
  /// The last place that gets a certificate. With none, everybody who played gets one.
  std::optional<int> places;
  /// Milliseconds since 1970.
  std::int64_t now = 0;
};

/// Throws Cancelled, and Error if this build cannot draw or there is nothing to print yet.
Booklet tournament_booklet(const tournament::State& state, const PrintoutOrder& order,
                           const Control& control);

}  // namespace mangala::exports
