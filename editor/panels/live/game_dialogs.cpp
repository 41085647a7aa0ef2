#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/live/live_view.hpp"
#include "editor/panels/live/terms_form.hpp"
#include "rules/position.hpp"

namespace mangala::editor {
namespace {

/// Returns whether it stays open. It closes by itself if the class ends.
using RoomDialog = std::function<bool(Context&, RunningClass&)>;

void show_room_dialog(Context& context, const Message& title, RoomDialog draw) {
  context.view.dialog = {[title, draw = std::move(draw)](Context& now) {
    now.ui.paragraph("dialog.title", title, palette::text, &now.ui.fonts.title);
    std::optional<RunningClass>& running = now.view.live->running;
    return running && draw(now, *running);
  }};
}

}  // namespace

void ask_for_terms(Context& context, const RunningClass& running) {
  show_room_dialog(context, phrase("live.terms.title"),
                   [setting = running.games().setting](Context& now, RunningClass& room) mutable {
                     Ui& ui = now.ui;
                     draw_rules_choice(now, setting.terms.rules);
                     draw_games_choice(ui, setting.terms.games);
                     draw_clock_choices(ui, setting.terms.clock, setting.terms.move_limit);
                     ui.checkbox("live.terms.may-choose", phrase("live.terms.may-choose"),
                                 setting.may_choose);
                     ui.checkbox("cup.rated", phrase("cup.rated"), setting.is_rated);
                     return draw_dialog_buttons(ui, phrase("cup.save"), true, [&] {
                       setting.access = room.games().setting.access;
                       room.hosted.tell(live::SetGames{setting});
                     });
                   });
}

void ask_for_two(Context& context, const RunningClass& running) {
  std::vector<PupilKey> keys;
  std::vector<Option> pupils;
  for (const live::PupilView* const pupil : by_name(running.room().pupils)) {
    if (running.room().is_idle(*pupil)) {
      keys.push_back(pupil->key);
      pupils.push_back({std::to_string(keys.size()), pupil->pupil.label()});
    }
  }
  show_room_dialog(
      context, phrase("live.two.title"),
      [keys, pupils, first = std::optional<std::size_t>(), second = std::optional<std::size_t>()](
          Context& now, RunningClass& room) mutable {
        choose_player(now.ui, "cup.seat.first", pupils, first);
        choose_player(now.ui, "cup.seat.second", pupils, second);
        return draw_dialog_buttons(
            now.ui, phrase("live.begin"), first && second && first != second, [&] {
              MatchSettings terms = room.games().setting.terms;
              terms.starter = mangala::Starter::First;
              room.hosted.tell(live::StartMatches{
                  {{keys.at(first.value_or(0)), keys.at(second.value_or(0)), terms}}});
            });
      });
}

void ask_for_ruling(Context& context, const live::MatchView& match) {
  const live::Table& table = *match.table;
  const auto wins = [&](Side side) {
    return phrase("live.ruling.wins").with("name", table.players.at(index_of(side)).pupil.label());
  };
  const std::vector<std::pair<live::Ruling, Message>> rulings{
      {live::Ruling::FirstWins, wins(Side::South)},
      {live::Ruling::SecondWins, wins(Side::North)},
      {live::Ruling::Drawn, phrase("ladder.score.1")},
      {live::Ruling::CalledOff,
       phrase(match.tag.empty() ? "live.ruling.called-off" : "live.ruling.afresh")}};
  show_room_dialog(context, describe_opponents(table),
                   [rulings, id = table.id, chosen = live::Ruling::None](
                       Context& now, RunningClass& room) mutable {
                     Ui& ui = now.ui;
                     ui.paragraph("dialog.text", phrase("live.ruling.about"), palette::soft);
                     for (const auto& [ruling, label] : rulings) {
                       if (ui.button("live.ruling." + live::ruling_names.of(ruling), label,
                                     {.lit = ruling == chosen, .width = room_left()})) {
                         chosen = ruling;
                       }
                     }
                     return draw_dialog_buttons(ui, phrase("live.ruling.agree"),
                                                chosen != live::Ruling::None, [&] {
                                                  room.hosted.tell(live::RuleOn{id, chosen});
                                                });
                   });
}

void ask_for_vote(Context& context, const RunningClass& running) {
  show_room_dialog(
      context, phrase("live.vote.title"),
      [order = live::StartVote{running.games().setting.terms.rules}](Context& now,
                                                                     RunningClass& room) mutable {
        Ui& ui = now.ui;
        ui.paragraph("dialog.text", phrase("live.vote.about"), palette::soft);
        draw_rules_choice(now, order.rules);
        draw_time_choice(ui, "live.vote.time", {15, 30, 45, 60, 120}, order.time);
        bool class_starts = order.starter == mangala::Starter::First;
        ui.checkbox("live.vote.class-starts", phrase("live.vote.class-starts"), class_starts);
        order.starter = class_starts ? mangala::Starter::First : mangala::Starter::Second;
        return draw_dialog_buttons(ui, phrase("live.begin"), true, [&] {
          room.hosted.tell(order);
          room.page = LivePage::Vote;
        });
      });
}

}  // namespace mangala::editor
