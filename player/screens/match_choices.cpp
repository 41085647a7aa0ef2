#include "screens/match_choices.hpp"

#include "base/mapped.hpp"
#include "draw/layout.hpp"
#include "match/figures.hpp"
#include "variants/rule_choices.hpp"

namespace mangala::view {
namespace {

/// A row of buttons that sets `field` to one of the values, or leaves it as it is.
template <typename Value, typename Name>
void setting_row(Ui& ui, Rect& column, const std::string& id, Value& field,
                 std::vector<Value> values, Name name) {
  const auto chosen = std::find(values.begin(), values.end(), field) - values.begin();
  if (chosen == std::ssize(values)) {
    values.push_back(field);
  }
  std::vector<Message> names;
  names.reserve(values.size());
  for (const auto& value : values) {
    names.push_back(name(value));
  }
  choice_row(ui, column, id, msg("new-game." + id), names, static_cast<std::size_t>(chosen),
             [&field, values](std::size_t index) { field = values[index]; });
}

}  // namespace

MatchChoices::MatchChoices(const std::vector<Shared<Pack>>& packs)
    : rule_sets_(rules_on_offer(packs)) {
  std::erase(rule_sets_, RulesSpec{.base = Preset::KalahEmptyCapture});
  // A house rule with no name was made up for one step, and is no game to offer.
  std::erase_if(rule_sets_, [](const RulesSpec& rules) {
    return rules.name.empty() && !rules.switches.empty();
  });
}

void MatchChoices::choose(const MatchSettings& match) {
  settings_ = match;
  two_people_ = match.opponent == Opponent::Person;
  level_ = two_people_ ? level_ : match.opponent;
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

MatchSettings MatchChoices::chosen() const {
  MatchSettings match = settings_;
  match.opponent = two_people_ ? Opponent::Person : level_;
  if (chooses_stones() && stones_ != match.rules.rule_set().stones) {
    match.rules.switches[Switch::Stones] = stones_;
  }
  return match;
}

void MatchChoices::draw_rules(Ui& ui, Rect& column) {
  std::vector<RulesSpec> shown = rule_sets_;
  std::erase_if(shown, [this](const RulesSpec& rules) {
    return !shows_house_rules_ && !rules.switches.empty() && rules != settings_.rules;
  });
  std::vector<Message> names =
      mapped(shown, [](const RulesSpec& rules) { return rules.display_name(); });
  if (shown.size() < rule_sets_.size()) {
    names.push_back(msg("new-game.more-rules"));
  }
  const auto chosen = std::find(shown.begin(), shown.end(), settings_.rules) - shown.begin();
  choice_row(ui, column, "rules", msg("new-game.rules"), names, static_cast<std::size_t>(chosen),
             [this, shown](std::size_t index) {
               shows_house_rules_ = shows_house_rules_ || index == shown.size();
               settings_.rules = index < shown.size() ? shown[index] : settings_.rules;
             });
}

void MatchChoices::draw_levels(Ui& ui, Rect& column) {
  std::vector<Opponent> levels;
  for (const Opponent who : opponent_names.values()) {
    if (level_of(who)) {
      levels.push_back(who);
    }
  }
  setting_row(ui, column, "level", level_, levels,
              [](Opponent who) { return msg("new-game.opponent." + opponent_names.of(who)); });
  const bool falls_short =
      level_ == Opponent::Perfect && !can_play_perfectly(chosen().rules.rule_set());
  choice_note(ui, column, "level.about",
              msg("level." + opponent_names.of(level_) + (falls_short ? ".inexact" : ".about")));
}

void MatchChoices::draw(Ui& ui, Rect& column, bool with_players) {
  using std::chrono::minutes;
  using std::chrono::seconds;
  const auto number = [](int value) {
    return Message::literal(std::to_string(value));
  };
  draw_rules(ui, column);
  if (chooses_stones()) {
    setting_row(ui, column, "stones", stones_, {3, 4, 5, 6}, number);
  }
  if (with_players) {
    setting_row(ui, column, "opponent", two_people_, {false, true}, [](bool is_person) {
      return msg(is_person ? "new-game.opponent.person" : "new-game.opponent.computer");
    });
    if (!two_people_) {
      draw_levels(ui, column);
    }
    setting_row(ui, column, "starter", settings_.starter,
                {Starter::First, Starter::Second, Starter::ByLot}, [this](Starter who) {
                  return two_people_ && who != Starter::ByLot
                             ? msg("game.player").with("number", who == Starter::First ? 1 : 2)
                             : msg("new-game.starter." + starter_names.of(who));
                });
  }
  setting_row(ui, column, "games", settings_.games, {1, 3, 5}, number);
  // A game of Togyzqumalaq is much longer than one of Mangala.
  const int scale = settings_.rules.rule_set().pits > RuleSet().pits ? 2 : 1;
  setting_row(ui, column, "clock", settings_.clock,
              {std::nullopt, minutes(3 * scale), minutes(5 * scale), minutes(10 * scale)},
              describe_limit);
  setting_row(ui, column, "move-limit", settings_.move_limit,
              {std::nullopt, seconds(15), seconds(30), seconds(60)}, describe_limit);
}

}  // namespace mangala::view
