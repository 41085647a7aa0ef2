#include "base/unicode.hpp"
#include "draw/layout.hpp"
#include "match/game_text.hpp"
#include "rules/position.hpp"
#include "screens/analysis_parts.hpp"
#include "screens/games.hpp"
#include "screens/screens.hpp"
#include "screens/study.hpp"

namespace mangala::view {
namespace {

constexpr std::size_t rows_at_a_time = 20;

/// It needs no time zone.
Message describe_age(std::int64_t seconds) {
  constexpr std::int64_t minute = 60;
  constexpr std::int64_t hour = 60 * minute;
  constexpr std::int64_t day = 24 * hour;
  if (seconds < hour) {
    return msg(seconds < minute ? "archive.now" : "archive.minutes")
        .with("count", seconds / minute);
  }
  return seconds < day ? msg("archive.hours").with("count", seconds / hour)
                       : msg("archive.days").with("count", seconds / day);
}

Message describe_outcome(const GameEntry& game, const SideNames& names) {
  const Side ahead = game.result == GameResult::Loss ? Side::North : Side::South;
  if (game.ending == HowEnded::Unfinished) {
    return msg("archive.ending.unfinished");
  }
  const Message result = game.result == GameResult::Draw
                             ? msg("wood.drawn")
                             : msg("wood.won").with("name", names[index_of(ahead)]);
  return Message::joined({result, msg("archive.ending." + how_ended_names.of(game.ending))
                                      .with("own", std::max(game.store, game.opponent_store))
                                      .with("other", std::min(game.store, game.opponent_store))},
                         " · ");
}

class ArchiveScreen final : public Screen {
 public:
  using Screen::Screen;

  void draw(Ui& ui) override {
    const Action copy = [this] {
      context().push(copy_game_screen(context(), {}));
    };
    page(ui, msg("analysis.archive"), go_back(), [&](Rect& column) { draw_lists(ui, column); },
         {{"wood", msg("analysis.wood"), copy}});
  }

 private:
  void draw_lists(Ui& ui, Rect& column) {
    const AnswerLog& log = context().archive().log();
    const std::vector<std::string> boards = saved_boards(context());
    const auto tab = [this](const char* id, std::size_t count, bool has_boards) {
      return Button{id, msg(std::string("archive.") + id).with("count", static_cast<int>(count)),
                    [this, has_boards] { shows_boards_ = has_boards; },
                    shows_boards_ == has_boards ? ButtonKind::Chosen : ButtonKind::Normal};
    };
    button_rows(ui, column,
                {tab("games", log.games.size(), false), tab("boards", boards.size(), true)},
                Align::Centre);
    column.cut_top(ui.gap());

    std::multimap<std::int64_t, std::string> by_age;
    for (const auto& game : log.games) {
      by_age.emplace(-game.second.time, game.first);
    }
    const std::size_t count = shows_boards_ ? boards.size() : by_age.size();
    auto game = by_age.begin();
    for (std::size_t row = 0; row < std::min(count, rows_shown_); ++row) {
      const std::string number = std::to_string(row + 1);
      if (shows_boards_) {
        draw_saved_board(ui, column, "board." + number, boards[row]);
      } else {
        draw_game(ui, column, "game." + number, (game++)->second);
      }
    }
    if (count == 0) {
      ui.paragraph(column, {"empty", msg(shows_boards_ ? "archive.no-boards" : "archive.no-games"),
                            TextKind::Body, ui.theme().soft_ink, Align::Centre});
    } else if (count > rows_shown_) {
      button_rows(ui, column,
                  {{"older", msg("archive.older"),
                    [this] {
                      rows_shown_ += rows_at_a_time;
                    }}},
                  Align::Centre);
    }
  }

  [[nodiscard]] Message age_of(std::int64_t seconds) const {
    return describe_age(context().host().clock() / 1000 - seconds);
  }

  void draw_game(Ui& ui, Rect& column, const std::string& id, const std::string& key) {
    const GameEntry& game = context().archive().log().games.at(key);
    const SideNames names = names_in(context(), game);
    const Action review = [this, game] {
      open_review(context(), game);
    };
    const Action analyse = [this, game, names] {
      if (const std::optional<GameRecord> moves = moves_of(context(), game)) {
        open_analysis(context(), *moves, {0, game.own_side, BoardPanel::Values, names});
      }
    };
    std::vector<Button> buttons{{id + ".review", msg("game.review"), review},
                                {id + ".board", msg("archive.open"), analyse}};
    Message note;
    if (game.line.empty() || game.line.ends_with(':')) {
      buttons.clear();
      note = game.line.empty() ? msg("archive.no-moves") : Message();
    }
    const Action remove = [this, key] {
      context().push(
          notice_screen(context(), msg("archive.remove-game.title"),
                        msg("archive.remove-game.text"), msg("analysis.remove"),
                        [this, key] { context().archive().add({.removed_games = {key}}); }));
    };
    buttons.insert(buttons.begin(),
                   {id + ".remove", msg("analysis.remove"), remove, ButtonKind::Quiet});
    const Message kind = game.opponent != Opponent::Person
                             ? msg("new-game.opponent." + opponent_names.of(game.opponent))
                             : msg("archive.place." + game_place_names.of(game.place));
    const Side own = game.own_side;
    draw_row(ui, column, id,
             Message::joined({names[index_of(own)], names[index_of(opponent(own))]}, " – "),
             Message::joined(
                 {describe_outcome(game, names),
                  Message::joined({game_name(game.rules), kind, age_of(game.time)}, " · "), note},
                 "\n"),
             buttons);
  }

  void draw_saved_board(Ui& ui, Rect& column, const std::string& id, const std::string& key) {
    constexpr std::size_t longest_excerpt = 90;
    const LoggedBoard& board = context().archive().log().boards.at(key);
    const Action remove = [this, key] {
      context().push(notice_screen(context(), msg("archive.remove.title"),
                                   msg("archive.remove.text"), msg("analysis.remove"),
                                   [this, key] { context().archive().write_board(key, {}); }));
    };
    draw_row(ui, column, id, age_of(board.time / 1000),
             Message::literal(shortened(board.text, longest_excerpt)),
             {{id + ".remove", msg("analysis.remove"), remove},
              {id + ".open", msg("archive.open"), [this, key] {
                 open_saved_board(context(), key);
               }}});
  }

  static void draw_row(Ui& ui, Rect& column, const std::string& id, const Message& title,
                       const Message& details, const std::vector<Button>& buttons) {
    const float padding = ui.px(16);
    const float inner = column.width - 2 * padding;
    const float beside = ui.narrow() ? 0 : std::min(button_row_width(ui, buttons), 0.5F * inner);
    const float width = inner - (beside > 0 ? beside + ui.gap() : 0);
    const float words = ui.text_height(title, TextKind::Bold, width) +
                        ui.text_height(details, TextKind::Small, width);
    const float keys = button_rows_height(ui, ui.narrow() ? inner : beside, buttons);
    const float height = ui.narrow() ? words + keys + ui.px(6) : std::max(words, keys);
    Rect inside = column.cut_top(height + 2 * padding);
    column.cut_top(ui.gap());
    ui.card(inside);
    inside = inside.inset(padding);
    Rect corner = ui.narrow() ? inside.cut_bottom(keys) : inside.cut_right(beside);
    inside.width = width;
    ui.paragraph(inside, {id, title, TextKind::Bold});
    ui.paragraph(inside, {id + ".text", details, TextKind::Small, ui.theme().soft_ink});
    corner.cut_top((corner.height - keys) / 2);
    button_rows(ui, corner, buttons);
  }

  bool shows_boards_ = false;
  std::size_t rows_shown_ = rows_at_a_time;
};

}  // namespace

SideNames names_in(Context& context, const GameEntry& game) {
  SideNames names = numbered_players(game.own_side);
  if (game.opponent != Opponent::Person) {
    names[index_of(opponent(game.own_side))] = msg("new-game.opponent.computer");
    if (!context.profile().is_guest() && !context.class_mode) {
      names[index_of(game.own_side)] = Message::literal(context.profile().pupil.name);
    }
  }
  for (const Side side : both_sides) {
    if (const std::string& name = game.names[index_of(side)]; !name.empty()) {
      names[index_of(side)] = Message::literal(name);
    }
  }
  return names;
}

std::optional<GameRecord> moves_of(Context& context, const GameEntry& game) {
  try {
    return parse_game(game.line);
  } catch (const Error& error) {
    context.tell(msg("notice.damaged"), message_of(error));
    return std::nullopt;
  }
}

void open_archive(Context& context) {
  context.push(std::make_unique<ArchiveScreen>(context));
}

}  // namespace mangala::view
