#pragma once

#include "tests/live/school.hpp"

namespace mangala::test {

/// A school with so many pupils in their seats. Without a pack, its games are open.
struct Club : School {
  explicit Club(std::size_t pupils = 3, const std::string& pack_json = "");

  [[nodiscard]] std::int64_t key_of(std::size_t row) const {
    return static_cast<std::int64_t>(keys.at(row));
  }
  Phone& phone(std::size_t row) { return *seats.at(row); }
  /// The latest that this pupil has been sent.
  live::Table table(std::size_t row) { return phone(row).last<live::Table>().value(); }
  live::Post post(std::size_t row) { return phone(row).last<live::Post>().value(); }
  [[nodiscard]] live::GamesView games() const { return room.value().view().games; }

  void drop(std::size_t row);
  /// On a new connection.
  void rejoin(std::size_t row) { seats.at(row) = &come_back(phone(row)); }
  void challenge(std::size_t from, std::size_t to, const std::optional<MatchSettings>& terms = {});
  void decline(std::size_t from, std::size_t to);
  /// The teacher pairs the first two pupils, and the first starts.
  void start(MatchSettings settings = {}, const std::string& tag = "");
  /// About the position that this pupil last saw.
  void act(std::size_t row, live::Deal deal, int pit = 0);
  /// The English of the refusal, or nothing.
  std::string refusal_of(const live::Order& wanted);
  /// The rows of a table of the gradebook.
  [[nodiscard]] int count(const std::string& rows) const;

  std::vector<PupilKey> keys;
  std::vector<Phone*> seats;
};

/// The pits that the engine allows there.
std::vector<int> legal_pits(const live::Table& table);

}  // namespace mangala::test
