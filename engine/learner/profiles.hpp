#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "learner/pupil.hpp"
#include "learner/storage.hpp"

namespace mangala {

/// Profiles and their logs share a folder.
inline constexpr const char* learners_folder = "learners";

/// One person who plays on this device.
struct Profile {
  /// Random, and made once. Empty for the guest.
  std::string id;
  Pupil pupil;
  /// The ids of the profiles that were merged into this one.
  std::vector<std::string> former_ids;
  /// What version 1 called this learner, and the runs in which it kept their progress.
  std::string old_name;
  std::set<std::string> old_runs;

  [[nodiscard]] bool is_guest() const { return id.empty(); }
  [[nodiscard]] Message label() const;
  /// Whether a second profile of this name and number could be taken for this one.
  [[nodiscard]] bool is_labelled_as(const Pupil& other) const;
  bool operator==(const Profile&) const = default;
};

struct Profiles {
  /// By name.
  std::vector<Profile> named;
  Profile guest;
  /// Names the files that could not be read. They are left as they are.
  std::vector<Message> warnings;

  /// One whose name differs at most in case and accents, and who has no other number.
  [[nodiscard]] const Profile* called(const Pupil& pupil) const;
  /// The profile that has this id, or into which it was merged.
  [[nodiscard]] const Profile* with_id(const std::string& id) const;
};

/// Gives a profile to each learner of version 1 who has none yet.
Profiles load_profiles(Storage& storage);
void save_profile(Storage& storage, const Profile& profile);
/// Keeps the id, and so the work.
void rename_profile(Storage& storage, const std::string& id, const Pupil& pupil);
/// Leaves the log. Throws Error.
void remove_profile_file(Storage& storage, const Profile& profile);

}  // namespace mangala
