#include "draw/layout.hpp"
#include "screens/games.hpp"
#include "screens/screens.hpp"
#include "variants/rule_choices.hpp"

namespace mangala::view {
namespace {

using OptionalTime = std::optional<ClockTime>;

class NewGameScreen final : public Screen {
 public:
  explicit NewGameScreen(Context& context)
      : Screen(context), rule_sets_(rules_on_offer(context.library().packs())) {
    std::erase(rule_sets_, RulesSpec{.base = Preset::KalahEmptyCapture});
    // A house rule with no name was made up for one step, and is no game to offer.
    std::erase_if(rule_sets_, [](const RulesSpec& rules) {
      return rules.name.empty() && !rules.switches.empty();
    });
    const AnswerLog& log = context.workbook().log();
    if (log.latest_match && log.latest_match->match) {
      choose(log.latest_match->match->settings());
    } else if (const std::vector<GameEntry> games = log.finished_games(); !games.empty()) {
      settings_.opponent = games.back().opponent;
    }
  }

  void draw(Ui& ui) override {
    std::vector<Button> footer{{"start", msg("new-game.start"), [this] {
                                  ask_to_start();
                                }}};
    if (const std::optional<Match> match = match_to_resume(context())) {
      footer.push_back({"resume", msg("new-game.resume"), [this, match] {
                          choose(match->settings());
                          play(*match);
                        }});
    }
    footer.back().kind = ButtonKind::Primary;
    page(
        ui, msg("home.play"), go_back(), [&](Rect& column) { draw_choices(ui, column); }, footer);
  }

 private:
  /// The inverse of `chosen`.
  void choose(const MatchSettings& match) {
    settings_ = match;
    settings_.rules.switches.erase(Switch::Stones);
    if (chooses_stones()) {
      stones_ = match.rules.rule_set().stones;
      return;
    }
    settings_.rules = match.rules;
    // The pack that had these house rules may not be here.
    if (std::find(rule_sets_.begin(), rule_sets_.end(), match.rules) == rule_sets_.end()) {
      rule_sets_.push_back(match.rules);
    }
  }

  /// A row of buttons that sets `field` to one of the values.
  template <typename Value, typename Name>
  static void row(Ui& ui, Rect& column, const std::string& id, Value& field,
                  const std::vector<Value>& values, Name name) {
    std::vector<Message> names;
    names.reserve(values.size());
    for (const Value& value : values) {
      names.push_back(name(value));
    }
    const auto chosen = std::find(values.begin(), values.end(), field) - values.begin();
    choice_row(ui, column, id, msg("new-game." + id), names, static_cast<std::size_t>(chosen),
               [&field, values](std::size_t index) { field = values[index]; });
  }

  void draw_choices(Ui& ui, Rect& column) {
    const auto number = [](int value) {
      return Message::literal(std::to_string(value));
    };
    const bool two_people = settings_.opponent == Opponent::Person;
    row(ui, column, "rules", settings_.rules, rule_sets_,
        [](const RulesSpec& rules) { return rules.display_name(); });
    if (chooses_stones()) {
      row(ui, column, "stones", stones_, {3, 4, 5, 6}, number);
    }
    row(ui, column, "opponent", settings_.opponent,
        {Opponent::Easy, Opponent::Medium, Opponent::Hard, Opponent::Person},
        [](Opponent who) { return msg("new-game.opponent." + opponent_names.of(who)); });
    row(ui, column, "starter", settings_.starter, {Starter::First, Starter::Second, Starter::ByLot},
        [two_people](Starter who) {
          const bool names_player = two_people && who != Starter::ByLot;
          return names_player ? msg("game.player").with("number", who == Starter::First ? 1 : 2)
                              : msg("new-game.starter." + starter_names.of(who));
        });
    row(ui, column, "games", settings_.games, {1, 3, 5}, number);
    row(ui, column, "clock", settings_.clock,
        {std::nullopt, std::chrono::minutes(3), std::chrono::minutes(5), std::chrono::minutes(10)},
        [](OptionalTime time) {
          return time ? msg("new-game.minutes").with("count", *time / std::chrono::minutes(1))
                      : msg("new-game.none");
        });
    row(ui, column, "move-limit", settings_.move_limit,
        {std::nullopt, std::chrono::seconds(15), std::chrono::seconds(30),
         std::chrono::seconds(60)},
        [](OptionalTime time) {
          return time ? msg("new-game.seconds").with("count", *time / std::chrono::seconds(1))
                      : msg("new-game.none");
        });

    const MatchSettings match = chosen();
    const GameStats stats = game_stats(context().workbook().log().finished_games(),
                                       match.rules.rule_set(), match.opponent);
    if (stats.games() > 0 && !context().class_mode && !two_people) {
      const Message record = msg("new-game.record")
                                 .with("wins", stats.wins)
                                 .with("draws", stats.draws)
                                 .with("losses", stats.losses)
                                 .with("best", stats.best_store);
      ui.paragraph(column, {"record", record, TextKind::Bold, ui.theme().accent, Align::Centre});
    }
  }

  [[nodiscard]] bool chooses_stones() const {
    return settings_.rules == RulesSpec{.base = Preset::Kalah};
  }

  [[nodiscard]] MatchSettings chosen() const {
    MatchSettings match = settings_;
    if (chooses_stones() && stones_ != match.rules.rule_set().stones) {
      match.rules.switches[Switch::Stones] = stones_;
    }
    return match;
  }

  void ask_to_start() {
    const Action start = [this] {
      MatchSettings match = chosen();
      match.seed = static_cast<std::uint32_t>(context().host().random_seed());
      play(Match(match));
    };
    if (match_to_resume(context())) {
      context().push(notice_screen(context(), msg("new-game.replace"), msg("new-game.replace-text"),
                                   msg("new-game.start"), start));
    } else {
      start();
    }
  }

  void play(Match match) { context().push(game_screen(context(), std::move(match))); }

  std::vector<RulesSpec> rule_sets_;
  MatchSettings settings_;
  int stones_ = preset(Preset::Kalah).stones;
};

}  // namespace

std::optional<Match> match_to_resume(Context& context) {
  return context.class_mode ? std::nullopt : context.workbook().log().unfinished_match();
}

std::unique_ptr<Screen> new_game_screen(Context& context) {
  return std::make_unique<NewGameScreen>(context);
}

}  // namespace mangala::view
