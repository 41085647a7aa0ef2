#include "platform/files.hpp"
#include "tests/e2e/child.hpp"
#include "tests/e2e/loopback.hpp"
#include "tests/e2e/webdriver.hpp"

namespace mangala::test {
namespace {

/// Headless, and driven through Marionette, since Debian has no geckodriver. Under Marionette all
/// files share one storage, which they do not for a pupil.
class Firefox final : public WebDriver {
 public:
  explicit Firefox(const std::filesystem::path& home)
      : WebDriver(home, {"touch", "tab"}),
        process_(housed({"firefox-esr", "--headless", "--marionette", "--no-remote", "--profile",
                         make_profile().string()})) {
    const std::filesystem::path port = home / "profile/MarionetteActivePort";
    wait_until("Firefox", [&] {
      return exists(port) && file_size(port) > 0 && socket_.connect_to(std::stoi(read_file(port)));
    });
    receive();
    call({"NewSession"}, nlohmann::json::object());
  }

 private:
  [[nodiscard]] std::filesystem::path make_profile() const {
    const nlohmann::json preferences{{"marionette.port", 0},
                                     // So that Firefox calls none of its makers' services.
                                     {"network.dns.disabled", true},
                                     {"network.proxy.type", 0},
                                     {"dom.w3c_touch_events.enabled", 1},
                                     {"browser.download.folderList", 2},
                                     {"browser.download.dir", (folder() / "downloads").string()},
                                     {"browser.download.alwaysOpenPanel", false}};
    std::string script;
    for (const auto& preference : preferences.items()) {
      script += "user_pref(\"" + preference.key() + "\", " + preference.value().dump() + ");\n";
    }
    create_folder(folder() / "profile");
    write_file_atomically(folder() / "profile/user.js", script);
    return folder() / "profile";
  }

  nlohmann::json receive() {
    return nlohmann::json::parse(socket_.receive(std::stoul(socket_.receive_through(":"))));
  }

  nlohmann::json call(const DriverCommand& command, const nlohmann::json& parameters) override {
    const std::string name = std::string("WebDriver:") + command.name;
    const std::string message = nlohmann::json{0, ++last_id_, name, parameters}.dump();
    socket_.send(std::to_string(message.size()) + ":" + message);
    const nlohmann::json answer = receive();
    if (!answer.at(2).is_null()) {
      throw std::runtime_error(name + " failed: " + answer.at(2).at("message").dump());
    }
    return answer.at(3).contains("value") ? answer.at(3).at("value") : answer.at(3);
  }

  Child process_;
  Loopback socket_;
  int last_id_ = 0;
};

}  // namespace

std::unique_ptr<Browser> start_firefox(const std::filesystem::path& folder) {
  return std::make_unique<Firefox>(folder);
}

}  // namespace mangala::test
