#include "explain/move.hpp"
#include "explain/words.hpp"
#include "lesson/activity.hpp"
#include "rules/events.hpp"

namespace mangala {
namespace {

/// The learner holds the pit's stones, and taps the hole for each.
class SowingByHand final : public Activity {
 public:
  using Activity::Activity;

  void handle(const Command& command) override {
    pointer_.reset();
    if (command.kind == Command::Kind::Hint) {
      pointer_ = Highlight{path_[dropped_], Emphasis::Target};
      say(Tone::Hint, msg("sow.hint").with("hole", hole_name(path_[dropped_], learner())));
    } else if (command.kind == Command::Kind::Undo) {
      --dropped_;
      say(Tone::Neutral, {});
    } else if (command.kind == Command::Kind::Reveal) {
      sow_the_rest(Tone::Neutral);
    } else if (command.hole != path_[dropped_]) {
      refuse(command.hole);
    } else if (dropped_ + 1 < path_.size()) {
      ++dropped_;
      say(Tone::Neutral, {});
    } else if (style() == Style::Test) {
      ++dropped_;
      finish_test(true);
    } else {
      sow_the_rest(Tone::Right);
    }
  }

  [[nodiscard]] Message answer() const override { return describe_sowing(move_, learner()); }

 private:
  /// How many of the move's events have happened before the next stone falls.
  [[nodiscard]] std::size_t events_done() const {
    std::size_t drops = 0;
    for (std::size_t index = 0; index < move_.events.size(); ++index) {
      if (move_.events[index].kind == EventKind::Drop && drops++ == dropped_) {
        return index;
      }
    }
    return move_.events.size();
  }

  void sow_the_rest(Tone tone) {
    const Message story = describe_move(move_, learner(), Misses::Omit);
    const auto first = move_.events.begin() + static_cast<std::ptrdiff_t>(events_done());
    show({{{std::nullopt, {first, move_.events.end()}}}, story});
    dropped_ = path_.size();
    say(tone, story);
    finish(Result::Solved);
  }

  void refuse(Hole tapped) {
    if (style() == Style::Test) {
      finish_test(false);
      return;
    }
    count_mistake();
    pointer_ = Highlight{tapped, Emphasis::Wrong};
    say(Tone::Wrong, msg(reason_against(tapped)));
  }

  [[nodiscard]] const char* reason_against(Hole tapped) const {
    const Hole wanted = path_[dropped_];
    if (dropped_ == 0 && wanted == origin_) {
      return "sow.one-stays";
    }
    if (dropped_ == 0 && tapped == origin_) {
      return path_.size() == 1 ? "sow.single-moves-on" : "sow.none-stays";
    }
    if (tapped == Hole::store(opponent(learner()))) {
      return "sow.not-their-store";
    }
    if (tapped.is_store() && !plan().rules.sow_store) {
      return "sow.store-is-skipped";
    }
    return wanted.is_store() ? "sow.store-is-next" : "sow.next-hole";
  }

  void describe(StepView& view) const override {
    view.prompt = msg("prompt.sow").with("pit", move_.pit.number);
    view.misses = Misses::Omit;
    view.can_retry = dropped_ > 0;
    if (dropped_ == path_.size()) {
      show_line(view, {move_});
      return;
    }
    BoardView& board = view.boards.front();
    for (std::size_t index = 0; index < events_done(); ++index) {
      apply(move_.events[index], board.position);
    }
    board.in_hand = static_cast<int>(path_.size() - dropped_);
    board.hand_over = dropped_ == 0 ? origin_ : path_[dropped_ - 1];
    board.highlights = {{origin_, Emphasis::Origin}};
    if (pointer_) {
      board.highlights.push_back(*pointer_);
    }
    view.status = msg("status.in-hand").with("count", board.in_hand);
    view.expects = Expects::AnyHole;
    view.can_hint = true;
    view.can_reveal = true;
    view.can_undo = dropped_ > 0;
  }

  const Move& move_ = plan().moves.front();
  Hole origin_{move_.mover, move_.pit};
  std::vector<Hole> path_ = sowing_path(move_);
  std::size_t dropped_ = 0;
  std::optional<Highlight> pointer_;
};

}  // namespace

std::unique_ptr<Activity> make_sowing(ActivitySetup setup) {
  return std::make_unique<SowingByHand>(std::move(setup));
}

}  // namespace mangala
