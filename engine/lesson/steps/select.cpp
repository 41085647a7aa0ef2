#include "lesson/steps/select.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/mapped.hpp"
#include "explain/move.hpp"
#include "explain/words.hpp"
#include "lesson/question.hpp"
#include "lesson/step_behaviour.hpp"
#include "pack/keys.hpp"
#include "pack/limits.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"
#include "rules/rule_set.hpp"
#include "rules/sowing.hpp"
#include "scene/own_pit.hpp"

namespace mangala {
namespace {

/// In the order of their row. Only a chain takes more than one.
std::vector<Hole> pits_taken_by(const Move& move) {
  std::vector<Hole> pits;
  for (const Event& event : move.events) {
    if (event.kind == EventKind::Capture && event.from.side() != move.mover &&
        (pits.empty() || fired(move, Rule::TwosAndThrees))) {
      pits.push_back(event.from);
    }
  }
  std::sort(pits.begin(), pits.end());
  return pits;
}

bool has_to_feed(const StepPlan& plan) {
  return plan.rules.must_feed && plan.start->row_stones(opponent(plan.learner)) == 0;
}

class Selection final : public Activity {
 public:
  using Activity::Activity;

  void handle(const Command& command) override {
    refused_.clear();
    trace({});
    if (command.kind == Command::Kind::Hint) {
      hint();
    } else if (command.kind == Command::Kind::Reveal) {
      reveal();
    } else if (command.kind == Command::Kind::Go) {
      check();
    } else {
      toggle(command.hole);
    }
  }

  [[nodiscard]] Message answer() const override {
    const auto name_of_hole = [this](Hole hole) {
      return hole_name(hole, learner());
    };
    const auto pit_of = [](Hole hole) {
      return hole.pit();
    };
    const Message holes = find_ ? pit_list(mapped(fitting_, pit_of))
                                : Message::listed(mapped(fitting_, name_of_hole), "list.and");
    return Message::joined({msg("select.answer").with("holes", holes), threat_words()});
  }

 private:
  [[nodiscard]] Message threat_words() const {
    std::vector<Message> sentences;
    if (find_ == Find::Threatened) {
      for (const Move& threat : threats(plan().rules, *plan().start)) {
        const std::vector<Message> pits = mapped(pits_taken_by(threat), [](Hole hole) {
          return Message::literal(std::to_string(hole.pit().number));
        });
        sentences.push_back(msg(pits.size() == 1 ? "select.threat" : "select.threat-chain")
                                .with("from", threat.pit.number)
                                .with("pit", victim(threat)->pit().number)
                                .with("pits", Message::listed(pits, "list.and")));
      }
    }
    return Message::joined(std::move(sentences));
  }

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

  /// The board shows which they are, and whoever found them needs only the reasons.
  void conclude() {
    say(Tone::Right, threat_words());
    finish();
  }

  void reveal() {
    if (selected_ == fitting_) {
      conclude();
      return;
    }
    Message objection;
    if (!selected_.empty()) {
      object_to(
          judge_deed(step(), plan(), Pointed{{selected_.begin(), selected_.end()}}, {}).value());
      objection = refused_.empty() ? msg("select.incomplete") : view().feedback;
    }
    selected_ = fitting_;
    say(objection.empty() ? Tone::Neutral : Tone::Wrong, Message::joined({objection, answer()}));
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
    const Judged judged = judge_deed(step(), plan(), chosen, {}).value();
    if (judged.verdict == Verdict::Solved) {
      conclude();
    } else {
      object_to(judged);
    }
  }

  void object_to(const Judged& judged) {
    refused_ = misfits();
    for (const Hole hole : refused_) {
      selected_.erase(hole);
    }
    const std::optional<Diagnosis> diagnosis = find_cause(judged);
    if (diagnosis && diagnosis->fit.imagined) {
      correct(*diagnosis);
    } else if (refused_.empty()) {
      say(Tone::Wrong,
          Message::joined(
              {msg("select.missing").with("count", std::ssize(fitting_) - std::ssize(selected_)),
               diagnosis ? diagnosis->cause()->correction() : Message()}));
    } else {
      object_to(refused_.front(), diagnosis ? diagnosis->cause()->correction() : Message());
    }
  }

  void object_to(Hole hole, const Message& correction) {
    const int pit = hole.pit().number;
    const bool is_own_pit = !hole.is_store() && hole.side() == learner();
    if (!find_) {
      const char* const remark = is_own_pit && !has_stones_to_sow(*plan().start, hole.pit())
                                     ? "select.chosen-empty"
                                     : "select.chosen";
      say(Tone::Wrong, msg(remark).with("hole", hole_name(hole, learner())));
    } else if (!is_own_pit) {
      say(Tone::Wrong, msg("select.own-row"));
    } else if (*find_ == Find::Threatened) {
      say(Tone::Wrong, Message::joined({msg("select.safe").with("pit", pit), correction}));
    } else if (!has_stones_to_sow(*plan().start, hole.pit())) {
      say(Tone::Wrong, msg("select.empty").with("pit", pit));
    } else if (!is_legal(plan().rules, *plan().start, hole.pit())) {
      say(Tone::Wrong, correction.empty()
                           ? objection_to_sowing(plan().rules, *plan().start, hole)
                           : Message::joined({msg("select.unfed").with("pit", pit), correction}));
      trace(sowing_path(play_deviating(plan().rules, *plan().start, hole.pit(), {})));
    } else {
      const Move move = play(plan().rules, *plan().start, hole.pit());
      Telling story = telling();
      story.known.erase(topic_of(rule_of(*find_).value()));
      say(Tone::Wrong, Message::joined({msg("select.misfit").with("pit", pit),
                                        describe_move(move, learner(), story)}));
      trace(sowing_path(move));
    }
  }

  void hint() {
    const int rung = hints_++ + (find_ ? 0 : 1);
    const std::optional<Hole> missing = first_missing();
    if (rung == 0) {
      const bool feeds = find_ == Find::Playable && has_to_feed(plan());
      say(Tone::Hint, msg(feeds ? "idea.feed" : "idea." + find_names.of(*find_)));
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
    view.can_hint = true;
    view.can_reveal = true;
    view.can_retry = done();
    if (!done()) {
      view.expects = Expects::AnyHole;
      view.go = style() == Style::Class || selected_.empty() ? Message() : msg("go.check");
    }
  }

  std::optional<Find> find_ = step().body.get<SelectStep>().find;
  std::set<Hole> fitting_{plan().answer.begin(), plan().answer.end()};
  std::set<Hole> selected_;
  std::vector<Hole> refused_;
  int hints_ = 0;
};

/// The misconception's holder goes through one side's moves, and finds these.
std::map<Hole, Move> found_by(const Misconception& held, Find find, const StepPlan& plan) {
  Position board = *plan.start;
  const std::optional<Rule> rule = rule_of(find);
  board.set_to_move(rule ? plan.learner : opponent(plan.learner));
  std::map<Hole, Move> found;
  for (const Pit pit : legal_moves(plan.rules, board)) {
    const Move move = held.imagine(plan.rules, board, pit);
    if (!rule) {
      for (const Hole hole : pits_taken_by(move)) {
        found.emplace(hole, move);
      }
    } else if (fired(move, *rule)) {
      found.emplace(Hole(plan.learner, pit), move);
    }
  }
  return found;
}

class SelectType final : public StepTypeOf<SelectStep, Selection> {
 public:
  SelectType()
      : StepTypeOf({.name = "select", .order = 5, .is_question = true, .learner_acts = true}) {}

  [[nodiscard]] StepBody draft(const RuleSet& rules, const std::vector<Pit>& /*moves*/,
                               Pit /*first*/) const override {
    for (const Find find : {Find::RepeatTurn, Find::TwosAndThrees, Find::Pairing, Find::Castle}) {
      if (has_rule(rules, rule_of(find).value())) {
        return SelectStep{.find = find};
      }
    }
    return SelectStep{.find = Find::Threatened};
  }

  void list_keys(Keys& keys, StepBody& body) const override {
    auto& own = body.get<SelectStep>();
    keys.optional("find", own.find, as_name(find_names));
    keys.optional("holes", own.holes, as_list(as_hole(), limits::marks, 1));
    keys.constrain("oneOf", R"([{"required": ["find"]}, {"required": ["holes"]},
                               {"required": ["key_withheld"]}])");
  }

  [[nodiscard]] bool fits_version_1(const StepBody& body) const override {
    const std::optional<Find> find = body.get<SelectStep>().find;
    return find != Find::TwosAndThrees && find != Find::Playable;
  }

  void check(StepPlanner& planner) const override {
    const Step& step = planner.step();
    const SelectStep& select = body_of(step);
    if (select.find && !select.holes.empty()) {
      planner.error("/holes", msg("check.find-and-holes"));
    }
    const bool has_holes = !select.holes.empty() || step.kept.has("holes") || step.key_withheld;
    planner.require_filled(select.find || has_holes, "find", "check.nothing-to-select");
  }

  [[nodiscard]] bool needs_a_move(const StepBody& body) const override {
    return body.get<SelectStep>().find.has_value();
  }

  bool plan(StepPlanner& planner) const override {
    const SelectStep& select = body_of(planner.step());
    StepPlan& plan = planner.plan();
    for (std::size_t index = 0; index < select.holes.size(); ++index) {
      planner.check_hole(select.holes[index], "/holes/" + std::to_string(index));
    }
    if (!select.find) {
      plan.answer = select.holes;
    } else if (const std::optional<Rule> rule = rule_of(*select.find)) {
      plan.answer = pits_that_fire(plan.rules, *plan.start, *rule);
    } else if (select.find == Find::Playable) {
      plan.answer = pits_thought_playable({}, plan.rules, *plan.start);
      // Follow-ups and take-home pages show a drill's move as their example.
      if (has_to_feed(plan)) {
        plan.moves = {play(plan.rules, *plan.start, plan.answer.front().pit())};
      }
    } else {
      for (const Move& threat : threats(plan.rules, *plan.start)) {
        const std::vector<Hole> taken = pits_taken_by(threat);
        plan.answer.insert(plan.answer.end(), taken.begin(), taken.end());
      }
    }
    std::sort(plan.answer.begin(), plan.answer.end());
    plan.answer.erase(std::unique(plan.answer.begin(), plan.answer.end()), plan.answer.end());
    if (select.find && plan.answer.empty()) {
      planner.error("/find", msg("check.none-fits"));
    }
    return true;
  }

  [[nodiscard]] std::string ask(const Step& step, const StepPlan& /*plan*/) const override {
    const std::optional<Find> find = body_of(step).find;
    return find ? find_names.of(*find) : authors_ask(step);
  }

  [[nodiscard]] std::optional<Judged> judge(const Step& step, const StepPlan& plan,
                                            const Deed& deed, Budget /*budget*/) const override {
    const auto* const pointed = std::get_if<Pointed>(&deed);
    if (pointed == nullptr || !are_on_board(pointed->holes, plan)) {
      return std::nullopt;
    }
    return by_key(step, deed,
                  std::is_permutation(pointed->holes.begin(), pointed->holes.end(),
                                      plan.answer.begin(), plan.answer.end()));
  }

  [[nodiscard]] Topics topics(const Step& step, const StepPlan& plan) const override {
    const std::optional<Find> find = body_of(step).find;
    if (find == Find::Threatened) {
      return topics_threatened(plan.rules, *plan.start);
    }
    if (find == Find::Playable) {
      return has_to_feed(plan) ? Topics{Topic::Collect} : Topics();
    }
    return find ? Topics{topic_of(rule_of(*find).value())} : Topics();
  }

  /// A learner may stop before they have found all, so one wrong pit is enough to go by.
  [[nodiscard]] std::optional<Fit> fit(const Step& step, const StepPlan& plan, const Judged& answer,
                                       Belief belief) const override {
    const std::optional<Find> find = body_of(step).find;
    if (!find) {
      return StepBehaviour::fit(step, plan, answer, belief);
    }
    const std::vector<Hole>& holes = std::get<Pointed>(answer.deed).holes;
    if (find == Find::Playable) {
      const std::vector<Hole> pits =
          pits_thought_playable(belief.misconception, plan.rules, *plan.start);
      const bool may_be_unfinished = holes.size() < plan.answer.size() && !belief.is_suspected;
      return !may_be_unfinished &&
                     std::is_permutation(holes.begin(), holes.end(), pits.begin(), pits.end())
                 ? std::optional(Fit{})
                 : std::nullopt;
    }
    const std::map<Hole, Move> found = found_by(belief.misconception, *find, plan);
    if (!std::all_of(holes.begin(), holes.end(), [&](Hole hole) { return found.contains(hole); })) {
      return std::nullopt;
    }
    for (const Hole hole : holes) {
      if (!std::binary_search(plan.answer.begin(), plan.answer.end(), hole)) {
        if (find != Find::Threatened) {
          return Fit{found.at(hole)};
        }
        return belief.is_suspected ? std::optional(Fit{}) : std::nullopt;
      }
    }
    const bool is_telling = belief.is_suspected || answer.verdict != Verdict::Wrong;
    return is_telling && holes.size() == found.size() ? std::optional(Fit{}) : std::nullopt;
  }

  void withhold_key(Step& step) const override {
    if (!body_of(step).find) {
      step.body = SelectStep{};
      step.key_withheld = true;
    }
  }
};

}  // namespace

const StepType& SelectStep::type() {
  static const SelectType type;
  return type;
}

std::vector<Hole> pits_thought_playable(const Misconception& held, const RuleSet& rules,
                                        const Position& board) {
  RuleSet believed = rules;
  held.switches(believed);
  // Whoever takes an empty row for the end has no view on which pits feed it.
  return mapped(legal_moves(outlasts_an_empty_row(believed) ? believed : rules, board),
                [&](Pit pit) { return Hole(board.to_move().value(), pit); });
}

std::optional<Rule> rule_of(Find find) {
  return rule_names.parse(find_names.of(find));
}

}  // namespace mangala
