#include "lesson/knowledge.hpp"

#include <algorithm>
#include <array>

#include "base/mapped.hpp"

namespace mangala {
namespace {

constexpr std::array<std::int64_t, 5> days_between_reviews{1, 3, 7, 14, 30};
constexpr int run_that_shows_knowing = 2;
constexpr int run_that_shows_mastery = 3;

}  // namespace

/// Half a day early, so that a lesson in the afternoon is reviewed the next morning.
std::int64_t review_due_after(std::int64_t time, std::size_t reviews) {
  constexpr std::int64_t day = std::int64_t{24} * 60 * 60 * 1000;
  return time + days_between_reviews.at(reviews) * day - day / 2;
}

Knowledge::Standing Knowledge::standing_of(const Misconception* misconception) const {
  const auto found = standings_.find(misconception);
  return found == standings_.end() ? Standing::Open : found->second;
}

void Knowledge::rule_out(const Misconception* misconception, std::int64_t time) {
  standings_[misconception] = Standing::RuledOut;
  const auto lapse = lapses_.find(misconception);
  if (lapse == lapses_.end() || time < lapse->second.due) {
    return;
  }
  if (++lapse->second.reviews == days_between_reviews.size()) {
    lapses_.erase(lapse);
  } else {
    lapse->second.due = review_due_after(time, lapse->second.reviews);
  }
}

void Knowledge::observe(const Observation& observation) {
  for (const Topic topic : observation.topics) {
    runs_.try_emplace(topic);
  }
  Topics shown;
  for (const Misconception* const each : observation.ruled_out) {
    rule_out(each, observation.time);
    shown.insert(each->topic);
  }
  for (const Topic topic : shown) {
    ++runs_[topic];
  }
  const std::vector<const Misconception*> causes = likeliest(observation.fitting);
  for (const Misconception* const cause : causes) {
    standings_[cause] =
        causes.size() == 1 || suspects(*cause) ? Standing::Suspected : Standing::Open;
  }
  if (!causes.empty()) {
    lapses_[causes.front()] = {observation.rules, 0, review_due_after(observation.time, 0)};
    runs_[causes.front()->topic] = 0;
  }
}

bool Knowledge::suspects(const Misconception& misconception) const {
  return standing_of(&misconception) == Standing::Suspected;
}

bool Knowledge::has_ruled_out(const Misconception& misconception) const {
  return standing_of(&misconception) == Standing::RuledOut;
}

std::vector<const Misconception*> Knowledge::likeliest(
    std::vector<const Misconception*> fitting) const {
  Standing best = Standing::RuledOut;
  for (const Misconception* const each : fitting) {
    best = std::min(best, standing_of(each));
  }
  std::erase_if(fitting, [&](const Misconception* each) { return standing_of(each) != best; });
  return fitting;
}

Mastery Knowledge::mastery_of(Topic topic) const {
  const auto run = runs_.find(topic);
  if (run == runs_.end()) {
    return Mastery::NotBegun;
  }
  if (!weaknesses_in(topic).empty()) {
    return Mastery::Weak;
  }
  return run->second >= run_that_shows_mastery ? Mastery::Mastered : Mastery::Learning;
}

Topics Knowledge::known() const {
  Topics topics;
  for (const auto& [topic, run] : runs_) {
    if (run >= run_that_shows_knowing) {
      topics.insert(topic);
    }
  }
  return topics;
}

std::vector<Weakness> Knowledge::weaknesses_in(Topic topic) const {
  std::vector<Weakness> weak;
  for (const auto& [misconception, lapse] : lapses_) {
    if (misconception->topic == topic && lapse.reviews == 0) {
      weak.push_back({misconception, lapse.rules});
    }
  }
  return weak;
}

std::vector<Weakness> Knowledge::due(std::int64_t now) const {
  std::multimap<std::int64_t, Weakness> by_time;
  for (const auto& [misconception, lapse] : lapses_) {
    if (lapse.due <= now) {
      by_time.emplace(lapse.due, Weakness{misconception, lapse.rules});
    }
  }
  return mapped(by_time, [](const auto& entry) { return entry.second; });
}

}  // namespace mangala
