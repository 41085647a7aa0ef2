// Adds to each book in a folder what it lacks. It can be stopped at any time, and run again.

#include <iostream>

#include "platform/files.hpp"
#include "platform/solver_system.hpp"
#include "solver/book.hpp"
#include "solver/book_writer.hpp"
#include "solver/guide_trainer.hpp"

namespace {

using namespace mangala;

constexpr BookSize book_size{.moves = book_opening_moves, .least_stones = 28};
constexpr int table_stones = 28;
constexpr std::size_t bounds_bytes = std::size_t{1} << 32U;
constexpr std::uint64_t training_moves = 20'000'000;

/// The tables take minutes and 10 GB, which a book that is whole has no need of.
class LazySolver {
 public:
  explicit LazySolver(const RuleSet& rules) : rules_(rules) {}

  Solver& get() {
    if (!solver_) {
      std::cout << "  building the table for " << table_stones << " stones" << std::endl;
      const PackedBoard start(start_position(rules_));
      EndgameTable& table = table_.emplace(rules_, table_stones, resources_);
      table.build(resources_);
      guide_ = train_guide(table, rows_of(start), training_moves, resources_);
      solver_ = std::make_unique<Solver>(rules_, start.stones_in_play(), &table, guide_.get(),
                                         bounds_.emplace(bounds_bytes, resources_), resources_);
    }
    return *solver_;
  }

 private:
  RuleSet rules_;
  Resources resources_{.allocate = large_block};
  std::optional<EndgameTable> table_;
  std::optional<BoundsTable> bounds_;
  std::unique_ptr<Guide> guide_;
  std::unique_ptr<Solver> solver_;
};

void make_book(const std::filesystem::path& folder, const std::string& name) {
  const std::filesystem::path file = folder / (name + ".txt");
  std::cout << file.string() << std::endl;
  const RuleSet rules = preset(name);
  LazySolver solver(rules);
  extend_book(
      rules, std::filesystem::exists(file) ? read_file(file) : "", book_size,
      [&]() -> Solver& { return solver.get(); },
      [&](const std::string& text) {
        write_file_atomically(file, text);
        std::cout << "  " << text.size() << " bytes" << std::endl;
      });
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "Usage: make_book FOLDER\n";
    return 2;
  }
  try {
    for (const char* const name : {"mangala", "kalah", "kalah-empty-capture"}) {
      make_book(arguments[1], name);
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
