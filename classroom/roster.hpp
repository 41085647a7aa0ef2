#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "classroom/inbox.hpp"

namespace mangala {

/// Whether the two come from one profile, or from two that their pupil has merged.
bool share_an_id(const Submission& left, const Submission& right);
/// For version 1, whose code names its steps in another way than its file does.
bool have_same_taps(const Submission& left, const Submission& right);

/// How a name fits a class list.
struct ListMatch {
  /// The likeliest pupil of the list, if any is at all likely.
  std::optional<std::size_t> row;
  Likeness strength = Likeness::None;
  bool is_tied = false;
  /// The teacher has said so.
  bool is_given = false;

  [[nodiscard]] bool is_sure() const { return !is_tied && strength >= Likeness::PlainName; }
  /// It stands whoever else claims that pupil.
  [[nodiscard]] bool is_firm() const {
    return is_sure() && strength >= Likeness::NumberAndPartOfName;
  }
};

ListMatch match_on_list(const std::vector<Pupil>& class_list, const Pupil& pupil);

/// One child, as far as their results tell.
struct Claimant {
  /// Oldest first.
  std::vector<const Received*> results;
  /// The best of any of their results.
  ListMatch match;
  /// Who they are on the list, if that is certain.
  std::optional<std::size_t> row;
  /// With no row, a result of another claimant who has their name.
  const Received* namesake = nullptr;
  /// A result of another claimant who had their profile first.
  const Received* forerunner = nullptr;

  [[nodiscard]] const Received& latest() const { return *results.back(); }
  [[nodiscard]] const Pupil& pupil() const { return latest().submission.pupil; }
  /// If their latest name is nothing like their first.
  [[nodiscard]] std::optional<Remark> remark_on_renaming() const;
  /// Why they have a row of their own, if that needs saying.
  [[nodiscard]] std::optional<Remark> remark_on_own_row(const std::vector<Pupil>& class_list) const;
};

/// The list's rows of those results that the teacher has given to a pupil.
using GivenRows = std::map<const Received*, std::size_t>;

/// Results of a live class, whose pupil picked their name from the list. They come from no profile,
/// so they cast no doubt on the profile that the pupil has at home.
using SeatedResults = std::set<const Received*>;

/// Works out which results are one child's, and who that is. By name.
std::vector<Claimant> find_claimants(std::vector<const Received*> results,
                                     const std::vector<Pupil>& class_list,
                                     const GivenRows& given = {}, const SeatedResults& seated = {});

struct RosterEntry {
  Pupil pupil;
  /// Oldest first. None if the pupil is missing.
  std::vector<const Received*> results;
};

/// The class list's pupils in its order, then any others by name. It never guesses: a doubt leaves
/// two rows and a remark.
std::vector<RosterEntry> make_roster(std::vector<const Received*> results,
                                     const std::vector<Pupil>& class_list,
                                     std::vector<Remark>& remarks);

}  // namespace mangala
