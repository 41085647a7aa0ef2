#include "screens/live_game_words.hpp"

#include "base/unicode.hpp"
#include "match/figures.hpp"
#include "screens/games.hpp"

namespace mangala::view {

std::array<Message, 2> full_names(const live::Table& table) {
  if (table.is_vote) {
    return {msg("hall.class"), msg("hall.teacher")};
  }
  return {table.players[0].pupil.label(), table.players[1].pupil.label()};
}

std::array<Message, 2> short_names(const live::Table& table) {
  constexpr std::size_t most_letters = 12;
  const auto first_name = [&](std::size_t side) {
    const std::string& name = table.players.at(side).pupil.name;
    return shortened(name.substr(0, name.find(' ')), most_letters);
  };
  if (name_key(first_name(0)) == name_key(first_name(1))) {
    return full_names(table);
  }
  return {Message::literal(first_name(0)), Message::literal(first_name(1))};
}

Message describe_terms(const MatchSettings& terms) {
  const auto limit = [](const std::string& key, std::optional<ClockTime> time) {
    return time ? msg(key).with("time", describe_limit(time)) : Message();
  };
  const int stones = terms.rules.rule_set().stones;
  return Message::joined(
      {game_name(terms.rules),
       stones != preset(terms.rules.base).stones ? msg("hall.stones").with("count", stones)
                                                 : Message(),
       msg("hall.games").with("count", terms.games), limit("hall.clock", terms.clock),
       limit("hall.move-limit", terms.move_limit)},
      " · ");
}

Message describe_ruling(const live::Table& table) {
  using live::Ruling;
  if (table.ruling == Ruling::FirstWins || table.ruling == Ruling::SecondWins) {
    return msg("hall.ruling.win")
        .with("name", short_names(table)[table.ruling == Ruling::FirstWins ? 0 : 1]);
  }
  return table.ruling == Ruling::None ? Message()
                                      : msg("hall.ruling." + live::ruling_names.of(table.ruling));
}

Message describe_round(const live::Notice& notice) {
  if (notice.title.empty()) {
    return {};
  }
  const Message round = msg(notice.rounds > 0 ? "hall.round-of" : "hall.round")
                            .with("round", notice.round)
                            .with("rounds", notice.rounds);
  const bool shows_round = notice.round > 0 && !notice.is_over;
  return Message::joined({Message::literal(notice.title), shows_round ? round : Message()}, " · ");
}

Message describe_place(const live::Notice& notice) {
  if (notice.title.empty()) {
    return {};
  }
  if (notice.is_out && !notice.is_over) {
    return msg("hall.out");
  }
  if (notice.is_knock_out && !notice.is_over) {
    return Message::joined(
        {notice.has_bye ? msg("hall.bye") : Message(),
         notice.round > 0 && notice.board == 0 ? msg("hall.goes-on") : Message()});
  }
  const Message place = msg(notice.is_knock_out ? "hall.rank" : "hall.place")
                            .with("rank", notice.rank)
                            .with("players", notice.players)
                            .with("points", describe_points(notice.half_points / 2.0));
  return Message::joined({notice.is_over ? msg("hall.tournament-over") : Message(),
                          notice.has_bye && !notice.is_over ? msg("hall.bye") : Message(),
                          notice.rank > 0 ? place : Message()});
}

std::optional<ClockTime> time_on_move(const live::Table& table, std::int64_t now) {
  if (!table.clock_from || now < *table.clock_from || table.is_over()) {
    return std::nullopt;
  }
  return ClockTime(now - *table.clock_from);
}

}  // namespace mangala::view
