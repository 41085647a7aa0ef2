#include <array>
#include <set>

#include "live/device.hpp"
#include "tests/player/live/school.hpp"
#include "tests/player/quizzes.hpp"

namespace mangala::test {
namespace {

/// Three children take turns at two browsers, each with two tabs, while everything fails.
class BadDay {
 public:
  explicit BadDay(unsigned seed) : random_(seed) {
    school_.set({live::Way::OwnPace});
    for (std::size_t tab = 0; tab < tabs_.size(); ++tab) {
      reload(tab);
    }
  }

  void go_on() {
    const auto tab = static_cast<std::size_t>(random_.between(0, 3));
    const int kind = random_.between(0, 99);
    if (kind < 40) {
      act(*tabs_[tab]);
    } else if (kind < 48) {
      wifi_[tab / 2]->signal = static_cast<Wifi::Signal>(std::max(0, random_.between(-3, 3)));
      wifi_[tab / 2]->repeats = random_.coin();
    } else if (kind < 52) {
      reload(tab);
    } else if (kind < 53) {
      school_.start_server();
    } else if (kind < 55) {
      hand_over(*tabs_[tab]);
    } else {
      pass(random_.between(1, kind < 60 ? 12'000 : 300));
    }
  }

  void mend_the_network() {
    for (const std::shared_ptr<Wifi>& wifi : wifi_) {
      wifi->signal = Wifi::Signal::Good;
    }
    for (int round = 0; round < 30; ++round) {
      pass(3000);
    }
  }

  /// Returns how many answers were given.
  int check_the_book() {
    for (const std::string name : {"Ada", "Bora", "Can"}) {
      std::multiset<std::string> filed;
      for (const GivenAnswer& answer : school_.answers_of(name)) {
        filed.insert(answer.place);
      }
      CHECK_MESSAGE(filed == given_[name], name, ": ", filed.size(), " of ", given_[name].size());
    }
    return answers_;
  }

 private:
  void reload(std::size_t tab) {
    const auto skew = static_cast<std::int64_t>(tab / 2) * 5'000'000 - 1'000'000;
    tabs_[tab].emplace(
        browsers_[tab / 2],
        [this, tab](const std::string&) { return school_.dial(wifi_[tab / 2]); },
        [this, skew] { return school_.now + skew; }, ++seeds_);
    tabs_[tab]->enter(school_.invitation());
  }

  void act(live::Device& device) {
    device.refresh();
    if (device.stage() == live::Stage::Choosing) {
      device.join({random_.pick(device.lobby().names).key});
    } else if (device.stage() == live::Stage::Returning) {
      device.vouch();
    } else if (device.stage() == live::Stage::Seated) {
      const std::string place = "l/s" + std::to_string(++answers_);
      device.outbox().workbook().write(*device.pack(), {place, "0123456789abcdef"});
      given_[device.ticket().seat.value().pupil.name].insert(place);
    }
    device.update();
  }

  void hand_over(live::Device& device) {
    device.refresh();
    if (device.stage() == live::Stage::Seated) {
      const std::string name = device.ticket().seat.value().pupil.name;
      device.give_up_seat();
      school_.tell(live::Free{school_.pupil(name).key});
    }
  }

  void pass(int milliseconds) {
    school_.now += milliseconds;
    school_.carry();
    for (std::optional<live::Device>& tab : tabs_) {
      tab->refresh();
      tab->update();
    }
  }

  Random random_;
  School school_{quizzes().front()};
  std::array<MemoryStorage, 2> browsers_;
  std::array<std::shared_ptr<Wifi>, 2> wifi_{std::make_shared<Wifi>(), std::make_shared<Wifi>()};
  std::array<std::optional<live::Device>, 4> tabs_;
  std::map<std::string, std::multiset<std::string>> given_;
  std::uint64_t seeds_ = 0;
  int answers_ = 0;
};

}  // namespace

TEST_CASE("live: every answer reaches its own pupil's row exactly once, whatever fails") {
  int answers = 0;
  for (unsigned seed = 1; seed <= 5; ++seed) {
    INFO("seed ", seed);
    BadDay day(seed);
    for (int event = 0; event < 500; ++event) {
      day.go_on();
    }
    day.mend_the_network();
    answers += day.check_the_book();
  }
  CHECK(answers > 200);
}

TEST_CASE("live: an address is read however it is typed") {
  const auto read = [](const char* text) {
    const std::optional<live::Invitation> invitation = live::read_invitation(text);
    return invitation ? invitation->address + " " + invitation->code : "none";
  };
  CHECK(read("http://192.168.1.5:8641/483920") == "192.168.1.5:8641 483920");
  CHECK(read(" 192,168,001,5 / 483 920 ") == "192.168.1.5:8640 483920");
  CHECK(read("10.0.0.7/4839") == "10.0.0.7:8640 ");
  for (const char* const wrong : {"", "483920", "192.168.1", "192.168.1.256", "10.0.0.7:70000"}) {
    CHECK(read(wrong) == "none");
  }
}

}  // namespace mangala::test
