#include "classroom/book/list_pairing.hpp"

#include <algorithm>

namespace mangala::book {
namespace {

struct LikelyPair {
  std::size_t listed = 0;
  std::size_t row = 0;
  Likeness strength = Likeness::None;
  bool is_identical = false;

  [[nodiscard]] auto rank() const { return std::pair(strength, is_identical); }
};

/// The surest first.
std::vector<LikelyPair> likely_pairs(const std::vector<Pupil>& known,
                                     const std::vector<Pupil>& list) {
  std::vector<LikelyPair> pairs;
  for (std::size_t listed = 0; listed < list.size(); ++listed) {
    for (std::size_t row = 0; row < known.size(); ++row) {
      if (const Likeness strength = likeness(known[row], list[listed]);
          strength != Likeness::None) {
        pairs.push_back({listed, row, strength, known[row] == list[listed]});
      }
    }
  }
  std::stable_sort(pairs.begin(), pairs.end(),
                   [](const auto& left, const auto& right) { return left.rank() > right.rank(); });
  return pairs;
}

}  // namespace

ListPairing pair_with_list(const std::vector<Pupil>& known, const std::vector<Pupil>& list) {
  const std::vector<LikelyPair> pairs = likely_pairs(known, list);
  ListPairing pairing{std::vector<std::optional<std::size_t>>(list.size())};
  std::vector<bool> is_paired(known.size());
  const auto is_free = [&](const LikelyPair& pair) {
    return !pairing.rows[pair.listed] && !is_paired[pair.row];
  };
  // Which of two namesakes is which matters only if one of them would be given a number.
  const auto is_a_guess = [&](const LikelyPair& pair) {
    return known[pair.row].number.empty() && !list[pair.listed].number.empty() &&
           std::any_of(pairs.begin(), pairs.end(), [&](const LikelyPair& other) {
             return is_free(other) && other.rank() >= pair.rank() &&
                    (other.row == pair.row) != (other.listed == pair.listed);
           });
  };
  for (const LikelyPair& pair : pairs) {
    if (pair.strength >= Likeness::PlainName && is_free(pair) && !is_a_guess(pair)) {
      pairing.rows[pair.listed] = pair.row;
      is_paired[pair.row] = true;
    }
  }
  std::vector<bool> is_noted = is_paired;
  for (const LikelyPair& pair : pairs) {
    if (is_free(pair)) {
      is_noted[pair.row] = true;
      pairing.notes.push_back(msg("book.note.maybe-known")
                                  .with("pupil", list[pair.listed].label())
                                  .with("other", known[pair.row].label()));
    }
  }
  for (std::size_t row = 0; row < known.size(); ++row) {
    if (!is_noted[row]) {
      pairing.notes.push_back(msg("book.note.not-on-list").with("pupil", known[row].label()));
    }
  }
  return pairing;
}

}  // namespace mangala::book
