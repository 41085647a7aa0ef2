#include "tests/classroom/book_fixture.hpp"

#include "base/stable_hash.hpp"
#include "platform/files.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {

Submission sent(const Pupil& pupil, const std::string& profile, std::int64_t time,
                const std::string& pack) {
  if (profile.empty()) {
    return {pupil, pack, time, {}, {}, {{"l/s", "abcd", {{Command{Command::Kind::Hint}}}}}};
  }
  const GivenAnswer hint{"l/s" + std::to_string(time), stable_hash("question"), Mode::Practice,
                         time * 1000, TookHint{}};
  return {pupil, pack, time, {stable_hash(profile)}, {hint}};
}

Shared<Pack> course_called(const std::string& id) {
  Pack pack = *example_course();
  pack.id = id;
  return pack;
}

std::string outline_of(const ClassRecord& record) {
  std::string words;
  for (const PupilRecord& pupil : record.pupils) {
    words += (words.empty() ? "" : "; ") + pupil.pupil.name;
    for (const FiledResult& result : pupil.results) {
      words += (&result == &pupil.results.front() ? " " : ",") +
               std::to_string(result.received.submission.time);
    }
  }
  for (const WaitingResult& result : record.tray) {
    CHECK(is_translated(result.doubt));
    const Submission& own = result.received.submission;
    words += "; tray " + own.pupil.name + " " + std::to_string(own.time);
  }
  return words;
}

std::string kinds_of(const Filing& filing) {
  std::string words;
  for (const Remark& remark : filing.remarks) {
    CHECK(is_translated(remark.sentence()));
    words += (words.empty() ? "" : " ") + remark_kind_names.of(remark.kind);
  }
  return words;
}

SmallBook::SmallBook(const std::vector<Pupil>& list) : key(add_class("5-A", list)) {}

Filing SmallBook::drop(const std::vector<Submission>& results, const std::string& source) {
  return drop_on(key, results, source);
}

Filing SmallBook::drop_on(ClassKey to, const std::vector<Submission>& results,
                          const std::string& source) {
  Inbox inbox;
  std::map<std::string, Assignment> by_pack;
  for (const Submission& result : results) {
    inbox.received.push_back({Message::literal(source), result});
    by_pack.try_emplace(result.pack, Assignment{{course_called(result.pack)}});
  }
  std::vector<Assignment> assignments;
  assignments.reserve(by_pack.size());
  for (const auto& each : by_pack) {
    assignments.push_back(each.second);
  }
  return book.file_results(to, inbox, assignments);
}

ClassKey SmallBook::add_class(const std::string& name, const std::vector<Pupil>& list) {
  return book.enrol({{name, list}}).front().key;
}

std::string SmallBook::bytes() const {
  return read_file(file);
}

}  // namespace mangala::test
