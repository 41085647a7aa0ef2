#include <nlohmann/json.hpp>

#include "base/mapped.hpp"
#include "cli/class_choice.hpp"
#include "cli/report_output.hpp"
#include "cli/term_output.hpp"

namespace mangala::cli {
namespace {

constexpr Names<Turnout, 3> turnout_names{{"not-set", "missing", "handed-in"}};

Json habits_as_json(const std::vector<Habit>& habits, Language language) {
  return mapped(habits, [&](const Habit& habit) {
    return Json{{"misconception", habit.misconception->name},
                {"title", habit_name(*habit.misconception).in(language)},
                {"rule", topic_names.of(habit.misconception->topic)},
                {"times", habit.times},
                {"pupils", habit.pupils},
                {"pupils_still", habit.pupils_still}};
  });
}

Json pupil_term_as_json(const PupilTerm& pupil, Language language) {
  const auto mark = [](const TermCell& cell) {
    return with_totals({{"status", turnout_names.of(cell.turnout)}}, cell.totals);
  };
  const auto rule = [](const auto& each) {
    return with_totals({{"rule", topic_names.of(each.first)}}, each.second);
  };
  Json object = with_totals(pupil_with_id(pupil.key, pupil.pupil), pupil.totals);
  object.update({{"marks", mapped(pupil.cells, mark)},
                 {"rules", mapped(pupil.by_topic, rule)},
                 {"misconceptions", habits_as_json(pupil.habits, language)}});
  return object;
}

Json column_as_json(const ClassRecord& record, const Term& term, std::size_t place,
                    Language language) {
  const TermColumn& column = term.columns[place];
  Json missing = Json::array();
  for (const PupilTerm& pupil : term.pupils) {
    if (pupil.cells[place].turnout == Turnout::Missing) {
      missing.push_back(pupil_with_id(pupil.key, pupil.pupil));
    }
  }
  const auto pack_id = [&](std::size_t assignment) {
    return record.assignments[assignment].pack()->id;
  };
  return with_totals({{"title", column.title.in(language)},
                      {"packs", mapped(column.assignments, pack_id)},
                      {"missing", missing}},
                     column.totals);
}

}  // namespace

Json term_as_json(const ClassRecord& record, const Term& term, Language language) {
  Json columns = Json::array();
  for (std::size_t place = 0; place < term.columns.size(); ++place) {
    columns.push_back(column_as_json(record, term, place, language));
  }
  const auto pupil = [&](const PupilTerm& each) {
    return pupil_term_as_json(each, language);
  };
  Json object = with_totals({{"class", term.class_name}}, term.totals);
  object.update({{"assignments", columns},
                 {"pupils", mapped(term.pupils, pupil)},
                 {"misconceptions", habits_as_json(term.habits, language)},
                 {"tray", tray_as_json(record, language)}});
  return object;
}

Json tray_as_json(const ClassRecord& record, Language language) {
  const auto candidate = [&](PupilKey key) {
    return pupil_with_id(key, pupil_with_key(record, key));
  };
  return mapped(record.tray, [&](const WaitingResult& waiting) {
    Json object = name_and_number(waiting.received.submission.pupil);
    object.update({{"result", id_of(waiting.key)},
                   {"pack", waiting.received.submission.pack},
                   {"source", waiting.received.source.in(language)},
                   {"doubt", waiting.doubt.in(language)},
                   {"candidates", mapped(waiting.candidates, candidate)}});
    return object;
  });
}

}  // namespace mangala::cli
