#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace mangala {

/// Runs work away from the screen. Each host brings its own.
class JobRunner {
 public:
  virtual ~JobRunner() = default;
  virtual void submit(std::function<void()> work) = 0;
};

/// Runs work at once, for the terminal and for tests.
class InlineRunner final : public JobRunner {
 public:
  void submit(std::function<void()> work) override { work(); }
};

/// A result that is on its way. Dropping or replacing the job cancels its work, which must
/// therefore own copies of all that it reads.
template <typename Result>
class Job {
 public:
  using Work = std::function<Result(const std::atomic<bool>& cancelled)>;

  Job() = default;
  Job(JobRunner& runner, Work work) : shared_(std::make_shared<Shared>()) {
    runner.submit([shared = shared_, work = std::move(work)] {
      if (shared->cancelled) {
        return;
      }
      try {
        shared->result = work(shared->cancelled);
      } catch (...) {
        shared->failure = std::current_exception();
      }
      shared->finished = true;
    });
  }
  Job(Job&& other) noexcept = default;
  Job& operator=(Job&& other) noexcept {
    cancel();
    shared_ = std::move(other.shared_);
    return *this;
  }
  ~Job() { cancel(); }

  /// True from the start until the result is taken or the job is cancelled.
  [[nodiscard]] bool pending() const { return shared_ != nullptr; }

  /// The result, once. Throws what the work threw.
  std::optional<Result> take() {
    if (!shared_ || !shared_->finished) {
      return std::nullopt;
    }
    const std::shared_ptr<Shared> shared = std::move(shared_);
    if (shared->failure) {
      std::rethrow_exception(shared->failure);
    }
    return std::move(shared->result);
  }

  void cancel() noexcept {
    if (shared_) {
      shared_->cancelled = true;
      shared_.reset();
    }
  }

 private:
  struct Shared {
    std::atomic<bool> cancelled = false;
    std::atomic<bool> finished = false;
    std::optional<Result> result;
    std::exception_ptr failure;
  };

  std::shared_ptr<Shared> shared_;
};

}  // namespace mangala
