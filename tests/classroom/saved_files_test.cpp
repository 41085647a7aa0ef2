#include "classroom/report.hpp"
#include "learner/progress.hpp"
#include "learner/result_code.hpp"
#include "learner/version1/progress_file.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

std::string data_file(const std::string& name) {
  return read_file(source_file("tests/data/" + name));
}

}  // namespace

TEST_CASE("released results and codes give the grades that they gave") {
  const auto grades = [](const std::string& pack, const std::string& result) {
    Inbox inbox;
    inbox.add({}, result);
    const Report report = make_report(load_pack(pack), inbox);
    std::string words = english(report.pupils.at(0).pupil.label()) + ":";
    for (const GradedAnswer& answer : report.pupils[0].answers) {
      words += " " + grade_names.of(answer.grade);
    }
    return words;
  };
  std::string pack = data_file("released/pack.json");
  for (const char* const result : {"released/result.json", "released/code.txt"}) {
    CHECK(grades(pack, data_file(result)) ==
          "Ayşe Işık (123): after-mistakes first-time first-time with-hints");
  }
  for (const char* const result : {"result-1.json", "result-code-1.txt"}) {
    CHECK(grades(data_file("example-pack.json"), data_file(result)) ==
          "Ayşe Işık (123): after-mistakes not-tried not-solved after-mistakes first-time");
  }
  CHECK(grades(data_file("released/test-pack.json"), data_file("released/test-result.json")) ==
        "Can Su (12): after-mistakes first-time not-solved not-solved first-time");

  // A second try or a hint shows that it was practice.
  pack.insert(pack.find(R"("id": "odev")"), R"("mode": "test", )");
  CHECK(grades(pack, data_file("released/result.json")) ==
        "Ayşe Işık (123): changed changed changed changed");
}

TEST_CASE("a result is the same with separate accents, a bare number and a chat's fence") {
  const std::string clean = data_file("result-1.json");
  std::string sent = "```json\n" + clean + "```";
  sent.replace(sent.find("Ayşe"), std::string_view("Ayşe").size(), "Ays\u0327e");
  sent.replace(sent.find("\"123\""), 5, "123");
  CHECK(read_result_file(sent) == read_result_file(clean));
}

TEST_CASE("a misspelt key that may be left out is named, and not passed over") {
  const auto respelt = [](const char* name, const std::string& key, const std::string& typed) {
    std::string text = data_file(name);
    return text.replace(text.find('"' + key + '"') + 1, key.size(), typed);
  };
  CHECK(contains(error_of([&] { read_result_file(respelt("result-1.json", "number", "Numbr")); }),
                 R"("number" is missing. If "Numbr" stands for it)"));
  for (const std::string key : {"games", "match", "match_time", "clock_ms"}) {
    MemoryStorage storage;
    storage.write("progress/run.a.json", respelt("progress-1.json", key, key + "s"));
    CHECK(contains(error_of([&] { version1::read_run(storage, "progress/run"); }),
                   "If \"" + key + "s\" stands for it"));
  }
}

TEST_CASE("a chat is read up to its limit of codes") {
  std::string chat;
  for (int line = 0; line < 20'005; ++line) {
    chat += "MANGALA3-\n";
  }
  const FoundCode last = find_result_codes(chat).back();
  CHECK(last.line == 20'001);
  CHECK(contains(english(last.failure), "limit of 20000 codes"));
}

}  // namespace mangala::test
