#pragma once

#include <optional>
#include <string>
#include <utility>

#include "learner/workbook.hpp"
#include "live/ticket.hpp"

namespace mangala::live {

/// A seat's answers, and a second log of those that need not be sent. Both merge by union, so tabs
/// share them with no lock.
class Outbox {
 public:
  /// The ticket must have a seat.
  Outbox(Storage& storage, const Ticket& ticket, const Workbook::Clock& clock, std::uint64_t seed);

  [[nodiscard]] Workbook& workbook() { return work_; }
  /// Oldest first.
  [[nodiscard]] const Answers& unsent() const;

  void refresh();
  /// Adds answers that are not to be sent.
  void take_in(const Answers& answers);
  /// The refused ones leave the workbook, so that it earns the marks that the teacher has.
  void acknowledge(const Answers& sent, const Answers& refused);

 private:
  void add_to(Workbook& book, const Answers& answers) const;

  std::string pack_;
  Workbook work_;
  Workbook receipts_;
  mutable Answers unsent_;
  /// The two revisions at which `unsent_` was worked out.
  mutable std::optional<std::pair<int, int>> unsent_at_;
};

}  // namespace mangala::live
