#include "classroom/lists/listed_class.hpp"

#include "base/letters.hpp"

namespace mangala {

std::string class_name_key(std::string_view name) {
  const std::string lower = turkish_lower(on_one_line(name));
  std::string key;
  for (const std::string_view part : split_at(lower, " -/._")) {
    // 1-12 is not 11-2.
    const bool joins_numbers = !key.empty() && is_all_digits(key.substr(key.size() - 1)) &&
                               is_all_digits(part.substr(0, 1));
    key.append(joins_numbers ? "-" : "").append(part);
  }
  return key;
}

}  // namespace mangala
