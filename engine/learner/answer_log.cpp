#include "learner/answer_log.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace mangala {

void AnswerLog::merge(const AnswerLog& other) {
  for (const auto& [pack, answers] : other.by_pack) {
    const auto [own, is_new] = by_pack.emplace(pack, answers);
    if (!is_new) {
      own->second = united(*own->second, *answers);
    }
  }
  for (const auto& [key, game] : other.games) {
    if (GameEntry& own = games.emplace(key, game).first->second; game.time < own.time) {
      own = game;
    }
  }
  removed_games.insert(other.removed_games.begin(), other.removed_games.end());
  for (const std::string& key : removed_games) {
    games.erase(key);
  }
  for (const auto& [key, board] : other.boards) {
    LoggedBoard& own = boards.emplace(key, board).first->second;
    if (std::tie(board.time, board.text) > std::tie(own.time, own.text)) {
      own = board;
    }
  }
  if (other.latest_match && (!latest_match || other.latest_match->time > latest_match->time)) {
    latest_match = other.latest_match;
  }
}

const Answers& AnswerLog::answers_in(const std::string& pack) const {
  static const Answers none;
  const auto found = by_pack.find(pack);
  return found == by_pack.end() ? none : *found->second;
}

std::vector<GameEntry> AnswerLog::finished_games() const {
  std::vector<GameEntry> entries;
  entries.reserve(games.size());
  for (const auto& game : games) {
    if (game.second.is_result_against_computer()) {
      entries.push_back(game.second);
    }
  }
  std::stable_sort(
      entries.begin(), entries.end(),
      [](const GameEntry& left, const GameEntry& right) { return left.time < right.time; });
  return entries;
}

std::optional<Match> AnswerLog::unfinished_match() const {
  const bool is_on = latest_match && latest_match->match && !latest_match->match->over();
  return is_on ? latest_match->match : std::nullopt;
}

std::size_t AnswerLog::size() const {
  std::size_t count = games.size() + removed_games.size() + boards.size() + (latest_match ? 1 : 0);
  for (const auto& pack : by_pack) {
    count += pack.second->size();
  }
  return count;
}

std::int64_t AnswerLog::latest_time() const {
  std::int64_t time = latest_match ? latest_match->time : 0;
  for (const auto& board : boards) {
    time = std::max(time, board.second.time);
  }
  for (const auto& pack : by_pack) {
    time = pack.second->empty() ? time : std::max(time, pack.second->back().time);
  }
  return time;
}

AnswerIndex::AnswerIndex(const Pack& pack, const Answers& answers) {
  std::set<std::string> lessons;
  for (const Shared<Lesson>& lesson : pack.lessons) {
    lessons.insert(lesson->id);
    for (const Shared<Step>& step : lesson->steps) {
      by_place_[lesson->id + "/" + step->id];
    }
  }
  for (const GivenAnswer& answer : answers) {
    // A lesson that is missing may only have been left out of this copy, so its answers stay its
    // own.
    if (const auto place = by_place_.find(answer.place); place != by_place_.end()) {
      place->second.push_back(answer);
    } else if (lessons.contains(answer.lesson())) {
      strays_.push_back(answer);
    }
  }
}

Answers AnswerIndex::at(const StepRef& step) const {
  Answers strays = strays_;
  // Tests before and after a course may ask the same, so nothing moves into a test or out of one.
  std::erase_if(strays, [&](const GivenAnswer& answer) {
    return answer.lesson() != step.lesson().id &&
           (answer.mode == Mode::Test || step.lesson().mode == Mode::Test);
  });
  return united(by_place_.at(step.place()), strays);
}

}  // namespace mangala
