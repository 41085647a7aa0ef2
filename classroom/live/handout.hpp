#pragma once

#include <map>
#include <string>

#include "lesson/answer.hpp"
#include "live/protocol.hpp"

namespace mangala::live {

/// What devices are given of a pack: the lessons of practice, and a test only while the class is
/// on it.
struct Handout {
  std::string edition;
  /// The whole `Lessons` message.
  Shared<std::string> message;
};

Handout make_handout(const Shared<Pack>& pack, const Setting& setting);

/// A `move` goal is its own key, so until its test is released devices get another pit in its
/// place. That changes the question's id, which this turns back.
class Decoys {
 public:
  explicit Decoys(const Shared<Pack>& pack);

  /// Turns a device's answers into the book's, and back. Since it works both ways alike, sending
  /// each pit's id and reading them back tells a pupil nothing.
  [[nodiscard]] Answers swapped(Answers answers, const Setting& setting) const;

 private:
  struct Ids {
    std::string real;
    std::string decoy;
  };

  std::map<std::string, Ids> by_place_;
};

}  // namespace mangala::live
