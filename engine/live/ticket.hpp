#pragma once

#include <optional>
#include <string>
#include <vector>

#include "learner/storage.hpp"
#include "live/invitation.hpp"
#include "live/protocol.hpp"

// What a device keeps of a class, apart from the answers. A file that cannot be read counts as
// none.

namespace mangala::live {

struct Ticket {
  Invitation invitation;
  std::string token;
  /// When it was saved, by the device's clock.
  std::int64_t time = 0;
  /// Empty until the class has given the token a seat. It holds no answers.
  std::optional<Seated> seat;
  Setting setting;
  int team = 0;
  /// How far the teacher's clock is ahead of the device's.
  std::int64_t offset = 0;
};

/// How the names of the seat's own files start.
std::string prefix_of(const Ticket& ticket);

std::optional<Ticket> load_ticket(const Storage& storage);
void save_ticket(Storage& storage, const Ticket& ticket);

std::optional<Lessons> load_lessons(const Storage& storage);
/// Lessons that would take the room that answers need are not kept.
void save_lessons(Storage& storage, const Lessons& lessons);

/// Forgets the pupil's name and the lessons. A stub stays, by which answers can still be delivered.
void give_up(Storage& storage, const Ticket& ticket);
std::vector<Ticket> load_stubs(const Storage& storage);
/// With its seat's answers.
void remove_stub(Storage& storage, const Ticket& stub);

}  // namespace mangala::live
