#include <algorithm>

#include "explain/goal.hpp"
#include "explain/move.hpp"
#include "lesson/activity.hpp"
#include "lesson/answer_words.hpp"
#include "lesson/steps/task.hpp"
#include "rules/events.hpp"
#include "scene/own_pit.hpp"
#include "search/goal.hpp"

namespace mangala {
namespace {

/// The engine's hints, which follow the author's.
enum class Rung : std::uint8_t { Idea, Path, Move };

struct Mistake {
  /// Its place in the line.
  std::size_t move = 0;
  bool is_too_slow = false;
  /// The rest of the opponent's turn, as the engine would play it.
  std::vector<Pit> replies;
  /// The next replies that the learner is to find; empty if they are not asked.
  std::vector<Pit> spoilers;
  bool was_missed = false;
};

std::vector<Text> without_blanks(std::vector<Text> texts) {
  std::erase_if(texts, [](const Text& text) { return text.empty(); });
  return texts;
}

class Solving final : public Activity {
 public:
  using Activity::Activity;

  void handle(const Command& command) override {
    if (command.kind == Command::Kind::Hint) {
      hint();
    } else if (command.kind == Command::Kind::Undo) {
      undo();
    } else if (hunt_) {
      guess_reply(command);
    } else if (command.kind == Command::Kind::Reveal) {
      with_solution([this](const std::vector<Pit>& solution) { reveal(solution); });
    } else if (command.kind == Command::Kind::Go) {
      try_move(proposal_.value());
    } else if (const Message objection = objection_to_sowing(task_.rules, position(), command.hole);
               !objection.empty()) {
      say(Tone::Neutral, objection);
    } else if (style() == Style::Class) {
      clear_pointers();
      proposal_ = command.hole.pit();
      say(Tone::Neutral, {});
    } else {
      try_move(command.hole.pit());
    }
  }

  [[nodiscard]] Message answer() const override { return describe_line(plan().moves); }

 private:
  [[nodiscard]] const Position& position() const {
    return line_.empty() ? task_.start : line_.back().after;
  }

  [[nodiscard]] std::vector<Pit> pits() const {
    std::vector<Pit> played;
    played.reserve(line_.size());
    for (const Move& move : line_) {
      played.push_back(move.pit);
    }
    return played;
  }

  [[nodiscard]] Telling story() const {
    Telling story = telling();
    story.sums = task_.goal.type == GoalType::Gain;
    // A move that prepares or defends is not meant to take anything.
    if (task_.goal.type != GoalType::Rule &&
        (task_.goal.type == GoalType::Defend || move_limit(task_.goal) != 1)) {
      story.bearing.clear();
    }
    return story;
  }

  void clear_pointers() {
    proposal_.reset();
    highlights_.clear();
    trace({});
    wrong_line_.clear();
  }

  void advance(Pit pit) {
    line_.push_back(play(task_.rules, position(), pit));
    show(Beat::of(line_.back(), describe_move(line_.back(), learner(), story())));
  }

  void try_move(Pit pit) {
    clear_pointers();
    say(Tone::Neutral, {});
    may_ask_ = body_.asks_refutation;
    advance(pit);
    think([task = task_, line = pits()](Budget budget) { return judge_move(task, line, budget); },
          [this](const Judgement& judgement) { receive(judgement); });
  }

  void receive(const Judgement& judgement) {
    if (judgement.verdict == Verdict::Unknown) {
      line_.pop_back();
      say(Tone::Neutral, msg("task.undecided"));
      return;
    }
    Played played{pits()};
    played.moves.insert(played.moves.end(), judgement.replies.begin(), judgement.replies.end());
    give(played);
    if (style() == Style::Test) {
      go_on_in_test(played);
    } else if (judgement.verdict == Verdict::Wrong) {
      take_back(judgement.replies);
    } else {
      accept(judgement);
    }
  }

  /// Right or wrong, the pupil plays all their moves. The last gets no reply, since whether there
  /// is one would tell the verdict.
  void go_on_in_test(const Played& played) {
    if (is_whole(step(), plan(), played)) {
      finish_test();
      return;
    }
    const std::size_t own_move = line_.size() - 1;
    while (line_.size() < played.moves.size()) {
      advance(played.moves[line_.size()]);
    }
    say(Tone::Neutral, summarise_moves(std::span(line_).subspan(own_move), learner()));
  }

  void take_back(const std::vector<Pit>& replies) {
    think(
        [task = task_, line = pits(), replies, asks = may_ask_](Budget left) {
          return Mistake{line.size() - 1, succeeds_more_slowly(task, line, left), replies,
                         asks ? spoiling_replies(task, line, left) : std::vector<Pit>()};
        },
        [this](const Mistake& mistake) { refute(mistake); });
  }

  void restore(const Judged& judged) override {
    clear_pointers();
    const auto& played = std::get<Played>(judged.deed);
    line_ = play_line(task_.rules, task_.start, played.moves);
    const bool is_refuted = style() != Style::Test && judged.verdict == Verdict::Wrong;
    std::size_t own_move = is_refuted ? judged.sound : line_.size() - 1;
    while (line_[own_move].mover != learner()) {
      --own_move;
    }
    Judgement judgement{judged.verdict};
    for (std::size_t next = own_move + 1; next < line_.size() && line_[next].mover != learner();
         ++next) {
      judgement.replies.push_back(line_[next].pit);
    }
    line_.resize(own_move + 1);
    if (style() == Style::Test) {
      go_on_in_test(played);
    } else {
      receive(judgement);
    }
  }

  void accept(const Judgement& judgement) {
    const std::size_t own_move = line_.size() - 1;
    for (const Pit reply : judgement.replies) {
      advance(reply);
    }
    rung_ = Rung::Idea;
    const Message exchange = describe_exchange(task_, line_, own_move, story());
    if (judgement.verdict == Verdict::OnTrack) {
      say(Tone::Neutral, Message::joined({msg("task.on-track"), exchange}));
    } else {
      // The stones have just shown what the author's words sum up.
      const bool says_enough = !body_.success.empty() && story().known.contains(Topic::Sowing);
      praise(body_.success,
             Message::joined({says_enough ? describe_ending(line_.back(), learner()) : exchange,
                              describe_achievement(task_, line_)}));
      finish();
    }
  }

  void refute(const Mistake& mistake) {
    const std::size_t wrong = mistake.move;
    const std::optional<Diagnosis> diagnosis = find_cause({Played{pits()}, Verdict::Wrong, wrong});
    const bool is_rule = task_.goal.type == GoalType::Rule;
    // A move that several beliefs explain may as well have been aimed at something else.
    if (diagnosis && diagnosis->fit.imagined && (diagnosis->is_sure() || is_rule)) {
      correct(*diagnosis, authored(feedback_on_pit(wrong)));
      withdraw(wrong);
      return;
    }
    const Message rule =
        diagnosis && diagnosis->is_sure() ? diagnosis->cause()->correction() : Message();
    // Whoever has a rule wrong needs to be told it, and could not find the reply.
    if (!mistake.spoilers.empty() && rule.empty()) {
      hunt_ = mistake;
      say(Tone::Wrong, msg("refute.ask").with("goal", describe_goal(body_.goal->goal)));
      return;
    }
    // A chain of repeat turns is lost before the opponent moves.
    const bool is_chain =
        is_rule && task_.goal.rule == Rule::RepeatTurn && task_.goal.times == task_.goal.moves;
    for (const Pit reply : is_chain ? std::vector<Pit>() : mistake.replies) {
      advance(reply);
    }
    say(Tone::Wrong, Message::joined({refutation_words(wrong, mistake.is_too_slow), rule}));
    trace(sowing_path(line_[wrong]));
    withdraw(wrong);
  }

  /// Takes the wrong move and the replies to it off the board, once they have been seen.
  void withdraw(std::size_t wrong) {
    show({.narration = view().feedback, .lingers = true});
    wrong_line_ = line_;
    highlights_ = {{{learner(), line_[wrong].pit}, Emphasis::Wrong}};
    line_.resize(wrong);
  }

  /// No guess is an answer: the mistake has been written down, and the grade is that of the task.
  void guess_reply(const Command& command) {
    clear_pointers();
    const std::vector<Pit>& spoilers = hunt_->spoilers;
    if (command.kind == Command::Kind::Go) {
      end_hunt(Tone::Neutral, {});
    } else if (command.hole.is_store() || command.hole.side() == learner() ||
               !has_stones_to_sow(position(), command.hole.pit())) {
      say(Tone::Neutral, msg("refute.their-pit"));
    } else if (!is_legal(task_.rules, position(), command.hole.pit())) {
      say(Tone::Neutral, objection_to_sowing(task_.rules, position(), command.hole));
    } else if (std::find(spoilers.begin(), spoilers.end(), command.hole.pit()) != spoilers.end()) {
      take_spoiler(command.hole.pit());
    } else {
      refuse_reply(command.hole.pit());
    }
  }

  /// If the reply earns a repeat turn, the next may be worth finding too.
  void take_spoiler(Pit pit) {
    advance(pit);
    think(
        [task = task_, line = pits(), mistake = *hunt_](Budget budget) {
          return Mistake{mistake.move, mistake.is_too_slow, judge_move(task, line, budget).replies,
                         spoiling_replies(task, line, budget)};
        },
        [this](const Mistake& mistake) {
          hunt_ = mistake;
          if (mistake.spoilers.empty()) {
            end_hunt(Tone::Right, msg("refute.found"));
          } else {
            say(Tone::Neutral, msg("refute.again"));
          }
        });
  }

  void refuse_reply(Pit pit) {
    std::vector<Pit> line = pits();
    line.push_back(pit);
    think([task = task_, line](Budget budget) { return solution_after(task, line, budget); },
          [this, pit](const std::optional<std::vector<Pit>>& way_on) {
            const Move reply = play(task_.rules, position(), pit);
            const Message reason = describe_harmless_reply(
                task_, reply,
                play_line(task_.rules, reply.after, way_on.value_or(std::vector<Pit>())), story());
            show(Beat::of(reply, reason));
            show({.narration = reason, .lingers = true});
            if (std::exchange(hunt_->was_missed, true)) {
              end_hunt(Tone::Wrong, msg("refute.missed"));
            } else {
              say(Tone::Wrong, Message::joined({reason, msg("refute.another")}));
              trace(sowing_path(reply));
              highlights_ = {{{reply.mover, pit}, Emphasis::Wrong}};
            }
          });
  }

  void end_hunt(Tone tone, const Message& lead) {
    const Mistake mistake = std::exchange(hunt_, std::nullopt).value();
    const std::size_t wrong = mistake.move;
    for (const Pit reply : mistake.replies) {
      advance(reply);
    }
    say(tone,
        Message::joined({lead, summarise_moves(std::span(line_).subspan(wrong + 1), learner()),
                         describe_failure(task_, line_, mistake.is_too_slow),
                         authored(feedback_on_pit(wrong)), msg("refute.retry")}));
    withdraw(wrong);
  }

  /// The author wrote their feedback for the first move, and that on a pit says what it does.
  [[nodiscard]] Message refutation_words(std::size_t wrong, bool slower) const {
    if (const Text on_pit = feedback_on_pit(wrong); !on_pit.empty()) {
      return Message::joined({authored(on_pit),
                              summarise_moves(std::span(line_).subspan(1), learner()),
                              describe_failure(task_, line_, slower)});
    }
    const bool has_other = wrong == 0 && !body_.feedback.other.empty();
    return Message::joined({has_other ? authored(body_.feedback.other) : msg("failure.lead"),
                            describe_mistake(task_, line_, wrong, slower, story())});
  }

  [[nodiscard]] Text feedback_on_pit(std::size_t wrong) const {
    const auto found = body_.feedback.by_first_pit.find(line_.front().pit);
    return wrong == 0 && found != body_.feedback.by_first_pit.end() ? found->second : Text();
  }

  void undo() {
    stop_thinking();
    clear_pointers();
    hunt_.reset();
    while (line_.back().mover != learner()) {
      line_.pop_back();
    }
    line_.pop_back();
    rung_ = Rung::Idea;
    reopen();
    say(Tone::Neutral, {});
  }

  template <typename Then>
  void with_solution(Then then) {
    think(
        [task = task_, line = pits()](Budget budget) { return solution_after(task, line, budget); },
        [this, then](const std::optional<std::vector<Pit>>& solution) {
          if (solution) {
            then(*solution);
          } else {
            say(Tone::Neutral, msg("task.no-hint"));
          }
        });
  }

  /// The author wrote their hints for the starting position.
  [[nodiscard]] bool has_authors_hint() const {
    return line_.empty() && authors_hints_given_ < authors_hints_.size();
  }

  void hint() {
    clear_pointers();
    if (has_authors_hint()) {
      say(Tone::Hint, authored(authors_hints_[authors_hints_given_++]));
      return;
    }
    with_solution([this](const std::vector<Pit>& solution) {
      climb(play(task_.rules, position(), solution.front()));
    });
  }

  void climb(const Move& move) {
    if (rung_ == Rung::Idea) {
      say(Tone::Hint, describe_idea(task_.goal, move));
      rung_ = Rung::Path;
      return;
    }
    highlights_ = {{move.landing, Emphasis::Target}};
    if (rung_ == Rung::Path) {
      say(Tone::Hint, msg("hint.path"));
      rung_ = Rung::Move;
    } else {
      highlights_.push_back({{learner(), move.pit}, Emphasis::Origin});
      say(Tone::Hint, Message::joined({msg("hint.move").with("pit", move.pit.number),
                                       describe_sowing(move, learner())}));
    }
    trace(sowing_path(move));
  }

  void reveal(const std::vector<Pit>& solution) {
    clear_pointers();
    for (const Pit pit : solution) {
      advance(pit);
    }
    const Message moves =
        solution.size() == 1
            ? Message::joined({msg("plays.you").with("pit", solution.front().number),
                               describe_move(line_.back(), learner(), story())})
            : summarise_moves(std::span(line_).last(solution.size()), learner());
    say(Tone::Neutral, Message::joined({moves, describe_achievement(task_, line_)}));
    finish();
  }

  [[nodiscard]] Message prompt() const {
    const Goal& goal = body_.goal->goal;
    // Which pit is meant, only the author's words can say.
    const bool author_asks = goal.type == GoalType::Move && !goal.announced &&
                             move_limit(goal) == 1 &&
                             !(step().title.empty() && step().text.empty());
    return author_asks ? Message() : describe_goal(goal);
  }

  void describe(StepView& view) const override {
    view.prompt = prompt();
    view.telling = story();
    show_line(view, line_);
    if (!wrong_line_.empty()) {
      view.line = wrong_line_;
    }
    BoardView& board = view.boards.front();
    board.highlights = highlights_;
    if (proposal_) {
      board.highlights.push_back({{learner(), *proposal_}, Emphasis::Selected});
      view.go = msg("go.try-move");
    }
    view.can_undo = !line_.empty();
    view.can_retry = !line_.empty() && !hunt_;
    view.can_hint = !hunt_;
    view.can_reveal = !hunt_;
    if (done()) {
      return;
    }
    view.expects = Expects::OwnPit;
    if (hunt_) {
      view.mover = opponent(learner());
      view.prompt = msg("prompt.refute");
      view.status = msg("status.for-them");
      view.go = msg("go.show-me");
      return;
    }
    const auto used = std::count_if(line_.begin(), line_.end(),
                                    [this](const Move& move) { return move.mover == learner(); });
    const std::optional<int> limit = move_limit(task_.goal);
    view.status =
        limit ? msg("status.your-moves").with("moves", *limit - used) : msg("status.yours");
  }

  const TaskStep& body_ = step().body.get<TaskStep>();
  Task task_ = task_of(body_, plan());
  std::vector<Move> line_;
  std::vector<Move> wrong_line_;
  std::optional<Pit> proposal_;
  std::vector<Highlight> highlights_;
  std::vector<Text> authors_hints_ = without_blanks(body_.hints);
  std::size_t authors_hints_given_ = 0;
  Rung rung_ = Rung::Idea;
  /// A mistake that is taken up from an earlier visit is simply explained.
  bool may_ask_ = false;
  /// Set while the learner looks for the reply that spoils their own move.
  std::optional<Mistake> hunt_;
};

}  // namespace

std::unique_ptr<Activity> start_task(ActivitySetup setup) {
  return std::make_unique<Solving>(std::move(setup));
}

}  // namespace mangala
