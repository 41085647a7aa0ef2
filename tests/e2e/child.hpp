#pragma once

#include <chrono>
#include <cmath>
#include <csignal>
#include <functional>
#include <stdexcept>
#include <string>
#include <thread>

#include "platform/process.hpp"

namespace mangala::test {

inline void wait_until(const std::string& what, const std::function<bool()>& condition,
                       std::chrono::seconds patience = std::chrono::seconds(60)) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error("Gave up waiting for " + what);
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
}

/// Waits as a person does between two taps on one spot, which would else be a double tap.
class Finger {
 public:
  void pause_before(double x, double y) {
    if (std::hypot(x - x_, y - y_) < 30) {
      std::this_thread::sleep_for(std::chrono::milliseconds(700));
    }
    x_ = x;
    y_ = y;
  }

 private:
  double x_ = 0;
  double y_ = 0;
};

/// A program that does not outlive the test.
class Child : public Process {
 public:
  using Process::Process;
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    send_signal(SIGTERM);
    for (int count = 0; count < 500 && !exit_status(); ++count) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    send_signal(SIGKILL);
  }

  int finish() {
    // Installing writes the man pages, which is slow on a busy machine.
    wait_until(
        "a program to end", [this] { return exit_status().has_value(); }, std::chrono::minutes(5));
    return *exit_status();
  }
};

}  // namespace mangala::test
