#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "classroom/book/rows.hpp"
#include "classroom/roster.hpp"

namespace mangala::book {

/// A pupil of another class who has handed in with the same id, or this very result.
struct Outsider {
  ClassKey key{};
  std::string class_name;
  Pupil pupil;
};

std::optional<Outsider> find_outsider(const Database& database, ClassKey key,
                                      const Submission& submission);

/// Whose a result is, or why that is not certain.
struct Ruling {
  const ResultRow* result = nullptr;
  const Claimant* claimant = nullptr;
  std::optional<PupilKey> pupil;
  RemarkKind kind = RemarkKind::NotListed;
  Message doubt;
  /// Nothing speaks against making a new pupil for it.
  bool is_newcomer = false;
};

/// Who is who in one class. It follows from the pupils, the results and what the teacher has said,
/// and not from the order in which the results came.
class Matching {
 public:
  Matching(const Database& database, ClassKey key, std::vector<ResultRow> results);
  Matching(const Database& database, ClassKey key);
  Matching(const Matching&) = delete;
  Matching& operator=(const Matching&) = delete;

  [[nodiscard]] const Members& members() const { return members_; }
  [[nodiscard]] const std::vector<Claimant>& claimants() const { return claimants_; }
  /// One for each result, oldest first.
  [[nodiscard]] const std::vector<Ruling>& rulings() const { return rulings_; }
  [[nodiscard]] const Ruling& ruling_on(const Received* received) const;
  /// The likeliest first.
  [[nodiscard]] std::vector<PupilKey> candidates_for(const Ruling& ruling) const;

 private:
  [[nodiscard]] Ruling rule_on(const Database& database, const Claimant& claimant) const;
  [[nodiscard]] bool was_taken_back(const Ruling& ruling) const;

  ClassKey key_;
  Members members_;
  std::vector<ResultRow> results_;
  std::map<const Received*, std::size_t> places_;
  std::vector<Claimant> claimants_;
  std::vector<Ruling> rulings_;
};

/// Brings each result's pupil up to date. A new result may put an older one in doubt.
void settle_arrivals(const Database& database, ClassKey key, std::vector<Remark>& remarks);
/// The same after a change by the teacher, which takes no result from its pupil.
void settle(const Database& database, ClassKey key);

}  // namespace mangala::book
