#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "classroom/book/gradebook.hpp"
#include "classroom/live/room.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

/// The practice `p` has the quiz `a`. The test `t` has the quiz `q`, the task `m` and the selection
/// `s`. Its keys are the first choice and pit 3, or with `is_other` the second and pit 5.
std::string live_pack(bool is_other = false);

struct Phone {
  live::Connection connection{};
  std::string token;
  std::vector<std::string> heard;
  bool is_closed = false;

  /// The latest of that kind.
  template <typename Kind>
  [[nodiscard]] std::optional<Kind> last() const {
    for (std::size_t left = heard.size(); left > 0; --left) {
      if (const live::Reply reply = live::read_reply(heard[left - 1]).value();
          std::holds_alternative<Kind>(reply)) {
        return std::get<Kind>(reply);
      }
    }
    return std::nullopt;
  }
  /// "lobby seated taken closed": what it has heard since the last call.
  std::string news();

 private:
  std::size_t told_ = 0;
};

/// A room for the class 5-A, with no network and a clock that stands still. With an empty
/// `pack_json` it has no lesson.
struct School {
  explicit School(const std::vector<Pupil>& list = {{"Ada Ak", "1"}, {"Bora Bal", "2"}},
                  const std::string& pack_json = live_pack());

  /// As after a crash.
  void restart();
  void pass(std::int64_t milliseconds);
  /// Second by second, since a room takes a longer step for a sleep of its computer.
  void wait(std::int64_t milliseconds);
  void order(const live::Order& order);
  void set(live::Way way, const std::string& lesson = "", live::Phase phase = live::Phase::Open);

  Phone& connect();
  Phone& greet(const live::Hello& hello, const std::string& peer = "10.0.0.2");
  Phone& visit() { return greet({.code = room->view().code}); }
  Phone& come_back(const Phone& phone) { return greet({.token = phone.token}); }
  /// Takes that name of the list, and leaves no news.
  Phone& seat(std::size_t row);
  void say(const Phone& phone, const live::Request& request);
  /// Gives how many were refused, or nothing if the batch was not saved.
  std::optional<std::size_t> hand_in(Phone& phone, const Answers& answers);
  void deliver();

  /// What a real session gives for actions such as `option-1`, a moment after the last call.
  Answers answer(const std::string& step, const std::string& actions);
  Answers answer_in(const Shared<Pack>& given, const std::string& step, const std::string& actions);
  [[nodiscard]] PupilKey pupil(std::size_t row) const { return book.load(key).pupils.at(row).key; }
  /// Row by row, and with any that are doubled.
  [[nodiscard]] std::size_t stored(std::size_t row) const;
  /// "first-time not-tried", as the gradebook has them.
  [[nodiscard]] std::string grades(std::size_t row) const;

  TemporaryFolder folder;
  std::filesystem::path file = folder.path() / "book.sqlite";
  Gradebook book{file};
  ClassKey key{};
  Shared<Pack> pack;
  std::int64_t now = 1'800'000'000'000;
  std::optional<live::Room> room;
  std::deque<Phone> phones;
};

}  // namespace mangala::test
