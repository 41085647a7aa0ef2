// Looks for three versions of every shipped question that may have any, and counts what it finds.

#include "lesson/versions.hpp"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <map>

#include "lesson/steps/task.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace {

using namespace mangala;

constexpr std::size_t wanted = 3;

struct Count {
  int with_any = 0;
  int with_all = 0;
  std::vector<double> seconds;
};

std::string kind_of(const Question& question) {
  if (!question.plan.proof) {
    return question.ref.step().type().name;
  }
  const int moves = question.plan.proof->shortest;
  return moves == 1 ? "task of 1" : moves <= 3 ? "task of 2-3" : "task of 4+";
}

void count_versions(const StepRef& step, const std::string& folder,
                    std::map<std::string, Count>& counts) {
  const Question question = question_at(step, {});
  const std::clock_t start = std::clock();
  const std::size_t found = find_versions(question, {wanted, 1}, {}).size();
  Count& count = counts[folder + ", " + kind_of(question)];
  count.seconds.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  count.with_any += found > 0 ? 1 : 0;
  count.with_all += found == wanted ? 1 : 0;
}

}  // namespace

int main() {
  std::map<std::string, Count> counts;
  for (const char* const folder : {"lessons", "puzzles"}) {
    for (const std::filesystem::path& file : json_files_in(shipped_data_folder() / folder)) {
      for (const StepRef& step : all_steps_of(load_pack_file(file))) {
        if (may_have_versions(step.step())) {
          count_versions(step, folder, counts);
        }
      }
    }
  }
  std::printf("%-22s questions  with one  with three  median  longest\n", "");
  for (auto& [kind, count] : counts) {
    std::sort(count.seconds.begin(), count.seconds.end());
    std::printf("%-22s %9zu %9d %11d %6.3f s %6.3f s\n", kind.c_str(), count.seconds.size(),
                count.with_any, count.with_all, count.seconds[count.seconds.size() / 2],
                count.seconds.back());
  }
}
