#pragma once

#include <vector>

#include "explain/move.hpp"
#include "i18n/message.hpp"
#include "search/judge.hpp"

namespace mangala {

/// The goal as an instruction: "Win in 3 moves."
Message describe_goal(const Goal& goal);

/// "For a repeat turn, the last stone must land in your store."
Message describe_condition(const RuleSet& rules, Rule rule);

/// What bears on the goal, for want of a lesson to go by.
Telling telling_for(const Goal& goal);

/// How the learner's moves add up to a goal that took several: "Captured: 4 + 2 = 6."
/// `line` holds both sides' moves from the start of the task.
Message describe_achievement(const Task& task, const std::vector<Move>& line);

/// What the correct move at `line[move]` did, and the replies that follow it in the line.
Message describe_exchange(const Task& task, const std::vector<Move>& line, std::size_t move,
                          const Telling& telling);

/// Why the goal is lost at the end of the line. For `is_too_slow`, see `succeeds_more_slowly`.
Message describe_failure(const Task& task, const std::vector<Move>& line, bool is_too_slow);

/// The whole story of a wrong move at `line[wrong]`: what it did, the replies that follow it in
/// the line, and why the goal is lost.
Message describe_mistake(const Task& task, const std::vector<Move>& line, std::size_t wrong,
                         bool is_too_slow, Telling telling);

/// What a reply does, and that it does not defeat the goal. `rest` is the main line after it.
Message describe_harmless_reply(const Task& task, const Move& reply, const std::vector<Move>& rest,
                                const Telling& telling);

/// The rule to think of, to find `move` on the way to the goal.
Message describe_idea(const Goal& goal, const Move& move);

}  // namespace mangala
