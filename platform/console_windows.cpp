#include <windows.h>

#include <array>
#include <iostream>
#include <sstream>

#include "platform/console.hpp"
#include "platform/convert_windows.hpp"

namespace mangala {
namespace {

// A console's code page rarely holds Turkish letters, so these two use its UTF-16 calls.

class ConsoleWriter final : public std::stringbuf {
 public:
  explicit ConsoleWriter(HANDLE console) : console_(console) {}

 private:
  int sync() override {
    const std::wstring text = to_utf16(view());
    str("");
    DWORD written = 0;
    WriteConsoleW(console_, text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
    return 0;
  }

  HANDLE console_;
};

class ConsoleReader final : public std::streambuf {
 public:
  explicit ConsoleReader(HANDLE console) : console_(console) {}

 private:
  int_type underflow() override {
    constexpr wchar_t control_z = 0x1A;
    std::array<wchar_t, 1024> typed{};
    DWORD count = 0;
    if (ReadConsoleW(console_, typed.data(), typed.size(), &count, nullptr) == 0 || count == 0 ||
        typed.front() == control_z) {
      return traits_type::eof();
    }
    line_ = to_utf8({typed.data(), count});
    std::erase(line_, '\r');
    setg(line_.data(), line_.data(), line_.data() + line_.size());
    return line_.empty() ? underflow() : traits_type::to_int_type(line_.front());
  }

  HANDLE console_;
  std::string line_;
};

bool leads_nowhere(DWORD stream) {
  return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN;
}

// The buffers are never freed, since the streams are flushed after every destructor has run.
void write_to_console(std::ostream& stream, HANDLE console) {
  if (DWORD mode = 0; GetConsoleMode(console, &mode) != 0) {
    SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    stream.rdbuf(new ConsoleWriter(console));
    stream << std::unitbuf;
  }
}

void read_from_console(HANDLE console) {
  if (DWORD mode = 0; GetConsoleMode(console, &mode) != 0) {
    std::cin.rdbuf(new ConsoleReader(console));
  }
}

}  // namespace

std::vector<std::string> start_program(int /*count*/, char** /*arguments*/) {
  // A program with a window has no console of its own for --help.
  if (leads_nowhere(STD_OUTPUT_HANDLE)) {
    AttachConsole(ATTACH_PARENT_PROCESS);
  }
  write_to_console(std::cout, GetStdHandle(STD_OUTPUT_HANDLE));
  write_to_console(std::cerr, GetStdHandle(STD_ERROR_HANDLE));
  read_from_console(GetStdHandle(STD_INPUT_HANDLE));

  int count = 0;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) {
    arguments.push_back(to_utf8(wide[index]));
  }
  LocalFree(wide);
  return arguments;
}

// Windows has no such signals.
void outlive_broken_streams() {}

void report_failure(const std::string& text) {
  if (leads_nowhere(STD_ERROR_HANDLE)) {
    MessageBoxW(nullptr, to_utf16(text).c_str(), L"Mangala Tutor", MB_OK | MB_ICONERROR);
  } else {
    std::cerr << text << '\n';
  }
}

}  // namespace mangala
