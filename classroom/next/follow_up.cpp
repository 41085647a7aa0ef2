#include "classroom/next/follow_up.hpp"

#include <algorithm>

#include "base/cancel.hpp"
#include "base/mapped.hpp"
#include "base/stable_hash.hpp"
#include "classroom/next/fresh_boards.hpp"
#include "explain/goal.hpp"
#include "explain/words.hpp"
#include "lesson/drill.hpp"

namespace mangala {
namespace {

/// Any others wait for the next round, so that a follow-up takes about ten minutes.
constexpr std::size_t most_needs_in_a_pack = 3;
constexpr std::size_t questions_on_a_need = 3;

bool is_one_of(PupilKey pupil, const std::vector<PupilKey>& pupils) {
  return std::find(pupils.begin(), pupils.end(), pupil) != pupils.end();
}

/// How the id of a follow-up begins whose first need this is.
std::string id_prefix(const Need& first) {
  return "follow-up-" + stable_hash(first.id).substr(0, 8) + "-";
}

bool has_handed_in(const PupilRecord& pupil, const std::string& pack) {
  return std::any_of(
             pupil.results.begin(), pupil.results.end(),
             [&](const FiledResult& each) { return each.received.submission.pack == pack; }) ||
         std::any_of(pupil.paper_marks.begin(), pupil.paper_marks.end(),
                     [&](const PaperMark& mark) { return mark.pack == pack; });
}

/// The latest that the pupil has yet to hand in, of those that begin with their first need and
/// hold nothing that they have overcome.
std::optional<std::size_t> owed_follow_up(const ClassRecord& record, const PupilRecord& pupil,
                                          const Needs& needs, const Need& first,
                                          Grouping grouping) {
  const std::vector<std::size_t>& own = needs.by_pupil.at(pupil.key);
  const auto is_needed = [&](const Shared<Lesson>& lesson) {
    return std::any_of(own.begin(), own.end(),
                       [&](std::size_t place) { return needs.all[place].id == lesson->id; });
  };
  const std::string prefix = id_prefix(first);
  for (std::size_t place = record.assignments.size(); place-- > 0;) {
    const Assignment& given = record.assignments[place];
    const Pack& pack = *given.pack();
    if (given.is_follow_up && pack.id.starts_with(prefix) && given.names(pupil.key) &&
        (grouping == Grouping::ByNeeds || given.only_for.size() == 1) &&
        std::all_of(pack.lessons.begin(), pack.lessons.end(), is_needed) &&
        !has_handed_in(pupil, pack.id)) {
      return place;
    }
  }
  return std::nullopt;
}

/// Those of its lessons.
std::vector<std::size_t> needs_met_by(const Pack& pack, const Needs& needs) {
  return mapped(pack.lessons, [&](const Shared<Lesson>& lesson) {
    const auto found = std::find_if(needs.all.begin(), needs.all.end(),
                                    [&](const Need& need) { return need.id == lesson->id; });
    return static_cast<std::size_t>(found - needs.all.begin());
  });
}

Message reminder_of(const Question& example) {
  // A drill's lesson is named after its misconception.
  if (example.ref.pack->id == drills_pack_id) {
    return Message::joined(
        {in_terms_of(example.plan.rules, find_misconception(example.ref.lesson().id)->correction()),
         msg("next.watch")});
  }
  return example.plan.proof
             ? msg("next.watch-solution").with("goal", describe_goal(example.plan.proof->goal))
             : msg("next.watch");
}

/// An example to watch, if there is a board to spare, and then the questions.
Lesson practice_on(const Need& need, const std::vector<Miss>& misses, const std::string& seed,
                   FreshBoards& boards, std::set<std::string>& taken) {
  std::vector<Question> found = boards.find(need, misses, questions_on_a_need + 1, seed, taken);
  Lesson lesson = boards.lesson_on(need, misses);
  if (found.size() >= questions_on_a_need) {
    // The first are those that tell most about the pupil, so they stay questions.
    add_step(lesson, solution_demo(found.back()), msg("next.remember"), reminder_of(found.back()));
    found.pop_back();
  }
  for (const Question& question : found) {
    add_step(lesson, question.ref.step(), msg("next.your-turn"));
  }
  return lesson;
}

/// With no lessons if no board was found.
Pack pack_for(const ClassRecord& record, const Needs& needs, const FollowUpGroup& group,
              FreshBoards& boards) {
  std::string members;
  for (const PupilKey pupil : group.pupils) {
    members += std::to_string(static_cast<std::int64_t>(pupil)) + " ";
  }
  Pack pack{.description = in_every_language(msg("next.pack.description"))};
  std::set<std::string> taken;
  std::vector<Message> titles;
  std::map<std::string, int> times_titled;
  for (const std::size_t place : group.needs) {
    const Need& need = needs.all[place];
    std::vector<Miss> misses = need.misses;
    std::erase_if(misses, [&](const Miss& miss) {
      return !is_one_of(record.pupils[miss.pupil].key, group.pupils);
    });
    Lesson lesson = practice_on(need, misses, members, boards, taken);
    if (lesson.steps.empty()) {
      continue;
    }
    if (const int times = ++times_titled[lesson.title.in(Language::English)]; times == 1) {
      titles.push_back(need_title(need));
    } else {
      lesson.title = in_every_language(
          Message::joined({need_title(need), Message::literal(std::to_string(times))}));
    }
    pack.rules = pack.rules ? pack.rules : lesson.rules;
    pack.lessons.emplace_back(std::move(lesson));
  }
  pack.title =
      in_every_language(msg("next.pack.title").with("topics", Message::joined(titles, ", ")));
  pack.id = id_prefix(needs.all[group.needs.front()]) +
            stable_hash(members + save_pack(pack)).substr(0, 8);
  return pack;
}

}  // namespace

std::vector<FollowUpGroup> group_pupils(const ClassRecord& record, const Needs& needs,
                                        Grouping grouping) {
  std::vector<FollowUpGroup> groups;
  for (const PupilRecord& pupil : record.pupils) {
    const auto own = needs.by_pupil.find(pupil.key);
    if (own == needs.by_pupil.end()) {
      continue;
    }
    FollowUpGroup alone{{pupil.key}, own->second};
    alone.needs.resize(std::min(alone.needs.size(), most_needs_in_a_pack));
    std::sort(alone.needs.begin(), alone.needs.end());
    alone.given = owed_follow_up(record, pupil, needs, needs.all[alone.needs.front()], grouping);
    if (alone.given) {
      alone.needs = needs_met_by(*record.assignments[*alone.given].pack(), needs);
    }
    const auto same = std::find_if(groups.begin(), groups.end(), [&](const FollowUpGroup& group) {
      return grouping == Grouping::ByNeeds && group.needs == alone.needs &&
             group.given == alone.given;
    });
    if (same == groups.end()) {
      groups.push_back(std::move(alone));
    } else {
      same->pupils.push_back(pupil.key);
    }
  }
  std::stable_sort(groups.begin(), groups.end(), [](const auto& one, const auto& other) {
    return one.pupils.size() > other.pupils.size();
  });
  return groups;
}

FollowUps make_follow_ups(const ClassRecord& record, const Needs& needs,
                          const std::vector<FollowUpGroup>& groups, std::int64_t now,
                          const TermOptions& options) {
  FollowUps made;
  FreshBoards boards(record, options);
  for (std::size_t done = 0; done < groups.size() && !is_cancelled(options.budget.cancel); ++done) {
    const FollowUpGroup& group = groups[done];
    if (group.given) {
      made.packs.push_back(record.assignments[*group.given]);
    } else if (const Pack pack = pack_for(record, needs, group, boards); !pack.lessons.empty()) {
      const auto ids = mapped(pack.lessons, [](const Shared<Lesson>& each) { return each->id; });
      made.packs.push_back({{pack}, ids, group.pupils, true, now});
    } else {
      made.unserved.insert(made.unserved.end(), group.pupils.begin(), group.pupils.end());
    }
    if (options.progress) {
      options.progress(done + 1, groups.size());
    }
  }
  return made;
}

std::vector<Message> describe_follow_ups(const ClassRecord& record, const Needs& needs,
                                         const FollowUps& made) {
  std::vector<Message> lines;
  for (const auto& [key, pupils] : {std::pair{"next.need-nothing", &needs.need_nothing},
                                    {"next.beyond-practice", &needs.beyond_practice},
                                    {"next.unserved", &made.unserved},
                                    {"next.without-work", &needs.without_work}}) {
    if (!pupils->empty()) {
      lines.push_back(
          msg(key).with("count", std::ssize(*pupils)).with("names", pupil_names(record, *pupils)));
    }
  }
  return lines;
}

}  // namespace mangala
