#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <vector>

#include "solver/crew.hpp"
#include "solver/games.hpp"

namespace mangala {

/// One thread's search of whether the side to move can get `need` of the stones on the board.
/// The opponent then asks whether they can get enough of the rest to prevent it.
template <typename Game>
class NullWindowSearch {
 public:
  using Board = typename Game::Board;

  /// `crew` is null for a thread that works alone.
  NullWindowSearch(const Game& game, BoundsTable& bounds, Crew* crew, const Resources& resources)
      : game_(game), bounds_(bounds), crew_(crew), resources_(resources) {}

  /// Empty if the crew was dismissed first. `need` must be from 1 to `stones`.
  std::optional<bool> can_get(const Board& board, int stones, int need) {
    if (stones <= game_.table_stones()) {
      return *game_.table_entry(board) >= need;
    }
    Question root{.board = board, .stones = stones, .need = need};
    address(root);
    std::optional<bool> answer = recall(root);
    if (!answer) {
      const bool found = search(root);
      answer = unwind_to_ == not_unwinding ? std::optional(found) : std::nullopt;
    }
    resources_.watch(nodes_ % nodes_between_watches);
    return answer;
  }

 private:
  static constexpr std::uint64_t nodes_between_watches = 1024;
  /// Closer to the endgame table than this, a search is too short to be worth sharing.
  static constexpr int least_stones_to_share = 4;
  static constexpr std::size_t not_unwinding = SIZE_MAX;

  struct Question {
    Board board;
    int stones;
    int need;
    /// By the player who moved here.
    int gained;
    /// The answer that the player who moved here wants.
    bool wanted;
    bool has_hash;
    std::uint8_t pit;
    /// The move to try first from here.
    std::uint8_t known_pit;
    int promise;
    BoundsTable::Hash hash;
  };

  struct Options {
    std::array<Question, max_pits> questions;
    std::size_t count = 0;
  };

  void address(Question& question) const {
    // Searching such a board again is quicker than fetching what was found before.
    question.has_hash = question.stones > game_.table_stones() + 1;
    question.hash = {};
    if (!question.has_hash) {
      return;
    }
    const std::uint64_t key = game_.key(question.board, question.stones);
    question.has_hash = key != no_key;
    question.hash = BoundsTable::hash(key);
  }

  std::optional<bool> recall(Question& question) const {
    const Bounds known = question.has_hash ? bounds_.find(question.hash) : Bounds{0, max_stones};
    question.known_pit = static_cast<std::uint8_t>(known.pit);
    if (known.least >= question.need || known.most < question.need) {
      return known.least >= question.need;
    }
    return std::nullopt;
  }

  bool search(const Question& question) {
    const std::uint64_t nodes_before = nodes_;
    if (++nodes_ % nodes_between_watches == 0) {
      look_up();
    }
    Options options;
    int pit = list_options(question, options);
    if (pit == 0) {
      pit = is_shared(question) ? try_with_crew(options) : try_alone(options);
    }
    if (unwind_to_ != not_unwinding) {
      return pit != 0;
    }
    if (question.has_hash) {
      const int effort = static_cast<int>(std::bit_width(nodes_ - nodes_before)) / 2;
      bounds_.remember(question.hash, {.least = pit != 0 ? question.need : 0,
                                       .most = pit != 0 ? Bounds::most_stones : question.need - 1,
                                       .pit = pit,
                                       .effort = std::min(effort, Bounds::most_effort)});
    }
    return pit != 0;
  }

  /// Returns a pit that the tables already show to be enough. Failing that, it returns 0 and lists
  /// the moves that are still open.
  int list_options(const Question& question, Options& options) const {
    struct Ending {
      const std::uint8_t* entry;
      int need;
      int pit;
      bool wanted;
    };
    std::array<Ending, max_pits> endings;
    std::size_t ending_count = 0;
    std::size_t count = 0;
    int last_pit = 0;
    const auto is_enough = [&](int pit, const Successor<Board>& next) {
      last_pit = pit;
      const int rest = question.need - next.gained;
      if (rest <= 0 || rest > next.left) {
        return rest <= 0;
      }
      const int need = next.repeats ? rest : next.left - rest + 1;
      if (next.left <= game_.table_stones()) {
        endings[ending_count++] = {game_.table_entry(next.board), need, pit, next.repeats};
        return false;
      }
      Question& option = options.questions[count++];
      option.board = next.board;
      option.stones = next.left;
      option.need = need;
      option.wanted = next.repeats;
      option.pit = static_cast<std::uint8_t>(pit);
      option.gained = next.gained;
      address(option);
      return false;
    };
    if (game_.any_move(question.board, question.stones, is_enough)) {
      return last_pit;
    }
    // A lookup may wait for its page's address. Started together, they wait at the same time.
    for (std::size_t index = 0; index < ending_count; ++index) {
      __builtin_prefetch(endings[index].entry);
    }
    for (std::size_t index = 0; index < count; ++index) {
      bounds_.prefetch(options.questions[index].hash);
    }
    rate(options, count, question);
    for (std::size_t index = 0; index < ending_count; ++index) {
      if ((*endings[index].entry >= endings[index].need) == endings[index].wanted) {
        return endings[index].pit;
      }
    }
    return drop_settled(options, count);
  }

  void rate(Options& options, std::size_t count, const Question& question) const {
    for (std::size_t index = 0; index < count; ++index) {
      Question& option = options.questions[index];
      option.promise =
          option.pit == question.known_pit
              ? INT32_MAX
              : game_.promise({option.board, option.stones, option.gained, option.wanted},
                              option.pit, question.need - option.gained);
    }
  }

  /// Returns a pit that is known to be enough, or 0.
  int drop_settled(Options& options, std::size_t count) const {
    for (std::size_t index = 0; index < count; ++index) {
      Question& option = options.questions[index];
      const std::optional<bool> known = recall(option);
      if (known == option.wanted) {
        return option.pit;
      }
      if (options.count != index) {
        options.questions[options.count] = option;
      }
      options.count += known ? 0 : 1;
    }
    return 0;
  }

  static Question take_most_promising(Options& options) {
    std::size_t best = 0;
    for (std::size_t index = 1; index < options.count; ++index) {
      best = options.questions[index].promise > options.questions[best].promise ? index : best;
    }
    const Question taken = options.questions[best];
    options.questions[best] = options.questions[--options.count];
    return taken;
  }

  int try_alone(Options& options) {
    while (options.count > 0 && unwind_to_ == not_unwinding) {
      const Question option = take_most_promising(options);
      if (search(option) == option.wanted) {
        return option.pit;
      }
    }
    return 0;
  }

  [[nodiscard]] bool is_shared(const Question& question) const {
    return crew_ != nullptr && question.has_hash &&
           question.stones >= game_.table_stones() + least_stones_to_share;
  }

  /// All threads take the first move, which is usually enough. Only then do they part.
  int try_with_crew(Options& options) {
    Options postponed;
    bool is_first = true;
    while (options.count > 0 && unwind_to_ == not_unwinding) {
      const Question option = take_most_promising(options);
      if (!is_first && option.has_hash && crew_->is_busy_with(option.hash)) {
        postponed.questions[postponed.count++] = option;
      } else if (search_in_view(option) == option.wanted) {
        return option.pit;
      }
      is_first = false;
    }
    for (std::size_t index = 0; index < postponed.count && unwind_to_ == not_unwinding; ++index) {
      if (search_in_view(postponed.questions[index]) == postponed.questions[index].wanted) {
        return postponed.questions[index].pit;
      }
    }
    return 0;
  }

  /// Searches where the crew can see it, and takes the answer of whoever finds it first.
  bool search_in_view(Question question) {
    if (const std::optional<bool> known = recall(question)) {
      return *known;
    }
    if (!question.has_hash) {
      return search(question);
    }
    crew_->enter(question.hash);
    path_.push_back(&question);
    bool answer = search(question);
    if (unwind_to_ == path_.size()) {
      answer = answer_from_crew_;
      unwind_to_ = not_unwinding;
    }
    path_.pop_back();
    crew_->leave(question.hash);
    return answer;
  }

  void look_up() {
    resources_.watch(nodes_between_watches);
    if (crew_ == nullptr) {
      return;
    }
    if (crew_->is_dismissed()) {
      unwind_to_ = 0;
    }
    for (std::size_t index = 0; index < path_.size() && unwind_to_ == not_unwinding; ++index) {
      if (const std::optional<bool> known = recall(*path_[index])) {
        answer_from_crew_ = *known;
        unwind_to_ = index + 1;
      }
    }
  }

  const Game& game_;
  BoundsTable& bounds_;
  Crew* crew_;
  const Resources& resources_;
  std::uint64_t nodes_ = 0;
  std::vector<Question*> path_;
  /// The length of the path whose last question another thread has answered; 0 for the root.
  std::size_t unwind_to_ = not_unwinding;
  bool answer_from_crew_ = false;
};

}  // namespace mangala
