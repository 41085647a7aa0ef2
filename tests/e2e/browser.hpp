#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "base/names.hpp"

namespace mangala::test {

enum class Engine : std::uint8_t { Chromium, Firefox, WebKit };
inline constexpr Names<Engine, 3> engine_names{{"chromium", "firefox", "webkit"}};

/// The one that MANGALA_BROWSER names, or else Chromium.
Engine chosen_engine();

/// A real browser, as like a phone as it can be made. Each call throws if the page has thrown.
class Browser {
 public:
  /// Its profile goes into the folder, and its downloads into `downloads` there.
  static std::unique_ptr<Browser> start(Engine engine, const std::filesystem::path& folder);
  virtual ~Browser() = default;

  /// Later calls go to the new tab, and the one before is hidden. Tabs are numbered from 0.
  virtual void open_tab() = 0;
  virtual void switch_to_tab(std::size_t number) = 0;

  // These three hold for the pages that are opened afterwards.
  virtual void set_language(const std::string& tag) = 0;
  virtual void forbid_scripts() = 0;
  /// Runs before each page's own scripts.
  virtual void prepare_pages(const std::string& script) = 0;

  void open(const std::filesystem::path& file, const std::string& fragment = "");
  virtual void go_to(const std::string& address) = 0;
  virtual void reload() = 0;

  /// The expression's value, as JavaScript's `String` gives it.
  virtual std::string evaluate(const std::string& expression) = 0;
  virtual void touch(double x, double y) = 0;
  virtual void type(const std::string& words) = 0;
  virtual void press_f11() = 0;

  /// Saves a PNG of the page. Only Chromium does.
  virtual void photograph(const std::filesystem::path& /*file*/) {}
  /// For a browser that cannot save into `downloads` by itself.
  virtual void collect_downloads() {}
  /// The addresses that pages have asked for.
  virtual std::vector<std::string> requests() = 0;

 private:
  /// The file to open for a page.
  virtual std::filesystem::path prepared(const std::filesystem::path& page) { return page; }
};

std::unique_ptr<Browser> start_chromium(const std::filesystem::path& folder);
std::unique_ptr<Browser> start_firefox(const std::filesystem::path& folder);
std::unique_ptr<Browser> start_webkit(const std::filesystem::path& folder);

}  // namespace mangala::test
