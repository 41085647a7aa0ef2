#include "results/submission.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "learner/progress_file.hpp"
#include "pack/limits.hpp"
#include "pack/saved_file.hpp"
#include "text/letters.hpp"
#include "text/stable_hash.hpp"

namespace mangala {
namespace {

constexpr FileFormat result_format{result_format_name, 1};
constexpr FileFormat pupil_format{"mangala-pupil", 1};
constexpr std::int64_t largest_school_number = 999'999'999'999;

struct WorkSoFar {
  StepWork work;
  bool completed = false;
};

void add_visit(WorkSoFar& so_far, const Attempt& attempt) {
  // A step that the teacher has changed is a new question.
  if (so_far.work.fingerprint != attempt.fingerprint) {
    so_far = {{.address = so_far.work.address, .fingerprint = attempt.fingerprint}};
  }
  if (so_far.completed) {
    return;
  }
  so_far.completed = attempt.result != Result::Left;
  std::vector<Visit>& visits = so_far.work.visits;
  if (visits.size() == most_visits) {
    visits.pop_back();
  }
  visits.push_back(attempt.commands);
  visits.back().resize(std::min(attempt.commands.size(), most_actions_in_visit));
}

Json write_step_work(const StepWork& work) {
  Json visits = Json::array();
  for (const Visit& visit : work.visits) {
    visits.push_back(action_names(visit));
  }
  return {{"step", work.address}, {"fingerprint", work.fingerprint}, {"visits", visits}};
}

StepWork read_step_work(const Value& value) {
  const auto visits = [](const Value& list) {
    return list.list(most_visits, [](const Value& visit) {
      return visit.list(most_actions_in_visit, read_command);
    });
  };
  Fields fields(value);
  StepWork work{.address = fields.required("step", &Value::string).value_or(""),
                .fingerprint = fields.required("fingerprint", &Value::string).value_or(""),
                .visits = fields.required("visits", visits).value_or(std::vector<Visit>())};
  std::erase(work.visits, Visit());
  return work;
}

Json start_with_pupil(FileFormat kind, const Pupil& pupil) {
  Json json = start_saved_file(kind);
  json["name"] = pupil.name;
  json["number"] = pupil.number;
  return json;
}

Pupil read_pupil(Fields& fields) {
  const auto filled = [](const Value& value) {
    if (on_one_line(value.string()).empty()) {
      value.refuse(msg("result.no-name"));
    }
    return value.string();
  };
  const auto number = [](const Value& value) {
    return value.is_string() ? value.string()
                             : std::to_string(value.long_number(0, largest_school_number));
  };
  const std::string name = fields.required("name", filled).value_or("");
  return Pupil::tidied(name, fields.or_empty("number", number));
}

std::string pupil_file(const std::string& profile) {
  return "pupils/" + stable_hash(profile) + ".json";
}

}  // namespace

bool is_question(const Step& step) {
  const StepType type = step.type();
  return type == StepType::Sow || type == StepType::Predict || type == StepType::Select ||
         type == StepType::Quiz || type == StepType::Task;
}

std::string address_of(const Lesson& lesson, const Step& step) {
  return lesson.id + "/" + step.id;
}

std::vector<StepWork> work_on(const Pack& pack, const std::vector<Attempt>& attempts) {
  std::map<std::string, WorkSoFar> by_address;
  for (const Attempt& attempt : attempts) {
    if (attempt.pack == pack.id && !attempt.commands.empty()) {
      const std::string address = attempt.lesson + "/" + attempt.step;
      add_visit(by_address.try_emplace(address, WorkSoFar{{address}}).first->second, attempt);
    }
  }
  std::vector<StepWork> steps;
  for (const Shared<Lesson>& lesson : pack.lessons) {
    for (const Shared<Step>& step : lesson->steps) {
      const auto found = by_address.find(address_of(*lesson, *step));
      if (found != by_address.end() && is_question(*step)) {
        steps.push_back(found->second.work);
      }
    }
  }
  return steps;
}

std::string write_result_file(const Submission& submission) {
  Json json = start_with_pupil(result_format, submission.pupil);
  json["pack"] = submission.pack;
  json["time"] = submission.time;
  json["steps"] = Json::array();
  for (const StepWork& work : submission.steps) {
    json["steps"].push_back(write_step_work(work));
  }
  return tidy_json(json);
}

Submission read_result_file(std::string_view bytes) {
  Submission submission;
  read_saved_file(bytes, result_format, [&](Fields& fields) {
    const auto steps = [](const Value& list) {
      return list.list(limits::json_values, read_step_work);
    };
    submission.pupil = read_pupil(fields);
    submission.pack = fields.required("pack", &Value::id).value_or("");
    submission.time = fields.required("time", read_time).value_or(0);
    submission.steps = fields.required("steps", steps).value_or(submission.steps);
  });
  return submission;
}

std::string result_file_name(const Submission& submission) {
  const Pupil& pupil = submission.pupil;
  const std::string stem = safe_file_stem(pupil.name + " " + pupil.number + " " + submission.pack);
  return (stem.empty() ? "" : stem + "-") + "result.json";
}

Pupil recall_pupil(const Storage& storage, const std::string& profile) {
  Pupil pupil;
  try {
    read_saved_file(storage.read(pupil_file(profile)).value_or(""), pupil_format,
                    [&](Fields& fields) { pupil = read_pupil(fields); });
  } catch (const Error&) {
    return {profile};
  }
  return pupil;
}

void remember_pupil(Storage& storage, const std::string& profile, const Pupil& pupil) {
  storage.write(pupil_file(profile), tidy_json(start_with_pupil(pupil_format, pupil)));
}

}  // namespace mangala
