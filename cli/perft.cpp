#include "rules/perft.hpp"

#include <nlohmann/json.hpp>

#include "cli/verbs.hpp"

namespace mangala::cli {
namespace {

Exit run_perft(const Request& request) {
  constexpr int deepest = 100;
  const RuleSet rules = request.rules();
  const int depth = request.number("depth", 0, deepest);
  const auto nodes = static_cast<std::int64_t>(perft(rules, request.position(rules), depth));
  if (request.json) {
    request.print_json({{"depth", depth}, {"nodes", nodes}});
  } else {
    request.print(msg("cli.perft.result").with("nodes", nodes).with("depth", depth));
  }
  return Exit::Fine;
}

}  // namespace

Verb perft_verb() {
  return {.name = "perft", .run = run_perft, .options = {"rules", "position", "depth"}};
}

}  // namespace mangala::cli
