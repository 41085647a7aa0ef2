#include "learner/result_code.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/cli/command.hpp"
#include "tests/support/pupils.hpp"
#include "tests/support/simulated_class.hpp"

namespace mangala::test {

TEST_CASE("report reads folders, chats and a class list, and writes a spreadsheet") {
  const TemporaryFolder folder;
  const std::string pack = source_file("tests/data/example-pack.json").string();
  const std::string here = folder.path().string();
  const std::string list = here + "/list.txt";
  const std::string csv = here + "/\"4 'A'\".csv";
  create_folder(here + "/inner");
  write_file_atomically(here + "/inner/it's \"mine\".json",
                        read_file(source_file("tests/data/result-1.json")));
  write_file_atomically(here + "/cut.json", "{\"format\": ");
  write_file_atomically(list, "123 AYŞE IŞIK\n45 İlker Çağ\n");
  const std::string chat =
      write_result_code(submission_after({"=SUM(A1:A9)", "../"}, {{"try", "S6"}}));
  std::vector<std::string> arguments{"report",  here, "-",     "--pack", pack,
                                     "--class", list, "--csv", csv};

  const Printed text = run_command(arguments, chat);
  CHECK(text.status == 0);
  CHECK(text.out.starts_with("Right first time, without hints: 10% (1 of 10)\n"));
  for (const char* const part : {"Missing (1): İlker Çağ (45)", "~ . x ~ +", "Hardest steps",
                                 "(2 pupils): sowed pit 6", "Mistakes by rule", "cut.json: "}) {
    CHECK_MESSAGE(contains(text.out, part), part);
  }
  CHECK(contains(read_file(csv), "\r\nİlker Çağ,45,no,,"));
  CHECK(contains(read_file(csv), "\r\n'=SUM(A1:A9),../,yes,0,5,0,0,1,0,not tried,"));

  arguments.insert(arguments.end(), {"--lang", "tr", "--json"});
  const Printed json = run_command(arguments, chat);
  CHECK(contains(json.out, R"("missing":[{"name":"İlker Çağ","number":"45"}])"));
  CHECK(contains(json.out, R"({"kind":"damaged","source":"cut.json")"));
  CHECK(contains(json.out, R"("wrong_answer_misconception":"passing-repeats")"));
  CHECK_FALSE(contains(json.out, "no-result"));
  CHECK(read_file(csv).starts_with("\uFEFFAdı soyadı;Okul no;"));
}

TEST_CASE("report replaces its own spreadsheet, and nothing else without --force") {
  const TemporaryFolder folder;
  const std::string result = (folder.path() / "result-1.json").string();
  const std::string csv = (folder.path() / "marks.csv").string();
  const std::string handed_in = read_file(source_file("tests/data/result-1.json"));
  write_file_atomically(result, handed_in);
  const auto report = [&](const std::string& pack, std::vector<std::string> options) {
    options.insert(options.begin(), {"report", folder.path().string(), "--pack",
                                     source_file(pack).string(), "--csv"});
    return run_command(options);
  };
  const std::string right_pack = "tests/data/example-pack.json";
  CHECK(contains(report(right_pack, {result}).err, "--force"));
  CHECK(read_file(result) == handed_in);
  CHECK(report(right_pack, {"/dev/null"}).status == 0);
  CHECK(report(right_pack, {csv, "--separator", "tab", "--lang", "tr"}).status == 0);
  CHECK(report(right_pack, {csv}).status == 0);

  std::string marks = read_file(csv);
  CHECK(contains(report("lessons/mangala.json", {csv}).err, "no answers to this pack"));
  CHECK(read_file(csv) == marks);

  const std::size_t grade = marks.find("right after mistakes", marks.find('\n'));
  for (const std::string& edited :
       {marks + "Absent,,ill\r\n", std::string(marks).insert(marks.rfind('\r'), ",good"),
        std::string(marks).replace(grade, 20, "right first time")}) {
    write_file_atomically(csv, edited);
    CHECK(report(right_pack, {csv}).status == 2);
  }
  write_file_atomically(csv, marks.insert(marks.find('\r'), ",My remarks"));
  CHECK(report(right_pack, {csv}).status == 2);
  CHECK(read_file(csv) == marks);
  CHECK(report("lessons/mangala.json", {csv, "--force"}).status == 0);
  CHECK(report("lessons/mangala.json", {csv}).status == 0);
}

TEST_CASE("report gives each test its own points, and replaces a spreadsheet that has them") {
  const TemporaryFolder folder;
  const std::string pack = (folder.path() / "pack.json").string();
  const std::string csv = (folder.path() / "marks.csv").string();
  Pack tests = load_pack(pack_with_steps(
      R"({"id": "a", "type": "predict", "position": "start", "move": 1, "ask": "landing", "points": 3})",
      R"("mode": "test",)"));
  Lesson second = *tests.lessons.front();
  second.id = "second";
  tests.lessons.emplace_back(second);
  write_file_atomically(pack, save_pack(tests));
  SimulatedClass pupils{{{{"Ada Işık", "11"}}}};
  const std::string code =
      write_result_code(pupils.hand_in(tests, in_week(1)).received.at(0).submission);
  for (const std::string language : {"tr", "en"}) {
    const Printed printed =
        run_command({"report", "-", "--pack", pack, "--csv", csv, "--lang", language}, code);
    CHECK_MESSAGE(printed.status == 0, printed.err);
    CHECK(contains(printed.out, language == "en" ? "second: 3/3 points" : "second: 3/3 puan"));
  }
  CHECK(contains(read_file(csv), ",2,2,100,2,0,0,3,3,3,3,"));
  CHECK(contains(run_command({"report", "-", "--pack", pack, "--json"}, code).out,
                 R"({"lesson":"second","mode":"test","right_first_time":1,)"));
}

TEST_CASE("report refuses a command that cannot be meant") {
  const std::string pack = source_file("tests/data/example-pack.json").string();
  const TemporaryFolder folder;
  const std::string result = (folder.path() / "result.json").string();
  write_file_atomically(result, read_file(source_file("tests/data/result-1.json")));
  const auto refusal = [](const std::vector<std::string>& arguments) {
    const Printed printed = run_command(arguments);
    return printed.status == 2 ? printed.err : "";
  };
  CHECK(contains(refusal({"report", result}), "--pack"));
  CHECK(contains(refusal({"report", "nowhere", "--pack", pack}), "nowhere"));
  CHECK(contains(refusal({"report", result, "--pack", pack, "--csv", result}), "would replace"));
  CHECK(contains(refusal({"report", result, "--pack", pack, "--lesson", "x"}), "repeat-turn"));
  CHECK(contains(refusal({"report", result, "--pack", pack, "--separator", "x"}), "semicolon"));
  CHECK(run_command({"report", result, "nowhere", "--pack", pack}).status == 0);
}

}  // namespace mangala::test
