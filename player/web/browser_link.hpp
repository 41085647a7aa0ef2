#pragma once

#include <emscripten/val.h>

#include <utility>

#include "live/link.hpp"

namespace mangala::web {

/// The page's `ClassSocket`.
class BrowserLink final : public live::Link {
 public:
  explicit BrowserLink(emscripten::val socket) : socket_(std::move(socket)) {}
  BrowserLink(const BrowserLink&) = delete;
  BrowserLink& operator=(const BrowserLink&) = delete;
  ~BrowserLink() override { socket_.call<void>("close"); }

  void send(const std::string& text) override { socket_.call<void>("send", text); }
  std::vector<std::string> take() override {
    return emscripten::vecFromJSArray<std::string>(socket_.call<emscripten::val>("take"));
  }
  [[nodiscard]] bool is_closed() const override { return socket_.call<bool>("isClosed"); }

 private:
  emscripten::val socket_;
};

}  // namespace mangala::web
