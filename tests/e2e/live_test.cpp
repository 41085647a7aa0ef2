#include <sys/stat.h>

#include <fstream>

#include "classroom/book/gradebook.hpp"
#include "classroom/report.hpp"
#include "pack/file.hpp"
#include "platform/system.hpp"
#include "tests/e2e/desktop.hpp"
#include "tests/e2e/loopback.hpp"
#include "tests/e2e/phone.hpp"

// A small live class: real browsers and the real player, against `mangala serve` on loopback.

namespace mangala {
namespace {

constexpr const char* lessons_of_the_day = R"({
  "format": "mangala-pack", "version": 1, "id": "day", "title": "Day", "rules": "mangala",
  "lessons": [
    {"id": "own", "title": "Own", "steps": [
      {"id": "where", "type": "predict", "position": "start", "move": 4, "ask": "landing"},
      {"id": "sure", "type": "quiz", "title": "Sure?",
       "choices": [{"text": "Yes", "correct": true}, {"text": "No"}]}]},
    {"id": "all", "title": "All", "steps": [
      {"id": "vote", "type": "task", "title": "Vote", "position": "start",
       "goal": {"type": "rule", "rule": "repeat-turn"}}]},
    {"id": "exam", "title": "Exam", "mode": "test", "steps": [
      {"id": "one", "type": "quiz", "title": "One",
       "choices": [{"text": "Yes", "correct": true}, {"text": "No", "feedback": "Secret"}]},
      {"id": "two", "type": "quiz", "title": "Two",
       "choices": [{"text": "Yes", "correct": true}, {"text": "No"}]}]}]})";

/// A gradebook with one class, and `mangala serve` on it.
class TeachersComputer {
 public:
  TeachersComputer() {
    std::ofstream(pack_) << lessons_of_the_day;
    mkfifo(orders_.c_str(), S_IRUSR | S_IWUSR);
    key_ = Gradebook(book_).enrol({{"5-A", {{"Işıl"}, {"<b>Ömer</b>"}}}}).at(0).key;
    start();
  }

  void start() {
    const test::Arguments command{"sh",
                                  "-c",
                                  R"(exec "$@" <>"$0")",
                                  orders_.string(),
                                  (program_folder() / "mangala").string(),
                                  "serve",
                                  "--book",
                                  book_.string(),
                                  "--name",
                                  "5-A",
                                  "--bind",
                                  "127.0.0.1",
                                  "--port",
                                  port_,
                                  "--json",
                                  pack_.string()};
    server_.emplace(command);
    test::wait_until("the server to listen", [this] {
      REQUIRE_FALSE(server_->exit_status().has_value());
      return nlohmann::json::accept(server_->output());
    });
    url_ = nlohmann::json::parse(server_->output()).at("url");
  }

  void crash() {
    server_->send_signal(SIGKILL);
    server_->finish();
  }

  void order(const std::string& line) const { std::ofstream(orders_) << line << '\n'; }
  [[nodiscard]] const std::string& url() const { return url_; }

  [[nodiscard]] std::string tile_of(const std::string& name) const {
    return "name." + std::to_string(static_cast<std::int64_t>(record_of(name).key));
  }

  [[nodiscard]] std::string marks_of(const std::string& name) const {
    Inbox inbox;
    for (const FiledResult& result : record_of(name).results) {
      inbox.received.push_back(result.received);
    }
    std::string marks;
    for (const PupilReport& pupil : make_report(load_pack(lessons_of_the_day), inbox).pupils) {
      for (const GradedAnswer& answer : pupil.answers) {
        marks += (marks.empty() ? "" : " ") + grade_names.of(answer.grade);
      }
    }
    return marks;
  }

 private:
  [[nodiscard]] PupilRecord record_of(const std::string& name) const {
    for (const PupilRecord& record : Gradebook(book_).load(key_).pupils) {
      if (record.pupil.name == name) {
        return record;
      }
    }
    throw std::runtime_error(name + " is not in the class");
  }

  test::TemporaryFolder folder_;
  std::filesystem::path pack_ = folder_.path() / "day.json";
  std::filesystem::path book_ = folder_.path() / "book.sqlite";
  std::filesystem::path orders_ = folder_.path() / "orders";
  std::string port_ = std::to_string(test::Loopback::free_port());
  ClassKey key_{};
  std::optional<test::Child> server_;
  std::string url_;
};

void take_seat(test::Phone& phone, const TeachersComputer& teacher, const std::string& name) {
  phone.browser.go_to(teacher.url());
  phone.tap(teacher.tile_of(name));
  phone.tap("me");
  phone.expect("pupil", name);
}

void choose_and_go_on(test::Phone& phone, const std::string& question, const std::string& option) {
  phone.expect("headline", question);
  phone.tap(option);
  phone.tap("continue");
}

TEST_CASE("a live class goes through all three ways, a reload and a crash of the server") {
  TeachersComputer teacher;
  test::Phone first(test::Engine::Chromium);
  test::Phone second(test::Engine::Chromium);
  take_seat(first, teacher, "Işıl");
  first.tap("lesson.own");
  first.tap("hole.S-store");
  first.expect("continue", "Continue");
  first.tap("continue");
  first.expect("headline", "Sure?");
  first.browser.reload();
  choose_and_go_on(first, "Sure?", "option.1");

  teacher.order("together all/vote");
  take_seat(second, teacher, "<b>Ömer</b>");
  first.expect("topic", "Vote");
  first.tap("hole.S4");
  second.tap("hole.S1");
  for (test::Phone* const phone : {&first, &second}) {
    phone->expect("feedback", "That is your answer. Wait for your teacher.");
    phone->expect("delivery", "Sent");
  }
  teacher.order("reveal");
  first.expect("feedback", "again");
  teacher.order("pause");
  second.expect("title", "Look at your teacher");

  teacher.order("test exam");
  first.tap("sit");
  second.tap("sit");
  choose_and_go_on(first, "One", "option.1");
  teacher.crash();
  second.expect("delivery", "No connection");
  choose_and_go_on(second, "One", "option.2");
  second.expect("delivery", "Not sent yet");
  CHECK(second.browser.evaluate("/Secret/.test(JSON.stringify(localStorage))") == "false");
  teacher.start();
  second.browser.reload();
  second.tap("sit");
  for (test::Phone* const phone : {&first, &second}) {
    choose_and_go_on(*phone, "Two", "option.1");
    phone->expect("title", "You have finished the test.");
    phone->expect("delivery", "Sent");
  }
  teacher.order("close");
  first.expect("title", "The test is closed");
  teacher.order("reveal");
  first.expect("score", "2 of 2");
  second.expect("score", "1 of 2");

  teacher.order("end");
  first.expect("title", "The class has ended");
  CHECK(teacher.marks_of("Işıl") == "first-time first-time first-time first-time first-time");
  CHECK(teacher.marks_of("<b>Ömer</b>") == "not-solved not-solved first-time");
}

TEST_CASE("the player's window joins a live class by its address") {
  const TeachersComputer teacher;
  const test::Desktop desktop;
  test::Window player(desktop, "mangala-player", {"--join", teacher.url()});
  player.click(teacher.tile_of("Işıl"));
  player.click("me");
  player.click("lesson.own");
  player.click("hole.S-store");
  player.expect("continue");
  player.expect("delivery", "Sent");
  CHECK(teacher.marks_of("Işıl") == "first-time not-tried");
  teacher.order("end");
  player.expect("title", "The class has ended");
}

}  // namespace
}  // namespace mangala
