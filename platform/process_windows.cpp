#include <windows.h>
// It needs windows.h first.
#include <shellapi.h>

#include <array>

#include "i18n/message.hpp"
#include "platform/convert_windows.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"

namespace mangala {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

[[noreturn]] void fail_to_start(const std::string& program) {
  const Message cause = describe_cause(last_windows_error());
  throw Error(msg("process.cannot-start").with("program", program).with("cause", cause));
}

/// The reverse of CommandLineToArgvW, in which backslashes are special only before a quote.
std::string as_one_argument(const std::string& argument) {
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char letter : argument) {
    if (letter == '"') {
      text.append(backslashes + 1, '\\');
    }
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    text += letter;
  }
  return text.append(backslashes, '\\') + '"';
}

}  // namespace

struct Process::Handles {
  Handle process{nullptr, CloseHandle};
  Handle pipe{nullptr, CloseHandle};
};

std::string file_dialog_program() {
  return (program_folder() / "libexec" / "mangala-file-dialog").string();
}

std::unique_ptr<Process> open_document(const std::filesystem::path& file) {
  SHELLEXECUTEINFOW order{.cbSize = sizeof(SHELLEXECUTEINFOW),
                          .fMask = SEE_MASK_FLAG_NO_UI,
                          .lpFile = file.c_str(),
                          .nShow = SW_SHOWNORMAL};
  if (ShellExecuteExW(&order) == 0) {
    fail_to_start(file.filename().string());
  }
  return nullptr;
}

Process::Process(std::vector<std::string> arguments) : handles_(std::make_unique<Handles>()) {
  // The pipe is read only now and then, so it has to hold all that the program prints.
  constexpr DWORD pipe_bytes = 65536;
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  if (CreatePipe(&reading, &writing, nullptr, pipe_bytes) == 0) {
    fail_to_start(arguments.front());
  }
  handles_->pipe.reset(reading);
  const Handle childs_end(writing, CloseHandle);
  SetHandleInformation(writing, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

  std::wstring command_line = to_utf16(as_one_argument(arguments.front() + ".exe"));
  for (std::size_t index = 1; index < arguments.size(); ++index) {
    command_line += L' ' + to_utf16(as_one_argument(arguments[index]));
  }
  STARTUPINFOW start{
      .cb = sizeof(STARTUPINFOW), .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = writing};
  PROCESS_INFORMATION child{};
  if (CreateProcessW(nullptr, command_line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                     &start, &child) == 0) {
    fail_to_start(arguments.front());
  }
  CloseHandle(child.hThread);
  handles_->process.reset(child.hProcess);
}

Process::~Process() = default;

std::optional<int> Process::exit_status() {
  DWORD status = 0;
  if (!status_ && WaitForSingleObject(handles_->process.get(), 0) == WAIT_OBJECT_0 &&
      GetExitCodeProcess(handles_->process.get(), &status) != 0) {
    status_ = static_cast<int>(status);
  }
  return status_;
}

const std::string& Process::output() {
  std::array<char, 4096> chunk{};
  DWORD waiting = 0;
  DWORD count = 0;
  while (PeekNamedPipe(handles_->pipe.get(), nullptr, 0, nullptr, &waiting, nullptr) != 0 &&
         waiting > 0 &&
         ReadFile(handles_->pipe.get(), chunk.data(), chunk.size(), &count, nullptr) != 0) {
    output_.append(chunk.data(), count);
  }
  return output_;
}

void Process::send_signal(int signal) {
  if (!exit_status()) {
    TerminateProcess(handles_->process.get(), 128 + signal);
  }
}

}  // namespace mangala
