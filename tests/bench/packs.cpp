// Loads, checks and saves one pack that holds the whole shipped library, and one that holds it five
// times. The figures are processor time, the best of three, and the target is their ratio.

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <limits>

#include "pack/check.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace {

using namespace mangala;

/// More would pass the limit on a pack's lessons.
constexpr int copies = 5;
constexpr double most_growth = 6.5;

struct Sample {
  Pack pack;
  std::string bytes;
};

Sample library_times(int times) {
  Pack all{.id = "all"};
  for (int copy = 0; copy < times; ++copy) {
    for (const char* const folder : {"lessons", "puzzles"}) {
      for (const std::filesystem::path& file : json_files_in(shipped_data_folder() / folder)) {
        const Pack pack = load_pack_file(file);
        for (const Shared<Lesson>& shipped : pack.lessons) {
          Lesson lesson = *shipped;
          lesson.id = std::to_string(all.lessons.size());
          lesson.rules = lesson.rules ? lesson.rules : pack.rules;
          all.lessons.emplace_back(std::move(lesson));
        }
      }
    }
  }
  return {all, save_pack(all)};
}

/// Returns whether its result was right.
using Work = bool (*)(const Sample&);

double seconds_for(Work work, const Sample& sample) {
  double best = std::numeric_limits<double>::infinity();
  for (int repeat = 0; repeat < 3; ++repeat) {
    const std::clock_t start = std::clock();
    if (!work(sample)) {
      throw std::runtime_error("The work gave a wrong result.");
    }
    best = std::min(best, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return best;
}

bool run() {
  const Sample small = library_times(1);
  const Sample large = library_times(copies);
  for (const Sample* const sample : {&small, &large}) {
    std::printf("%6zu steps in %zu kB\n", count_steps(sample->pack), sample->bytes.size() / 1000);
  }
  const auto compare = [&](const char* name, Work work) {
    const double once = seconds_for(work, small);
    const double many = seconds_for(work, large);
    const bool met = many < most_growth * once;
    std::printf("%-6s %7.3f s %7.3f s %5.1f times  target %.1f  %s\n", name, once, many,
                many / once, most_growth, met ? "met" : "MISSED");
    return met;
  };
  const bool loads = compare("load", [](const Sample& sample) {
    return count_steps(load_pack(sample.bytes)) == count_steps(sample.pack);
  });
  const bool checks =
      compare("check", [](const Sample& sample) { return check(sample.pack, {}).empty(); });
  const bool saves =
      compare("save", [](const Sample& sample) { return save_pack(sample.pack) == sample.bytes; });
  return loads && checks && saves;
}

}  // namespace

int main() {
  try {
    return run() ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
