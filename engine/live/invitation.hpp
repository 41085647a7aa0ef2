#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mangala::live {

/// What the projector shows. Either part is empty until it is known.
struct Invitation {
  /// `192.168.1.5:8640`.
  std::string address;
  std::string code;

  bool operator==(const Invitation&) const = default;
};

/// Without spaces. Empty if the text is no code.
std::string read_code(std::string_view text);

/// Reads `http://192.168.1.5:8640/483920`, of which only the computer's address is needed.
std::optional<Invitation> read_invitation(std::string_view text);

}  // namespace mangala::live
