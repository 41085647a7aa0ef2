#include "tests/e2e/webdriver.hpp"

#include <cmath>

#include "base/letters.hpp"
#include "platform/files.hpp"

namespace mangala::test {

using nlohmann::json;

std::vector<std::string> WebDriver::housed(const std::vector<std::string>& command) const {
  std::vector<std::string> all{"sh", "-c",
                               R"(exec env -i PATH="$PATH" HOME="$0" LC_ALL=C.UTF-8 "$@" )"
                               R"(>"$0/browser.log" 2>&1)",
                               folder_.string()};
  all.insert(all.end(), command.begin(), command.end());
  return all;
}

void WebDriver::open_tab() {
  tabs_.push_back(call({"NewWindow", "window/new"}, {{"type", abilities_.tab}}).at("handle"));
  switch_to_tab(tabs_.size() - 1);
  call({"SetWindowRect", "window/rect"}, {{"width", 500}, {"height", 760}});
}

void WebDriver::switch_to_tab(std::size_t number) {
  call({"SwitchToWindow", "window"}, {{"handle", tabs_.at(number)}});
}

void WebDriver::forbid_scripts() {
  head_ = R"(<meta http-equiv="Content-Security-Policy" content="script-src 'none'">)";
}

void WebDriver::prepare_pages(const std::string& script) {
  head_ += "<script>{" + script + "}</script>";
}

std::filesystem::path WebDriver::prepared(const std::filesystem::path& page) {
  const std::string usual =
      "<script>Object.defineProperty(navigator, 'languages', {value: ['" + language_ +
      "']}); onerror = onunhandledrejection = (it) => { window.thrown = String(it.reason || it); };"
      "</script>";
  // A browser may slide in a bar of its own at any moment. A player that followed the shrinking
  // window would move its buttons between the look and the touch.
  const std::string steady = "<style>body #player { height: 480px; }</style>";
  std::string html = read_file(page);
  html.insert(html.find("</head>"), head_ + usual + steady);
  std::filesystem::path copy = folder_ / "prepared" / page.filename();
  create_folder(copy.parent_path());
  write_file_atomically(copy, html);
  return copy;
}

void WebDriver::go_to(const std::string& address) {
  call({"Navigate", "url"}, {{"url", address}});
}

void WebDriver::reload() {
  call({"Refresh", "refresh"}, json::object());
}

std::string WebDriver::evaluate(const std::string& expression) {
  const std::string script =
      "if (window.thrown) throw new Error('The page threw: ' + window.thrown); return String(" +
      expression + ")";
  return call({"ExecuteScript", "execute/sync"}, {{"script", script}, {"args", json::array()}});
}

void WebDriver::perform(const json& source) {
  call({"PerformActions", "actions"}, {{"actions", json::array({source})}});
}

void WebDriver::touch(double x, double y) {
  const json moves{{{"type", "pointerMove"}, {"x", std::lround(x)}, {"y", std::lround(y)}},
                   {{"type", "pointerDown"}, {"button", 0}},
                   {{"type", "pointerUp"}, {"button", 0}}};
  perform({{"type", "pointer"},
           {"id", "finger"},
           {"parameters", {{"pointerType", abilities_.pointer}}},
           {"actions", moves}});
}

void WebDriver::type(const std::string& words) {
  json moves = json::array();
  for (const std::string& letter : characters_of(words)) {
    moves.push_back({{"type", "keyDown"}, {"value", letter}});
    moves.push_back({{"type", "keyUp"}, {"value", letter}});
  }
  perform({{"type", "key"}, {"id", "keyboard"}, {"actions", moves}});
}

std::vector<std::string> WebDriver::requests() {
  return json::parse(
      evaluate("JSON.stringify(performance.getEntriesByType('resource').map((it) => it.name))"));
}

}  // namespace mangala::test
