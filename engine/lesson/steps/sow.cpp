#include "lesson/steps/sow.hpp"

#include <algorithm>

#include "explain/move.hpp"
#include "explain/words.hpp"
#include "lesson/step_behaviour.hpp"
#include "pack/keys.hpp"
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
      pointer_ = Highlight{path_[dropped()], Emphasis::Target};
      say(Tone::Hint, msg("sow.hint").with("hole", hole_name(path_[dropped()], learner())));
    } else if (command.kind == Command::Kind::Undo) {
      sown_.pop_back();
      say(Tone::Neutral, {});
    } else if (command.kind == Command::Kind::Reveal) {
      reveal();
    } else {
      drop(command.hole);
    }
  }

  [[nodiscard]] Message answer() const override { return describe_sowing(move_, learner()); }

 private:
  [[nodiscard]] std::size_t dropped() const { return sown_.size(); }

  void restore(const Judged& judged) override {
    sown_ = std::get<Sown>(judged.deed).holes;
    if (style() != Style::Test && judged.verdict == Verdict::Wrong) {
      sown_.resize(judged.sound + 1);
    }
    const Hole last = sown_.back();
    sown_.pop_back();
    handle(Command::tap(last));
  }

  [[nodiscard]] Judged judged(const std::vector<Hole>& holes) const {
    return judge_deed(step(), plan(), Sown{holes}, {}).value();
  }

  /// In a test or before a class a stone goes wherever it is put, since a refusal is a verdict.
  void drop(Hole hole) {
    Sown so_far{sown_};
    so_far.holes.push_back(hole);
    give(so_far);
    const bool is_last = so_far.holes.size() == path_.size();
    say(Tone::Neutral, {});
    if (style() != Style::Practice) {
      sown_.push_back(hole);
      if (is_last && style() == Style::Test) {
        finish_test();
      }
    } else if (hole != path_[dropped()]) {
      object_to(judged(so_far.holes));
    } else if (is_last) {
      sow_the_rest(Tone::Right);
    } else {
      sown_.push_back(hole);
    }
  }

  void reveal() {
    if (sown_.empty() || judged(sown_).verdict != Verdict::Wrong) {
      sow_the_rest(sown_ == path_ ? Tone::Right : Tone::Neutral);
      return;
    }
    const Judged wrong = judged(sown_);
    object_to(wrong);
    const Message objection = view().feedback;
    sown_.clear();
    show(Beat::of(move_, objection));
    say(Tone::Wrong, Message::joined({objection, msg("class.key").with("answer", answer())}));
    finish();
  }

  /// Both paths end with the stone at which they part.
  void object_to(const Judged& wrong) {
    std::vector<Hole> mistaken = std::get<Sown>(wrong.deed).holes;
    mistaken.resize(wrong.sound + 1);
    if (const std::optional<Diagnosis> diagnosis = find_cause(wrong)) {
      correct(*diagnosis);
    } else {
      say(Tone::Wrong,
          msg(reason_against(mistaken)).with("hole", hole_name(path_[wrong.sound], learner())));
    }
    pointer_ = Highlight{mistaken.back(), Emphasis::Wrong};
    trace({path_.begin(), path_.begin() + std::ssize(mistaken)}, mistaken);
  }

  [[nodiscard]] Position board_so_far() const {
    Position board = move_.before;
    board.set_stones(origin_, 0);
    for (const Hole hole : sown_) {
      const Hole rest = board.is_castle(hole) ? Hole::store(opponent(hole.side())) : hole;
      board.set_stones(rest, board.stones(rest) + 1);
    }
    return board;
  }

  /// How many of the move's events have happened before the next stone falls.
  [[nodiscard]] std::size_t events_done() const {
    std::size_t drops = 0;
    for (std::size_t index = 0; index < move_.events.size(); ++index) {
      if (move_.events[index].kind == EventKind::Drop && drops++ == dropped()) {
        return index;
      }
    }
    return move_.events.size();
  }

  void sow_the_rest(Tone tone) {
    const Message story = describe_move(move_, learner(), telling());
    show(Beat::rest_of(move_, events_done(), story));
    sown_ = path_;
    // Whoever has sown the stones has seen where they went.
    say(tone, tone == Tone::Right && move_.fired.empty() ? Message() : story);
    finish();
  }

  [[nodiscard]] const char* reason_against(const std::vector<Hole>& mistaken) const {
    if (mistaken.back() == Hole::store(opponent(learner()))) {
      return "sow.not-their-store";
    }
    if (mistaken.size() == 1) {
      return "sow.first-stone";
    }
    return mistaken.back() == mistaken[mistaken.size() - 2] ? "sow.one-each" : "sow.next-hole";
  }

  void describe(StepView& view) const override {
    view.prompt = msg("prompt.sow").with("pit", move_.pit.number);
    view.can_retry = dropped() > 0 || done();
    if (done() && style() != Style::Test) {
      show_line(view, {move_});
      return;
    }
    BoardView& board = view.boards.front();
    board.position = board_so_far();
    board.in_hand = static_cast<int>(path_.size() - dropped());
    board.hand_over = dropped() == 0 ? origin_ : sown_.back();
    board.highlights = {{origin_, Emphasis::Origin}};
    if (pointer_) {
      board.highlights.push_back(*pointer_);
    }
    view.status = board.in_hand == 0 ? msg("status.question")
                                     : msg("status.in-hand").with("count", board.in_hand);
    view.expects = board.in_hand == 0 ? Expects::Nothing : Expects::AnyHole;
    view.can_hint = board.in_hand > 0;
    view.can_reveal = true;
    view.can_undo = dropped() > 0;
  }

  const Move& move_ = plan().moves.front();
  Hole origin_{move_.mover, move_.pit};
  std::vector<Hole> path_ = sowing_path(move_);
  std::vector<Hole> sown_;
  std::optional<Highlight> pointer_;
};

class SowType final : public StepTypeOf<SowStep, SowingByHand> {
 public:
  SowType()
      : StepTypeOf({.name = "sow",
                    .order = 3,
                    .is_question = true,
                    .learner_acts = true,
                    .advances_board = true,
                    .is_for_beginners = true}) {}

  [[nodiscard]] StepBody draft(const RuleSet& /*rules*/, const std::vector<Pit>& /*moves*/,
                               Pit first) const override {
    return SowStep{first};
  }

  void list_keys(Keys& keys, StepBody& body) const override {
    auto& own = body.get<SowStep>();
    keys.required("move", own.move, as_pit());
  }

  bool plan(StepPlanner& planner) const override {
    return planner.plan_single_move(body_of(planner.step()).move);
  }

  [[nodiscard]] std::optional<Judged> judge(const Step& /*step*/, const StepPlan& plan,
                                            const Deed& deed, Budget /*budget*/) const override {
    const auto* const sown = std::get_if<Sown>(&deed);
    const std::vector<Hole> path = sowing_path(plan.moves.front());
    if (sown == nullptr || !are_on_board(sown->holes, plan) || sown->holes.size() > path.size()) {
      return std::nullopt;
    }
    const std::vector<Hole>& holes = sown->holes;
    const auto sound = static_cast<std::size_t>(
        std::mismatch(holes.begin(), holes.end(), path.begin()).first - holes.begin());
    const Verdict so_far = sound == path.size() ? Verdict::Solved : Verdict::OnTrack;
    return Judged{deed, sound < holes.size() ? Verdict::Wrong : so_far, sound};
  }

  [[nodiscard]] Topics topics(const Step& /*step*/, const StepPlan& /*plan*/) const override {
    return {Topic::Sowing};
  }

  [[nodiscard]] std::optional<Fit> fit(const Step& /*step*/, const StepPlan& plan,
                                       const Judged& answer, Belief belief) const override {
    const std::vector<Hole>& holes = std::get<Sown>(answer.deed).holes;
    Move imagined = belief.misconception.imagine(plan.rules, *plan.start, plan.moves.front().pit);
    const auto telling = static_cast<std::ptrdiff_t>(std::min(answer.sound + 1, holes.size()));
    return std::equal(holes.begin(), holes.begin() + telling, sowing_path(imagined).begin())
               ? std::optional(Fit{std::move(imagined)})
               : std::nullopt;
  }

  [[nodiscard]] bool is_whole(const Step& /*step*/, const StepPlan& plan,
                              const Deed& deed) const override {
    return std::get<Sown>(deed).holes.size() == sowing_path(plan.moves.front()).size();
  }
};

}  // namespace

const StepType& SowStep::type() {
  static const SowType type;
  return type;
}

}  // namespace mangala
