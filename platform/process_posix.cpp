#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "i18n/message.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"

namespace mangala {
namespace {

[[noreturn]] void fail(const std::string& program, int code) {
  const Message cause = describe_cause({code, std::generic_category()});
  throw Error(msg("process.cannot-start").with("program", program).with("cause", cause));
}

}  // namespace

struct Process::Handles {
  pid_t id = 0;
  int pipe = -1;
};

std::string file_dialog_program() {
  return "zenity";
}

std::unique_ptr<Process> open_document(const std::filesystem::path& file) {
  return std::make_unique<Process>(std::vector<std::string>{"xdg-open", file.string()});
}

Process::Process(std::vector<std::string> arguments) : handles_(std::make_unique<Handles>()) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    fail(arguments.front(), errno);
  }
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) {
    pointers.push_back(argument.data());
  }
  pointers.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  const int failure =
      posix_spawnp(&handles_->id, pointers.front(), &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (failure != 0) {
    close(ends[0]);
    fail(arguments.front(), failure);
  }
  handles_->pipe = ends[0];
  fcntl(handles_->pipe, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  close(handles_->pipe);
}

std::optional<int> Process::exit_status() {
  int status = 0;
  if (!status_ && waitpid(handles_->id, &status, WNOHANG) == handles_->id) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return status_;
}

const std::string& Process::output() {
  std::array<char, 4096> chunk{};
  ssize_t count = 0;
  while ((count = read(handles_->pipe, chunk.data(), chunk.size())) > 0) {
    output_.append(chunk.data(), static_cast<std::size_t>(count));
  }
  return output_;
}

void Process::send_signal(int signal) {
  if (!exit_status()) {
    kill(handles_->id, signal);
  }
}

}  // namespace mangala
