#include <algorithm>
#include <charconv>
#include <map>
#include <pugixml.hpp>

#include "base/unicode.hpp"
#include "classroom/lists/workbooks.hpp"

namespace mangala {
namespace {

using XmlNode = pugi::xml_node;

Error damaged_workbook() {
  return Error(msg("class-list.damaged"));
}

/// Some programs give every name a prefix, as in `x:row`.
std::string_view local_name(std::string_view name) {
  return name.substr(name.find(':') + 1);
}

std::vector<XmlNode> children_named(XmlNode parent, std::string_view name) {
  std::vector<XmlNode> children;
  for (const XmlNode child : parent.children()) {
    if (local_name(child.name()) == name) {
      children.push_back(child);
    }
  }
  return children;
}

XmlNode child_named(XmlNode parent, std::string_view name) {
  return parent.find_child([&](XmlNode child) { return local_name(child.name()) == name; });
}

/// Plain, or in runs that each have their own font.
std::string string_item(XmlNode item) {
  std::string text = child_named(item, "t").child_value();
  for (const XmlNode run : children_named(item, "r")) {
    text += child_named(run, "t").child_value();
  }
  constexpr std::string_view line_end = "_x000D_";
  for (auto at = text.find(line_end); at != std::string::npos; at = text.find(line_end, at)) {
    text.replace(at, line_end.size(), line_end.size(), ' ');
  }
  return text;
}

/// Of an address such as `AB12`.
std::size_t column_addressed(std::string_view address) {
  std::size_t column = 0;
  for (const char letter : address.substr(0, 3)) {
    if (letter >= 'A' && letter <= 'Z') {
      column = column * 26 + static_cast<std::size_t>(letter - 'A' + 1);
    }
  }
  return column;
}

class XlsxReader {
 public:
  explicit XlsxReader(const Zip& zip) : zip_(zip) {
    if (zip.count() > list_limits::workbook_parts) {
      throw past_list_limit("parts", list_limits::workbook_parts);
    }
    std::uint64_t room = list_limits::workbook_bytes;
    for (const ZipEntry& entry : zip.entries()) {
      if (entry.size > room) {
        throw past_list_limit("unpacked", list_limits::workbook_megabytes);
      }
      room -= entry.size;
      parts_[ascii_lower(entry.name)] = entry;
    }
  }

  std::vector<ListSheet> read() {
    std::map<std::string, std::string> targets;
    const pugi::xml_document links = take_part("_rels/workbook.xml.rels");
    for (const XmlNode link : children_named(links.document_element(), "Relationship")) {
      targets[link.attribute("Id").value()] = link.attribute("Target").value();
      if (std::string_view(link.attribute("Type").value()).ends_with("/sharedStrings")) {
        read_strings(take_part(link.attribute("Target").value()));
      }
    }
    const pugi::xml_document book = take_part("workbook.xml");
    for (const XmlNode sheet :
         children_named(child_named(book.document_element(), "sheets"), "sheet")) {
      const std::string_view state = sheet.attribute("state").as_string("visible");
      const pugi::xml_attribute id = sheet.find_attribute(
          [](pugi::xml_attribute each) { return local_name(each.name()) == "id"; });
      writer_.begin_sheet(sheet.attribute("name").value(), state != "visible");
      read_cells(take_part(targets[id.value()]));
    }
    return writer_.take();
  }

 private:
  /// Each part is given once, so that the limit on their sizes holds.
  pugi::xml_document take_part(const std::string& target) {
    const auto part =
        parts_.extract(ascii_lower(target.starts_with('/') ? target.substr(1) : "xl/" + target));
    const std::string bytes = part.empty() ? "" : zip_.unpacked(part.mapped());
    pugi::xml_document document;
    if (!document.load_buffer(bytes.data(), bytes.size(),
                              pugi::parse_default | pugi::parse_ws_pcdata_single)) {
      throw damaged_workbook();
    }
    return document;
  }

  void read_strings(const pugi::xml_document& part) {
    for (const XmlNode item : children_named(part.document_element(), "si")) {
      strings_.push_back(string_item(item));
    }
  }

  /// A row or a cell that states no place follows the one before.
  void read_cells(const pugi::xml_document& part) {
    std::size_t row_number = 0;
    for (const XmlNode row :
         children_named(child_named(part.document_element(), "sheetData"), "row")) {
      const std::size_t stated_row = row.attribute("r").as_uint();
      row_number = stated_row > 0 ? stated_row : row_number + 1;
      std::size_t column_number = 0;
      for (const XmlNode cell : children_named(row, "c")) {
        const std::size_t stated = column_addressed(cell.attribute("r").value());
        column_number = stated > 0 ? stated : column_number + 1;
        read_cell(row_number - 1, column_number - 1, cell);
      }
    }
  }

  void read_cell(std::size_t row, std::size_t column, XmlNode cell) {
    const std::string_view type = cell.attribute("t").as_string("n");
    const std::string_view value = child_named(cell, "v").child_value();
    const char* const end = value.data() + value.size();
    if (type == "inlineStr") {
      writer_.put(row, column, string_item(child_named(cell, "is")));
    } else if (type == "s" && !value.empty()) {
      std::size_t index = strings_.size();
      std::from_chars(value.data(), end, index);
      if (index >= strings_.size()) {
        throw damaged_workbook();
      }
      writer_.put(row, column, strings_[index]);
    } else if (double number = 0;
               type == "n" && std::from_chars(value.data(), end, number).ec == std::errc()) {
      writer_.put(row, column, number);
    } else {
      writer_.put(row, column, value);
    }
  }

  const Zip& zip_;
  std::map<std::string, ZipEntry> parts_;
  std::vector<std::string> strings_;
  SheetWriter writer_;
};

}  // namespace

std::vector<ListSheet> read_xlsx(const Zip& zip) {
  return XlsxReader(zip).read();
}

}  // namespace mangala
