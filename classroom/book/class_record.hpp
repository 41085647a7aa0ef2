#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "classroom/inbox.hpp"

// The facts that a gradebook holds about one class. No grade is among them.

namespace mangala {

enum class ClassKey : std::int64_t {};
/// A row of the gradebook. It is not the id that a pupil's profile carries.
enum class PupilKey : std::int64_t {};
enum class ResultKey : std::int64_t {};

struct FiledResult {
  ResultKey key{};
  Received received;
};

/// The teacher's mark for one question of a test on paper.
struct PaperMark {
  std::string pack;
  /// `LESSON/STEP`.
  std::string place;
  bool is_right = false;
  /// Milliseconds since 1970.
  std::int64_t time = 0;
};

struct PupilRecord {
  PupilKey key{};
  Pupil pupil;
  /// For any pack, oldest first.
  std::vector<FiledResult> results;
  std::vector<PaperMark> paper_marks;
};

/// For each lesson of practice that a class has done only live, the places that anybody answered.
/// The teacher passed over the rest, or the bell rang, so they were not asked.
using ReachedLive = std::map<std::string, std::set<std::string>>;

/// A pack that a class was given.
struct Assignment {
  /// The current one first, and pupils' copies last. Never empty, and all have one id. They may
  /// hold different lessons.
  std::vector<Shared<Pack>> editions;
  /// Ids. With none, each pupil is asked the lessons that they have begun.
  std::vector<std::string> lessons;
  /// With none it is for the whole class.
  std::vector<PupilKey> only_for;
  /// Follow-ups that were made together have one time.
  bool is_follow_up = false;
  /// When it was given, in milliseconds since 1970.
  std::int64_t time = 0;
  /// Read from the answers, and never stored.
  ReachedLive reached_live;

  [[nodiscard]] const Shared<Pack>& pack() const { return editions.front(); }
  [[nodiscard]] bool names(PupilKey pupil) const {
    return std::find(only_for.begin(), only_for.end(), pupil) != only_for.end();
  }
  [[nodiscard]] bool is_for(PupilKey pupil) const { return only_for.empty() || names(pupil); }
};

/// A result that is nobody's for certain.
struct WaitingResult {
  ResultKey key{};
  Received received;
  Message doubt;
  /// The likeliest first.
  std::vector<PupilKey> candidates;
};

struct ClassRecord {
  ClassKey key{};
  std::string name;
  std::vector<PupilRecord> pupils;
  /// Oldest first.
  std::vector<Assignment> assignments;
  std::vector<WaitingResult> tray;
};

}  // namespace mangala
