#include <algorithm>
#include <map>
#include <set>

#include "classroom/book/assignments.hpp"
#include "classroom/book/gradebook.hpp"
#include "classroom/book/matching.hpp"
#include "classroom/book/rooms.hpp"
#include "classroom/pupil_work.hpp"

namespace mangala {
namespace {

using book::Database;

bool is_same_work(const Database& database, const book::ResultRow& left,
                  const book::ResultRow& right) {
  return have_same_taps(left.received.submission, right.received.submission) &&
         essence_of(book::read_answers(database, left.key)) ==
             essence_of(book::read_answers(database, right.key));
}

/// One import into one class.
class Filer {
 public:
  Filer(const Database& database, ClassKey key, Filing& filing)
      : database_(database),
        key_(key),
        members_(book::read_members(database, key)),
        filing_(filing) {}

  void add(const Received& received) {
    const Submission& own = received.submission;
    if (is_in(key_, received)) {
      return;
    }
    if (const std::optional<book::Outsider> outsider = owner_elsewhere(own)) {
      remark(RemarkKind::NotListed, received,
             msg("book.remark.other-class").with("class", outsider->class_name));
      if (!is_in(outsider->key, received)) {
        insert(outsider->key, received);
      }
    } else if (book::is_assigned(database_, key_, own.pack)) {
      insert(key_, received);
    } else {
      remark(RemarkKind::OtherPack, received,
             msg("report.remark.other-pack").with("pack", own.pack));
    }
  }

  void finish() {
    for (const ClassKey key : classes_) {
      const std::vector<ResultKey> was_filed = database_.list<ResultKey>(
          "SELECT key FROM results WHERE class = ?1 AND pupil IS NOT NULL", key);
      book::settle_arrivals(database_, key, filing_.remarks);
      book::widen_assignments(database_, key);
      const book::Matching matching(database_, key);
      const std::set<ResultKey> filed(was_filed.begin(), was_filed.end());
      for (const book::Ruling& ruling : matching.rulings()) {
        account_for(ruling, filed.contains(ruling.result->key));
      }
      remark_on_repeats(matching);
    }
  }

 private:
  void remark(RemarkKind kind, const Received& received, const Message& text) {
    filing_.remarks.push_back(
        {kind, received.source, text.with("pupil", received.submission.pupil.label())});
  }

  bool is_in(ClassKey key, const Received& received) {
    const auto source =
        database_.find<std::string>("SELECT source FROM results WHERE class = ?1 AND digest = ?2",
                                    key, book::digest_of(received.submission));
    if (source) {
      ++filing_.known;
      remark(RemarkKind::Duplicate, received,
             msg("report.remark.duplicate").with("first", book::source_from(*source)));
    }
    return source.has_value();
  }

  void insert(ClassKey key, const Received& received) {
    const ResultKey result = book::insert_result(database_, key, received);
    book::note_if_from_seat(database_, result);
    arrivals_.insert(result);
    classes_.insert(key);
  }

  /// A pupil who has moved, or whose result was dropped on the wrong class.
  [[nodiscard]] std::optional<book::Outsider> owner_elsewhere(const Submission& own) const {
    std::optional<book::Outsider> outsider = book::find_outsider(database_, key_, own);
    const auto is_known_here = [&](const std::string& id) {
      return database_.find<bool>(
          "SELECT 1 FROM result_ids CROSS JOIN results ON key = result"
          " WHERE id = ?1 AND class = ?2 AND pupil IS NOT NULL",
          id, key_);
    };
    if (!outsider || members_.keys.empty() ||
        likeness(outsider->pupil, own.pupil) < Likeness::PlainName ||
        match_on_list(members_.pupils, own.pupil).strength >= Likeness::PlainName ||
        std::any_of(own.ids.begin(), own.ids.end(), is_known_here) ||
        !book::is_assigned(database_, outsider->key, own.pack)) {
      return std::nullopt;
    }
    return outsider;
  }

  void account_for(const book::Ruling& ruling, bool was_filed) {
    const Received& received = ruling.result->received;
    const bool is_new = arrivals_.contains(ruling.result->key);
    if (!ruling.pupil && (is_new || was_filed)) {
      filing_.waiting += is_new ? 1 : 0;
      filing_.remarks.push_back(
          {ruling.kind, received.source,
           Message::joined(
               {ruling.doubt, msg(is_new ? "book.remark.waits" : "book.remark.waits-again")})});
    } else if (is_new) {
      ++filing_.filed;
      const std::optional<Remark> renaming = ruling.claimant->remark_on_renaming();
      if (renaming && &received == &ruling.claimant->latest()) {
        filing_.remarks.push_back(*renaming);
      }
    }
  }

  void remark_on_repeats(const book::Matching& matching) {
    std::map<std::pair<PupilKey, std::string>, std::vector<const book::ResultRow*>> by_work;
    for (const book::Ruling& ruling : matching.rulings()) {
      if (ruling.pupil) {
        by_work[{*ruling.pupil, ruling.result->received.submission.pack}].push_back(ruling.result);
      }
    }
    for (auto& [work, results] : by_work) {
      const auto fresh =
          std::stable_partition(results.begin(), results.end(),
                                [&](const auto* each) { return !arrivals_.contains(each->key); });
      for (auto own = std::max(fresh, results.begin() + 1); own != results.end(); ++own) {
        const bool is_repeat = std::any_of(results.begin(), own, [&](const auto* other) {
          return is_same_work(database_, **own, *other);
        });
        const RemarkKind kind = is_repeat ? RemarkKind::Duplicate : RemarkKind::Merged;
        remark(kind, (*own)->received,
               msg("report.remark." + remark_kind_names.of(kind))
                   .with("first", results.front()->received.source));
      }
    }
  }

  const Database& database_;
  ClassKey key_;
  book::Members members_;
  Filing& filing_;
  std::set<ResultKey> arrivals_;
  std::set<ClassKey> classes_;
};

}  // namespace

Filing Gradebook::file_results(ClassKey key, const Inbox& inbox,
                               const std::vector<Assignment>& assignments) {
  Filing filing{.remarks = inbox.remarks};
  store_->change([&](const Database& database) {
    book::name_of(database, key);
    for (const Assignment& given : assignments) {
      book::put_assignment(database, store_->shelf, key, given);
    }
    Filer filer(database, key, filing);
    for (const Received& received : inbox.received) {
      filer.add(received);
    }
    filer.finish();
  });
  return filing;
}

}  // namespace mangala
