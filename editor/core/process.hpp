#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace mangala::editor {

/// Another program, started with no shell and never waited for. It outlives this object unless it
/// is stopped.
class Process {
 public:
  /// The first argument is a path, or a name to find on PATH. Throws Error if it cannot start.
  explicit Process(std::vector<std::string> arguments);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Empty while it runs; 128 and the signal's number if it was killed.
  std::optional<int> exit_status();
  /// What it has printed so far.
  const std::string& output();
  void send_signal(int signal);

 private:
  pid_t id_ = 0;
  int pipe_ = -1;
  std::string output_;
  std::optional<int> status_;
};

}  // namespace mangala::editor
