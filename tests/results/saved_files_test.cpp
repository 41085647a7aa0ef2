#include "host/files.hpp"
#include "learner/progress.hpp"
#include "results/class_list.hpp"
#include "results/code_bytes.hpp"
#include "results/result_code.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

std::string data_file(const std::string& name) {
  return read_file(source_file("tests/data/" + name));
}

}  // namespace

TEST_CASE("an attempt in a progress file of version 1 keeps every detail") {
  const Attempt attempt = read_progress(data_file("progress-1.json")).attempts.at(1);
  CHECK(attempt.step == "where");
  CHECK(attempt.result == Result::Solved);
  CHECK(attempt.commands.at(2) == Command::tap(Hole::store(Side::South)));
  CHECK(attempt.mistakes == 1);
  CHECK(attempt.hints == 1);
  CHECK(attempt.milliseconds == 8400);
}

TEST_CASE("a code of version 1 holds what the file does") {
  const Submission file = read_result_file(data_file("result-1.json"));
  const Submission code =
      find_result_codes(data_file("result-code-1.txt")).at(0).submission.value();
  CHECK(code.pupil == file.pupil);
  CHECK(code.time == file.time);
  REQUIRE(code.steps.size() == file.steps.size());
  for (std::size_t index = 0; index < file.steps.size(); ++index) {
    CHECK(code.steps[index].address == short_address(file.steps[index].address));
    CHECK(code.steps[index].visits == file.steps[index].visits);
  }
}

TEST_CASE("a result is the same with separate accents, a bare number and a chat's fence") {
  const std::string clean = data_file("result-1.json");
  std::string sent = "```json\n" + clean + "```";
  sent.replace(sent.find("Ayşe"), std::string_view("Ayşe").size(), "Ays\u0327e");
  sent.replace(sent.find("\"123\""), 5, "123");
  CHECK(read_result_file(sent) == read_result_file(clean));
  CHECK(read_class_list("45 I\u0307LKER C\u0327AG\u0306").at(0) ==
        read_class_list(data_file("class-list.csv")).at(1));
}

TEST_CASE("a misspelt key that may be left out is named, and not passed over") {
  const auto respelt = [](const char* name, const std::string& key, const std::string& typed) {
    std::string text = data_file(name);
    return text.replace(text.find('"' + key + '"') + 1, key.size(), typed);
  };
  CHECK(contains(error_of([&] { read_result_file(respelt("result-1.json", "number", "Numbr")); }),
                 R"("number" is missing. If "Numbr" stands for it)"));
  for (const std::string key : {"games", "match", "match_time", "clock_ms"}) {
    CHECK(contains(error_of([&] { read_progress(respelt("progress-1.json", key, key + "s")); }),
                   "If \"" + key + "s\" stands for it"));
  }
}

TEST_CASE("a huge class list is refused unread, and a chat is read up to its limit of codes") {
  CHECK(contains(error_of([] { read_class_list(std::string(1'100'000, 'a')); }), "limit of 1 MB"));
  std::string chat;
  for (int line = 0; line < 20'005; ++line) {
    chat += "MANGALA2-\n";
  }
  const FoundCode last = find_result_codes(chat).back();
  CHECK(last.line == 20'001);
  CHECK(contains(english(last.failure), "limit of 20000 codes"));
}

TEST_CASE("a learner finds their progress however the accents of their name were typed") {
  MemoryStorage storage;
  Progress(storage, "Ays\u0327e", 1).record({.pack = "p"});
  CHECK(Progress::profiles(storage) == std::vector<std::string>{"Ayşe"});
  CHECK(Progress(storage, "Ayşe", 2).attempts().size() == 1);
}

}  // namespace mangala::test
