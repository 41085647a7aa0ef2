// Times the composer on one thread, and the check of the shipped puzzles. Targets are held against
// processor time, which other programs on the machine disturb less than time on the clock.

#include "compose/compose.hpp"

#include <chrono>
#include <cstdio>
#include <ctime>

#include "compose/sets.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace {

using namespace mangala;

constexpr double most_growth = 12;

struct Timing {
  double processor = 0;
  double wall = 0;
  /// False if the work gave a wrong result.
  bool sound = true;
};

Timing timed(const std::function<bool()>& work) {
  const std::clock_t processor = std::clock();
  const auto wall = std::chrono::steady_clock::now();
  const bool sound = work();
  return {static_cast<double>(std::clock() - processor) / CLOCKS_PER_SEC,
          std::chrono::duration<double>(std::chrono::steady_clock::now() - wall).count(), sound};
}

Timing time_composing(int moves, int count) {
  return timed([=] {
    const PuzzleRequest request{.moves = moves, .count = count};
    const Composition composition = compose(request);
    return composition.ending == ComposeEnding::Complete &&
           !save_pack(puzzle_pack(request, composition.puzzles)).empty();
  });
}

bool library_is_clean() {
  const std::vector<std::filesystem::path> files = json_files_in(shipped_data_folder() / "puzzles");
  bool clean = !files.empty();
  for (const std::filesystem::path& file : files) {
    clean = check_file(read_file(file), {}).empty() && clean;
  }
  return clean;
}

bool report(const char* name, const Timing& timing, double most_seconds) {
  const bool met = timing.sound && timing.processor < most_seconds;
  std::printf("%-28s %6.2f s processor  %6.2f s wall  target %5.2f s  %s\n", name, timing.processor,
              timing.wall, most_seconds, met ? "met" : "MISSED");
  return met;
}

}  // namespace

int main() {
  try {
    const Timing hundred = time_composing(3, 100);
    bool met = report("100 win-in-3", hundred, 2);
    const Timing thousand = time_composing(3, 1000);
    met = report("1000 win-in-3", thousand, most_growth * hundred.processor) && met;
    std::printf("%-28s %6.1f times\n", "ten times the puzzles",
                thousand.processor / hundred.processor);
    met = report("100 win-in-6", time_composing(6, 100), 30) && met;
    met = report("check of the whole library", timed(library_is_clean), 2) && met;
    return met ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
