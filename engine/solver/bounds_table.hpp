#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "solver/resources.hpp"

namespace mangala {

/// What has been proved about the stones that a board's mover gets.
struct Bounds {
  static constexpr int most_stones = 127;
  static constexpr int most_effort = 15;

  int least = 0;
  int most = most_stones;
  /// The pit that last proved a lower bound, or 0.
  int pit = 0;
  /// Half the logarithm of the positions that the proof took.
  int effort = 0;

  /// In 22 bits, which are all 0 if nothing is known.
  [[nodiscard]] std::uint64_t packed() const {
    return static_cast<std::uint32_t>(least | (most_stones - most) << 7 | pit << 14 | effort << 18);
  }
  static Bounds unpacked(std::uint64_t word) {
    return {.least = static_cast<int>(word & 127U),
            .most = static_cast<int>((~word >> 7U) & 127U),
            .pit = static_cast<int>((word >> 14U) & 15U),
            .effort = static_cast<int>((word >> 18U) & 15U)};
  }
};

/// The transposition table, shared between threads without locks: an entry is one word. A key is
/// scrambled reversibly and the entry keeps what the bucket's number does not tell, so a hit is
/// never false.
class BoundsTable {
 public:
  static constexpr unsigned key_bits = 56;
  static constexpr std::size_t least_bytes = std::size_t{1} << 19U;

  /// A board's scrambled key.
  enum class Hash : std::uint64_t {};

  static Hash hash(std::uint64_t key) {
    constexpr std::uint64_t mask = (std::uint64_t{1} << key_bits) - 1;
    key = (key * 0x9E3779B97F4A7C15U) & mask;
    key ^= key >> (key_bits / 2);
    return Hash{(key * 0xD6E8FEB86659FD93U) & mask};
  }

  /// Takes the largest power of two within `bytes`, and no less than `least_bytes`.
  BoundsTable(std::size_t bytes, const Resources& resources);

  [[nodiscard]] std::size_t bytes() const { return sizeof(Bucket) << (key_bits - shift_); }

  void prefetch(Hash hash) const { __builtin_prefetch(&bucket(hash)); }

  [[nodiscard]] Bounds find(Hash hash) const {
    std::uint64_t found = 0;
#pragma GCC unroll 4
    for (const Entry& entry : bucket(hash)) {
      const std::uint64_t word = entry.load(std::memory_order_relaxed);
      found = holds(word, hash) && word != 0 ? word : found;
    }
    return Bounds::unpacked(found);
  }

  /// Adds to what is known of the board. In a full bucket, the cheapest proof makes room.
  void remember(Hash hash, Bounds bounds);

  void for_each(int least_effort, const std::function<void(Hash, Bounds)>& visit) const;

 private:
  using Entry = std::atomic<std::uint64_t>;
  using Bucket = std::array<Entry, 4>;

  static constexpr unsigned data_bits = 22;

  static bool holds(std::uint64_t word, Hash hash) {
    return (word ^ (static_cast<std::uint64_t>(hash) << data_bits)) >> data_bits == 0;
  }

  [[nodiscard]] Bucket& bucket(Hash hash) const {
    return buckets_[static_cast<std::uint64_t>(hash) >> shift_];
  }

  unsigned shift_;
  MemoryBlock block_;
  Bucket* buckets_;
};

}  // namespace mangala
