#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <functional>

#include "base/mapped.hpp"
#include "base/stable_hash.hpp"
#include "classroom/book/matches.hpp"
#include "classroom/book/schema.hpp"
#include "classroom/mark_words.hpp"
#include "classroom/report_words.hpp"
#include "classroom/term/term.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/classroom/book_fixture.hpp"

namespace mangala::test {
namespace {

namespace fs = std::filesystem;

/// Its status is 0, or 1 for an Error that says that the disk is full, or 2 for another.
pid_t start_writer(const std::function<void()>& work) {
  const pid_t child = fork();
  if (child == 0) {
    const std::string error = error_of(work);
    _exit(error.empty() ? 0 : 2 - static_cast<int>(contains(error, "the disk is full")));
  }
  return child;
}

/// Negative for a signal.
int outcome_of_writer(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

/// The first write beyond `room` bytes of any file fails, or has the writer killed.
int write_within(std::size_t room, bool is_killed, const std::function<void()>& work) {
  return outcome_of_writer(start_writer([&] {
    const rlimit limit{room, room};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, is_killed ? +[](int) { std::raise(SIGKILL); } : SIG_IGN);
    umask(0);
    work();
  }));
}

std::vector<Submission> long_results() {
  std::vector<Submission> results{sent({"Ada Ak", "1"}, "a", 2), sent({"Bora Bal", "2"}, "b", 3)};
  for (Submission& result : results) {
    result.answers.resize(1000, result.answers.front());
  }
  return results;
}

bool is_all_private(const fs::path& folder) {
  return std::all_of(fs::directory_iterator(folder), {}, [](const fs::directory_entry& each) {
    return each.status().permissions() == (fs::perms::owner_read | fs::perms::owner_write);
  });
}

bool folder_holds(const fs::path& folder, const std::string& bytes) {
  return std::any_of(fs::directory_iterator(folder), {}, [&](const fs::directory_entry& each) {
    return contains(read_file(each.path()), bytes);
  });
}

void run_sql(const fs::path& file, const std::string& sql) {
  if (!fs::exists(file)) {
    write_file_atomically(file, "");
  }
  book::Database(file, 0).run_script(sql);
}

fs::path version_1_book(const TemporaryFolder& folder) {
  fs::path file = folder.path() / "version-1.sqlite";
  run_sql(file, read_file(source_file("tests/data/gradebook-1.sql")));
  return file;
}

std::vector<std::string> schema_of(const fs::path& file) {
  return book::Database(file, 0).list<std::string>(
      "SELECT sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite%' ORDER BY name");
}

}  // namespace

TEST_CASE("reading makes no gradebook, and an empty file is an empty one") {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "new" / "Öğretmen?.sqlite";
  Gradebook book(file);
  CHECK(book.classes().empty());
  CHECK_FALSE(book.has_changed_elsewhere());
  CHECK_THROWS_AS(book.back_up(folder.path() / "copy"), Error);
  CHECK(fs::is_empty(folder.path()));
  create_folder(file.parent_path());
  write_file_atomically(file, "");
  CHECK(book.classes().empty());
  CHECK(fs::is_empty(file));
  book.enrol({{"5-A"}});
  CHECK(book.classes().size() == 1);
  CHECK(is_all_private(file.parent_path()));
}

TEST_CASE("a foreign file or a newer gradebook is refused untouched") {
  SmallBook small;
  SmallBook good;
  std::string cause = "not a gradebook";
  SUBCASE("newer") {
    run_sql(small.file, "PRAGMA user_version = 2");
    cause = "newer";
    CHECK_THROWS_AS(small.book.restore(good.file), Error);
  }
  SUBCASE("another program's") {
    fs::remove(small.file);
    run_sql(small.file, "CREATE TABLE classes (name)");
    CHECK_THROWS_AS(small.book.restore(good.file), Error);
  }
  SUBCASE("a class list") {
    write_file_atomically(small.file, "1 Ada Ak\n2 Bora Bal\n");
  }
  SUBCASE("one byte") {
    write_file_atomically(small.file, "x");
  }
  const std::string before = small.bytes();
  const fs::perms permissions = fs::status(small.file).permissions();
  CHECK(contains(error_of([&] { (void)small.book.classes(); }), cause));
  CHECK(contains(error_of([&] { small.add_class("6-A"); }), cause));
  CHECK(contains(error_of([&] { good.book.restore(small.file); }), cause));
  CHECK((small.bytes() == before));
  CHECK(fs::status(small.file).permissions() == permissions);
  CHECK(good.outline() == "Ada Ak; Bora Bal");
}

TEST_CASE("a kill or a full disk at any point of an import leaves the gradebook as it was") {
  for (const bool is_killed : {true, false}) {
    SmallBook small;
    small.drop({sent({"Ada Ak", "1"}, "a", 1)});
    const std::string before = small.bytes();
    bool was_half_written = false;
    for (std::size_t room = 3000; room < before.size() + 80'000; room += 21'000) {
      INFO(room);
      CHECK(write_within(room, is_killed, [&] { small.drop(long_results()); }) ==
            (is_killed ? -SIGKILL : 1));
      was_half_written = was_half_written || small.bytes() != before;
      CHECK(is_all_private(small.folder.path()));
      CHECK(small.outline() == "Ada Ak 1; Bora Bal");
      CHECK((small.bytes() == before));
    }
    CHECK((was_half_written || !is_killed));
    CHECK(small.drop(long_results()).filed == 2);
  }
}

TEST_CASE("a kill while the gradebook is first made leaves an empty one, and private") {
  const TemporaryFolder folder;
  Gradebook book(folder.path() / "book");
  CHECK(write_within(10'000, true, [&] { book.enrol({{"5-A", {{"Ada"}}}}); }) == -SIGKILL);
  CHECK(is_all_private(folder.path()));
  CHECK(book.classes().empty());
  CHECK(book.enrol({{"5-A", {{"Ada"}}}}).at(0).added == 1);
}

TEST_CASE("programs that write to one gradebook at once lose nothing") {
  const TemporaryFolder folder;
  Gradebook book(folder.path() / "book");
  std::vector<pid_t> writers;
  for (const std::string name : {"Ada", "Bora", "Can"}) {
    writers.push_back(start_writer([&] {
      const ClassKey key = book.enrol({{"5-A", {{name}}}}).at(0).key;
      for (int time = 1; time <= 5; ++time) {
        book.file_results(key, {{{Message::literal("file"), sent({name}, name, time)}}},
                          {{{course_called("example")}}});
        (void)book.load(key);
      }
    }));
  }
  for (const pid_t writer : writers) {
    CHECK(outcome_of_writer(writer) == 0);
  }
  REQUIRE(book.classes().size() == 1);
  const std::string outline = outline_of(book.load(book.classes().front().key));
  for (const std::string name : {"Ada", "Bora", "Can"}) {
    CHECK(contains(outline, name + " 1,2,3,4,5"));
  }
}

TEST_CASE("nothing of a deleted pupil or class is left in the gradebook's folder") {
  SmallBook small;
  const Pupil child{"Zümrüt Karayel", "86420"};
  const ClassKey other = small.add_class("5-B", {{"Can"}});
  const PupilKey key = small.book.add_pupil(small.key, {"Zumrut Karayell"});
  small.book.rename_pupil(key, child);
  std::vector<Submission> results;
  for (int time = 1; time < 120; time += 2) {
    results.push_back(sent(child, "z", time));
    results.back().answers.front().version = "her own board";
    results.push_back(sent({"Ada Ak", "1"}, "a", time + 1));
  }
  small.drop(results, "Chat with ZUMRUT KARAYEL.txt");
  small.drop({sent({child.name}, "phone", 200), sent({"Stranger", "9"}, "z", 201)});
  small.drop_on(other, {sent(child, "z", 202, "theirs")});
  small.book.assign(small.key, {{{course_called("her-follow-up")}, {}, {key}, true}});
  small.book.enter_paper_marks("example", {{key, "her/mark", true}});
  const TemporaryFolder stick;
  small.book.back_up(stick.path() / "copy");
  small.book.restore(stick.path() / "copy");
  const std::vector<std::string> traces{"Karayel",        "KARAYEL",       "86420",
                                        stable_hash("z"), "her own board", stable_hash("phone"),
                                        "her-follow-up",  "her/mark"};
  for (const std::string& trace : traces) {
    REQUIRE(folder_holds(small.folder.path(), trace));
  }
  SUBCASE("a pupil") {
    small.book.delete_pupil(key);
    CHECK(small.record().pupils.at(0).results.size() == 60);
    CHECK(small.record().assignments.size() == 1);
  }
  SUBCASE("a class") {
    small.book.delete_class(small.key);
    CHECK_FALSE(folder_holds(small.folder.path(), "Ada Ak"));
  }
  for (const std::string& trace : traces) {
    CHECK_MESSAGE(!folder_holds(small.folder.path(), trace), trace);
  }
  CHECK(outline_of(small.book.load(other)) == "Can");
}

TEST_CASE("deleting last year's class leaves this year's work alone") {
  SmallBook small;
  small.drop({sent({"Ada Ak", "1"}, "a", 1)});
  const ClassKey now = small.add_class("6-A", {{"Ada Ak", "1"}});
  small.drop_on(now, {sent({"Ada Ak"}, "a", 2, "other")});
  small.book.delete_class(small.key);
  CHECK(outline_of(small.book.load(now)) == "Ada Ak; tray Ada Ak 2");
}

TEST_CASE("a deleted result or assignment is gone from the file") {
  SmallBook small;
  small.drop({sent({"Stranger"}, "s", 1), sent({"Ada Ak", "1"}, "a", 2, "withdrawn")});
  small.book.delete_result(small.waiting());
  small.book.delete_assignment(small.key, "withdrawn");
  CHECK(small.outline() == "Ada Ak; Bora Bal");
  CHECK_FALSE(contains(small.bytes(), "Stranger"));
  CHECK_FALSE(contains(small.bytes(), "withdrawn"));
}

TEST_CASE("a back-up is private, whole or absent, and never the gradebook itself") {
  SmallBook small;
  const TemporaryFolder stick;
  const fs::path copy = stick.path() / "copy";
  write_file_atomically(copy, "last week");
  CHECK(write_within(5000, false, [&] { small.book.back_up(copy); }) == 1);
  CHECK(read_file(copy) == "last week");
  small.book.back_up(copy);
  CHECK(is_all_private(stick.path()));
  CHECK(outline_of(Gradebook(copy).load(small.key)) == "Ada Ak; Bora Bal");
  fs::create_symlink(small.file, stick.path() / "link");
  CHECK(contains(error_of([&] { small.book.back_up(stick.path() / "link"); }), "itself"));
  CHECK(contains(error_of([&] { small.book.restore(small.file); }), "itself"));
  CHECK(contains(error_of([&] { small.book.restore(stick.path() / "none"); }), "no such file"));
}

TEST_CASE("a restore can be undone, even after a second one") {
  SmallBook small;
  small.drop({sent({"Ada Ak", "1"}, "a", 1), sent({"Mert"}, "", 2)});
  const TemporaryFolder stick;
  small.book.back_up(stick.path() / "copy");
  const PupilKey later = small.book.add_pupil(small.key, {"Can"});
  Gradebook elsewhere(small.file);

  small.book.restore(stick.path() / "copy");
  const fs::path kept = small.book.restore(stick.path() / "copy").value();
  CHECK(elsewhere.has_changed_elsewhere());
  CHECK(outline_of(elsewhere.load(small.key)) == "Ada Ak 1; Bora Bal; tray Mert 2");
  CHECK(is_all_private(small.folder.path()));
  CHECK(small.book.add_pupil(small.key, {"Ece"}) != later);
  CHECK(small.book.restore(kept) == kept);
  CHECK(small.outline() == "Ada Ak 1; Bora Bal; Can; tray Mert 2");
  CHECK(contains(outline_of(Gradebook(kept).load(small.key)), "Ece"));
}

TEST_CASE("a kill in a restore leaves the gradebook as it was") {
  SmallBook small;
  SmallBook larger;
  larger.drop(long_results());
  CHECK(write_within(small.bytes().size() + 20'000, true,
                     [&] { small.book.restore(larger.file); }) == -SIGKILL);
  CHECK(small.outline() == "Ada Ak; Bora Bal");
}

TEST_CASE("a damaged gradebook is restored, but never backed up or restored from") {
  SmallBook small;
  small.drop(long_results());
  SmallBook good({{"Ece"}});
  std::string bytes = small.bytes();
  SUBCASE("cut short") {
    bytes.resize(bytes.size() / 2);
  }
  SUBCASE("with no header") {
    bytes.replace(0, 100, 100, '\0');
  }
  SUBCASE("with pages overwritten") {
    bytes.replace(bytes.size() - 9000, 9000, 9000, 'x');
  }
  write_file_atomically(small.file, bytes);
  CHECK(contains(error_of([&] { (void)small.record(); }), "damaged"));
  CHECK(contains(error_of([&] { small.book.back_up(good.file); }), "damaged"));
  CHECK(contains(error_of([&] { good.book.restore(small.file); }), "damaged"));
  CHECK((read_file(small.book.restore(good.file).value()) == bytes));
  CHECK(small.outline() == "Ece");
}

TEST_CASE("a gradebook of version 1 always opens") {
  const TemporaryFolder folder;
  Gradebook book(version_1_book(folder));
  const ClassKey key = book.find_class("5-A").value();
  const ClassRecord record = book.load(key);
  const Term term = make_term(record);
  // A result of version 2, then one of version 1; and a mark on paper, then a live answer.
  const auto marks_of = [&](std::size_t pupil) {
    return mapped(term.pupils.at(pupil).cells,
                  [](const TermCell& cell) { return english(describe_score(cell.totals)); });
  };
  CHECK(marks_of(0) == std::vector<std::string>{"1/5 (20%)", "2/4 (50%)"});
  CHECK(term.pupils.at(1).totals.first_time == 2);
  CHECK(term.pupils.at(1).cells.at(1).turnout == Turnout::HandedIn);
  REQUIRE(record.tray.size() == 1);
  CHECK(record.tray.front().received.submission.pupil.name == "Mert");

  Inbox again;
  for (const std::string name : {"result-2.json", "released/result.json"}) {
    again.add({}, read_file(source_file("tests/data/" + name)));
  }
  CHECK(book.file_results(key, again, {}).known == 2);

  const book::Database database(folder.path() / "version-1.sqlite", 0);
  for (const std::string_view table : book::data_tables) {
    CHECK_MESSAGE(database.find<bool>("SELECT 1 FROM " + std::string(table)).has_value(), table);
  }
  const book::Seat seat = book::find_seat(database, "token").value();
  const book::RoomRow room = book::read_room(database, seat.room);
  CHECK(room.setting.lesson == "repeat-turn");
  CHECK(room.games.value().access == live::Access::Open);
  const std::vector<book::MatchRow> matches = book::read_matches(database, room, 0);
  CHECK(matches.at(0).table.match.result(Side::South) == GameResult::Win);
  CHECK(matches.at(1).votes.size() == 1);
  CHECK(book::read_live_answers(database, seat, room.pack).size() == 1);
}

TEST_CASE("released results and codes keep their grades in a gradebook") {
  const auto released = [](const std::string& name) {
    return read_file(source_file("tests/data/released/" + name));
  };
  for (const auto& [pack_file, result] :
       {std::pair("pack.json", "result.json"), std::pair("pack.json", "code.txt"),
        std::pair("test-pack.json", "test-result.json")}) {
    const Shared<Pack> pack = load_pack(released(pack_file));
    Inbox inbox;
    inbox.add({}, released(result));
    SmallBook small({inbox.received.at(0).submission.pupil});
    CHECK(small.book.file_results(small.key, inbox, {{{pack}}}).filed == 1);
    const ClassRecord record = small.record();
    const Report stored = make_report(record, record.assignments.at(0));
    CHECK(stored.remarks.empty());
    CHECK(stored.totals.tried == stored.totals.asked);
    CHECK(report_csv(stored, {}, {}) == report_csv(make_report(pack, inbox), {}, {}));
  }
}

TEST_CASE("a new gradebook has the schema of its version, and the manual names all of it") {
  const SmallBook small;
  CHECK(schema_of(small.file) == schema_of(version_1_book(small.folder)));
  const std::string manual = read_file(source_file("docs/gradebook-file.md"));
  const book::Database database(small.file, 0);
  const auto tables = database.list<std::string>(
      "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
  CHECK(tables.size() == book::data_tables.size() + 1);
  for (const std::string& table : tables) {
    std::string row = "| `" + table + "` |";
    for (const std::string& column :
         database.list<std::string>("SELECT name FROM pragma_table_info(?1)", table)) {
      row += " `" + column + "`";
    }
    CHECK_MESSAGE(contains(manual, row + " |"), row);
  }
}

}  // namespace mangala::test
