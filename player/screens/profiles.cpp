#include "base/stable_hash.hpp"
#include "draw/layout.hpp"
#include "screens/names.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

void go_on_as(Context& context, const std::string& id, const Action& then) {
  const Profiles profiles = load_profiles(context.storage());
  const Profile* const profile = profiles.with_id(id);
  context.must_ask_who = false;
  context.switch_profile(profile == nullptr ? profiles.guest : *profile);
  if (then && profile != nullptr) {
    context.when_marked(then);
  }
}

/// `close` closes the screen that asked, if there is one.
void ask_for_new_name(Context& context, const Action& close, const Action& then) {
  context.push(
      name_screen(context, {}, [&context, close, then](const Pupil& pupil, const Screen& form) {
        const Profiles profiles = load_profiles(context.storage());
        const auto take = [&context, &form, close, then, pupil](Profile profile) {
          profile.pupil.number = pupil.number.empty() ? profile.pupil.number : pupil.number;
          save_profile(context.storage(), profile);
          context.close(form);
          close();
          offer_guests_work(context, profile, then);
        };
        const Profile* const known = profiles.called(pupil);
        const Action add = [&context, take, pupil] {
          take({stable_hash(std::to_string(context.host().random_seed())), pupil});
        };
        if (known == nullptr) {
          add();
          return;
        }
        const bool is_taken = known->is_labelled_as(pupil);
        context.push(
            question_screen(context, msg("profile.are-you").with("name", known->label()),
                            is_taken ? msg("profile.name-is-here") : Message(),
                            {{"not-me", msg("profile.not-me"), is_taken ? Action() : add},
                             {"me", msg("profile.me"), [take, profile = *known] { take(profile); },
                              ButtonKind::Filled}}));
      }));
}

class ProfilesScreen final : public Screen {
 public:
  /// With a reason, a name is needed and the guest will not do.
  ProfilesScreen(Context& context, Action then, Message reason = {})
      : Screen(context), then_(std::move(then)), reason_(std::move(reason)) {}

  [[nodiscard]] bool needs_name_above() const override { return false; }

  void update(double /*seconds*/) override {
    const Profiles stored = load_profiles(context().storage());
    profiles_ = stored.named;
    has_names_ = !profiles_.empty();
    if (reason_.empty()) {
      profiles_.push_back(stored.guest);
    }
  }

  void draw(Ui& ui) override {
    const bool has_chosen = !context().must_ask_who && reason_.empty();
    const auto content = [&](Rect& column) {
      ui.paragraph(column, {"about", reason_.empty() ? msg("profile.about") : reason_,
                            TextKind::Body, ui.theme().soft_ink, Align::Centre});
      column.cut_top(ui.gap());
      profile_grid(ui, column, profiles_, has_chosen ? &context().profile() : nullptr,
                   [this](const Profile& profile) { choose(profile); });
    };
    std::vector<Button> footer{{"new-profile", msg("profile.new"),
                                [this] { ask_for_new_name(context(), go_back(), then_); },
                                has_names_ ? ButtonKind::Normal : ButtonKind::Primary}};
    if (has_names_) {
      footer.insert(footer.begin(), {"manage", msg("profile.manage"), [this] {
                                       context().push(manage_profiles_screen(context()));
                                     }});
    }
    page(ui, msg("profile.title"), go_back(), content, footer);
  }

 private:
  void choose(const Profile& profile) {
    context().close(*this);
    if (!reason_.empty() && context().profile().is_guest()) {
      offer_guests_work(context(), profile, then_);
    } else {
      go_on_as(context(), profile.id, then_);
    }
  }

  Action then_;
  Message reason_;
  std::vector<Profile> profiles_;
  bool has_names_ = false;
};

}  // namespace

void offer_guests_work(Context& context, const Profile& profile, const Action& then) {
  const Profile guest = load_profiles(context.storage()).guest;
  const Action go_on = [&context, id = profile.id, then] {
    go_on_as(context, id, then);
  };
  if (context.open_workbook(guest).is_blank()) {
    go_on();
    return;
  }
  const Action claim = [&context, guest, profile, go_on] {
    merge_profiles(context, guest, profile);
    go_on();
  };
  context.push(question_screen(context, msg("profile.guests-work").with("name", profile.pupil.name),
                               msg("profile.guests-work-text"),
                               {{"not-mine", msg("profile.not-mine"), go_on},
                                {"mine", msg("profile.mine"), claim, ButtonKind::Filled}}));
}

void profile_grid(Ui& ui, Rect& column, const std::vector<Profile>& profiles, const Profile* chosen,
                  const std::function<void(const Profile&)>& choose) {
  grid(ui, column, profiles.size(), ui.px(300), ui.target() * 1.2F,
       [&](std::size_t index, Rect cell) {
         const Profile& profile = profiles[index];
         ui.button(cell, {"profile." + std::to_string(index + 1), profile.label(),
                          [choose, profile] { choose(profile); },
                          chosen != nullptr && chosen->id == profile.id ? ButtonKind::Chosen
                                                                        : ButtonKind::Normal});
       });
}

std::unique_ptr<Screen> profiles_screen(Context& context, Action then) {
  return std::make_unique<ProfilesScreen>(context, std::move(then));
}

void confirm_pupil(Context& context, const Message& why, const Action& then) {
  const Action ask_who = [&context, why, then] {
    if (load_profiles(context.storage()).named.empty()) {
      ask_for_new_name(
          context, [] {}, then);
    } else {
      context.push(std::make_unique<ProfilesScreen>(context, then, why));
    }
  };
  if (context.profile().is_guest()) {
    ask_who();
    return;
  }
  context.push(
      question_screen(context, msg("profile.are-you").with("name", context.profile().label()), why,
                      {{"not-me", msg("profile.not-me"), ask_who},
                       {"me", msg("profile.me"), [&context, then] { context.when_marked(then); },
                        ButtonKind::Primary}}));
}

}  // namespace mangala::view
