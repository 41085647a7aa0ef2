#include "classroom/tournament/pairing.hpp"
#include "classroom/tournament/tournament_file.hpp"
#include "classroom/tournament/tournament_json.hpp"
#include "classroom/tournament/words.hpp"
#include "tests/fuzz/targets.hpp"

namespace mangala::fuzz {
namespace {

constexpr std::int64_t tournament_time = 1'798'701'000'000;

void show_tournament(const tournament::Tournament& cup) {
  const tournament::State& state = cup.state();
  const std::string saved = tournament_text(cup);
  require(tournament_text(tournament::parse_tournament(saved)) == saved,
          "a saved tournament opens unchanged");
  require(standings_table(state).rows.size() == standings(state).size(), "each place has a row");
  speak(cross_table(state).title);
  speak(describe_format(state));
  speak(describe_progress(state, tournament_time));
  for (const Message& event : describe_events(cup)) {
    speak(event);
  }
  as_rated_event(cup);
}

}  // namespace

void try_tournament(std::string_view bytes) {
  unless_refused([&] { return tournament::parse_score(bytes); });
  unless_refused([&] { return tournament::parse_stones(bytes); });
  auto cup = unless_refused([&] { return tournament::parse_tournament(bytes); });
  if (!cup) {
    return;
  }
  show_tournament(*cup);
  unless_refused([&] { return cup->redo(), true; });
  unless_refused(
      [&] { return cup->record(pair_next(cup->state(), tournament_time), tournament_time); });
  show_tournament(*cup);
  unless_refused([&] { return cup->undo(), true; });
  show_tournament(*cup);
}

}  // namespace mangala::fuzz
