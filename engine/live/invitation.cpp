#include "live/invitation.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "live/protocol.hpp"
#include "rules/notation.hpp"

namespace mangala::live {
namespace {

std::string without_spaces(std::string_view text) {
  std::string rest(text);
  std::erase(rest, ' ');
  return rest;
}

/// Empty unless it is four numbers with dots between them. Children copy 192.168.001.005, which
/// inet_pton refuses and inet_aton reads as octal.
std::string read_computer(std::string_view text) {
  if (text == "localhost") {
    return "127.0.0.1";
  }
  const std::vector<std::string_view> parts = split_at(text, ".");
  std::string tidy;
  for (const std::string_view part : parts) {
    const std::optional<int> number = parse_count(part);
    if (!number || *number > 255) {
      return {};
    }
    tidy += (tidy.empty() ? "" : ".") + std::to_string(*number);
  }
  return parts.size() == 4 ? tidy : "";
}

}  // namespace

std::string read_code(std::string_view text) {
  const std::string code = without_spaces(text);
  const bool is_code =
      code.size() == code_digits && code.find_first_not_of("0123456789") == std::string::npos;
  return is_code ? code : "";
}

std::optional<Invitation> read_invitation(std::string_view text) {
  std::string rest = without_spaces(text);
  // A Turkish number pad has a comma in place of the dot.
  std::replace(rest.begin(), rest.end(), ',', '.');
  if (const std::size_t scheme = rest.find("://"); scheme != std::string::npos) {
    rest.erase(0, scheme + 3);
  }
  const std::size_t slash = std::min(rest.find('/'), rest.size());
  const std::size_t colon = std::min(rest.find(':'), slash);
  const std::string computer = read_computer(rest.substr(0, colon));
  const int port = colon == slash
                       ? usual_port
                       : parse_count(rest.substr(colon + 1, slash - colon - 1)).value_or(0);
  if (computer.empty() || port < 1 || port > 65535) {
    return std::nullopt;
  }
  return Invitation{computer + ":" + std::to_string(port), read_code(rest.erase(0, slash + 1))};
}

}  // namespace mangala::live
