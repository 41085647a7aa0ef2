#include "classroom/lists/lines.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/letters.hpp"
#include "base/mapped.hpp"
#include "classroom/lists/numbered_names.hpp"
#include "classroom/lists/words.hpp"

namespace mangala {
namespace {

/// The columns that each pupil of a line is given.
enum class Slot : std::uint8_t { Number, SecondNumber, Name, Class, Rest };
constexpr std::size_t slots_of_pupil = 5;

struct LinePiece {
  Slot slot = Slot::Rest;
  std::string text;
};
using LinePieces = std::vector<LinePiece>;

bool is_number_cell(const std::string& cell) {
  return as_school_number(cell).has_value();
}

bool mixes_number_and_name(const std::string& cell) {
  const std::vector<std::string_view> words = split_at(cell, " ");
  return words.size() > 1 && !as_class_name(cell) &&
         ((as_school_number(words.front()) && may_be_name(words.back())) ||
          (as_school_number(words.back()) && may_be_name(words.front())));
}

std::size_t filled_cells(const ListRow& row) {
  return row.size() - static_cast<std::size_t>(std::count(row.begin(), row.end(), ""));
}

bool has_columns(const ListSheet& sheet) {
  if (std::any_of(sheet.rows.begin(), sheet.rows.end(), [](const ListRow& row) {
        return filled_cells(row) > 1 && reads_as_headings(row);
      })) {
    return true;
  }
  std::size_t with_cells = 0;
  std::size_t without = 0;
  std::set<std::size_t> number_columns;
  for (const ListRow& row : sheet.rows) {
    const bool is_line = filled_cells(row) == 1;
    if (filled_cells(row) == 0 || is_about_the_list(words_of_row(row))) {
      with_cells += filled_cells(row) > 2 ? 1U : 0U;
      continue;
    }
    ++(is_line || std::any_of(row.begin(), row.end(), mixes_number_and_name) ? without
                                                                             : with_cells);
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (is_number_cell(row[column])) {
        number_columns.insert(column);
      } else if (number_columns.contains(column) &&
                 (may_be_name(row[column]) || mixes_number_and_name(row[column]))) {
        return false;
      }
    }
  }
  return with_cells > without;
}

Slot slot_under(Heading heading) {
  if (heads_numbers(heading)) {
    return Slot::Number;
  }
  if (heads_names(heading)) {
    return Slot::Name;
  }
  return heading == Heading::Class ? Slot::Class : Slot::Rest;
}

/// Empty unless the line holds headings. Each takes as many words as it can.
LinePieces headings_in_line(const std::string& line) {
  constexpr std::size_t most_words = 4;
  const std::vector<std::string_view> words =
      split_at(has_digit(line) ? std::string_view() : line, " ");
  LinePieces pieces;
  std::size_t known = 0;
  for (std::size_t at = 0; at < words.size();) {
    std::size_t count = std::min(most_words, words.size() - at);
    const auto phrase = [&] {
      const std::string_view last = words[at + count - 1];
      return std::string(words[at].data(), last.data() + last.size());
    };
    while (count > 1 && heading_of(phrase()) == Heading::Unknown) {
      --count;
    }
    const Heading heading = heading_of(phrase());
    known += heading == Heading::Unknown ? 0 : count;
    // The name in "Veli Adı" is not the pupil's.
    const bool is_others = !pieces.empty() && heading_of(pieces.back().text) == Heading::Parent;
    pieces.push_back({is_others ? Slot::Rest : slot_under(heading), phrase()});
    at += count;
  }
  const bool are_headings =
      known == words.size() ||
      (2 * known > words.size() &&
       reads_as_headings(mapped(pieces, [](auto& each) { return each.text; })));
  return are_headings ? pieces : LinePieces();
}

/// Whether the lines go on after the name with a gender, which one line cannot tell of itself:
/// Erkek is also a surname.
bool lines_have_genders(const std::vector<std::string>& lines) {
  std::size_t with = 0;
  std::size_t without = 0;
  for (const std::string& line : lines) {
    const LinePieces headings = headings_in_line(line);
    const std::vector<std::string_view> words = split_at(line, " ");
    if (!headings.empty()) {
      return std::any_of(headings.begin(), headings.end(), [](const LinePiece& piece) {
        return heading_of(piece.text) == Heading::Gender;
      });
    }
    if (!words.empty() && !is_about_the_list(line)) {
      const bool has = std::any_of(words.begin() + 1, words.end(), [](std::string_view word) {
        return word.size() > 1 && is_gender(word);
      });
      ++(has ? with : without);
    }
  }
  return with > 1 && with > 2 * without;
}

/// The last gender of a run of words ends the name.
void end_names_at_genders(LinePieces& pieces) {
  for (auto run = pieces.begin(); run != pieces.end();) {
    const auto end = std::find_if(run, pieces.end(),
                                  [](const LinePiece& piece) { return piece.slot != Slot::Name; });
    auto gender = end;
    for (auto word = run; word != end; ++word) {
      gender = word != run && is_gender(word->text) ? word : gender;
    }
    std::for_each(gender, end, [](LinePiece& piece) { piece.slot = Slot::Rest; });
    run = end == pieces.end() ? end : end + 1;
  }
}

LinePieces pieces_of_line(const std::string& line, bool has_genders) {
  LinePieces pieces;
  for (std::string_view word : split_at(line, " ,;")) {
    // As in `1.Ayşe` or `123-Ayşe`.
    const std::size_t digits = word.find_first_not_of("0123456789");
    if (digits > 0 && digits < word.size() && word.find_first_of(".-)") == digits &&
        may_be_name(word.substr(digits)) && !as_class_name(word)) {
      pieces.push_back({Slot::Number, std::string(word.substr(0, digits + 1))});
      word.remove_prefix(digits + 1);
    }
    if (as_school_number(word)) {
      pieces.push_back({Slot::Number, std::string(word)});
    } else if (may_be_name(word)) {
      pieces.push_back({Slot::Name, std::string(word)});
    } else if (has_digit(word) || word.find('@') != std::string_view::npos) {
      pieces.push_back({as_class_name(word) ? Slot::Class : Slot::Rest, std::string(word)});
    }
  }
  if (has_genders) {
    end_names_at_genders(pieces);
  }
  return pieces;
}

/// A number between two names begins a second pupil.
ListRow row_of_pieces(const LinePieces& pieces) {
  ListRow row(slots_of_pupil);
  const auto cell = [&row](Slot slot) -> std::string& {
    return row[row.size() - slots_of_pupil + static_cast<std::size_t>(slot)];
  };
  const auto is_name = [](const LinePiece& piece) {
    return piece.slot == Slot::Name;
  };
  for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
    Slot slot = piece->slot;
    const bool is_after_name = !cell(Slot::Name).empty();
    if (slot == Slot::Number && is_after_name && std::any_of(piece, pieces.end(), is_name)) {
      row.resize(row.size() + slots_of_pupil);
    }
    if (slot == Slot::Number && !cell(slot).empty()) {
      slot = cell(Slot::SecondNumber).empty() ? Slot::SecondNumber : Slot::Rest;
    } else if (slot == Slot::Name && is_after_name && !cell(Slot::Rest).empty()) {
      slot = Slot::Rest;
    }
    cell(slot).append(cell(slot).empty() ? "" : " ").append(piece->text);
  }
  return row;
}

std::vector<ListRow> lines_in_columns(const ListSheet& sheet) {
  const std::vector<std::string> lines = mapped(sheet.rows, words_of_row);
  const bool has_genders = lines_have_genders(lines);
  return mapped(lines, [&](const std::string& line) {
    LinePieces pieces = headings_in_line(line);
    if (pieces.empty()) {
      pieces = is_about_the_list(line) ? LinePieces{{Slot::Name, line}}
                                       : pieces_of_line(line, has_genders);
    }
    return row_of_pieces(pieces.empty() ? LinePieces{{Slot::Name, line}} : pieces);
  });
}

void drop_empty_columns(std::vector<ListRow>& rows) {
  std::set<std::size_t> used;
  for (const ListRow& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (!row[column].empty()) {
        used.insert(column);
      }
    }
  }
  for (ListRow& row : rows) {
    row = mapped(used, [&](std::size_t column) { return column < row.size() ? row[column] : ""; });
  }
}

}  // namespace

std::vector<ListSheet> with_lines_in_columns(const std::vector<ListSheet>& sheets) {
  SheetWriter writer;
  for (const ListSheet& sheet : sheets) {
    std::vector<ListRow> rows = sheet.rows;
    if (!has_columns(sheet) && !read_numbered_names(sheet)) {
      rows = lines_in_columns(sheet);
      drop_empty_columns(rows);
    }
    writer.begin_sheet(sheet.name, sheet.is_hidden);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t column = 0; column < rows[row].size(); ++column) {
        writer.put(row, column, rows[row][column]);
      }
    }
  }
  return writer.take();
}

}  // namespace mangala
