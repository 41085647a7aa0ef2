#include "editor/panels/live/terms_form.hpp"

#include "match/figures.hpp"
#include "variants/rule_choices.hpp"

namespace mangala::editor {

void draw_rules_choice(Context& context, RulesSpec& rules) {
  const Document* const document = context.workspace.document();
  const std::vector<RulesSpec> offered =
      document != nullptr ? rules_on_offer({document->snapshot()}) : rules_on_offer({});
  std::vector<Option> options;
  options.reserve(offered.size());
  for (const RulesSpec& each : offered) {
    options.push_back({std::to_string(options.size() + 1), each.display_name()});
  }
  context.ui.caption(phrase("cup.rules"));
  if (const auto chosen = context.ui.choice("cup.rules", rules.display_name(), options)) {
    rules = offered[*chosen];
  }
}

void draw_games_choice(Ui& ui, int& games) {
  ui.caption(phrase("cup.games"));
  for (const int count : {1, 3, 5}) {
    const std::string digit = std::to_string(count);
    if (count > 1) {
      ui.beside();
    }
    if (ui.button("cup.games." + digit, Message::literal(digit),
                  {.lit = count == games, .width = ui.px(44)})) {
      games = count;
    }
  }
}

void draw_time_choice(Ui& ui, const std::string& id, std::initializer_list<int> seconds,
                      std::optional<ClockTime>& time) {
  std::vector<std::optional<ClockTime>> times{std::nullopt};
  std::vector<Option> options{{"none", describe_limit({})}};
  for (const int each : seconds) {
    times.emplace_back(std::chrono::seconds(each));
    options.push_back({std::to_string(each), describe_limit(times.back())});
  }
  ui.caption(phrase(id));
  if (const auto chosen = ui.choice(id, describe_limit(time), options)) {
    time = times[*chosen];
  }
}

void draw_clock_choices(Ui& ui, std::optional<ClockTime>& clock,
                        std::optional<ClockTime>& move_limit) {
  draw_time_choice(ui, "terms.clock", {60, 180, 300, 600, 900, 1200, 1800}, clock);
  draw_time_choice(ui, "terms.move-limit", {10, 15, 20, 30, 60, 120}, move_limit);
}

void choose_player(Ui& ui, const std::string& id, const std::vector<Option>& players,
                   std::optional<std::size_t>& chosen) {
  ui.caption(phrase(id));
  if (const auto picked =
          ui.choice(id, chosen ? players[*chosen].label : phrase("cup.choose"), players)) {
    chosen = picked;
  }
}

}  // namespace mangala::editor
