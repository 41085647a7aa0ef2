#include <algorithm>

#include "draw/layout.hpp"
#include "draw/typing.hpp"
#include "screens/live_screens.hpp"
#include "screens/names.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

using live::Refusal;

Message refusal_words(Refusal refusal, const std::string& part = "") {
  return msg("live.refused." + live::refusal_names.of(refusal) + part);
}

/// Asks for something that the projector shows, with keys of its own.
class KeypadScreen : public Screen {
 public:
  KeypadScreen(Context& context, std::string id, std::size_t longest, const std::string& typed,
               std::string signs)
      : Screen(context), id_(std::move(id)), signs_(std::move(signs)), entry_(longest, typed) {}

  [[nodiscard]] bool takes_text() const override { return true; }
  void handle(const Input& input) override {
    if (input.text != " ") {
      entry_.handle(input);
    }
  }

  void draw(Ui& ui) override {
    const bool is_refused = device().refusal() == Refusal::WrongCode;
    const auto content = [&](Rect& column) {
      column = column.no_wider_than(ui.low() ? column.width : ui.px(620));
      ui.paragraph(
          column,
          {"about", is_refused ? refusal_words(Refusal::WrongCode) : msg("live." + id_ + ".text"),
           TextKind::Small, is_refused ? ui.theme().wrong : ui.theme().soft_ink, Align::Centre});
      column.cut_top(ui.gap());
      entry_.draw(ui,
                  {.id = id_,
                   .box = column.cut_top(ui.target() * 1.1F),
                   .action =
                       [] {
                       }},
                  true);
      column.cut_top(ui.gap());
      entry_.draw_digit_keys(ui, column, signs_);
    };
    const std::optional<live::Invitation> invitation = read(entry_.text());
    const Action enter = [this, invitation] {
      device().enter(*invitation);
    };
    page(ui, msg("live." + id_), go_back(), content,
         {{"ok", msg("nav.ok"), invitation ? enter : Action(), ButtonKind::Primary}});
  }

 protected:
  [[nodiscard]] live::Device& device() const { return context().attendance()->device(); }
  [[nodiscard]] virtual std::optional<live::Invitation> read(const std::string& typed) const = 0;

 private:
  std::string id_;
  std::string signs_;
  TextEntry entry_;
};

class AddressScreen final : public KeypadScreen {
 public:
  explicit AddressScreen(Context& context)
      : KeypadScreen(context, "address", 40, last_address(context), ".:/") {}

 private:
  static std::string last_address(Context& context) {
    return live::load_ticket(context.storage()).value_or(live::Ticket()).invitation.address;
  }

  [[nodiscard]] std::optional<live::Invitation> read(const std::string& typed) const override {
    return live::read_invitation(typed);
  }
};

class CodeScreen final : public KeypadScreen {
 public:
  explicit CodeScreen(Context& context)
      : KeypadScreen(context, "code", live::code_digits, "", "") {}

 private:
  [[nodiscard]] std::optional<live::Invitation> read(const std::string& typed) const override {
    const live::Invitation invitation{device().invitation().address, live::read_code(typed)};
    return invitation.code.empty() ? std::nullopt : std::optional(invitation);
  }
};

class ConnectingScreen final : public Screen {
 public:
  using Screen::Screen;

  void draw(Ui& ui) override {
    Attendance& attendance = *context().attendance();
    live::Device& device = attendance.device();
    Poster poster{Icon::Easel, msg("live.connecting")};
    if (device.stage() == live::Stage::TurnedAway) {
      poster = turned_away(device);
    } else if (device.has_failed_to_connect()) {
      poster.text = msg("live.connecting.trouble");
    }
    if (attendance.can_be_left() && device.has_failed_to_connect()) {
      poster.buttons.push_back({"other-address", msg("live.other-address"), [&device] {
                                  device.enter({});
                                }});
    }
    if (const Action back = go_back()) {
      poster.buttons.push_back({"back", msg("nav.back"), back});
    }
    draw_poster(ui, poster);
  }

 private:
  /// After the other refusals the device tries again by itself.
  static Poster turned_away(live::Device& device) {
    const Refusal refusal = device.refusal().value();
    Poster poster{Icon::Easel, refusal_words(refusal), refusal_words(refusal, ".text")};
    if (refusal == Refusal::Removed || refusal == Refusal::OtherProtocol) {
      poster.buttons.push_back(
          {"again", msg("live.again"), [&device] { device.reconnect(); }, ButtonKind::Primary});
    }
    if (refusal == Refusal::Ended && device.owes_answers()) {
      poster.text = Message::joined({poster.text, msg("live.owed")});
    }
    poster.buttons.push_back({"other-code", msg("live.other-code"), [&device] {
                                device.step_back();
                              }});
    return poster;
  }
};

std::unique_ptr<Screen> typed_name_screen(Context& context) {
  return name_screen(context, {}, [&context](const Pupil& pupil, const Screen& /*form*/) {
    context.attendance()->device().join({.typed = pupil});
  });
}

class NamesScreen final : public Screen {
 public:
  using Screen::Screen;

  void draw(Ui& ui) override {
    const live::Lobby& lobby = context().attendance()->device().lobby();
    const auto content = [&](Rect& column) {
      const Message about = msg(lobby.may_type ? "live.names.open" : "live.names.text");
      ui.paragraph(column,
                   {"about", Message::joined({Message::literal(lobby.class_name), about}, " · "),
                    TextKind::Body, ui.theme().soft_ink, Align::Centre});
      column.cut_top(ui.gap());
      const float width = std::min(ui.px(260), (column.width - ui.gap()) / 2 - 1);
      const float height = std::max(ui.target(), 2 * ui.line_height(TextKind::Bold) + ui.px(12));
      grid(ui, column, lobby.names.size(), width, height,
           [&](std::size_t index, Rect cell) { draw_name(ui, cell, lobby.names[index]); });
    };
    const Action type = [this] {
      context().push(typed_name_screen(context()));
    };
    std::vector<Button> footer;
    if (lobby.may_type) {
      footer.push_back({"type-name", msg("live.names.type"), type});
    }
    page(ui, msg("profile.your-name"), go_back(), content, footer);
  }

 private:
  void draw_name(Ui& ui, Rect cell, const live::ListedName& listed) {
    const std::string id = "name." + std::to_string(listed.key);
    const Message name = listed.pupil.label();
    ui.tile(cell, {id, listed.is_taken ? msg("live.names.taken").with("name", name) : name,
                   [this, listed] {
                     choose(listed);
                   }});
    if (!ui.is_visible(cell)) {
      return;
    }
    Rect inside = cell.inset(ui.px(12), ui.px(4));
    if (listed.is_taken) {
      draw_icon(ui.canvas(), Icon::Person, inside.cut_left(ui.px(24)).centre(), ui.px(20),
                ui.theme().soft_ink);
    }
    ui.heading(inside, {id + ".text", name, listed.is_taken ? TextKind::Small : TextKind::Bold,
                        listed.is_taken ? ui.theme().soft_ink : ui.theme().ink, Align::Centre});
  }

  void choose(const live::ListedName& listed) {
    if (listed.is_taken) {
      context().tell(refusal_words(Refusal::Taken), refusal_words(Refusal::Taken, ".text"));
      return;
    }
    const Action join = [&device = context().attendance()->device(), key = listed.key] {
      device.join({key});
    };
    context().push(question_screen(
        context(), msg("profile.are-you").with("name", listed.pupil.label()),
        msg("live.names.sure"),
        {{"not-me", msg("profile.not-me")}, {"me", msg("profile.me"), join, ButtonKind::Filled}}));
  }
};

class ReturningScreen final : public Screen {
 public:
  using Screen::Screen;

  void draw(Ui& ui) override {
    live::Device& device = context().attendance()->device();
    const Message name = device.ticket().seat.value().pupil.label();
    draw_poster(ui,
                {Icon::Person,
                 msg("profile.are-you").with("name", name),
                 msg("live.names.sure"),
                 {{"not-me", msg("profile.not-me"),
                   [this] {
                     offer_to_change_pupil(context());
                   }},
                  {"me", msg("profile.me"), [&device] { device.vouch(); }, ButtonKind::Filled}}});
  }
};

}  // namespace

std::unique_ptr<Screen> class_address_screen(Context& context) {
  return std::make_unique<AddressScreen>(context);
}

std::unique_ptr<Screen> class_code_screen(Context& context) {
  return std::make_unique<CodeScreen>(context);
}

std::unique_ptr<Screen> connecting_screen(Context& context) {
  return std::make_unique<ConnectingScreen>(context);
}

std::unique_ptr<Screen> class_names_screen(Context& context) {
  const live::Device& device = context.attendance()->device();
  const live::Lobby& lobby = device.lobby();
  if (const std::optional<Refusal> refusal = device.refusal()) {
    const bool may_be_namesake = refusal == Refusal::Taken && lobby.may_type;
    context.tell(refusal_words(*refusal),
                 refusal_words(*refusal, may_be_namesake ? ".typed" : ".text"));
  }
  if (lobby.may_type && std::all_of(lobby.names.begin(), lobby.names.end(),
                                    [](const live::ListedName& each) { return each.is_taken; })) {
    return typed_name_screen(context);
  }
  return std::make_unique<NamesScreen>(context);
}

std::unique_ptr<Screen> returning_screen(Context& context) {
  return std::make_unique<ReturningScreen>(context);
}

}  // namespace mangala::view
