#include "solver/bounds_table.hpp"

#include <algorithm>
#include <bit>

namespace mangala {

BoundsTable::BoundsTable(std::size_t bytes, const Resources& resources)
    : shift_(key_bits - static_cast<unsigned>(std::countr_zero(
                            std::bit_floor(std::max(bytes, least_bytes)) / sizeof(Bucket)))),
      block_(resources.allocate(this->bytes())),
      buckets_(reinterpret_cast<Bucket*>(block_.get())) {
  static_assert(least_bytes / sizeof(Bucket) >= std::size_t{1} << (key_bits + data_bits - 64));
}

void BoundsTable::remember(Hash hash, Bounds bounds) {
  Entry* cheapest = nullptr;
  int least_effort = INT32_MAX;
  for (Entry& entry : bucket(hash)) {
    const std::uint64_t word = entry.load(std::memory_order_relaxed);
    const Bounds old = Bounds::unpacked(word);
    if (word == 0 || holds(word, hash)) {
      bounds = {std::max(bounds.least, old.least), std::min(bounds.most, old.most),
                bounds.pit != 0 ? bounds.pit : old.pit, std::max(bounds.effort, old.effort)};
      cheapest = &entry;
      break;
    }
    cheapest = old.effort < least_effort ? &entry : cheapest;
    least_effort = std::min(least_effort, old.effort);
  }
  cheapest->store(static_cast<std::uint64_t>(hash) << data_bits | bounds.packed(),
                  std::memory_order_relaxed);
}

void BoundsTable::for_each(int least_effort, const std::function<void(Hash, Bounds)>& visit) const {
  const std::size_t count = bytes() / sizeof(Bucket);
  for (std::size_t index = 0; index < count; ++index) {
    for (const Entry& entry : buckets_[index]) {
      const std::uint64_t word = entry.load(std::memory_order_relaxed);
      if (word != 0 && Bounds::unpacked(word).effort >= least_effort) {
        visit(Hash{std::uint64_t{index} << shift_ | word >> data_bits}, Bounds::unpacked(word));
      }
    }
  }
}

}  // namespace mangala
