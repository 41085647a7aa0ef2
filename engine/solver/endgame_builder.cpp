// A move changes the mover's row in a way that hardly depends on the other row, and the other row
// in one of a few ways. So each move is worked out once for a whole batch of opposing rows, and
// what is left for each board is to copy a byte.
//
// A quiet move, which banks nothing, leads to a board of the same split with the other side to
// move and a row of lower rank. Going up through the ranks of both rows finds that board ready.

#include "solver/endgame_builder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace mangala {
namespace {

constexpr std::uint32_t rows_a_batch = 256;
constexpr std::uint32_t rows_between_watches = 256;

/// For each row of a batch, the stones that its player gets.
using Concessions = std::array<std::uint8_t, rows_a_batch>;

struct RankRange {
  std::uint32_t first = 0;
  std::uint32_t end = 0;
};

RankRange ranks_with(int stones, int pits) {
  return {static_cast<std::uint32_t>(arrangements(pits, stones - 1)),
          static_cast<std::uint32_t>(arrangements(pits, stones))};
}

/// What becomes of the row at one place in the batch.
struct RowLink {
  std::uint32_t place = 0;
  std::uint32_t rank = 0;
};

/// What one kind of move does to each row of the batch.
struct BatchEffect {
  bool known = false;
  /// Split by whether the mover's last stone stays on the board.
  std::vector<RowLink> stays;
  std::vector<RowLink> leaves;
  /// For a repeat turn, the entries against each changed row.
  std::vector<const std::uint8_t*> entries;
};

/// A move of one of the batch's own rows, which is quiet unless the opposing row has stones in
/// `victim`.
struct QuietReply {
  const std::uint8_t* entries_after = nullptr;
  PitRow victim = 0;
  std::uint32_t rank = 0;
};

/// The mover's row after the sowing alone, and whether its last stone lies in an empty pit.
struct SownRow {
  SownRow(const RowSowing& sowing, PitRow own)
      : row(own + sowing.dropped.own),
        is_lone(sowing.lone_stone != 0 && (row & sowing.spoilers.own) == 0),
        banks(stones_in(row) != stones_in(own)) {}

  PitRow row;
  bool is_lone;
  bool banks;
};

enum class QuietMoves : std::uint8_t { Skip, Include };

class SplitBuilder {
 public:
  SplitBuilder(const EndgameTable& table, const EndgameRows& rows, int stones)
      : table_(table),
        rows_(rows),
        stones_(stones),
        effects_(static_cast<std::size_t>(stones + 1) * kinds_of_capture) {}

  /// With quiet moves, this also completes the boards on which the `waiting` rows are to move.
  void sweep(RankRange movers, RankRange waiting, QuietMoves quiet, const Resources& resources) {
    for (std::uint32_t first = waiting.first; first < waiting.end; first += rows_a_batch) {
      start_batch({first, std::min(first + rows_a_batch, waiting.end)}, quiet);
      for (std::uint32_t mover = movers.first; mover < movers.end; ++mover) {
        if ((mover - movers.first) % rows_between_watches == 0) {
          resources.watch(0);
        }
        settle_moves_of(mover, quiet);
        settle_quiet_replies_to(mover);
      }
    }
  }

 private:
  /// None, a pairing, or an empty-pit capture of each pit.
  static constexpr std::size_t kinds_of_capture = 2 + most_row_pits;

  [[nodiscard]] std::uint8_t* against(PitRow row) const {
    return table_.against(row, rows_.rank(row));
  }

  void start_batch(RankRange batch, QuietMoves quiet) {
    batch_ = batch;
    for (BatchEffect& effect : effects_) {
      effect.known = false;
    }
    entries_.clear();
    quiet_replies_.clear();
    for (std::uint32_t rank = batch.first; rank < batch.end; ++rank) {
      entries_.push_back(against(rows_.by_rank[rank]));
      if (quiet == QuietMoves::Include) {
        list_quiet_replies(rank);
      }
    }
  }

  void list_quiet_replies(std::uint32_t rank) {
    const PitRow row = rows_.by_rank[rank];
    for (PitRow pits = occupied_pits(row); pits != 0; pits &= pits - 1) {
      const RowSowing& sowing = rows_.rules.sowing(row, pits);
      const SownRow sown(sowing, row);
      if (!sown.banks && !(sown.is_lone && sowing.always != 0)) {
        quiet_replies_.push_back({against(sown.row), sown.is_lone ? sowing.victim : 0, rank});
      }
    }
  }

  const BatchEffect& effect_of(const RowSowing& sowing, PitRow own, const SownRow& sown) {
    std::size_t kind = sowing.spoilers.own == 0 ? 1 : 0;
    if (sown.is_lone) {
      kind = 2 + lowest_pit(sowing.victim);
    }
    const auto sown_across = static_cast<std::size_t>(stones_in(sowing.dropped.other));
    BatchEffect& effect = effects_[sown_across * kinds_of_capture + kind];
    if (effect.known) {
      return effect;
    }
    effect.known = true;
    effect.stays.clear();
    effect.leaves.clear();
    effect.entries.clear();
    for (std::uint32_t rank = batch_.first; rank < batch_.end; ++rank) {
      const PitRows after = sowing.applied_to({own, rows_.by_rank[rank]});
      const RowLink link{rank - batch_.first, rows_.rank(after.other)};
      (after.own == sown.row ? effect.stays : effect.leaves).push_back(link);
      if (kind == 0) {
        effect.entries.push_back(table_.against(after.other, link.rank));
      }
    }
    return effect;
  }

  static void copy_entries(const std::vector<RowLink>& links, const std::uint8_t* entries,
                           Concessions& conceded) {
#pragma GCC unroll 4
    for (const RowLink link : links) {
      conceded[link.place] = entries[link.rank];
    }
  }

  void concede_after_repeat(const RowSowing& sowing, PitRow own, const SownRow& sown,
                            Concessions& conceded) {
    const PitRow across = rows_.by_rank[batch_.first] + sowing.dropped.other;
    const int left = stones_in(sown.row + across);
    if (sown.row == 0) {
      conceded.fill(static_cast<std::uint8_t>(left - rows_.rules.leftovers({0, across})));
      return;
    }
    const std::uint32_t rank = rows_.rank(sown.row);
    std::uint8_t* next = conceded.data();
#pragma GCC unroll 4
    for (const std::uint8_t* entries : effect_of(sowing, own, sown).entries) {
      *next++ = static_cast<std::uint8_t>(left - entries[rank]);
    }
  }

  /// Returns false if the move is to be skipped against every row.
  bool concede(const RowSowing& sowing, PitRow own, QuietMoves quiet, Concessions& conceded) {
    const SownRow sown(sowing, own);
    if (sowing.repeats()) {
      concede_after_repeat(sowing, own, sown, conceded);
      return true;
    }
    const bool may_stay = sown.banks || quiet == QuietMoves::Include;
    if (!sown.is_lone && !may_stay) {
      return false;
    }
    if (!sown.is_lone && sowing.dropped.other == 0) {
      std::memcpy(conceded.data(), against(sown.row) + batch_.first, entries_.size());
      return true;
    }
    const BatchEffect& effect = effect_of(sowing, own, sown);
    if (may_stay) {
      copy_entries(effect.stays, against(sown.row), conceded);
    }
    if (sown.is_lone) {
      copy_entries(effect.leaves, against(sown.row - sowing.lone_stone), conceded);
    }
    return true;
  }

  void settle_moves_of(std::uint32_t mover, QuietMoves quiet) {
    const PitRow own = rows_.by_rank[mover];
    const int stones = stones_;
    Concessions least;
    least.fill(static_cast<std::uint8_t>(stones));
    // What a skipped move leaves here is an earlier move's, and so changes no minimum.
    Concessions conceded = least;
    for (PitRow pits = occupied_pits(own); pits != 0; pits &= pits - 1) {
      if (concede(rows_.rules.sowing(own, pits), own, quiet, conceded)) {
        for (std::size_t place = 0; place < rows_a_batch; ++place) {
          least[place] = std::min(least[place], conceded[place]);
        }
      }
    }
    const std::uint8_t* next = least.data();
#pragma GCC unroll 4
    for (std::uint8_t* entries : entries_) {
      entries[mover] = static_cast<std::uint8_t>(stones - *next++);
    }
  }

  void settle_quiet_replies_to(std::uint32_t mover) {
    const PitRow row = rows_.by_rank[mover];
    const int stones = stones_;
    std::uint8_t* const entries = table_.against(row, mover);
#pragma GCC unroll 2
    for (const QuietReply& reply : quiet_replies_) {
      const int if_quiet = -static_cast<int>((row & reply.victim) == 0);
      const int gain = (stones - reply.entries_after[mover]) & if_quiet;
      entries[reply.rank] = static_cast<std::uint8_t>(std::max<int>(entries[reply.rank], gain));
    }
  }

  const EndgameTable& table_;
  const EndgameRows& rows_;
  int stones_;
  RankRange batch_;
  /// The entries against each row of the batch.
  std::vector<std::uint8_t*> entries_;
  std::vector<BatchEffect> effects_;
  std::vector<QuietReply> quiet_replies_;
};

/// These entries are read after a move that passed the turn, so the waiting side has just moved.
void build_ended_games(const EndgameTable& table, const EndgameRows& rows, int stones) {
  const RankRange ranks = ranks_with(stones, table.rules().pits);
  for (std::uint32_t rank = ranks.first; rank < ranks.end; ++rank) {
    const PitRow row = rows.by_rank[rank];
    table.against(row, rank)[0] =
        static_cast<std::uint8_t>(stones - rows.rules.leftovers({row, 0}));
    table.against(0, 0)[rank] = static_cast<std::uint8_t>(stones - rows.rules.leftovers({0, row}));
  }
}

}  // namespace

EndgameRows::EndgameRows(const EndgameTable& table)
    : rules(table.rules(), table.stones()),
      rank(table.rules().pits, table.stones()),
      by_rank(rows_by_rank(table.rules().pits, table.stones())) {}

void build_split(const EndgameTable& table, const EndgameRows& rows, int fewer, int more,
                 const Resources& resources) {
  if (fewer == 0) {
    build_ended_games(table, rows, more);
    return;
  }
  const RankRange smaller = ranks_with(fewer, table.rules().pits);
  const RankRange larger = ranks_with(more, table.rules().pits);
  SplitBuilder builder(table, rows, fewer + more);
  builder.sweep(smaller, larger, QuietMoves::Skip, resources);
  builder.sweep(larger, smaller, QuietMoves::Include, resources);
}

}  // namespace mangala
