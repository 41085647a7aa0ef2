#include "classroom/live/tournament_names.hpp"

#include <algorithm>

#include "base/mapped.hpp"
#include "classroom/book/gradebook.hpp"
#include "classroom/book/rooms.hpp"
#include "classroom/live/room.hpp"
#include "classroom/term/day.hpp"
#include "classroom/tournament/tournament_file.hpp"
#include "classroom/tournament/words.hpp"

namespace mangala::live {
namespace {

std::filesystem::path as_format_names_it(const std::filesystem::path& book) {
  std::error_code unknown;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(book, unknown), unknown);
}

/// In another gradebook the same keys are other children.
void require_own_book(const tournament::Format& format, const std::filesystem::path& book) {
  if (format.book && format.book != as_format_names_it(book)) {
    throw Error(msg("tournament.other-book").with("file", format.book->string()));
  }
}

void take_up_book(tournament::Tournament& cup, const std::filesystem::path& book) {
  tournament::Format format = cup.state().format;
  require_own_book(format, book);
  format.book = as_format_names_it(book);
  cup.record(tournament::Reformatted{format}, time_now());
}

/// Namesakes are told apart by their clubs, or else as the tournament's tables do.
Pupil name_on_list(const tournament::State& state, const tournament::Player& player) {
  Pupil person = player.entrant.person;
  int namesakes = 0;
  int in_club = 0;
  for (const tournament::Player& other : state.players) {
    if (other.id != player.id && other.entrant.person == player.entrant.person) {
      ++namesakes;
      in_club += other.entrant.club == player.entrant.club ? 1 : 0;
    }
  }
  if (namesakes > 0) {
    person.name += in_club == 0 && !player.entrant.club.empty()
                       ? " " + player.entrant.club
                       : " #" + std::to_string(static_cast<int>(player.id));
  }
  return person;
}

std::optional<ClassKey> class_of_players(const tournament::Tournament& cup,
                                         const std::filesystem::path& file) {
  const std::vector<tournament::PlayerId> active = cup.state().active_players();
  std::optional<ClassKey> whole;
  book::Store store(file);
  for (const ClassEntry& entry : Gradebook(file).classes()) {
    const std::vector<PupilKey> pupils = book::read_members(store.read(), entry.key).keys;
    const PlayerSeats seats = seats_among(cup, file, pupils);
    if (seats.empty()) {
      continue;
    }
    const bool has_all =
        std::all_of(active.begin(), active.end(), [&](auto id) { return seats.contains(id); });
    const bool has_most = 2 * seats.size() > active.size();
    if (has_most && book::find_open_room(store.read(), entry.key, "", time_now())) {
      return entry.key;
    }
    whole = has_all && !whole ? entry.key : whole;
  }
  return whole;
}

}  // namespace

PlayerSeats seats_among(const tournament::Tournament& cup, const std::filesystem::path& book,
                        const std::vector<PupilKey>& pupils) {
  const tournament::State& state = cup.state();
  require_own_book(state.format, book);
  if (!state.format.book) {
    return {};
  }
  const std::map<PupilKey, PupilKey> now = Gradebook(book).recognise(as_rated_event(cup));
  PlayerSeats seats;
  std::map<PupilKey, int> bearers;
  for (const tournament::Player& player : state.players) {
    for (const std::optional<PupilKey>& key : {player.seat, player.entrant.pupil}) {
      const auto found = key ? now.find(*key) : now.end();
      if (found != now.end() && std::count(pupils.begin(), pupils.end(), found->second) > 0) {
        seats[player.id] = found->second;
        ++bearers[found->second];
        break;
      }
    }
  }
  std::erase_if(seats, [&](const auto& each) { return bearers[each.second] > 1; });
  return seats;
}

std::optional<ClassKey> class_for_tournament(const std::filesystem::path& file,
                                             const std::filesystem::path& book, Language language) {
  std::optional<ClassKey> key;
  tournament::change_tournament(file, [&](tournament::Tournament& cup) {
    require_own_book(cup.state().format, book);
    key = class_of_players(cup, book);
    if (key || cup.state().players.empty()) {
      return;
    }
    const Message name =
        Message::joined({describe_title(cup.state().format), describe_day(time_now())}, ", ");
    key = make_class_for_room(book, name.in(language));
    list_players(cup, book, *key, mapped(cup.state().players, [](auto& each) { return each.id; }));
  });
  return key;
}

void link_player(tournament::Tournament& cup, const std::filesystem::path& book,
                 tournament::PlayerId player, const std::optional<PupilRecord>& pupil) {
  take_up_book(cup, book);
  if (pupil) {
    Gradebook(book).recognise({cup.origin().id, {{pupil->key, pupil->pupil}}});
  }
  cup.record(tournament::Linked{{{player, pupil ? std::optional(pupil->key) : std::nullopt}}},
             time_now());
}

void list_players(tournament::Tournament& cup, const std::filesystem::path& book, ClassKey key,
                  const std::vector<tournament::PlayerId>& players) {
  take_up_book(cup, book);
  tournament::Linked linked;
  RatedEvent known{cup.origin().id};
  book::Store(book).change([&](const book::Database& database) {
    const bool is_open = book::read_members(database, key).is_open() && players.size() == 1;
    for (const tournament::PlayerId id : players) {
      const Pupil person = name_on_list(cup.state(), cup.state().player(id));
      // A room whose pupils type their names stays one.
      const PupilKey seat = book::insert_pupil(database, key, person, is_open);
      linked.links.push_back({id, seat});
      known.pupils[seat] = person;
    }
  });
  Gradebook(book).recognise(known);
  cup.record(linked, time_now());
}

}  // namespace mangala::live
