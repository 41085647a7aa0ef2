#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>

namespace mangala {

/// A build with further translations numbers them after these.
enum class Language : std::uint8_t { English, Turkish };

class Message;

/// Thrown for input that cannot be used. `what()` is the English text.
class Error : public std::runtime_error {
 public:
  explicit Error(const Message& message);

  [[nodiscard]] std::string text(Language language) const;

 private:
  friend const Message& message_of(const Error& error);

  std::shared_ptr<const Message> message_;
};

}  // namespace mangala
