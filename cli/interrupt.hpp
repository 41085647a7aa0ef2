#pragma once

#include <atomic>
#include <csignal>

namespace mangala::cli {

/// While it lives, Ctrl-C and SIGTERM only ask the program to stop.
class InterruptGuard {
 public:
  static inline std::atomic<bool> has_come = false;
  /// It was Ctrl-C, and not the system shutting down.
  static inline std::atomic<bool> is_users = false;

  InterruptGuard() = default;
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard() {
    std::signal(SIGINT, on_interrupt_);
    std::signal(SIGTERM, on_terminate_);
    has_come = false;
    is_users = false;
  }

 private:
  using Handler = void (*)(int);

  static void note(int signal) {
    is_users = signal == SIGINT;
    has_come = true;
  }

  Handler on_interrupt_ = std::signal(SIGINT, note);
  Handler on_terminate_ = std::signal(SIGTERM, note);
};

}  // namespace mangala::cli
