#include "classroom/next/needs.hpp"

#include <algorithm>
#include <tuple>

#include "base/mapped.hpp"
#include "base/stable_hash.hpp"
#include "explain/words.hpp"
#include "lesson/step_behaviour.hpp"
#include "lesson/versions.hpp"
#include "search/goal.hpp"

namespace mangala {
namespace {

/// A miss is overcome by this much credit. A right answer earns 1 in the same pack, and 2 in
/// another.
constexpr int credit_that_overcomes = 4;
constexpr std::string_view repetition_prefix = "again-";

std::string rules_tag(const RuleSet& rules) {
  return "-" + stable_hash(rules_key(rules, ";")).substr(0, 6);
}

/// The need of one who misses this question for no known cause.
Need need_shown_by(const Question& question) {
  const Step& step = question.ref.step();
  Need need{.rules = question.plan.rules, .topic = *topics_of(step, question.plan).begin()};
  std::string kind = topic_names.of(need.topic);
  if (question.plan.proof && may_have_versions(step)) {
    const Goal& goal = question.plan.proof->goal;
    if (goal.type != GoalType::Rule) {
      need.goal = goal;
      kind = goal_type_names.of(goal.type) + "-" + std::to_string(move_limit(goal).value_or(0));
    } else {
      need.topic = topic_of(goal.rule);
      kind = topic_names.of(need.topic);
    }
  }
  need.id = std::string(repetition_prefix) + kind + rules_tag(need.rules);
  return need;
}

bool is_miss(Grade grade) {
  return grade == Grade::AfterMistakes || grade == Grade::NotSolved;
}

/// Works out one pupil's needs after another.
class NeedFinder {
 public:
  NeedFinder(const ClassRecord& record, const Term& term) : record_(record), term_(term) {}

  /// The most pressing first.
  std::vector<Need> needs_of(std::size_t pupil) {
    std::vector<Need> needs = misconceptions_of(pupil);
    const std::size_t causes = needs.size();
    for (Need& need : open_misses_of(pupil)) {
      // Its cause is very likely that misconception, whose drills are on the same rule.
      const bool is_explained =
          !need.goal && std::any_of(needs.begin(), needs.end(), [&](const Need& held) {
            return held.misconception != nullptr && held.topic == need.topic &&
                   held.rules == need.rules;
          });
      if (!is_explained) {
        needs.push_back(std::move(need));
      }
    }
    std::stable_sort(needs.begin() + static_cast<std::ptrdiff_t>(causes), needs.end(),
                     [](const Need& one, const Need& other) {
                       return std::pair(one.misses.size(), one.misses.back().assignment) >
                              std::pair(other.misses.size(), other.misses.back().assignment);
                     });
    return needs;
  }

 private:
  [[nodiscard]] std::vector<Need> misconceptions_of(std::size_t pupil) const {
    std::vector<Need> needs;
    for (const Habit& habit : term_.pupils[pupil].habits) {
      if (habit.pupils_still == 0) {
        continue;
      }
      Need need{std::string(habit.misconception->name) + rules_tag(habit.rules), habit.rules,
                habit.misconception->topic, habit.misconception};
      for (const TriedQuestion& tried : term_.pupils[pupil].tried) {
        if (tried.cause == habit.misconception && tried.question->plan.rules == habit.rules) {
          need.misses.push_back({pupil, tried.assignment, tried.question});
        }
      }
      needs.push_back(std::move(need));
    }
    return needs;
  }

  /// In a follow-up, a question stands for the need that it was made for.
  const Need& kind_of(const TriedQuestion& tried) {
    const Question& question = *tried.question;
    const auto [found, is_new] = kinds_.try_emplace(&question);
    if (is_new) {
      found->second = need_shown_by(question);
      const std::string& lesson = question.ref.lesson().id;
      if (record_.assignments[tried.assignment].is_follow_up &&
          lesson.starts_with(repetition_prefix)) {
        found->second.id = lesson;
      }
    }
    return found->second;
  }

  std::vector<Need> open_misses_of(std::size_t pupil) {
    struct Open {
      Need need;
      int credit = 0;
    };
    std::map<std::string, Open> open;
    for (const TriedQuestion& tried : term_.pupils[pupil].tried) {
      const Need& kind = kind_of(tried);
      const auto found = open.find(kind.id);
      if (is_miss(tried.grade) && tried.cause == nullptr) {
        Open& lapse = open.try_emplace(kind.id, Open{kind}).first->second;
        lapse.need.misses.push_back({pupil, tried.assignment, tried.question});
        lapse.credit = 0;
      } else if (tried.grade == Grade::FirstTime && found != open.end()) {
        Open& lapse = found->second;
        lapse.credit += lapse.need.misses.back().assignment == tried.assignment ? 1 : 2;
        if (lapse.credit >= credit_that_overcomes) {
          open.erase(found);
        }
      }
    }
    return mapped(open, [](const auto& entry) { return entry.second.need; });
  }

  const ClassRecord& record_;
  const Term& term_;
  std::map<const Question*, Need> kinds_;
};

bool can_be_practised(const Need& need) {
  return need.misconception != nullptr || need.goal || need.topic != Topic::Other;
}

/// Of two that as many missed, the later is fresher in the mind.
void put_commonest_first(std::vector<Miss>& misses) {
  std::map<std::string, int> counts;
  for (const Miss& miss : misses) {
    ++counts[miss.question->id];
  }
  std::stable_sort(misses.begin(), misses.end(), [&](const Miss& one, const Miss& other) {
    return std::tie(counts[one.question->id], one.assignment, one.question->id) >
           std::tie(counts[other.question->id], other.assignment, other.question->id);
  });
}

}  // namespace

Needs find_needs(const ClassRecord& record, const Term& term) {
  Needs needs;
  NeedFinder finder(record, term);
  std::map<std::string, Need> shared;
  std::map<PupilKey, std::vector<std::string>> ids;
  for (std::size_t pupil = 0; pupil < term.pupils.size(); ++pupil) {
    const PupilKey key = term.pupils[pupil].key;
    const std::vector<Need> own = finder.needs_of(pupil);
    for (const Need& need : own) {
      if (can_be_practised(need)) {
        const auto [found, is_new] = shared.try_emplace(need.id, need);
        std::vector<Miss>& misses = found->second.misses;
        misses.insert(misses.end(), is_new ? need.misses.end() : need.misses.begin(),
                      need.misses.end());
        found->second.pupils.push_back(key);
        ids[key].push_back(need.id);
      }
    }
    if (term.pupils[pupil].tried.empty()) {
      needs.without_work.push_back(key);
    } else if (!ids.contains(key)) {
      (own.empty() ? needs.need_nothing : needs.beyond_practice).push_back(key);
    }
  }
  needs.all = mapped(shared, [](const auto& entry) { return entry.second; });
  std::stable_sort(needs.all.begin(), needs.all.end(), [](const Need& one, const Need& other) {
    return std::tuple(one.misconception != nullptr, one.pupils.size(), one.misses.size()) >
           std::tuple(other.misconception != nullptr, other.pupils.size(), other.misses.size());
  });
  std::map<std::string, std::size_t> places;
  for (Need& need : needs.all) {
    put_commonest_first(need.misses);
    places.emplace(need.id, places.size());
  }
  for (const auto& [key, own] : ids) {
    needs.by_pupil[key] = mapped(own, [&](const std::string& id) { return places.at(id); });
  }
  return needs;
}

std::optional<RealMistake> mistake_behind(const Miss& miss, const ClassRecord& record,
                                          const TermOptions& options) {
  for (const AnsweredQuestion& answered :
       answers_of(record.pupils[miss.pupil], record.assignments[miss.assignment],
                  {.budget = options.budget, .findings = options.findings})) {
    if (answered.question.id != miss.question->id || answered.attempts.empty()) {
      continue;
    }
    const Attempt& counted = answered.attempts.front();
    for (const Judged& judged : counted.deeds) {
      if (judged.verdict == Verdict::Wrong) {
        return RealMistake{counted.asked(answered.question), judged};
      }
    }
  }
  return std::nullopt;
}

Needs needs_of_only(Needs needs, PupilKey pupil) {
  std::erase_if(needs.by_pupil, [pupil](const auto& entry) { return entry.first != pupil; });
  for (auto* const list : {&needs.need_nothing, &needs.without_work, &needs.beyond_practice}) {
    std::erase_if(*list, [pupil](PupilKey each) { return each != pupil; });
  }
  return needs;
}

Message need_title(const Need& need) {
  if (!need.goal) {
    return need.topic == Topic::Other ? msg("next.title.counting")
                                      : in_terms_of(need.rules, topic_name(need.topic));
  }
  const Message kind = msg("goal-type." + goal_type_names.of(need.goal->type));
  const int moves = move_limit(*need.goal).value_or(1);
  return moves == 1 ? kind : msg("next.title.moves").with("kind", kind).with("moves", moves);
}

Message describe_need(const Need& need) {
  const Message words =
      need.misconception != nullptr
          ? habit_name(*need.misconception)
          : msg(need.goal ? "next.need.puzzle" : "next.need.rule").with("title", need_title(need));
  return need.rules == RuleSet()
             ? words
             : msg("next.need.under").with("need", words).with("rules", rule_set_name(need.rules));
}

Message pupil_names(const ClassRecord& record, const std::vector<PupilKey>& pupils) {
  std::vector<Message> names;
  for (const PupilRecord& each : record.pupils) {
    if (std::find(pupils.begin(), pupils.end(), each.key) != pupils.end()) {
      names.push_back(each.pupil.label());
    }
  }
  return Message::joined(names, ", ");
}

}  // namespace mangala
