#include "draw/layout.hpp"
#include "screens/names.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

/// Runs a change of the stored profiles, and has this window follow it.
void change_profiles(Context& context, const Action& change) {
  try {
    change();
  } catch (const Error& error) {
    context.tell(msg("notice.not-saved"), message_of(error));
  }
  context.refresh();
}

void ask_to_merge(Context& context, const Profile& from, const Profile& into, const Action& then) {
  const Message text =
      msg("profile.merge-text").with("from", from.label()).with("into", into.label());
  context.push(notice_screen(context, msg("profile.merge-title"), text, msg("profile.merge-yes"),
                             [&context, from, into, then] {
                               then();
                               merge_profiles(context, from, into);
                             }));
}

class ManageProfilesScreen final : public Screen {
 public:
  /// With a profile, it asks which other one to merge that into.
  ManageProfilesScreen(Context& context, std::optional<Profile> merged)
      : Screen(context), merged_(std::move(merged)) {}

  [[nodiscard]] bool needs_name_above() const override { return false; }

  void update(double /*seconds*/) override {
    const Profiles stored = load_profiles(context().storage());
    profiles_ = stored.named;
    if (merged_) {
      std::erase_if(profiles_, [this](const Profile& each) { return each.id == merged_->id; });
    } else {
      profiles_.push_back(stored.guest);
    }
  }

  void draw(Ui& ui) override {
    const Message about = merged_ ? msg("profile.merge-about").with("name", merged_->label())
                                  : msg("profile.manage-about");
    page(ui, msg(merged_ ? "profile.merge" : "profile.manage"), go_back(), [&](Rect& column) {
      ui.paragraph(column, {"about", about, TextKind::Body, ui.theme().soft_ink, Align::Centre});
      column.cut_top(ui.gap());
      profile_grid(ui, column, profiles_, nullptr, [this](const Profile& profile) {
        if (merged_) {
          ask_to_merge(context(), *merged_, profile, go_back());
        } else {
          offer_changes(profile);
        }
      });
    });
  }

 private:
  void offer_changes(const Profile& profile) {
    std::vector<Button> buttons;
    if (!profile.is_guest()) {
      buttons.push_back({"rename", msg("profile.rename"), [this, profile] {
                           rename_profile(context(), profile);
                         }});
    }
    if (profiles_.size() > (profile.is_guest() ? 1U : 2U)) {
      buttons.push_back({"merge", msg("profile.merge"), [this, profile] {
                           context().push(
                               std::make_unique<ManageProfilesScreen>(context(), profile));
                         }});
    }
    buttons.push_back({"remove", msg("profile.remove"), [this, profile] {
                         ask_to_remove(profile);
                       }});
    buttons.push_back({"cancel", msg("nav.cancel"), {}, ButtonKind::Primary});
    context().push(question_screen(context(), profile.label(), {}, buttons));
  }

  void ask_to_remove(const Profile& profile) {
    const Action remove = [&context = context(), profile] {
      change_profiles(context, [&] { context.open_workbook(profile).erase(); });
    };
    context().push(notice_screen(context(), profile.label(), msg("profile.remove-text"),
                                 msg("profile.remove"), remove));
  }

  std::optional<Profile> merged_;
  std::vector<Profile> profiles_;
};

}  // namespace

void merge_profiles(Context& context, const Profile& from, const Profile& into) {
  change_profiles(context, [&] {
    // Another window may have changed either since the question was put.
    const Profiles now = load_profiles(context.storage());
    const Profile* const source = now.with_id(from.id);
    const Profile* const target = now.with_id(into.id);
    if (source != nullptr && target != nullptr && source != target) {
      Workbook absorbed = context.open_workbook(*source);
      context.open_workbook(*target).absorb(absorbed);
    }
  });
}

void rename_profile(Context& context, const Profile& profile) {
  const auto accept = [&context, profile](Pupil pupil, const Screen& form) {
    const Profiles profiles = load_profiles(context.storage());
    if (const Profile* const other = profiles.called(pupil);
        other != nullptr && other->id != profile.id && other->is_labelled_as(pupil)) {
      context.tell(other->label(), msg("profile.name-is-taken"));
      return;
    }
    const bool is_another_name = likeness({profile.pupil.name}, {pupil.name}) == Likeness::None;
    if (is_another_name && pupil.number == profile.pupil.number) {
      pupil.number.clear();
    }
    const Action rename = [&context, &form, id = profile.id, pupil] {
      context.close(form);
      change_profiles(context, [&] { mangala::rename_profile(context.storage(), id, pupil); });
    };
    if (!is_another_name) {
      rename();
      return;
    }
    const Message text =
        msg("profile.rename-text").with("old", profile.label()).with("new", pupil.label());
    context.push(notice_screen(context, msg("profile.rename-title"), text,
                               msg("profile.rename-yes"), rename));
  };
  context.push(name_screen(context, profile.pupil, accept));
}

std::unique_ptr<Screen> manage_profiles_screen(Context& context) {
  return std::make_unique<ManageProfilesScreen>(context, std::nullopt);
}

}  // namespace mangala::view
