#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "base/job.hpp"

namespace mangala {

/// Runs jobs in order on one thread. Destroy the jobs first: that cancels the one in progress.
class Worker final : public JobRunner {
 public:
  /// `wake` is called on the worker's thread after each job, to rouse a sleeping window.
  explicit Worker(std::function<void()> wake);
  ~Worker() override;

  void submit(std::function<void()> work) override;

 private:
  void run();

  std::function<void()> wake_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> queue_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace mangala
