#pragma once

#include <string>
#include <vector>

#include "classroom/book/gradebook.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

/// A result for the example course that took one hint. With no profile it is of version 1.
Submission sent(const Pupil& pupil, const std::string& profile, std::int64_t time = 1,
                const std::string& pack = "example");
/// The example course under another id.
Shared<Pack> course_called(const std::string& id);
/// "Ada 1,2; Bora; tray Ece 3": each pupil and each waiting result, with the results' times.
std::string outline_of(const ClassRecord& record);
std::string kinds_of(const Filing& filing);

/// A gradebook in a folder of its own, with the class 5-A.
struct SmallBook {
  explicit SmallBook(const std::vector<Pupil>& list = {{"Ada Ak", "1"}, {"Bora Bal", "2"}});

  /// Assigns their packs too.
  Filing drop(const std::vector<Submission>& results, const std::string& source = "file");
  Filing drop_on(ClassKey to, const std::vector<Submission>& results,
                 const std::string& source = "file");
  ClassKey add_class(const std::string& name, const std::vector<Pupil>& list = {});

  [[nodiscard]] ClassRecord record() const { return book.load(key); }
  [[nodiscard]] std::string outline() const { return outline_of(record()); }
  [[nodiscard]] PupilKey pupil(std::size_t row) const { return record().pupils.at(row).key; }
  [[nodiscard]] ResultKey waiting(std::size_t row = 0) const { return record().tray.at(row).key; }
  [[nodiscard]] std::string bytes() const;

  TemporaryFolder folder;
  std::filesystem::path file = folder.path() / "book.sqlite";
  Gradebook book{file};
  ClassKey key{};
};

}  // namespace mangala::test
