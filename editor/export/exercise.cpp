#include "editor/export/exercise.hpp"

#include <algorithm>

#include "explain/goal.hpp"
#include "explain/words.hpp"
#include "lesson/activity.hpp"
#include "lesson/step_behaviour.hpp"
#include "lesson/steps/compare.hpp"
#include "lesson/steps/demo.hpp"
#include "lesson/steps/play.hpp"
#include "lesson/steps/predict.hpp"
#include "lesson/steps/quiz.hpp"
#include "lesson/steps/select.hpp"
#include "lesson/steps/setup.hpp"
#include "lesson/steps/sow.hpp"
#include "lesson/steps/task.hpp"
#include "lesson/wanted_board.hpp"
#include "pack/placeholders.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"
#include "search/goal.hpp"
#include "search/judge.hpp"
#include "variants/rule_choices.hpp"
#include "variants/side_by_side.hpp"

namespace mangala::exports {
namespace {

/// On paper nothing stops a wrong sowing, so house rules without a name must say what they change.
Message rules_name_on_paper(const StepPlan& plan) {
  if (plan.rules_name.key() != "preset.house") {
    return plan.rules_name;
  }
  const auto distance = [&](Preset base) {
    return differing_switches(preset(base), plan.rules).size();
  };
  const auto bases = preset_names.values();
  const RuleSet nearest =
      preset(*std::min_element(bases.begin(), bases.end(), [&](Preset one, Preset other) {
        return distance(one) < distance(other);
      }));
  return changed_rules({rule_set_name(nearest), nearest}, plan.rules).name;
}

void use_terms_of(const RuleSet& rules, Entry& entry) {
  entry.prompt = in_terms_of(rules, entry.prompt);
  for (std::vector<Message>* const paragraphs : {&entry.story, &entry.choices}) {
    for (Message& words : *paragraphs) {
      words = in_terms_of(rules, words);
    }
  }
  for (Diagram& diagram : entry.diagrams) {
    diagram.caption = in_terms_of(rules, diagram.caption);
  }
}

/// "4, 1, 6".
std::string in_order(const std::vector<Pit>& pits) {
  std::string list;
  for (const Pit pit : pits) {
    list += (list.empty() ? "" : ", ") + std::to_string(pit.number);
  }
  return list;
}

/// Takes the question and the verdicts from the activity that a learner would meet on the screen.
class ExerciseWriter {
 public:
  ExerciseWriter(const Shared<Step>& step, const StepPlan& plan, Budget budget)
      : step_(step), plan_(plan), start_(*plan.start), learner_(plan.learner), budget_(budget) {}

  Exercise write(std::size_t number) {
    question_ = {.number = number,
                 .title = authored(step_->title),
                 .rules_name = rules_name_on_paper(plan_),
                 .text = authored(step_->text),
                 .picture = step_->picture,
                 .diagrams = {{start_, learner_, step_->marks}}};
    key_ = {.number = number, .text = question_.title};
    add_one_of<DemoStep, SowStep, PredictStep, SelectStep, QuizStep, TaskStep, CompareStep,
               PlayStep, SetupStep>();
    if (!step_->notes.empty()) {
      key_.story.push_back(msg("sheet.key.notes").with("notes", authored(step_->notes)));
    }
    if (!step_->is<CompareStep>()) {
      use_terms_of(plan_.rules, question_);
      use_terms_of(plan_.rules, key_);
    }
    const bool has_key = !key_.prompt.empty() || !key_.story.empty();
    return {question_, has_key ? std::optional(key_) : std::nullopt};
  }

 private:
  [[nodiscard]] Message authored(const Text& text) const {
    return text.empty() ? Message() : Message::authored(with_numbers(text, start_));
  }

  [[nodiscard]] std::unique_ptr<Activity> activity() {
    return make_activity({step_, plan_, Style::Practice, &runner_, budget_.nodes});
  }

  [[nodiscard]] Diagram board(const Position& position, Message heading = {}) const {
    return {.position = position, .bottom = learner_, .heading = std::move(heading)};
  }

  void add_hints(const std::vector<Message>& hints) {
    for (std::size_t index = 0; index < hints.size(); ++index) {
      key_.story.push_back(msg(hints.size() == 1 ? "sheet.key.hint" : "sheet.key.numbered-hint")
                               .with("number", static_cast<std::int64_t>(index + 1))
                               .with("hint", hints[index]));
    }
  }

  /// The later ones point at the screen, or tell the answer.
  void add_first_hint(Activity& asked) {
    asked.handle({Command::Kind::Hint});
    add_hints({asked.view().feedback});
  }

  [[nodiscard]] std::vector<Message> authors_hints(const TaskStep& body) const {
    std::vector<Message> hints;
    for (const Text& hint : body.hints) {
      if (!hint.empty()) {
        hints.push_back(authored(hint));
      }
    }
    return hints;
  }

  void ring_origin(const Move& move) {
    question_.diagrams.front().highlights = {{{move.mover, move.pit}, Emphasis::Origin}};
  }

  void add_blank_board(const Position& shape, Message heading) {
    question_.diagrams.front().heading = msg("sheet.before");
    question_.diagrams.push_back(board(shape, std::move(heading)));
    question_.diagrams.back().blank = true;
  }

  void ask_to_draw(const std::vector<Move>& moves) {
    question_.instruction = msg("sheet.draw");
    add_blank_board(start_, msg("sheet.after"));
    if (moves.size() == 1) {
      ring_origin(moves.front());
      key_.prompt = msg("sheet.key.after-pit").with("pit", moves.front().pit.number);
      key_.story = {describe_move(moves.front(), learner_, Telling::about({}))};
      key_.diagrams = {board(moves.front().after)};
      return;
    }
    question_.blanks = {msg("sheet.blank.chosen-pit")};
    key_.prompt = msg("sheet.key.depends");
    for (const Move& move : moves) {
      key_.diagrams.push_back(
          board(move.after, msg("sheet.key.after-pit").with("pit", move.pit.number)));
    }
  }

  void add_options() {
    const std::vector<Option> options = options_of(*step_, plan_);
    std::vector<Message> right;
    for (std::size_t index = 0; index < options.size(); ++index) {
      question_.choices.push_back(options[index].view.text);
      if (options[index].right) {
        const Message letter = Message::literal(choice_letter(index) + ")");
        right.push_back(Message::joined({letter, options[index].view.text}));
      }
    }
    key_.instruction = right.size() > 1 ? msg("sheet.key.any") : Message();
    key_.prompt = Message::joined(std::move(right), "\n");
  }

  /// Any other type has only its words and its board.
  template <typename... Bodies>
  void add_one_of() {
    ((step_->is<Bodies>() ? add(step_->body.get<Bodies>()) : void()), ...);
  }

  void add(const DemoStep& body) {
    if (plan_.moves.empty()) {
      return;
    }
    ring_origin(plan_.moves.front());
    question_.diagrams.front().heading = msg("sheet.before");
    question_.diagrams.push_back(board(plan_.moves.back().after, msg("sheet.after")));
    for (std::size_t index = 0; index < plan_.moves.size(); ++index) {
      const Message caption =
          index < body.captions.size() ? authored(body.captions[index]) : Message();
      question_.story.push_back(tell_demo_move(index, caption));
    }
  }

  /// Nothing moves on paper, so each move is named, whatever the author's caption says.
  [[nodiscard]] Message tell_demo_move(std::size_t index, const Message& caption) const {
    const Move& move = plan_.moves[index];
    const Message words = caption.empty() ? describe_move(move, learner_) : caption;
    const bool words_name_pit = caption.empty() && move.mover != learner_;
    const Message hole = hole_name({move.mover, move.pit}, learner_);
    if (plan_.moves.size() == 1) {
      return words_name_pit ? words
                            : msg("sheet.demo.only-move").with("hole", hole).with("words", words);
    }
    return msg(words_name_pit ? "sheet.demo.named-move" : "sheet.demo.move")
        .with("number", static_cast<std::int64_t>(index + 1))
        .with("hole", hole)
        .with("words", words);
  }

  void add(const SowStep& /*body*/) {
    question_.prompt = msg("hint.move").with("pit", plan_.moves.front().pit.number);
    ask_to_draw(plan_.moves);
  }

  void add(const PredictStep& body) {
    const Move& move = plan_.moves.front();
    const auto asked = activity();
    question_.prompt = asked->view().prompt;
    ring_origin(move);
    key_.story = {asked->answer()};
    if (body.ask == Ask::Landing) {
      question_.instruction = msg("sheet.cross");
      key_.prompt = msg("select.answer").with("holes", hole_name(move.landing, learner_));
    } else if (body.ask == Ask::Captured || body.ask == Ask::Gain) {
      const Tally sums = tally(move, move.mover);
      question_.blanks = {msg("sheet.blank.stones")};
      key_.prompt = msg("sheet.key.stones")
                        .with("count", body.ask == Ask::Gain ? sums.gain() : sums.captured);
    } else {
      add_options();
    }
    add_first_hint(*asked);
  }

  void add(const SelectStep& body) {
    const auto asked = activity();
    question_.prompt = asked->view().prompt;
    question_.instruction = msg("sheet.mark");
    key_.prompt = step_->key_withheld ? Message() : asked->answer();
    if (body.find) {
      add_first_hint(*asked);
    }
  }

  void add(const QuizStep& body) {
    add_options();
    for (const Choice& choice : body.choices) {
      if (choice.correct && !choice.feedback.empty()) {
        key_.story.push_back(authored(choice.feedback));
      }
    }
  }

  [[nodiscard]] Message tell_solution(const Task& task, const std::vector<Move>& line) const {
    if (move_limit(task.goal) == 1) {
      return Message::joined({describe_exchange(task, line, 0, telling_for(task.goal)),
                              describe_achievement(task, line)});
    }
    return Message::joined({summarise_moves(line, learner_), describe_achievement(task, line)});
  }

  void add_other_solution(const Task& task, Pit first) {
    std::vector<Pit> line = solution_after(task, {first}, budget_).value_or(std::vector<Pit>());
    line.insert(line.begin(), first);
    key_.story.push_back(
        msg("sheet.key.also")
            .with("pit", first.number)
            .with("story", tell_solution(task, play_line(plan_.rules, start_, line))));
  }

  /// Paper cannot ask after a wrong move, so the teacher does.
  void add_refutations(const Task& task) {
    for (const Pit pit : legal_moves(plan_.rules, start_)) {
      if (const std::vector<Pit> replies = spoiling_replies(task, {pit}, budget_);
          !replies.empty()) {
        key_.story.push_back(
            msg("sheet.key.refutation").with("pit", pit.number).with("pits", pit_list(replies)));
      }
    }
  }

  void add(const TaskStep& body) {
    const Proof& proof = *plan_.proof;
    const Task task = task_of(body, plan_);
    const bool is_one_move = move_limit(task.goal) == 1;
    question_.prompt = activity()->view().prompt;
    if (task.goal.type == GoalType::Move && task.goal.announced && is_one_move) {
      // The question names the pit, so the pencil's work is to play it.
      std::vector<Move> moves;
      moves.reserve(proof.correct_moves.size());
      for (const Pit pit : proof.correct_moves) {
        moves.push_back(play(plan_.rules, start_, pit));
      }
      ask_to_draw(moves);
      add_hints(authors_hints(body));
      return;
    }

    std::vector<Pit> own_pits;
    for (const Move& move : plan_.moves) {
      if (move.mover == learner_) {
        own_pits.push_back(move.pit);
      }
    }
    if (is_one_move) {
      question_.blanks = {msg("sheet.blank.pit")};
    } else if (task.goal.one_turn) {
      question_.blanks = {msg("sheet.blank.own-pits")};
    } else {
      question_.blanks = {msg("sheet.blank.own-pits"), msg("sheet.blank.replies")};
    }
    key_.prompt = msg(own_pits.size() == 1 ? "sheet.key.pit" : "sheet.key.pits")
                      .with("pits", in_order(own_pits));
    key_.story = {tell_solution(task, plan_.moves)};
    for (const Pit first : proof.correct_moves) {
      if (first != plan_.moves.front().pit) {
        add_other_solution(task, first);
      }
    }
    if (!proof.undecided_moves.empty()) {
      key_.story.push_back(
          msg("sheet.key.undecided").with("pits", pit_list(proof.undecided_moves)));
    }
    if (body.asks_refutation) {
      add_refutations(task);
    }
    const std::vector<Message> hints = authors_hints(body);
    add_hints(hints.empty() ? std::vector{describe_idea(task.goal, plan_.moves.front())} : hints);
  }

  [[nodiscard]] std::vector<Diagram> compared(const SideBySide& boards) const {
    std::vector<Diagram> diagrams;
    for (const BoardView& shown : boards.views()) {
      diagrams.push_back({.position = shown.position,
                          .bottom = learner_,
                          .highlights = shown.highlights,
                          .heading = shown.name,
                          .caption = shown.caption_and_reason()});
    }
    return diagrams;
  }

  /// The lowest pit after which the boards differ, or failing that the lowest that can be played.
  [[nodiscard]] static std::optional<Pit> telling_pit(SideBySide boards) {
    std::optional<Pit> lowest;
    for (const Pit pit : row_pits(max_pits)) {
      if (boards.can_play(pit)) {
        boards.play(pit);
        if (boards.parted()) {
          return pit;
        }
        boards.undo();
        lowest = lowest.value_or(pit);
      }
    }
    return lowest;
  }

  void add(const CompareStep& body) {
    std::vector<NamedRules> variants;
    variants.reserve(body.variants.size());
    for (const RulesSpec& spec : body.variants) {
      variants.push_back(named_rules(spec));
    }
    const bool from_the_start = start_ == start_position(plan_.rules);
    SideBySide boards(variants, from_the_start ? std::nullopt : plan_.start, learner_);
    question_.rules_name = {};
    add_compared_starts(boards);
    if (!share_a_board(variants)) {
      add_differing_rules(variants);
    }
    if (body.moves.empty()) {
      ask_to_compare(boards);
      return;
    }
    for (const Pit pit : body.moves) {
      boards.play(pit);
    }
    question_.prompt = msg(body.moves.size() == 1 ? "sheet.compare.pit" : "sheet.compare.pits")
                           .with("pits", in_order(body.moves));
    question_.instruction = boards.has_marks() ? msg("sheet.compare.rings") : Message();
    for (Diagram& diagram : compared(boards)) {
      question_.diagrams.push_back(std::move(diagram));
    }
  }

  /// Rule sets with other numbers of pits or stones start from boards of their own.
  void add_compared_starts(const SideBySide& boards) {
    question_.diagrams.front().heading = msg("sheet.before");
    for (const ComparedBoard& variant : boards.boards()) {
      if (variant.position != start_) {
        const Message heading = Message::joined({msg("sheet.before"), variant.name}, ": ");
        question_.diagrams.push_back(board(variant.position, heading));
      }
    }
  }

  void add_differing_rules(const std::vector<NamedRules>& variants) {
    for (const RuleRow& row : rule_table(variants)) {
      if (row.differs) {
        const Message cells = Message::joined(cells_with_names(variants, row), " · ");
        question_.story.push_back(Message::joined({switch_title(row.which), cells}, " — "));
      }
    }
  }

  void ask_to_compare(SideBySide& boards) {
    question_.prompt = msg("prompt.compare");
    question_.instruction = msg("sheet.draw");
    question_.blanks = {msg("sheet.blank.chosen-pit")};
    for (const ComparedBoard& variant : boards.boards()) {
      add_blank_board(variant.position, variant.name);
    }
    if (const std::optional<Pit> pit = telling_pit(boards)) {
      boards.play(*pit);
      key_.prompt = Message::joined(
          {msg("sheet.key.depends"), msg("sheet.key.example").with("pit", pit->number)});
      key_.diagrams = compared(boards);
    }
  }

  void add(const PlayStep& /*body*/) {
    question_.prompt = msg("sheet.play");
    question_.blanks = {msg("sheet.blank.own-store"), msg("sheet.blank.other-store")};
  }

  void add(const SetupStep& body) {
    const auto asked = activity();
    question_.prompt = asked->view().prompt;
    question_.instruction = msg(body.rule ? "sheet.place.both-rows" : "sheet.place");
    if (start_.total_stones() == 0) {
      question_.diagrams.front().blank = true;
    } else {
      add_blank_board(start_, msg("sheet.after"));
    }
    const Position& example = plan_.example.value();
    key_.prompt = asked->answer();
    if (const std::optional<Move> proof = WantedBoard(plan_.rules, body.rule).proof_on(example)) {
      question_.blanks = {msg("sheet.blank.pit")};
      key_.prompt = msg("sheet.key.any-board").with("pit", proof->pit.number);
      key_.story = {describe_move(*proof, learner_)};
      key_.diagrams = {board(example)};
      key_.diagrams.front().highlights = {{{proof->mover, proof->pit}, Emphasis::Origin}};
    }
    add_first_hint(*asked);
  }

  const Shared<Step>& step_;
  const StepPlan& plan_;
  const Position& start_;
  Side learner_;
  Budget budget_;
  InlineRunner runner_;
  Entry question_;
  Entry key_;
};

}  // namespace

Exercise exercise_of(const Shared<Step>& step, const StepPlan& plan, std::size_t number,
                     Budget budget) {
  return ExerciseWriter(step, plan, budget).write(number);
}

std::string choice_letter(std::size_t index) {
  return {static_cast<char>('A' + index)};
}

}  // namespace mangala::exports
