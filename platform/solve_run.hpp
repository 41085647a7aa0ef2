#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>

#include "i18n/message.hpp"
#include "solver/valuation.hpp"

namespace mangala {

enum class SolvePhase : std::uint8_t { Table, Guide, Search };

struct SolveProgress {
  SolvePhase phase = SolvePhase::Search;
  MarginRange value;
  std::uint64_t nodes = 0;
  int table_stones = 0;
};

struct SolveOptions {
  static constexpr int least_megabytes = 16;

  bool all_moves = false;
  int threads = 1;
  /// For the whole program.
  int megabytes = 1024;
  /// Empty lets the table grow with the search.
  std::optional<int> table_stones;
  std::optional<std::filesystem::path> cache;
  /// Read at the start if it exists, and written every minute and at the end.
  std::optional<std::filesystem::path> checkpoint;
  /// Starts afresh over a file that is no checkpoint of this search, instead of refusing it.
  bool replaces_foreign_checkpoint = false;
  /// The positions to search in this run.
  std::uint64_t budget = UINT64_MAX;
  const std::atomic<bool>* cancel = nullptr;
  /// Called a few times a second, from one thread at a time.
  std::function<void(const SolveProgress&)> progress = [](const SolveProgress&) {
  };
  /// Told of trouble that does not stop the run.
  std::function<void(const Message&)> notice = [](const Message&) {
  };
};

struct SolveReport {
  Valuation valuation;
  /// False if it was cancelled or the budget ran out.
  bool complete = false;
  /// Those of the runs before a checkpoint included.
  std::uint64_t nodes = 0;
  int table_stones = 0;
};

/// Solves a valid position from which play cannot cycle, with tables that start small and grow
/// while the search goes on. Throws Error if the checkpoint or the memory cannot be had.
SolveReport run_solver(const RuleSet& rules, const Position& position, const SolveOptions& options);

}  // namespace mangala
