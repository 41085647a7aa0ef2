#include "learner/code_reader.hpp"

namespace mangala {
namespace {

constexpr unsigned holes_of_a_side = 10;
static_assert(max_pits < holes_of_a_side);

}  // namespace

Hole coded_hole(unsigned code) {
  return {code < holes_of_a_side ? Side::South : Side::North,
          Pit{static_cast<int>(code % holes_of_a_side)}};
}

unsigned hole_code(Hole hole) {
  return (hole.side() == Side::South ? 0 : holes_of_a_side) +
         static_cast<unsigned>(hole.pit().number);
}

void CodeReader::require(bool sound) {
  if (!sound) {
    damaged_ = true;
    rest_ = {};
  }
}

std::uint64_t CodeReader::number(std::size_t size) {
  require(size <= rest_.size());
  std::uint64_t value = 0;
  for (; size > 0 && !at_end(); --size, rest_.remove_prefix(1)) {
    value = value << 8U | static_cast<unsigned char>(rest_.front());
  }
  return value;
}

std::uint64_t CodeReader::short_number() {
  constexpr unsigned most_bits = 56;
  std::uint64_t value = 0;
  for (unsigned shift = 0; shift < most_bits; shift += 7) {
    const std::uint64_t byte = number(1);
    value |= (byte & 0x7FU) << shift;
    if (byte < 0x80U) {
      return value;
    }
  }
  require(false);
  return 0;
}

std::string CodeReader::digits(std::size_t count) {
  const std::uint64_t value = number(count / 2);
  std::string spelt;
  while (count-- > 0) {
    spelt += "0123456789abcdef"[value >> (4 * count) & 0xFU];
  }
  return spelt;
}

std::string CodeReader::text() {
  std::string words;
  while (const std::uint64_t byte = number(1)) {
    words += static_cast<char>(byte);
  }
  return words;
}

}  // namespace mangala
