#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace mangala {

/// The names that an enumeration has in files and in translation keys, in the order of its values.
template <typename Enum, std::size_t Count>
struct Names {
  std::array<std::string_view, Count> names;

  [[nodiscard]] std::string of(Enum value) const {
    return std::string(names.at(static_cast<std::size_t>(value)));
  }

  [[nodiscard]] constexpr std::optional<Enum> parse(std::string_view name) const {
    for (const Enum value : values()) {
      if (names[static_cast<std::size_t>(value)] == name) {
        return value;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] constexpr std::array<Enum, Count> values() const {
    std::array<Enum, Count> all{};
    for (std::size_t index = 0; index < Count; ++index) {
      all[index] = static_cast<Enum>(index);
    }
    return all;
  }

  [[nodiscard]] std::string listed() const {
    std::string list;
    for (const std::string_view name : names) {
      list += list.empty() ? "" : ", ";
      list += name;
    }
    return list;
  }
};

}  // namespace mangala
