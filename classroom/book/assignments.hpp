#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "classroom/book/class_record.hpp"
#include "classroom/book/store.hpp"

namespace mangala::book {

/// Oldest first. With a pack's id, only that one.
std::vector<Assignment> read_assignments(const Database& database, Shelf& shelf, ClassKey key,
                                         const std::optional<std::string>& pack = {});
bool is_assigned(const Database& database, ClassKey key, const std::string& pack);
void put_assignment(const Database& database, Shelf& shelf, ClassKey key, const Assignment& given);

/// Before a pupil leaves their class: what was only theirs must not become everybody's.
void withdraw_from_assignments(const Database& database, PupilKey pupil, ClassKey from);
/// What a pupil brought from another class is this whole class's, once others hand it in too.
void widen_assignments(const Database& database, ClassKey key);

}  // namespace mangala::book
