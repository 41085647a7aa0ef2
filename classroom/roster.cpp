#include "classroom/roster.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>

namespace mangala {
namespace {

bool is_handed_in_earlier(const Received* left, const Received* right) {
  return left->submission.time < right->submission.time;
}

bool is_copy_without_ids(const Submission& left, const Submission& right) {
  return left.ids.empty() && right.ids.empty() && left.time == right.time &&
         left.pack == right.pack && left.pupil == right.pupil && have_same_taps(left, right);
}

template <typename Items, typename Test>
bool holds_for_a_pair(const Items& left, const Items& right, Test test) {
  return std::any_of(left.begin(), left.end(), [&](const auto& one) {
    return std::any_of(right.begin(), right.end(),
                       [&](const auto& other) { return test(one, other); });
  });
}

/// What a result says of who sent it.
struct Signature {
  const Submission* submission = nullptr;
  ListMatch match;
  /// The same for all spellings of one name with one school number.
  std::optional<std::size_t> numbered_name;
  /// Whom it surely names.
  const Pupil* listed = nullptr;

  [[nodiscard]] bool is_of_one_sender_with(const Signature& other) const {
    return (numbered_name && numbered_name == other.numbered_name) ||
           share_an_id(*submission, *other.submission) ||
           is_copy_without_ids(*submission, *other.submission);
  }

  [[nodiscard]] bool is_like_a_classmate_of(const Signature& other) const {
    return other.listed != nullptr && match.row &&
           likeness(*other.listed, submission->pupil) == Likeness::None;
  }

  /// One profile may have been taken over by another child.
  [[nodiscard]] bool names_another_than(const Signature& other) const {
    if (listed != nullptr && other.listed != nullptr) {
      return listed != other.listed;
    }
    if (is_like_a_classmate_of(other) || other.is_like_a_classmate_of(*this)) {
      return true;
    }
    return numbered_name && other.numbered_name && numbered_name != other.numbered_name &&
           likeness(submission->pupil, other.submission->pupil) == Likeness::None;
  }

  [[nodiscard]] bool repeats(const Signature& other) const {
    return !submission->ids.empty() && submission->ids == other.submission->ids &&
           submission->pupil == other.submission->pupil && match.row == other.match.row &&
           match.is_given == other.match.is_given;
  }
};

/// Comparing names is slow, and a term's results have few of them.
class SignatureReader {
 public:
  SignatureReader(const std::vector<Pupil>& class_list, const GivenRows& given)
      : class_list_(class_list), given_(given) {}

  Signature read(const Received* result) {
    Signature own = as_typed(result->submission);
    const std::set<std::size_t> rows = rows_given_to(result, own);
    if (rows.size() > 1) {
      own.match.is_tied = true;
    } else if (!rows.empty()) {
      own.match = {*rows.begin(), Likeness::NumberAndName, false, true};
    }
    own.listed = own.match.row && own.match.is_sure() ? &class_list_[*own.match.row] : nullptr;
    return own;
  }

 private:
  /// What the teacher has said of this result, or else of those that are signed alike.
  std::set<std::size_t> rows_given_to(const Received* result, const Signature& own) {
    if (const auto given = given_.find(result); given != given_.end()) {
      return {given->second};
    }
    std::set<std::size_t> by_id;
    std::set<std::size_t> by_name;
    for (const auto& [received, row] : given_) {
      const Submission& other = received->submission;
      if (other.pupil == own.submission->pupil && own.is_of_one_sender_with(as_typed(other))) {
        (share_an_id(*own.submission, other) ? by_id : by_name).insert(row);
      }
    }
    // A child who once typed a classmate's name must not get that classmate's work.
    if (!by_name.empty() && own.match.row && own.match.is_sure()) {
      by_name.insert(*own.match.row);
    }
    return by_id.empty() ? by_name : by_id;
  }

  Signature as_typed(const Submission& submission) {
    const Pupil& pupil = submission.pupil;
    const auto [known, is_new] = by_spelling_.try_emplace({pupil.name, pupil.number});
    if (is_new) {
      known->second = {nullptr, match_on_list(class_list_, pupil), numbered_name_of(pupil)};
    }
    return {&submission, known->second.match, known->second.numbered_name};
  }

  std::optional<std::size_t> numbered_name_of(const Pupil& pupil) {
    if (pupil.number.empty()) {
      return std::nullopt;
    }
    const ListMatch match = match_on_list(numbered_names_, pupil);
    if (match.strength == Likeness::NumberAndName) {
      return match.row;
    }
    numbered_names_.push_back(pupil);
    return numbered_names_.size() - 1;
  }

  const std::vector<Pupil>& class_list_;
  const GivenRows& given_;
  std::map<std::pair<std::string, std::string>, Signature> by_spelling_;
  std::vector<Pupil> numbered_names_;
};

/// The results that are one child's.
struct Bundle {
  std::vector<const Received*> results;
  std::vector<Signature> signatures;

  [[nodiscard]] bool is_linked_to(const Bundle& other) const {
    return holds_for_a_pair(signatures, other.signatures,
                            std::mem_fn(&Signature::is_of_one_sender_with));
  }

  [[nodiscard]] bool contradicts(const Bundle& other) const {
    return holds_for_a_pair(signatures, other.signatures,
                            std::mem_fn(&Signature::names_another_than));
  }

  void take_in(const Bundle& other) {
    results.insert(results.end() - 1, other.results.begin(), other.results.end());
    for (const Signature& signature : other.signatures) {
      if (!signatures.front().repeats(signature)) {
        signatures.push_back(signature);
      }
    }
  }

  /// Of equals the latest, which comes first.
  [[nodiscard]] ListMatch best_match() const {
    const auto rank = [](const Signature& each) {
      return std::tuple(each.match.is_given, each.match.is_sure(), each.match.strength);
    };
    return std::max_element(
               signatures.begin(), signatures.end(),
               [&](const auto& one, const auto& other) { return rank(one) < rank(other); })
        ->match;
  }
};

/// A result that fits two children joins neither.
void add_to_bundles(std::vector<Bundle>& bundles, Bundle own) {
  const auto fitting = std::stable_partition(
      bundles.begin(), bundles.end(),
      [&](const Bundle& each) { return !own.is_linked_to(each) || own.contradicts(each); });
  bool fits_two = false;
  for (auto one = fitting; one != bundles.end(); ++one) {
    fits_two = fits_two || std::any_of(fitting, one, [&](const Bundle& other) {
                 return one->contradicts(other);
               });
  }
  if (!fits_two) {
    std::for_each(fitting, bundles.end(), [&](const Bundle& other) { own.take_in(other); });
    bundles.erase(fitting, bundles.end());
  }
  bundles.push_back(std::move(own));
}

/// With no ids, one name on two packs is no sign of two children.
bool are_rivals(const Claimant& left, const Claimant& right, const SeatedResults& seated) {
  return &left != &right && right.match.is_sure() && left.match.row == right.match.row &&
         holds_for_a_pair(left.results, right.results, [&](const auto* one, const auto* other) {
           return !seated.contains(other) &&
                  (one->submission.pack == other->submission.pack ||
                   (!one->submission.ids.empty() && !other->submission.ids.empty()));
         });
}

/// Whether the other has the better right to a profile that both have used.
bool has_taken_over(const Claimant& own, const Claimant& other) {
  const bool is_later = !is_handed_in_earlier(own.results.front(), other.results.front());
  return &own != &other && !own.match.is_given && (is_later || other.match.is_given) &&
         holds_for_a_pair(own.results, other.results, [](const auto* left, const auto* right) {
           return share_an_id(left->submission, right->submission);
         });
}

void place_among(Claimant& own, const std::vector<Claimant>& all, const SeatedResults& seated) {
  const auto latest_of = [&](auto test) -> const Received* {
    const auto found = std::find_if(all.begin(), all.end(),
                                    [&](const Claimant& other) { return test(own, other); });
    return found == all.end() ? nullptr : &found->latest();
  };
  own.forerunner = latest_of(has_taken_over);
  // A name alone is enough only if nobody else claims it.
  const auto is_rival = [&](const Claimant& one, const Claimant& other) {
    return are_rivals(one, other, seated);
  };
  const Received* const rival = own.match.is_sure() ? latest_of(is_rival) : nullptr;
  if (own.match.is_firm() || (own.match.is_sure() && rival == nullptr)) {
    own.row = own.match.row;
    return;
  }
  own.namesake = latest_of([](const Claimant& one, const Claimant& other) {
    return &one != &other && likeness(other.pupil(), one.pupil()) >= Likeness::ShuffledName;
  });
  own.namesake = own.namesake == nullptr ? rival : own.namesake;
}

Remark remark_about(const Claimant& person, RemarkKind kind, const Message& text) {
  return {kind, person.latest().source, text.with("pupil", person.pupil().label())};
}

}  // namespace

bool share_an_id(const Submission& left, const Submission& right) {
  return std::find_first_of(left.ids.begin(), left.ids.end(), right.ids.begin(), right.ids.end()) !=
         left.ids.end();
}

bool have_same_taps(const Submission& left, const Submission& right) {
  return std::equal(left.taps.begin(), left.taps.end(), right.taps.begin(), right.taps.end(),
                    [](const auto& one, const auto& other) { return one.visits == other.visits; });
}

ListMatch match_on_list(const std::vector<Pupil>& class_list, const Pupil& pupil) {
  ListMatch best;
  for (std::size_t row = 0; row < class_list.size(); ++row) {
    const Likeness strength = likeness(class_list[row], pupil);
    if (strength > best.strength) {
      best = {row, strength};
    } else if (strength == best.strength) {
      best.is_tied = true;
    }
  }
  return best;
}

std::optional<Remark> Claimant::remark_on_renaming() const {
  const Submission& first = results.front()->submission;
  if (!share_an_id(first, latest().submission) ||
      likeness(first.pupil, pupil()) != Likeness::None) {
    return std::nullopt;
  }
  return remark_about(*this, RemarkKind::Renamed,
                      msg("report.remark.renamed").with("other", first.pupil.label()));
}

std::optional<Remark> Claimant::remark_on_own_row(const std::vector<Pupil>& class_list) const {
  if (namesake != nullptr) {
    return remark_about(*this, RemarkKind::SameName,
                        msg("report.remark.same-name")
                            .with("other", namesake->submission.pupil.label())
                            .with("source", namesake->source));
  }
  if (match.row && !match.is_tied) {
    return remark_about(
        *this, RemarkKind::Mismatch,
        msg("report.remark.mismatch").with("listed", class_list[*match.row].label()));
  }
  if (!class_list.empty()) {
    return remark_about(*this, RemarkKind::NotListed, msg("report.remark.not-listed"));
  }
  return std::nullopt;
}

std::vector<Claimant> find_claimants(std::vector<const Received*> results,
                                     const std::vector<Pupil>& class_list, const GivenRows& given,
                                     const SeatedResults& seated) {
  std::stable_sort(results.begin(), results.end(), is_handed_in_earlier);
  SignatureReader reader(class_list, given);
  std::vector<Bundle> bundles;
  for (const Received* result : results) {
    add_to_bundles(bundles, {{result}, {reader.read(result)}});
  }
  std::vector<Claimant> claimants;
  for (Bundle& bundle : bundles) {
    std::stable_sort(bundle.results.begin(), bundle.results.end(), is_handed_in_earlier);
    claimants.push_back({bundle.results, bundle.best_match()});
  }
  std::stable_sort(claimants.begin(), claimants.end(), [](const auto& left, const auto& right) {
    return comes_before(left.pupil(), right.pupil());
  });
  for (Claimant& claimant : claimants) {
    place_among(claimant, claimants, seated);
  }
  return claimants;
}

std::vector<RosterEntry> make_roster(std::vector<const Received*> results,
                                     const std::vector<Pupil>& class_list,
                                     std::vector<Remark>& remarks) {
  const auto note = [&](const std::optional<Remark>& remark) {
    if (remark) {
      remarks.push_back(*remark);
    }
  };
  std::vector<RosterEntry> rows;
  rows.reserve(class_list.size());
  for (const Pupil& pupil : class_list) {
    rows.push_back({pupil});
  }
  for (const Claimant& person : find_claimants(std::move(results), class_list)) {
    note(person.remark_on_renaming());
    if (person.forerunner != nullptr) {
      note(remark_about(person, RemarkKind::Renamed,
                        msg("report.remark.taken-over")
                            .with("other", person.forerunner->submission.pupil.label())));
    }
    if (person.row) {
      std::vector<const Received*>& own = rows[*person.row].results;
      own.insert(own.end(), person.results.begin(), person.results.end());
      std::stable_sort(own.begin(), own.end(), is_handed_in_earlier);
    } else {
      note(person.remark_on_own_row(class_list));
      rows.push_back({person.pupil(), person.results});
    }
  }
  return rows;
}

}  // namespace mangala
