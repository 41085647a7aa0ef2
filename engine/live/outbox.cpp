#include "live/outbox.hpp"

namespace mangala::live {

Outbox::Outbox(Storage& storage, const Ticket& ticket, const Workbook::Clock& clock,
               std::uint64_t seed)
    : pack_(ticket.seat.value().pack),
      work_(storage, {ticket.seat->id, ticket.seat->pupil}, clock, seed,
            prefix_of(ticket) + "work."),
      receipts_(storage, {}, clock, seed, prefix_of(ticket) + "sent.") {}

const Answers& Outbox::unsent() const {
  if (const std::pair revisions(work_.revision(), receipts_.revision()); unsent_at_ != revisions) {
    unsent_at_ = revisions;
    unsent_ = without(work_.log().answers_in(pack_), receipts_.log().answers_in(pack_));
  }
  return unsent_;
}

void Outbox::refresh() {
  work_.refresh();
  receipts_.refresh();
}

void Outbox::take_in(const Answers& answers) {
  add_to(receipts_, answers);
  add_to(work_, answers);
}

void Outbox::acknowledge(const Answers& sent, const Answers& refused) {
  if (!refused.empty()) {
    work_.withdraw(pack_, refused);
  }
  add_to(receipts_, without(sent, refused));
}

void Outbox::add_to(Workbook& book, const Answers& answers) const {
  if (Answers more = without(answers, book.log().answers_in(pack_)); !more.empty()) {
    book.add({{{pack_, std::move(more)}}});
  }
}

}  // namespace mangala::live
