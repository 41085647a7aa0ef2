#include "classroom/book/matching.hpp"

#include <algorithm>

namespace mangala::book {
namespace {

void give_row(const Database& database, ResultKey result, PupilKey pupil) {
  database.run("UPDATE results SET pupil = ?2, is_given = 1 WHERE key = ?1", result, pupil);
}

/// Returns whether there were any.
bool admit_newcomers(const Database& database, ClassKey key, const Matching& matching,
                     std::vector<Remark>& remarks) {
  bool has_any = false;
  for (const Claimant& claimant : matching.claimants()) {
    const Ruling& ruling = matching.ruling_on(&claimant.latest());
    if (ruling.is_newcomer) {
      give_row(database, ruling.result->key, insert_pupil(database, key, claimant.pupil(), true));
      if (const std::optional<Remark> remark = claimant.remark_on_own_row({});
          remark && claimant.namesake != nullptr) {
        remarks.push_back(*remark);
      }
      has_any = true;
    }
  }
  return has_any;
}

/// Returns whether any would have changed hands.
bool hold_matches(const Database& database, const Matching& matching) {
  bool has_any = false;
  for (const Ruling& ruling : matching.rulings()) {
    if (ruling.result->pupil && !ruling.result->is_given && ruling.pupil != ruling.result->pupil) {
      give_row(database, ruling.result->key, *ruling.result->pupil);
      has_any = true;
    }
  }
  return has_any;
}

void write_rulings(const Database& database, const Matching& matching) {
  std::map<PupilKey, const Pupil*> latest_names;
  for (const Ruling& ruling : matching.rulings()) {
    if (ruling.pupil != ruling.result->pupil) {
      database.run("UPDATE results SET pupil = ?2 WHERE key = ?1", ruling.result->key,
                   ruling.pupil);
    }
    if (ruling.pupil) {
      latest_names[*ruling.pupil] = &ruling.result->received.submission.pupil;
    }
  }
  const Members& members = matching.members();
  for (const auto& [key, typed] : latest_names) {
    const std::size_t row = members.row_of(key);
    const Pupil& known = members.pupils[row];
    const Pupil latest{typed->name, typed->number.empty() ? known.number : typed->number};
    // A nickname, or a friend's name, does not replace the one that the teacher knows.
    if (members.are_self_named[row] && latest != known &&
        likeness({known.name}, {latest.name}) != Likeness::None) {
      update_pupil(database, key, latest);
    }
  }
}

}  // namespace

std::optional<Outsider> find_outsider(const Database& database, ClassKey key,
                                      const Submission& submission) {
  Statement row(database,
                "SELECT classes.key, classes.name, pupils.name, pupils.number FROM results"
                " JOIN pupils ON pupils.key = pupil JOIN classes ON classes.key = pupils.class"
                " WHERE classes.key != ?1 AND results.key IN"
                " (SELECT result FROM result_ids WHERE id = ?2"
                "  UNION SELECT key FROM results WHERE digest = ?2) ORDER BY time DESC");
  for (const std::string& sign :
       submission.ids.empty() ? std::vector{digest_of(submission)} : submission.ids) {
    if (row.with(key, sign).next()) {
      return Outsider{row.get<ClassKey>(0),
                      row.get<std::string>(1),
                      {row.get<std::string>(2), row.get<std::string>(3)}};
    }
  }
  return std::nullopt;
}

Matching::Matching(const Database& database, ClassKey key)
    : Matching(database, key, read_results(database, key)) {}

Matching::Matching(const Database& database, ClassKey key, std::vector<ResultRow> results)
    : key_(key), members_(read_members(database, key)), results_(std::move(results)) {
  std::vector<const Received*> all;
  GivenRows given;
  SeatedResults seated;
  const auto of_seats = database.list<ResultKey>(
      "SELECT result_ids.result FROM seats JOIN result_ids USING (id) JOIN pupils"
      " ON pupils.key = pupil WHERE class = ?1 AND NOT is_self_named ORDER BY 1",
      key);
  for (const ResultRow& result : results_) {
    places_.emplace(&result.received, all.size());
    all.push_back(&result.received);
    rulings_.push_back({&result});
    if (std::binary_search(of_seats.begin(), of_seats.end(), result.key)) {
      seated.insert(&result.received);
    }
    if (result.is_given && result.pupil) {
      given.emplace(&result.received, members_.row_of(*result.pupil));
    }
  }
  claimants_ = find_claimants(std::move(all), members_.pupils, given, seated);
  for (const Claimant& claimant : claimants_) {
    const Ruling common = rule_on(database, claimant);
    for (const Received* received : claimant.results) {
      Ruling& own = rulings_[places_.at(received)];
      own = {own.result, &claimant, common.pupil, common.kind, common.doubt, common.is_newcomer};
      if (was_taken_back(own)) {
        own = {own.result, &claimant, std::nullopt, RemarkKind::Mismatch,
               msg("book.doubt.taken-back")};
      } else if (own.result->is_late && !own.result->is_given) {
        own = {own.result, &claimant, std::nullopt, RemarkKind::Mismatch, msg("book.doubt.late")};
      }
      own.doubt =
          own.pupil ? Message() : own.doubt.with("pupil", received->submission.pupil.label());
    }
  }
}

const Ruling& Matching::ruling_on(const Received* received) const {
  return rulings_[places_.at(received)];
}

Ruling Matching::rule_on(const Database& database, const Claimant& claimant) const {
  if (claimant.forerunner != nullptr) {
    return {
        .kind = RemarkKind::Renamed,
        .doubt =
            msg("book.doubt.shared").with("other", claimant.forerunner->submission.pupil.label())};
  }
  const bool is_known_here =
      std::any_of(claimant.results.begin(), claimant.results.end(),
                  [&](const Received* each) { return ruling_on(each).result->pupil.has_value(); });
  if (!claimant.match.is_firm() && !is_known_here && !members_.keys.empty()) {
    if (const auto outsider = find_outsider(database, key_, claimant.latest().submission)) {
      return {.doubt = msg("book.doubt.other-class")
                           .with("other", outsider->pupil.label())
                           .with("class", outsider->class_name)};
    }
  }
  if (claimant.row) {
    return {.pupil = members_.keys[*claimant.row]};
  }
  Ruling ruling{.is_newcomer = members_.is_open()};
  if (claimant.namesake != nullptr) {
    ruling.kind = RemarkKind::SameName;
    ruling.doubt = msg("book.doubt.same-name")
                       .with("other", claimant.namesake->submission.pupil.label())
                       .with("source", claimant.namesake->source);
  } else if (claimant.match.row && !claimant.match.is_tied) {
    ruling.kind = RemarkKind::Mismatch;
    ruling.doubt =
        msg("book.doubt.mismatch").with("listed", members_.pupils[*claimant.match.row].label());
  } else {
    ruling.doubt = msg(claimant.match.row ? "book.doubt.several" : "book.doubt.not-listed");
  }
  return ruling;
}

/// The id's other results go back with it, until the teacher gives one of them to that pupil.
bool Matching::was_taken_back(const Ruling& ruling) const {
  const auto refuses = [&](const ResultRow& result) {
    return result.taken_from && (!ruling.pupil || result.taken_from == ruling.pupil);
  };
  bool is_refused = false;
  bool is_vouched_for = ruling.result->is_given;
  for (const Received* each : ruling.claimant->results) {
    const ResultRow& other = *ruling_on(each).result;
    if ((refuses(other) || other.is_given) &&
        share_an_id(each->submission, ruling.result->received.submission)) {
      (other.is_given ? is_vouched_for : is_refused) = true;
    }
  }
  return refuses(*ruling.result) || (is_refused && !is_vouched_for);
}

std::vector<PupilKey> Matching::candidates_for(const Ruling& ruling) const {
  const Submission& own = ruling.result->received.submission;
  std::multimap<Likeness, PupilKey, std::greater<>> likely;
  for (std::size_t row = 0; row < members_.keys.size(); ++row) {
    if (const Likeness strength = likeness(members_.pupils[row], own.pupil);
        strength != Likeness::None) {
      likely.emplace(strength, members_.keys[row]);
    }
  }
  if (const std::optional<std::size_t> row = ruling.claimant->match.row) {
    likely.emplace(Likeness::None, members_.keys[*row]);
  }
  for (const ResultRow& other : results_) {
    if (other.pupil && share_an_id(own, other.received.submission)) {
      likely.emplace(Likeness::None, *other.pupil);
    }
  }
  std::vector<PupilKey> candidates;
  for (const auto& each : likely) {
    if (std::count(candidates.begin(), candidates.end(), each.second) == 0) {
      candidates.push_back(each.second);
    }
  }
  return candidates;
}

void settle_arrivals(const Database& database, ClassKey key, std::vector<Remark>& remarks) {
  const Matching matching(database, key);
  if (admit_newcomers(database, key, matching, remarks)) {
    write_rulings(database, Matching(database, key));
  } else {
    write_rulings(database, matching);
  }
}

void settle(const Database& database, ClassKey key) {
  const Matching matching(database, key);
  if (hold_matches(database, matching)) {
    settle(database, key);
  } else {
    write_rulings(database, matching);
  }
}

}  // namespace mangala::book
