#include "tests/book/checker/plain_search.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <span>
#include <stdexcept>

namespace mangala::checker {

PlainSearch::PlainSearch(const RuleSet& rules, int small_stones, unsigned bound_bits, Advice advice)
    : rules_(rules),
      advice_(std::move(advice)),
      small_stones_(small_stones),
      proved_(std::size_t{1} << bound_bits) {
  std::vector<std::size_t> ways(static_cast<std::size_t>(small_stones) + 2, 1);
  ways.front() = 0;
  for (std::vector<std::size_t>& of_these_pits : ways_) {
    std::partial_sum(ways.begin(), ways.end(), ways.begin());
    of_these_pits = ways;
  }
  small_.resize(ways.back());
}

PlainSearch::Board PlainSearch::board_of(const Position& position, Side mover) {
  Board board{};
  for (std::size_t at = 0; at < board.size(); ++at) {
    const Hole hole(at < row ? mover : opponent(mover), Pit{static_cast<int>(at % row) + 1});
    board[at] = static_cast<std::uint8_t>(position.stones(hole));
  }
  return board;
}

PlainSearch::Sown PlainSearch::sow_plainly(const Board& board, std::size_t pit) const {
  Position position;
  for (std::size_t at = 0; at < board.size(); ++at) {
    position.set_stones({at < row ? Side::South : Side::North, Pit{static_cast<int>(at % row) + 1}},
                        board[at]);
  }
  const Position after = play(rules_, position, Pit{static_cast<int>(pit) + 1}).after;
  return {board_of(after, after.to_move().value_or(Side::South)), after.store(Side::South),
          after.row_stones(Side::South) + after.row_stones(Side::North),
          after.to_move() == Side::South};
}

PlainSearch::Sown PlainSearch::sow(const Board& board, int stones, std::size_t pit) {
  constexpr std::size_t store = 2 * row;
  constexpr std::array<std::size_t, store + 1> after{1, 2, 3, 4, 5, store, 7, 8, 9, 10, 11, 0, row};
  std::array<std::uint8_t, store + 1> holes{};
  std::copy(board.begin(), board.end(), holes.begin());
  holes[pit] = rules_.leave_one && board[pit] > 1 ? 1 : 0;
  std::size_t last = pit;
  for (int hand = board[pit] - holes[pit]; hand > 0; --hand) {
    last = after[last];
    ++holes[last];
  }

  int gain = holes[store];
  const bool takes_alone = rules_.empty_pit_capture == EmptyPitCapture::Always;
  if (last < row && holes[last] == 1 && (holes[store - 1 - last] > 0 || takes_alone)) {
    gain += 1 + holes[store - 1 - last];
    holes[last] = holes[store - 1 - last] = 0;
  } else if (rules_.pairing && last >= row && last != store && holes[last] % 2 == 0) {
    gain += holes[last];
    holes[last] = 0;
  }

  Sown sown{.gain = gain, .left = stones - gain, .again = last == store};
  const int own = std::accumulate(holes.begin(), holes.begin() + row, 0);
  if (own == 0 || own == sown.left) {
    sown = {.gain = gain + (rules_.leftovers == Leftovers::Owner ? own : sown.left - own)};
  } else {
    std::memcpy(&sown.board[sown.again ? 0 : row], holes.data(), row);
    std::memcpy(&sown.board[sown.again ? row : 0], &holes[row], row);
  }
  if (++moves_ % 1024 == 0 && sown != sow_plainly(board, pit)) {
    throw std::logic_error("the checker's move is not the plain move");
  }
  return sown;
}

std::size_t PlainSearch::number_of(const Board& board) const {
  std::size_t number = 0;
  std::size_t so_far = 0;
  for (std::size_t at = 0; at < board.size(); ++at) {
    so_far += board[at];
    number += ways_[at][so_far];
  }
  return number;
}

int PlainSearch::small_share(const Board& board, int stones) {
  const std::size_t number = number_of(board);
  if (small_[number] == 0) {
    int best = 0;
    for (std::size_t pit = 0; pit < row; ++pit) {
      if (board[pit] > 0) {
        const Sown next = sow(board, stones, pit);
        const int share = small_share(next.board, next.left);
        best = std::max(best, next.gain + (next.again ? share : next.left - share));
      }
    }
    small_[number] = static_cast<std::uint8_t>(best + 1);
  }
  return small_[number] - 1;
}

PlainSearch::Proved& PlainSearch::place_of(const Board& board) {
  std::array<std::uint64_t, 2> words{};
  std::memcpy(words.data(), board.data(), board.size());
  const std::uint64_t mixed =
      (words[0] ^ (words[0] >> 29U) ^ (words[1] << 4U)) * 0x9E3779B97F4A7C15U;
  return proved_[static_cast<std::size_t>(mixed >> 32U) & (proved_.size() - 1)];
}

std::optional<bool> PlainSearch::recall(const Board& board, int stones, int need) {
  if (need <= 0 || need > stones) {
    return need <= 0;
  }
  if (stones <= small_stones_) {
    return small_share(board, stones) >= need;
  }
  const Proved& known = place_of(board);
  if (known.board != board || (need > known.least && need <= known.most)) {
    return std::nullopt;
  }
  return need <= known.least;
}

bool PlainSearch::can_get(const Board& board, int stones, int need) {
  if (const std::optional<bool> known = recall(board, stones, need)) {
    return *known;
  }
  const bool can = has_a_move_that_gets(board, stones, need);
  Proved& place = place_of(board);
  place = place.board == board ? place : Proved{board, 0, UINT8_MAX};
  (can ? place.least : place.most) = static_cast<std::uint8_t>(can ? need : need - 1);
  return can;
}

int PlainSearch::promise(const Sown& next, int need) const {
  const int share = advice_(next.board);
  const int slack = (next.again ? share : next.left * stone - share) - (need - next.gain) * stone;
  // Among moves that look good enough, the one that gains most leaves the least to search.
  return 4 * slack - 3 * std::max(slack - stone / 2, 0) +
         3 * stone * (next.gain + (next.again ? 1 : 0));
}

bool PlainSearch::has_a_move_that_gets(const Board& board, int stones, int need) {
  ++positions_;
  std::array<Sown, row> moves;
  std::size_t count = 0;
  for (std::size_t pit = row; pit-- > 0;) {
    if (board[pit] > 0) {
      const Sown& next = moves[count++] = sow(board, stones, pit);
      __builtin_prefetch(next.left <= small_stones_
                             ? static_cast<void*>(&small_[number_of(next.board)])
                             : &place_of(next.board));
    }
  }
  // The next mover is this one again, or else must fail to get enough of what is left.
  const auto next_need = [need](const Sown& next) {
    return next.again ? need - next.gain : next.left - (need - next.gain) + 1;
  };
  std::array<std::pair<int, const Sown*>, row> open;
  std::size_t open_count = 0;
  for (const Sown& next : std::span(moves.data(), count)) {
    const std::optional<bool> known = recall(next.board, next.left, next_need(next));
    if (known == next.again) {
      return true;
    }
    if (!known) {
      open[open_count++] = {-promise(next, need), &next};
    }
  }
  // GCC 12 warns of std::sort on so short an array.
  std::partial_sort(open.begin(), open.begin() + open_count, open.begin() + open_count);
  return std::any_of(open.begin(), open.begin() + open_count, [&](const auto& option) {
    const Sown& next = *option.second;
    return can_get(next.board, next.left, next_need(next)) == next.again;
  });
}

bool PlainSearch::can_reach(const Position& position, Side side, int store) {
  const Side mover = position.to_move().value_or(side);
  const int stones = position.row_stones(Side::South) + position.row_stones(Side::North);
  const int need = store - position.store(side);
  return mover == side ? can_get(board_of(position, mover), stones, need)
                       : !can_get(board_of(position, mover), stones, stones - need + 1);
}

}  // namespace mangala::checker
