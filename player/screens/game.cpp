#include "draw/layout.hpp"
#include "explain/words.hpp"
#include "match/match_session.hpp"
#include "rules/position.hpp"
#include "screens/clocks.hpp"
#include "screens/games.hpp"
#include "screens/read_aloud.hpp"
#include "screens/screens.hpp"
#include "screens/table.hpp"

namespace mangala::view {
namespace {

constexpr double clock_tick = 0.2;
/// The most clock time that a crash can give back.
constexpr double seconds_between_saves = 1;

class GameScreen final : public Screen {
 public:
  GameScreen(Context& context, Match match)
      : Screen(context),
        session_(std::move(match), context.host().jobs(), context.knowledge().known()),
        reader_(context),
        table_(context.host(), context.settings(), [this](const Command& command) {
          session_.handle(command);
          present();
        }) {
    present();
  }

  void update(double seconds) override {
    // Nobody's time runs while the stones are moving.
    if (!table_.telling()) {
      unspent_seconds_ += seconds;
      const auto spent =
          std::chrono::floor<ClockTime>(std::chrono::duration<double>(unspent_seconds_));
      unspent_seconds_ -= std::chrono::duration<double>(spent).count();
      session_.pass_time(spent);
    }
    table_.advance(seconds);
    if (session_.poll() || match().game().over() != shown_over_) {
      present();
      table_.advance(0);
    }
    reader_.update(table_.telling());
    seconds_unsaved_ += match().timed() && !match().game().over() ? seconds : 0;
    if (unsaved_ || seconds_unsaved_ >= seconds_between_saves) {
      save();
    }
  }

  [[nodiscard]] std::optional<double> next_frame_in() const override {
    if (table_.moving()) {
      return 0;
    }
    const bool ticks = match().timed() && !match().game().over();
    return ticks || thinking_ ? std::optional(clock_tick) : std::nullopt;
  }

  bool catch_up() override {
    if (!is_taken_over()) {
      return false;
    }
    context().close(*this);
    context().tell(msg("home.play"), msg("game.elsewhere"));
    return true;
  }

  void pause() override { save(); }
  void leave() override { save(); }

  void draw(Ui& ui) override {
    Rect area = ui.window();
    Rect bar = area.cut_top(ui.target() + ui.px(12)).inset(ui.px(ui.narrow() ? 4 : 16), 0);
    draw_corner_buttons(ui, bar);
    const bool is_low = ui.low();
    if (is_low && match().timed() && !match().game().over()) {
      Rect column{bar.x, bar.y, bar.width, area.bottom() - bar.y};
      draw_clocks(ui, column, clocks(), bar.height);
      area.cut_top(column.y - area.y);
    } else {
      draw_title(ui, bar);
      draw_clocks(ui, area, is_low ? std::vector<ClockFace>() : clocks());
    }
    table_.draw(ui, area, endings());
  }

 private:
  [[nodiscard]] const Match& match() const { return session_.match(); }

  [[nodiscard]] bool two_people() const { return match().settings().opponent == Opponent::Person; }

  void present() {
    session_.poll();
    const StepView view = session_.view();
    thinking_ = view.thinking;
    shown_over_ = view.done;
    unsaved_ = true;
    reader_.present(view);
    table_.present(view, session_.take_beats());
  }

  /// Another window has saved a match since this one did.
  [[nodiscard]] bool is_taken_over() const {
    const std::optional<LoggedMatch>& latest = context().workbook().log().latest_match;
    return saved_at_ && latest && latest->time != *saved_at_;
  }

  void save() {
    const bool has_changed = std::exchange(unsaved_, false) || seconds_unsaved_ > 0;
    seconds_unsaved_ = 0;
    context().workbook().refresh();
    if (has_changed && !context().class_mode && !is_taken_over()) {
      const std::int64_t time = context().workbook().write_match(match());
      saved_at_ = match().over() ? std::nullopt : std::optional(time);
    }
  }

  void draw_corner_buttons(Ui& ui, Rect& bar) {
    back_button(ui, bar, msg("nav.back"), go_back());
    if (!match().game().over()) {
      const Button resign{"resign", msg("game.resign"), [this] { ask_to_resign(); },
                          ButtonKind::Quiet};
      const Rect corner = bar.cut_right(ui.button_width(resign));
      ui.button(Rect::around(corner.centre(), corner.width, ui.target()), resign);
    }
    reader_.draw_button(ui, bar);
  }

  void draw_title(Ui& ui, Rect bar) {
    const MatchSettings& settings = match().settings();
    Message title = game_name(settings.rules);
    if (settings.games > 1) {
      const Message place = msg("game.of-match")
                                .with("index", static_cast<int>(match().games().size()))
                                .with("count", settings.games);
      title = Message::joined({ui.narrow() ? Message() : title, place, standing()}, " · ");
    }
    if (!ui.narrow()) {
      const Rect window = ui.window();
      bar.cut_left(std::max(0.F, (window.right() - bar.right()) - (bar.x - window.x)));
    }
    ui.heading(bar, {"title", title, ui.narrow() ? TextKind::Bold : TextKind::Headline,
                     std::nullopt, Align::Centre});
  }

  /// The card tells of a match that is over.
  [[nodiscard]] Message standing() const {
    const std::optional<Side> leader = match_leader(match());
    if (!leader || match().over()) {
      return match().over() ? Message() : match_score(match());
    }
    return msg(leader == Side::South && !two_people() ? "match.lead.you" : "match.lead.other")
        .with("name", name_of(*leader, Side::South, two_people()))
        .with("score", match_score(match()));
  }

  [[nodiscard]] std::vector<ClockFace> clocks() const {
    std::vector<ClockFace> faces;
    for (const Side side : both_sides) {
      if (const std::optional<ClockTime> left = match().clock_left(side)) {
        faces.push_back({"clock." + side_names.of(side), name_of(side, Side::South, two_people()),
                         *left, match().to_move() == side && !table_.telling()});
      }
    }
    if (const std::optional<ClockTime> left = match().move_time_left()) {
      faces.push_back({"clock.move", msg("game.move-time"), *left});
    }
    return faces;
  }

  void ask_to_resign() {
    const auto resign = [this](Side side) {
      return [this, side] {
        session_.resign(side);
        present();
      };
    };
    std::vector<Button> buttons{{"confirm", msg("game.resign"), resign(Side::South)}};
    if (two_people()) {
      buttons.clear();
      for (const Side side : both_sides) {
        const std::string name = side_names.of(side);
        buttons.push_back({"resign." + name,
                           msg("game.resign." + name).with("name", player_name(side, Side::South)),
                           resign(side)});
      }
    }
    buttons.push_back({"cancel", msg("nav.cancel"), {}, ButtonKind::Primary});
    const std::string key = two_people() ? "game.resign-who" : "game.resign-title";
    const bool is_kept = !context().class_mode && context().is_saved();
    const Message text =
        Message::joined({msg(two_people() ? "game.resign-who-text" : "game.resign-text"),
                         is_kept ? msg("game.is-saved") : Message()});
    context().push(question_screen(context(), msg(key), text, buttons));
  }

  std::vector<Button> endings() {
    if (!match().game().over()) {
      return {};
    }
    const Action review = [this] {
      context().push(review_screen(context(), match().game().record, two_people()));
    };
    const Action next_game = [this] {
      session_.start_next_game();
      reader_.start_afresh();
      present();
    };
    const bool has_moves = !match().game().record.moves().empty();
    return {{"review", msg("game.review"), has_moves ? review : Action()},
            match().over() ? Button{"again", msg("game.again"), go_back(), ButtonKind::Primary}
                           : Button{"next-game", msg("game.next"), next_game, ButtonKind::Primary}};
  }

  MatchSession session_;
  ReadAloud reader_;
  Table table_;
  /// Empty once there is nothing more to save.
  std::optional<std::int64_t> saved_at_;
  double seconds_unsaved_ = 0;
  bool shown_over_ = false;
  bool thinking_ = false;
  bool unsaved_ = false;
  double unspent_seconds_ = 0;
};

}  // namespace

Message game_name(const RulesSpec& rules) {
  RuleSet usual_stones = rules.rule_set();
  usual_stones.stones = preset(rules.base).stones;
  return rules.name.empty() ? rule_set_name(usual_stones) : rules.display_name();
}

std::unique_ptr<Screen> game_screen(Context& context, Match match) {
  return std::make_unique<GameScreen>(context, std::move(match));
}

}  // namespace mangala::view
