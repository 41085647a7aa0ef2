#include "editor/export/table_pages.hpp"

#include <algorithm>
#include <map>

#include "editor/export/pages.hpp"

namespace mangala::exports {
namespace {

using tournament::TextTable;

constexpr std::size_t repeated_columns = 2;
constexpr float smallest_table_text = 8.5F;
constexpr float largest_table_text = 14;
// These are in ems.
constexpr float cell_padding = 0.4F;
constexpr float widest_cell = 16;
constexpr float widest_centred_cell = 4.5F;

struct SetColumn {
  std::size_t index = 0;
  /// In ems.
  float width = 0;
  bool is_centred = false;
  /// A word on each line.
  std::vector<Message> heading;
};
using Band = std::vector<SetColumn>;

float width_of_band(const Band& band) {
  float width = 0;
  for (const SetColumn& column : band) {
    width += column.width;
  }
  return width;
}

std::vector<Message> heading_lines(const std::string& heading) {
  std::vector<Message> lines;
  for (std::size_t start = 0; start < heading.size();) {
    const std::size_t end = std::min(heading.find_first_of(" -", start), heading.size() - 1) + 1;
    lines.push_back(Message::literal(heading.substr(start, end - start)));
    start = end;
  }
  return lines;
}

Band measure_columns(const Typesetter& type, Language language, const TextTable& table) {
  std::map<std::string, float> known;
  const auto ems = [&](const Message& words) {
    const auto [found, is_new] = known.try_emplace(words.in(language));
    if (is_new) {
      found->second = type.width_of(words, type.plain()) / type.size();
    }
    return found->second;
  };
  Band band;
  for (const TextTable::Column& column : table.columns) {
    SetColumn set{.index = band.size(), .heading = heading_lines(column.heading.in(language))};
    for (const auto& row : table.rows) {
      set.width = std::max(set.width, std::min(ems(row.at(set.index).words), widest_cell));
    }
    set.is_centred = column.is_numeric || set.width < widest_centred_cell;
    for (const Message& line : set.heading) {
      set.width = std::max(set.width, type.width_of(line, type.bold(0.8F)) / type.size());
    }
    set.width = std::max(set.width, 1.F) + 2.5F * cell_padding;
    band.push_back(std::move(set));
  }
  return band;
}

/// `room` is in ems.
std::vector<Band> cut_into_bands(const Band& all, float room) {
  std::vector<Band> bands(1);
  for (const SetColumn& column : all) {
    if (bands.back().size() > repeated_columns &&
        width_of_band(bands.back()) + column.width > room + 0.01F) {
      bands.emplace_back(all.begin(), all.begin() + repeated_columns);
    }
    bands.back().push_back(column);
  }
  if (bands.size() == 1) {
    for (SetColumn& column : bands.front()) {
      column.width *= room / width_of_band(all);
    }
  }
  return bands;
}

/// `fill` is given a column and the width inside its cell.
Block ruled_row(const Typesetter& type, const Band& band, bool is_shaded,
                const std::function<Blocks(const SetColumn&, float)>& fill) {
  const float padding = cell_padding * type.size();
  std::vector<std::pair<float, Blocks>> cells;
  float height = 1.36F * type.size();
  for (const SetColumn& column : band) {
    const float width = column.width * type.size();
    cells.emplace_back(width, fill(column, width - 2 * padding));
    height = std::max(height, height_of(cells.back().second));
  }
  height += padding;
  return {height, [=, row = std::move(cells)](view::Canvas& canvas, view::Point corner) {
            for (const auto& [width, lines] : row) {
              const view::Rect box{corner.x, corner.y, width, height};
              if (is_shaded) {
                canvas.fill_box(box, 0, view::rgb(0xE8E8E8));
              }
              canvas.stroke_box(box, 0, 0.5F, view::rgb(0x808080));
              draw_blocks(canvas, corner + view::Point{padding, (height - height_of(lines)) / 2},
                          lines);
              corner.x += width;
            }
          }};
}

Block heading_row(const Typesetter& type, const Band& band) {
  return ruled_row(type, band, true, [&](const SetColumn& column, float width) {
    Blocks lines;
    for (const Message& line : column.heading) {
      lines.push_back(type.line(line, type.bold(0.8F), width, column.is_centred ? 0.5F : 0));
    }
    return lines;
  });
}

Block body_row(const Typesetter& type, const Band& band, const std::vector<TextTable::Cell>& row) {
  return ruled_row(type, band, false, [&](const SetColumn& column, float width) {
    const Message& words = row.at(column.index).words;
    if (words.empty()) {
      return Blocks();
    }
    return column.is_centred ? Blocks{type.line(words, type.plain(), width, 0.5F)}
                             : type.paragraph(words, type.plain(), width);
  });
}

}  // namespace

void add_table_pages(Booklet& booklet, Surface& ruler, Language language, const Message& subject,
                     const TextTable& table, const Control& control) {
  const float width = booklet.area.width;
  const Typesetter frame(ruler, language, Ink::Black, 11);
  const Band all = measure_columns(frame, language, table);
  const float size =
      std::clamp(width / width_of_band(all), smallest_table_text, largest_table_text);
  const Typesetter type(ruler, language, Ink::Black, size);

  Blocks title{frame.line(table.title, frame.bold(2), width)};
  append(title, frame.paragraph(subject, frame.plain(), width));
  if (!table.legend.empty()) {
    append(title, frame.paragraph(table.legend, frame.plain(0.8F), width));
  }
  title.push_back({8});

  std::vector<Blocks> pages;
  const std::vector<Band> bands = cut_into_bands(all, width / size);
  Headway headway{Stage::LayingOut, 0, bands.size()};
  for (const Band& band : bands) {
    Blocks head = title;
    head.push_back(heading_row(type, band));
    PageFiller filler(booklet.area.height);
    filler.add(head);
    filler.set_running_head(head);
    for (const auto& row : table.rows) {
      filler.add({body_row(type, band, row)});
    }
    for (Blocks& page : filler.finish()) {
      pages.push_back(std::move(page));
    }
    ++headway.done;
    control.reach(headway);
  }
  for (std::size_t index = 0; index < pages.size(); ++index) {
    const std::string number = std::to_string(index + 1) + " / " + std::to_string(pages.size());
    booklet.pages.push_back(
        {.body = std::move(pages[index]),
         .foot = frame.line(Message::literal(number), frame.plain(0.8F), width, 1)});
  }
}

}  // namespace mangala::exports
