#include "classroom/class_list.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "base/letters.hpp"
#include "classroom/csv.hpp"
#include "classroom/user_file.hpp"
#include "pack/text_file.hpp"

namespace mangala {
namespace {

using Vocabulary = std::set<std::string_view>;

enum class ListColumn : std::uint8_t { Other, Name, Surname, Number };

/// A heading as one lower-case word, without the "pupil's" and "school" in it.
std::string heading_key(const std::string& cell) {
  static const Vocabulary padding{"ogrenci", "ogrencinin", "okul", "ve",  "pupil",
                                  "student", "school",     "s",    "and", "full"};
  const std::string lower = plain_lower(cell);
  const std::vector<std::string_view> words = split_at(lower, " .-_/':()");
  std::string key;
  for (const std::string_view word : words) {
    // The S of "S.No" is for sıra: that column counts the rows.
    const bool is_row_count = word == "s" && word.data() == words.front().data();
    key += padding.contains(word) && !is_row_count ? "" : word;
  }
  return key.empty() && !words.empty() && words.front() != "okul" && words.front() != "school"
             ? "name"
             : key;
}

ListColumn column_headed(const std::string& cell) {
  static const Vocabulary names{"ad",          "adi",         "isim",        "ismi",
                                "adsoyad",     "adisoyadi",   "adsoyadi",    "adisoyad",
                                "isimsoyisim", "name",        "names",       "firstname",
                                "givenname",   "forename",    "namesurname", "ogrenciler",
                                "ogrenciadi",  "studentname", "fullname"};
  static const Vocabulary surnames{"soyad",   "soyadi",   "soyisim",
                                   "surname", "lastname", "familyname"};
  static const Vocabulary numbers{"no", "nosu",   "numara",    "numarasi", "number",   "num",
                                  "id", "okulno", "ogrencino", "nr",       "studentid"};
  const std::string key = heading_key(cell);
  if (names.contains(key)) {
    return ListColumn::Name;
  }
  if (surnames.contains(key)) {
    return ListColumn::Surname;
  }
  return numbers.contains(key) ? ListColumn::Number : ListColumn::Other;
}

/// Empty unless the row holds the headings.
std::vector<ListColumn> columns_headed(const CsvRow& row) {
  std::vector<ListColumn> columns(row.size());
  std::transform(row.begin(), row.end(), columns.begin(), column_headed);
  const bool has_name = std::count(columns.begin(), columns.end(), ListColumn::Name) > 0;
  return has_name ? columns : std::vector<ListColumn>();
}

/// Titles and totals, which school systems put above and below the pupils.
bool is_about_the_list(const std::string& text) {
  static const Vocabulary signs{"sinif", "sinifi",   "listesi",   "sayisi", "toplam",
                                "okulu", "ilkokulu", "ortaokulu", "lisesi", "class",
                                "total", "soyad",    "soyadi",    "name"};
  const std::string lower = plain_lower(text);
  const std::vector<std::string_view> words = split_at(lower, " :.,()");
  return lower.starts_with('#') || lower.starts_with("sep=") ||
         std::any_of(words.begin(), words.end(), [](auto word) { return signs.contains(word); });
}

/// Spreadsheets write 123 as `123.0`, `'123` or `="123"`, and 1234 as `1.234`.
std::optional<std::string> as_school_number(std::string_view word) {
  std::vector<std::string_view> groups = split_at(word, ".,'=\"()#:");
  if (groups.size() > 1 && (groups.back() == "0" || groups.back() == "00")) {
    groups.pop_back();
  }
  std::string digits;
  for (const std::string_view group : groups) {
    digits += group;
  }
  return is_all_digits(digits) ? std::optional(digits) : std::nullopt;
}

/// A row's name and its numbers, one of which may only count the rows.
struct ListedRow {
  std::string name;
  std::vector<std::string> numbers;
};

ListedRow read_under_headings(const CsvRow& row, const std::vector<ListColumn>& columns) {
  ListedRow listed;
  std::string surname;
  for (std::size_t index = 0; index < std::min(row.size(), columns.size()); ++index) {
    const std::string& cell = row[index];
    if (columns[index] == ListColumn::Name && listed.name.empty()) {
      listed.name = cell;
    } else if (columns[index] == ListColumn::Surname && surname.empty()) {
      surname = cell;
    } else if (columns[index] == ListColumn::Number && !cell.empty()) {
      listed.numbers.push_back(as_school_number(cell).value_or(cell));
    }
  }
  listed.name += " " + surname;
  return listed;
}

ListedRow read_word_by_word(const CsvRow& row) {
  static const Vocabulary not_names{"-", "–", "*", "•", "kiz", "erkek"};
  ListedRow listed;
  for (const std::string& cell : row) {
    for (const std::string_view word : split_at(cell, " ")) {
      const bool is_other_data = word.find_first_of("0123456789@") != std::string_view::npos;
      if (const std::optional<std::string> number = as_school_number(word)) {
        listed.numbers.push_back(*number);
      } else if (!is_other_data && !not_names.contains(plain_lower(word))) {
        listed.name.append(" ").append(word);
      }
    }
  }
  return listed;
}

void drop_row_counts(std::vector<ListedRow>& rows) {
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (rows[index].numbers.empty() || rows[index].numbers.front() != std::to_string(index + 1)) {
      return;
    }
  }
  for (ListedRow& row : rows) {
    row.numbers.erase(row.numbers.begin());
  }
}

std::vector<ListedRow> listed_rows(const std::vector<CsvRow>& rows) {
  const auto is_headings = [](const CsvRow& row) {
    return !columns_headed(row).empty();
  };
  const auto headings = std::find_if(rows.begin(), rows.end(), is_headings);
  std::vector<ListColumn> columns;
  std::vector<ListedRow> listed;
  for (auto row = headings == rows.end() ? rows.begin() : headings; row != rows.end(); ++row) {
    if (is_headings(*row)) {
      columns = columns_headed(*row);
      continue;
    }
    ListedRow pupil =
        columns.size() > 1 ? read_under_headings(*row, columns) : read_word_by_word(*row);
    const std::string name = on_one_line(pupil.name);
    const bool is_comment = row->front().starts_with('#');
    if (!name.empty() && !as_school_number(name) && !is_comment && !is_about_the_list(name)) {
      listed.push_back(std::move(pupil));
    }
  }
  drop_row_counts(listed);
  return listed;
}

}  // namespace

std::vector<Pupil> read_class_list(std::string_view bytes) {
  if (!objection_to_binary(bytes).empty()) {
    throw Error(msg("class-list.not-text"));
  }
  if (bytes.size() > largest_list_bytes) {
    throw Error(msg("file.too-large").with("most", static_cast<int>(largest_list_megabytes)));
  }
  const std::vector<ListedRow> rows = listed_rows(read_csv(utf8_text(bytes)));
  if (rows.empty()) {
    throw Error(msg("class-list.empty"));
  }
  if (rows.size() > most_listed_pupils) {
    throw Error(msg("class-list.too-long").with("most", static_cast<int>(most_listed_pupils)));
  }
  std::vector<Pupil> pupils;
  for (const ListedRow& row : rows) {
    const Pupil pupil = Pupil::tidied(row.name, row.numbers.empty() ? "" : row.numbers.front());
    if (pupil.number.empty() || std::find(pupils.begin(), pupils.end(), pupil) == pupils.end()) {
      pupils.push_back(pupil);
    }
  }
  return pupils;
}

}  // namespace mangala
