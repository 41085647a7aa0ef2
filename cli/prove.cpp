#include "search/prove.hpp"

#include <nlohmann/json.hpp>

#include "cli/verbs.hpp"
#include "explain/words.hpp"
#include "mangala/notation.hpp"
#include "rules/position.hpp"

namespace mangala::cli {
namespace {

Message describe(const Proof& proof) {
  switch (proof.reachable) {
    case Answer::Yes:
      return msg(proof.shortest == 0 ? "cli.prove.won" : "cli.prove.win")
          .with("moves", proof.shortest)
          .with("pits", pit_list(proof.fastest_moves))
          .with("line", to_string(proof.main_line));
    case Answer::No:
      return msg("cli.prove.none").with("moves", proof.goal.moves.value_or(1));
    case Answer::Undecided:
      break;
  }
  return msg("cli.prove.undecided").with("nodes", static_cast<std::int64_t>(proof.nodes));
}

Exit run_prove(const Request& request) {
  const RuleSet rules = request.rules();
  const Position position = request.position(rules);
  const Goal goal{.type = GoalType::Win, .moves = request.number("max", 0, max_goal_moves)};
  const Proof proof = prove_fastest(rules, position, goal, request.budget());
  if (!request.json) {
    request.print(describe(proof).with("side", side_name(*position.to_move())));
    return Exit::Fine;
  }
  const bool wins = proof.reachable == Answer::Yes;
  request.print_json({{"win_in", wins ? Json(proof.shortest) : Json()},
                      {"moves", pit_numbers(proof.fastest_moves)},
                      {"line", pit_numbers(proof.main_line)},
                      {"complete", proof.reachable != Answer::Undecided},
                      {"nodes", proof.nodes}});
  return Exit::Fine;
}

}  // namespace

Verb prove_verb() {
  return {.name = "prove", .run = run_prove, .options = {"rules", "position", "max", "budget"}};
}

}  // namespace mangala::cli
