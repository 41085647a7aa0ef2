#include "match/review.hpp"

#include <algorithm>
#include <cstdlib>

#include "explain/words.hpp"
#include "match/advice.hpp"
#include "rules/events.hpp"

namespace mangala {
namespace {

constexpr std::size_t most_moments = 5;
/// These places go to the learner's own worst mistakes, however badly the opponent played.
constexpr std::size_t places_for_own_mistakes = 3;
/// Estimates wander by a few stones from one depth to the next.
constexpr int least_cost_of_mistake = 4;
constexpr int least_notable_capture = 4;
/// A change of result outweighs any number of stones.
constexpr int weight_of_result = 4 * max_stones;

struct Weighed {
  KeyMoment moment;
  int weight = 0;
};

Message describe_capture(const Move& move, const std::string& key) {
  return msg(key)
      .with("pit", move.pit.number)
      .with("count", captured_by(move))
      .with("how", describe_capture_method(move));
}

/// The first capture of the opponent's next turn, if the move at `index` handed it over.
Message describe_punishment(const std::vector<Move>& moves, std::size_t index, Side learner) {
  const Side other = opponent(moves[index].mover);
  for (std::size_t next = index + 1; next < moves.size() && moves[next].mover == other; ++next) {
    if (victim(moves[next])) {
      return describe_capture(moves[next], "review.then." + person(other, learner));
    }
  }
  return {};
}

std::optional<Weighed> as_mistake(const GameRecord& game, const MoveReview& review, Side learner) {
  const MoveValue& best = review.choices.front();
  if (best.pit == review.played.pit) {
    return std::nullopt;
  }
  const std::optional<GameResult> possible = best.outlook.result;
  const std::optional<GameResult> reached = review.played.outlook.result;
  int weight = best.outlook.margin - review.played.outlook.margin;
  Message verdict = msg("review.estimated-cost").with("count", weight);
  if (possible && reached) {
    if (*reached >= *possible) {
      return std::nullopt;
    }
    verdict = msg("review.proved." + game_result_names.of(*possible) + "-to-" +
                  game_result_names.of(*reached));
    weight += weight_of_result;
  } else if (weight < least_cost_of_mistake) {
    return std::nullopt;
  }
  const Move& move = game.moves().at(review.index);
  const Message words = Message::joined(
      {msg("review.played." + person(move.mover, learner)).with("pit", move.pit.number),
       describe_punishment(game.moves(), review.index, learner),
       msg("review.better").with("pit", best.pit.number),
       describe_merit(game.rules(), play(game.rules(), move.before, best.pit)), verdict});
  const bool proved = possible && reached;
  return Weighed{{review.index, move.mover, MomentKind::Mistake, best.pit, proved, words}, weight};
}

std::optional<Weighed> as_good_move(const GameRecord& game, const MoveReview& review,
                                    Side learner) {
  const Move& move = game.moves().at(review.index);
  const Outlook& played = review.played.outlook;
  const int captured = captured_by(move);
  const bool is_notable = captured >= least_notable_capture || fired(move, Rule::Castle);
  const int cost = review.choices.front().outlook.margin - played.margin;
  if (!is_notable || decided_winner(move.before) || played.result == GameResult::Loss ||
      cost >= least_cost_of_mistake) {
    return std::nullopt;
  }
  const Message words =
      Message::joined({describe_capture(move, "review.took." + person(move.mover, learner)),
                       msg(played.result ? "review.keeps." + game_result_names.of(*played.result)
                                         : "review.estimated-good")});
  return Weighed{{review.index, move.mover, MomentKind::GoodMove, move.pit, played.proved(), words},
                 captured};
}

}  // namespace

MoveReview review_move(const GameRecord& game, std::size_t index, Budget budget) {
  const Move& move = game.moves().at(index);
  GameRecord earlier = game;
  while (earlier.moves().size() > index) {
    earlier.take_back();
  }
  MoveReview review{.index = index, .choices = assess(earlier, budget)};
  review.played = *std::find_if(review.choices.begin(), review.choices.end(),
                                [&](const MoveValue& value) { return value.pit == move.pit; });
  const Outlook& played = review.played.outlook;
  review.for_south = move.mover == Side::South ? played : reversed(played);
  return review;
}

std::vector<KeyMoment> key_moments(const GameRecord& game, const std::vector<MoveReview>& reviews,
                                   Side learner) {
  std::vector<Weighed> found;
  for (const MoveReview& review : reviews) {
    if (const std::optional<Weighed> mistake = as_mistake(game, review, learner)) {
      found.push_back(*mistake);
    } else if (const std::optional<Weighed> good = as_good_move(game, review, learner)) {
      found.push_back(*good);
    }
  }
  std::stable_sort(found.begin(), found.end(), [](const Weighed& one, const Weighed& other) {
    return one.weight > other.weight;
  });

  std::vector<KeyMoment> moments;
  std::vector<KeyMoment> others;
  for (const Weighed& each : found) {
    const bool is_own = each.moment.kind == MomentKind::Mistake && each.moment.mover == learner;
    (is_own && moments.size() < places_for_own_mistakes ? moments : others).push_back(each.moment);
  }
  moments.insert(moments.end(), others.begin(), others.end());
  for (KeyMoment& moment : moments) {
    moment.words = in_terms_of(game.rules(), moment.words);
  }
  moments.resize(std::min(moments.size(), most_moments));
  std::sort(moments.begin(), moments.end(),
            [](const KeyMoment& one, const KeyMoment& other) { return one.index < other.index; });
  return moments;
}

}  // namespace mangala
