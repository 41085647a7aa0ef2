#include <algorithm>

#include "classroom/tournament/words.hpp"
#include "match/figures.hpp"

namespace mangala::tournament {
namespace {

using Cell = TextTable::Cell;
using Column = TextTable::Column;
using Row = std::vector<Cell>;

Column words_column(const std::string& name) {
  return {msg("tournament.column." + name)};
}

Column numbers_column(const std::string& name) {
  return {msg("tournament.column." + name), true};
}

Cell number_cell(double number) {
  return {describe_points(number), number};
}

Cell id_cell(PlayerId id) {
  return number_cell(static_cast<int>(id));
}

/// Starts a table of players. The club has a column only if somebody has one.
class PlayerColumns {
 public:
  explicit PlayerColumns(const State& state)
      : state_(state),
        has_clubs_(std::any_of(state.players.begin(), state.players.end(),
                               [](const Player& each) { return !each.entrant.club.empty(); })) {}

  [[nodiscard]] TextTable table(const Message& title, const std::string& first_column) const {
    TextTable table{title, {numbers_column(first_column), words_column("player")}};
    if (has_clubs_) {
      table.columns.push_back(words_column("club"));
    }
    return table;
  }

  [[nodiscard]] Row row(const Cell& first_cell, PlayerId id) const {
    const Player& player = state_.player(id);
    const Message name = describe_player(state_, id);
    Row row{first_cell,
            {player.has_withdrawn ? msg("tournament.withdrawn").with("player", name) : name}};
    if (has_clubs_) {
      row.push_back({Message::literal(player.entrant.club)});
    }
    return row;
  }

 private:
  const State& state_;
  bool has_clubs_;
};

/// "1", "½", or "+" and "–" for a forfeit.
Message mark_of(const Outing& outing) {
  if (outing.kind == Outing::Kind::Forfeit) {
    return Message::literal(outing.is_won ? "+" : "–");
  }
  return outing.kind == Outing::Kind::Open ? Message::literal("?") : describe_points(outing.points);
}

Message describe_outing(const Outing& outing, const std::vector<int>& lines) {
  if (outing.opponent) {
    return msg(outing.starts ? "tournament.cross.first" : "tournament.cross.second")
        .with("line", lines[place_of(*outing.opponent)])
        .with("mark", mark_of(outing));
  }
  return outing.kind == Outing::Kind::Bye
             ? msg("tournament.cross.bye").with("mark", mark_of(outing))
             : Message();
}

Message describe_meetings(const Placing& own, PlayerId other) {
  std::vector<Message> marks;
  for (const Outing& outing : own.outings) {
    if (outing.opponent == other) {
      marks.push_back(mark_of(outing));
    }
  }
  return own.id == other ? Message::literal("×") : Message::joined(marks);
}

}  // namespace

TextTable players_table(const State& state) {
  const PlayerColumns columns(state);
  TextTable table = columns.table(msg("tournament.players"), "id");
  for (const Player& player : state.players) {
    table.rows.push_back(columns.row(id_cell(player.id), player.id));
  }
  return table;
}

TextTable boards_table(const State& state, const std::vector<Board>& boards) {
  TextTable table{msg("tournament.boards"),
                  {numbers_column("board"), words_column("first"), words_column("second"),
                   words_column("result")}};
  for (const Board& board : boards) {
    Message result;
    if (board.result) {
      const std::optional<Side> decider = board.result->decider;
      result = Message::joined(
          {describe_result(*board.result),
           decider ? msg("tournament.goes-on")
                         .with("player", describe_player(state, board.player(*decider)))
                   : Message()});
    }
    table.rows.push_back({number_cell(board.number),
                          {describe_player(state, board.first)},
                          {describe_player(state, board.second)},
                          {result}});
  }
  return table;
}

TextTable pairings_table(const State& state, int round) {
  TextTable table = boards_table(state, state.round(round).boards);
  table.title = describe_round(state, round);
  const int worth = state.worth_of_bye();
  for (const PlayerId id : state.round(round).byes()) {
    table.rows.push_back({{},
                          {describe_player(state, id)},
                          {msg(worth > 0 ? "tournament.bye" : "tournament.rest")},
                          {worth > 0 ? describe_points(worth / 2.0) : Message()}});
  }
  return table;
}

TextTable standings_table(const State& state) {
  const PlayerColumns columns(state);
  const std::vector<TieBreak> order = state.format.tie_break_order();
  TextTable table = columns.table(msg("tournament.standings"), "rank");
  table.columns.push_back(numbers_column("played"));
  table.columns.push_back(numbers_column("points"));
  for (const TieBreak which : order) {
    table.columns.push_back({describe(which), true});
  }
  for (const Placing& placing : standings(state)) {
    Row& row = table.rows.emplace_back(columns.row(number_cell(placing.rank), placing.id));
    row.push_back(number_cell(placing.played));
    row.push_back(number_cell(placing.points));
    for (const TieBreak which : order) {
      row.push_back(number_cell(placing.value(which)));
    }
  }
  return table;
}

TextTable cross_table(const State& state) {
  const std::vector<Placing> placings = standings(state);
  const bool is_square = state.format.system == System::RoundRobin;
  std::vector<int> lines(placings.size());
  std::size_t width = 0;
  for (std::size_t line = 0; line < placings.size(); ++line) {
    lines[place_of(placings[line].id)] = static_cast<int>(line) + 1;
    width = std::max(width, is_square ? placings.size() : placings[line].outings.size());
  }

  const PlayerColumns columns(state);
  TextTable table = columns.table(msg("tournament.cross-table"), "line");
  table.legend = msg(is_square ? "tournament.cross.square-legend" : "tournament.cross.legend");
  for (std::size_t column = 1; column <= width; ++column) {
    table.columns.push_back({Message::literal(std::to_string(column))});
  }
  table.columns.push_back(numbers_column("points"));
  table.columns.push_back(numbers_column("rank"));
  for (const Placing& placing : placings) {
    Row& row =
        table.rows.emplace_back(columns.row(number_cell(lines[place_of(placing.id)]), placing.id));
    for (std::size_t column = 0; column < width; ++column) {
      if (is_square) {
        row.push_back({describe_meetings(placing, placings[column].id)});
      } else {
        row.push_back({column < placing.outings.size()
                           ? describe_outing(placing.outings[column], lines)
                           : Message()});
      }
    }
    row.push_back(number_cell(placing.points));
    row.push_back(number_cell(placing.rank));
  }
  return table;
}

TextTable ladder_table(const std::string& class_name, const std::vector<Rung>& ladder) {
  TextTable table{msg("tournament.ladder").with("class", class_name),
                  {numbers_column("rank"), words_column("player"), numbers_column("rating"),
                   numbers_column("wins"), numbers_column("draws"), numbers_column("losses")}};
  for (const Rung& rung : ladder) {
    const bool is_placed = rung.games() > 0;
    table.rows.push_back({is_placed ? number_cell(rung.rank) : Cell(),
                          {rung.pupil.label()},
                          is_placed ? number_cell(rung.rating) : Cell(),
                          number_cell(rung.wins),
                          number_cell(rung.draws),
                          number_cell(rung.losses)});
  }
  return table;
}

}  // namespace mangala::tournament
