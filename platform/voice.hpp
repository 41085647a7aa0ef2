#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "i18n/authored.hpp"
#include "platform/process.hpp"

namespace mangala {

/// Speaks with espeak-ng, and never waits for it. Without that program it knows no language.
class Voice {
 public:
  explicit Voice(std::string program = "espeak-ng");
  Voice(const Voice&) = delete;
  Voice& operator=(const Voice&) = delete;
  ~Voice() { say({}); }

  /// False until the program has listed its languages. `language` is a bare code, such as `tr`.
  [[nodiscard]] bool knows(const std::string& language) const {
    return languages_.contains(language);
  }
  /// Breaks off what is being said.
  void say(const std::vector<Text::Version>& passages);
  [[nodiscard]] bool is_speaking() const { return errand_ == Errand::Speaking || !queue_.empty(); }

  /// To be called now and then, for as long as `is_busy`.
  void poll();
  [[nodiscard]] bool is_busy() const { return process_.has_value(); }

 private:
  enum class Errand : std::uint8_t { None, Listing, Speaking };

  void start(Errand errand, std::vector<std::string> arguments);

  std::string program_;
  std::set<std::string> languages_;
  std::deque<Text::Version> queue_;
  std::optional<Process> process_;
  /// None too while a process that was stopped is ending.
  Errand errand_ = Errand::None;
};

}  // namespace mangala
