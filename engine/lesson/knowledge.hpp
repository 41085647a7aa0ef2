#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "explain/misconception.hpp"

namespace mangala {

/// What one attempt shows of a learner's beliefs.
struct Observation {
  /// Milliseconds since 1970.
  std::int64_t time = 0;
  RuleSet rules;
  /// What the question was about.
  Topics topics;
  /// After a flawless attempt: those whose holder would have answered otherwise.
  std::vector<const Misconception*> ruled_out;
  /// After a mistake: those that give it, from the one that parts from the truth first.
  std::vector<const Misconception*> fitting;
};

enum class Mastery : std::uint8_t { NotBegun, Learning, Weak, Mastered };
inline constexpr Names<Mastery, 4> mastery_names{{"not-begun", "learning", "weak", "mastered"}};

/// A misconception to practise, and the rules under which it showed.
struct Weakness {
  const Misconception* misconception = nullptr;
  RuleSet rules;
};

/// When something is next reviewed, if it was right at `time` and at `reviews` reviews before, of
/// which there are five.
std::int64_t review_due_after(std::int64_t time, std::size_t reviews);

/// What a learner has shown that they know and do not know. It is worked out from their answers.
class Knowledge {
 public:
  /// Observations must come oldest first.
  void observe(const Observation& observation);

  /// Whether it alone explained a mistake, and no answer since has gone against it.
  [[nodiscard]] bool suspects(const Misconception& misconception) const;
  [[nodiscard]] bool has_ruled_out(const Misconception& misconception) const;
  /// Those that this learner is likeliest to hold, in the order given.
  [[nodiscard]] std::vector<const Misconception*> likeliest(
      std::vector<const Misconception*> fitting) const;

  [[nodiscard]] Mastery mastery_of(Topic topic) const;
  /// The topics that need no more explaining.
  [[nodiscard]] Topics known() const;
  /// Those of the topic that have yet to be got right on a later day.
  [[nodiscard]] std::vector<Weakness> weaknesses_in(Topic topic) const;
  /// Those that the review is to bring back by now, longest due first.
  [[nodiscard]] std::vector<Weakness> due(std::int64_t now) const;

 private:
  enum class Standing : std::uint8_t { Suspected, Open, RuledOut };

  struct Lapse {
    RuleSet rules;
    /// How often it has been got right when it was due.
    std::size_t reviews = 0;
    std::int64_t due = 0;
  };

  [[nodiscard]] Standing standing_of(const Misconception* misconception) const;
  void rule_out(const Misconception* misconception, std::int64_t time);

  std::map<const Misconception*, Standing> standings_;
  std::map<const Misconception*, Lapse> lapses_;
  /// Flawless answers since the topic's last mistake.
  std::map<Topic, int> runs_;
};

}  // namespace mangala
