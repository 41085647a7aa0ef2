#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "classroom/lists/sheet.hpp"

// What the words of a class list mean, in Turkish and English.

namespace mangala {

enum class Heading : std::uint8_t {
  Unknown,
  FullName,
  /// A whole name, unless there is a column of surnames.
  Name,
  GivenName,
  /// Only "Pupil" or "Student", which may as well be a cell under "Role".
  Pupil,
  Surname,
  SchoolNumber,
  Number,
  /// Only "No", which may as well count the rows.
  BareNumber,
  RowCount,
  Class,
  Club,
  Gender,
  Role,
  Parent,
};

Heading heading_of(std::string_view cell);

constexpr bool heads_names(Heading heading) {
  return heading >= Heading::FullName && heading <= Heading::Surname;
}
constexpr bool heads_numbers(Heading heading) {
  return heading >= Heading::SchoolNumber && heading <= Heading::RowCount;
}

/// Whether the row names the columns, by its own words.
bool reads_as_headings(const ListRow& row);

/// Spreadsheets write 123 as `123.0`, `'123` or `="123"`, and 1234 as `1.234`. A date, a telephone
/// number and an identity number are none.
std::optional<std::string> as_school_number(std::string_view word);

bool has_digit(std::string_view text);
/// It has letters, and no digit or `@`.
bool may_be_name(std::string_view text);
/// Such as `yok` or `n/a`.
bool says_nothing(std::string_view cell);
bool is_gender(std::string_view cell);
bool is_staff(std::string_view cell);
/// A title, a total, a signature's label or a comment.
bool is_about_the_list(std::string_view text);

/// `4-A`, for a cell such as `4A`, `4/A` or `4. Sınıf / A Şubesi`.
std::optional<std::string> as_class_name(std::string_view cell);
/// The same anywhere in a title, or `Papatyalar` for `Papatyalar Sınıfı`.
std::optional<std::string> class_named_in(std::string_view title);

}  // namespace mangala
