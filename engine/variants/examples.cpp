#include "variants/examples.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/cancel.hpp"
#include "rules/position.hpp"
#include "variants/best_moves.hpp"
#include "variants/natural_positions.hpp"

namespace mangala {
namespace {

// An example is chosen for the least clutter, in points that are about one stone each.
constexpr int ideal_stones_on_board = 12;
constexpr int ideal_stones_sown = 3;
constexpr int decided_game_clutter = 15;
constexpr int distraction_clutter = 25;

/// The best move can be proved only where few stones are left.
constexpr int ideal_stones_in_endgame = 7;
constexpr std::uint64_t nodes_for_each_endgame_tried = 400;

int clutter_of(const Position& position, int ideal_stones) {
  const int on_board = stones_in_play(position);
  const int lead = std::abs(position.store(Side::South) - position.store(Side::North));
  return std::abs(on_board - ideal_stones) + lead / 3 +
         (decided_winner(position) ? decided_game_clutter : 0);
}

struct Candidate {
  Position position;
  Pit pit;
  int clutter = 0;
};

void sort_by_clutter(std::vector<Candidate>& candidates) {
  std::stable_sort(
      candidates.begin(), candidates.end(),
      [](const Candidate& one, const Candidate& other) { return one.clutter < other.clutter; });
}

std::optional<Example> beside_itself(const NamedRules& base, Switch which, const RuleSet& source,
                                     Budget budget);

/// Looks for the examples of two rule sets.
class PairSearch {
 public:
  PairSearch(NamedRules one, NamedRules other, Budget budget)
      : one_(std::move(one)),
        other_(std::move(other)),
        budget_(budget),
        positions_(natural_positions(one_.rules, other_.rules, budget)) {}

  [[nodiscard]] bool differs_in(Switch which) const {
    return switch_value(one_.rules, which) != switch_value(other_.rules, which);
  }

  [[nodiscard]] std::optional<Example> example(Switch which) const {
    if (differs_by_switch_alone(one_.rules, other_.rules, which, {})) {
      return Example{one_, other_, {}};
    }
    std::optional<Example> best;
    int least_clutter = 0;
    for (const Candidate& candidate : moves()) {
      if (is_cancelled(budget_.cancel) || (best && candidate.clutter >= least_clutter)) {
        break;
      }
      const Trial trial{candidate.position, {candidate.pit}};
      if (!differs_by_switch_alone(one_.rules, other_.rules, which, trial)) {
        continue;
      }
      const int clutter =
          candidate.clutter + (distracts(candidate, which) ? distraction_clutter : 0);
      if (!best || clutter < least_clutter) {
        best = Example{one_, other_, trial};
        least_clutter = clutter;
      }
    }
    return best;
  }

  [[nodiscard]] std::optional<Example> stand_in(Switch which) const {
    std::optional<Example> found = beside_itself(one_, which, other_.rules, budget_);
    return found ? found : beside_itself(other_, which, one_.rules, budget_);
  }

  [[nodiscard]] std::optional<Example> best_move_example() const {
    const Budget each{best_move_nodes, budget_.cancel};
    for (const Candidate& candidate : endgames()) {
      if (is_cancelled(budget_.cancel)) {
        break;
      }
      if (!describe_best_moves({one_, other_}, candidate.position, each).empty()) {
        return Example{one_, other_, {candidate.position}};
      }
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] std::vector<Candidate> moves() const {
    std::vector<Candidate> candidates;
    for (const Position& position : positions_) {
      const int clutter = clutter_of(position, ideal_stones_on_board);
      for (const Pit pit : legal_moves(one_.rules, position)) {
        if (!is_legal(other_.rules, position, pit)) {
          continue;
        }
        const int sown = position.stones({Side::South, pit});
        candidates.push_back({position, pit, clutter + 2 * std::abs(sown - ideal_stones_sown)});
      }
    }
    sort_by_clutter(candidates);
    return candidates;
  }

  [[nodiscard]] std::vector<Candidate> endgames() const {
    std::vector<Candidate> candidates;
    for (const Position& position : positions_) {
      if (legal_moves(one_.rules, position).size() > 1) {
        candidates.push_back({position, {}, clutter_of(position, ideal_stones_in_endgame)});
      }
    }
    sort_by_clutter(candidates);
    const auto most = static_cast<std::size_t>(budget_.nodes / nodes_for_each_endgame_tried);
    candidates.resize(std::min(candidates.size(), most));
    return candidates;
  }

  /// The ending rule is best seen where it changes the winner, and any other where the game goes
  /// on and no second rule fires.
  [[nodiscard]] bool distracts(const Candidate& candidate, Switch which) const {
    const Move ones = play(one_.rules, candidate.position, candidate.pit);
    const Move others = play(other_.rules, candidate.position, candidate.pit);
    if (row_of(which).decides == Decides::Ending) {
      const std::optional<Side> winner = decided_winner(ones.after);
      return !winner || decided_winner(others.after) != opponent(*winner);
    }
    const bool only_sows = row_of(which).decides == Decides::Sowing;
    return !ones.after.to_move() || !others.after.to_move() ||
           (only_sows && !(ones.fired.empty() && others.fired.empty()));
  }

  NamedRules one_;
  NamedRules other_;
  Budget budget_;
  std::vector<Position> positions_;
};

std::optional<Example> beside_itself(const NamedRules& base, Switch which, const RuleSet& source,
                                     Budget budget) {
  const RuleSet changed = adopting(base.rules, {which}, source);
  if (!is_playable(changed) || !why_idle(base, which).empty()) {
    return std::nullopt;
  }
  std::optional<Example> found =
      PairSearch(base, changed_rules(base, changed), budget).example(which);
  if (found) {
    found->stand_in = true;
  }
  return found;
}

std::optional<Example> first_example(const std::vector<PairSearch>& pairs, Switch which) {
  for (const auto search : {&PairSearch::example, &PairSearch::stand_in}) {
    for (const PairSearch& pair : pairs) {
      if (!pair.differs_in(which)) {
        continue;
      }
      if (std::optional<Example> found = (pair.*search)(which)) {
        return found;
      }
    }
  }
  return std::nullopt;
}

Message about(const char* key, const Example& example) {
  return msg(key).with("one", example.one.name).with("other", example.other.name);
}

Difference switch_difference(const std::vector<NamedRules>& variants,
                             const std::vector<PairSearch>& pairs, Switch which) {
  const std::optional<Example> example = first_example(pairs, which);
  if (example && !example->stand_in) {
    return {which, example, about("variants.example.alone", *example)};
  }
  std::vector<Message> sentences;
  sentences.reserve(variants.size() + 2);
  for (const NamedRules& variant : variants) {
    sentences.push_back(why_idle(variant, which));
  }
  sentences.push_back(msg(example ? "variants.example.never-alone" : "variants.example.none"));
  sentences.push_back(example ? about("variants.example.twice", *example) : Message());
  return {which, example, Message::joined(std::move(sentences))};
}

/// Another value for the switch, which shows what the present one does.
RuleSet with_another_value(RuleSet rules, Switch which) {
  const SwitchValues& values = row_of(which).values;
  const int value = values.get(rules);
  if (values.least > 0) {
    values.set(rules, value == values.least ? value + 1 : value - 1);
  } else {
    // 0 turns a rule off, and a limit of one for each pit gives it room to show.
    const int turned_on = values.kind == SwitchKind::Number ? std::min(rules.pits, values.most) : 1;
    values.set(rules, value == 0 ? turned_on : 0);
  }
  return rules;
}

Difference agreement(const std::vector<NamedRules>& variants, Switch which, Budget budget) {
  std::vector<Message> sentences{msg("variants.example.agreed")};
  for (const NamedRules& variant : variants) {
    const RuleSet source = with_another_value(variant.rules, which);
    if (const std::optional<Example> example = beside_itself(variant, which, source, budget)) {
      return {which, example,
              Message::joined({sentences.front(), about("variants.example.twice", *example)})};
    }
    sentences.push_back(why_idle(variant, which));
  }
  sentences.push_back(msg("variants.example.none"));
  return {which, std::nullopt, Message::joined(std::move(sentences))};
}

Difference best_move_difference(const std::vector<PairSearch>& pairs) {
  for (const PairSearch& pair : pairs) {
    if (const std::optional<Example> example = pair.best_move_example()) {
      return {std::nullopt, example, about("variants.example.best", *example)};
    }
  }
  return {std::nullopt, std::nullopt, msg("variants.example.no-best")};
}

}  // namespace

Message Difference::title() const {
  return which ? switch_title(*which) : msg("variants.best.title");
}

std::vector<Difference> find_differences(const std::vector<NamedRules>& variants, Budget budget) {
  std::vector<PairSearch> pairs;
  for (std::size_t second = 1; second < variants.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      if (variants[first].rules != variants[second].rules) {
        pairs.emplace_back(variants[first], variants[second], budget);
      }
    }
  }
  std::vector<Difference> differences;
  for (const RuleRow& row : rule_table(variants)) {
    if (row.differs) {
      differences.push_back(switch_difference(variants, pairs, row.which));
    }
  }
  if (!pairs.empty()) {
    differences.push_back(best_move_difference(pairs));
  }
  return differences;
}

std::vector<Difference> find_agreements(const std::vector<NamedRules>& variants, Budget budget) {
  std::vector<Difference> agreements;
  for (const RuleRow& row : rule_table(variants)) {
    if (!row.differs) {
      agreements.push_back(agreement(variants, row.which, budget));
    }
  }
  return agreements;
}

}  // namespace mangala
