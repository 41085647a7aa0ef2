#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mangala/rules.hpp"

namespace mangala::cli {

/// Builds a verb's `--json` answer, which spares each verb the compile time of the JSON library.
class JsonObject {
 public:
  JsonObject& string(std::string_view key, std::string_view value);
  /// An empty number is written as null.
  JsonObject& number(std::string_view key, std::optional<std::int64_t> value);
  JsonObject& flag(std::string_view key, bool value);
  JsonObject& pits(std::string_view key, const std::vector<Pit>& values);
  JsonObject& strings(std::string_view key, const std::vector<std::string>& values);
  JsonObject& object(std::string_view key, const JsonObject& value);
  JsonObject& objects(std::string_view key, const std::vector<JsonObject>& values);

  [[nodiscard]] std::string text() const { return "{" + members_ + "}"; }

 private:
  JsonObject& add(std::string_view key, const std::string& json);

  std::string members_;
};

}  // namespace mangala::cli
