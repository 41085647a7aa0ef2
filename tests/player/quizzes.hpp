#pragma once

#include <string>

#include "classroom/report.hpp"
#include "pack/file.hpp"
#include "tests/player/driver.hpp"

namespace mangala::test {

/// Its first choice is right.
inline std::string quiz(const std::string& id) {
  return R"({"id": ")" + id + R"(", "type": "quiz", "title": "Question )" + id +
         R"(", "choices": [{"text": "Yes", "correct": true}, {"text": "No"}]})";
}

inline std::string three_quizzes(const std::string& lesson_keys = "") {
  return pack_with_steps(quiz("a") + "," + quiz("b") + "," + quiz("c"), lesson_keys);
}

inline std::vector<Shared<Pack>> quizzes(const std::string& lesson_keys = "") {
  return {load_pack(three_quizzes(lesson_keys))};
}

inline void answer(Driver& player, bool right_at_once = true) {
  if (!right_at_once) {
    player.tap("option.2");
  }
  player.tap("option.1");
  player.tap("continue");
}

/// From the home screen.
inline void add_name(Driver& player, const std::string& name, const std::string& number = "") {
  player.tap("profile");
  player.tap("new-profile");
  player.give_name(name, number);
}

/// What the teacher is told of one result.
inline std::string reported(const Shared<Pack>& pack, const std::string& result) {
  Inbox inbox;
  inbox.add({}, result);
  const PupilReport pupil = make_report(pack, inbox).pupils.at(0);
  std::string words = english(pupil.pupil.label()) + ":";
  for (const GradedAnswer& each : pupil.answers) {
    words += " " + grade_names.of(each.grade);
  }
  return words;
}

}  // namespace mangala::test
