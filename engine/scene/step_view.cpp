#include "scene/step_view.hpp"

#include "explain/words.hpp"
#include "rules/position.hpp"
#include "scene/own_pit.hpp"

namespace mangala {
namespace {

std::vector<Highlight> hindrances(const Move& move) {
  std::vector<Highlight> shown;
  if (!move.after.to_move()) {
    return shown;
  }
  for (const Event& event : move.events) {
    if (event.kind == EventKind::Spare) {
      shown.push_back({event.from, Emphasis::Barred});
    }
  }
  if (const std::optional<Hole> pit = end_of_chain(move)) {
    shown.push_back({*pit, Emphasis::Barred});
  }
  if (is_castle_refused(move.outcome)) {
    shown.push_back({move.landing, Emphasis::Barred});
  }
  for (const Hole hole : all_holes(move.after.pits())) {
    const bool is_in_the_way =
        move.outcome == Outcome::TwinCastle
            ? hole == Hole(move.mover, move.landing.pit())
            : move.outcome == Outcome::CastleLimit && hole.side() != move.mover;
    if (is_in_the_way && move.after.is_castle(hole)) {
      shown.push_back({hole, Emphasis::Target});
    } else if (!hole.is_store() && row_left_waiting(move) == hole.side()) {
      shown.push_back({hole, Emphasis::Differs});
    }
  }
  return shown;
}

}  // namespace

void StepView::put_under(const RuleSet& its_rules) {
  if (boards.size() != 1) {
    return;
  }
  rules = its_rules;
  for (Message* const words : {&prompt, &status, &feedback}) {
    *words = in_terms_of(rules, *words);
  }
  for (OptionView& option : options) {
    option.text = in_terms_of(rules, option.text);
  }
  std::vector<Highlight>& highlights = boards.front().highlights;
  std::erase_if(highlights, [](Highlight each) { return each.emphasis == Emphasis::Barred; });
  if (expects == Expects::OwnPit) {
    const std::vector<Highlight> barred = barred_pits(rules, boards.front().position);
    highlights.insert(highlights.end(), barred.begin(), barred.end());
  }
}

Beat::Track Beat::Track::of(const Move& move) {
  return {move.before, move.events, hindrances(move)};
}

Beat Beat::rest_of(const Move& move, std::size_t seen, Message narration) {
  const auto first = move.events.begin() + static_cast<std::ptrdiff_t>(seen);
  return {{{std::nullopt, {first, move.events.end()}, hindrances(move)}}, std::move(narration)};
}

}  // namespace mangala
