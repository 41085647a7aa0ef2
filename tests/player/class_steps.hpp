#pragma once

#include <string>

#include "tests/support/helpers.hpp"

namespace mangala::test {

/// One step for each way of answering.
inline const std::string class_steps = pack_with_steps(R"(
  {"id": "task", "type": "task", "position": "2,0,5,1,5,2/2,3,4,0,2,6 8-8 S",
   "goal": {"type": "rule", "rule": "pairing"}},
  {"id": "quiz", "type": "quiz", "text": "Which way?", "notes": "Let them point.",
   "choices": [{"text": "Left"}, {"text": "Right", "correct": true}]},
  {"id": "landing", "type": "predict", "position": "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S", "move": 1,
   "ask": "landing"},
  {"id": "win", "type": "task", "position": "0,0,0,1,2,1/1,0,0,1,5,0 23-14 S",
   "goal": {"type": "win", "moves": 2}},
  {"id": "select", "type": "select", "position": "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S",
   "text": "Which?", "holes": ["S1", "S2"]},
  {"id": "sow", "type": "sow", "position": "2,4,4,4,4,4/4,4,4,4,4,4 1-1 S", "move": 1},
  {"id": "setup", "type": "setup", "position": "2,4,4,4,4,4/4,4,4,4,4,4 0-0 S"},
  {"id": "end", "type": "explain", "text": "The end."})");

}  // namespace mangala::test
