#include "tests/e2e/browser.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <nlohmann/json.hpp>

#include "tests/e2e/child.hpp"

namespace mangala::test {

using nlohmann::json;

/// Open at both ends, so that opening it never waits for the other program.
class NamedPipe {
 public:
  explicit NamedPipe(const std::filesystem::path& path) : path_(path) {
    mkfifo(path.c_str(), S_IRUSR | S_IWUSR);
    descriptor_ = ::open(path.c_str(), O_RDWR | O_CLOEXEC);
  }
  NamedPipe(const NamedPipe&) = delete;
  NamedPipe& operator=(const NamedPipe&) = delete;
  ~NamedPipe() { close(descriptor_); }

  [[nodiscard]] std::string path() const { return path_.string(); }

  /// Each message ends in a zero byte.
  void send(const std::string& message) const {
    if (write(descriptor_, message.c_str(), message.size() + 1) < 0) {
      throw std::runtime_error("Cannot write to Chromium");
    }
  }

  std::string receive() {
    constexpr int patience_milliseconds = 60'000;
    while (unread_.find('\0') == std::string::npos) {
      pollfd waiting{descriptor_, POLLIN};
      if (poll(&waiting, 1, patience_milliseconds) != 1) {
        throw std::runtime_error("Chromium does not answer");
      }
      std::array<char, 4096> block{};
      const ssize_t count = read(descriptor_, block.data(), block.size());
      unread_.append(block.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
    std::string message = unread_.substr(0, unread_.find('\0'));
    unread_.erase(0, message.size() + 1);
    return message;
  }

 private:
  std::filesystem::path path_;
  int descriptor_ = -1;
  std::string unread_;
};

namespace {

std::vector<std::string> chromium_command(const std::filesystem::path& folder,
                                          const NamedPipe& commands, const NamedPipe& answers) {
  const std::string script =
      R"(exec 3<"$1" 4>"$2" 2>"$3"; shift 3; exec "${CHROMIUM:-chromium}" --headless )"
      "--remote-debugging-pipe --disable-gpu --disable-quic --no-first-run "
      R"(--disable-background-networking --disable-component-update --disable-sync "$@")";
  // In a locale that is not UTF-8, Chromium saves no file with a Turkish letter in its name.
  std::vector<std::string> command{"env", "LC_ALL=C.UTF-8", "sh", "-c", script, "sh"};
  command.insert(command.end(), {commands.path(), answers.path()});
  command.push_back((folder / "chromium.log").string());
  command.push_back("--user-data-dir=" + (folder / "profile").string());
  if (geteuid() == 0) {
    // Chromium refuses to start as root with its sandbox.
    command.emplace_back("--no-sandbox");
  }
  command.emplace_back("about:blank");
  return command;
}

std::string file_address(const std::filesystem::path& file) {
  constexpr std::string_view hex_digits = "0123456789ABCDEF";
  std::string address = "file://";
  for (const unsigned char byte : file.string()) {
    if (byte == '/' || byte == '.' || std::isalnum(byte) != 0) {
      address += static_cast<char>(byte);
    } else {
      address += {'%', hex_digits[byte / 16], hex_digits[byte % 16]};
    }
  }
  return address;
}

}  // namespace

/// Speaks the DevTools protocol with one tab at a time.
class Browser::Connection {
 public:
  explicit Connection(const std::filesystem::path& folder)
      : commands_(folder / "commands"),
        answers_(folder / "answers"),
        process_(chromium_command(folder, commands_, answers_)) {
    call("Browser.setDownloadBehavior",
         {{"behavior", "allow"}, {"downloadPath", (folder / "downloads").string()}});
  }

  void open_tab() {
    session_.clear();
    const json tab = call("Target.createTarget", {{"url", "about:blank"}}).at("targetId");
    tabs_.push_back(
        call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}}).at("sessionId"));
    switch_to_tab(tabs_.size() - 1);
  }

  void switch_to_tab(std::size_t number) {
    session_ = tabs_.at(number);
    call("Page.bringToFront");
  }

  json call(const std::string& method, const json& parameters = json::object()) {
    json command{{"id", ++last_id_}, {"method", method}, {"params", parameters}};
    if (!session_.empty()) {
      command["sessionId"] = session_;
    }
    commands_.send(command.dump());
    json message = next_message();
    while (message.value("id", 0) != last_id_) {
      message = next_message();
    }
    if (message.contains("error") || message.at("result").contains("exceptionDetails")) {
      throw std::runtime_error(method + " failed: " + message.dump());
    }
    return message.at("result");
  }

  void load(const std::string& method, const json& parameters) {
    loaded_ = false;
    call(method, parameters);
    while (!loaded_) {
      next_message();
    }
  }

  [[nodiscard]] const std::vector<std::string>& requests() const { return requests_; }

 private:
  json next_message() {
    json message = json::parse(answers_.receive());
    const std::string event = message.value("method", "");
    if (event == "Runtime.exceptionThrown") {
      throw std::runtime_error("The page threw: " + message.dump());
    }
    if (event == "Network.requestWillBeSent") {
      requests_.push_back(message.at("params").at("request").at("url"));
    }
    loaded_ = loaded_ || event == "Page.loadEventFired";
    return message;
  }

  NamedPipe commands_;
  NamedPipe answers_;
  Child process_;
  std::vector<std::string> tabs_;
  std::string session_;
  int last_id_ = 0;
  bool loaded_ = false;
  std::vector<std::string> requests_;
};

Browser::Browser(const std::filesystem::path& folder)
    : connection_(std::make_unique<Connection>(folder)) {
  open_tab();
}

void Browser::open_tab() {
  connection_->open_tab();
  for (const std::string domain : {"Page", "Runtime", "Network"}) {
    connection_->call(domain + ".enable");
  }
  connection_->call("Emulation.setDeviceMetricsOverride",
                    {{"width", 390}, {"height", 780}, {"deviceScaleFactor", 2}, {"mobile", true}});
  connection_->call("Emulation.setTouchEmulationEnabled", {{"enabled", true}});
  set_language("en-GB");
}

Browser::~Browser() = default;

void Browser::switch_to_tab(std::size_t number) {
  connection_->switch_to_tab(number);
}

void Browser::set_language(const std::string& tag) {
  connection_->call("Emulation.setUserAgentOverride", {{"userAgent", ""}, {"acceptLanguage", tag}});
}

void Browser::forbid_scripts() {
  connection_->call("Emulation.setScriptExecutionDisabled", {{"value", true}});
}

void Browser::prepare_pages(const std::string& script) {
  connection_->call("Page.addScriptToEvaluateOnNewDocument", {{"source", script}});
}

void Browser::open(const std::filesystem::path& file, const std::string& fragment) {
  // Going to another fragment of the page that is open would not load it again.
  connection_->load("Page.navigate", {{"url", "about:blank"}});
  connection_->load("Page.navigate", {{"url", file_address(file) + fragment}});
}

void Browser::reload() {
  connection_->load("Page.reload", json::object());
}

std::string Browser::evaluate(const std::string& expression) {
  const json answer =
      connection_->call("Runtime.evaluate", {{"expression", "String(" + expression + ")"}});
  return answer.at("result").at("value");
}

void Browser::touch(double x, double y) {
  const json finger{{"x", x}, {"y", y}};
  connection_->call("Input.dispatchTouchEvent",
                    {{"type", "touchStart"}, {"touchPoints", json::array({finger})}});
  connection_->call("Input.dispatchTouchEvent",
                    {{"type", "touchEnd"}, {"touchPoints", json::array()}});
}

void Browser::type(const std::string& words) {
  connection_->call("Input.insertText", {{"text", words}});
}

void Browser::press_function_key(int number) {
  constexpr int code_before_f1 = 111;
  for (const char* const type : {"rawKeyDown", "keyUp"}) {
    connection_->call("Input.dispatchKeyEvent",
                      {{"type", type},
                       {"key", "F" + std::to_string(number)},
                       {"windowsVirtualKeyCode", code_before_f1 + number}});
  }
}

const std::vector<std::string>& Browser::requests() const {
  return connection_->requests();
}

}  // namespace mangala::test
