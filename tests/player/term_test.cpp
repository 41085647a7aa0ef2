#include <doctest/doctest.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <set>

#include "tests/player/quizzes.hpp"

namespace mangala::test {

// Simulated pupils work through a pack that their teacher keeps editing. The test keeps its own
// tally of what they did, from the screen alone, and works out the grades without the engine.

namespace {

enum class Kind : std::uint8_t { Quiz, Task, Sow };

struct PlannedStep {
  std::string id;
  Kind kind = Kind::Quiz;
  /// Each makes another question of it.
  int version = 0;
  std::vector<std::string> choices{"red", "green", "blue"};
  std::string key = "red";

  [[nodiscard]] std::string title() const { return id + " " + std::to_string(version); }

  [[nodiscard]] std::string json() const {
    std::string keys = R"("type": "sow", "move": 4)";
    if (kind == Kind::Task) {
      keys =
          R"("type": "task", "goal": {"type": "rule", "rule": "repeat-turn", "times": 2, "moves": 2})";
    } else if (kind == Kind::Quiz) {
      keys = R"("type": "quiz", "choices": [)";
      for (const std::string& choice : choices) {
        keys +=
            R"({"text": ")" + choice + R"(", "correct": )" + (choice == key ? "true}," : "false},");
      }
      keys += "]";
    }
    return R"({"id": ")" + id + R"(", "title": ")" + title() +
           R"(", "position": "2,2,0,4,3,1/3,3,3,3,3,3 )" +
           std::to_string(kind == Kind::Quiz ? 0 : version) + R"(-0 S", )" + keys + "}";
  }
};

struct PlannedLesson {
  std::string id;
  bool is_test = false;
  std::vector<PlannedStep> steps{
      {id + "1"}, {id + "2", Kind::Task}, {id + "3"}, {id + "4", Kind::Sow}};
};

struct Act {
  bool in_test = false;
  /// A choice, "hint", "wrong", "on-track" or "solved".
  std::string what;
};

struct Child {
  std::string name;
  std::size_t device = 0;
  /// By the title of the question.
  std::map<std::string, std::vector<Act>> acts;
};

/// Can be made to die between writing a file and removing those that it replaces.
class Device final : public MemoryStorage {
 public:
  void remove(const std::string& name) override {
    if (!is_dying) {
      MemoryStorage::remove(name);
    }
  }

  bool is_dying = false;
};

struct Tab {
  std::unique_ptr<Driver> player;
  /// As they were when the tab was opened.
  std::vector<PlannedLesson> lessons;
};

std::size_t acts_in_whole_answer(Kind kind) {
  constexpr std::array<std::size_t, 3> counts{1, 2, 4};
  return counts.at(static_cast<std::size_t>(kind));
}

std::string test_grade(const PlannedStep& step, const std::vector<Act>& acts) {
  const bool is_right = std::all_of(acts.begin(), acts.end(), [&](const Act& act) {
    return act.what == step.key || act.what == "on-track" || act.what == "solved";
  });
  return is_right && acts.size() == acts_in_whole_answer(step.kind) ? "first-time" : "not-solved";
}

std::string practice_grade(const PlannedStep& step, const std::vector<Act>& acts) {
  std::string grade = "first-time";
  for (const Act& act : acts) {
    if (act.what == step.key || act.what == "solved") {
      return grade;
    }
    if (act.what == "hint") {
      grade = grade == "first-time" ? "with-hints" : grade;
    } else if (act.what != "on-track") {
      grade = "after-mistakes";
    }
  }
  return "not-solved";
}

std::vector<Act> acts_at(const Child& child, const PlannedStep& step, bool in_test) {
  const auto found = child.acts.find(step.title());
  std::vector<Act> acts = found == child.acts.end() ? std::vector<Act>() : found->second;
  std::erase_if(acts, [&](const Act& act) { return act.in_test != in_test; });
  return acts;
}

bool has_touched(const Child& child, const std::string& id) {
  return std::any_of(child.acts.begin(), child.acts.end(),
                     [&](const auto& each) { return each.first.starts_with(id); });
}

class Term {
 public:
  explicit Term(unsigned seed) : random_(seed) {
    for (const Child& child : children_) {
      Driver player({}, &devices_.at(child.device));
      player.host().run_number += 1000 * child.device;
      if (!player.shows("new-profile")) {
        player.tap("profile");
      }
      player.tap("new-profile");
      player.give_name(child.name);
    }
  }

  void go_on() {
    Child& child = children_.at(static_cast<std::size_t>(random_.between(0, 3)));
    Tab& tab = tabs_.at(2 * child.device + static_cast<std::size_t>(random_.between(0, 1)));
    const int event = random_.between(0, 39);
    if (event == 0) {
      edit();
    } else if (event < 3) {
      tab = {};
    } else if (event < 5) {
      hand_in(child, tab);
    } else if (event == 5) {
      devices_.at(child.device).is_dying = true;
      work(child, tab);
      tab = {};
      devices_.at(child.device).is_dying = false;
    } else {
      for (int count = random_.between(1, 3); count > 0; --count) {
        work(child, tab);
      }
    }
  }

  void check_report() {
    for (Child& child : children_) {
      hand_in(child, tabs_.at(2 * child.device));
    }
    const Report report = make_report(pack(), inbox_);
    std::multiset<std::string> told;
    for (const PupilReport& pupil : report.pupils) {
      std::map<std::string, std::string> grades;
      for (std::size_t column = 0; column < pupil.answers.size(); ++column) {
        if (pupil.answers[column].grade != Grade::NotAsked) {
          grades[report.questions[column].ref.step().id] =
              grade_names.of(pupil.answers[column].grade);
        }
      }
      told.insert(row_of(pupil.pupil.name, grades));
    }
    std::multiset<std::string> tallied;
    for (const Child& child : children_) {
      tallied.insert(row_of(child.name, tally_of(child)));
    }
    CHECK(std::accumulate(told.begin(), told.end(), std::string()) ==
          std::accumulate(tallied.begin(), tallied.end(), std::string()));
  }

  std::set<std::string> grades_seen;

 private:
  static std::string row_of(std::string name, const std::map<std::string, std::string>& grades) {
    for (const auto& [step, grade] : grades) {
      name.append(" ").append(step).append("=").append(grade);
    }
    return name + "\n";
  }

  std::map<std::string, std::string> tally_of(const Child& child) {
    std::map<std::string, std::string> grades;
    for (const PlannedLesson& lesson : lessons_) {
      for (const PlannedStep& step :
           has_touched(child, lesson.id) ? lesson.steps : std::vector<PlannedStep>()) {
        const std::vector<Act> acts = acts_at(child, step, lesson.is_test);
        std::string grade = has_touched(child, step.id) ? "changed" : "not-tried";
        if (!acts.empty()) {
          grade = lesson.is_test ? test_grade(step, acts) : practice_grade(step, acts);
        }
        grades[step.id] = *grades_seen.insert(grade).first;
      }
    }
    return grades;
  }

  [[nodiscard]] Shared<Pack> pack() const {
    std::string json = R"({"format": "mangala-pack", "version": 1, "id": "p", "lessons": [)";
    for (const PlannedLesson& lesson : lessons_) {
      json += R"({"id": ")" + lesson.id + R"(", "title": ")" + lesson.id + R"(", "mode": ")" +
              (lesson.is_test ? "test" : "practice") + R"(", "steps": [)";
      for (const PlannedStep& step : lesson.steps) {
        json += step.json() + ",";
      }
      json += "]},";
    }
    return load_pack(json + "]}");
  }

  void edit() {
    PlannedLesson& lesson = lessons_.at(static_cast<std::size_t>(random_.between(0, 2)));
    PlannedStep& step = lesson.steps.at(static_cast<std::size_t>(random_.between(0, 3)));
    switch (random_.between(0, 4)) {
      case 0:
        ++step.version;
        break;
      case 1:
        step.key = random_.pick(step.choices);
        break;
      case 2:
        std::reverse(step.choices.begin(), step.choices.end());
        break;
      case 3:
        std::reverse(lesson.steps.begin(), lesson.steps.end());
        break;
      default:
        lessons_.at(1).is_test = true;
    }
  }

  /// Brings the tab to the front, and makes it the child's.
  void take(const Child& child, Tab& tab) {
    if (!tab.player) {
      tab = {std::make_unique<Driver>(std::vector<Shared<Pack>>{pupils_copy(*pack())},
                                      &devices_.at(child.device)),
             lessons_};
      tab.player->choose(child.name);
    }
    Driver& player = *tab.player;
    player.app().set_hidden(false);
    player.wait(1);
    if (player.text(player.shows("pupil") ? "pupil" : "profile") != child.name) {
      player.app().context().close_all_but(1);
      player.settle();
      player.tap("profile");
      player.choose(child.name);
    }
  }

  static void follow_link(Driver& player, const std::string& address) {
    player.app().show_pack(player.app().context().library().packs().front(), address);
    player.settle();
  }

  void hand_in(const Child& child, Tab& tab) {
    take(child, tab);
    Driver& player = *tab.player;
    follow_link(player, "");
    player.tap("hand-in");
    player.tap("me");
    player.host().saved_files.clear();
    player.tap("result-save");
    player.tap("result-copy");
    for (int copies = random_.between(1, 2); copies > 0; --copies) {
      inbox_.add(
          {}, random_.coin() ? player.host().clipboard : player.host().saved_files.begin()->second);
    }
  }

  void work(Child& child, Tab& tab) {
    take(child, tab);
    Driver& player = *tab.player;
    if (!player.shows("steps") || random_.between(0, 5) == 0) {
      const PlannedLesson lesson = random_.pick(tab.lessons);
      follow_link(player, lesson.id + "/" + random_.pick(lesson.steps).id);
    }
    if (player.shows("me")) {
      player.tap("me");
    }
    for (const PlannedLesson& lesson : tab.lessons) {
      for (const PlannedStep& step : lesson.steps) {
        if (player.text(step.kind == Kind::Quiz ? "headline" : "topic") == step.title()) {
          act_on(step, lesson.is_test, child, player);
          return;
        }
      }
    }
  }

  void act_on(const PlannedStep& step, bool in_test, Child& child, Driver& player) {
    if (in_test) {
      REQUIRE(player.shows("continue") ==
              (acts_at(child, step, true).size() == acts_in_whole_answer(step.kind)));
    }
    if (player.shows("continue")) {
      player.double_tap("continue");
      return;
    }
    auto [control, what] = choose_act(step, player);
    if (player.shows("hint") && random_.between(0, 7) == 0) {
      control = what = "hint";
    }
    random_.coin() ? player.tap(control) : player.double_tap(control);
    child.acts[step.title()].push_back({in_test, what});
  }

  /// The control to tap, and what that amounts to.
  std::pair<std::string, std::string> choose_act(const PlannedStep& step, const Driver& player) {
    const bool errs = random_.between(0, 3) == 0;
    const std::string status = player.text("status");
    if (step.kind == Kind::Quiz) {
      const std::string option = "option." + std::to_string(random_.between(1, 3));
      return {option, player.text(option)};
    }
    if (step.kind == Kind::Task) {
      // Pits 6 and 4 end in the store, and pits 1 and 2 never do.
      const bool is_first = contains(status, "2 moves");
      if (errs || player.stones("S4") + player.stones("S6") != (is_first ? 5 : 4)) {
        return {is_first ? "hole.S1" : "hole.S2", "wrong"};
      }
      return is_first ? std::pair("hole.S6", "on-track") : std::pair("hole.S4", "solved");
    }
    const std::vector<std::string> by_stones_in_hand{"", "S-store", "S6", "S5", "S4"};
    const auto in_hand = static_cast<std::size_t>(std::stoi(status));
    if (errs) {
      return {"hole.N3", "wrong"};
    }
    return {"hole." + by_stones_in_hand.at(in_hand), in_hand == 1 ? "solved" : "on-track"};
  }

  Random random_;
  std::vector<PlannedLesson> lessons_{{"a"}, {"b"}, {"c", true}};
  std::array<Child, 4> children_{{{"Ali Can", 0}, {"Can Ali", 0}, {"Ali Can", 1}, {"Ece", 1}}};
  std::array<Device, 2> devices_;
  std::array<Tab, 4> tabs_;
  Inbox inbox_;
};

}  // namespace

TEST_CASE(
    "the report equals a tally of what pupils did, whatever they and their teacher get up to") {
  std::set<std::string> grades_seen;
  for (unsigned seed = 1; seed <= 12; ++seed) {
    CAPTURE(seed);
    Term term(seed);
    for (int event = 1; event <= 240; ++event) {
      term.go_on();
      if (event % 60 == 0) {
        term.check_report();
      }
    }
    grades_seen.merge(term.grades_seen);
  }
  CHECK(grades_seen.size() == 6);
}

}  // namespace mangala::test
