#include <nlohmann/json.hpp>

#include "platform/files.hpp"
#include "tests/cli/command.hpp"

namespace mangala::test {

TEST_CASE("the released commands give the released keys and values") {
  using nlohmann::json;
  const std::filesystem::path folder = source_file("tests/data/released");
  for (const json& run : json::parse(read_file(folder / "commands.json"))) {
    std::vector<std::string> arguments = run.at("arguments");
    for (std::string& argument : arguments) {
      argument = argument.starts_with('@') ? (folder / argument.substr(1)).string() : argument;
    }
    arguments.emplace_back("--json");
    const Printed now = run_command(arguments);
    CHECK(now.status == run.at("status").get<int>());
    // Keys may be added, and a null stands for wording or a cost, which may change.
    for (const json& change : json::diff(run.at("printed"), json::parse(now.out))) {
      const json::json_pointer place(change.at("path").get<std::string>());
      const bool is_new_key = change.at("op") == "add" && place.back() != "-";
      const bool is_free = change.at("op") == "replace" && run.at("printed").at(place).is_null();
      CHECK_MESSAGE((is_new_key || is_free), (arguments.front() + change.dump()));
    }
  }
}

}  // namespace mangala::test
