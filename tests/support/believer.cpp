#include "tests/support/believer.hpp"

#include <algorithm>
#include <set>

#include "base/mapped.hpp"
#include "explain/words.hpp"
#include "lesson/steps/predict.hpp"
#include "lesson/steps/quiz.hpp"
#include "lesson/steps/select.hpp"
#include "lesson/steps/sow.hpp"
#include "lesson/steps/task.hpp"
#include "rules/position.hpp"
#include "search/goal.hpp"

namespace mangala::test {
namespace {

void move_to_store(Position& board, Hole from, Side taker, int stones) {
  board.set_stones(from, board.stones(from) - stones);
  board.set_stones(Hole::store(taker), board.store(taker) + stones);
}

bool has_fired(const std::vector<Rule>& fired, Rule rule) {
  return std::count(fired.begin(), fired.end(), rule) > 0;
}

}  // namespace

/// The holes that are sown, from the one after the origin round to the origin.
std::vector<Hole> Believer::ring(const Position& board, Hole origin) const {
  std::vector<Hole> holes = all_holes(rules_.pits);
  if (holds("wrong-way")) {
    std::reverse(holes.begin(), holes.end());
  }
  std::rotate(holes.begin(), std::find(holes.begin(), holes.end(), origin) + 1, holes.end());
  const bool sows_own_store =
      holds("own-store-sown") || (rules_.sow_store && !holds("own-store-skipped"));
  std::erase_if(holes, [&](Hole hole) {
    if (hole.is_store()) {
      return hole.side() == origin.side() ? !sows_own_store : !holds("their-store-sown");
    }
    return (holds("castle-skipped") && board.is_castle(hole)) ||
           (hole == origin &&
            (rules_.skip_origin ? !holds("own-pit-sown") : holds("own-pit-skipped")));
  });
  return holes;
}

std::vector<Pit> Believer::moves_on(const Position& board) const {
  std::vector<Pit> pits = legal_moves(board);
  const Side other = opponent(board.to_move().value());
  if (rules_.must_feed && !holds("feeding-forgotten") && board.row_stones(other) == 0) {
    const int extra = holds("stone-left") || holds("own-store-sown") ? 1 : 0;
    std::erase_if(pits, [&](Pit pit) {
      const int stones = board.stones({opponent(other), pit});
      return pit.number + stones - (stones == 1 && holds("stone-left") ? 0 : extra) <= rules_.pits;
    });
  }
  return pits;
}

bool Believer::may_build(const Position& before, Hole hole) const {
  const Side mover = *before.to_move();
  if (hole.side() == mover) {
    return holds("castle-in-own-row") && castles_owned(before, mover) < rules_.castles;
  }
  const bool is_protected =
      !rules_.castle_last_pit && hole.pit().number == rules_.pits && !holds("castle-in-last-pit");
  const bool is_twin =
      !rules_.twin_castles && before.is_castle({mover, hole.pit()}) && !holds("castle-in-twin-pit");
  const bool has_enough =
      castles_owned(before, mover) >= rules_.castles && !holds("castle-over-limit");
  return !is_protected && !is_twin && !has_enough;
}

/// The pits that are taken as twos and threes.
std::vector<Hole> Believer::chain(const Result& result, const Position& before) const {
  const Side mover = *before.to_move();
  const Hole last = result.path.back();
  const auto fits = [&](Hole hole) {
    const int count = result.after.stones(hole) - (holds("twos-counted-early") ? 1 : 0);
    return count == 2 || count == 3;
  };
  std::vector<Hole> round = all_holes(rules_.pits);
  std::erase_if(round, [](Hole hole) { return hole.is_store(); });
  if (last.is_store() || last.side() == mover || !fits(last)) {
    std::erase_if(round, [&](Hole hole) {
      const bool is_passed = result.after.stones(hole) > before.stones(hole);
      return !fits(hole) || !(hole.side() == mover ? hole == last && holds("twos-in-own-row")
                                                   : is_passed && holds("twos-on-the-way"));
    });
    return round;
  }
  std::vector<Hole> taken{last};
  if (holds("chain-missed") || holds("twos-counted-early")) {
    return taken;
  }
  std::rotate(round.begin(), std::find(round.begin(), round.end(), Hole(mover, Pit{1})),
              round.end());
  const auto end = std::find(round.begin(), round.end(), last);
  for (auto hole = std::make_reverse_iterator(end); hole != round.rend(); ++hole) {
    if ((hole->side() == mover && !holds("chain-into-own-row")) ||
        (!fits(*hole) && !holds("chain-past-gap"))) {
      break;
    }
    if (fits(*hole)) {
      taken.push_back(*hole);
    }
  }
  if (holds("chain-forwards")) {
    taken.insert(taken.end(), end + 1, std::find_if_not(end, round.end(), fits));
  }
  return taken;
}

void Believer::take_chain(Result& result, const Position& before) const {
  const Side mover = *before.to_move();
  Result taken = result;
  for (const Hole hole : chain(result, before)) {
    const int stones = result.after.stones(hole) - (holds("twos-counted-early") ? 1 : 0);
    move_to_store(taken.after, hole, mover, stones);
    taken.captured += stones;
    taken.fired = {Rule::TwosAndThrees};
    if (hole.side() != mover) {
      taken.victims.push_back(hole);
    }
  }
  if (taken.after.row_stones(opponent(mover)) > 0 || rules_.grand_slam ||
      holds("grand-slam-taken")) {
    result = taken;
  }
}

std::optional<Rule> Believer::rule_for(int count, Hole hole, const Position& before) const {
  const bool is_own = hole.side() == before.to_move();
  const bool pairs = (rules_.pairing && !holds("pairing-missed")) || holds("pairing-assumed");
  const int paired = count - (holds("pair-counted-early") ? 1 : 0);
  const bool is_for_the_chain = rules_.twos_and_threes && count == 2;
  if (pairs && paired > 0 && paired % 2 == 0 && (!is_own || holds("pair-in-own-row")) &&
      !is_for_the_chain) {
    return Rule::Pairing;
  }
  if (count - (holds("castle-counted-early") ? 1 : 0) == 3 && may_build(before, hole)) {
    return Rule::Castle;
  }
  return holds("odd-pit-taken") && !is_own ? std::optional(Rule::Pairing) : std::nullopt;
}

void Believer::take_from_rows(Result& result, const Position& before) const {
  const Side mover = *before.to_move();
  for (const Hole hole : all_holes(rules_.pits)) {
    const int count = result.after.stones(hole);
    std::optional<Rule> rule = hole.is_store() ? std::nullopt : rule_for(count, hole, before);
    // Whoever counts threes on the way does not spare the last pit among them.
    if (holds("castle-on-the-way") && count == 3 &&
        hole == Hole(opponent(mover), Pit{rules_.pits}) &&
        castles_owned(before, mover) < rules_.castles &&
        (hole != result.path.back() || has_fired(result.fired, Rule::Castle))) {
      rule = Rule::Castle;
    }
    const bool counts_on_the_way =
        hole.side() != mover && count > before.stones(hole) &&
        holds(rule == Rule::Castle ? "castle-on-the-way" : "pair-on-the-way");
    if (!rule || count == 0 || (hole != result.path.back() && !counts_on_the_way)) {
      continue;
    }
    const bool leaves_own = rule == Rule::Castle
                                ? holds("castle-counted-early")
                                : holds("pair-counted-early") || holds("pair-without-own-stone");
    const int taken = count - (leaves_own ? 1 : 0);
    move_to_store(result.after, hole, mover, taken);
    result.after.set_castle(hole, rule == Rule::Castle && taken == count && hole.side() != mover);
    result.captured += taken;
    result.fired.push_back(*rule);
    if (hole.side() != mover && result.victims.empty()) {
      result.victims = {hole};
    }
  }
}

void Believer::take_by_empty_pit(Result& result, Side mover) const {
  const Hole last = result.path.back();
  const bool captures =
      holds("capture-assumed") ||
      (rules_.empty_pit_capture != EmptyPitCapture::Off && !holds("capture-missed"));
  if (!captures || last.is_store() || result.after.stones(last) != 1 || result.captured > 0 ||
      (last.side() != mover && !holds("capture-in-their-row"))) {
    return;
  }
  const Hole across = facing(last, rules_.pits);
  const int facing_stones = result.after.stones(across);
  const bool takes_lone =
      holds("facing-empty-taken") ||
      (rules_.empty_pit_capture == EmptyPitCapture::Always && !holds("facing-empty-missed"));
  if (facing_stones == 0 && (!takes_lone || last.side() != mover)) {
    return;
  }
  const int own = holds("capture-without-own-stone") && facing_stones > 0 ? 0 : 1;
  move_to_store(result.after, across, mover, facing_stones);
  move_to_store(result.after, last, mover, own);
  result.captured = facing_stones + own;
  result.fired.push_back(Rule::EmptyPitCapture);
  if (facing_stones > 0) {
    result.victims = {last.side() == mover ? across : last};
  }
}

void Believer::finish(Result& result, Side mover) const {
  Position& board = result.after;
  const Hole store = Hole::store(mover);
  const Hole last = result.path.back();
  const bool repeats = holds("own-store-sown") || (rules_.repeat_turn && !holds("repeat-missed"));
  const bool again =
      (repeats && last == store) ||
      (holds("passing-repeats") && std::count(result.path.begin(), result.path.end(), store) > 0) ||
      (holds("pairing-repeats") && has_fired(result.fired, Rule::Pairing)) ||
      (holds("capture-repeats") && has_fired(result.fired, Rule::EmptyPitCapture)) ||
      (holds("castle-repeats") && board.is_castle(last) && last.side() != mover);
  if (again) {
    result.fired.push_back(Rule::RepeatTurn);
  }
  board.set_to_move(again ? mover : opponent(mover));
  const bool needs_both_rows = rules_.ends_when == EndsWhen::EmptyRow || holds("empty-row-ends");
  if (needs_both_rows ? board.row_stones(Side::South) > 0 && board.row_stones(Side::North) > 0
                      : !moves_on(board).empty()) {
    return;
  }
  result.fired.push_back(Rule::Collect);
  board.set_to_move(std::nullopt);
  const bool owner_keeps = holds("leftovers-to-owner") || (rules_.leftovers == Leftovers::Owner &&
                                                           !holds("leftovers-to-empty-side"));
  for (const Hole hole : all_holes(rules_.pits)) {
    const Side taker = owner_keeps ? hole.side() : opponent(hole.side());
    const int stones = hole.is_store() ? 0 : board.stones(hole);
    result.collected += taker == question_.plan.learner ? stones : 0;
    move_to_store(board, hole, taker, stones);
  }
}

Believer::Result Believer::play(const Position& board, Pit pit) const {
  const Side mover = *board.to_move();
  const Hole origin(mover, pit);
  const auto stones = static_cast<std::size_t>(board.stones(origin));
  const bool leaves_one = holds("stone-left") || (rules_.leave_one && !holds("no-stone-left"));
  Result result{board};
  if (stones > 1 ? leaves_one : holds("lone-stone-left")) {
    result.path = {origin};
  }
  const std::vector<Hole> holes = ring(board, origin);
  for (std::size_t next = 0; result.path.size() < stones; ++next) {
    result.path.push_back(holes[next % holes.size()]);
  }
  result.after.set_stones(origin, 0);
  for (const Hole hole : result.path) {
    const Hole rest = board.is_castle(hole)
                          ? Hole::store(holds("their-castle-pays") ? mover : opponent(hole.side()))
                          : hole;
    result.after.set_stones(rest, result.after.stones(rest) + 1);
  }
  if (rules_.twos_and_threes && !holds("twos-missed")) {
    take_chain(result, board);
  }
  take_from_rows(result, board);
  take_by_empty_pit(result, mover);
  finish(result, mover);
  return result;
}

std::vector<std::vector<Command>> Believer::predictions(const StepView& view) const {
  const Move& move = question_.plan.moves.front();
  const Result result = play(move.before, move.pit);
  const int gain = result.after.store(move.mover) - move.before.store(move.mover);
  std::vector<Message> said;
  switch (question_.ref.step().body.get<PredictStep>().ask.value()) {
    case Ask::Landing:
      return {{Command::tap(result.path.back())}};
    case Ask::Captured:
      said = {
          Message::literal(std::to_string(holds("gain-called-capture") ? gain : result.captured))};
      break;
    case Ask::Gain:
      said = {Message::literal(std::to_string(holds("sown-stones-forgotten")
                                                  ? result.captured + result.collected
                                              : holds("own-row-forgotten") ? gain - result.collected
                                                                           : gain))};
      break;
    case Ask::Rule:
      said = result.fired.empty() ? std::vector{msg("predict.no-rule")}
                                  : mapped(result.fired, rule_name);
      break;
    case Ask::NextPlayer:
      said = {msg(result.after.to_move() == move.mover ? "predict.me-again" : "predict.opponent")};
      said = result.after.to_move() ? said : std::vector{msg("predict.nobody")};
  }
  std::vector<std::vector<Command>> all;
  for (std::size_t index = 0; index < view.options.size(); ++index) {
    for (const Message& words : said) {
      if (words.in(Language::English) == view.options[index].text.in(Language::English)) {
        all.push_back({Command::choose(index)});
      }
    }
  }
  return all;
}

std::vector<Command> Believer::selection() const {
  const Find find = *question_.ref.step().body.get<SelectStep>().find;
  const std::optional<Rule> rule = rule_of(find);
  const Side learner = question_.plan.learner;
  Position board = *question_.plan.start;
  board.set_to_move(find == Find::Threatened ? opponent(learner) : learner);
  std::set<Hole> holes;
  for (const Pit pit : moves_on(board)) {
    const Result result = play(board, pit);
    if (find == Find::Threatened) {
      holes.insert(result.victims.begin(), result.victims.end());
    } else if (!rule || has_fired(result.fired, *rule)) {
      holes.emplace(learner, pit);
    }
  }
  std::vector<Command> commands = mapped(holes, Command::tap);
  commands.push_back({Command::Kind::Go});
  return commands;
}

/// For a defence, `needed` is what the opponent may gain, as a negative number.
bool Believer::succeeds(const Position& board, Pit pit, int needed, int moves_left) const {
  const Goal& goal = question_.plan.proof->goal;
  const Side learner = question_.plan.learner;
  const bool is_own = board.to_move() == learner;
  if (--patience_ < 0) {
    return false;
  }
  const Result result = play(board, pit);
  const Position& after = result.after;
  int now = after.store(learner) - board.store(learner);
  if (goal.type == GoalType::Defend) {
    now = board.store(opponent(learner)) - after.store(opponent(learner));
  } else if (goal.type == GoalType::Capture) {
    now = is_own ? result.captured : 0;
  } else if (goal.type == GoalType::Rule) {
    const bool counts = goal.rule == Rule::Collect ? result.collected > 0
                                                   : is_own && has_fired(result.fired, goal.rule);
    now = counts ? 1 : 0;
  }
  needed -= now;
  moves_left -= is_own ? 1 : 0;
  const bool defends = goal.type == GoalType::Defend;
  const bool own_is_next = after.to_move() == learner;
  if (defends ? needed > 0 : needed <= 0) {
    return !defends;
  }
  if (!after.to_move() || (defends && own_is_next && !is_own)) {
    return defends;
  }
  const std::vector<Pit> pits = moves_on(after);
  const auto works = [&](Pit next) {
    return succeeds(after, next, needed, moves_left);
  };
  return own_is_next ? moves_left > 0 && std::any_of(pits.begin(), pits.end(), works)
                     : std::all_of(pits.begin(), pits.end(), works);
}

std::vector<std::vector<Command>> Believer::first_moves() const {
  const Goal& goal = question_.plan.proof->goal;
  const Position& start = *question_.plan.start;
  const auto moves_for = [&](int needed) {
    std::vector<std::vector<Command>> all;
    for (const Pit pit : legal_moves(rules_, start)) {
      if (succeeds(start, pit, needed, move_limit(goal).value_or(6))) {
        all.push_back({Command::tap({question_.plan.learner, pit})});
      }
    }
    return all;
  };
  int needed = row_of(goal.type).need(goal, start, question_.plan.learner);
  if (asks_for_the_most(question_.ref.step().body.get<TaskStep>().goal->goal)) {
    for (needed = 1; !moves_for(needed + 1).empty();) {
      ++needed;
    }
  }
  const auto found = moves_for(goal.type == GoalType::Defend ? -needed : needed);
  return patience_ < 0 ? std::vector<std::vector<Command>>() : found;
}

std::vector<std::vector<Command>> Believer::answers(const StepView& view) const {
  const Step& step = question_.ref.step();
  const StepPlan& plan = question_.plan;
  if (step.is<SowStep>()) {
    return {mapped(play(*plan.start, plan.moves.front().pit).path, Command::tap)};
  }
  if (step.is<PredictStep>()) {
    return predictions(view);
  }
  if (const auto* const quiz = step.body.as<QuizStep>()) {
    std::vector<std::vector<Command>> lures;
    for (std::size_t index = 0; index < quiz->choices.size(); ++index) {
      const Misconception* const behind = quiz->choices[index].misconception;
      if (behind != nullptr && behind->name == belief_) {
        lures.push_back({Command::choose(index)});
      }
    }
    return lures;
  }
  if (step.is<SelectStep>() && step.body.get<SelectStep>().find) {
    const std::vector<Command> commands = selection();
    return commands.size() > 1 ? std::vector<std::vector<Command>>{commands}
                               : std::vector<std::vector<Command>>();
  }
  const bool is_about_rules = plan.proof && plan.proof->goal.type != GoalType::Move &&
                              plan.proof->goal.type != GoalType::Best;
  return is_about_rules ? first_moves() : std::vector<std::vector<Command>>();
}

}  // namespace mangala::test
