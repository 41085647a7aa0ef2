#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace mangala {

/// A file of one line that names its format, version and subject, then bytes in the machine's own
/// order, then their checksum.
struct SealedFile {
  std::filesystem::path path;
  std::string label;

  /// Replaces the file in one step. Throws Error, which names the file and the cause.
  void write(std::span<const std::uint8_t> bytes) const;

  /// How many bytes it holds; empty if it cannot be read or has another label.
  [[nodiscard]] std::optional<std::size_t> size() const;
  /// False, with anything in `bytes`, unless the file is whole and holds just that many.
  [[nodiscard]] bool read(std::span<std::uint8_t> bytes) const;
};

}  // namespace mangala
