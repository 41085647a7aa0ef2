// Checks the whole of each shipped book, or of those that are named. It exits with 1 on any fault.

#include <algorithm>
#include <ctime>
#include <iostream>

#include "solver/book.hpp"
#include "tests/book/checker/checker.hpp"

namespace {

using namespace mangala;

constexpr int small_stones = 18;
constexpr unsigned bound_bits = 26;
constexpr std::uint64_t training_moves = 5'000'000;

bool report(const std::string& part, const checker::Findings& findings) {
  std::cout << "  " << part << ": " << findings.positions << " positions, " << findings.settled
            << " settled by search, " << findings.faults.size() << " faults, "
            << std::clock() / CLOCKS_PER_SEC << " s so far" << std::endl;
  for (const std::string& fault : findings.faults) {
    std::cout << "    " << fault << '\n';
  }
  return findings.faults.empty();
}

bool check(const RuleSet& rules) {
  const checker::Claims claims = checker::shipped_claims(rules);
  checker::PlainSearch search(rules, small_stones, bound_bits,
                              checker::solvers_advice(rules, training_moves));
  const auto every_reply = [](int) {
    return true;
  };
  bool is_sound = report("opening", checker::check_opening(claims, book_opening_moves));
  is_sound &= report("starting", check_strategy(claims, Side::South, search, every_reply));
  is_sound &= report("replying", check_strategy(claims, Side::North, search, every_reply));
  std::cout << "  the search visited " << search.positions() << " positions" << std::endl;
  return is_sound;
}

}  // namespace

int main(int count, char** arguments) {
  try {
    std::vector<std::string_view> names(arguments + 1, arguments + count);
    if (names.empty()) {
      for (const ShippedBook& book : shipped_books()) {
        names.push_back(book.preset);
      }
    }
    bool is_sound = true;
    for (const std::string_view name : names) {
      const RuleSet rules = preset(name);
      std::cout << name << (has_book(rules) ? "" : " has no book") << std::endl;
      is_sound &= has_book(rules) && check(rules);
    }
    return is_sound ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
