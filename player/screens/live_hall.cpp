#include "draw/layout.hpp"
#include "screens/analysis.hpp"
#include "screens/live_game_words.hpp"
#include "screens/live_screens.hpp"
#include "screens/match_choices.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

Message about_player(const std::string& key, const live::Player* player) {
  return msg(key).with("name", player != nullptr ? player->pupil.label() : msg("person.opponent"));
}

class ChallengeScreen final : public Screen {
 public:
  ChallengeScreen(Context& context, live::Player rival)
      : Screen(context),
        rival_(std::move(rival)),
        choices_({context.attendance()->device().pack()}) {
    choices_.choose(context.attendance()->device().play().hall().setting.terms);
  }

  void draw(Ui& ui) override {
    live::Device& device = context().attendance()->device();
    live::Play& play = device.play();
    const live::GameSetting& setting = play.hall().setting;
    const bool is_free = play.may_challenge(rival_.key);
    const auto content = [&](Rect& column) {
      if (is_free && setting.may_choose) {
        choices_.draw(ui, column, false);
      } else {
        ui.paragraph(column, {"terms",
                              is_free ? describe_terms(setting.terms)
                                      : about_player("hall.refused", &rival_),
                              TextKind::Body, std::nullopt, Align::Centre});
      }
    };
    const Action send = [this, &play] {
      const live::GameSetting& allowed = play.hall().setting;
      play.challenge(rival_.key, allowed.may_choose ? choices_.chosen() : allowed.terms);
      context().close(*this);
    };
    page(ui, rival_.pupil.label(), go_back(), content,
         {{"invite", msg("hall.invite"), is_free && device.is_online() ? send : Action(),
           ButtonKind::Primary}});
  }

 private:
  live::Player rival_;
  MatchChoices choices_;
};

/// Where pupils find each other between games.
class HallScreen final : public Screen {
 public:
  using Screen::Screen;

  void update(double /*seconds*/) override {
    if (const live::Table* const table = play().table(awaited_)) {
      awaited_ = 0;
      context().push(live_game_screen(context(), *table));
    }
  }

  void draw(Ui& ui) override {
    std::vector<Button> footer{seat_menu_button(context())};
    if (!context().archive().log().games.empty()) {
      footer.insert(footer.begin(), {"archive", msg("analysis.archive"), [this] {
                                       open_archive(context());
                                     }});
    }
    if (draw_challenge(ui)) {
      footer.clear();
    }
    const auto content = [&](Rect& column) {
      draw_tournament(ui, column);
      draw_free_players(ui, column);
      draw_matches(ui, column);
    };
    page(ui, msg("hall.title"), {}, content, footer);
  }

 private:
  [[nodiscard]] live::Play& play() const { return context().attendance()->device().play(); }

  /// At the foot of the window, where it is seen however far the names are scrolled and moves none
  /// of them. Returns whether there is one.
  bool draw_challenge(Ui& ui) {
    live::Play& games = play();
    const auto decliner = [&games](std::int64_t key) {
      return [&games, key] {
        games.decline(key);
      };
    };
    Message terms;
    std::vector<Button> buttons;
    if (const live::Challenge* const asked = games.challenge_from()) {
      terms = describe_terms(asked->terms);
      buttons = {{"decline", msg("hall.decline"), decliner(asked->from)},
                 {"accept", msg("hall.accept"),
                  [&games, copy = *asked] { games.challenge(copy.from, copy.terms); },
                  ButtonKind::Filled}};
    } else if (const live::Challenge* const own = games.own_challenge()) {
      terms = describe_terms(own->terms);
      buttons = {{"withdraw", msg("nav.cancel"), decliner(own->to)}};
    } else if (games.refuser() != nullptr) {
      buttons = {{"ok", msg("nav.ok"), [&games] { games.forget_refusal(); }, ButtonKind::Primary}};
    } else {
      return false;
    }
    const Message words = describe_challenges(games);
    const float margin = ui.gap();
    const float width = std::min(ui.window().width - 2 * margin, ui.px(1020)) - 2 * margin;
    const float beside = ui.narrow() ? 0 : button_row_width(ui, buttons) + margin;
    const float keys = button_rows_height(ui, width, buttons);
    const float text = ui.text_height(words, TextKind::Bold, width - beside) +
                       ui.text_height(terms, TextKind::Small, width - beside);
    const float height = ui.narrow() ? text + margin + keys : std::max(text, keys);
    Rect box = ui.cut_foot(height + 4 * margin).inset(margin).no_wider_than(ui.px(1020));
    ui.card(box);
    ui.canvas().stroke_box(box, ui.px(22), ui.px(3), ui.theme().accent);
    box = box.inset(margin);
    Rect corner = ui.narrow() ? box.cut_bottom(keys) : box.cut_right(beside);
    corner.cut_top((corner.height - keys) / 2);
    button_rows(ui, corner, buttons, ui.narrow() ? std::nullopt : std::optional(Align::Right));
    ui.paragraph(box, {"challenge", words, TextKind::Bold});
    ui.paragraph(box, {"terms", terms, TextKind::Small, ui.theme().soft_ink});
    return true;
  }

  static void write(Ui& ui, Rect& column, const std::string& id, const Message& words,
                    TextKind kind = TextKind::Body) {
    if (!words.empty()) {
      ui.paragraph(column, {id, words, kind,
                            kind == TextKind::Bold ? ui.theme().accent : ui.theme().soft_ink,
                            Align::Centre});
      column.cut_top(ui.gap());
    }
  }

  void draw_tournament(Ui& ui, Rect& column) const {
    const live::Notice& notice = play().post().notice;
    write(ui, column, "round", describe_round(notice), TextKind::Bold);
    write(ui, column, "place", describe_place(notice));
  }

  static void draw_tiles(Ui& ui, Rect& column, const std::vector<Button>& tiles, float width) {
    const float height = std::max(ui.target(), 2 * ui.line_height(TextKind::Bold) + ui.px(12));
    grid(ui, column, tiles.size(), width, height, [&](std::size_t index, Rect cell) {
      const Button& tile = tiles[index];
      ui.tile(cell, tile);
      if (ui.is_visible(cell)) {
        ui.heading(cell.inset(ui.px(12), ui.px(4)),
                   {tile.id + ".text", tile.text, tile.action ? TextKind::Bold : TextKind::Small,
                    tile.action ? ui.theme().ink : ui.theme().soft_ink, Align::Centre});
      }
    });
  }

  void draw_free_players(Ui& ui, Rect& column) {
    if (play().hall().setting.access != live::Access::Open) {
      const live::Notice& notice = play().post().notice;
      write(ui, column, "about", notice.is_over || notice.is_out ? Message() : msg("hall.paired"));
      return;
    }
    std::vector<Button> tiles;
    for (const live::Player& player : play().hall().players) {
      if (player.is_here && player.match == 0 && player.key != play().post().you) {
        const Action choose = [this, player] {
          context().push(std::make_unique<ChallengeScreen>(context(), player));
        };
        tiles.push_back({"player." + std::to_string(player.key), player.pupil.label(),
                         play().may_challenge(player.key) ? choose : Action()});
      }
    }
    write(ui, column, "about", msg(tiles.empty() ? "hall.nobody" : "hall.choose"));
    draw_tiles(ui, column, tiles, std::min(ui.px(240), (column.width - ui.gap()) / 2 - 1));
  }

  void draw_matches(Ui& ui, Rect& column) {
    std::vector<Button> tiles;
    std::map<live::MatchId, Message> first_names;
    for (const live::Player& player : play().hall().players) {
      const auto [first, is_first] = first_names.emplace(player.match, player.pupil.label());
      if (player.match != 0 && !is_first) {
        tiles.push_back({"watch." + std::to_string(player.match),
                         Message::joined({first->second, player.pupil.label()}, " – "),
                         [this, match = player.match] {
                           awaited_ = match;
                           play().watch(match);
                         }});
      }
    }
    write(ui, column, "matches", tiles.empty() ? Message() : msg("hall.watch"));
    draw_tiles(ui, column, tiles, ui.px(420));
  }

  /// To be watched as soon as the class has sent it.
  live::MatchId awaited_ = 0;
};

}  // namespace

Message describe_challenges(const live::Play& play) {
  if (const live::Challenge* const asked = play.challenge_from()) {
    return about_player("hall.asked", play.player(asked->from));
  }
  if (const live::Challenge* const own = play.own_challenge()) {
    return about_player("hall.asking", play.player(own->to));
  }
  return play.refuser() != nullptr ? about_player("hall.refused", play.refuser()) : Message();
}

std::unique_ptr<Screen> hall_screen(Context& context) {
  return std::make_unique<HallScreen>(context);
}

}  // namespace mangala::view
