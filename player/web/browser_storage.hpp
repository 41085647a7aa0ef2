#pragma once

#include <emscripten/val.h>

#include <utility>

#include "learner/storage.hpp"

namespace mangala::web {

/// The page's `PageStorage`.
class BrowserStorage final : public Storage {
 public:
  explicit BrowserStorage(emscripten::val storage) : storage_(std::move(storage)) {}

  [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override;
  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
  void write(const std::string& name, std::string_view bytes) override;
  void remove(const std::string& name) override;

 private:
  emscripten::val storage_;
};

}  // namespace mangala::web
