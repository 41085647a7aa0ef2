#include "editor/core/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "editor/core/phrase.hpp"

namespace mangala::editor {
namespace {

[[noreturn]] void fail(const std::string& program, int code) {
  const Message cause = code == ENOENT ? msg("cause.missing")
                                       : Message::literal(std::generic_category().message(code));
  throw Error(phrase("process.cannot-start").with("program", program).with("cause", cause));
}

}  // namespace

Process::Process(std::vector<std::string> arguments) {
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
      posix_spawnp(&id_, pointers.front(), &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (failure != 0) {
    close(ends[0]);
    fail(arguments.front(), failure);
  }
  pipe_ = ends[0];
  fcntl(pipe_, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  close(pipe_);
}

std::optional<int> Process::exit_status() {
  int status = 0;
  if (!status_ && waitpid(id_, &status, WNOHANG) == id_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return status_;
}

const std::string& Process::output() {
  std::array<char, 4096> chunk{};
  ssize_t count = 0;
  while ((count = read(pipe_, chunk.data(), chunk.size())) > 0) {
    output_.append(chunk.data(), static_cast<std::size_t>(count));
  }
  return output_;
}

void Process::send_signal(int signal) {
  if (!exit_status()) {
    kill(id_, signal);
  }
}

}  // namespace mangala::editor
