#include "classroom/next/fresh_boards.hpp"

#include <algorithm>

#include "base/cancel.hpp"
#include "base/dice.hpp"
#include "base/mapped.hpp"
#include "base/stable_hash.hpp"
#include "lesson/answer_words.hpp"
#include "lesson/diagnosis.hpp"
#include "lesson/drill.hpp"
#include "lesson/steps/demo.hpp"
#include "lesson/steps/predict.hpp"
#include "lesson/versions.hpp"
#include "mangala/notation.hpp"
#include "match/rules_spec.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

/// Groups draw from these, so a question is searched once for the whole class.
constexpr std::size_t versions_kept = 8;
constexpr int most_questions_varied = 3;
constexpr std::size_t drills_tried_for_each = 3;
/// Two right answers on a belief must be left to rule it out.
constexpr std::size_t least_to_contrast = 4;

std::uint64_t seed_from(const std::string& words) {
  return std::stoull(stable_hash(words), nullptr, 16);
}

/// With other stores, or seen from the other side, it is no new board to a pupil.
std::string rows_of(const Position& board) {
  const std::string text = to_string(with_south_to_move(board));
  return text.substr(0, text.find(' '));
}

std::vector<const Misconception*> beliefs_about(Topic topic, const RuleSet& rules) {
  std::vector<const Misconception*> beliefs;
  for (const Misconception& each : misconceptions()) {
    if (each.topic == topic && each.applies(rules)) {
      beliefs.push_back(&each);
    }
  }
  return beliefs;
}

std::string answer_to(const Question& question) {
  return describe_key(question).in(Language::English);
}

std::optional<Ask> ask_of(const Question& question) {
  const auto* const predict = question.ref.step().body.as<PredictStep>();
  return predict == nullptr ? std::nullopt : predict->ask;
}

/// Gathers questions whose boards are new, and whose answers differ as far as they can.
struct Haul {
  [[nodiscard]] bool lacks(std::size_t count) const {
    return found.size() < count && !is_cancelled(budget.cancel);
  }

  [[nodiscard]] bool has_new_answer(const Question& question) const {
    return !answers.contains(answer_to(question));
  }

  bool claim_board(const Question& question) {
    const std::string rows = rows_of(question.plan.start.value());
    return !seen.contains(rows) && taken.insert(rows).second;
  }

  /// `next` gives up to `tries` questions. One whose answer is here already waits for the rest.
  template <typename Next>
  void add(std::size_t tries, std::size_t count, Next next) {
    std::vector<Question> repeats;
    for (std::size_t each = 0; each < tries && lacks(count); ++each) {
      const std::optional<Question> question = next(each);
      if (question && !has_new_answer(*question)) {
        repeats.push_back(*question);
      } else if (question && claim_board(*question)) {
        answers.insert(answer_to(*question));
        found.push_back(*question);
      }
    }
    for (const Question& question : repeats) {
      if (lacks(count) && claim_board(question)) {
        found.push_back(question);
      }
    }
  }

  std::optional<Question> drill_on(const Misconception* belief, const RuleSet& rules) {
    const std::optional<StepRef> drill = make_drill({belief, rules}, dice.next());
    return drill ? std::optional(question_at(*drill, budget)) : std::nullopt;
  }

  /// Goes round the beliefs.
  void add_drills(const std::vector<const Misconception*>& beliefs, const RuleSet& rules,
                  std::size_t count) {
    add(beliefs.empty() ? 0 : count * drills_tried_for_each, count,
        [&](std::size_t tries) { return drill_on(beliefs[tries % beliefs.size()], rules); });
  }

  void add_some_of(const std::vector<Question>& versions, std::size_t count) {
    const std::uint64_t first = dice.next() % versions_kept;
    add(versions.size(), count,
        [&](std::size_t step) { return versions[(first + step) % versions.size()]; });
  }

  /// Some beliefs are shown only by one answer, such as "none". So that repeating it is not enough,
  /// the second question is then one on which the rule goes the other way.
  void add_contrast(Topic topic, const RuleSet& rules) {
    const auto repeats_first = [&](const Question& each) {
      return answer_to(each) == answer_to(found.front());
    };
    // The last becomes the example.
    if (found.size() < least_to_contrast ||
        !std::all_of(found.begin(), found.end() - 1, repeats_first)) {
      return;
    }
    std::vector<Question> others;
    for (const Topic about : {topic, Topic::Sowing}) {
      for (const Misconception* const belief :
           others.empty() ? beliefs_about(about, rules) : std::vector<const Misconception*>()) {
        if (const auto drill = drill_on(belief, rules); drill && !repeats_first(*drill)) {
          others.push_back(*drill);
        }
      }
    }
    std::stable_partition(others.begin(), others.end(), [&](const Question& other) {
      return ask_of(other) == ask_of(found.front());
    });
    for (const Question& other : others) {
      if (claim_board(other)) {
        found[1] = other;
        return;
      }
    }
  }

  const std::set<std::string>& seen;
  std::set<std::string>& taken;
  Budget budget;
  SeededDice dice;
  std::vector<Question> found;
  std::set<std::string> answers;
};

}  // namespace

Position with_south_to_move(const Position& board) {
  if (board.to_move() != Side::North) {
    return board;
  }
  Position turned(board.pits());
  for (const Hole hole : all_holes(board.pits())) {
    const Side side = opponent(hole.side());
    const Hole across = hole.is_store() ? Hole::store(side) : Hole(side, hole.pit());
    turned.set_stones(across, board.stones(hole));
    turned.set_castle(across, board.is_castle(hole));
  }
  return turned;
}

Step solution_demo(const Question& question) {
  const StepPlan& plan = question.plan;
  return {.position = to_string(with_south_to_move(plan.start.value())),
          .body = DemoStep{mapped(plan.moves, [](const Move& move) { return move.pit; })}};
}

void add_step(Lesson& lesson, Step step, const Message& title, const Message& text) {
  lesson.steps.emplace_back(Step{.id = std::to_string(lesson.steps.size() + 1),
                                 .title = in_every_language(title),
                                 .text = text.empty() ? Text() : in_every_language(text),
                                 .notes = std::move(step.notes),
                                 .position = std::move(step.position),
                                 .marks = std::move(step.marks),
                                 .body = std::move(step.body)});
}

FreshBoards::FreshBoards(const ClassRecord& record, TermOptions options)
    : record_(record),
      options_(std::move(options)),
      round_(std::to_string(record.assignments.size())) {
  options_.findings = options_.findings ? options_.findings : make_findings();
  for (const Assignment& assignment : record.assignments) {
    for (const Shared<Pack>& edition : assignment.editions) {
      for (const Shared<Lesson>& lesson : edition->lessons) {
        note_boards(*edition, *lesson);
      }
    }
  }
  std::set<std::string> own_boards;
  for (const PupilRecord& pupil : record.pupils) {
    for (const FiledResult& result : pupil.results) {
      for (const GivenAnswer& answer : result.received.submission.answers) {
        own_boards.insert(answer.version.substr(0, answer.version.find(';')));
      }
    }
  }
  for (const std::string& board : own_boards) {
    const std::string rows = board.substr(0, board.find(' '));
    const std::size_t slash = rows.find('/');
    seen_.insert(board.ends_with('N') ? rows.substr(slash + 1) + "/" + rows.substr(0, slash)
                                      : rows);
  }
}

void FreshBoards::note_boards(const Pack& pack, const Lesson& lesson) {
  const std::optional<RulesSpec> rules = lesson_rules(pack, lesson);
  StepPlan plan;
  for (std::size_t index = 0; index < lesson.steps.size() && !is_cancelled(budget_.cancel);
       ++index) {
    const Step& step = *lesson.steps[index];
    // A goal is proved only where the next board follows from its solution.
    const bool leads_on = index + 1 < lesson.steps.size() && !lesson.steps[index + 1]->position;
    plan = plan_step(step, rules, plan.next, leads_on ? budget_ : Budget{0});
    if (plan.start) {
      seen_.insert(rows_of(*plan.start));
    }
    const std::optional<RulesSpec>& own = step.rules ? step.rules : rules;
    if (own && !own->name.empty() && own->kept == Kept() &&
        std::find(named_rules_.begin(), named_rules_.end(), *own) == named_rules_.end()) {
      named_rules_.push_back(*own);
    }
  }
}

const Topics& FreshBoards::untaught_at(const Miss& miss) {
  const StepRef& ref = miss.question->ref;
  return syllabuses_.try_emplace(&*ref.pack, *ref.pack).first->second.untaught_at(ref);
}

std::vector<const Misconception*> FreshBoards::suspects_in(const Miss& miss) {
  const std::optional<RealMistake> mistake = mistake_behind(miss, record_, options_);
  const auto diagnosis = mistake ? diagnose(mistake->question.ref.step(), mistake->question.plan,
                                            mistake->wrong, untaught_at(miss))
                                 : std::nullopt;
  return diagnosis ? diagnosis->candidates : std::vector<const Misconception*>();
}

const std::vector<Question>& FreshBoards::versions_of(const Question& question) {
  const auto [found, is_new] = versions_.try_emplace(question.id);
  if (is_new) {
    found->second =
        find_versions(question, {versions_kept, seed_from(round_ + question.id)}, budget_);
  }
  return found->second;
}

std::vector<Question> FreshBoards::find(const Need& need, const std::vector<Miss>& misses,
                                        std::size_t count, const std::string& seed,
                                        std::set<std::string>& taken) {
  Haul haul{seen_, taken, budget_, SeededDice(seed_from(round_ + need.id + seed))};
  if (need.misconception != nullptr) {
    haul.add_drills({need.misconception}, need.rules, count);
    haul.add_contrast(need.topic, need.rules);
    return haul.found;
  }
  // A version has another answer, which may be just the one that a suspected belief gives.
  if (!need.goal && !misses.empty()) {
    haul.add_drills(suspects_in(misses.front()), need.rules, count - 1);
  }
  std::set<std::string> varied;
  for (const Miss& miss : misses) {
    if (haul.lacks(count) && std::ssize(varied) < most_questions_varied &&
        may_have_versions(miss.question->ref.step()) && varied.insert(miss.question->id).second) {
      haul.add_some_of(versions_of(*miss.question), count);
    }
  }
  if (!need.goal) {
    haul.add_drills(beliefs_about(need.topic, need.rules), need.rules, count);
    haul.add_contrast(need.topic, need.rules);
  }
  return haul.found;
}

Lesson FreshBoards::lesson_on(const Need& need, const std::vector<Miss>& misses) {
  const auto named =
      std::find_if(named_rules_.rbegin(), named_rules_.rend(),
                   [&](const RulesSpec& each) { return each.rule_set() == need.rules; });
  Lesson lesson{.id = need.id,
                .title = in_every_language(need_title(need)),
                .rules = named == named_rules_.rend() ? nearest_rules_spec(need.rules) : *named,
                .known_rules = std::vector<Rule>()};
  const Topics untaught = misses.empty() ? Topics() : untaught_at(misses.front());
  for (const Rule rule : rule_names.values()) {
    if (topic_of(rule) == need.topic || !untaught.contains(topic_of(rule))) {
      lesson.known_rules->push_back(rule);
    }
  }
  return lesson;
}

}  // namespace mangala
