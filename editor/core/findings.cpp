#include "editor/core/findings.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "editor/core/commands.hpp"
#include "editor/core/phrase.hpp"
#include "explain/goal.hpp"
#include "i18n/catalog.hpp"
#include "lesson/steps/demo.hpp"
#include "lesson/steps/task.hpp"
#include "rules/notation.hpp"

namespace mangala::editor {
namespace {

/// The key or index at this depth of the problem's path; empty if the path is shorter.
std::string path_part(const Problem& problem, int depth) {
  std::string_view rest = problem.path;
  for (int level = 0; level <= depth; ++level) {
    const std::size_t slash = rest.find('/');
    if (slash == std::string_view::npos) {
      return {};
    }
    rest.remove_prefix(slash + 1);
  }
  return std::string(rest.substr(0, rest.find('/')));
}

const Step* step_at(const Pack& pack, Place place) {
  return place.level == Level::Step ? &*pack.lessons[place.lesson]->steps[place.step] : nullptr;
}

template <typename Read>
auto read_item(const Pack& pack, Place place, Read read) {
  if (place.level == Level::Pack) {
    return read(pack);
  }
  return place.level == Level::Step ? read(*step_at(pack, place))
                                    : read(*pack.lessons[place.lesson]);
}

bool lacks_id(const Pack& pack, const Finding& finding) {
  const bool is_missing = finding.problem.message.key() == "value.missing-key";
  return is_missing && finding.problem.path.empty() &&
         read_item(pack, finding.place, [](const auto& item) { return item.id.empty(); });
}

Message field_name(const std::string& key) {
  const bool is_known = catalog(Language::English).contains("editor.field." + key);
  return phrase(is_known ? "field." + key : "problem.a-part");
}

template <typename Edit>
Fix step_fix(const Message& label, Place place, Edit edit) {
  return {label, [=](Document& document) {
            document.select(place);
            Step step = *document.step();
            edit(step);
            replace_step(document, {label}, std::move(step));
          }};
}

/// `edit` takes a pack, a lesson or a step.
template <typename Edit>
Fix item_fix(const Message& label, Place place, Edit edit) {
  if (place.level == Level::Step) {
    return step_fix(label, place, edit);
  }
  return {label, [=](Document& document) {
            document.select(place);
            Pack pack = document.pack();
            if (place.level == Level::Pack) {
              edit(pack);
            } else {
              Lesson lesson = *document.lesson();
              edit(lesson);
              pack.lessons[place.lesson] = std::move(lesson);
            }
            document.apply({label}, std::move(pack), place);
          }};
}

Fix new_id_fix(const Pack& pack, Place place) {
  return item_fix(phrase("fix.new-id"), place, [&pack, place](auto& item) {
    if (place.level == Level::Pack) {
      item.id = new_pack_id();
    } else if (place.level == Level::Lesson) {
      item.id = unused_id(pack.lessons, item.id);
    } else {
      item.id = unused_id(pack.lessons[place.lesson]->steps, item.id);
    }
    item.kept.forget("id");
  });
}

std::optional<Fix> task_fix(const TaskStep& task, const Finding& finding) {
  const Problem& problem = finding.problem;
  const auto fix = [&finding](const Message& label, auto edit) {
    return step_fix(label, finding.place, [edit](Step& step) { edit(step.body.get<TaskStep>()); });
  };
  if (problem.better_goal && task.goal) {
    return fix(phrase("fix.goal").with("goal", describe_goal(*problem.better_goal)),
               [goal = *problem.better_goal](TaskStep& each) { each.goal->goal = goal; });
  }
  if (problem.message.key().starts_with("check.feedback-")) {
    const Pit pit{parse_count(path_part(problem, 1)).value_or(0)};
    return fix(phrase("fix.remove-feedback"),
               [pit](TaskStep& each) { each.feedback.by_first_pit.erase(pit); });
  }
  if (problem.message.key() == "editor.problem.empty-hint") {
    return fix(phrase("fix.remove"), [](TaskStep& each) {
      std::erase_if(each.hints, [](const Text& hint) { return hint.empty(); });
    });
  }
  if (problem.message.key() == "check.bad-reply") {
    return fix(phrase("fix.remove-reply"), [line = path_part(problem, 1)](TaskStep& each) {
      each.replies.erase(parse_moves(line));
    });
  }
  return std::nullopt;
}

std::optional<Fix> demo_fix(const DemoStep& demo, const Finding& finding) {
  std::size_t keep = demo.moves.size();
  Message label = phrase("fix.remove-captions");
  if (finding.problem.message.key() == "move.numbered") {
    keep = static_cast<std::size_t>(parse_count(path_part(finding.problem, 1)).value_or(0));
    label = phrase("fix.cut-moves").with("number", ordinal(keep));
  } else if (finding.problem.message.key() != "check.spare-captions") {
    return std::nullopt;
  }
  return step_fix(label, finding.place, [keep](Step& step) {
    auto& body = step.body.get<DemoStep>();
    body.moves.resize(std::min(keep, body.moves.size()));
    body.captions.resize(std::min(keep, body.captions.size()));
  });
}

std::optional<Fix> fix_in_step(const Step& step, const Finding& finding) {
  const std::string key = finding.problem.message.key();
  if (key == "check.inherits-finished" || key == "position.wrong-pits" ||
      key.starts_with("notation.")) {
    return step_fix(phrase("fix.opening"), finding.place,
                    [](Step& each) { each.position = "start"; });
  }
  const auto mark = parse_count(path_part(finding.problem, 1));
  if (path_part(finding.problem, 0) == "marks" && mark && *mark < std::ssize(step.marks)) {
    return step_fix(phrase("fix.remove-mark"), finding.place,
                    [mark](Step& each) { each.marks.erase(each.marks.begin() + *mark); });
  }
  if (const auto* const task = step.body.as<TaskStep>()) {
    return task_fix(*task, finding);
  }
  if (const auto* const demo = step.body.as<DemoStep>()) {
    return demo_fix(*demo, finding);
  }
  return std::nullopt;
}

std::optional<Fix> only_fix(const Pack& pack, const Finding& finding) {
  const Place place = finding.place;
  const std::string field = path_part(finding.problem, 0);
  if (field == "id" || lacks_id(pack, finding)) {
    return new_id_fix(pack, place);
  }
  // Lessons, steps and types that this version cannot read are too much to drop with one click.
  const bool is_kept =
      field != "type" && field != "steps" && field != "lessons" &&
      read_item(pack, place, [&field](const auto& item) { return item.kept.has(field); });
  if (is_kept) {
    return item_fix(phrase("fix.remove"), place, [field](auto& item) { item.kept.forget(field); });
  }
  const Step* const step = step_at(pack, place);
  return step == nullptr ? std::nullopt : fix_in_step(*step, finding);
}

/// Writing the inherited board into the step would show the answer just the same. Either the board
/// changes, or the earlier step stops being a question.
std::vector<Fix> giveaway_fixes(const Giveaway& giveaway, Place place) {
  std::vector<Fix> fixes;
  if (giveaway.earlier_position) {
    fixes.push_back(
        step_fix(phrase("fix.earlier-board"), place,
                 [position = giveaway.earlier_position](Step& step) { step.position = position; }));
  }
  fixes.push_back(step_fix(phrase("fix.make-demo").with("number", ordinal(giveaway.step)),
                           Place::of(place.lesson, giveaway.step),
                           [moves = giveaway.moves](Step& step) { step.body = DemoStep{moves}; }));
  return fixes;
}

}  // namespace

Message type_name(const StepType& type) {
  return type.name.empty() ? phrase("type.unknown") : msg("step-type." + type.name);
}

std::string step_summary(const Step& step, Language language) {
  std::string words = (step.title.empty() ? step.text : step.title).in(language);
  const auto* const task = step.body.as<TaskStep>();
  if (words.empty() && task != nullptr && task->goal) {
    words = describe_goal(task->goal->goal).in(language);
  }
  return shortened(words.substr(0, words.find('\n')), 48);
}

Message place_name(const Pack& pack, Place place, Language language) {
  place = nearest_place(pack, place);
  if (place.level == Level::Pack) {
    return phrase("problem.whole-pack");
  }
  Message lesson = title_of(*pack.lessons[place.lesson]);
  const Step* const step = step_at(pack, place);
  if (step == nullptr) {
    return lesson;
  }
  const std::string summary = step_summary(*step, language);
  return phrase("problem.place")
      .with("lesson", lesson)
      .with("number", ordinal(place.step))
      .with("step", summary.empty() ? type_name(step->type()) : Message::literal(summary));
}

Message in_plain_words(const Pack& pack, const Finding& finding) {
  const Problem& problem = finding.problem;
  const std::string key = problem.message.key();
  const std::string field = path_part(problem, 0);
  if (nearest_place(pack, finding.place) == finding.place && lacks_id(pack, finding)) {
    return phrase("problem.no-id");
  }
  if (key == "value.unknown-key" || key == "value.misspelt-key") {
    return phrase("problem.unknown-setting")
        .with("name", shortened(problem.path.substr(problem.path.rfind('/') + 1), 40));
  }
  if (key == "value.missing-key" && field == "choices") {
    return phrase("problem.empty-choice")
        .with("number", parse_count(path_part(problem, 1)).value_or(0) + 1);
  }
  if (key == "value.missing-key") {
    return phrase("problem.incomplete").with("field", field_name(field));
  }
  if (key.starts_with("pack.unknown-")) {
    return phrase("problem." + key.substr(key.find('.') + 1));
  }
  if (key == "value.too-long" || key == "value.too-many" || key == "value.bad-id") {
    return Message::joined({field_name(field), problem.message}, ": ");
  }
  if (key == "goal.out-of-range" || key == "rules.out-of-range") {
    return phrase("problem." + key);
  }
  if (key.starts_with("value.") || key.starts_with("json.") || key.starts_with("pack.") ||
      key == "rules.unknown-preset") {
    return phrase("problem.unusable").with("field", field_name(field));
  }
  return problem.message;
}

std::vector<Fix> fixes_for(const Pack& pack, const Finding& finding) {
  if (nearest_place(pack, finding.place) != finding.place) {
    return {};
  }
  if (finding.problem.giveaway) {
    return giveaway_fixes(*finding.problem.giveaway, finding.place);
  }
  const std::optional<Fix> fix = only_fix(pack, finding);
  return fix ? std::vector{*fix} : std::vector<Fix>();
}

}  // namespace mangala::editor
