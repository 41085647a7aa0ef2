#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "learner/pupil.hpp"

namespace mangala {

struct ListedClass {
  /// Empty if the list does not say.
  std::string name;
  std::vector<Pupil> pupils;
};

/// The same for `5a`, `5/A` and `5-A`, but not for `5-C` and `5-Ç`.
std::string class_name_key(std::string_view name);

}  // namespace mangala
