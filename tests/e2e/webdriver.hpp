#pragma once

#include <nlohmann/json.hpp>

#include "tests/e2e/browser.hpp"

namespace mangala::test {

/// A WebDriver command, by its name in Firefox's Marionette and its path in the standard's HTTP.
struct DriverCommand {
  const char* name;
  const char* path;
};

/// WebDriver cannot prepare a page, so this opens a copy that has more in its head.
class WebDriver : public Browser {
 public:
  /// In WebDriver's words: `touch` or `mouse`, and `tab` or `window`.
  struct Abilities {
    const char* pointer;
    const char* tab;
  };

  WebDriver(std::filesystem::path folder, Abilities abilities)
      : folder_(std::move(folder)), abilities_(abilities) {}

  void open_tab() override;
  void switch_to_tab(std::size_t number) override;
  void set_language(const std::string& tag) override { language_ = tag; }
  void forbid_scripts() override;
  void prepare_pages(const std::string& script) override;
  void reload() override;
  std::string evaluate(const std::string& expression) override;
  void touch(double x, double y) override;
  void type(const std::string& words) override;
  void press_f11() override { type("\uE03B"); }
  std::vector<std::string> requests() override;

 protected:
  /// Gives the answer's value, or throws.
  virtual nlohmann::json call(const DriverCommand& command, const nlohmann::json& parameters) = 0;

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  /// What goes before a browser's command, to keep its files and its log in the folder.
  [[nodiscard]] std::vector<std::string> housed(const std::vector<std::string>& command) const;

 private:
  std::filesystem::path prepared(const std::filesystem::path& page) override;
  void go_to(const std::string& address) override;
  void perform(const nlohmann::json& source);

  std::filesystem::path folder_;
  Abilities abilities_;
  std::string language_ = "en-GB";
  std::string head_;
  std::vector<std::string> tabs_;
};

}  // namespace mangala::test
