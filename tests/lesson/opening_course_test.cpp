#include <regex>
#include <set>

#include "lesson/step_ref.hpp"
#include "lesson/steps/quiz.hpp"
#include "lesson/steps/task.hpp"
#include "mangala/notation.hpp"
#include "match/opening.hpp"
#include "pack/plan.hpp"
#include "platform/files.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

const Shared<Pack>& openings_course() {
  static const Shared<Pack> course = load_pack_file(source_file("lessons/openings.json"));
  return course;
}

StepPlan opening_plan(const StepRef& ref) {
  return plan_step(*ref.pack, ref.lesson(), ref.step_index, {});
}

Position after_opening(const std::string& moves, const Position& from = position("start")) {
  return moves.empty() ? from : play_line({}, from, parse_moves(moves)).back().after;
}

/// The final margin of whoever makes the last of the moves.
int margin_of_line(const std::string& moves, const Position& from = position("start")) {
  const Move last = play_line({}, from, parse_moves(moves)).back();
  for (const MoveValue& value : book_moves({}, last.before)) {
    if (value.pit == last.pit) {
      return value.outlook.margin;
    }
  }
  FAIL("not in the book: ", moves);
  return 0;
}

std::string words_of_step(const Step& step, Language language) {
  std::string words = step.text.in(language);
  if (const auto* const task = step.body.as<TaskStep>()) {
    words += task->success.in(language);
  }
  if (const auto* const quiz = step.body.as<QuizStep>()) {
    for (const auto& choice : quiz->choices) {
      words += choice.feedback.in(language);
    }
  }
  return words;
}

/// Each "wins by 2" as 2 and each "loses by 2" as -2.
std::set<int> margins_stated(const Step& step, Language language) {
  const bool is_english = language == Language::English;
  const std::regex claim(is_english ? R"((win|lose)s?,? by (\d+))" : R"((\d+) taş farkla( kayb)?)");
  const std::string words = words_of_step(step, language);
  std::set<int> margins;
  for (std::sregex_iterator found(words.begin(), words.end(), claim), end; found != end; ++found) {
    const bool loses = is_english ? found->str(1) == "lose" : !found->str(2).empty();
    margins.insert((loses ? -1 : 1) * std::stoi(found->str(is_english ? 2 : 1)));
  }
  return margins;
}

bool anyone_captures(const Position& board) {
  const std::vector<Pit> pits = legal_moves(board);
  return std::any_of(pits.begin(), pits.end(),
                     [&](Pit pit) { return captured_by(play({}, board, pit)) > 0; });
}

}  // namespace

TEST_CASE("every margin that the course on openings states is the book's, in both languages") {
  // From the step's board. A task speaks of its own solution.
  const std::map<std::string, std::vector<std::string>> lines_meant{
      {"odd-pits", {"1", "2", "3"}}, {"tempting", {"5", "6"}}, {"six", {"6"}}, {"greedy", {"6"}}};
  int claims = 0;
  for (const StepRef& ref : all_steps_of(openings_course())) {
    INFO(ref.place());
    const StepPlan plan = opening_plan(ref);
    const std::set<int> stated = margins_stated(ref.step(), Language::English);
    CHECK(margins_stated(ref.step(), Language::Turkish) == stated);
    if (stated.empty()) {
      continue;
    }
    ++claims;
    std::set<int> known;
    for (const std::string& line : ref.step().is<TaskStep>()
                                       ? std::vector{to_string(plan.proof.value().main_line)}
                                       : lines_meant.at(ref.step().id)) {
      known.insert(margin_of_line(line, plan.start.value()));
    }
    CHECK(stated == known);
  }
  CHECK(claims == 14);
}

TEST_CASE("each task on openings has one right move, which is the one that its words teach") {
  const std::map<std::string, std::pair<std::string, std::string>> opening_and_answer{
      {"begin", {"", "5"}},          {"one", {"1", "4 6"}},
      {"two", {"2", "4 6"}},         {"three", {"3", "4 6"}},
      {"take-back", {"1 6", "1"}},   {"six", {"6", "1"}},
      {"four-six", {"4 6", "1"}},    {"four-one", {"4 1", "4 6"}},
      {"four-five", {"4 5", "5"}},   {"mirror", {"5", "5"}},
      {"single", {"5 5", "5"}},      {"reply-one", {"5 1", "6"}},
      {"reply-two", {"5 2", "4 6"}}, {"odd-pit", {"5 5 1", "6"}},
      {"patience", {"1 5 5", "4"}},  {"which-capture", {"2 2 3", "5"}}};
  for (const StepRef& ref : all_steps_of(openings_course())) {
    if (!ref.step().is<TaskStep>()) {
      continue;
    }
    INFO(ref.place());
    const auto& [opening, answer] = opening_and_answer.at(ref.step().id);
    const StepPlan plan = opening_plan(ref);
    CHECK(to_string(plan.proof.value().main_line) == answer);
    CHECK(plan.proof.value().correct_moves.size() == 1);
    // The learner is always at the bottom, whoever began.
    const Position reached = after_opening(opening);
    const Side learner = reached.to_move().value();
    for (const Hole hole : all_holes(reached.pits())) {
      const Side side = hole.side() == Side::South ? learner : opponent(learner);
      CHECK(plan.start.value().stones(hole) == reached.stones({side, hole.pit()}));
    }
  }
}

TEST_CASE("the verdicts and the reasons of the course on openings are true") {
  const std::vector<MoveValue> first = book_moves({}, position("start"));
  CHECK(first.at(0).pit == Pit{5});
  CHECK(first.at(0).outlook.margin == 0);
  CHECK(first.at(1).outlook.margin < 0);
  CHECK(book_moves({}, after_opening("4")).at(0).outlook.margin == margin_of_line("4 5"));
  CHECK(margin_of_line("5 5") == 0);
  CHECK(margin_of_line("5 5 5") == 0);
  CHECK(margin_of_line("2 4 6") > std::max(margin_of_line("2 6"), margin_of_line("2 4 1")));
  for (const char* const quiet : {"5", "6", "3", "1 4 6", "4 5", "4 6 1"}) {
    CHECK_MESSAGE(!anyone_captures(after_opening(quiet)), quiet);
  }
  CHECK(threats({}, after_opening("4 5")).empty());
  for (const char* const saved : {"5", "6", "5 5 5"}) {
    Position board = after_opening(saved);
    board.set_to_move(Side::South);
    CHECK(fired(play({}, board, Pit{4}), Rule::RepeatTurn));
  }
  const auto answer_of = [](const std::string& place) {
    const auto& choices = find_step(openings_course(), place)->step().body.get<QuizStep>().choices;
    return std::find_if(choices.begin(), choices.end(),
                        [](const auto& each) { return each.correct; })
        ->text.in(Language::English);
  };
  CHECK(answer_of("first-move/solved") == "It is a draw");
  CHECK(answer_of("test/first") == "Pit 5");
  CHECK(answer_of("test/against-two") == "Pit 4, then pit 6");
  CHECK(answer_of("test/against-six") == "Pit 1");
}

}  // namespace mangala::test
