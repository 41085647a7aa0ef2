#include <nlohmann/json.hpp>
#include <set>
#include <thread>

#include "learner/result_code.hpp"
#include "lesson/disclosure.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"
#include "tests/cli/command.hpp"

#include "tests/support/simulated_class.hpp"

namespace mangala::test {
namespace {

using Words = std::vector<std::string>;

/// A folder with a gradebook that has class 5-A. Bora forgets to leave a stone, and Can is away.
class School {
 public:
  School() {
    save("list.csv", "Okul No;Adı Soyadı\n11;Ada Işık\n22;Bora Tan\n33;Can Su\n");
    REQUIRE(run({"import", file("list.csv"), "--name", "5-A"}).status == 0);
  }

  [[nodiscard]] std::string file(const std::string& name) const {
    return (folder_.path() / name).string();
  }
  void save(const std::string& name, std::string_view bytes) const {
    create_folder(std::filesystem::path(file(name)).parent_path());
    write_file_atomically(file(name), bytes);
  }

  [[nodiscard]] Words line_of(Words words) const {
    words.insert(words.begin(), "class");
    words.insert(words.end(), {"--book", file("book")});
    return words;
  }
  [[nodiscard]] Printed run(const Words& words, const std::string& input = "") const {
    return run_command(line_of(words), input);
  }
  [[nodiscard]] Json json(Words words, const std::string& input = "") const {
    words.emplace_back("--json");
    const Printed printed = run(words, input);
    REQUIRE_MESSAGE(printed.status == 0, printed.err);
    return Json::parse(printed.out);
  }
  [[nodiscard]] std::string refusal(const Words& words) const {
    const Printed printed = run(words);
    return printed.status == 2 ? printed.err : "";
  }

  /// Saves a pack of four questions and a folder of results, and gives the words that add them.
  Words set(const std::string& id) {
    std::string steps;
    for (const std::string pit : {"1", "2", "4", "5"}) {
      steps += R"({"type": "predict", "position": "start", "ask": "landing", "id": "s)" + pit;
      steps += R"(", "move": )" + pit;
      steps += pit == "5" ? "}" : "},";
    }
    Pack pack = load_pack(pack_with_steps(steps));
    pack.id = id;
    save(id + ".json", save_pack(pack));
    for (const Received& each : pupils.hand_in(pack, in_week(1)).received) {
      save(id + "/" + each.submission.pupil.number + ".json", write_result_file(each.submission));
    }
    return {"add", file(id), "--pack", file(id + ".json")};
  }
  void teach(const std::string& id) { REQUIRE(run(set(id)).status == 0); }

  SimulatedClass pupils{{{{"Ada Işık", "11"}},
                         {{"Bora Tan", "22"}, {{"no-stone-left"}}},
                         {.pupil = {"Can Su", "33"}, .absent_percent = 100}}};

 private:
  TemporaryFolder folder_;
};

std::multiset<std::string> kinds_of_remarks(const Json& answer) {
  std::multiset<std::string> kinds;
  for (const Json& remark : answer["remarks"]) {
    kinds.insert(remark["kind"].get<std::string>());
  }
  return kinds;
}

}  // namespace

TEST_CASE("class show adds up every pack, and importing twice changes nothing") {
  School school;
  CHECK(school.json(school.set("one"))["filed"] == 2);
  school.teach("two");
  const Json term = school.json({"show", "--name", "5a"});
  CHECK(term["pupils"][0]["name"] == "Ada Işık");
  CHECK(term["pupils"][0]["right_first_time"] == 8);
  CHECK(term["pupils"][1]["right_first_time"] == 0);
  CHECK(term["pupils"][1]["asked"] == 8);
  CHECK(term["pupils"][2]["asked"] == 0);
  CHECK(term["assignments"][1]["missing"][0]["number"] == "33");
  CHECK(term["misconceptions"][0]["misconception"] == "no-stone-left");

  const std::string bytes = read_file(school.file("book"));
  CHECK(school.json({"import", school.file("list.csv"), "--name", "5-A"})["pupils"].size() == 3);
  CHECK(school.json(school.set("one"))["known"] == 2);
  CHECK(school.json({"show"}) == term);
  CHECK((read_file(school.file("book")) == bytes));

  const std::string text = school.run({"show"}).out;
  for (const char* const part : {"Ada Işık (11)   100 100 100", "Can Su (33)           -   -",
                                 "Missing (1): Can Su (33)", "Forgets to leave a stone: 1 pupil"}) {
    CHECK_MESSAGE(contains(text, part), text);
  }
  const std::string one = school.run({"show", "--pupil", "BORA TAN", "--lang", "tr"}).out;
  CHECK(contains(one, "Kuyuda taş bırakmayı unutuyor, 8 kez"));
  CHECK_FALSE(contains(one, "Ada"));
}

TEST_CASE("class add remarks and exits as report does") {
  School school;
  school.teach("other");
  Words add = school.set("one");
  school.save("one/again.json", read_file(school.file("one/11.json")));
  school.save("one/cut.json", "{\"format\": ");
  school.save("one/other.json", read_file(school.file("other/11.json")));
  std::string edited = read_file(school.file("one.json"));
  school.save("one.json", edited.replace(edited.find("\"move\": 1"), 9, "\"move\": 6"));

  const Json report = Json::parse(run_command({"report", add[1], "--pack", add[3], "--json"}).out);
  CHECK(kinds_of_remarks(report).count("other-version") == 2);
  CHECK(kinds_of_remarks(school.json(add)) == kinds_of_remarks(report));
  CHECK(school.json({"show"})["assignments"][1]["asked"] == report["asked"]);

  CHECK(school.run({"add", add[1], "--pack", school.file("one/cut.json")}).status == 1);
  CHECK(contains(school.refusal({"add", "nowhere", "--pack", add[3]}), "nowhere"));
  CHECK(contains(school.refusal({"add", add[1], "--lesson", "l"}), "--pack"));
  school.save("copy.json",
              save_pack(pupils_copy(load_pack(pack_with_steps(
                  R"({"id": "a", "type": "sow", "move": 1})", R"("mode": "test",)")))));
  CHECK(contains(school.refusal({"add", add[1], "--pack", school.file("copy.json")}),
                 "pupil's copy"));

  const std::string unset = source_file("tests/data/example-pack.json").string();
  CHECK(contains(school.run({"add", add[1], "--pack", unset}).err, "not added"));
  CHECK(school.json({"show"})["assignments"].size() == 2);
}

TEST_CASE("a stranger's code waits in the tray until it is settled") {
  School school;
  school.teach("one");
  const Shared<Pack> pack = load_pack_file(school.file("one.json"));
  std::string chat;
  for (const char* const name : {"Can", "Deniz Ak", "Nobody"}) {
    chat += write_result_code(school.pupils.sit({{name}}, pack, in_week(2))) + "\n\n";
  }
  std::map<std::string, std::string> numbers;
  const Json filing = school.json({"add", "-"}, chat);
  for (const Json& waiting : filing["tray"]) {
    numbers[waiting["name"]] = waiting["result"].dump();
  }
  REQUIRE(numbers.size() == 3);
  CHECK(contains(school.run({"show"}).out, "Likeliest: Can Su (33)"));
  CHECK(contains(school.refusal({"settle", "--result", numbers["Can"]}), "exactly one of"));
  CHECK(contains(school.refusal({"settle", "--result", "999", "--new"}), "no result 999"));
  CHECK(school.run({"settle", "--result", numbers["Can"], "--pupil", "33"}).status == 0);
  CHECK(school.run({"settle", "--result", numbers["Deniz Ak"], "--new"}).status == 0);
  CHECK(school.run({"settle", "--result", numbers["Nobody"], "--discard"}).status == 0);
  const Json term = school.json({"show"});
  CHECK(term["tray"].empty());
  CHECK(term["pupils"].size() == 4);
  CHECK(term["right_first_time"] == 12);
}

TEST_CASE("a follow-up goes to the one who needs it, and comes back with no --pack") {
  School school;
  school.teach("one");
  const Words follow_up{"follow-up", "-o", school.file("next/week")};
  const Json made = school.json(follow_up);
  REQUIRE(made["files"].size() == 1);
  CHECK(made["follow_ups"][0]["pupils"][0]["name"] == "Bora Tan");
  CHECK(school.json(follow_up) == made);
  const std::string file = made["files"][0];
  CHECK(run_command({"check", file}).status == 0);

  const Submission work =
      school.pupils.sit({{"Bora Tan", "22"}}, load_pack_file(file), in_week(30));
  CHECK(school.json({"add", "-"}, write_result_file(work))["filed"] == 1);
  const Json term = school.json({"show"});
  CHECK(term["pupils"][0]["marks"][1]["status"] == "not-set");
  CHECK(term["pupils"][1]["marks"][1]["percent"] == 100);
}

TEST_CASE("the class verbs replace their own untouched files, and never the gradebook") {
  School school;
  school.teach("one");
  const std::vector<Words> commands{{"show", "--xlsx", school.file("a.xlsx")},
                                    {"recap", "-o", school.file("recap.json")},
                                    {"backup", "-o", school.file("backup")}};
  for (const Words& command : commands) {
    CHECK(school.run(command).status == 0);
  }
  school.teach("two");
  for (Words command : commands) {
    INFO(command[0]);
    CHECK(school.run(command).status == 0);
    school.save(command[2], read_file(command[2]) + std::string(40, ' '));
    CHECK(contains(school.refusal(command), "--force"));
    command.emplace_back("--force");
    CHECK(school.run(command).status == 0);
    command[2] = school.file("book");
    CHECK(contains(school.refusal(command), "the gradebook itself"));
  }
  CHECK(school.json({"show"})["asked"] == 16);
}

TEST_CASE("class remove guesses nothing, and a back-up brings it all back") {
  School school;
  school.teach("one");
  REQUIRE(school.run({"import", "-", "--name", "5-A"}, "44 Ada Işık\n").status == 0);
  const Json before = school.json({"show"});
  REQUIRE(school.run({"backup", "-o", school.file("backup")}).status == 0);
  const auto remove = [](Words words) {
    words.insert(words.begin(), {"remove", "--name", "5-A"});
    return words;
  };
  CHECK(contains(school.refusal({"remove", "--whole-class"}), "--name"));
  CHECK(contains(school.refusal(remove({})), "exactly one of"));
  CHECK(contains(school.refusal(remove({"--pupil", "Bora"})), "id:2 Bora Tan (22)"));
  CHECK(contains(school.refusal(remove({"--pupil", "Ada Işık"})), "Ada Işık (44)"));
  CHECK(contains(school.refusal(remove({"--pupil", ""})), "no pupil"));
  CHECK(contains(school.refusal(remove({"--assignment", "on"})), "Its packs are: one"));
  CHECK(school.json({"show"}) == before);

  CHECK(school.json(remove({"--pupil", "id:2"}))["removed"] == "Bora Tan (22)");
  CHECK_FALSE(contains(read_file(school.file("book")), "Bora"));
  CHECK(school.run(remove({"--assignment", "one"})).status == 0);
  CHECK(school.json({"show"})["asked"] == 0);
  CHECK(school.run(remove({"--whole-class"})).status == 0);
  CHECK(school.json({"show"})["classes"].empty());
  CHECK(school.run({"restore", school.file("backup")}).status == 0);
  CHECK(school.json({"show"}) == before);
}

TEST_CASE("the class verbs say which classes there are, and make no gradebook by mistake") {
  School school;
  const Words add = school.set("one");
  CHECK(school.json({"add", add[1], "--pack", add[3], "--name", "6-B", "--new"})["filed"] == 2);
  CHECK(contains(school.run({"show"}).out, "5-A: 3 pupils\n6-B: 2 pupils"));
  CHECK(contains(school.refusal(add), "--name: 5-A, 6-B"));
  CHECK(contains(school.refusal({"show", "--name", "7-C"}), "has: 5-A, 6-B"));
  CHECK(contains(school.refusal({"add", add[1], "--pack", add[3], "--name", "7-C"}), "--new"));
  for (Words line : {Words{"show"}, add, Words{"follow-up", "-o", school.file("next")}}) {
    line.insert(line.begin(), {"class", "--book", school.file("none")});
    CHECK(contains(run_command(line).err, "no gradebook at"));
  }
  CHECK_FALSE(std::filesystem::exists(school.file("none")));
}

TEST_CASE("the first results start a gradebook, which marks them as report does") {
  School school;
  const Words add = school.set("one");
  std::filesystem::remove(school.file("book"));
  CHECK(school.json({"add", add[1], "--pack", add[3], "--name", "5-A"})["filed"] == 2);
  const Json report = Json::parse(run_command({"report", add[1], "--pack", add[3], "--json"}).out);
  const Json term = school.json({"show", "--name", "5-A"});
  REQUIRE(term["pupils"].size() == 2);
  for (const char* const key : {"name", "number", "right_first_time", "asked"}) {
    CHECK(term["pupils"][0][key] == report["pupils"][0][key]);
    CHECK(term["pupils"][1][key] == report["pupils"][1][key]);
  }
  CHECK(school.json({"import", school.file("list.csv"), "--name", "5-A"})["pupils"].size() == 3);
  CHECK(school.json({"show"})["asked"] == term["asked"]);
}

TEST_CASE("every class verb has its help, and takes the common options anywhere") {
  const School school;
  for (const char* const verb :
       {"import", "add", "settle", "show", "follow-up", "recap", "remove", "backup", "restore"}) {
    CHECK(contains(run_command({"class"}).err, verb));
    const Printed help = run_command({"class", verb, "--help", "--lang", "tr"});
    CHECK(contains(help.out, std::string("mangala class ") + verb));
    CHECK_FALSE(contains(help.out, "??"));
  }
  CHECK(contains(run_command({"class", "frob"}).err, "frob"));
  CHECK(contains(school.refusal({"import"}), "LIST"));
  const Printed printed = run_command({"--json", "class", "--encoding", "windows-1254", "import",
                                       "-", "--name", "show", "--book", school.file("book")},
                                      "7 Ay\xFE"
                                      "e Kaya\n");
  CHECK(contains(printed.out, R"({"name":"Ayşe Kaya","number":"7")"));
}

TEST_CASE("commands that run at once on one gradebook lose and double nothing") {
  School school;
  const std::vector<Words> commands{
      school.set("one"), school.set("one"), school.set("two"), school.set("three"), {"show"}};
  std::vector<std::unique_ptr<Process>> running;
  for (const Words& command : commands) {
    Words line = school.line_of(command);
    line.insert(line.begin(), (program_folder() / "mangala").string());
    running.push_back(std::make_unique<Process>(line));
  }
  for (const std::unique_ptr<Process>& each : running) {
    while (!each->exit_status()) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    CHECK_MESSAGE(each->exit_status() == 0, each->output());
  }
  const Json term = school.json({"show"});
  CHECK(term["assignments"].size() == 3);
  CHECK(term["asked"] == 24);
  CHECK(term["right_first_time"] == 12);
}

}  // namespace mangala::test
