#pragma once

#include <functional>
#include <string>

#include "classroom/live/doorman.hpp"
#include "classroom/live/guests.hpp"
#include "classroom/live/room_record.hpp"

namespace mangala::live {

inline constexpr std::size_t most_connections_of_token = 8;

/// The part of a room that lets devices in, and gives them their names.
class Reception {
 public:
  /// `welcome` is called whenever a guest has come to a seat.
  Reception(RoomRecord& record, Guests& guests, std::function<void(Guest&)> welcome);

  void take(Connection from, const std::string& peer, const Hello& hello);
  /// Throws Error if the seat cannot be saved.
  void take(Guest& guest, const Join& join);

  /// Brings every guest into line with the record.
  void review();
  /// Tells the lobby which names have been taken since the last call.
  void make_round();

 private:
  void place(Guest& guest);
  void show_in(const Guest& guest);
  void note_lobby();

  RoomRecord& record_;
  Guests& guests_;
  std::function<void(Guest&)> welcome_;
  Doorman doorman_;
  /// The message, which is long, with a blank for each guest's token. Empty if it is out of date.
  std::string lobby_;
  bool has_lobby_changed_ = false;
};

}  // namespace mangala::live
