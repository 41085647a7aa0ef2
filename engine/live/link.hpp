#pragma once

#include <string>
#include <vector>

namespace mangala::live {

/// One connection to a class, which the host makes. No call waits, and destroying it hangs up.
class Link {
 public:
  virtual ~Link() = default;

  /// It may be called before the connection is open.
  virtual void send(const std::string& text) = 0;
  /// The messages that have come since the last call.
  virtual std::vector<std::string> take() = 0;
  /// It has failed or ended. Messages that came before that can still be taken.
  [[nodiscard]] virtual bool is_closed() const = 0;
};

}  // namespace mangala::live
