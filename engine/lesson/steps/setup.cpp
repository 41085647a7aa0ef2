#include "lesson/steps/setup.hpp"

#include <utility>

#include "explain/goal.hpp"
#include "explain/words.hpp"
#include "lesson/step_behaviour.hpp"
#include "lesson/wanted_board.hpp"
#include "pack/keys.hpp"
#include "rules/position.hpp"
#include "rules/rule_set.hpp"

namespace mangala {
namespace {

/// In the order of the view's options.
enum class Tool : std::uint8_t { Put, Take, FillRow };

WantedBoard wanted_by(const Step& step, const StepPlan& plan) {
  return {plan.rules, step.body.get<SetupStep>().rule};
}

/// The learner puts stones in and takes them out, and then has the board checked.
class Placing final : public Activity {
 public:
  using Activity::Activity;

  void handle(const Command& command) override {
    // The verdict was on another board, but a hint still helps.
    if (command.kind != Command::Kind::Go && view().tone != Tone::Hint) {
      say(Tone::Neutral, {});
    }
    if (command.kind == Command::Kind::Tap) {
      tap(command.hole, command.stones);
    } else if (command.kind == Command::Kind::Choose) {
      use(static_cast<Tool>(command.option));
    } else if (command.kind == Command::Kind::Undo) {
      boards_.pop_back();
      touched_.reset();
    } else if (command.kind == Command::Kind::Hint) {
      hint();
    } else if (command.kind == Command::Kind::Reveal) {
      reveal();
    } else if (board() == boards_.front()) {
      say(Tone::Neutral, Message::joined({msg("setup.place-first"), msg("setup.how")}));
    } else {
      check();
    }
  }

  [[nodiscard]] Message answer() const override { return describe_answer(*plan().example); }

 private:
  [[nodiscard]] const Position& board() const { return boards_.back(); }

  [[nodiscard]] Message describe_answer(const Position& right) const {
    const std::optional<Move> proof = wanted_.proof_on(right);
    if (!proof) {
      return msg("setup.opening")
          .with("stones", plan().rules.stones)
          .with("total", right.total_stones());
    }
    return msg("setup.example").with("board", describe_board(right)).with("pit", proof->pit.number);
  }

  void change_to(const Position& next) {
    if (next.total_stones() > max_stones) {
      say(Tone::Neutral, msg("setup.no-more"));
    } else if (next != board()) {
      boards_.push_back(next);
    }
  }

  void tap(Hole hole, std::optional<int> typed) {
    const int stones = typed.value_or(board().stones(hole) + (tool_ == Tool::Put ? 1 : -1));
    if (board().is_castle(hole)) {
      say(Tone::Neutral, msg("setup.castle"));
    } else if (stones < 0 || stones > max_stones) {
      say(Tone::Neutral, msg(stones < 0 ? "setup.empty" : "setup.no-more"));
    } else {
      Position next = board();
      next.set_stones(hole, stones);
      touched_ = hole;
      change_to(next);
    }
  }

  void use(Tool tool) {
    if (tool != Tool::FillRow) {
      tool_ = tool;
    } else if (!touched_ || touched_->is_store()) {
      say(Tone::Neutral, msg("setup.fill-first"));
    } else {
      Position next = board();
      for (const Pit pit : row_pits(next.pits())) {
        next.set_stones({touched_->side(), pit}, board().stones(*touched_));
      }
      change_to(next);
    }
  }

  void restore(const Judged& judged) override {
    boards_.push_back(board_with(std::get<Placed>(judged.deed), board()).value());
    check();
  }

  void check() {
    if (!wanted_.can_judge(board())) {
      say(Tone::Neutral, msg("setup.both-rows"));
      return;
    }
    if (std::exchange(checked_, board()) != board()) {
      give(stones_of(board()));
    }
    touched_.reset();
    if (style() == Style::Test) {
      finish_test();
    } else if (wanted_.is_met_by(board())) {
      conclude(Tone::Right, {});
    } else {
      say(Tone::Wrong, Message::joined({msg("failure.lead"), wanted_.objection_to(board())}));
      if (!rule_) {
        flawed_ = differing_holes(board(), *plan().example);
      }
    }
  }

  void conclude(Tone tone, const Message& lead) {
    Message story = answer();
    if (const std::optional<Move> proof = wanted_.proof_on(board())) {
      Telling in_full = telling();
      in_full.known.erase(topic_of(*rule_));
      story = Message::joined({msg("setup.proof").with("pit", proof->pit.number),
                               describe_move(*proof, learner(), in_full)});
      show(Beat::of(*proof, story));
      shown_ = {*proof};
    }
    say(tone, Message::joined({lead, story}));
    finish();
  }

  [[nodiscard]] Position mended() const {
    return wanted_.nearest_to(board()).value_or(*plan().example);
  }

  void reveal() {
    if (wanted_.is_met_by(board())) {
      conclude(Tone::Right, {});
      return;
    }
    const bool has_tried = board() != boards_.front() && wanted_.can_judge(board());
    const Message objection = has_tried ? wanted_.objection_to(board()) : Message();
    boards_.push_back(mended());
    conclude(has_tried ? Tone::Wrong : Tone::Neutral,
             Message::joined({objection, msg("setup.mended")}));
  }

  void hint() {
    if (!std::exchange(has_had_hint_, true)) {
      say(Tone::Hint, rule_ ? describe_condition(plan().rules, *rule_) : msg("setup.hint.opening"));
    } else if (!rule_) {
      say(Tone::Hint, answer());
    } else if (wanted_.is_met_by(board())) {
      say(Tone::Hint, msg("setup.hint.ready"));
    } else {
      const Position right = mended();
      const std::vector<Hole> holes = differing_holes(board(), right);
      say(Tone::Hint,
          msg("setup.hint.try").with("holes", describe_holes(right, holes, holes.size())));
    }
  }

  [[nodiscard]] std::vector<OptionView> tools() const {
    const auto lit = [this](Tool tool) {
      return tool == tool_ ? std::optional(Emphasis::Selected) : std::nullopt;
    };
    std::vector<OptionView> all{{msg("setup.put"), "+", lit(Tool::Put)},
                                {msg("setup.take"), "-", lit(Tool::Take)}};
    if (!rule_) {
      all.push_back({msg("setup.fill"), "="});
    }
    return all;
  }

  void describe(StepView& view) const override {
    view.prompt = msg("prompt.setup." + (rule_ ? rule_names.of(*rule_) : "opening"));
    view.status = msg("status.placed").with("count", board().total_stones());
    BoardView& shown = view.boards.front();
    shown.position = board();
    if (done()) {
      show_line(view, shown_);
      view.can_retry = true;
      return;
    }
    if (step().text.empty()) {
      view.text = msg("setup.how");
    }
    for (const Hole hole : flawed_) {
      if (board().stones(hole) == checked_.stones(hole)) {
        shown.highlights.push_back({hole, Emphasis::Wrong});
      }
    }
    if (touched_) {
      shown.highlights.push_back({*touched_, Emphasis::Origin});
    }
    view.expects = Expects::Stones;
    view.options = tools();
    view.can_undo = boards_.size() > 1;
    view.can_hint = true;
    view.can_reveal = true;
    if (style() != Style::Class) {
      view.go = msg(style() == Style::Test ? "go.ready" : "go.check");
    }
  }

  std::optional<Rule> rule_ = step().body.get<SetupStep>().rule;
  WantedBoard wanted_ = wanted_by(step(), plan());
  /// The start, and the board after each change.
  std::vector<Position> boards_{*plan().start};
  /// Checking this again is no second mistake.
  Position checked_ = *plan().start;
  std::vector<Hole> flawed_;
  std::optional<Hole> touched_;
  Tool tool_ = Tool::Put;
  std::vector<Move> shown_;
  bool has_had_hint_ = false;
};

class SetupType final : public StepTypeOf<SetupStep, Placing> {
 public:
  SetupType()
      : StepTypeOf({.name = "setup",
                    .order = 10,
                    .is_question = true,
                    .learner_acts = true,
                    .builds_board = true}) {}

  void list_keys(Keys& keys, StepBody& body) const override {
    keys.optional("rule", body.get<SetupStep>().rule, as_name(rule_names));
  }

  [[nodiscard]] bool fits_version_1(const StepBody& /*body*/) const override { return false; }

  bool plan(StepPlanner& planner) const override {
    const Step& step = planner.step();
    StepPlan& plan = planner.plan();
    const std::optional<Rule> rule = body_of(step).rule;
    const WantedBoard wanted = wanted_by(step, plan);
    // A rule that could not be read must not be taken for the opening.
    if (step.kept.has("rule")) {
      return false;
    }
    if (rule && !has_rule(plan.rules, *rule)) {
      planner.error("/rule", msg("check.setup-lacks-rule").with("rule", rule_name(*rule)));
    } else if (wanted.is_met_by(*plan.start)) {
      planner.error("/position", msg("check.setup-done"));
    } else if (plan.example = wanted.nearest_to(*plan.start); !plan.example) {
      planner.error(step.position ? "/position" : "", msg("check.setup-impossible"));
    }
    return true;
  }

  [[nodiscard]] std::string ask(const Step& step, const StepPlan& /*plan*/) const override {
    const std::optional<Rule> rule = body_of(step).rule;
    return rule ? rule_names.of(*rule) : "opening";
  }

  [[nodiscard]] std::optional<Judged> judge(const Step& step, const StepPlan& plan,
                                            const Deed& deed, Budget /*budget*/) const override {
    const auto* const placed = std::get_if<Placed>(&deed);
    const auto board = placed == nullptr ? std::nullopt : board_with(*placed, *plan.start);
    const WantedBoard wanted = wanted_by(step, plan);
    if (!board || !wanted.can_judge(*board)) {
      return std::nullopt;
    }
    return Judged{deed, wanted.is_met_by(*board) ? Verdict::Solved : Verdict::Wrong};
  }

  [[nodiscard]] Topics topics(const Step& step, const StepPlan& /*plan*/) const override {
    const std::optional<Rule> rule = body_of(step).rule;
    return rule ? Topics{topic_of(*rule)} : Topics();
  }
};

}  // namespace

const StepType& SetupStep::type() {
  static const SetupType type;
  return type;
}

}  // namespace mangala
