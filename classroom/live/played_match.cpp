#include "classroom/live/played_match.hpp"

#include "classroom/book/rooms.hpp"

namespace mangala::live {

std::optional<Match> played_match(const std::filesystem::path& book, const std::string& sitting) {
  book::Store store(book);
  const book::Database database = store.read();
  const auto state = database.find<std::string>(
      "SELECT state FROM matches WHERE tag = ?1 AND is_over AND NOT is_called_off ORDER BY key",
      sitting);
  if (!state) {
    return std::nullopt;
  }
  return book::message_in<Table>(database, *state).match;
}

}  // namespace mangala::live
