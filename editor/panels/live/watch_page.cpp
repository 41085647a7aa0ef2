#include <algorithm>
#include <numeric>

#include "classroom/book/store.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/live/live_view.hpp"
#include "editor/panels/panels.hpp"
#include "screens/games_preview.hpp"

// The pages that put games on the projector.

namespace mangala::editor {
namespace {

view::GamesPreview& host_boards(Context& context, RunningClass& running, view::Rect area,
                                std::vector<Shared<live::Table>> tables,
                                std::map<int, int> votes = {}) {
  if (!running.boards || running.boards_language != context.ui.language) {
    running.boards =
        std::make_shared<view::GamesPreview>(context.workspace.step_jobs(), context.ui.language);
    running.boards_language = context.ui.language;
  }
  running.boards->show(std::move(tables), time_now(), std::move(votes));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  const Panel panel("live-boards", area, ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleVar();
  host_screen(context, *running.boards);
  return *running.boards;
}

/// One that is over stays for a moment, and for as long as it is watched alone or no other is on.
void refresh_wall(RunningClass& running) {
  const std::int64_t now = running.hosted.now();
  bool is_any_on = false;
  for (const live::MatchView& match : running.games().matches) {
    const auto shown =
        std::find_if(running.wall.begin(), running.wall.end(),
                     [&](const auto& each) { return each.table->id == match.table->id; });
    const bool is_on = !match.table->is_over();
    if (shown != running.wall.end()) {
      *shown = {match.table, is_on ? now : shown->last_on};
    } else if (is_on || match.table->id == running.watched) {
      running.wall.push_back({match.table, now});
    }
    is_any_on = is_any_on || is_on;
  }
  const bool is_watched_on =
      std::any_of(running.wall.begin(), running.wall.end(), [&](const auto& each) {
        return each.table->id == running.watched && (each.table->is_over() || each.last_on == now);
      });
  running.watched = is_watched_on ? running.watched : 0;
  std::erase_if(running.wall, [&](const ShownTable& each) {
    if (!each.table->is_over()) {
      // It has left the room's view unfinished.
      return each.last_on != now;
    }
    return each.table->id != running.watched && is_any_on &&
           now - each.last_on >= live::milliseconds_after_match;
  });
}

int count_votes(const live::VoteCount& count) {
  return std::accumulate(count.votes.begin(), count.votes.end(), 0,
                         [](int sum, const auto& each) { return sum + each.second; });
}

Message describe_vote(const RunningClass& running, const live::VoteView& vote) {
  const live::VoteCount& last = vote.closed;
  if (vote.table->is_over()) {
    return {};
  }
  const auto chosen = last.votes.find(last.chosen);
  const std::vector<Move>& moves = vote.table->match.game().record.moves();
  const Message played = chosen == last.votes.end() || moves.back().mover != Side::South
                             ? Message()
                             : phrase(last.was_by_lot ? "live.vote.by-lot" : "live.vote.chosen")
                                   .with("pit", last.chosen)
                                   .with("count", chosen->second);
  if (vote.table->match.to_move() != Side::South) {
    return Message::joined({played, phrase("live.vote.your-move")});
  }
  const int voted = count_votes(vote.open);
  return Message::joined(
      {played, phrase("live.vote.count")
                   .with("count", voted)
                   .with("all", std::max(running.hosted.count(live::Presence::Here), voted))});
}

void draw_vote_controls(Context& context, RunningClass& running, const live::VoteView& vote) {
  Ui& ui = context.ui;
  const live::Table& table = *vote.table;
  const bool can_close =
      !table.is_over() && table.match.to_move() == Side::South && count_votes(vote.open) > 0;
  if (ui.button("live.vote.close", {.lit = can_close, .enabled = can_close})) {
    ui.ignore_second_click();
    running.hosted.tell(live::CloseVote{table.ply()});
  }
  ui.beside();
  ui.checkbox("live.vote.show", phrase("live.vote.show"), running.shows_votes);
  ui.beside();
  if (ui.button("live.vote.end", {.enabled = !table.is_over()})) {
    confirm_loss(context.view, "live.vote.end", phrase("live.vote.end.text"),
                 [&running, id = table.id] { running.hosted.tell(live::RuleOn{id}); }, {});
  }
  ui.beside();
  ui.label("live.vote.state", describe_vote(running, vote), ui.fonts.title, palette::text, 0);
}

}  // namespace

void draw_watch_page(Context& context, RunningClass& running, view::Rect area) {
  Ui& ui = context.ui;
  refresh_wall(running);
  std::vector<Shared<live::Table>> tables;
  for (const ShownTable& each : running.wall) {
    if (running.watched == 0 || each.table->id == running.watched) {
      tables.push_back(each.table);
    }
  }
  {
    const Strip strip(ui, "live-watch", area, context.view.live->ways_height);
    if (running.watched == 0) {
      ui.label("live.watch.how", phrase(tables.empty() ? "live.watch.none" : "live.watch.pick"),
               ui.fonts.body, palette::soft);
    } else if (ui.button("live.watch.all") || ui.free_keys().tap == KeyTap{Key::Escape}) {
      running.watched = 0;
    }
  }
  if (const auto picked = host_boards(context, running, area, std::move(tables)).take_match()) {
    running.watched = *picked;
  }
}

void draw_vote_page(Context& context, RunningClass& running, view::Rect area) {
  const std::optional<live::VoteView>& vote = running.games().vote;
  if (!vote) {
    return;
  }
  {
    const Strip strip(context.ui, "live-vote", area, context.view.live->ways_height);
    draw_vote_controls(context, running, *vote);
  }
  view::GamesPreview& boards =
      host_boards(context, running, area, {vote->table},
                  running.shows_votes ? vote->open.votes : std::map<int, int>());
  if (const std::optional<int> pit = boards.take_pit()) {
    running.hosted.tell(live::MoveAsTeacher{vote->table->ply(), *pit});
  }
}

}  // namespace mangala::editor
