#include "platform/solve_run.hpp"

#include <algorithm>
#include <bit>
#include <chrono>
#include <mutex>
#include <new>

#include "base/cancel.hpp"
#include "platform/solver_files.hpp"
#include "platform/solver_system.hpp"
#include "platform/spread.hpp"
#include "solver/guide_trainer.hpp"

namespace mangala {
namespace {

using SolveClock = std::chrono::steady_clock;

constexpr std::uint64_t megabyte = std::uint64_t{1} << 20U;
/// The program itself, the guide and the small tables.
constexpr std::uint64_t bytes_besides_tables = 9 * megabyte;
constexpr std::uint64_t bytes_for_each_thread = megabyte;

// All that a stage prepares is in proportion to its scale, which is about the bytes of its endgame
// table. It ends when the search has cost more than the next stage will take to prepare.
constexpr std::uint64_t largest_first_scale = 240 * megabyte;
constexpr std::uint64_t largest_scale = std::uint64_t{1} << 50U;
constexpr std::uint64_t scale_for_each_node = 8;
constexpr std::uint64_t scale_for_each_training_move = 256;
constexpr std::uint64_t most_training_moves = 20'000'000;
/// They would make a short search half as long again.
constexpr std::uint64_t nodes_before_rough_bounds = 25'000'000;
/// Reading a table is quicker than building it, so a somewhat larger one is worth having.
constexpr int extra_stones_if_cached = 4;
constexpr std::uint64_t least_bytes_to_cache = 100'000;

constexpr auto time_between_reports = std::chrono::milliseconds(200);
constexpr auto time_between_checkpoints = std::chrono::minutes(1);

std::uint64_t next_scale(std::uint64_t scale) {
  return std::min(scale * 11 / 4, largest_scale);
}

/// Unwinds the work so that the run can see to something.
struct SolveBreak : std::exception {};

class SolveRun {
 public:
  SolveRun(const RuleSet& rules, const Position& position, const SolveOptions& options)
      : rules_(rules), board_(position), options_(options), valuation_(rules, position) {
    if (options.checkpoint) {
      checkpoint_.emplace(*options.checkpoint, rules, position);
    }
    if (options.cache) {
      cache_.emplace(*options.cache);
    }
    share_out_memory();
  }

  SolveReport run() && {
    resume();
    bool complete = false;
    while (!complete && !must_stop()) {
      try {
        prepare_stage();
        search();
        complete = true;
      } catch (const SolveBreak&) {
        save_checkpoint_if_due();
      }
    }
    save_checkpoint();
    if (!is_cancelled(options_.cancel)) {
      save_table();
    }
    return {std::move(valuation_), complete, nodes_, table_stones_};
  }

 private:
  void share_out_memory() {
    const std::uint64_t all =
        static_cast<std::uint64_t>(options_.megabytes) * megabyte - bytes_besides_tables;
    // However many threads are asked for, most of the memory stays with the tables.
    const std::uint64_t threads =
        std::min(static_cast<std::uint64_t>(options_.threads), all / 3 / bytes_for_each_thread);
    const std::uint64_t room = all - threads * bytes_for_each_thread;
    resources_ = {large_block, static_cast<int>(threads),
                  spread_over_threads(static_cast<int>(threads)), [this](std::uint64_t nodes) {
                    watch(nodes);
                  }};

    // While the bounds move to a larger table, the old one is there too.
    const bool has_table = Solver::reads_endgames(rules_, stones_);
    most_bounds_bytes_ = std::bit_floor(has_table ? room / 3 : room * 2 / 3);
    if (has_table) {
      const int wanted = std::min(options_.table_stones.value_or(stones_), stones_);
      most_table_stones_ =
          EndgameTable::stones_within(rules_, room - most_bounds_bytes_ * 3 / 2, wanted);
    }
    scale_ = std::max<std::uint64_t>(first_scale(), 2 * BoundsTable::least_bytes);
  }

  [[nodiscard]] std::uint64_t first_scale() const {
    if (options_.table_stones) {
      return EndgameTable::entries(rules_, most_table_stones_);
    }
    const int likely_stones = std::min(stones_ * 5 / 12, most_table_stones_);
    return std::min(EndgameTable::entries(rules_, likely_stones), largest_first_scale);
  }

  void resume() {
    Checkpoint::Contents saved;
    const bool resumes =
        checkpoint_ && checkpoint_->exists() &&
        (checkpoint_->is_of_this_search() || !options_.replaces_foreign_checkpoint);
    if (resumes) {
      saved = checkpoint_->load(most_bounds_bytes_ / 2);
    }
    nodes_ = std::min(saved.nodes, largest_scale);
    last_node_ = nodes_ + std::min(options_.budget, largest_scale);
    advance_scale();
    grow_bounds();
    saved.pour_into(*bounds_);
    // A path that cannot be written should be found now, not when there is something to lose.
    if (!resumes) {
      save_checkpoint();
    }
  }

  [[nodiscard]] bool must_stop() const {
    return is_cancelled(options_.cancel) || nodes_ >= last_node_;
  }
  [[nodiscard]] bool stage_is_over() const {
    return scale_ < largest_scale && nodes_ >= scale_ / scale_for_each_node;
  }
  [[nodiscard]] bool checkpoint_is_due() const {
    return checkpoint_ && SolveClock::now() >= next_checkpoint_;
  }

  void watch(std::uint64_t nodes) {
    nodes_ += nodes;
    if (must_stop() || (phase_ == SolvePhase::Search && (stage_is_over() || checkpoint_is_due()))) {
      throw SolveBreak();
    }
    const std::unique_lock reporting(reporting_, std::try_to_lock);
    if (reporting && SolveClock::now() >= next_report_) {
      next_report_ = SolveClock::now() + time_between_reports;
      options_.progress({phase_, valuation_.value(), nodes_, table_stones_});
    }
  }

  void advance_scale() {
    while (stage_is_over()) {
      scale_ = next_scale(scale_);
    }
  }

  void prepare_stage() {
    advance_scale();
    grow_bounds();
    if (most_table_stones_ == 0) {
      return;
    }
    int stones = most_table_stones_;
    while (EndgameTable::entries(rules_, stones) > scale_) {
      --stones;
    }
    grow_table(stones);
    const std::uint64_t moves =
        std::min(scale_ / scale_for_each_training_move, most_training_moves);
    if (moves > training_moves_ && table_stones_ < stones_) {
      phase_ = SolvePhase::Guide;
      guide_ = train_guide(*table_, rows_of(board_), moves, resources_);
      training_moves_ = moves;
    }
  }

  void grow_bounds() {
    // Most searches end in their first stage, and a small table is quicker to reach into.
    const std::uint64_t wanted = nodes_ == 0 ? scale_ / 4 : scale_ / 2;
    const std::uint64_t bytes = std::bit_floor(std::min(wanted, most_bounds_bytes_));
    if (bounds_ && bounds_->bytes() >= bytes) {
      return;
    }
    auto larger = std::make_unique<BoundsTable>(static_cast<std::size_t>(bytes), resources_);
    if (bounds_) {
      bounds_->for_each(
          0, [&](BoundsTable::Hash hash, Bounds known) { larger->remember(hash, known); });
    }
    bounds_ = std::move(larger);
  }

  void grow_table(int stones) {
    if (table_ && table_->stones() >= stones) {
      return;
    }
    phase_ = SolvePhase::Table;
    if (load_table(stones)) {
      return;
    }
    table_.reset();
    table_stones_ = stones;
    auto table = std::make_unique<EndgameTable>(rules_, stones, resources_);
    table->build(resources_);
    table_ = std::move(table);
    table_is_cached_ = false;
  }

  bool load_table(int least_stones) {
    const int most = std::min(least_stones + extra_stones_if_cached, most_table_stones_);
    for (int stones = most; cache_ && stones >= least_stones; --stones) {
      if (!cache_->has(rules_, stones)) {
        continue;
      }
      table_.reset();
      table_ = std::make_unique<EndgameTable>(rules_, stones, resources_);
      table_stones_ = stones;
      table_is_cached_ = cache_->load(*table_);
      if (table_is_cached_) {
        return true;
      }
      options_.notice(
          msg("solve.table-damaged").with("file", cache_->file(rules_, stones).string()));
    }
    return false;
  }

  void search() {
    phase_ = SolvePhase::Search;
    Solver solver(rules_, stones_, table_.get(), guide_.get(), *bounds_, resources_);
    if (nodes_ >= nodes_before_rough_bounds) {
      valuation_.find_rough_bounds(solver);
    }
    valuation_.find_line(solver);
    if (options_.all_moves) {
      valuation_.find_move_values(solver);
    }
  }

  void save_checkpoint_if_due() {
    if (checkpoint_is_due()) {
      save_checkpoint();
    }
  }

  void save_checkpoint() {
    if (!checkpoint_) {
      return;
    }
    try {
      checkpoint_->save(*bounds_, nodes_);
    } catch (const Error& error) {
      if (nodes_ == 0) {
        throw;
      }
      options_.notice(message_of(error));
    }
    next_checkpoint_ = SolveClock::now() + time_between_checkpoints;
  }

  void save_table() const {
    if (!cache_ || !table_ || table_is_cached_ || table_->bytes().size() < least_bytes_to_cache) {
      return;
    }
    try {
      cache_->save(*table_);
    } catch (const Error& error) {
      options_.notice(msg("solve.table-not-saved").with("reason", message_of(error)));
    }
  }

  RuleSet rules_;
  PackedBoard board_;
  int stones_ = board_.stones_in_play();
  const SolveOptions& options_;
  Valuation valuation_;
  std::optional<Checkpoint> checkpoint_;
  std::optional<TableCache> cache_;

  Resources resources_;
  std::uint64_t most_bounds_bytes_ = 0;
  int most_table_stones_ = 0;

  std::uint64_t scale_ = 0;
  std::unique_ptr<BoundsTable> bounds_;
  std::unique_ptr<EndgameTable> table_;
  int table_stones_ = 0;
  bool table_is_cached_ = false;
  std::unique_ptr<Guide> guide_;
  std::uint64_t training_moves_ = 0;

  SolvePhase phase_ = SolvePhase::Search;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::uint64_t last_node_ = 0;
  SolveClock::time_point next_checkpoint_ = SolveClock::now() + time_between_checkpoints;
  std::mutex reporting_;
  SolveClock::time_point next_report_ = SolveClock::now() + time_between_reports;
};

}  // namespace

SolveReport run_solver(const RuleSet& rules, const Position& position,
                       const SolveOptions& options) {
  try {
    return SolveRun(rules, position, options).run();
  } catch (const std::bad_alloc&) {
    throw Error(msg("solve.no-memory").with("megabytes", options.megabytes));
  }
}

}  // namespace mangala
