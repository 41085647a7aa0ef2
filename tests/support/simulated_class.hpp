#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "classroom/book/class_record.hpp"
#include "lesson/question.hpp"

namespace mangala::test {

/// A school morning in that week of the simulated term, in milliseconds since 1970. Week 0 is that
/// of 14 September 2026.
constexpr std::int64_t in_week(int week) {
  return 1'789'459'200'000 + week * std::int64_t{604'800'000};
}

struct HeldBelief {
  /// A misconception's.
  std::string name;
  /// When its holder learns better.
  std::int64_t until = std::numeric_limits<std::int64_t>::max();
};

/// With only a name, a pupil who is always there and always right.
struct SimulatedPupil {
  Pupil pupil;
  std::vector<HeldBelief> beliefs;
  /// In week 0. It has halved by week 10, and is twice as high in a task of several moves.
  int slip_percent = 0;
  int absent_percent = 0;
  bool taps_at_random = false;
};

/// Made-up pupils who play packs through the real activities. The same seed gives the same answers.
class SimulatedClass {
 public:
  /// An ordinary mix, with names and numbers that all differ. At most 900.
  SimulatedClass(std::size_t size, std::uint64_t seed);
  explicit SimulatedClass(std::vector<SimulatedPupil> chosen, std::uint64_t seed = 1);

  [[nodiscard]] std::vector<Pupil> list() const;

  /// Plays the lessons with these ids, or all. In practice each mistake is mended.
  Submission sit(const SimulatedPupil& pupil, const Shared<Pack>& pack, std::int64_t time,
                 const std::vector<std::string>& lessons = {});
  /// From all who are not absent.
  Inbox hand_in(const Shared<Pack>& pack, std::int64_t time,
                const std::vector<std::string>& lessons = {});

  /// With no work in it. Each pupil's key is their place in `pupils`, plus one.
  [[nodiscard]] ClassRecord empty_record(const std::string& name = "5-A") const;
  /// Adds the assignment, and the results of those whom it is for, handed in at its time.
  void set(ClassRecord& record, const Assignment& assignment);
  /// With one pack a week, from week 0.
  ClassRecord record_after(const std::vector<Shared<Pack>>& packs);

  std::vector<SimulatedPupil> pupils;

 private:
  /// A question, and what each manner of answering it has come to.
  struct Rehearsed {
    Question question;
    std::map<std::string, std::vector<Deed>> deeds;
  };

  [[nodiscard]] bool is_absent(const SimulatedPupil& pupil, const Pack& pack) const;
  Rehearsed& rehearsed(const StepRef& ref, const std::string& pupil_id);

  std::uint64_t seed_;
  /// Each question holds its pack, so no other pack comes to have that address.
  std::map<const Pack*, std::map<std::string, Rehearsed>> rehearsed_;
};

}  // namespace mangala::test
