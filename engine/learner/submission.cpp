#include "learner/submission.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "base/letters.hpp"
#include "learner/log_json.hpp"
#include "learner/time_limit.hpp"
#include "pack/limits.hpp"
#include "pack/saved_file.hpp"

namespace mangala {
namespace {

constexpr FileFormat result_format{result_format_name, result_version};

void read_work(Fields& fields, Submission& submission) {
  const auto version = [](const Value& value) {
    return value.number(1, result_version);
  };
  if (fields.required("version", version) == 1) {
    const auto steps = [](const Value& list) {
      return list.list(limits::json_values, version1::read_step_work);
    };
    submission.taps = fields.required("steps", steps).value_or(submission.taps);
    return;
  }
  submission.ids = fields.or_empty(
      "former_ids", [](const Value& list) { return list.list(most_pupil_ids - 1, read_pupil_id); });
  submission.ids.insert(submission.ids.begin(), fields.required("id", read_pupil_id).value_or(""));
  submission.answers = fields.required("questions", read_answers).value_or(Answers());
}

}  // namespace

Answers work_on(const Pack& pack, const AnswerLog& log) {
  Answers answers = without_superseded(log.answers_in(pack.id));
  // That a test was started tells the teacher that it was sat, even with no answer.
  std::set<std::string> started;
  std::erase_if(answers, [&](const GivenAnswer& answer) {
    const bool is_start = is_clock_fact(answer) && started.insert(answer.place).second;
    return (std::holds_alternative<WentOn>(answer.deed) && !is_start) ||
           !find_by_id(pack.lessons, answer.lesson());
  });
  return answers;
}

Submission submission_of(const Profile& profile, const AnswerLog& log, const Pack& pack,
                         std::int64_t now) {
  std::vector<std::string> ids = profile.former_ids;
  ids.insert(ids.begin(), profile.id);
  ids.resize(std::min(ids.size(), most_pupil_ids));
  return {profile.pupil, pack.id, std::max(now, log.latest_time()) / 1000, ids, work_on(pack, log)};
}

std::string write_result_file(const Submission& submission) {
  Json json = start_saved_file(result_format);
  json["id"] = submission.ids.at(0);
  if (submission.ids.size() > 1) {
    json["former_ids"] = std::vector(submission.ids.begin() + 1, submission.ids.end());
  }
  json["name"] = submission.pupil.name;
  json["number"] = submission.pupil.number;
  json["pack"] = submission.pack;
  json["time"] = submission.time;
  json["questions"] = write_answers(submission.answers);
  return tidy_json(json);
}

Submission read_result_file(std::string_view bytes) {
  Submission submission;
  read_saved_file(bytes, result_format, [&](Fields& fields) {
    submission.pupil = read_pupil(fields);
    submission.pack = fields.required("pack", &Value::id).value_or("");
    submission.time = fields.required("time", read_time).value_or(0);
    read_work(fields, submission);
  });
  return submission;
}

std::string result_file_name(const Submission& submission) {
  const Pupil& pupil = submission.pupil;
  const std::string stem = safe_file_stem(pupil.name + " " + pupil.number + " " + submission.pack);
  return (stem.empty() ? "" : stem + "-") + "result.json";
}

}  // namespace mangala
