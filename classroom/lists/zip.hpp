#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct zip;

namespace mangala {

bool starts_as_zip(std::string_view bytes);

struct ZipEntry {
  std::uint64_t index = 0;
  /// With `/` between its folders.
  std::string name;
  /// Unpacked, as the zip states it.
  std::uint64_t size = 0;
  bool has_password = false;
};

/// Reads a zip in memory, and never writes. Each call throws Error.
class Zip {
 public:
  static Zip of_file(const std::filesystem::path& file);
  /// The bytes must outlast it.
  static Zip of_bytes(std::string_view bytes);

  [[nodiscard]] std::size_t count() const;
  /// Without the folders.
  [[nodiscard]] std::vector<ZipEntry> entries() const;
  [[nodiscard]] bool has(const std::string& name) const;
  /// Refuses an entry that outgrows its stated size, so limits may be checked against that.
  [[nodiscard]] std::string unpacked(const ZipEntry& entry) const;

  [[nodiscard]] bool is_workbook() const { return has("xl/workbook.xml"); }
  /// Of Microsoft Office or LibreOffice.
  [[nodiscard]] bool is_document() const {
    return has("[Content_Types].xml") || has("META-INF/manifest.xml");
  }

 private:
  explicit Zip(zip* archive);

  std::shared_ptr<zip> archive_;
};

}  // namespace mangala
