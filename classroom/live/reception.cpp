#include "classroom/live/reception.hpp"

#include <utility>

#include "net/secret.hpp"

namespace mangala::live {
namespace {

constexpr std::string_view blank_token = "(token)";

std::string new_token() {
  constexpr std::size_t bytes = 32;
  return net::random_hex(bytes);
}

}  // namespace

Reception::Reception(RoomRecord& record, Guests& guests, std::function<void(Guest&)> welcome)
    : record_(record), guests_(guests), welcome_(std::move(welcome)) {}

void Reception::take(Connection from, const std::string& peer, const Hello& hello) {
  if (hello.protocol != protocol_version) {
    guests_.turn_away(from, Refusal::OtherProtocol);
    return;
  }
  const book::Seat* const seat = record_.seating().seat_with(hello.token);
  if (const std::optional<Refusal> refusal =
          seat != nullptr && seat->holds_name()
              ? std::nullopt
              : doorman_.check(peer, hello.code, record_.row().code, record_.now())) {
    guests_.turn_away(from, *refusal);
    return;
  }
  const std::vector<Connection> tabs = guests_.holding(hello.token);
  if (tabs.size() >= most_connections_of_token) {
    guests_.turn_away(tabs.front(), Refusal::Full);
  }
  // A second tab waits in the lobby with the first one's token.
  const bool is_known = seat != nullptr || !tabs.empty();
  Guest& guest = guests_.add({from, is_known ? hello.token : new_token(), hello.edition});
  if (seat != nullptr || record_.row().has_ended) {
    place(guest);
  } else {
    show_in(guest);
  }
}

void Reception::take(Guest& guest, const Join& join) {
  if (guest.seat) {
    return;
  }
  const std::optional<Refusal> refusal = record_.seat(join, guest.token);
  if (refusal == Refusal::Taken) {
    guests_.send(guest.connection, Refused{*refusal});
    show_in(guest);
  } else if (refusal) {
    guests_.turn_away(guest.connection, *refusal);
  } else {
    note_lobby();
    for (const Connection tab : guests_.holding(guest.token)) {
      place(*guests_.find(tab));
    }
  }
}

void Reception::review() {
  note_lobby();
  guests_.for_each([this](Guest& guest) { place(guest); });
}

void Reception::make_round() {
  if (std::exchange(has_lobby_changed_, false)) {
    guests_.for_each([this](const Guest& guest) {
      if (!guest.seat) {
        show_in(guest);
      }
    });
  }
}

void Reception::place(Guest& guest) {
  const book::Seat* const seat = record_.seating().seat_with(guest.token);
  if (record_.row().has_ended) {
    guests_.turn_away(guest.connection, Refusal::Ended);
  } else if (seat != nullptr && seat->is_removed) {
    guests_.turn_away(guest.connection, Refusal::Removed);
  } else if (seat != nullptr && !seat->left) {
    if (!std::exchange(guest.seat, *seat)) {
      welcome_(guest);
    }
  } else if (seat != nullptr || guest.seat) {
    guest = {guest.connection, new_token()};
    guests_.send(guest.connection, Refused{Refusal::Freed});
    show_in(guest);
  }
}

void Reception::show_in(const Guest& guest) {
  if (record_.row().is_locked) {
    guests_.turn_away(guest.connection, Refusal::Locked);
    return;
  }
  if (lobby_.empty()) {
    Lobby lobby = record_.seating().lobby();
    lobby.token = blank_token;
    lobby_ = write_reply(lobby);
  }
  // The token comes before any name.
  std::string text = lobby_;
  text.replace(text.find(blank_token), blank_token.size(), guest.token);
  guests_.send(guest.connection, Shared(std::move(text)));
}

void Reception::note_lobby() {
  lobby_.clear();
  has_lobby_changed_ = true;
}

}  // namespace mangala::live
