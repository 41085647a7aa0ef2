#include "variants/comparison_guide.hpp"

#include <algorithm>

#include "variants/best_moves.hpp"

namespace mangala {
namespace {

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
    tour_ = tour_of(variants_);
    next_ = 0;
  }
  if (const std::optional<Difference>& topic = boards.topic()) {
    next_ = index_on_tour(*topic) + 1;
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

void ComparisonGuide::ask_for_next() {
  if (!tour_.empty()) {
    ask_for(tour_[next_ < tour_.size() ? next_ : 0]);
  }
}

void ComparisonGuide::ask_for(std::optional<Switch> which) {
  search_ = {jobs_, [variants = variants_, which](const std::atomic<bool>& cancelled) {
               return find_difference(variants, which, {example_nodes, &cancelled});
             }};
}

std::size_t ComparisonGuide::index_on_tour(const Difference& difference) const {
  return static_cast<std::size_t>(std::find(tour_.begin(), tour_.end(), difference.which) -
                                  tour_.begin());
}

Message ComparisonGuide::place_of(const Difference& difference) const {
  const std::size_t index = index_on_tour(difference);
  if (index == tour_.size()) {
    return {};
  }
  return msg("variants.place")
      .with("index", static_cast<int>(index) + 1)
      .with("count", static_cast<int>(tour_.size()));
}

void ComparisonGuide::poll_best_moves() {
  if (std::optional<Message> judged = judging_.take()) {
    best_moves_ = std::move(*judged);
  }
}

}  // namespace mangala
