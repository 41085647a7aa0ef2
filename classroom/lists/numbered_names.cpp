#include "classroom/lists/numbered_names.hpp"

#include <set>

#include "classroom/lists/words.hpp"

namespace mangala {
namespace {

std::string before_last_digits(const std::string& text) {
  return text.substr(0, text.find_last_not_of("0123456789") + 1);
}

/// One name that ends in digits, and at most one number: in a cell of its own, or before the name.
std::optional<RowPupil> numbered_name_in(const ListRow& row, std::vector<ColumnRole>& roles) {
  RowPupil found;
  std::vector<std::string> names;
  std::vector<std::string> numbers;
  for (std::size_t column = 0; column < row.size(); ++column) {
    const std::string& cell = row[column];
    const std::string first_word = cell.substr(0, cell.find(' '));
    const std::optional<std::string> number = as_school_number(first_word);
    if (number) {
      numbers.push_back(*number);
      roles[column] = ColumnRole::Number;
    }
    if (const std::size_t start = number ? first_word.size() + 1 : 0; start < cell.size()) {
      names.push_back(cell.substr(start));
      roles[column] = ColumnRole::Name;
      found.column = column;
    }
  }
  if (names.size() != 1 || numbers.size() > 1 || !has_digit(names.front()) ||
      !may_be_name(before_last_digits(names.front()))) {
    return std::nullopt;
  }
  found.pupil = Pupil::tidied(names.front(), numbers.empty() ? "" : numbers.front());
  return found;
}

}  // namespace

std::optional<SheetReading> read_numbered_names(const ListSheet& sheet) {
  SheetReading reading{.columns = std::vector<ColumnRole>(sheet.width())};
  std::set<std::string> names;
  std::set<std::string> stems;
  for (const ListRow& row : sheet.rows) {
    RowReading& read = reading.rows.emplace_back();
    const std::string words = words_of_row(row);
    if (words.empty()) {
      continue;
    }
    if (names.empty() && !has_digit(words)) {
      read.use = reads_as_headings(row) ? RowUse::Headings : RowUse::Title;
      reading.has_headings = reading.has_headings || read.use == RowUse::Headings;
    } else if (const std::optional<RowPupil> found = numbered_name_in(row, reading.columns)) {
      read = {RowUse::Pupil, {*found}};
      names.insert(found->pupil.name);
      stems.insert(before_last_digits(found->pupil.name));
    } else {
      return std::nullopt;
    }
  }
  if (stems.size() != 1) {
    return std::nullopt;
  }
  // "Ali Ak 12" and "Ali Ak 13" are two namesakes with their numbers.
  const std::string& stem = *stems.begin();
  const std::size_t fewest = stem.find(' ') < stem.size() - 1 ? 4 : 2;
  return names.size() < fewest ? std::nullopt : std::optional(reading);
}

}  // namespace mangala
