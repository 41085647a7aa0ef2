#pragma once

#include <type_traits>
#include <vector>

namespace mangala {

/// What `change` gives for each of the items, in their order.
template <typename Items, typename Change>
auto mapped(const Items& items, Change change) {
  std::vector<std::decay_t<decltype(change(*items.begin()))>> results;
  results.reserve(items.size());
  for (const auto& item : items) {
    results.push_back(change(item));
  }
  return results;
}

}  // namespace mangala
