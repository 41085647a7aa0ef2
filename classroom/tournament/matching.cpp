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

}  // namespace

std::vector<std::optional<std::size_t>> cheapest_matching(std::size_t count,
                                                          const std::vector<PossiblePair>& pairs) {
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
  Graph::EdgeMap<Weight> weights(graph);
  for (std::size_t place = 0; place < pairs.size(); ++place) {
    Weight worth = 1;
    for (std::size_t digit = 0; digit < dearest.size(); ++digit) {
      worth *= static_cast<std::size_t>(dearest.at(digit)) * (count / 2) + 1;
      worth -= pairs[place].costs.at(digit);
    }
    weights[Graph::edgeFromId(static_cast<int>(place))] = worth;
  }

  lemon::MaxWeightedMatching<Graph, Graph::EdgeMap<Weight>> matching(graph, weights);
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
