#include "screens/class_voting.hpp"

#include <algorithm>
#include <utility>

namespace mangala::view {

using live::Phase;

Voting::Voting(Context& context, std::shared_ptr<Audience> audience, const StepRef& first)
    : context_(context), audience_(std::move(audience)) {
  const live::Setting& start = audience_->setting;
  context.teams.points.resize(static_cast<std::size_t>(start.teams));
  turn_to(first);
  if (start.way == live::Way::Together && start.step == first.step().id && start.since != 0) {
    round_->since = start.since;
    round_->phase = start.phase;
  }
}

void Voting::turn_to(const StepRef& step) {
  step_ = step;
  const auto [place, is_new] = rounds_.try_emplace(step.step().id);
  round_ = &place->second;
  if (is_new) {
    round_->since = context_.host().clock();
  }
  if (is_new && asks()) {
    round_->planning = {context_.host().jobs(), [step](const std::atomic<bool>& cancel) {
                          return question_at(step, {.cancel = &cancel});
                        }};
  }
}

bool Voting::asks() const {
  return round_->question ? round_->question->is_marked() : step_.step().type().is_question;
}

void Voting::close() {
  round_->phase = std::max(round_->phase, Phase::Closed);
}

void Voting::reveal() {
  if (round_->phase == Phase::Closed) {
    round_->phase = Phase::Revealed;
    count();
  }
}

void Voting::ask_again() {
  round_->since = std::max(context_.host().clock(), round_->since + 1);
  round_->phase = Phase::Open;
  round_->is_counted = false;
}

void Voting::count() {
  Round& round = *round_;
  if (std::optional<Question> question = round.planning.take()) {
    round.question = std::move(question);
  }
  if (!round.question || !asks() || round.is_counted) {
    return;
  }
  // An answer that was on its way when the vote closed still counts.
  round.poll = count_votes(*round.question, audience_->voters, round.since);
  round.is_counted = round.phase == Phase::Revealed;
  if (round.is_counted && !std::exchange(round.is_scored, true)) {
    round.scoring = {context_.host().jobs(),
                     [question = *round.question, poll = round.poll,
                      teams = audience_->setting.teams](const std::atomic<bool>& cancel) {
                       return points_earned(question, poll, teams, {.cancel = &cancel});
                     }};
  }
}

void Voting::take_points() {
  std::vector<double>& points = context_.teams.points;
  for (auto& [step, round] : rounds_) {
    const std::vector<double> earned = round.scoring.take().value_or(std::vector<double>());
    for (std::size_t team = 0; earned.size() == points.size() && team < points.size(); ++team) {
      points[team] += earned[team];
    }
  }
}

void Voting::update(bool is_paused, std::optional<std::int64_t> until) {
  count();
  take_points();
  const live::Setting setting{.way = live::Way::Together,
                              .lesson = step_.lesson().id,
                              .step = step_.step().id,
                              .phase = round_->phase,
                              .is_paused = is_paused,
                              .since = round_->since,
                              .until = is_open() ? until : std::nullopt,
                              .teams = static_cast<int>(context_.teams.points.size())};
  if (!std::exchange(has_told_, true) || setting != audience_->setting) {
    audience_->setting = setting;
    audience_->tell(setting);
  }
}

}  // namespace mangala::view
