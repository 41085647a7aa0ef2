#include <algorithm>

#include "draw/layout.hpp"
#include "screens/games.hpp"
#include "screens/match_choices.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

/// That of the pack played last, or else of the first.
RulesSpec game_being_learnt(Context& context) {
  const std::vector<Shared<Pack>>& packs = context.library().packs();
  const auto played_at = [&context](const Shared<Pack>& pack) {
    return context.progress().latest_in(*pack).value_or(GivenAnswer()).time;
  };
  const auto latest = std::max_element(
      packs.begin(), packs.end(),
      [&](const auto& one, const auto& other) { return played_at(one) < played_at(other); });
  return latest != packs.end() && (*latest)->rules ? RulesSpec{.base = (*latest)->rules->base}
                                                   : RulesSpec();
}

class NewGameScreen final : public Screen {
 public:
  explicit NewGameScreen(Context& context) : Screen(context), choices_(context.library().packs()) {
    const AnswerLog& log = context.workbook().log();
    if (log.latest_match && log.latest_match->match) {
      choices_.choose(log.latest_match->match->settings());
    } else {
      const std::vector<GameEntry> games = log.finished_games();
      choices_.choose({.rules = game_being_learnt(context),
                       .opponent = games.empty() ? Opponent::Beginner : games.back().opponent});
    }
  }

  void draw(Ui& ui) override {
    std::vector<Button> footer{{"start", msg("new-game.start"), [this] {
                                  ask_to_start();
                                }}};
    if (const std::optional<Match> match = match_to_resume(context())) {
      footer.push_back({"resume", msg("new-game.resume"), [this, match] {
                          choices_.choose(match->settings());
                          play(*match);
                        }});
    }
    footer.back().kind = ButtonKind::Primary;
    page(
        ui, msg("home.play"), go_back(), [&](Rect& column) { draw_choices(ui, column); }, footer);
  }

 private:
  void draw_choices(Ui& ui, Rect& column) {
    choices_.draw(ui, column, true);
    const MatchSettings match = choices_.chosen();
    const GameStats stats = game_stats(context().workbook().log().finished_games(),
                                       match.rules.rule_set(), match.opponent);
    if (stats.games() > 0 && !context().class_mode && match.opponent != Opponent::Person) {
      const Message record = msg("new-game.record")
                                 .with("wins", stats.wins)
                                 .with("draws", stats.draws)
                                 .with("losses", stats.losses)
                                 .with("best", stats.best_store);
      ui.paragraph(column, {"record", record, TextKind::Bold, ui.theme().accent, Align::Centre});
    }
  }

  void ask_to_start() {
    const Action start = [this] {
      MatchSettings match = choices_.chosen();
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

  void play(const Match& match) { context().push(game_screen(context(), match)); }

  MatchChoices choices_;
};

}  // namespace

std::optional<Match> match_to_resume(Context& context) {
  return context.class_mode ? std::nullopt : context.workbook().log().unfinished_match();
}

std::unique_ptr<Screen> new_game_screen(Context& context) {
  return std::make_unique<NewGameScreen>(context);
}

}  // namespace mangala::view
