#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace mangala::test {

/// Headless Chromium as a phone with a sharp touch screen. It is driven through two named pipes,
/// so it listens on no port. Each call throws if the page has thrown.
class Browser {
 public:
  /// Its profile and pipes go into the folder, and its downloads into `downloads` there.
  explicit Browser(const std::filesystem::path& folder);
  ~Browser();

  /// Later calls go to the new tab, and the one before is hidden. Tabs are numbered from 0.
  void open_tab();
  void switch_to_tab(std::size_t number);

  void set_language(const std::string& tag);
  void forbid_scripts();
  /// Runs before each page's own scripts.
  void prepare_pages(const std::string& script);
  void open(const std::filesystem::path& file, const std::string& fragment = "");
  void reload();

  /// The expression's value, as JavaScript's `String` gives it.
  std::string evaluate(const std::string& expression);
  void touch(double x, double y);
  void type(const std::string& words);
  /// A function key, such as 11.
  void press_function_key(int number);

  /// The addresses that pages have asked for, the pages themselves included.
  [[nodiscard]] const std::vector<std::string>& requests() const;

 private:
  class Connection;

  std::unique_ptr<Connection> connection_;
};

}  // namespace mangala::test
