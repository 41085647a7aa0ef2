#include "learner/profiles.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/stable_hash.hpp"
#include "learner/version1/progress_file.hpp"
#include "pack/limits.hpp"
#include "pack/saved_file.hpp"

namespace mangala {
namespace {

constexpr FileFormat profile_format{"mangala-pupil", 2};
constexpr std::string_view profile_ending = ".pupil.json";

std::string profile_file(const std::string& id) {
  return std::string(learners_folder) + "/" + id + std::string(profile_ending);
}

Profile read_profile(std::string_view bytes) {
  Profile profile;
  read_saved_file(bytes, profile_format, [&](Fields& fields) {
    const auto strings = [](const Value& list) {
      return list.list(limits::json_values, &Value::string);
    };
    profile = {.id = fields.required("id", read_pupil_id).value_or(""),
               .pupil = read_pupil(fields),
               .former_ids = fields.or_empty("former_ids", strings),
               .old_name = fields.or_empty("old_name", &Value::string)};
    for (const std::string& run : fields.or_empty("old_runs", strings)) {
      profile.old_runs.insert(run);
    }
  });
  return profile;
}

std::optional<Pupil> last_handed_in_as(const Storage& storage, const std::string& run) {
  std::optional<Pupil> pupil;
  try {
    read_saved_file(storage.read(version1::pupil_file_of(run)).value_or(""), profile_format,
                    [&](Fields& fields) { pupil = read_pupil(fields); });
  } catch (const Error&) {
    return std::nullopt;
  }
  return pupil;
}

/// `Can` and `can` are one learner, unless they have handed in as different pupils.
bool is_owner(const Profile& profile, const std::string& name, const std::optional<Pupil>& pupil) {
  const std::string& own_name = profile.old_name.empty() ? profile.pupil.name : profile.old_name;
  const Likeness alike = pupil ? likeness(profile.pupil, *pupil) : Likeness::Name;
  return name_key(own_name) == name_key(name) &&
         (profile.old_name == name || alike == Likeness::PartOfName ||
          alike >= Likeness::PlainName);
}

void find_owner(const std::string& run, Profiles& profiles, Storage& storage) {
  const std::string name = version1::read_run(storage, run).profile;
  const std::optional<Pupil> pupil = last_handed_in_as(storage, run);
  auto owner = std::find_if(profiles.named.begin(), profiles.named.end(),
                            [&](const Profile& each) { return is_owner(each, name, pupil); });
  if (owner == profiles.named.end()) {
    // A run's name is random, and the same for two windows that do this at once.
    owner = profiles.named.insert(owner, {stable_hash(run), Pupil::tidied(name, ""), {}, name});
  }
  if (pupil && owner->pupil == Pupil::tidied(owner->old_name, "")) {
    owner->pupil = *pupil;
  }
  owner->old_runs.insert(run);
  save_profile(storage, *owner);
}

void take_in_old_runs(Profiles& profiles, Storage& storage) {
  std::set<std::string> runs = version1::list_runs(storage);
  bool guest_was_named = false;
  for (const Profile& profile : profiles.named) {
    for (const std::string& run : profile.old_runs) {
      runs.erase(run);
      guest_was_named = guest_was_named || version1::is_guests_run(run);
    }
  }
  std::set<std::string>& guests = profiles.guest.old_runs;
  for (const std::string& run : runs) {
    try {
      if (version1::is_guests_run(run)) {
        guests.insert(run);
      } else {
        find_owner(run, profiles, storage);
      }
    } catch (const Error& error) {
      profiles.warnings.push_back(message_of(error));
    }
  }
  // A guest who has handed in has said whose that work is, but not whose any later work is.
  if (guests.empty() || guest_was_named) {
    return;
  }
  if (const std::optional<Pupil> pupil = last_handed_in_as(storage, *guests.begin())) {
    profiles.named.push_back({stable_hash(*guests.begin()), *pupil, {}, {}, guests});
    save_profile(storage, profiles.named.back());
    guests.clear();
  }
}

}  // namespace

Message Profile::label() const {
  if (is_guest()) {
    return msg("profile.guest");
  }
  const bool is_nickname =
      !old_name.empty() && likeness({old_name}, {pupil.name}) == Likeness::None;
  return Message::joined({Message::literal(is_nickname ? old_name : ""), pupil.label()}, " · ");
}

const Profile* Profiles::called(const Pupil& pupil) const {
  const Profile* found = nullptr;
  Likeness closest = Likeness::None;
  for (const Profile& profile : named) {
    const Likeness alike = likeness(profile.pupil, pupil);
    const bool is_namesake =
        alike == Likeness::PlainName || alike == Likeness::Name || alike == Likeness::NumberAndName;
    if (is_namesake && profile.is_labelled_as(pupil)) {
      return &profile;
    }
    if (is_namesake && alike > closest) {
      found = &profile;
      closest = alike;
    }
  }
  return found;
}

bool Profile::is_labelled_as(const Pupil& other) const {
  return name_key(pupil.name) == name_key(other.name) &&
         (other.number.empty() || likeness(pupil, other) == Likeness::NumberAndName);
}

const Profile* Profiles::with_id(const std::string& id) const {
  const auto found = std::find_if(named.begin(), named.end(), [&](const Profile& profile) {
    return profile.id == id ||
           std::count(profile.former_ids.begin(), profile.former_ids.end(), id) > 0;
  });
  if (found != named.end()) {
    return &*found;
  }
  return id.empty() ? &guest : nullptr;
}

Profiles load_profiles(Storage& storage) {
  Profiles profiles;
  for (const std::string& file : storage.list(learners_folder)) {
    try {
      if (const auto bytes = file.ends_with(profile_ending) ? storage.read(file) : std::nullopt) {
        profiles.named.push_back(read_profile(*bytes));
      }
    } catch (const Error& error) {
      profiles.warnings.push_back(
          msg("file.cannot-open").with("file", file).with("cause", message_of(error)));
    }
  }
  // A damaged profile may be the owner of any run.
  if (profiles.warnings.empty()) {
    take_in_old_runs(profiles, storage);
  }
  std::stable_sort(profiles.named.begin(), profiles.named.end(),
                   [](const Profile& left, const Profile& right) {
                     return comes_before(left.pupil, right.pupil);
                   });
  return profiles;
}

void save_profile(Storage& storage, const Profile& profile) {
  Json json = start_saved_file(profile_format);
  json["id"] = profile.id;
  json["name"] = profile.pupil.name;
  json["number"] = profile.pupil.number;
  if (!profile.former_ids.empty()) {
    json["former_ids"] = profile.former_ids;
  }
  if (!profile.old_runs.empty()) {
    json["old_name"] = profile.old_name;
    json["old_runs"] = profile.old_runs;
  }
  storage.write(profile_file(profile.id), tidy_json(json));
}

void rename_profile(Storage& storage, const std::string& id, const Pupil& pupil) {
  const Profiles profiles = load_profiles(storage);
  if (const Profile* const found = profiles.with_id(id)) {
    Profile renamed = *found;
    renamed.old_name = pupil.name == found->pupil.name ? found->old_name : "";
    renamed.pupil = pupil;
    save_profile(storage, renamed);
  }
}

void remove_profile_file(Storage& storage, const Profile& profile) {
  storage.remove(profile_file(profile.id));
}

}  // namespace mangala
