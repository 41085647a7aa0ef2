#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <nlohmann/json.hpp>

#include "base/library_calls.hpp"
#include "platform/files.hpp"
#include "tests/e2e/browser.hpp"
#include "tests/e2e/child.hpp"

namespace mangala::test {
namespace {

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

/// Speaks the DevTools protocol through two named pipes, with one tab at a time.
class Chromium final : public Browser {
 public:
  explicit Chromium(const std::filesystem::path& folder)
      : commands_(folder / "commands"),
        answers_(folder / "answers"),
        process_(chromium_command(folder, commands_, answers_)) {
    call("Browser.setDownloadBehavior",
         {{"behavior", "allow"}, {"downloadPath", (folder / "downloads").string()}});
  }

  void open_tab() override {
    session_.clear();
    const json tab = call("Target.createTarget", {{"url", "about:blank"}}).at("targetId");
    tabs_.push_back(
        call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}}).at("sessionId"));
    switch_to_tab(tabs_.size() - 1);
    for (const std::string domain : {"Page", "Runtime", "Network"}) {
      call(domain + ".enable");
    }
    call("Emulation.setDeviceMetricsOverride",
         {{"width", 390}, {"height", 780}, {"deviceScaleFactor", 2}, {"mobile", true}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", true}});
    set_language("en-GB");
  }

  void switch_to_tab(std::size_t number) override {
    session_ = tabs_.at(number);
    call("Page.bringToFront");
  }

  void set_language(const std::string& tag) override {
    call("Emulation.setUserAgentOverride", {{"userAgent", ""}, {"acceptLanguage", tag}});
  }

  void forbid_scripts() override {
    call("Emulation.setScriptExecutionDisabled", {{"value", true}});
  }

  void prepare_pages(const std::string& script) override {
    call("Page.addScriptToEvaluateOnNewDocument", {{"source", script}});
  }

  void reload() override { load("Page.reload", json::object()); }

  std::string evaluate(const std::string& expression) override {
    const json answer = call("Runtime.evaluate", {{"expression", "String(" + expression + ")"}});
    return answer.at("result").at("value");
  }

  void touch(double x, double y) override {
    const json finger{{"x", x}, {"y", y}};
    call("Input.dispatchTouchEvent",
         {{"type", "touchStart"}, {"touchPoints", json::array({finger})}});
    call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", json::array()}});
  }

  void type(const std::string& words) override { call("Input.insertText", {{"text", words}}); }

  void press_f11() override {
    for (const char* const type : {"rawKeyDown", "keyUp"}) {
      call("Input.dispatchKeyEvent",
           {{"type", type}, {"key", "F11"}, {"windowsVirtualKeyCode", 122}});
    }
  }

  void photograph(const std::filesystem::path& file) override {
    const std::string digits = call("Page.captureScreenshot").at("data");
    write_file_atomically(file, from_base64(digits));
  }

  std::vector<std::string> requests() override { return requests_; }

 private:
  void go_to(const std::string& address) override { load("Page.navigate", {{"url", address}}); }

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

}  // namespace

std::unique_ptr<Browser> start_chromium(const std::filesystem::path& folder) {
  return std::make_unique<Chromium>(folder);
}

}  // namespace mangala::test
