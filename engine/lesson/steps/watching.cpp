#include "explain/move.hpp"
#include "lesson/activity.hpp"

namespace mangala {
namespace {

/// A demo, one move at each press. An explain step is a demo with no moves.
class Watching final : public Activity {
 public:
  explicit Watching(ActivitySetup setup) : Activity(std::move(setup)) {
    if (plan().moves.empty()) {
      finish();
    }
  }

  void handle(const Command& /*go*/) override {
    const Move& move = plan().moves[played_];
    const std::vector<Text>& captions = std::get<DemoStep>(step().body).captions;
    const bool has_caption = played_ < captions.size() && !captions[played_].empty();
    const Message narration =
        has_caption ? authored(captions[played_]) : describe_move(move, learner());
    show(Beat::of(move, narration));
    say(Tone::Neutral, narration);
    if (++played_ == plan().moves.size()) {
      finish();
    }
  }

 private:
  void describe(StepView& view) const override {
    const std::vector<Move>& moves = plan().moves;
    view.status = msg(moves.empty() ? "status.read" : "status.watch");
    show_line(view, {moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(played_)});
    view.can_retry = played_ > 0;
    if (played_ < moves.size()) {
      view.go = msg(played_ == 0 ? "go.watch" : "go.next-move");
      const Hole next(moves[played_].mover, moves[played_].pit);
      view.boards.front().highlights = {{next, Emphasis::Origin}};
    }
  }

  std::size_t played_ = 0;
};

}  // namespace

std::unique_ptr<Activity> make_watching(ActivitySetup setup) {
  return std::make_unique<Watching>(std::move(setup));
}

}  // namespace mangala
