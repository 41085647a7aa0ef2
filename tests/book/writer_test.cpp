#include <stdexcept>

#include "solver/book.hpp"
#include "solver/book_text.hpp"
#include "solver/book_writer.hpp"
#include "solver/valuation.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

constexpr RuleSet tiny_game{.pits = 4, .stones = 2};
constexpr BookSize tiny_size{.moves = 3, .least_stones = 8};

struct TinySolver {
  Resources resources;
  BoundsTable bounds{0, resources};
  Solver solver{tiny_game, 16, nullptr, nullptr, bounds, resources};
};

std::string extended(const std::string& text, std::vector<std::string>& saves) {
  TinySolver tiny;
  return extend_book(
      tiny_game, text, tiny_size, [&]() -> Solver& { return tiny.solver; },
      [&](const std::string& so_far) { saves.push_back(so_far); });
}

}  // namespace

TEST_CASE("a book that is taken up from any of its saves comes out the same") {
  std::vector<std::string> saves;
  const std::string whole = extended("", saves);
  REQUIRE(saves.size() > 10);
  saves.push_back(whole.substr(0, whole.find("\nstones") - 3) +
                  whole.substr(whole.find("\nstones")));
  for (const std::string& saved : saves) {
    std::vector<std::string> later;
    CHECK(extended(saved, later) == whole);
    CHECK(later.empty() == (saved == whole));
  }
  CHECK_THROWS_AS(extended("mangala-book 2\n", saves), std::invalid_argument);
}

TEST_CASE("whatever a book answers is what the solver finds") {
  std::vector<std::string> saves;
  const std::string text = extended("", saves);
  const Book book(tiny_game, BookText::parse(text).value_or(BookText()));
  TinySolver tiny;
  Random random(5);
  int answers = 0;
  for (int game = 0; game < 100; ++game) {
    const Side follower = random.pick(both_sides);
    for (Position at = start_position(tiny_game); at.to_move();) {
      const PackedBoard board(at);
      if (const std::optional<int> share = book.share(board)) {
        Valuation valuation(tiny_game, at);
        valuation.find_value(tiny.solver);
        CHECK(2 * (at.store(board.mover()) + *share) - 16 == valuation.value().least);
        ++answers;
      }
      const std::optional<Pit> pit = board.mover() == follower ? book.pit(board) : std::nullopt;
      CHECK((pit || board.mover() != follower || board.stones_in_play() < book.least_stones()));
      at = play(tiny_game, at, pit.value_or(random.pick(legal_moves(at)))).after;
    }
  }
  CHECK(answers > 500);
}

}  // namespace mangala::test
