#include "rules/vector_rows.hpp"

#if defined(__x86_64__)

#include <array>
#include <cstdint>

namespace mangala {
namespace {

using Lanes = std::array<std::uint8_t, sizeof(__m128i)>;

/// A shuffle gives 0 for this.
constexpr std::uint8_t no_lane = 0x80;

__m128i as_vector(const Lanes& lanes) {
  return _mm_loadu_si128(reinterpret_cast<const __m128i*>(lanes.data()));
}

}  // namespace

VectorRules::Sowing VectorRules::as_shuffles(const RowSowing& sowing) {
  Lanes landing{};
  Lanes witness{};
  Lanes next_view{};
  witness.fill(no_lane);
  for (std::size_t lane = 0; lane < next_view.size(); ++lane) {
    next_view[lane] = static_cast<std::uint8_t>(sowing.repeats() ? lane : lane ^ most_row_pits);
  }
  const bool takes_last_stone = sowing.lone_stone != 0;
  if (sowing.victim != 0) {
    const auto victim = static_cast<std::uint8_t>(most_row_pits + lowest_pit(sowing.victim));
    const auto last =
        takes_last_stone ? static_cast<std::uint8_t>(lowest_pit(sowing.lone_stone)) : victim;
    landing[victim] = last;
    landing[last] = last;
    witness[victim] = last;
    witness[last] = sowing.always != 0 ? last : victim;
  }
  const auto spoilers = static_cast<char>(takes_last_stone ? 0xFE : 0x01);
  return {VectorRows(sowing.dropped).pits, as_vector(landing), _mm_set1_epi8(spoilers),
          as_vector(witness), as_vector(next_view)};
}

VectorRules::VectorRules(const RuleSet& rules, int most_stones) {
  const RowRules portable(rules, most_stones);
  for (int stones = 0; stones <= most_stones; ++stones) {
    for (unsigned bit = 0; bit < 8 * most_row_pits; bit += 8) {
      const PitRow row = static_cast<PitRow>(stones) << bit;
      sowings_.push_back(as_shuffles(portable.sowing(row, PitRow{1} << bit)));
    }
  }
}

}  // namespace mangala

#endif
