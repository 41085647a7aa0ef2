#include "screens/hand_in.hpp"

#include "draw/layout.hpp"
#include "learner/result_code.hpp"
#include "screens/live_attendance.hpp"
#include "screens/names.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

class HandInScreen final : public Screen {
 public:
  HandInScreen(Context& context, Shared<Pack> pack) : Screen(context), pack_(std::move(pack)) {}

  void draw(Ui& ui) override {
    page(ui, msg("hand-in.title"), go_back(), [&](Rect& column) { draw_work(ui, column); },
         {{"result-copy", msg("hand-in.copy"),
           [this] {
             copy_code();
           }},
          {"result-save", msg("hand-in.save"), [this] { save_file(); }, ButtonKind::Primary}});
  }

 private:
  [[nodiscard]] bool is_for_seat() const {
    return context().attendance() != nullptr && context().attendance()->is_seated();
  }

  [[nodiscard]] Submission submission() const {
    Submission work = submission_of(context().profile(), context().workbook().log(), *pack_,
                                    context().host().clock());
    if (is_for_seat()) {
      work.answers = context().attendance()->device().outbox().unsent();
    }
    return work;
  }

  [[nodiscard]] Message amount_of_work() const {
    std::set<std::string> places;
    for (const GivenAnswer& answer : submission().answers) {
      places.insert(answer.place);
    }
    if (places.empty() && is_for_seat()) {
      return msg("live.menu.sent");
    }
    return msg(places.empty() ? "hand-in.nothing-yet" : "hand-in.answered")
        .with("count", static_cast<int>(places.size()));
  }

  void draw_work(Ui& ui, Rect& column) {
    const Theme& theme = ui.theme();
    const Pupil& pupil = context().profile().pupil;
    const auto centred = [&](const char* id, const Message& text, TextKind kind, Color color) {
      ui.paragraph(column, {id, text, kind, color, Align::Centre});
      column.cut_top(text.empty() ? 0 : ui.gap());
    };
    centred("result-status", news_, TextKind::Bold, failed_ ? theme.wrong : theme.right);
    centred("result-pupil", pupil.label(), TextKind::Title, theme.ink);
    centred("result-about", amount_of_work(), TextKind::Body, theme.soft_ink);
    if (is_for_seat()) {
      return;
    }
    const Action rename = [this] {
      news_ = {};
      rename_profile(context(), context().profile());
    };
    button_rows(
        ui, column,
        {{"rename", msg(pupil.number.empty() ? "hand-in.add-number" : "profile.rename"), rename}},
        Align::Centre);
  }

  void save_file() {
    const Submission work = submission();
    try {
      const Message saved =
          context().host().save_file(result_file_name(work), write_result_file(work));
      announce(Message::joined({saved, msg("hand-in.send-file")}), false);
    } catch (const Error& error) {
      announce(Message::joined({message_of(error), msg("hand-in.copy-instead")}), true);
    }
  }

  void copy_code() {
    const Submission work = submission();
    const Message heading = Message::joined({work.pupil.label(), title_of(*pack_)}, " · ");
    const bool copied =
        context().host().copy_text(heading.in(context().language) + "\n" + write_result_code(work));
    const Message done =
        Message::joined({msg("hand-in.copied"), context().host().clipboard_advice()});
    announce(copied ? done : msg("hand-in.not-copied"), !copied);
  }

  void announce(Message news, bool failed) {
    news_ = std::move(news);
    failed_ = failed;
  }

  Shared<Pack> pack_;
  Message news_;
  bool failed_ = false;
};

}  // namespace

Button hand_in_button(Context& context, const Shared<Pack>& pack) {
  const Action open = [&context, pack] {
    context.push(std::make_unique<HandInScreen>(context, pack));
  };
  if (context.attendance() != nullptr) {
    return {"hand-in", msg("hand-in.open"), open};
  }
  const Action ask = [&context, pack, open] {
    // A guest is offered their work when they take a name.
    const Profile guest = load_profiles(context.storage()).guest;
    const bool guest_has_answers = !context.profile().is_guest() &&
                                   !context.open_workbook(guest).log().answers_in(pack->id).empty();
    const Action offer = [&context, open] {
      offer_guests_work(context, context.profile(), open);
    };
    confirm_pupil(context, msg("profile.for-hand-in"), guest_has_answers ? offer : open);
  };
  return {"hand-in", msg("hand-in.open"), ask};
}

}  // namespace mangala::view
