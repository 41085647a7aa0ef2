#pragma once

#include <functional>
#include <map>
#include <string>

#include "mangala/error.hpp"

namespace mangala {

using Catalog = std::map<std::string, std::string, std::less<>>;

/// Every translation of a language, by key.
const Catalog& catalog(Language language);

}  // namespace mangala
