#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/letters.hpp"
#include "classroom/live/live_class.hpp"
#include "classroom/tournament/pairing.hpp"
#include "classroom/tournament/tournament_file.hpp"
#include "live/invitation.hpp"
#include "net/client.hpp"
#include "net/server.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "tests/e2e/child.hpp"
#include "tests/editor/live/phone.hpp"
#include "tests/live/club.hpp"
#include "tests/live/contestant.hpp"

namespace mangala::test {

using namespace live;

namespace {

/// The real command, beside a runtime that needs no web compiler.
struct Served : School {
  explicit Served(const std::vector<Pupil>& list) : School(list) {
    order(End{});
    room.reset();
    create_folder(folder.path() / "bin");
    create_folder(folder.path() / "share/mangala/web");
    std::filesystem::copy_file(program_folder() / "mangala", folder.path() / "bin/mangala");
    write_file_atomically(folder.path() / "share/mangala/web/runtime.html", "<script></script>");
    write_file_atomically(folder.path() / "pack.json", live_pack());
  }

  /// Gives the address that joins the class.
  Invitation start(const std::string& options, const std::string& orders = "") {
    write_file_atomically(folder.path() / "orders", orders);
    child.reset();
    child.emplace(std::vector<std::string>{
        "sh", "-c",
        R"(cd "$0" && exec bin/mangala serve --book book.sqlite --bind 127.0.0.1 )"
        "--port 0 --json --lang en <orders 2>errors " +
            pack_file + " " + options,
        folder.path().string()});
    wait_until("the address",
               [&] { return contains(child->output(), "\n") || child->exit_status(); });
    return read_invitation(lines().at(0).at("url").get<std::string>()).value();
  }

  std::vector<nlohmann::json> lines() {
    std::vector<nlohmann::json> objects;
    for (const std::string_view line : split_at(child->output(), "\n")) {
      objects.push_back(nlohmann::json::parse(line));
    }
    return objects;
  }

  std::string pack_file = "pack.json";
  std::optional<Child> child;
};

/// Sends each answer until it is acknowledged, over as many connections as that takes.
struct Sender {
  void step(const Invitation& invitation, GivenAnswer answer) {
    if (!link || link->is_closed()) {
      link = net::dial(invitation.address, socket_path, [] {});
      link->send(write_request(Hello{.code = invitation.code, .token = token}));
    }
    for (const std::string& text : link->take()) {
      const Reply reply = read_reply(text).value();
      REQUIRE_FALSE(std::holds_alternative<Refused>(reply));
      if (const auto* const lobby = std::get_if<Lobby>(&reply)) {
        token = lobby->token;
        link->send(write_request(Join{key}));
      } else if (const auto* const seated = std::get_if<Seated>(&reply)) {
        REQUIRE(static_cast<std::int64_t>(seated->answers.size()) >= acknowledged);
      } else if (const auto* const saved = std::get_if<Saved>(&reply)) {
        REQUIRE(saved->refused.empty());
        acknowledged = saved->number;
      }
      if (std::holds_alternative<Seated>(reply) || std::holds_alternative<Saved>(reply)) {
        answer.time = acknowledged + 1;
        if (answer.time <= wanted) {
          link->send(write_request(Batch{answer.time, token, {answer}}));
        }
      }
    }
  }

  static constexpr std::int64_t wanted = 60;
  std::int64_t key = 0;
  std::string token;
  std::int64_t acknowledged = 0;
  std::unique_ptr<Link> link;
};

}  // namespace

TEST_CASE(
    "no acknowledged answer is lost or doubled when connections drop and the server is killed") {
  Served served({{"Ada"}, {"Bora"}, {"Can"}, {"Ece"}, {"Gül"}, {"Işık"}});
  const GivenAnswer answer = served.answer("a", "option-2").front();
  std::vector<Sender> senders(6);
  for (std::size_t row = 0; row < senders.size(); ++row) {
    senders[row].key = static_cast<std::int64_t>(served.pupil(row));
  }
  Random random(1);
  const Invitation invitation = served.start("--name 5-A");
  for (std::int64_t goal = 10; goal <= Sender::wanted; goal += 10) {
    const bool is_last = goal == Sender::wanted;
    wait_until("answers to be saved", [&] {
      std::size_t done = 0;
      for (Sender& sender : senders) {
        sender.step(invitation, answer);
        done += sender.acknowledged >= goal ? 1 : 0;
        if (sender.acknowledged > 0 && random.between(0, 15) == 0) {
          sender.link.reset();
        }
      }
      return done >= (is_last ? senders.size() : 1);
    });
    std::this_thread::sleep_for(std::chrono::microseconds(random.between(0, 4000)));
    served.child->send_signal(SIGKILL);
    served.child->finish();
    for (std::size_t row = 0; row < senders.size(); ++row) {
      const auto stored = static_cast<std::int64_t>(served.stored(row));
      CHECK(stored >= senders[row].acknowledged);
      CHECK(stored <= std::min(senders[row].acknowledged + 2, Sender::wanted));
    }
    REQUIRE(served.start("--name 5-A") == invitation);
  }
}

TEST_CASE("serve takes its orders from standard input, in either language") {
  Served served(std::vector<Pupil>{{"Ada Ak", "1"}});
  served.start("--name 5a",
               "who\n\nnext\nTOGETHER\nnext\nkapat\nreveal\npause\nown pace p\nSINAV\nlock\n"
               "free Ada\nfree ada ak\ndance\ntimer soon\nrelease\nend\nwho\n");
  CHECK(served.child->finish() == 0);
  const std::vector<nlohmann::json> lines = served.lines();
  std::string states;
  for (std::size_t index = 1; index < lines.size(); ++index) {
    const nlohmann::json& line = lines[index];
    states += line.value("way", "") + ":" + line.value("lesson", "") + ":" +
              line.value("phase", "") + (line.value("paused", false) ? ":paused" : "") +
              (line.value("locked", false) ? ":locked " : " ");
  }
  CHECK(states ==
        "own-pace::open together:p:open together:p:closed together:p:revealed "
        "together:p:revealed:paused own-pace:p:open test:t:open test:t:open:locked "
        "test:t:open:locked test:t:revealed:locked ");
  const std::string errors = read_file(served.folder.path() / "errors");
  CHECK(split_at(errors, "\n").size() == 5);
  CHECK(contains(errors, "“dance” is no order"));
}

TEST_CASE("with no pack, two pupils play a game to its end, though the server is killed") {
  Served served(std::vector<Pupil>{{"Ada Ak", "1"}});
  served.pack_file.clear();
  const Invitation invitation = served.start("--rules kalah --clock 10");
  const std::string url = invitation.address + "/" + invitation.code;
  std::array phones{ScriptedPhone(url), ScriptedPhone(url)};
  phones[0].join("Dede");
  phones[1].join("Torun");
  const std::array keys{phones[0].await<Post>().you, phones[1].await<Post>().you};
  phones[0].say(Act{.deal = Deal::Challenge, .pupil = keys[1]});
  phones[1].await<Post>([](const Post& post) { return !post.challenges.empty(); });
  phones[1].say(Act{.deal = Deal::Challenge, .pupil = keys[0]});
  auto table = phones[0].await<Table>();
  CHECK(table.match.settings().rules.base == Preset::Kalah);
  CHECK(table.match.settings().clock == std::chrono::minutes(10));
  while (!table.is_over()) {
    if (table.ply() == 5) {
      served.child->send_signal(SIGKILL);
      served.child->finish();
      REQUIRE(served.start("") == invitation);
      phones = {ScriptedPhone(url, phones[0].token()), ScriptedPhone(url, phones[1].token())};
    }
    const std::size_t mover = table.match.to_move() == Side::South ? 0 : 1;
    phones.at(mover).say(table.act(Deal::Move, legal_pits(table).back()));
    table = phones.at(1 - mover).await<Table>(
        [ply = table.ply()](const Table& next) { return next.ply() == ply + 1; });
  }
  served.child->send_signal(SIGTERM);
  served.child->finish();
  served.start("", "pair Dede, Torun\npair 1\niptal torun\ntest\noyunlar kapat\nend\n");
  CHECK(served.child->finish() == 0);
  const nlohmann::json last = served.lines().back();
  CHECK(last.at("games") == "closed");
  CHECK(last.at("matches").at(0).at("half_points").at(0) == table.match.half_points(Side::South));
  CHECK(last.at("matches").at(1).at("ruling") == "called-off");
  CHECK(split_at(read_file(served.folder.path() / "errors"), "\n").size() == 2);
}

TEST_CASE("a class that cannot listen assigns nothing, and ends no other room") {
  School school(std::vector<Pupil>{{"Ada Ak", "1"}}, "");
  const std::string code = school.room.value().view().code;
  school.room.reset();
  const net::Server other({.address = "127.0.0.1"});
  CHECK_THROWS_AS(LiveClass({.book = school.file,
                             .key = school.key,
                             .pack = load_pack(live_pack()),
                             .bind = "127.0.0.1",
                             .port = other.port()}),
                  net::PortInUse);
  CHECK(school.book.load(school.key).assignments.empty());
  school.restart();
  CHECK(school.room.value().view().code == code);
}

TEST_CASE("with no class, serve makes one, which a shutdown keeps and Ctrl-C ends") {
  Served served(std::vector<Pupil>{{"Ada Ak", "1"}});
  const Invitation first = served.start("");
  CHECK(served.book.classes().size() == 2);
  served.child->send_signal(SIGTERM);
  CHECK(served.child->finish() == 0);
  CHECK(served.start("") == first);

  const std::unique_ptr<Link> link = net::dial(first.address, socket_path, [] {});
  link->send(write_request(Hello{.code = first.code}));
  link->send(write_request(Join{.typed = {"Ali"}}));
  Phone phone;
  const auto has_heard = [&](const std::string& word) {
    for (const std::string& text : link->take()) {
      phone.heard.push_back(text);
    }
    return contains(phone.news(), word);
  };
  wait_until("a seat", [&] { return has_heard("state"); });
  CHECK(phone.last<State>()->setting.way == Way::OwnPace);
  served.child->send_signal(SIGINT);
  CHECK(served.child->finish() == 0);
  wait_until("the end", [&] { return has_heard("ended"); });

  served.start("", "end\n");
  CHECK(served.lines().at(0).at("class").get<std::string>().starts_with("Live class"));
  CHECK(served.child->finish() == 0);
  CHECK(served.book.classes().size() == 2);
}

TEST_CASE("serve plays a tournament's games, also after it is killed") {
  Served served({{"Ada"}});
  served.pack_file.clear();
  const std::filesystem::path file = served.folder.path() / "cup.json";
  tournament::create_tournament(file, {.rounds = 1}, {{{"Ece Er"}}, {{"Can Su"}}});
  const Invitation invitation = served.start("--tournament cup.json");
  const std::string url = "http://" + invitation.address + "/" + invitation.code;
  std::array<Contestant, 2> devices{{{url, "Ece Er"}, {url, "Can Su"}}};
  const auto play_until = [&](const std::string& what, const std::function<bool()>& is_done) {
    wait_until(what, [&] {
      devices[0].step();
      devices[1].step();
      return is_done();
    });
  };
  tournament::change_tournament(file, [](auto& cup) { cup.record(pair_next(cup.state(), 1), 1); });
  play_until("a few moves",
             [&] { return devices[0].table() != nullptr && devices[0].table()->ply() > 3; });
  served.child->send_signal(SIGKILL);
  served.child->finish();
  served.start("--tournament cup.json");
  play_until("the end", [&] { return devices[0].post.notice.is_over; });
  CHECK(devices[0].tables.size() == 1);
  CHECK(tournament::load_tournament(file).state().board(1, 1).was_played());
}

}  // namespace mangala::test
