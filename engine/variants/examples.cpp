#include "variants/examples.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/cancel.hpp"
#include "base/mapped.hpp"
#include "base/pause.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"
#include "variants/best_moves.hpp"
#include "variants/circles.hpp"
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

/// A rule is best seen in the game that it belongs to. But where only castles take stones, all the
/// stones are on the board until the first is built.
bool shows_well(const RuleSet& rules, Switch which) {
  return is_part_of_game(rules, which) &&
         (which != Switch::Castles || is_playable(adopting(rules, {which}, {})));
}

std::optional<Example> beside_itself(const NamedRules& base, Switch which, const NamedRules& source,
                                     Budget budget);

/// Looks for the examples of two rule sets.
class PairSearch {
 public:
  PairSearch(NamedRules one, NamedRules other, Budget budget)
      : one_(std::move(one)), other_(std::move(other)), budget_(budget) {}

  [[nodiscard]] bool shares_a_board() const { return one_.rules.pits == other_.rules.pits; }

  [[nodiscard]] bool differs_in(Switch which) const {
    return switch_value(one_.rules, which) != switch_value(other_.rules, which);
  }

  [[nodiscard]] std::optional<Example> example(Switch which) const {
    if (row_of(which).decides <= Decides::Board) {
      return Example{one_, other_, {}};
    }
    if (which == Switch::Occurrences) {
      return repetition();
    }
    std::optional<Example> best;
    int least_clutter = 0;
    for (const Candidate& candidate : moves()) {
      if (is_cancelled(budget_.cancel) || (best && candidate.clutter >= least_clutter)) {
        break;
      }
      pause_point();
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
    const bool swaps = shows_well(other_.rules, which) && !shows_well(one_.rules, which);
    const NamedRules& first = swaps ? other_ : one_;
    const NamedRules& second = swaps ? one_ : other_;
    std::optional<Example> found = beside_itself(first, which, second, budget_);
    return found ? found : beside_itself(second, which, first, budget_);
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
  [[nodiscard]] std::optional<Example> repetition() const {
    const std::optional<Trial> circle = shortest_circle(one_.rules, other_.rules, budget_);
    return circle ? std::optional(Example{one_, other_, *circle}) : std::nullopt;
  }

  /// With those that only one of the rule sets allows.
  [[nodiscard]] std::vector<Candidate> moves() const {
    std::vector<Candidate> candidates;
    for (const Position& position : natural_positions(one_.rules, other_.rules, budget_)) {
      const int clutter = clutter_of(position, ideal_stones_on_board);
      for (const Pit pit : legal_moves(position)) {
        const int sown = position.stones({Side::South, pit});
        candidates.push_back({position, pit, clutter + 2 * std::abs(sown - ideal_stones_sown)});
      }
    }
    sort_by_clutter(candidates);
    return candidates;
  }

  [[nodiscard]] std::vector<Candidate> endgames() const {
    std::vector<Candidate> candidates;
    for (const Position& position : natural_positions(one_.rules, other_.rules, budget_)) {
      if (legal_moves(one_.rules, position).size() > 1) {
        candidates.push_back({position, {}, clutter_of(position, ideal_stones_in_endgame)});
      }
    }
    sort_by_clutter(candidates);
    const auto most = static_cast<std::size_t>(budget_.nodes / nodes_for_each_endgame_tried);
    candidates.resize(std::min(candidates.size(), most));
    return candidates;
  }

  /// A rule is best seen where it does the most, the game goes on and no second rule fires.
  [[nodiscard]] bool distracts(const Candidate& candidate, Switch which) const {
    if (!is_legal(one_.rules, candidate.position, candidate.pit) ||
        !is_legal(other_.rules, candidate.position, candidate.pit)) {
      return false;
    }
    const Move ones = play(one_.rules, candidate.position, candidate.pit);
    const Move others = play(other_.rules, candidate.position, candidate.pit);
    const bool ends = !ones.after.to_move() || !others.after.to_move();
    switch (which) {
      case Switch::Leftovers: {
        const std::optional<Side> winner = decided_winner(ones.after);
        return !winner || decided_winner(others.after) != opponent(*winner);
      }
      case Switch::MustFeed:
        return true;
      case Switch::EndsWhen:
        return decided_winner(ones.after) && decided_winner(others.after);
      case Switch::GrandSlam:
        return false;
      case Switch::TwosAndThrees:
        return ends || std::max(captured_by(ones), captured_by(others)) <= ones.landing_count;
      default:
        return ends || (row_of(which).decides == Decides::Sowing &&
                        !(ones.fired.empty() && others.fired.empty()));
    }
  }

  NamedRules one_;
  NamedRules other_;
  Budget budget_;
};

std::optional<Example> beside_itself(const NamedRules& base, Switch which, const NamedRules& source,
                                     Budget budget) {
  const RuleSet changed = adopting(base.rules, {which}, source.rules);
  RuleSet scoring = changed;
  scoring.sow_store = true;
  // Oware with no twos and threes is no game, but it shows what that rule does.
  if (!is_playable(scoring) || !why_idle(base, which).empty()) {
    return std::nullopt;
  }
  const bool is_borrowed = !source.name.empty() && why_idle(source, which).empty();
  const Message name = msg(is_borrowed ? "variants.borrowing" : "variants.altered")
                           .with("rules", base.name)
                           .with("other", source.name);
  std::optional<Example> found = PairSearch(base, {name, changed}, budget).example(which);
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

/// The boards show only where the moves end, so the way round is told.
Message way_round(const Example& example) {
  const auto moves = std::ssize(example.trial.moves);
  return moves > 1 ? msg("variants.example.circle").with("moves", moves) : Message();
}

Message on_stand_in(const char* reason_key, const Example& example) {
  return Message::joined(
      {msg(reason_key), about("variants.example.twice", example), way_round(example)});
}

Difference without_example(const std::vector<NamedRules>& variants, Switch which) {
  std::vector<Message> sentences =
      mapped(variants, [which](const NamedRules& variant) { return why_idle(variant, which); });
  sentences.push_back(msg("variants.example.none"));
  return {which, std::nullopt, Message::joined(std::move(sentences))};
}

Difference switch_difference(const std::vector<NamedRules>& variants,
                             const std::vector<PairSearch>& pairs, Switch which) {
  const std::optional<Example> example = first_example(pairs, which);
  if (!example) {
    return without_example(variants, which);
  }
  if (!example->stand_in) {
    const char* key = example->trial.start ? "variants.example.alone" : "variants.example.starts";
    return {which, example, Message::joined({about(key, *example), way_round(*example)})};
  }
  const bool was_tried = std::any_of(pairs.begin(), pairs.end(), [which](const PairSearch& pair) {
    return pair.differs_in(which) && pair.shares_a_board();
  });
  const char* reason = was_tried ? "variants.example.never-alone" : "variants.example.sizes";
  return {which, example, on_stand_in(reason, *example)};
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
  for (const NamedRules& variant : variants) {
    const NamedRules source{{}, with_another_value(variant.rules, which)};
    if (const std::optional<Example> example = beside_itself(variant, which, source, budget)) {
      return {which, example, on_stand_in("variants.example.agreed", *example)};
    }
  }
  return without_example(variants, which);
}

Difference best_move_difference(const std::vector<PairSearch>& pairs) {
  for (const PairSearch& pair : pairs) {
    if (const std::optional<Example> example = pair.best_move_example()) {
      return {std::nullopt, example, about("variants.example.best", *example)};
    }
  }
  return {std::nullopt, std::nullopt, msg("variants.example.no-best")};
}

std::vector<PairSearch> pairs_of(const std::vector<NamedRules>& variants, Budget budget) {
  std::vector<PairSearch> pairs;
  for (std::size_t second = 1; second < variants.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      if (variants[first].rules != variants[second].rules) {
        pairs.emplace_back(variants[first], variants[second], budget);
      }
    }
  }
  return pairs;
}

}  // namespace

Message Difference::title() const {
  return which ? switch_title(*which) : msg("variants.best.title");
}

std::vector<std::optional<Switch>> tour_of(const std::vector<NamedRules>& variants) {
  std::vector<std::optional<Switch>> tour;
  for (const RuleRow& row : rule_table(variants)) {
    if (row.differs) {
      tour.emplace_back(row.which);
    }
  }
  const std::vector<PairSearch> pairs = pairs_of(variants, {});
  if (std::any_of(pairs.begin(), pairs.end(),
                  [](const PairSearch& pair) { return pair.shares_a_board(); })) {
    tour.emplace_back();
  }
  return tour;
}

Difference find_difference(const std::vector<NamedRules>& variants, std::optional<Switch> which,
                           Budget budget) {
  const std::vector<PairSearch> pairs = pairs_of(variants, budget);
  if (!which) {
    return best_move_difference(pairs);
  }
  const bool differs = std::any_of(pairs.begin(), pairs.end(),
                                   [&](const PairSearch& pair) { return pair.differs_in(*which); });
  return differs ? switch_difference(variants, pairs, *which) : agreement(variants, *which, budget);
}

}  // namespace mangala
