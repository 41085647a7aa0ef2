#include "view/screens/hand_in.hpp"

#include "results/result_code.hpp"
#include "view/layout.hpp"
#include "view/typing.hpp"

namespace mangala::view {
namespace {

class HandInScreen final : public Screen {
 public:
  HandInScreen(Context& context, Shared<Pack> pack, const Pupil& pupil)
      : Screen(context),
        pack_(std::move(pack)),
        work_(work_on(*pack_, context.progress().attempts())),
        name_(longest_pupil_name, pupil.name),
        number_(longest_pupil_number, pupil.number) {}

  [[nodiscard]] bool takes_text() const override { return true; }
  void handle(const Input& input) override { active_->handle(input); }

  void draw(Ui& ui) override {
    if (std::exchange(has_news_, false)) {
      ui.controls().scroll_to_top("page");
    }
    follow_focus(ui.controls());
    const bool has_name = !pupil().name.empty();
    const Action save = [this] {
      save_file();
    };
    const Action copy = [this] {
      copy_code();
    };
    page(ui, msg("hand-in.title"), go_back(), [&](Rect& column) { draw_form(ui, column); },
         {{"result-copy", msg("hand-in.copy"), has_name ? copy : Action()},
          {"result-save", msg("hand-in.save"), has_name ? save : Action(),
           active_ == &name_ ? ButtonKind::Filled : ButtonKind::Primary}});
  }

 private:
  [[nodiscard]] Pupil pupil() const { return Pupil::tidied(name_.text(), number_.text()); }

  void follow_focus(const Controls& controls) {
    TextEntry* focused = nullptr;
    if (controls.is_focused("result-name")) {
      focused = &name_;
    } else if (controls.is_focused("result-number")) {
      focused = &number_;
    }
    if (focused != nullptr && focused != focused_) {
      active_ = focused;
    }
    focused_ = focused;
  }

  [[nodiscard]] Message introduction() const {
    const Message answered = msg(work_.empty() ? "hand-in.nothing-yet" : "hand-in.answered")
                                 .with("count", static_cast<int>(work_.size()));
    const bool is_guest = context().progress().profile().empty();
    return Message::joined(
        {answered, is_guest && !work_.empty() ? msg("hand-in.guest") : Message()});
  }

  void draw_form(Ui& ui, Rect& column) {
    if (news_.empty()) {
      ui.paragraph(column, {"result-about", introduction(), TextKind::Small, ui.theme().soft_ink,
                            Align::Centre});
    } else {
      ui.paragraph(column, {"result-status", news_, TextKind::SmallBold,
                            failed_ ? ui.theme().wrong : ui.theme().right, Align::Centre});
    }
    column.cut_top(ui.gap());
    const float height = ui.line_height(TextKind::Small) + ui.target() * 1.1F;
    grid(ui, column, 2, ui.px(380), height, [&](std::size_t index, Rect cell) {
      draw_field(ui, cell, index == 0 ? "name" : "number", index == 0 ? name_ : number_);
    });
    if (active_ == &name_) {
      // These two lead, since a small phone has no room for all the keys.
      button_rows(ui, column, {name_.space_key(), name_.erase_key()});
      column.cut_top(ui.gap());
      name_.draw_letter_keys(ui, column);
    } else {
      number_.draw_digit_keys(ui, column);
      button_rows(ui, column, {number_.erase_key()});
    }
  }

  void draw_field(Ui& ui, Rect cell, const std::string& name, TextEntry& entry) {
    const std::string id = "result-" + name;
    ui.line(cell.cut_top(ui.line_height(TextKind::Small)),
            {id + ".label", msg("hand-in." + name), TextKind::SmallBold, ui.theme().soft_ink});
    const Action activate = [this, &entry] {
      active_ = &entry;
    };
    // Enter after the name goes on to the number.
    const bool is_next = &entry == &number_ && active_ == &name_;
    entry.draw(ui, {.id = id, .box = cell, .action = activate, .is_default = is_next},
               active_ == &entry);
  }

  Submission submit() {
    Host& host = context().host();
    try {
      remember_pupil(host.storage(), context().progress().profile(), pupil());
    } catch (const Error&) {
      // It only saves typing next time, and must not stand in the way of handing in.
    }
    return {pupil(), pack_->id, std::max<std::int64_t>(host.clock() / 1000, 0), work_};
  }

  void save_file() {
    const Submission submission = submit();
    try {
      const Message saved =
          context().host().save_file(result_file_name(submission), write_result_file(submission));
      announce(Message::joined({saved, msg("hand-in.send-file")}), false);
    } catch (const Error& error) {
      announce(Message::joined({message_of(error), msg("hand-in.copy-instead")}), true);
    }
  }

  void copy_code() {
    const Submission submission = submit();
    const Message heading = Message::joined({submission.pupil.label(), title_of(*pack_)}, " · ");
    context().host().copy_text(heading.in(context().language) + "\n" +
                               write_result_code(submission));
    announce(msg("hand-in.copied"), false);
  }

  void announce(Message news, bool failed) {
    news_ = std::move(news);
    failed_ = failed;
    has_news_ = true;
  }

  Shared<Pack> pack_;
  std::vector<StepWork> work_;
  TextEntry name_;
  TextEntry number_;
  /// Where typing goes. It follows the keyboard's focus when that moves to a field.
  TextEntry* active_ = &name_;
  const TextEntry* focused_ = nullptr;
  Message news_;
  bool failed_ = false;
  bool has_news_ = false;
};

}  // namespace

Button hand_in_button(Context& context, const Shared<Pack>& pack) {
  return {"hand-in", msg("hand-in.open"), [&context, pack] {
            const Pupil pupil =
                recall_pupil(context.host().storage(), context.progress().profile());
            context.push(std::make_unique<HandInScreen>(context, pack, pupil));
          }};
}

}  // namespace mangala::view
