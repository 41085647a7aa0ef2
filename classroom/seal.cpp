#include "classroom/seal.hpp"

#include <algorithm>

#include "base/stable_hash.hpp"

namespace mangala {
namespace {

constexpr std::string_view seal_words = "Mangala Tutor ";
/// Enough for each format's last lines, and too little for an edit that was appended.
constexpr std::size_t most_bytes_after_seal = 32;

std::string seal_of(std::string_view bytes) {
  return std::string(seal_words) + stable_hash(bytes);
}

}  // namespace

void add_seal(std::string& bytes, std::string_view ending, std::string_view opening,
              std::string_view closing) {
  const std::size_t place = std::min(bytes.rfind(ending), bytes.size());
  const std::string rest = std::string(closing) + bytes.substr(place);
  bytes.resize(place);
  bytes += opening;
  bytes += seal_of(bytes) + rest;
}

bool is_sealed(std::string_view bytes) {
  const std::size_t place = bytes.rfind(seal_words);
  return place != std::string_view::npos &&
         bytes.size() - place <= seal_size + most_bytes_after_seal &&
         bytes.substr(place, seal_size) == seal_of(bytes.substr(0, place));
}

}  // namespace mangala
