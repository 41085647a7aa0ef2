#include "web/browser_storage.hpp"

#include "i18n/message.hpp"

namespace mangala::web {

std::vector<std::string> BrowserStorage::list(const std::string& folder) const {
  return emscripten::vecFromJSArray<std::string>(storage_.call<emscripten::val>("list", folder));
}

std::optional<std::string> BrowserStorage::read(const std::string& name) const {
  const auto text = storage_.call<emscripten::val>("read", name);
  return text.isNull() ? std::nullopt : std::optional(text.as<std::string>());
}

void BrowserStorage::write(const std::string& name, std::string_view bytes) {
  if (!storage_.call<bool>("write", name, std::string(bytes))) {
    throw Error(msg("web.no-storage"));
  }
}

void BrowserStorage::remove(const std::string& name) {
  storage_.call<void>("remove", name);
}

}  // namespace mangala::web
