#pragma once

#include "classroom/term/term.hpp"
#include "pack/file.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/simulated_class.hpp"

namespace mangala::test {

/// Two lessons of questions on sowing, of which the second is a test with 7 points.
inline Shared<Pack> sowing_pack(const std::string& id, const std::string& title) {
  Pack pack = load_pack(R"({"format": "mangala-pack", "version": 1, "id": "p", "title": "T",
    "lessons": [
    {"id": "l", "title": "Practice", "steps": [
      {"id": "a", "type": "predict", "position": "start", "move": 1, "ask": "landing"},
      {"id": "b", "type": "predict", "position": "start", "move": 4, "ask": "landing"},
      {"id": "c", "type": "predict", "position": "start", "move": 5, "ask": "landing"}]},
    {"id": "t", "title": "Exam", "mode": "test", "steps": [
      {"id": "a", "type": "predict", "position": "start", "move": 2, "ask": "landing", "points": 2},
      {"id": "b", "type": "quiz", "text": "Secret question", "points": 5,
       "choices": [{"text": "Secret key", "correct": true}, {"text": "No"}]}]}]})");
  pack.id = id;
  pack.title = Text::plain(title);
  return pack;
}

}  // namespace mangala::test
