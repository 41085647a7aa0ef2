#include "variants/comparison_guide.hpp"

#include <algorithm>

#include "variants/best_moves.hpp"

namespace mangala {
namespace {

std::size_t index_in(const std::vector<Difference>& list, std::optional<Switch> which) {
  const auto found = std::find_if(list.begin(), list.end(),
                                  [which](const Difference& each) { return each.which == which; });
  return static_cast<std::size_t>(found - list.begin());
}

bool same_rules(const std::vector<NamedRules>& one, const std::vector<NamedRules>& other) {
  return std::equal(
      one.begin(), one.end(), other.begin(), other.end(),
      [](const auto& first, const auto& second) { return first.rules == second.rules; });
}

}  // namespace

void ComparisonGuide::follow(const SideBySide& boards) {
  cancel();
  if (!same_rules(variants_, boards.chosen())) {
    variants_ = boards.chosen();
    found_.reset();
    next_ = 0;
  }
  if (const std::optional<Difference>& topic = boards.topic(); topic && found_) {
    next_ = index_in(found_->tour, topic->which) + 1;
  }
  best_moves_ = {};
  judging_.cancel();
  if (const std::optional<CommonGround>& ground = boards.common()) {
    judging_ = {jobs_, [variants = boards.variants(),
                        position = ground->position](const std::atomic<bool>& cancelled) {
                  return describe_best_moves(variants, position, {best_move_nodes, &cancelled});
                }};
  }
}

void ComparisonGuide::start_search() {
  asked_ = true;
  if (found_ || search_.pending()) {
    return;
  }
  search_ = {jobs_, [variants = variants_](const std::atomic<bool>& cancelled) {
               const Budget budget{example_nodes, &cancelled};
               return Found{find_differences(variants, budget), find_agreements(variants, budget)};
             }};
}

void ComparisonGuide::ask_for_next() {
  wanted_.reset();
  start_search();
}

void ComparisonGuide::ask_for(Switch which) {
  wanted_ = which;
  start_search();
}

void ComparisonGuide::cancel() {
  asked_ = false;
  search_.cancel();
}

std::optional<Difference> ComparisonGuide::take_difference() {
  if (std::optional<Found> found = search_.take()) {
    found_ = std::move(found);
  }
  if (!found_ || !std::exchange(asked_, false)) {
    return std::nullopt;
  }
  const std::vector<Difference>& tour = found_->tour;
  if (!wanted_) {
    return tour.empty() ? std::nullopt : std::optional(tour[next_ < tour.size() ? next_ : 0]);
  }
  const std::size_t index = index_in(tour, wanted_);
  return index < tour.size() ? tour[index]
                             : found_->agreements.at(index_in(found_->agreements, wanted_));
}

Message ComparisonGuide::place_of(const Difference& difference) const {
  if (!found_ || index_in(found_->tour, difference.which) == found_->tour.size()) {
    return {};
  }
  return msg("variants.place")
      .with("index", static_cast<int>(index_in(found_->tour, difference.which)) + 1)
      .with("count", static_cast<int>(found_->tour.size()));
}

void ComparisonGuide::poll_best_moves() {
  if (std::optional<Message> judged = judging_.take()) {
    best_moves_ = std::move(*judged);
  }
}

}  // namespace mangala
