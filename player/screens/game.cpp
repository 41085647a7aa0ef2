#include "draw/layout.hpp"
#include "explain/words.hpp"
#include "rules/position.hpp"
#include "screens/analysis.hpp"
#include "screens/games.hpp"
#include "screens/match_screen.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

/// The most clock time that a crash can give back.
constexpr double seconds_between_saves = 1;

class GameScreen final : public MatchScreen {
 public:
  GameScreen(Context& context, const Match& played)
      : MatchScreen(context, {played, context.host().jobs(), context.knowledge().known()}) {
    present();
  }

  void update(double seconds) override {
    // Nobody's time runs while the stones are moving.
    if (!table().telling()) {
      unspent_seconds_ += seconds;
      const auto spent =
          std::chrono::floor<ClockTime>(std::chrono::duration<double>(unspent_seconds_));
      unspent_seconds_ -= std::chrono::duration<double>(spent).count();
      session().pass_time(spent);
    }
    table().advance(seconds);
    if (session().poll() || match().game().over() != shown_over_) {
      present();
      table().advance(0);
    }
    reader().update(table().telling());
    seconds_unsaved_ += match().timed() && !match().game().over() ? seconds : 0;
    if (unsaved_ || seconds_unsaved_ >= seconds_between_saves) {
      save();
    }
  }

  [[nodiscard]] std::optional<double> next_frame_in() const override {
    if (table().moving()) {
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

 private:
  [[nodiscard]] bool two_people() const { return match().settings().opponent == Opponent::Person; }

  [[nodiscard]] std::optional<ClockTime> running_time() const override {
    return table().telling() ? std::nullopt : std::optional(ClockTime::zero());
  }

  void take(const Command& command) override {
    session().handle(command);
    present();
  }

  void present() {
    session().poll();
    const StepView view = session().view();
    thinking_ = view.thinking;
    shown_over_ = view.done;
    unsaved_ = true;
    show(view);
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

  void draw_corner_buttons(Ui& ui, Rect& bar) override {
    back_button(ui, bar, msg("nav.back"), go_back());
    if (!match().game().over()) {
      corner_button(ui, bar,
                    {"resign", msg("game.resign"), [this] { ask_to_resign(); }, ButtonKind::Quiet});
    }
  }

  void ask_to_resign() {
    const auto resign = [this](Side side) {
      return [this, side] {
        session().resign(side);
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

  std::vector<Button> card_buttons() override {
    if (!match().game().over()) {
      return {};
    }
    const Action review = [this] {
      open_review(context(), match().entry(0));
    };
    const Action next_game = [this] {
      session().start_next_game();
      reader().start_afresh();
      present();
    };
    const bool has_moves = !match().game().record.moves().empty();
    return {{"review", msg("game.review"), has_moves ? review : Action()},
            match().over() ? Button{"again", msg("game.again"), go_back(), ButtonKind::Primary}
                           : Button{"next-game", msg("game.next"), next_game, ButtonKind::Primary}};
  }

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

std::unique_ptr<Screen> game_screen(Context& context, const Match& match) {
  return std::make_unique<GameScreen>(context, match);
}

}  // namespace mangala::view
