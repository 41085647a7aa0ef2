#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "mangala/error.hpp"
#include "mangala/prove.hpp"

namespace mangala {

struct Pack;

/// A lesson pack in memory. Its model is internal; the JSON format is the stable way to edit one.
class LoadedPack {
 public:
  /// Throws Error if the text is not JSON, not a pack, too large, or from a newer format version.
  /// A pack with mistakes in its steps still loads: `check_pack` lists them.
  explicit LoadedPack(std::string_view json);

  [[nodiscard]] std::string id() const;
  [[nodiscard]] std::string title(Language language) const;
  [[nodiscard]] std::vector<std::string> lesson_ids() const;
  [[nodiscard]] std::vector<std::string> step_ids(std::string_view lesson_id) const;
  [[nodiscard]] std::string to_json() const;

 private:
  std::shared_ptr<const Pack> pack_;
};

enum class Severity : std::uint8_t { Error, Warning };

struct PackProblem {
  Severity severity = Severity::Error;
  /// A JSON pointer, such as `/lessons/0/steps/2/goal`.
  std::string path;
  std::string message;
};

/// Every problem in the text of a pack. Each goal gets the whole budget.
std::vector<PackProblem> check_pack(std::string_view json, Language language, Budget budget = {});

}  // namespace mangala
