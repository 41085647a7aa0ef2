#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/library_calls.hpp"

namespace mangala::test {

struct Zipped {
  std::string name;
  std::string bytes;
  /// To make the zip lie.
  std::optional<std::uint32_t> stated_size;
};

/// Put together here, since no library writes a zip that lies. Nothing is compressed.
inline std::string zip_of(const std::vector<Zipped>& files) {
  const auto low_first = [](std::size_t number, unsigned size) {
    std::string bytes;
    for (unsigned at = 0; at < size; ++at) {
      bytes += static_cast<char>(number >> (8 * at) & 0xFFU);
    }
    return bytes;
  };
  std::string contents;
  std::string directory;
  for (const Zipped& file : files) {
    const std::string header =
        low_first(20, 2) + std::string(8, '\0') + low_first(crc32_of(file.bytes), 4) +
        low_first(file.bytes.size(), 4) +
        low_first(file.stated_size.value_or(file.bytes.size()), 4) + low_first(file.name.size(), 4);
    directory += "PK\x01\x02" + low_first(20, 2) + header + std::string(10, '\0') +
                 low_first(contents.size(), 4) + file.name;
    contents += "PK\x03\x04" + header + file.name + file.bytes;
  }
  return contents + directory + "PK\x05\x06" + low_first(0, 4) + low_first(files.size(), 2) +
         low_first(files.size(), 2) + low_first(directory.size(), 4) +
         low_first(contents.size(), 4) + low_first(0, 2);
}

/// The parts of a workbook with one sheet, which is the last of them.
inline std::vector<Zipped> workbook_parts(const std::string& sheet, const std::string& strings) {
  return {
      {"xl/workbook.xml", R"(<workbook><sheets><sheet name="S" r:id="a"/></sheets></workbook>)"},
      {"xl/_rels/workbook.xml.rels",
       R"(<Relationships><Relationship Id="a" Target="/xl/one.xml"/>
              <Relationship Id="b" Type="x/sharedStrings" Target="words.xml"/></Relationships>)"},
      {"xl/words.xml", "<sst>" + strings + "</sst>"},
      {"xl/one.xml", sheet}};
}

}  // namespace mangala::test
