#include "compose/themes.hpp"

#include <algorithm>

#include "rules/events.hpp"
#include "rules/position.hpp"
#include "rules/rule_set.hpp"

namespace mangala {
namespace {

/// A capture this large is worth giving up, or guarding against.
constexpr int notable_capture = 3;
/// A row with no more stones than this is about to run out.
constexpr int starving_row = 3;

/// The most that the opponent of the side to move could capture at once, were it their turn.
int danger(const RuleSet& rules, const Position& position) {
  int most = 0;
  for (const Move& threat : threats(rules, position)) {
    most = std::max(most, captured_by(threat));
  }
  return most;
}

class ThemeFinder {
 public:
  ThemeFinder(const RuleSet& rules, GoalType goal, const std::vector<Move>& line)
      : rules_(rules), goal_(goal), line_(line), learner_(line.front().mover) {}

  [[nodiscard]] bool shows(PuzzleTheme theme) const {
    switch (theme) {
      case PuzzleTheme::RepeatChain:
        return has_chain();
      case PuzzleTheme::Pairing:
        return learner_fires(Rule::Pairing);
      case PuzzleTheme::TwosAndThrees:
        return learner_fires(Rule::TwosAndThrees);
      case PuzzleTheme::CaptureChain:
        return any_own_move(takes_several_pits);
      case PuzzleTheme::EmptyPitCapture:
        return learner_fires(Rule::EmptyPitCapture);
      case PuzzleTheme::RoundCapture:
        return any_own_move(captures_after_going_round);
      case PuzzleTheme::LapCapture:
        return any_own_move(captures_after_a_lap);
      case PuzzleTheme::RaceToEmpty:
        return tally(line_.back(), learner_).collected > 0;
      case PuzzleTheme::Sacrifice:
        return has_sacrifice();
      case PuzzleTheme::QuietMove:
        return starts_quietly();
      case PuzzleTheme::Feeding:
        return any_own_move(feeds);
      case PuzzleTheme::DutyToFeed:
        return feels_the_duty_to_feed();
      case PuzzleTheme::GrandSlam:
        return any_own_move([this](const Move& move) { return could_slam(move.before); });
      case PuzzleTheme::Castle:
        return learner_fires(Rule::Castle);
      case PuzzleTheme::Defence:
        break;
    }
    return goal_ == GoalType::Defend || parries_a_threat();
  }

 private:
  static bool captures_after_going_round(const Move& move) {
    const std::vector<Hole> path = sowing_path(move);
    return fired(move, Rule::EmptyPitCapture) &&
           std::any_of(path.begin(), path.end(),
                       [&](Hole hole) { return hole.side() != move.mover; });
  }

  static int count_events(const Move& move, EventKind kind) {
    return static_cast<int>(
        std::count_if(move.events.begin(), move.events.end(),
                      [kind](const Event& event) { return event.kind == kind; }));
  }

  static bool takes_several_pits(const Move& move) {
    return fired(move, Rule::TwosAndThrees) && count_events(move, EventKind::Capture) > 1;
  }

  static bool captures_after_a_lap(const Move& move) {
    return count_events(move, EventKind::Skip) > 0 && captured_by(move) > 0;
  }

  static bool feeds(const Move& move) {
    const Side other = opponent(move.mover);
    const int before = move.before.row_stones(other);
    return before <= starving_row && move.after.row_stones(other) > before &&
           captured_by(move) == 0 && !decided_winner(move.after);
  }

  template <typename Test>
  [[nodiscard]] bool any_own_move(Test test) const {
    return std::any_of(line_.begin(), line_.end(),
                       [&](const Move& move) { return move.mover == learner_ && test(move); });
  }

  [[nodiscard]] bool learner_fires(Rule rule) const {
    return any_own_move([rule](const Move& move) { return fired(move, rule); });
  }

  [[nodiscard]] bool feels_the_duty_to_feed() const {
    const std::span<const Pit> pits = row_pits(rules_.pits);
    return std::any_of(line_.begin(), line_.end(), [&](const Move& move) {
      return std::any_of(pits.begin(), pits.end(), [&](Pit pit) {
        return has_stones_to_sow(move.before, pit) && !is_legal(rules_, move.before, pit);
      });
    });
  }

  [[nodiscard]] bool could_slam(const Position& position) const {
    const std::vector<Pit> pits = legal_moves(rules_, position);
    return !rules_.grand_slam && std::any_of(pits.begin(), pits.end(), [&](Pit pit) {
      return play(rules_, position, pit).outcome == Outcome::GrandSlam;
    });
  }

  [[nodiscard]] bool has_chain() const {
    const auto both_repeat = [this](const Move& first, const Move& second) {
      return first.mover == learner_ && fired(first, Rule::RepeatTurn) &&
             fired(second, Rule::RepeatTurn);
    };
    return std::adjacent_find(line_.begin(), line_.end(), both_repeat) != line_.end();
  }

  [[nodiscard]] bool has_sacrifice() const {
    const auto offers_stones = [this](const Move& offer, const Move& reply) {
      return offer.mover == learner_ && reply.mover != learner_ &&
             captured_by(reply) >= notable_capture &&
             captured_by(reply) > danger(rules_, offer.before);
    };
    const auto offer = std::adjacent_find(line_.begin(), line_.end(), offers_stones);
    return offer != line_.end() && std::any_of(offer + 1, line_.end(), [this](const Move& move) {
             return move.mover == learner_;
           });
  }

  [[nodiscard]] bool starts_quietly() const {
    const Position& start = line_.front().before;
    const std::vector<Pit> pits = legal_moves(rules_, start);
    return tally(line_.front(), learner_).gain() == 0 &&
           std::any_of(pits.begin(), pits.end(), [&](Pit pit) {
             const Move other = play(rules_, start, pit);
             return captured_by(other) > 0 || fired(other, Rule::RepeatTurn);
           });
  }

  [[nodiscard]] bool parries_a_threat() const {
    const auto reply = std::find_if(line_.begin(), line_.end(),
                                    [this](const Move& move) { return move.mover != learner_; });
    if (reply == line_.end()) {
      return false;
    }
    Position parried = reply->before;
    parried.set_to_move(learner_);
    return danger(rules_, line_.front().before) >= notable_capture &&
           danger(rules_, parried) < notable_capture;
  }

  const RuleSet& rules_;
  GoalType goal_;
  const std::vector<Move>& line_;
  Side learner_;
};

}  // namespace

Message theme_name(PuzzleTheme theme) {
  return msg("theme." + puzzle_theme_names.of(theme));
}

bool can_occur(PuzzleTheme theme, const RuleSet& rules) {
  switch (theme) {
    case PuzzleTheme::RepeatChain:
      return has_rule(rules, Rule::RepeatTurn);
    case PuzzleTheme::Pairing:
      return has_rule(rules, Rule::Pairing);
    case PuzzleTheme::EmptyPitCapture:
    case PuzzleTheme::RoundCapture:
      return has_rule(rules, Rule::EmptyPitCapture);
    case PuzzleTheme::TwosAndThrees:
      return has_rule(rules, Rule::TwosAndThrees);
    case PuzzleTheme::CaptureChain:
      return has_rule(rules, Rule::TwosAndThrees) && rules.pits > 1;
    case PuzzleTheme::LapCapture:
      return rules.skip_origin;
    case PuzzleTheme::DutyToFeed:
      return rules.must_feed;
    case PuzzleTheme::GrandSlam:
      return !rules.grand_slam;
    case PuzzleTheme::Castle:
      return has_rule(rules, Rule::Castle);
    default:
      return true;
  }
}

bool looks_promising(PuzzleTheme theme, const RuleSet& rules, const Position& position) {
  const Side mover = position.to_move().value_or(Side::South);
  const std::span<const Pit> pits = row_pits(rules.pits);
  const auto nearly_goes_round = [&](Pit pit) {
    return position.stones({mover, pit}) + pit.number >= 2 * rules.pits;
  };
  switch (theme) {
    case PuzzleTheme::RoundCapture:
    case PuzzleTheme::LapCapture:
      return std::any_of(pits.begin(), pits.end(), nearly_goes_round);
    case PuzzleTheme::Feeding:
    case PuzzleTheme::GrandSlam:
      return position.row_stones(opponent(mover)) <= 2 * starving_row;
    case PuzzleTheme::Defence:
      return danger(rules, position) >= notable_capture;
    default:
      return true;
  }
}

std::vector<PuzzleTheme> find_themes(const RuleSet& rules, GoalType goal,
                                     const std::vector<Move>& solution) {
  const ThemeFinder finder(rules, goal, solution);
  std::vector<PuzzleTheme> themes;
  for (const PuzzleTheme theme : puzzle_theme_names.values()) {
    if (finder.shows(theme)) {
      themes.push_back(theme);
    }
  }
  return themes;
}

}  // namespace mangala
