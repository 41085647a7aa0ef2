#pragma once

#if defined(__x86_64__)

#include <tmmintrin.h>

#include <cstddef>
#include <vector>

#include "rules/rows.hpp"

namespace mangala {

/// PitRows in one vector register.
struct VectorRows {
  __m128i pits;

  explicit VectorRows(__m128i both_rows) : pits(both_rows) {}
  explicit VectorRows(PitRows rows)
      : pits(_mm_set_epi64x(static_cast<long long>(rows.other), static_cast<long long>(rows.own))) {
  }

  [[nodiscard]] PitRow own() const { return static_cast<PitRow>(_mm_cvtsi128_si64(pits)); }
  [[nodiscard]] PitRow other() const { return VectorRows(_mm_srli_si128(pits, 8)).own(); }
};

/// RowRules' move with byte shuffles. Ask `is_available` first: the oldest 64-bit PCs lack them.
class VectorRules {
 public:
  static bool is_available() {
    __builtin_cpu_init();
    return static_cast<bool>(__builtin_cpu_supports("ssse3"));
  }

  VectorRules(const RuleSet& rules, int most_stones);

  /// The rows for the next mover, with no leftovers collected. `pit` counts from 0 and holds
  /// `stones`.
  [[nodiscard, gnu::target("ssse3")]] VectorRows play(VectorRows rows, std::size_t pit,
                                                      std::size_t stones) const {
    const Sowing& sowing = sowings_[stones * most_row_pits + pit];
    const __m128i sown = _mm_add_epi64(rows.pits, sowing.dropped);
    const __m128i landed = _mm_and_si128(_mm_shuffle_epi8(sown, sowing.landing), sowing.spoilers);
    const __m128i captures = _mm_cmpeq_epi8(landed, _mm_setzero_si128());
    const __m128i spared =
        _mm_cmpeq_epi8(_mm_shuffle_epi8(sown, sowing.witness), _mm_setzero_si128());
    const __m128i taken = _mm_andnot_si128(spared, captures);
    return VectorRows(_mm_shuffle_epi8(_mm_andnot_si128(taken, sown), sowing.next_view));
  }

 private:
  /// A pit is emptied if the pit that its `landing` names has none of its `spoilers`, and the pit
  /// that its `witness` names holds a stone.
  struct Sowing {
    __m128i dropped;
    __m128i landing;
    __m128i spoilers;
    __m128i witness;
    __m128i next_view;
  };

  static Sowing as_shuffles(const RowSowing& sowing);

  std::vector<Sowing> sowings_;
};

}  // namespace mangala

#endif
