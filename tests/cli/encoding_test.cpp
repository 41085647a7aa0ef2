#include "platform/encoding.hpp"

#include "platform/files.hpp"
#include "tests/cli/command.hpp"

namespace mangala::test {

TEST_CASE("a pack in another encoding is read only when the encoding is named") {
  const TemporaryFolder folder;
  const std::string file = (folder.path() / "pack.json").string();
  const auto pack_saying = [](const std::string& text) {
    return pack_with_steps(R"({"id": "s", "type": "explain", "text": ")" + text + "\"}");
  };
  for (const auto& [encoding, bytes] :
       {std::pair{"windows-1254", pack_saying("I\xFE\xFDk")},
        std::pair{"utf-16", as_utf16("\uFEFF" + pack_saying("Işık"))}}) {
    write_file_atomically(file, bytes);
    const Printed refused = run_command({"check", file});
    CHECK(refused.status == 1);
    CHECK(contains(refused.out, "not UTF-8"));
    CHECK(contains(run_command({"learn", file}).err, "--encoding windows-1254"));
    CHECK(run_command({"check", file, "--encoding", encoding}).status == 0);
    CHECK(contains(run_command({"learn", file, "--encoding", encoding}).out, "Işık"));
  }
  CHECK(contains(run_command({"learn", file, "--encoding", "windows-1254"}).err,
                 "not text in windows-1254"));
  const Printed unknown = run_command({"check", file, "--encoding", "turkish"});
  CHECK(unknown.status == 2);
  CHECK(contains(unknown.err, "no encoding called"));
}

TEST_CASE("a class list from Excel goes with a pack and results in UTF-8") {
  const TemporaryFolder folder;
  const std::string list = (folder.path() / "list.csv").string();
  const std::string csv = (folder.path() / "report.csv").string();
  write_file_atomically(list, "123;Ay\xFE\x65 I\xFE\xFDk\r\n45;\xDDlker\r\n");
  std::vector<std::string> command{
      "report",      source_file("tests/data/released/result.json").string(),
      "--pack",      source_file("tests/data/released/pack.json").string(),
      "--class",     list,
      "--csv",       csv,
      "--separator", "tab"};
  CHECK(contains(run_command(command).err, "--encoding windows-1254"));
  command.insert(command.end(), {"--encoding", "windows-1254"});
  // The second run has to know the first one's file, which is UTF-16.
  for (int run = 0; run < 2; ++run) {
    CHECK(run_command(command).status == 0);
  }
  const std::string saved = decoded(read_file(csv), "utf-16");
  CHECK(contains(saved, "Ayşe Işık\t123\tyes"));
  CHECK(contains(saved, "İlker\t45\tno"));
}

}  // namespace mangala::test
