#include "screens/class_poll.hpp"

#include <algorithm>

#include "learner/grade.hpp"
#include "lesson/step_behaviour.hpp"
#include "lesson/steps/select.hpp"
#include "lesson/steps/task.hpp"
#include "lesson/wanted_board.hpp"
#include "rules/position.hpp"

namespace mangala::view {
namespace {

constexpr double points_for_a_question = 10;

std::optional<Deed> as_vote(const Question& question, const Deed& deed) {
  const Step& step = question.ref.step();
  if (const auto* const played = std::get_if<Played>(&deed)) {
    const Pit first = played->moves.empty() ? Pit{0} : played->moves.front();
    const std::vector<Pit> legal = legal_moves(question.plan.rules, question.plan.start.value());
    const bool is_move = step.is<TaskStep>() && std::count(legal.begin(), legal.end(), first) > 0;
    return is_move ? std::optional<Deed>(Played{{first}}) : std::nullopt;
  }
  const bool is_answer = !std::holds_alternative<TookHint>(deed) &&
                         judge_deed(step, question.plan, deed, {}) &&
                         is_whole(step, question.plan, deed);
  return is_answer ? std::optional(deed) : std::nullopt;
}

std::optional<Deed> vote_of(const Question& question, const Voter& voter, std::int64_t since) {
  const std::string place = question.ref.place();
  for (const GivenAnswer& answer : *voter.answers) {
    if (answer.time >= since && answer.place == place && answer.question == question.id &&
        answer.version.empty()) {
      if (std::optional<Deed> vote = as_vote(question, answer.deed)) {
        return vote;
      }
    }
  }
  return std::nullopt;
}

/// A sowing shows where its last stone falls. A board that was set up shows nowhere.
void add_marks(std::vector<Command>& votes, const Question& question, const Deed& vote) {
  if (const auto* const picked = std::get_if<Picked>(&vote)) {
    const std::vector<Option> options = options_of(question.ref.step(), question.plan);
    votes.push_back(Command::choose(find_option(options, *picked).value_or(options.size())));
  } else if (const auto* const pointed = std::get_if<Pointed>(&vote)) {
    for (const Hole hole : pointed->holes) {
      votes.push_back(Command::tap(hole));
    }
  } else if (const auto* const sown = std::get_if<Sown>(&vote)) {
    votes.push_back(Command::tap(sown->holes.back()));
  } else if (const auto* const played = std::get_if<Played>(&vote)) {
    votes.push_back(Command::tap({question.plan.learner, played->moves.front()}));
  }
}

bool is_right_vote(const Question& question, const Deed& vote, Budget budget) {
  const Attempt attempt =
      grade(question, {{question.ref.place(), question.id, Mode::Practice, 0, vote}}, budget)
          .counted;
  return attempt.solved() ||
         (!attempt.deeds.empty() && attempt.deeds.back().verdict == Verdict::OnTrack);
}

}  // namespace

Poll count_votes(const Question& question, const std::vector<Voter>& voters, std::int64_t since) {
  Poll poll;
  for (const Voter& voter : voters) {
    const std::optional<Deed> vote = vote_of(question, voter, since);
    if (vote || voter.is_here) {
      poll.asked.push_back(voter.team);
    }
    if (!vote) {
      continue;
    }
    ++poll.answered;
    add_marks(poll.votes, question, *vote);
    auto camp = std::find_if(poll.camps.begin(), poll.camps.end(),
                             [&](const Poll::Camp& each) { return each.answer == *vote; });
    if (camp == poll.camps.end()) {
      camp = poll.camps.insert(camp, {*vote});
    }
    camp->teams.push_back(voter.team);
    for (; camp != poll.camps.begin() && camp->teams.size() > (camp - 1)->teams.size(); --camp) {
      std::iter_swap(camp, camp - 1);
    }
  }
  return poll;
}

std::vector<double> points_earned(const Question& question, const Poll& poll, int teams,
                                  Budget budget) {
  std::vector<double> points(static_cast<std::size_t>(teams));
  for (const Poll::Camp& camp : poll.camps) {
    if (!is_right_vote(question, camp.answer, budget)) {
      continue;
    }
    for (const int team : camp.teams) {
      if (team >= 1 && team <= teams) {
        const auto members = std::count(poll.asked.begin(), poll.asked.end(), team);
        points[static_cast<std::size_t>(team - 1)] +=
            points_for_a_question / static_cast<double>(members);
      }
    }
  }
  return points;
}

bool is_built_up(const Step& step, const Deed& answer) {
  return step.is<SelectStep>() || std::holds_alternative<Sown>(answer) ||
         std::holds_alternative<Placed>(answer);
}

std::vector<Command> taps_for(const Deed& answer, const BoardView& board) {
  std::vector<Command> taps;
  if (const auto* const placed = std::get_if<Placed>(&answer)) {
    const Position wanted = board_with(*placed, board.position).value_or(board.position);
    for (const Hole hole : differing_holes(board.position, wanted)) {
      taps.push_back({.kind = Command::Kind::Tap, .hole = hole, .stones = wanted.stones(hole)});
    }
    return taps;
  }
  for (const Highlight& highlight : board.highlights) {
    if (highlight.emphasis == Emphasis::Selected) {
      taps.push_back(Command::tap(highlight.hole));
    }
  }
  const auto* const sown = std::get_if<Sown>(&answer);
  for (const Hole hole : sown != nullptr ? sown->holes : std::get<Pointed>(answer).holes) {
    taps.push_back(Command::tap(hole));
  }
  return taps;
}

}  // namespace mangala::view
