#include "tests/support/simulated_class.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/dice.hpp"
#include "base/mapped.hpp"
#include "base/stable_hash.hpp"
#include "lesson/deal.hpp"
#include "rules/position.hpp"
#include "scene/offers.hpp"
#include "tests/support/believer.hpp"
#include "tests/support/learner.hpp"

namespace mangala::test {
namespace {

constexpr std::array given_names{
    "Ayşe",  "Zeynep", "Elif",  "Defne", "Ecrin", "İrem",  "Yağmur", "Özge",  "Gökçe", "Şevval",
    "Nehir", "Ilgın",  "Çağla", "Öykü",  "Buse",  "Yusuf", "Ömer",   "Eymen", "Çınar", "İlker",
    "Kerem", "Göktuğ", "Yiğit", "Barış", "Emir",  "Uğur",  "Doruk",  "Tuğra", "Can",   "Ali Efe"};
constexpr std::array surnames{"Yılmaz", "Kaya",  "Demir",   "Şahin", "Çelik",   "Yıldız",
                              "Öztürk", "Aydın", "Özdemir", "Işık",  "Doğan",   "Kılıç",
                              "Aslan",  "Çetin", "Koç",     "Kurt",  "Şimşek",  "Polat",
                              "Güneş",  "Ünal",  "Bulut",   "Gül",   "Karataş", "Yalçın",
                              "Sönmez", "İnce",  "Tekin",   "Acar",  "Bozkurt", "Uçar"};
/// The commoner ones are listed more than once.
constexpr std::array usual_beliefs{
    "no-stone-left",   "no-stone-left",    "no-stone-left",      "pair-counted-early",
    "odd-pit-taken",   "odd-pit-taken",    "pair-in-own-row",    "capture-without-own-stone",
    "passing-repeats", "their-store-sown", "leftovers-to-owner", "leftovers-to-owner"};

template <typename Items>
auto drawn_from(const Items& items, SeededDice& dice) {
  return items[static_cast<std::size_t>(dice.below(static_cast<int>(items.size())))];
}

SeededDice dice_named(const std::string& name) {
  return SeededDice(std::stoull(stable_hash(name), nullptr, 16));
}

std::string profile_id(const Pupil& pupil) {
  return stable_hash(pupil.name + pupil.number);
}

/// One go at one question.
class Go {
 public:
  explicit Go(const Question& question)
      : question_(question),
        knower_(question),
        activity_(
            make_activity({question.ref.lesson().steps[question.ref.step_index], question.plan,
                           question.ref.lesson().mode == Mode::Test ? Style::Test : Style::Practice,
                           &runner_, Budget().nodes})) {}

  /// `right`, `hint`, `slip-N`, or the name of a misconception. Empty if its holder would not err.
  std::vector<Deed> answer(const std::string& manner) {
    if (manner == "hint") {
      send({Command::Kind::Hint});
    } else if (manner.starts_with("slip")) {
      SeededDice dice = dice_named(manner + question_.id);
      tap_at_random(dice, 1);
    } else if (manner != "right" && !err_by(manner)) {
      return {};
    }
    return finish();
  }

  std::vector<Deed> answer_at_random(SeededDice& dice) {
    tap_at_random(dice, 4);
    return finish();
  }

 private:
  void send(const Command& command) {
    if (offers(view_, command)) {
      if (command.kind == Command::Kind::Hint) {
        deeds_.emplace_back(TookHint{});
      }
      activity_->handle(command);
      activity_->poll();
      for (Deed& deed : activity_->take_deeds()) {
        deeds_.push_back(std::move(deed));
      }
      view_ = activity_->view();
    }
  }

  [[nodiscard]] bool has_erred() const {
    const auto judged = deeds_.empty()
                            ? std::nullopt
                            : judge_deed(question_.ref.step(), question_.plan, deeds_.back(), {});
    return judged && judged->verdict == Verdict::Wrong;
  }

  bool err_by(const std::string& belief) {
    for (const std::vector<Command>& commands : Believer(belief, question_).answers(view_)) {
      Go trial(question_);
      for (std::size_t sent = 0; sent < commands.size(); ++sent) {
        trial.send(commands[sent]);
        if (trial.has_erred()) {
          std::for_each_n(commands.begin(), sent + 1, [this](const Command& each) { send(each); });
          return true;
        }
      }
    }
    return false;
  }

  Command any_command(SeededDice& dice) const {
    if (view_.expects == Expects::Option) {
      return Command::choose(
          static_cast<std::size_t>(dice.below(static_cast<int>(view_.options.size()))));
    }
    return Command::tap(
        view_.expects == Expects::OwnPit
            ? Hole(view_.mover, drawn_from(legal_moves(view_.boards.front().position), dice))
            : drawn_from(all_holes(question_.plan.rules.pits), dice));
  }

  void tap_at_random(SeededDice& dice, int times) {
    for (; times > 0 && !view_.done; --times) {
      send(any_command(dice));
      send({Command::Kind::Go});
    }
  }

  /// A test's task goes on after a wrong move, when there is no right one left to play.
  std::vector<Deed> finish() {
    SeededDice dice(0);
    for (int patience = 200; patience > 0 && !view_.done; --patience) {
      const bool is_lost = question_.ref.lesson().mode == Mode::Test && has_erred();
      send(is_lost ? any_command(dice) : knower_.right_command(view_));
    }
    return deeds_;
  }

  const Question& question_;
  Learner knower_;
  InlineRunner runner_;
  std::unique_ptr<Activity> activity_;
  StepView view_ = activity_->view();
  std::vector<Deed> deeds_;
};

/// The first in which they do something is the one in which they answer.
std::vector<std::string> manners_of(const SimulatedPupil& pupil, const Question& question,
                                    std::int64_t time, SeededDice& dice) {
  std::vector<std::string> manners;
  for (const HeldBelief& belief : pupil.beliefs) {
    if (time < belief.until && find_misconception(belief.name)->applies(question.plan.rules)) {
      manners.push_back(belief.name);
    }
  }
  const auto weeks = std::max<std::int64_t>(0, (time - in_week(0)) / (in_week(1) - in_week(0)));
  const int hardness = question.plan.moves.size() > 1 ? 2 : 1;
  if (dice.below(100) < std::int64_t{10} * pupil.slip_percent * hardness / (10 + weeks)) {
    const int kind = dice.below(5);
    manners.push_back(kind == 0 ? "hint" : "slip-" + std::to_string(kind));
  }
  manners.emplace_back("right");
  return manners;
}

}  // namespace

SimulatedClass::SimulatedClass(std::size_t size, std::uint64_t seed) : seed_(seed) {
  SeededDice dice(seed);
  std::set<std::string> names;
  int number = 100 + dice.below(400);
  while (pupils.size() < size) {
    std::string name = std::string(drawn_from(given_names, dice)) + " ";
    name += drawn_from(surnames, dice);
    if (!names.insert(name).second) {
      continue;
    }
    number += 1 + dice.below(9);
    SimulatedPupil pupil{.pupil = {name, std::to_string(number)},
                         .slip_percent = 5 * dice.below(6),
                         .absent_percent = dice.below(4) == 0 ? 25 : 3,
                         .taps_at_random = dice.below(25) == 0};
    for (int beliefs = dice.below(3); beliefs > 0; --beliefs) {
      pupil.beliefs.push_back({drawn_from(usual_beliefs, dice), in_week(2 + dice.below(18))});
    }
    pupils.push_back(std::move(pupil));
  }
}

SimulatedClass::SimulatedClass(std::vector<SimulatedPupil> chosen, std::uint64_t seed)
    : pupils(std::move(chosen)), seed_(seed) {}

std::vector<Pupil> SimulatedClass::list() const {
  return mapped(pupils, [](const SimulatedPupil& each) { return each.pupil; });
}

SimulatedClass::Rehearsed& SimulatedClass::rehearsed(const StepRef& ref,
                                                     const std::string& pupil_id) {
  std::map<std::string, Rehearsed>& known = rehearsed_[&*ref.pack];
  if (!known.contains(ref.place())) {
    known.emplace(ref.place(), Rehearsed{question_at(ref, {})});
  }
  Rehearsed& own = known.at(ref.place());
  if (!ref.lesson().own_boards) {
    return own;
  }
  const Question dealt = dealt_to(pupil_id, own.question, {});
  return known.try_emplace(ref.place() + dealt.version, Rehearsed{dealt}).first->second;
}

Submission SimulatedClass::sit(const SimulatedPupil& pupil, const Shared<Pack>& pack,
                               std::int64_t time, const std::vector<std::string>& lessons) {
  const std::string id = profile_id(pupil.pupil);
  SeededDice dice = dice_named(id + pack->id + std::to_string(seed_) + std::to_string(time));
  Answers answers;
  for (const StepRef& ref : all_steps_of(pack)) {
    if (!lessons.empty() && std::count(lessons.begin(), lessons.end(), ref.lesson().id) == 0) {
      continue;
    }
    Rehearsed& known = rehearsed(ref, id);
    const Question& question = known.question;
    if (!question.is_marked()) {
      continue;
    }
    std::vector<Deed> deeds;
    if (pupil.taps_at_random) {
      deeds = Go(question).answer_at_random(dice);
    }
    for (const std::string& manner : manners_of(pupil, question, time, dice)) {
      if (deeds.empty()) {
        const auto [found, is_new] = known.deeds.try_emplace(manner);
        deeds = is_new ? found->second = Go(question).answer(manner) : found->second;
      }
    }
    for (Deed& deed : deeds) {
      time += 2000 + dice.below(15'000);
      answers.push_back(
          {ref.place(), question.id, ref.lesson().mode, time, std::move(deed), question.version});
    }
  }
  return {pupil.pupil, pack->id, time / 1000 + 1, {id}, without_superseded(answers)};
}

bool SimulatedClass::is_absent(const SimulatedPupil& pupil, const Pack& pack) const {
  return dice_named(profile_id(pupil.pupil) + pack.id + std::to_string(seed_)).below(100) <
         pupil.absent_percent;
}

Inbox SimulatedClass::hand_in(const Shared<Pack>& pack, std::int64_t time,
                              const std::vector<std::string>& lessons) {
  Inbox inbox;
  for (const SimulatedPupil& pupil : pupils) {
    if (!is_absent(pupil, *pack)) {
      Submission submission = sit(pupil, pack, time, lessons);
      inbox.received.push_back(
          {Message::literal(result_file_name(submission)), std::move(submission)});
    }
  }
  return inbox;
}

ClassRecord SimulatedClass::empty_record(const std::string& name) const {
  ClassRecord record{.key = ClassKey{1}, .name = name};
  for (const SimulatedPupil& pupil : pupils) {
    record.pupils.push_back({static_cast<PupilKey>(record.pupils.size() + 1), pupil.pupil});
  }
  return record;
}

void SimulatedClass::set(ClassRecord& record, const Assignment& assignment) {
  record.assignments.push_back(assignment);
  const std::vector<PupilKey>& chosen = assignment.only_for;
  for (std::size_t index = 0; index < pupils.size(); ++index) {
    PupilRecord& pupil = record.pupils.at(index);
    const bool is_set = chosen.empty() || std::count(chosen.begin(), chosen.end(), pupil.key) > 0;
    if (is_set && !is_absent(pupils[index], *assignment.pack())) {
      Submission work = sit(pupils[index], assignment.pack(), assignment.time, assignment.lessons);
      pupil.results.push_back(
          {static_cast<ResultKey>(record.assignments.size() * pupils.size() + index),
           {Message::literal(result_file_name(work)), std::move(work)}});
    }
  }
}

ClassRecord SimulatedClass::record_after(const std::vector<Shared<Pack>>& packs) {
  ClassRecord record = empty_record();
  int week = 0;
  for (const Shared<Pack>& pack : packs) {
    set(record, {.editions = {pack}, .time = in_week(week++)});
  }
  return record;
}

}  // namespace mangala::test
