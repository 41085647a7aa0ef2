#include <set>

#include "learner/standings.hpp"
#include "lesson/steps/play.hpp"
#include "platform/files.hpp"
#include "tests/player/driver.hpp"
#include "tests/support/learner.hpp"

namespace mangala::test {

using view::Input;
using view::Key;

namespace {

const std::vector<view::Point> window_sizes{
    {360, 640}, {640, 360}, {1024, 768}, {1920, 1080}, {3840, 2160}};

std::string control_for(const Command& command) {
  if (command.kind == Command::Kind::Tap) {
    return "hole." + to_string(command.hole);
  }
  return command.kind == Command::Kind::Choose ? "option." + std::to_string(command.option + 1)
                                               : to_string(command);
}

/// A session beside the screen tells the learner what the screen is asking.
void do_on_both(Driver& player, Session& twin, const Command& command) {
  twin.handle(command);
  player.tap(control_for(command));
}

void finish_step(Driver& player, Session& twin, const Learner& learner) {
  for (int commands = 0; !player.shows("continue"); ++commands) {
    REQUIRE(commands < 2000);
    REQUIRE(player.faults() == "");
    if (twin.steps()[twin.index()].step().is<PlayStep>()) {
      player.type(std::to_string(1 + commands % twin.view().boards.front().position.pits()));
    } else {
      do_on_both(player, twin, learner.right_command(twin.view()));
    }
  }
}

void play_lesson(Driver& player, const Shared<Pack>& pack, std::size_t lesson) {
  InlineRunner runner;
  for (Session twin(steps_of(pack, lesson), runner); !twin.finished(); twin.next()) {
    const StepRef& step = twin.steps()[twin.index()];
    INFO(step.lesson().id, "/", step.step().id);
    finish_step(player, twin, Learner(step));
    REQUIRE(player.faults() == "");
    player.tap("continue");
    if (step.step().is<PlayStep>()) {
      return;
    }
  }
}

/// Looks at the step when it opens, after a wrong answer, after its last hint and when it is done.
void check_looks_of_step(Driver& player, const StepRef& step) {
  const std::string address = step.lesson().id + "/" + step.step().id;
  const auto look = [&](const std::string& when) {
    const std::string faults = player.faults_in_every_look();
    CHECK_MESSAGE(faults.empty(), step.pack->id, ":", address, " ", when, "\n", faults);
  };
  player.app().show_pack(step.pack, address);
  player.settle();
  look("at first");
  InlineRunner runner;
  Session twin({step}, runner);
  const Learner learner(step);
  if (const std::vector<Command> wrong = learner.wrong_commands(twin.view()); !wrong.empty()) {
    for (const Command& command : wrong) {
      do_on_both(player, twin, command);
    }
    look("after a mistake");
  }
  for (int hints = 0; hints < 6 && twin.view().can_hint && player.can_use("hint"); ++hints) {
    do_on_both(player, twin, {Command::Kind::Hint});
  }
  if (twin.view().tone == Tone::Hint) {
    look("with hints");
  }
  if (!player.shows("continue")) {
    finish_step(player, twin, learner);
    look("when done");
  }
}

/// A test is sat once and in order.
void check_looks_of_test(Driver& player, const Shared<Pack>& pack, std::size_t lesson) {
  player.app().show_pack(pack, pack->lessons[lesson]->id);
  player.settle();
  player.give_name("Can");
  player.tap("mine");
  InlineRunner runner;
  for (Session twin(steps_of(pack, lesson), runner); !twin.finished(); twin.next()) {
    INFO(twin.current().place());
    CHECK(player.faults_in_every_look() == "");
    finish_step(player, twin, Learner(twin.current()));
    player.tap("continue");
  }
  CHECK(player.faults_in_every_look() == "");
}

Input random_input(Random& random, const Driver& player) {
  const view::Point anywhere{static_cast<float>(random.between(-10, 1300)),
                             static_cast<float>(random.between(-10, 820))};
  switch (random.between(0, 9)) {
    case 0:
      return Input::wheel(anywhere, static_cast<float>(random.between(-3, 3)));
    case 1:
      return {static_cast<Input::Kind>(random.between(0, 2)), anywhere};
    case 2:
    case 3:
      return Input::typed(
          random.pick(std::vector<std::string>{"h", "u", "r", "s", "a", ",", ".", "0", "ş", "9"}));
    case 4:
    case 5:
      return Input::typed(std::to_string(random.between(1, 6)));
    case 6:
      return Input::of(Key::Enter);
    default: {
      // Escape is rare, so that the walk gets deep into lessons and games.
      const auto key = static_cast<Key>(random.between(0, static_cast<int>(Key::PageDown)));
      const bool escapes = key == Key::Escape && player.shows("hint") && random.between(0, 3) > 0;
      return Input::of(escapes ? Key::Enter : key);
    }
  }
}

/// Ways from the home screen to places that chance alone seldom reaches.
const std::vector<std::vector<std::string>> routes{
    {"continue"},
    {"play", "opponent.1", "starter.0", "start", "confirm", "hole.S1", "resign", "resign.south",
     "review"},
    {"class-mode", "pack.mangala", "lesson.pairing", "next-step", "next-step"},
    {"class-mode", "pack.example", "lesson.puzzles", "hole.S6", "hole.S5", "continue"},
    {"profile", "new-profile"},
    {"settings"},
};

void set_out(Driver& player, const std::vector<std::string>& route) {
  player.host().holds_jobs = false;
  player.resize(1280, 800);
  for (const std::string& id : route) {
    if (player.can_use(id)) {
      player.tap(id);
    }
  }
}

void tap_anything(Random& random, Driver& player) {
  if (player.controls().items().empty()) {
    return;
  }
  const view::Item item = random.pick(player.controls().items());
  const view::Point centre = player.controls().visible_box(item).centre();
  player.app().input(Input::press(centre));
  player.send(Input::release(centre));
}

std::string ids_of(const std::vector<view::Item>& items) {
  std::string ids;
  for (const view::Item& item : items) {
    ids += " " + item.id;
  }
  return ids;
}

}  // namespace

TEST_CASE("the whole course is completed by touch, in both languages, on a phone and a wall") {
  const Shared<Pack> course = course_packs().front();
  bool turkish = false;
  for (const view::Point size : {view::Point{640, 360}, {3840, 2160}}) {
    turkish = !turkish;
    INFO(size.x, "x", size.y);
    Driver player({course}, nullptr, turkish ? Language::Turkish : Language::English);
    player.resize(size.x, size.y);
    player.tap("continue");
    for (std::size_t lesson = 0; lesson < course->lessons.size(); ++lesson) {
      play_lesson(player, course, lesson);
      REQUIRE(player.faults() == "");
      player.press(Key::Enter);
    }
    CHECK(pack_standings(player.app().context().progress(), course).stars == 27);
  }
}

TEST_CASE("every shipped step fits every window, in both languages and with large text") {
  for (const std::filesystem::path& file : shipped_packs()) {
    const Shared<Pack> pack = load_pack_file(file);
    const bool is_sampled = file.parent_path().filename() == "puzzles";
    Driver player({pack});
    player.host().voices = {"en", "tr"};
    for (std::size_t lesson = 0; lesson < pack->lessons.size(); ++lesson) {
      if (pack->lessons[lesson]->mode == Mode::Test) {
        check_looks_of_test(player, pack, lesson);
        continue;
      }
      const std::vector<StepRef> steps = steps_of(pack, lesson);
      for (std::size_t index = is_sampled ? steps.size() - 1 : 0; index < steps.size(); ++index) {
        check_looks_of_step(player, steps[index]);
      }
      for (const Key key : {Key::Enter, Key::Escape, Key::Escape}) {
        player.press(key);
        CHECK_MESSAGE(player.faults_in_every_look() == "", "after ", steps.back().lesson().id);
      }
    }
  }
}

TEST_CASE("every screen fits every window, in both languages and with large text") {
  const std::vector<std::vector<std::string>> tours{
      {"settings", "back", "pack.mangala", "lesson.pairing", "steps"},
      {"profile", "new-profile", "letter.0", "number", "digit.1", "ok", "profile", "manage"},
      {"play", "opponent.1", "games.1", "starter.0", "start", "hole.S1", "hint", "resign",
       "resign.south", "review"},
      {"play", "opponent.1", "clock.3", "move-limit.3", "games.1", "start", "hole.S1", "back"},
      {"play", "start", "hint", "hole.S4", "hole.S1", "resign", "confirm"},
      {"pack.mangala", "hand-in", "letter.0", "ok"},
      {"trainer", "mixed", "hint"},
      {"compare", "hole.S4", "choose", "back", "set-up", "back", "table", "back", "next", "next",
       "next", "next", "next", "next", "next", "next"},
      {"class-mode", "pack.mangala", "lesson.pairing", "next-step", "next-step", "notes", "steps"}};
  for (const std::vector<std::string>& tour : tours) {
    Driver player;
    player.host().voices = {"en", "tr"};
    std::string way;
    for (const std::string& id : tour) {
      way += " " + id;
      if (!player.can_use(id)) {
        FAIL_CHECK("cannot go", way);
        continue;
      }
      player.tap(id);
      const std::string faults = player.faults_in_every_look();
      CHECK_MESSAGE(faults.empty(), "after", way, "\n", faults);
    }
  }
}

TEST_CASE("100,000 random events neither crash the player nor get it stuck") {
  std::vector<Shared<Pack>> packs = course_packs();
  packs.emplace_back(load_pack_file(source_file("tests/data/example-pack.json")));
  Driver player(packs);
  Random random(4);
  std::set<std::string> seen;
  std::set<std::string> faults;
  bool holds_jobs = false;
  for (int event = 0; event < 100'000; ++event) {
    const int kind = random.between(0, 199);
    // The analysis board searches at every step, and most steps come before that could finish.
    const bool outruns_search = player.shows("tab.values") && random.between(0, 99) != 0;
    player.host().holds_jobs = holds_jobs || outruns_search;
    if (kind == 0) {
      const view::Point size = random.pick(window_sizes);
      player.resize(size.x, size.y);
    } else if (kind == 1) {
      holds_jobs = random.between(0, 3) == 0;
    } else if (kind < 30) {
      if (!outruns_search) {
        player.host().run_held_jobs();
      }
      player.wait(random.between(1, 40) / 10.0);
    } else if (kind < 90) {
      tap_anything(random, player);
    } else {
      player.send(random_input(random, player));
    }
    const std::vector<view::Item>& items = player.controls().items();
    const bool is_usable =
        std::any_of(items.begin(), items.end(), [](const view::Item& item) { return item.action; });
    REQUIRE_MESSAGE((is_usable || player.app().context().is_waiting()), event, ids_of(items));
    if (event % 10 == 0) {
      faults.insert(player.faults());
      std::for_each(items.begin(), items.end(),
                    [&](const view::Item& item) { seen.insert(item.id); });
    }
    if (event % 2000 == 1999) {
      player.host().holds_jobs = holds_jobs = false;
      player.host().run_held_jobs();
      // Back retraces every round of archive, review and analysis.
      for (int presses = 0; presses < 40; ++presses) {
        player.press(Key::Escape);
      }
      REQUIRE(player.shows("class-mode"));
      set_out(player, routes[static_cast<std::size_t>(event / 2000) % routes.size()]);
    }
  }
  for (const std::string& fault : faults) {
    CHECK(fault == "");
  }
  for (const char* const id :
       {"hint", "reveal", "resign", "legend", "name", "keys", "verdict", "line.back"}) {
    CHECK_MESSAGE(seen.contains(id), "the walk never met ", std::string(id));
  }
}

}  // namespace mangala::test
