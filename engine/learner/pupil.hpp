#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "i18n/message.hpp"

namespace mangala {

inline constexpr std::size_t longest_pupil_name = 60;
inline constexpr std::size_t longest_pupil_number = 20;

struct Pupil {
  std::string name;
  /// The school number. It may be empty.
  std::string number;

  /// Each on one line, and within its limit.
  static Pupil tidied(std::string_view name, std::string_view number);

  /// "Ayşe Işık (123)".
  [[nodiscard]] Message label() const;

  bool operator==(const Pupil&) const = default;
};

class Fields;
class Value;

/// Sixteen hexadecimal digits. Throws Unusable.
std::string read_pupil_id(const Value& value);
/// Takes the keys `name` and `number`.
Pupil read_pupil(Fields& fields);

/// How surely two spellings mean one pupil, from least to most. Case never matters.
enum class Likeness : std::uint8_t {
  None,
  NumberButNotName,
  PartOfName,
  NameButNotNumber,
  /// The same words in another order, and a number is missing.
  ShuffledName,
  /// The names differ only in letters that an English keyboard lacks, and a number is missing.
  PlainName,
  Name,
  NumberAndPartOfName,
  NumberAndName,
};

Likeness likeness(const Pupil& left, const Pupil& right);

/// The same for names that differ only in case and spacing.
std::string name_key(std::string_view name);

/// In the order of the Turkish alphabet.
bool comes_before(const Pupil& left, const Pupil& right);

}  // namespace mangala
