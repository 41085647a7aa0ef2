#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "classroom/book/class_record.hpp"
#include "classroom/tournament/format.hpp"
#include "classroom/tournament/result.hpp"
#include "learner/pupil.hpp"

// Where a tournament stands after its events. None of it is stored. Rounds, boards and players are
// numbered from 1, and times are milliseconds since 1970.

namespace mangala::tournament {

/// In the order of entry.
enum class PlayerId : int {};

constexpr std::size_t place_of(PlayerId id) {
  return static_cast<std::size_t>(id) - 1;
}

struct Entrant {
  /// Their name and number.
  Pupil person;
  /// Or class. It may be empty.
  std::string club;
  /// In the gradebook that the format names.
  std::optional<PupilKey> pupil;

  bool operator==(const Entrant&) const = default;
};

struct Player {
  PlayerId id{};
  Entrant entrant;
  bool has_withdrawn = false;
  /// From the next round; in an arena, until they are back.
  bool is_excused = false;
  /// The name that they join a live room under, where that is not the entrant's own pupil.
  std::optional<PupilKey> seat;
};

/// Two players at a board, of whom the first starts; or one player, who has a bye. A knock-out's
/// bracket may also have a pairing of nobody.
struct Pairing {
  std::optional<PlayerId> first;
  std::optional<PlayerId> second;
  /// 0 unless there are two players.
  int board = 0;

  bool operator==(const Pairing&) const = default;
};

struct Board {
  int round = 0;
  /// In an arena no two boards have one number.
  int number = 0;
  PlayerId first{};
  PlayerId second{};
  std::optional<Result> result;
  /// When these two were sent to it. Only a live game that was begun for that sitting counts.
  std::int64_t since = 0;
  /// No live game starts for it.
  bool is_on_wood = false;

  [[nodiscard]] PlayerId player(Side side) const { return side == Side::South ? first : second; }
  [[nodiscard]] bool has(PlayerId id) const { return first == id || second == id; }
  [[nodiscard]] bool was_played() const { return result && !result->is_forfeit; }
  /// Who goes on in a knock-out.
  [[nodiscard]] std::optional<PlayerId> survivor() const;
};

/// In an arena, the games that began together.
struct Round {
  /// In a knock-out, each two of them lead to one of the next round.
  std::vector<Pairing> pairings;
  /// By number.
  std::vector<Board> boards;
  /// When it was paired.
  std::int64_t time = 0;
  /// They are excused again if it is taken back.
  std::vector<PlayerId> excused;

  [[nodiscard]] std::vector<PlayerId> byes() const;
  [[nodiscard]] const Board* board_of(PlayerId id) const;
};

struct State {
  Format format;
  std::vector<Player> players;
  std::vector<Round> rounds;
  /// Those who were in it when the first round was paired, in the order of their seeding.
  std::vector<PlayerId> field;
  /// The organiser has stopped it early.
  bool has_ended = false;

  // These three throw Error if there is none.
  [[nodiscard]] const Player& player(PlayerId id) const;
  [[nodiscard]] const Round& round(int number) const;
  /// With no round it is in the latest, or anywhere in an arena.
  [[nodiscard]] const Board& board(std::optional<int> round, int number) const;

  [[nodiscard]] int rounds_paired() const { return static_cast<int>(rounds.size()); }
  [[nodiscard]] std::optional<PlayerId> player_who_is(PupilKey pupil) const;
  /// Those who have not withdrawn, in the order of their seeding.
  [[nodiscard]] std::vector<PlayerId> active_players() const;
  /// Those with no result, and drawn knock-out matches with no decider.
  [[nodiscard]] std::vector<Board> open_boards() const;
  /// When an arena stops pairing, once it has begun.
  [[nodiscard]] std::optional<std::int64_t> closing_time() const;
  /// In half points.
  [[nodiscard]] int worth_of_bye() const;
};

}  // namespace mangala::tournament
