#pragma once

#include <map>
#include <string>
#include <vector>

#include "classroom/live/guests.hpp"
#include "classroom/live/handout.hpp"
#include "classroom/live/room_record.hpp"

namespace mangala::live {

/// The part of a room that gives out lessons and takes in answers.
class Teaching {
 public:
  Teaching(RoomRecord& record, Guests& guests);

  void welcome(Guest& guest);
  /// It waits for `save_batches`.
  void take(const Guest& guest, const Batch& batch);
  void take(const Guest& guest, const Here& here);
  void save_batches();

  /// Throws Error.
  void set_to(Setting setting);
  /// Closes what has run out of time. Throws Error.
  void make_round();
  /// Adds their work, and where they are.
  void describe(PupilView& pupil) const;

 private:
  struct Whereabouts {
    std::string place;
    std::int64_t since = 0;
  };

  void send_state(const Guest& guest);

  RoomRecord& record_;
  Guests& guests_;
  Handout handout_;
  std::int64_t paused_at_;
  std::map<book::SeatKey, Whereabouts> whereabouts_;
  std::vector<Batch> batches_;
  /// One for each batch.
  std::vector<Connection> senders_;
};

}  // namespace mangala::live
