#include "cli/tournament_output.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>

#include "base/mapped.hpp"
#include "base/unicode.hpp"
#include "classroom/tournament/tournament_json.hpp"
#include "cli/report_output.hpp"
#include "cli/text_layout.hpp"

namespace mangala::cli {
namespace {

Json entry_as_json(const tournament::Player& player) {
  const tournament::Entrant& entrant = player.entrant;
  Json object = {{"id", player.id}};
  object.update(name_and_number(entrant.person));
  object["club"] = entrant.club;
  object["pupil"] = entrant.pupil ? Json(*entrant.pupil) : Json();
  object["withdrawn"] = player.has_withdrawn;
  return object;
}

Json outing_as_json(const tournament::Outing& outing) {
  constexpr Names<tournament::Outing::Kind, 5> kinds{
      {"unpaired", "bye", "open", "forfeit", "played"}};
  return {{"round", outing.round},
          {"kind", kinds.of(outing.kind)},
          {"opponent", outing.opponent ? Json(*outing.opponent) : Json()},
          {"starts", outing.starts},
          {"points", outing.points}};
}

}  // namespace

void print_table(const Request& request, const tournament::TextTable& table) {
  std::vector<std::vector<std::string>> lines{
      mapped(table.columns, [&](const auto& column) { return request.say(column.heading); })};
  for (const auto& row : table.rows) {
    lines.push_back(mapped(row, [&](const auto& cell) { return request.say(cell.words); }));
  }
  std::vector<std::size_t> widths(table.columns.size());
  for (const std::vector<std::string>& cells : lines) {
    for (std::size_t column = 0; column < cells.size(); ++column) {
      widths[column] = std::max(widths[column], count_characters(cells[column]));
    }
  }
  request.print(table.title);
  for (const std::vector<std::string>& cells : lines) {
    std::string line;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const auto pad = table.columns[column].is_numeric ? padded_before : padded_to;
      line += "  " + pad(cells[column], widths[column]);
    }
    request.streams.out << line.erase(line.find_last_not_of(' ') + 1) << '\n';
  }
  request.print_if_any(table.legend);
}

Json players_as_json(const tournament::State& state) {
  return mapped(state.players, entry_as_json);
}

Json meeting_as_json(const tournament::Board& board) {
  Json object = {{"round", board.round},
                 {"board", board.number},
                 {"first", board.first},
                 {"second", board.second},
                 {"score", nullptr}};
  if (board.result) {
    tournament::add_result(object, *board.result);
  }
  return object;
}

Json round_as_json(const tournament::State& state, int round) {
  const std::vector<tournament::PlayerId> byes = state.round(round).byes();
  return {{"round", round},
          {"boards", mapped(state.round(round).boards, meeting_as_json)},
          {"bye", byes.empty() ? Json() : Json(byes.front())},
          {"byes", byes}};
}

Json standings_as_json(const tournament::State& state) {
  return mapped(tournament::standings(state), [&](const tournament::Placing& placing) {
    Json object = entry_as_json(state.player(placing.id));
    object["rank"] = placing.rank;
    object["points"] = placing.points;
    object["played"] = placing.played;
    for (const tournament::TieBreak which : tournament::tie_break_names.values()) {
      std::string key = tournament::tie_break_names.of(which);
      std::replace(key.begin(), key.end(), '-', '_');
      object[key] = placing.value(which);
    }
    object["rounds"] = mapped(placing.outings, outing_as_json);
    return object;
  });
}

}  // namespace mangala::cli
