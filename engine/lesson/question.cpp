#include "lesson/question.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "base/stable_hash.hpp"
#include "lesson/step_behaviour.hpp"
#include "mangala/notation.hpp"

namespace mangala {

std::string set_essence(const std::set<std::string>& parts) {
  std::string essence;
  for (const std::string& part : parts) {
    essence += std::to_string(part.size()) + ":" + part;
  }
  return essence + ";";
}

std::string words_essence(const Text& text) {
  std::string words = text.in(Language::Turkish);
  // The page's Markdown library and the windows' leave different stars unpaired in a tangle of
  // them.
  if (std::any_of(text.versions.begin(), text.versions.end(), [&](const Text::Version& each) {
        return each.words == words && !each.markdown.empty();
      })) {
    std::erase(words, '*');
  }
  return set_essence({on_one_line(words)});
}

std::string authors_ask(const Step& step) {
  std::set<std::string> marks;
  for (const Mark& mark : step.marks) {
    if (mark.type != MarkType::Unknown) {
      marks.insert(mark_type_names.of(mark.type) + to_string(mark.at) +
                   (mark.type == MarkType::Arrow ? to_string(mark.to) : words_essence(mark.text)));
    }
  }
  return words_essence(step.title) + words_essence(step.text) + set_essence(marks) +
         (step.picture ? step.picture->image.fingerprint() : "");
}

std::string id_when_asking(const Step& step, const StepPlan& plan, const std::string& ask) {
  std::string essence = step.type().name;
  // Only the switches that differ from Mangala count, so a new switch changes no id.
  for (const Switch which : switch_names.values()) {
    const int value = switch_value(plan.rules, which);
    if (value != switch_value(RuleSet(), which)) {
      essence += "|" + switch_names.of(which) + "=" + std::to_string(value);
    }
  }
  essence += "|" + (plan.start ? to_string(*plan.start) : "");
  return stable_hash(essence + "|" + ask);
}

std::string question_id(const Step& step, const StepPlan& plan) {
  // A skipped step asks nothing, so once it is mended it is a new question.
  return id_when_asking(step, plan, plan.playable ? behaviour_of(step).ask(step, plan) : "skipped");
}

Question question_at(const StepRef& ref, Budget budget) {
  return planned_question(ref, plan_step(*ref.pack, ref.lesson(), ref.step_index, budget));
}

Question planned_question(const StepRef& ref, StepPlan plan) {
  std::string id = question_id(ref.step(), plan);
  return {ref, std::move(plan), std::move(id)};
}

}  // namespace mangala
