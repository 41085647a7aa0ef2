#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mangala {

/// The program that shows the system's file dialogs, with zenity's options.
std::string file_dialog_program();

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
  /// On Windows every signal ends it.
  void send_signal(int signal);

 private:
  struct Handles;

  std::unique_ptr<Handles> handles_;
  std::string output_;
  std::optional<int> status_;
};

/// Has the desktop open a file, given by its absolute path, in the program for its kind. Gives the
/// opener if its exit status has yet to tell whether that worked. Throws Error.
std::unique_ptr<Process> open_document(const std::filesystem::path& file);

}  // namespace mangala
