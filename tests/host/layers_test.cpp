#include <algorithm>
#include <sstream>

#include "host/files.hpp"
#include "tests/support/helpers.hpp"

namespace mangala {
namespace {

/// A folder may include headers of those before it.
const std::vector<std::string> layers{
    "engine/text",    "engine/rules", "engine/solve",  "engine/search",  "engine/explain",
    "engine/pack",    "engine/play",  "engine/lesson", "engine/compose", "engine/learner",
    "engine/results", "player/view",  "player/web",    "engine/host",    "player/sdl",
    "editor/export",  "cli",          "editor/core",   "editor/ui",      "editor/panels"};

std::vector<std::string> headers_included_by(const std::filesystem::path& file) {
  constexpr std::string_view directive = "#include \"";
  std::vector<std::string> headers;
  std::istringstream lines(read_file(file));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(directive)) {
      headers.push_back(line.substr(directive.size(), line.rfind('"') - directive.size()));
    }
  }
  return headers;
}

bool lies_in(const std::string& header, const std::string& layer) {
  const std::string folder = layer + "/";
  return header.starts_with(folder) || ("engine/" + header).starts_with(folder) ||
         ("player/" + header).starts_with(folder);
}

TEST_CASE("the folders depend on one another in one direction") {
  for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(test::source_file(*layer))) {
      if (!entry.is_regular_file()) {
        continue;
      }
      for (const std::string& header : headers_included_by(entry.path())) {
        const bool is_later = std::any_of(layer + 1, layers.end(), [&](const std::string& later) {
          return lies_in(header, later);
        });
        CHECK_MESSAGE(!is_later, entry.path().string(), " includes ", header);
      }
    }
  }
}

}  // namespace
}  // namespace mangala
