#include "tests/e2e/browser.hpp"

#include <cctype>
#include <cstdlib>
#include <stdexcept>

namespace mangala::test {
namespace {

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

Engine chosen_engine() {
  const char* const name = std::getenv("MANGALA_BROWSER");
  const std::optional<Engine> engine = engine_names.parse(name == nullptr ? "chromium" : name);
  if (!engine) {
    throw std::runtime_error("MANGALA_BROWSER is none of " + engine_names.listed());
  }
  return *engine;
}

std::unique_ptr<Browser> Browser::start(Engine engine, const std::filesystem::path& folder) {
  constexpr std::array starts{start_chromium, start_firefox, start_webkit};
  std::unique_ptr<Browser> browser = starts.at(static_cast<std::size_t>(engine))(folder);
  browser->open_tab();
  return browser;
}

void Browser::open(const std::filesystem::path& file, const std::string& fragment) {
  // Going to another fragment of the page that is open would not load it again.
  go_to("about:blank");
  go_to(file_address(prepared(file)) + fragment);
}

}  // namespace mangala::test
