#include <iostream>
#include <list>

#include "classroom/book/store.hpp"
#include "platform/files.hpp"
#include "tests/editor/live/phone.hpp"
#include "tests/support/simulated_class.hpp"

// Made-up pupils for the manual's picture of a live class. Each stops at another place in the
// lesson, and they stay until the program is ended.

int main(int count, char** arguments) try {
  using namespace mangala;
  if (count != 5) {
    std::cerr << "Usage: sample_class URL PACK LESSON COUNT\n";
    return 2;
  }
  const Shared<Pack> pack = load_pack_file(arguments[2]);
  test::SimulatedClass simulated(std::stoul(arguments[4]), 1);
  std::list<std::pair<test::ScriptedPhone, live::Here>> phones;
  for (const test::SimulatedPupil& pupil : simulated.pupils) {
    Answers answers = simulated.sit(pupil, pack, time_now(), {arguments[3]}).answers;
    const std::size_t given = 2 + phones.size() * 7 % (answers.size() + 2);
    const live::Here here{given < answers.size() ? answers[given].place : ""};
    answers.resize(std::min(given, answers.size()));
    test::ScriptedPhone& phone = phones.emplace_back(test::ScriptedPhone(arguments[1]), here).first;
    phone.join(pupil.pupil.name);
    phone.answer(answers);
  }
  while (true) {
    for (auto& [phone, here] : phones) {
      phone.say(here);
    }
    std::this_thread::sleep_for(std::chrono::seconds(live::seconds_between_signs));
  }
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 2;
}
