#pragma once

#include <functional>

#include "screens/screen.hpp"

namespace mangala::view {

/// Asks for a name and a school number. `accept` gets the screen too, and closes it if all is well.
std::unique_ptr<Screen> name_screen(Context& context, const Pupil& pupil,
                                    std::function<void(const Pupil&, const Screen&)> accept);
/// Asks for the profile's new name and number.
void rename_profile(Context& context, const Profile& profile);
/// Lists the profiles, to rename, merge or remove one.
std::unique_ptr<Screen> manage_profiles_screen(Context& context);

/// A button for each profile.
void profile_grid(Ui& ui, Rect& column, const std::vector<Profile>& profiles, const Profile* chosen,
                  const std::function<void(const Profile&)>& choose);
/// Gives `from`'s work to `into`, and removes `from`. A failure is told to the user.
void merge_profiles(Context& context, const Profile& from, const Profile& into);

/// The guest may have been anybody, so their work is given only to somebody who claims it.
void offer_guests_work(Context& context, const Profile& profile, const Action& then);

}  // namespace mangala::view
