#include "tests/live/school.hpp"

#include <algorithm>
#include <array>

#include "classroom/book/store.hpp"
#include "classroom/term/term.hpp"
#include "pack/file.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {

std::string live_pack(bool is_other) {
  const std::string pit = is_other ? "5" : "3";
  const std::string secret = "\"SECRET " + pit + '"';
  const auto choice = [&](const std::string& text, bool is_right) {
    return R"({"text": ")" + text + R"(", "feedback": )" + secret +
           (is_right ? R"(, "correct": true})" : "}");
  };
  return R"({"format": "mangala-pack", "version": 2, "id": "live", "memo": )" + secret +
         R"(, "lessons": [{"id": "p", "steps": [{"id": "a", "type": "quiz", "text": "Practise",)"
         R"( "choices": [{"text": "Yes", "correct": true}, {"text": "No"}], "notes": )" +
         secret + R"(}]}, {"id": "t", "mode": "test", "show_answers": true, "steps": [)" +
         R"({"id": "q", "type": "quiz", "text": "Examine", "notes": )" + secret +
         R"(, "choices": [)" + choice("One", !is_other) + "," + choice("Two", is_other) + "]}," +
         R"({"id": "m", "type": "task", "position": "start", "text": "Move", "hints": [)" + secret +
         R"(], "success": )" + secret + R"(, "goal": {"type": "move", "pits": [)" + pit + "]}}," +
         R"({"id": "s", "type": "select", "position": "start", "text": "Point", "holes": ["S)" +
         pit + R"("]}]}]})";
}

std::string Phone::news() {
  constexpr std::array kinds{"lobby",   "seated", "lessons", "state", "saved",
                             "refused", "hall",   "post",    "table"};
  std::string words;
  for (; told_ < heard.size(); ++told_) {
    const live::Reply reply = live::read_reply(heard[told_]).value();
    const auto* const refused = std::get_if<live::Refused>(&reply);
    words += words.empty() ? "" : " ";
    words += refused != nullptr ? live::refusal_names.of(refused->reason) : kinds.at(reply.index());
  }
  return words + (is_closed ? " closed" : "");
}

School::School(const std::vector<Pupil>& list, const std::string& pack_json)
    : key(book.enrol({{"5-A", list}}).front().key),
      pack(pack_json.empty() ? Pack() : load_pack(pack_json)) {
  restart();
}

void School::restart() {
  room.reset();
  room.emplace(file, key, pack, [this] { return now; });
}

void School::pass(std::int64_t milliseconds) {
  now += milliseconds;
  deliver();
}

void School::wait(std::int64_t milliseconds) {
  for (constexpr std::int64_t second = 1000; milliseconds > 0; milliseconds -= second) {
    pass(std::min(milliseconds, second));
  }
}

void School::order(const live::Order& order) {
  room->obey(order);
  deliver();
}

void School::set(live::Way way, const std::string& lesson, live::Phase phase) {
  order(live::SetTo{{way, lesson, "", phase}});
}

Phone& School::connect() {
  phones.emplace_back();
  phones.back().connection = live::Connection{phones.size() - 1};
  return phones.back();
}

Phone& School::greet(const live::Hello& hello, const std::string& peer) {
  Phone& phone = connect();
  phone.token = hello.token;
  room->hear(phone.connection, peer, live::write_request(hello));
  deliver();
  return phone;
}

Phone& School::seat(std::size_t row) {
  Phone& phone = visit();
  say(phone, live::Join{static_cast<std::int64_t>(pupil(row))});
  REQUIRE(phone.news().starts_with("lobby seated lessons state"));
  return phone;
}

void School::say(const Phone& phone, const live::Request& request) {
  room->hear(phone.connection, "10.0.0.2", live::write_request(request));
  deliver();
}

std::optional<std::size_t> School::hand_in(Phone& phone, const Answers& answers) {
  const auto number = static_cast<std::int64_t>(phone.heard.size());
  say(phone, live::Batch{number, phone.token, answers});
  const std::optional<live::Saved> saved = phone.last<live::Saved>();
  return saved && saved->number == number ? std::optional(saved->refused.size()) : std::nullopt;
}

void School::deliver() {
  for (const live::Outgoing& each : room->settle()) {
    Phone& phone = phones.at(static_cast<std::size_t>(each.to));
    phone.heard.push_back(*each.text);
    phone.is_closed = phone.is_closed || each.closes;
    if (const live::Reply reply = live::read_reply(*each.text).value(); reply.index() == 0) {
      phone.token = std::get<live::Lobby>(reply).token;
    }
  }
}

Answers School::answer(const std::string& step, const std::string& actions) {
  return answer_in(pack, step, actions);
}

Answers School::answer_in(const Shared<Pack>& given, const std::string& step,
                          const std::string& actions) {
  Notebook notebook;
  notebook.play(given, {{step, actions}});
  Answers answers = notebook.hand_in(*given).answers;
  REQUIRE(!answers.empty());
  for (GivenAnswer& each : answers) {
    each.time = ++now;
  }
  return answers;
}

std::size_t School::stored(std::size_t row) const {
  const ClassRecord record = book.load(key);
  return static_cast<std::size_t>(
      book::Store(file)
          .read()
          .find<int>("SELECT count(*) FROM answers JOIN results ON key = result WHERE pupil = ?1",
                     record.pupils.at(row).key)
          .value());
}

std::string School::grades(std::size_t row) const {
  const ClassRecord record = book.load(key);
  const Report report = make_report(record, record.assignments.at(0));
  std::string words;
  for (const GradedAnswer& each : report.pupils.at(row).answers) {
    words += (words.empty() ? "" : " ") + grade_names.of(each.grade);
  }
  return words;
}

}  // namespace mangala::test
