#include <imgui.h>

#include "base/unicode.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/live/terms_form.hpp"
#include "editor/panels/tournament/tournament_view.hpp"

namespace mangala::editor {
namespace {

using tournament::PlayerId;
using tournament::Result;

Message objection_to(const std::function<void()>& check) {
  try {
    check();
    return {};
  } catch (const Error& error) {
    return message_of(error);
  }
}

/// Every way that a board can end.
class ResultDialog {
 public:
  ResultDialog(const OpenCup& cup, const tournament::Board& board)
      : desk_(&cup.view.desk), sheet_(cup.sheet), board_(board), result_(board.result) {
    if (result_ && result_->stones) {
      stones_ = std::to_string((*result_->stones)[0]) + "-" + std::to_string((*result_->stones)[1]);
    }
    const int most = 2 * format().games;
    for (int lead = most; lead >= -most; lead -= 2) {
      for (int total = most; total >= std::max(std::abs(lead), 2); total -= 2) {
        const Result score{.half_points = {(total + lead) / 2, (total - lead) / 2}};
        if (objection_to([&] { check_result(score, format()); }).empty()) {
          scores_.push_back(score);
        }
      }
    }
  }

  bool operator()(Context& context) {
    Ui& ui = context.ui;
    ui.paragraph("dialog.title", Message::joined({name(Side::South), name(Side::North)}, " – "),
                 palette::text, &ui.fonts.title);
    for (const Result& score : scores_) {
      if (&score != scores_.data()) {
        ui.beside();
      }
      offer(ui, "cup.score." + score_text(score), describe_result(score), score);
    }
    if (result_ && !result_->is_forfeit) {
      draw_details(ui, *result_);
    }
    ui.caption(phrase("cup.not-played"));
    for (const Side side : {Side::South, Side::North}) {
      offer(ui, "cup.forfeit." + tournament::seat_names.of(side),
            phrase("cup.forfeit").with("player", name(side)),
            Result::forfeit(side == Side::South ? Side::North : Side::South));
    }
    offer(ui, "cup.forfeit.both", phrase("cup.forfeit.both"), Result::forfeit({}));
    ui.beside();
    if (ui.button("cup.no-result", {.lit = !result_})) {
      result_.reset();
    }
    if (draw_venue_buttons(context, *sheet_, board_)) {
      return false;
    }
    std::optional<Result> whole;
    const Message objection = objection_to([&] { whole = with_stones(); });
    if (!objection.empty()) {
      ui.paragraph("dialog.objection", objection, palette::warning);
    }
    return draw_dialog_buttons(ui, phrase("cup.save"), objection.empty(),
                               [&] { desk_->report(board_, whole); });
  }

 private:
  [[nodiscard]] const tournament::Format& format() const { return sheet_->state().format; }
  [[nodiscard]] Message name(Side side) const {
    return describe_player(sheet_->state(), board_.player(side));
  }

  void offer(Ui& ui, const std::string& id, const Message& label, const Result& offered) {
    const bool is_chosen = result_ && result_->half_points == offered.half_points &&
                           result_->is_forfeit == offered.is_forfeit;
    if (ui.button(id, label, {.lit = is_chosen}) && !is_chosen) {
      result_ = offered;
    }
  }

  void draw_details(Ui& ui, Result& result) {
    if (format().system == tournament::System::KnockOut && result.is_draw()) {
      ui.caption(phrase("cup.who-goes-on"));
      for (const Side side : {Side::South, Side::North}) {
        if (ui.button("cup.decider." + tournament::seat_names.of(side), name(side),
                      {.lit = result.decider == side})) {
          result.decider = side;
        }
      }
    }
    ui.caption(phrase("cup.stones"));
    ui.text("cup.stones", stones_, {.placeholder = Message::literal("29-19"), .width = ui.px(120)});
  }

  /// Throws Error.
  [[nodiscard]] std::optional<Result> with_stones() const {
    std::optional<Result> whole = result_;
    if (whole && !whole->is_forfeit) {
      whole->stones = trimmed(stones_).empty() ? std::nullopt
                                               : std::optional(tournament::parse_stones(stones_));
      check_result(*whole, format());
    }
    return whole;
  }

  TournamentDesk* desk_;
  Shared<TournamentSheet> sheet_;
  tournament::Board board_;
  std::vector<Result> scores_;
  std::optional<Result> result_;
  std::string stones_;
};

}  // namespace

void ask_for_result(const OpenCup& cup, const tournament::Board& board) {
  cup.ui.ignore_second_click();
  cup.context.view.dialog = {ResultDialog(cup, board), 620};
}

void ask_to_seat(const OpenCup& cup) {
  std::vector<PlayerId> ids;
  std::vector<Option> players;
  for (const tournament::Player& player : cup.state.players) {
    if (!player.has_withdrawn) {
      ids.push_back(player.id);
      players.push_back(
          {std::to_string(static_cast<int>(player.id)), describe_player(cup.state, player.id)});
    }
  }
  std::vector<Option> opponents = players;
  opponents.push_back({"bye", phrase("cup.seat.bye")});
  cup.context.view.dialog = {[&desk = cup.view.desk, ids, players, opponents,
                              first = std::optional<std::size_t>(),
                              second = std::optional<std::size_t>()](Context& context) mutable {
    Ui& ui = context.ui;
    ui.paragraph("dialog.title", phrase("cup.seat.title"), palette::text, &ui.fonts.title);
    ui.paragraph("dialog.text", phrase("cup.seat.about"), palette::soft);
    choose_player(ui, "cup.seat.first", players, first);
    choose_player(ui, "cup.seat.second", opponents, second);
    return draw_dialog_buttons(ui, phrase("cup.save"), first && second && first != second, [&] {
      const std::size_t other = second.value_or(ids.size());
      desk.propose([starter = ids.at(first.value_or(0)),
                    opponent = other < ids.size() ? std::optional(ids[other]) : std::nullopt](
                       const tournament::State& state, tournament::Repeats repeats) {
        return pair_by_hand(state, starter, opponent, repeats);
      });
    });
  }};
}

}  // namespace mangala::editor
