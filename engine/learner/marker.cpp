#include "learner/marker.hpp"

#include <algorithm>

namespace mangala {
namespace {

bool are_the_same(const std::vector<Shared<Pack>>& left, const std::vector<Shared<Pack>>& right) {
  return std::equal(
      left.begin(), left.end(), right.begin(), right.end(),
      [](const Shared<Pack>& one, const Shared<Pack>& other) { return one.is(other); });
}

}  // namespace

void Marker::update(JobRunner& jobs, const std::vector<Shared<Pack>>& packs, Workbook& workbook) {
  while (true) {
    if (std::optional<Marked> marked = job_.take()) {
      progress_ = std::move(marked->progress);
      ++revision_;
      if (marked->migrated.size() > 0) {
        workbook.add(marked->migrated);
      }
    }
    if (job_.pending() || (log_revision_ == workbook.revision() && are_the_same(packs, packs_))) {
      return;
    }
    start(jobs, packs, workbook);
  }
}

void Marker::start(JobRunner& jobs, const std::vector<Shared<Pack>>& packs,
                   const Workbook& workbook) {
  const auto tapped = are_the_same(packs, packs_) ? Shared<std::vector<version1::TappedStep>>()
                                                  : workbook.tapped_steps();
  packs_ = packs;
  log_revision_ = workbook.revision();
  if (workbook.is_blank()) {
    progress_ = {};
    ++revision_;
    return;
  }
  job_ = {jobs, [packs, tapped, log = workbook.log(), before = progress_,
                 part = part_done_](const std::atomic<bool>& cancel) {
            const Budget budget{.cancel = &cancel};
            Marked marked;
            for (std::size_t index = 0; index < packs.size() && !tapped->empty(); ++index) {
              if (Answers answers = migrate(*tapped, packs[index], log, budget); !answers.empty()) {
                marked.migrated.by_pack.emplace(packs[index]->id, std::move(answers));
              }
            }
            marked.progress = before.updated(packs, log, budget, [&](float done) { *part = done; });
            return marked;
          }};
}

}  // namespace mangala
