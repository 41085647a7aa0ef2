#include "classroom/tournament/matching.hpp"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>

// LEMON only declares these, and a weight that is a class takes them by reference.
template <typename Graph, typename Weights>
const int lemon::MaxWeightedMatching<Graph, Weights>::dualScale;
template <typename Graph, typename Weights>
const int lemon::MaxWeightedFractionalMatching<Graph, Weights>::dualScale;

namespace mangala::tournament {
namespace {

/// Each cost is a digit, in a base that its sum cannot reach. With the most players and rounds
/// that comes to under 170 bits.
using Weight = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<
    192, 192, boost::multiprecision::signed_magnitude, boost::multiprecision::unchecked, void>>;

/// LEMON's usual maps call members that C++20 took from std::allocator.
struct Graph : lemon::SmartGraph {
  template <typename Held>
  using NodeMap = lemon::VectorMap<lemon::SmartGraph, Node, Held>;
  template <typename Held>
  using EdgeMap = lemon::VectorMap<lemon::SmartGraph, Edge, Held>;
};

/// LEMON cannot be told to stop, but it looks at the weights all along.
struct Weights {
  using Key = Graph::Edge;
  using Value = Weight;

  const Weight& operator[](Key edge) const {
    if (stop != nullptr && stop->load(std::memory_order_relaxed)) {
      throw PairingStopped();
    }
    return of_edges[static_cast<std::size_t>(Graph::id(edge))];
  }

  std::vector<Weight> of_edges;
  const std::atomic<bool>* stop;
};

}  // namespace

std::vector<std::optional<std::size_t>> cheapest_matching(std::size_t count,
                                                          const std::vector<PossiblePair>& pairs,
                                                          const std::atomic<bool>* stop) {
  const auto node = [](std::size_t place) {
    return Graph::nodeFromId(static_cast<int>(place));
  };
  Graph graph;
  for (std::size_t place = 0; place < count; ++place) {
    graph.addNode();
  }
  Costs dearest{};
  for (const PossiblePair& pair : pairs) {
    graph.addEdge(node(pair.one), node(pair.other));
    std::transform(dearest.begin(), dearest.end(), pair.costs.begin(), dearest.begin(),
                   [](int left, int right) { return std::max(left, right); });
  }

  // The leading 1 makes one more pair worth more than any saving.
  Weights weights{{}, stop};
  weights.of_edges.reserve(pairs.size());
  for (const PossiblePair& pair : pairs) {
    Weight worth = 1;
    for (std::size_t digit = 0; digit < dearest.size(); ++digit) {
      worth *= static_cast<std::size_t>(dearest.at(digit)) * (count / 2) + 1;
      worth -= pair.costs.at(digit);
    }
    weights.of_edges.push_back(worth);
  }

  lemon::MaxWeightedMatching<Graph, Weights> matching(graph, weights);
  matching.run();
  std::vector<std::optional<std::size_t>> partners(count);
  for (std::size_t place = 0; place < count; ++place) {
    if (const Graph::Node mate = matching.mate(node(place)); mate != lemon::INVALID) {
      partners[place] = static_cast<std::size_t>(Graph::id(mate));
    }
  }
  return partners;
}

}  // namespace mangala::tournament
