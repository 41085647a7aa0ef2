#include "platform/spread.hpp"

#include <algorithm>
#include <future>
#include <thread>

namespace mangala {

int usual_thread_count() {
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

Spread spread_over_threads(int threads) {
  return [threads](std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto work_through = [&] {
      for (std::size_t index = next++; index < count; index = next++) {
        work(index);
      }
    };
    // With both policies, a helper that gets no thread is deferred and finds nothing left to do.
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(count, static_cast<std::size_t>(threads))) {
      helpers.push_back(std::async(std::launch::async | std::launch::deferred, work_through));
    }
    work_through();
    for (std::future<void>& helper : helpers) {
      helper.get();
    }
  };
}

}  // namespace mangala
