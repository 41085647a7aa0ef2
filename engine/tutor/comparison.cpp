#include <algorithm>

#include "explain/move.hpp"
#include "rules/position.hpp"
#include "tutor/activity.hpp"

namespace mangala {
namespace {

struct Variant {
  RuleSet rules;
  Message name;
  Position position;
  Message caption;
};

/// The same moves on several boards: the author's, or else the learner's own.
class Comparison final : public Activity {
 public:
  explicit Comparison(ActivitySetup setup) : Activity(std::move(setup)) {
    std::vector<Variant> variants;
    for (const RulesSpec& spec : body_.variants) {
      variants.push_back(
          {spec.rule_set(), spec.display_name(), variant_start(plan(), spec.rule_set())});
    }
    history_.push_back(std::move(variants));
  }

  void handle(const Command& command) override {
    if (command.kind == Command::Kind::Undo) {
      history_.pop_back();
      reopen();
    } else if (command.kind == Command::Kind::Go) {
      play_everywhere(body_.moves[played()]);
    } else if (!command.hole.is_store()) {
      play_everywhere(command.hole.pit());
    }
    if (played() >= std::max<std::size_t>(body_.moves.size(), 1)) {
      finish(Result::Seen);
    }
  }

 private:
  [[nodiscard]] std::size_t played() const { return history_.size() - 1; }

  void play_everywhere(Pit pit) {
    std::vector<Variant> next = history_.back();
    Beat beat{.narration = msg("compare.played").with("pit", pit.number)};
    for (Variant& variant : next) {
      beat.tracks.push_back({variant.position, {}});
      try {
        const Move move = play(variant.rules, variant.position, pit);
        beat.tracks.back().events = move.events;
        variant.position = move.after;
        variant.caption = describe_move(move, learner());
      } catch (const Error& illegal) {
        variant.caption = message_of(illegal);
      }
    }
    say(Tone::Neutral, beat.narration);
    show(std::move(beat));
    history_.push_back(std::move(next));
  }

  [[nodiscard]] bool differs(Hole hole, const Position& position) const {
    const std::vector<Variant>& all = history_.back();
    return std::any_of(all.begin(), all.end(), [&](const Variant& other) {
      return !other.position.has(hole) || other.position.stones(hole) != position.stones(hole) ||
             other.position.is_castle(hole) != position.is_castle(hole);
    });
  }

  void describe(StepView& view) const override {
    view.status = msg("status.compare");
    view.rules_name = {};
    view.boards.clear();
    for (const Variant& variant : history_.back()) {
      BoardView board{
          .position = variant.position, .name = variant.name, .caption = variant.caption};
      for (const Hole hole : all_holes(variant.position.pits())) {
        if (differs(hole, variant.position)) {
          board.highlights.push_back({hole, Emphasis::Differs});
        }
      }
      view.boards.push_back(std::move(board));
    }
    view.can_undo = played() > 0;
    if (played() > 0) {
      view.marks.clear();
    } else {
      view.feedback = {};
    }
    if (body_.moves.empty()) {
      view.prompt = msg("prompt.compare");
      view.expects = Expects::OwnPit;
    } else if (played() < body_.moves.size()) {
      view.go = msg("go.play-pit").with("pit", body_.moves[played()].number);
    }
  }

  const CompareStep& body_ = std::get<CompareStep>(step().body);
  std::vector<std::vector<Variant>> history_;
};

}  // namespace

std::unique_ptr<Activity> make_comparison(ActivitySetup setup) {
  return std::make_unique<Comparison>(std::move(setup));
}

}  // namespace mangala
