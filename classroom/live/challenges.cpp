#include "classroom/live/challenges.hpp"

#include "match/rules_spec.hpp"

namespace mangala::live {

MatchSettings as_terms(MatchSettings settings) {
  settings.opponent = Opponent::Person;
  settings.starter = Starter::ByLot;
  settings.seed = 0;
  return Match(std::move(settings)).settings();
}

std::optional<MatchSettings> terms_for(const std::optional<MatchSettings>& asked,
                                       const GameSetting& setting) {
  constexpr ClockTime shortest = std::chrono::seconds(5);
  if (!asked || !setting.may_choose) {
    return setting.terms;
  }
  try {
    MatchSettings terms = as_terms(*asked);
    // A name for the rules would be a way to chat.
    const RuleSet rules = terms.rules.rule_set();
    terms.rules =
        rules == setting.terms.rules.rule_set() ? setting.terms.rules : nearest_rules_spec(rules);
    const bool is_a_trap =
        terms.clock.value_or(shortest) < shortest || terms.move_limit.value_or(shortest) < shortest;
    return is_a_trap && terms != setting.terms ? std::nullopt : std::optional(terms);
  } catch (const Error&) {
    return std::nullopt;
  }
}

const Challenges::Offer* Challenges::find(std::int64_t from, std::int64_t to) const {
  const auto found = by_challenger_.find(from);
  return found != by_challenger_.end() && found->second.challenge.to == to ? &found->second
                                                                           : nullptr;
}

bool Challenges::make(const Challenge& challenge, std::int64_t now) {
  const std::int64_t from = challenge.from;
  const std::int64_t to = challenge.to;
  if (const Offer* const theirs = find(to, from);
      theirs != nullptr && theirs->challenge.terms == challenge.terms) {
    by_challenger_.erase(to);
    by_challenger_.erase(from);
    bars_.erase({from, to});
    bars_.erase({to, from});
    return true;
  }
  const auto bar = bars_.find({from, to});
  if (find(from, to) != nullptr) {
    by_challenger_.at(from).challenge = challenge;
  } else if (bar == bars_.end() || !bar->second.until) {
    withdraw(from, now);
    by_challenger_[from] = {challenge, now + life_of_challenge};
  }
  return false;
}

void Challenges::withdraw(std::int64_t from, std::int64_t now) {
  if (const auto offer = by_challenger_.extract(from)) {
    bars_[{from, offer.mapped().challenge.to}].until = now + wait_after_withdrawing;
  }
}

void Challenges::refuse(std::int64_t from, std::int64_t now) {
  Bar& bar = bars_[{from, by_challenger_.at(from).challenge.to}];
  bar.until = now + wait_after_no * ++bar.noes;
  by_challenger_.erase(from);
}

void Challenges::decline(std::int64_t own, std::int64_t other, std::int64_t now) {
  if (find(other, own) != nullptr) {
    refuse(other, now);
  }
  if (find(own, other) != nullptr) {
    withdraw(own, now);
  }
}

bool Challenges::expire(std::int64_t now) {
  bool has_changed = false;
  for (auto next = by_challenger_.begin(); next != by_challenger_.end();) {
    if (const auto each = next++; each->second.until <= now) {
      refuse(each->first, now);
      has_changed = true;
    }
  }
  for (auto& each : bars_) {
    if (std::optional<std::int64_t>& until = each.second.until; until && *until <= now) {
      until.reset();
      has_changed = true;
    }
  }
  return has_changed;
}

void Challenges::describe(Post& post) const {
  for (const auto& [from, offer] : by_challenger_) {
    if (from == post.you || offer.challenge.to == post.you) {
      post.challenges.push_back(offer.challenge);
    }
  }
  for (auto each = bars_.lower_bound({post.you, 0});
       each != bars_.end() && each->first.first == post.you; ++each) {
    if (each->second.until) {
      post.barred.push_back(each->first.second);
    }
  }
}

}  // namespace mangala::live
