#include "tests/e2e/desktop.hpp"
#include "tests/e2e/loopback.hpp"
#include "tests/e2e/webdriver.hpp"

namespace mangala::test {
namespace {

/// WebKitGTK's MiniBrowser, which needs a display, takes no touch and never shows a new tab.
class WebKit final : public WebDriver {
 public:
  explicit WebKit(const std::filesystem::path& home)
      : WebDriver(home, {"mouse", "window"}),
        process_(
            housed({desktop_.display(), "NO_AT_BRIDGE=1", "WEBKIT_DISABLE_COMPOSITING_MODE=1",
                    "WebKitWebDriver", "--host=127.0.0.1", "--port=" + std::to_string(port_)})) {
    wait_until("WebKitWebDriver", [this] { return Loopback().connect_to(port_); });
    const nlohmann::json session =
        request("POST", "/session", {{"capabilities", nlohmann::json::object()}});
    session_ = "/session/" + session.at("sessionId").get<std::string>();
    // MiniBrowser asks where to save, in a dialog that WebDriver cannot reach.
    prepare_pages(
        "const address = URL.createObjectURL; let last;"
        "URL.createObjectURL = (blob) => address(last = blob);"
        "HTMLAnchorElement.prototype.click = async function () {"
        "  window.download = [this.download, await last.text()]; };");
  }
  WebKit(const WebKit&) = delete;
  WebKit& operator=(const WebKit&) = delete;
  ~WebKit() override {
    try {
      request("DELETE", session_, nlohmann::json::object());
    } catch (const std::exception&) {
      // The browser then ends with its display.
    }
  }

  void collect_downloads() override {
    const auto file = nlohmann::json::parse(
        evaluate("JSON.stringify([window.download || null, window.download = null][0])"));
    if (!file.is_null()) {
      write_file_atomically(folder() / "downloads" / file.at(0).get<std::string>(),
                            file.at(1).get<std::string>());
    }
  }

 private:
  nlohmann::json request(const std::string& method, const std::string& path,
                         const nlohmann::json& parameters) const {
    const std::string length = "Content-Length: ";
    const std::string body = parameters.dump();
    Loopback socket;
    if (!socket.connect_to(port_)) {
      throw std::runtime_error("WebKitWebDriver has gone");
    }
    socket.send(method + " " + path + " HTTP/1.1\r\nHost: 127.0.0.1\r\n" + length +
                std::to_string(body.size()) + "\r\n\r\n" + body);
    const std::string head = socket.receive_through("\r\n\r\n");
    const std::string answer =
        socket.receive(std::stoul(head.substr(head.find(length) + length.size())));
    if (!head.starts_with("HTTP/1.1 200")) {
      throw std::runtime_error(path + " failed: " + answer);
    }
    return nlohmann::json::parse(answer).at("value");
  }

  nlohmann::json call(const DriverCommand& command, const nlohmann::json& parameters) override {
    return request("POST", session_ + "/" + command.path, parameters);
  }

  Desktop desktop_;
  int port_ = Loopback::free_port();
  Child process_;
  std::string session_;
};

}  // namespace

std::unique_ptr<Browser> start_webkit(const std::filesystem::path& folder) {
  return std::make_unique<WebKit>(folder);
}

}  // namespace mangala::test
