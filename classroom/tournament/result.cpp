#include "classroom/tournament/result.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/letters.hpp"
#include "base/unicode.hpp"
#include "rules/notation.hpp"
#include "rules/position.hpp"

namespace mangala::tournament {
namespace {

/// Without spaces, and with one spelling of the dash and of a half.
std::string plainly_spelt(std::string_view text) {
  std::string plain;
  for (const std::string& character : characters_of(text)) {
    if (character == "–" || character == "−" || character == ":") {
      plain += '-';
    } else if (character == "½") {
      plain += ".5";
    } else if (character != " ") {
      plain += character == "," ? "." : character;
    }
  }
  return plain;
}

std::optional<int> parse_half_points(std::string_view text) {
  if (text == "1/2" || text == ".5") {
    return 1;
  }
  const bool has_half = text.ends_with(".5");
  if (has_half || text.ends_with(".0")) {
    text.remove_suffix(2);
  }
  const std::optional<int> whole = parse_count(text);
  if (!whole || *whole > most_match_games) {
    return std::nullopt;
  }
  return 2 * *whole + (has_half ? 1 : 0);
}

template <typename Parse>
std::array<int, 2> parse_both(std::string_view text, Parse parse, const char* failure) {
  const std::string plain = plainly_spelt(text);
  if (const std::size_t dash = plain.find('-'); dash != std::string::npos) {
    const std::optional<int> first = parse(plain.substr(0, dash));
    const std::optional<int> second = parse(plain.substr(dash + 1));
    if (first && second) {
      return {*first, *second};
    }
  }
  throw Error(msg(failure).with("found", shortened(text, 40)));
}

bool can_end_so(const Result& result, const Format& format) {
  const auto [first, second] = result.half_points;
  if (result.is_forfeit) {
    return result == Result::forfeit(result.winner());
  }
  const int games = (first + second) / 2;
  if (first < 0 || second < 0 || (first + second) % 2 != 0 || games > format.games) {
    return false;
  }
  return games == format.games || std::abs(first - second) > 2 * (format.games - games) ||
         (games == 1 && format.scoring == Scoring::Match);
}

}  // namespace

Result Result::forfeit(std::optional<Side> winner) {
  return {.half_points = {winner == Side::South ? 2 : 0, winner == Side::North ? 2 : 0},
          .is_forfeit = true};
}

std::optional<Side> Result::winner() const {
  if (half_points[0] == half_points[1]) {
    return std::nullopt;
  }
  return half_points[0] > half_points[1] ? Side::South : Side::North;
}

int Result::worth(Side side, const Format& format) const {
  if (is_forfeit) {
    return winner() == side ? worth_of_walkover(format) : 0;
  }
  if (format.scoring == Scoring::Games) {
    return half_points.at(index_of(side));
  }
  if (is_draw()) {
    return 1;
  }
  return winner() == side ? 2 : 0;
}

int worth_of_walkover(const Format& format) {
  return format.scoring == Scoring::Games ? format.games + 1 : 2;
}

std::optional<Result> result_of(const Match& match) {
  if (!match.over()) {
    return std::nullopt;
  }
  std::array<int, 2> stones{};
  for (const MatchGame& game : match.games()) {
    stones[0] += game.record.position().store(Side::South);
    stones[1] += game.record.position().store(Side::North);
  }
  return Result{.half_points = {match.half_points(Side::South), match.half_points(Side::North)},
                .stones = stones};
}

Result parse_score(std::string_view text) {
  for (const Result& forfeit :
       {Result::forfeit(Side::South), Result::forfeit(Side::North), Result::forfeit({})}) {
    if (plainly_spelt(text) == score_text(forfeit)) {
      return forfeit;
    }
  }
  return {.half_points = parse_both(text, parse_half_points, "tournament.result.unreadable")};
}

std::string score_text(const Result& result) {
  const auto part = [&](int halves) -> std::string {
    if (result.is_forfeit) {
      return halves > 0 ? "+" : "-";
    }
    return std::to_string(halves / 2) + (halves % 2 == 0 ? "" : ".5");
  };
  return part(result.half_points[0]) + (result.is_forfeit ? "" : "-") + part(result.half_points[1]);
}

std::array<int, 2> parse_stones(std::string_view text) {
  return parse_both(text, parse_count, "tournament.result.unreadable-stones");
}

void check_result(const Result& result, const Format& format) {
  if (result.is_forfeit && result.stones) {
    throw Error(msg("tournament.result.forfeit-stones"));
  }
  if (result.decider && (format.system != System::KnockOut || !result.is_draw())) {
    throw Error(msg("tournament.result.needless-decider"));
  }
  if (!can_end_so(result, format)) {
    throw Error(msg("tournament.result.impossible")
                    .with("score", score_text(result))
                    .with("games", format.games));
  }
  if (result.stones) {
    const int most = format.games * start_position(format.rules.rule_set()).total_stones();
    const auto [first, second] = *result.stones;
    if (std::min(first, second) < 0 || first > most - second) {
      throw Error(msg("tournament.result.too-many-stones").with("most", most));
    }
  }
}

}  // namespace mangala::tournament
