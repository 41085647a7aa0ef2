#include "classroom/live/unfinished.hpp"

#include "classroom/book/assignments.hpp"
#include "classroom/book/rooms.hpp"
#include "classroom/live/room.hpp"

namespace mangala::live {

std::optional<UnfinishedClass> find_unfinished_class(const std::filesystem::path& book) {
  book::Store store(book);
  const book::Database database = store.read();
  for (book::Statement row =
           database.query("SELECT class, pack FROM rooms WHERE NOT has_ended ORDER BY key DESC");
       row.next();) {
    const auto key = row.get<ClassKey>(0);
    const auto pack = row.get<std::string>(1);
    if (is_running(book, key) || !book::find_open_room(database, key, pack, time_now())) {
      continue;
    }
    if (pack.empty()) {
      return UnfinishedClass{key, book::name_of(database, key)};
    }
    if (const auto given = book::read_assignments(database, store.shelf, key, pack);
        !given.empty()) {
      return UnfinishedClass{key, book::name_of(database, key), given.front().pack()};
    }
  }
  return std::nullopt;
}

void end_unfinished_class(const std::filesystem::path& book, const UnfinishedClass& unfinished) {
  // Another window may have taken it up since.
  if (is_running(book, unfinished.key)) {
    return;
  }
  book::Store(book).change([&](const book::Database& database) {
    const std::int64_t now = time_now();
    if (const auto room =
            book::find_open_room(database, unfinished.key, unfinished.pack->id, now)) {
      book::end_room(database, *room, now);
    }
  });
}

std::vector<ClassKey> classes_with_a_list(const std::filesystem::path& book) {
  return book::Store(book).read().list<ClassKey>(
      "SELECT DISTINCT class FROM pupils WHERE NOT is_self_named");
}

}  // namespace mangala::live
