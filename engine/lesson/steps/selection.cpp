#include <algorithm>
#include <set>

#include "explain/move.hpp"
#include "explain/words.hpp"
#include "lesson/activity.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

class Selection final : public Activity {
 public:
  using Activity::Activity;

  void handle(const Command& command) override {
    refused_.clear();
    path_.clear();
    if (command.kind == Command::Kind::Hint) {
      hint();
    } else if (command.kind == Command::Kind::Reveal) {
      refused_ = misfits();
      conclude(selected_ == fitting_ ? Tone::Right : Tone::Neutral);
    } else if (command.kind == Command::Kind::Go) {
      check();
    } else {
      toggle(command.hole);
    }
  }

  [[nodiscard]] Message answer() const override {
    std::vector<Message> names;
    for (const Hole hole : fitting_) {
      names.push_back(hole_name(hole, learner()));
    }
    std::vector<Message> sentences{
        msg("select.answer").with("holes", Message::listed(std::move(names), "list.and"))};
    if (find_ == Find::Threatened) {
      for (const Move& threat : threats(plan().rules, *plan().start)) {
        sentences.push_back(msg("select.threat")
                                .with("from", threat.pit.number)
                                .with("pit", victim(threat)->pit().number));
      }
    }
    return Message::joined(std::move(sentences));
  }

 private:
  [[nodiscard]] std::vector<Hole> misfits() const {
    std::vector<Hole> holes;
    std::set_difference(selected_.begin(), selected_.end(), fitting_.begin(), fitting_.end(),
                        std::back_inserter(holes));
    return holes;
  }

  [[nodiscard]] std::optional<Hole> first_missing() const {
    const auto found = std::find_if(fitting_.begin(), fitting_.end(),
                                    [this](Hole hole) { return !selected_.contains(hole); });
    return found == fitting_.end() ? std::nullopt : std::optional(*found);
  }

  void toggle(Hole hole) {
    if (selected_.erase(hole) == 0) {
      selected_.insert(hole);
    }
    // The verdict was on another selection, but a hint still helps.
    if (view().tone == Tone::Wrong) {
      say(Tone::Neutral, {});
    }
  }

  void conclude(Tone tone) {
    selected_ = fitting_;
    say(tone, answer());
    finish();
  }

  void restore(const Judged& judged) override {
    const std::vector<Hole>& holes = std::get<Pointed>(judged.deed).holes;
    selected_ = {holes.begin(), holes.end()};
    handle({Command::Kind::Go});
  }

  void check() {
    const Pointed chosen{{selected_.begin(), selected_.end()}};
    give(chosen);
    if (style() == Style::Test) {
      finish_test();
      return;
    }
    if (judge_deed(step(), plan(), chosen, {}).value().verdict == Verdict::Solved) {
      conclude(Tone::Right);
      return;
    }
    refused_ = misfits();
    for (const Hole hole : refused_) {
      selected_.erase(hole);
    }
    const auto missing = static_cast<int>(fitting_.size() - selected_.size());
    say(Tone::Wrong, refused_.empty() ? msg("select.missing").with("count", missing)
                                      : object_to(refused_.front()));
  }

  Message object_to(Hole hole) {
    Message misfit = msg("select.misfit").with("hole", hole_name(hole, learner()));
    if (!find_) {
      return misfit;
    }
    if (hole.is_store() || hole.side() != learner()) {
      return Message::joined({misfit, msg("select.own-row")});
    }
    if (*find_ == Find::Threatened) {
      return Message::joined({misfit, msg("select.safe")});
    }
    if (!is_legal(*plan().start, hole.pit())) {
      return Message::joined({misfit, msg("move.empty-pit").with("pit", hole.pit().number)});
    }
    const Move move = play(plan().rules, *plan().start, hole.pit());
    path_ = sowing_path(move);
    const Misses misses = *find_ == Find::RepeatTurn ? Misses::Omit : Misses::Explain;
    return Message::joined({misfit, describe_move(move, learner(), misses)});
  }

  void hint() {
    const int rung = hints_++ + (find_ ? 0 : 1);
    const std::optional<Hole> missing = first_missing();
    if (rung == 0) {
      say(Tone::Hint, msg("idea." + find_names.of(*find_)));
    } else if (rung == 1 || !missing) {
      say(Tone::Hint, msg("select.how-many").with("count", static_cast<int>(fitting_.size())));
    } else {
      selected_.insert(*missing);
      say(Tone::Hint, msg("select.one-of-them").with("hole", hole_name(*missing, learner())));
    }
  }

  void describe(StepView& view) const override {
    if (find_) {
      view.prompt = msg("prompt.select." + find_names.of(*find_));
    }
    view.status = msg("status.select");
    BoardView& board = view.boards.front();
    const bool judged = done() && style() != Style::Test;
    for (const Hole hole : selected_) {
      board.highlights.push_back({hole, judged ? Emphasis::Right : Emphasis::Selected});
    }
    for (const Hole hole : refused_) {
      board.highlights.push_back({hole, Emphasis::Wrong});
    }
    board.path = path_;
    view.can_hint = true;
    view.can_reveal = true;
    view.can_retry = done();
    if (!done()) {
      view.expects = Expects::AnyHole;
      view.go = style() == Style::Class || selected_.empty() ? Message() : msg("go.check");
    }
  }

  std::optional<Find> find_ = std::get<SelectStep>(step().body).find;
  std::set<Hole> fitting_{plan().answer.begin(), plan().answer.end()};
  std::set<Hole> selected_;
  std::vector<Hole> refused_;
  std::vector<Hole> path_;
  int hints_ = 0;
};

}  // namespace

std::unique_ptr<Activity> make_selection(ActivitySetup setup) {
  return std::make_unique<Selection>(std::move(setup));
}

}  // namespace mangala
