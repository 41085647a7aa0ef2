#pragma once

#include <string>
#include <vector>

#include "cli/request.hpp"
#include "variants/compared_boards.hpp"

namespace mangala::cli {

struct ComparedRules {
  /// Each rule set as it was typed.
  std::vector<std::string> arguments;
  std::vector<NamedRules> variants;
  Trial trial;
  std::vector<ComparedBoard> boards;
};

/// With no moves to play, each adds the rule table and an example of every difference.
void print_comparison(const Request& request, const ComparedRules& compared);
Json comparison_as_json(const ComparedRules& compared, Language language);

/// What each move did on the board, and why it differs from the others.
Message board_explanation(const ComparedBoard& board, const char* separator);
/// Empty unless the best first move is proved to differ.
Message best_moves_note(const std::vector<NamedRules>& variants, const Trial& trial);

}  // namespace mangala::cli
