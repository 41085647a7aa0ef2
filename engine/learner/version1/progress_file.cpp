#include "learner/version1/progress_file.hpp"

#include <algorithm>

#include "base/stable_hash.hpp"
#include "learner/log_json.hpp"
#include "match/match_json.hpp"
#include "pack/limits.hpp"
#include "pack/saved_file.hpp"

namespace mangala::version1 {
namespace {

constexpr FileFormat run_format{progress_format_name, 1};
constexpr std::string_view run_folder = "progress/";
constexpr const char* first_twin = ".a.json";
constexpr const char* second_twin = ".b.json";
constexpr Names<Ending, 5> ending_names{{"seen", "solved", "failed", "left", "skipped"}};

TappedStep read_tapped_step(const Value& value) {
  Fields fields(value);
  const auto words = [&](const char* key) {
    return fields.required(key, &Value::string).value_or("");
  };
  const auto ending = [](const Value& name) {
    return name.one_of(ending_names);
  };
  const auto visit = [](const Value& list) {
    return read_visit(list, limits::json_values);
  };
  return {.pack = words("pack"),
          .place = words("lesson") + "/" + words("step"),
          .fingerprint = words("fingerprint"),
          .visit = fields.required("actions", visit).value_or(Visit()),
          .ending = fields.required("result", ending).value_or(Ending::Left),
          .mode = fields.required("test", &Value::flag) == true ? Mode::Test : Mode::Practice,
          .started = fields.required("started", read_time).value_or(0)};
}

Run parse_run(std::string_view bytes, const std::string& name) {
  Run run;
  read_saved_file(bytes, run_format, [&](Fields& fields) {
    const auto steps = [](const Value& list) {
      return list.list(limits::json_values, read_tapped_step);
    };
    const auto games = [](const Value& list) {
      return list.list(limits::json_values, read_game_entry);
    };
    run.profile = fields.required("profile", &Value::string).value_or("");
    run.steps = fields.required("attempts", steps).value_or(run.steps);
    for (const GameEntry& game : fields.or_empty("games", games)) {
      run.games.games.emplace(stable_hash(name + std::to_string(run.games.games.size())), game);
    }
    const std::optional<Match> match = fields.optional("match", read_match);
    if (const std::int64_t time = fields.or_empty("match_time", read_time); time != 0) {
      run.games.latest_match = LoggedMatch{time, match};
    }
  });
  return run;
}

std::vector<Deed> deeds_in(const TappedStep& step, const Question& question, Budget budget) {
  if (!question.is_marked()) {
    return step.ending == Ending::Left ? std::vector<Deed>() : std::vector<Deed>{WentOn{}};
  }
  // A step of a test that was left began again.
  const bool was_dropped = step.mode == Mode::Test && step.ending == Ending::Left;
  if (was_dropped || !is_fingerprint_of(step.fingerprint, question)) {
    return {};
  }
  std::vector<Deed> deeds = deeds_of(step.visit, question, budget);
  // A test's step ended at its first mistake.
  if (step.ending == Ending::Failed) {
    deeds.emplace_back(WentOn{});
  }
  return deeds;
}

}  // namespace

std::set<std::string> list_runs(const Storage& storage) {
  std::set<std::string> runs;
  for (const std::string& name : storage.list("progress")) {
    if (name.ends_with(first_twin) || name.ends_with(second_twin)) {
      runs.insert(name.substr(0, name.size() - std::string_view(first_twin).size()));
    }
  }
  return runs;
}

bool is_guests_run(const std::string& run) {
  return run.starts_with(std::string(run_folder) + stable_hash(""));
}

Run read_run(const Storage& storage, const std::string& run) {
  std::optional<Message> cause;
  for (const char* const twin : {first_twin, second_twin}) {
    try {
      return parse_run(storage.read(run + twin).value_or(""), run);
    } catch (const Error& error) {
      cause = cause.value_or(message_of(error));
    }
  }
  throw Error(msg("file.cannot-open").with("file", run + first_twin).with("cause", *cause));
}

std::string pupil_file_of(const std::string& run) {
  const std::string name = run.substr(std::min(run.size(), run_folder.size()));
  return "pupils/" + name.substr(0, name.find('-')) + ".json";
}

void remove_run(Storage& storage, const std::string& run) {
  for (const std::string& file : {run + first_twin, run + second_twin, pupil_file_of(run)}) {
    storage.remove(file);
  }
}

Answers migrate(const std::vector<TappedStep>& steps, const Shared<Pack>& pack,
                const AnswerLog& log, Budget budget) {
  std::set<std::pair<std::string, std::int64_t>> held;
  for (const GivenAnswer& answer : log.answers_in(pack->id)) {
    held.emplace(answer.place, answer.time);
  }
  std::map<std::string, std::vector<const TappedStep*>> by_place;
  for (const TappedStep& step : steps) {
    if (step.pack == pack->id && !held.contains({step.place, step.started})) {
      by_place[step.place].push_back(&step);
    }
  }
  Answers answers;
  for (const StepRef& ref : all_steps_of(pack)) {
    const auto tapped = by_place.find(ref.place());
    if (tapped == by_place.end()) {
      continue;
    }
    const Question question = question_at(ref, budget);
    for (const TappedStep* const step : tapped->second) {
      const std::string& id = ref.step().key_withheld ? step->fingerprint : question.id;
      std::int64_t time = step->started;
      for (Deed& deed : deeds_in(*step, question, budget)) {
        answers.push_back({step->place, id, step->mode, time++, std::move(deed)});
      }
    }
  }
  return united(std::move(answers), {});
}

}  // namespace mangala::version1
