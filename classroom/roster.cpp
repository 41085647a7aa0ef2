#include "classroom/roster.hpp"

#include <algorithm>
#include <map>
#include <optional>

namespace mangala {
namespace {

bool is_handed_in_earlier(const Received* left, const Received* right) {
  return left->submission.time < right->submission.time;
}

struct ListMatch {
  /// The likeliest pupil of the list, if any is at all likely.
  std::optional<std::size_t> row;
  Likeness strength = Likeness::None;
  bool is_tied = false;

  [[nodiscard]] bool is_sure() const { return !is_tied && strength >= Likeness::PlainName; }
  [[nodiscard]] bool is_by_number() const {
    return is_sure() && strength >= Likeness::NumberAndPartOfName;
  }
};

class RosterMaker {
 public:
  RosterMaker(const std::vector<Pupil>& class_list, std::vector<Remark>& remarks)
      : class_list_(class_list), remarks_(remarks) {}

  /// Results come oldest first, so a person goes by their latest name.
  void add(const Received* result) {
    matches_[result] = match_on_list(result->submission.pupil);
    RosterEntry person{result->submission.pupil, {result}};
    for (auto other = people_.begin(); other != people_.end();) {
      if (belongs_with(*result, *other)) {
        person.results.insert(person.results.end() - 1, other->results.begin(),
                              other->results.end());
        other = people_.erase(other);
      } else {
        ++other;
      }
    }
    people_.push_back(std::move(person));
  }

  std::vector<RosterEntry> roster() {
    std::stable_sort(people_.begin(), people_.end(), [](const auto& left, const auto& right) {
      return comes_before(left.pupil, right.pupil);
    });
    std::vector<RosterEntry> rows;
    for (const Pupil& pupil : class_list_) {
      rows.push_back({pupil});
    }
    for (const RosterEntry& person : people_) {
      remark_on_renaming(person);
      if (const std::optional<std::size_t> row = listed_row_of(person)) {
        std::vector<const Received*>& results = rows[*row].results;
        results.insert(results.end(), person.results.begin(), person.results.end());
      } else {
        remark_on_own_row(person);
        rows.push_back(person);
      }
    }
    for (RosterEntry& row : rows) {
      std::stable_sort(row.results.begin(), row.results.end(), is_handed_in_earlier);
    }
    return rows;
  }

 private:
  [[nodiscard]] ListMatch match_on_list(const Pupil& pupil) const {
    ListMatch best;
    for (std::size_t row = 0; row < class_list_.size(); ++row) {
      const Likeness strength = likeness(class_list_[row], pupil);
      if (strength > best.strength) {
        best = {row, strength};
      } else if (strength == best.strength) {
        best.is_tied = true;
      }
    }
    return best;
  }

  [[nodiscard]] const ListMatch& match_of(const RosterEntry& person) const {
    return matches_.at(person.results.back());
  }

  /// One profile may have been taken over by another child.
  [[nodiscard]] bool name_two_pupils(const Received& left, const Received& right) const {
    const Pupil& one = left.submission.pupil;
    const Pupil& other = right.submission.pupil;
    const ListMatch& first = matches_.at(&left);
    const ListMatch& second = matches_.at(&right);
    return (first.is_sure() && second.is_sure() && first.row != second.row) ||
           (!one.number.empty() && !other.number.empty() && likeness(one, other) == Likeness::None);
  }

  [[nodiscard]] bool belongs_with(const Received& result, const RosterEntry& person) const {
    const Submission& own = result.submission;
    const auto is_same = [&](const Received* each) {
      const Submission& other = each->submission;
      const bool is_copy = own.ids.empty() && other.ids.empty() && own.pupil == other.pupil &&
                           own.time == other.time && has_same_visits(own, other);
      return is_copy || share_an_id(own, other) ||
             (!own.pupil.number.empty() &&
              likeness(own.pupil, other.pupil) == Likeness::NumberAndName);
    };
    const auto is_other = [&](const Received* each) {
      return name_two_pupils(result, *each);
    };
    return std::any_of(person.results.begin(), person.results.end(), is_same) &&
           std::none_of(person.results.begin(), person.results.end(), is_other);
  }

  /// A code names its steps in another way than the file does.
  static bool has_same_visits(const Submission& left, const Submission& right) {
    return std::equal(
        left.taps.begin(), left.taps.end(), right.taps.begin(), right.taps.end(),
        [](const auto& one, const auto& other) { return one.visits == other.visits; });
  }

  /// A name alone is enough only if nobody else claims it.
  [[nodiscard]] std::optional<std::size_t> listed_row_of(const RosterEntry& person) const {
    const ListMatch& match = match_of(person);
    const auto claims = std::count_if(people_.begin(), people_.end(), [&](const RosterEntry& each) {
      return match_of(each).is_sure() && match_of(each).row == match.row;
    });
    return match.is_by_number() || (match.is_sure() && claims == 1) ? match.row : std::nullopt;
  }

  void remark(RemarkKind kind, const RosterEntry& person, const Message& text) {
    remarks_.push_back(
        {kind, person.results.back()->source, text.with("pupil", person.pupil.label())});
  }

  void remark_on_renaming(const RosterEntry& person) {
    const Received& latest = *person.results.back();
    for (const RosterEntry& other : people_) {
      const Received& first = *other.results.front();
      if (share_an_id(latest.submission, first.submission) &&
          !is_handed_in_earlier(&latest, &first) &&
          (&other != &person || likeness(first.submission.pupil, person.pupil) == Likeness::None)) {
        remark(RemarkKind::Renamed, person,
               msg(&other == &person ? "report.remark.renamed" : "report.remark.taken-over")
                   .with("other", first.submission.pupil.label()));
      }
    }
  }

  void remark_on_own_row(const RosterEntry& person) {
    const auto is_namesake = [&](const RosterEntry& other) {
      return &other != &person && likeness(other.pupil, person.pupil) >= Likeness::ShuffledName;
    };
    const auto namesake = std::find_if(people_.begin(), people_.end(), is_namesake);
    const ListMatch& match = match_of(person);
    if (namesake != people_.end()) {
      remark(RemarkKind::SameName, person,
             msg("report.remark.same-name")
                 .with("other", namesake->pupil.label())
                 .with("source", namesake->results.back()->source));
    } else if (match.row && !match.is_tied) {
      remark(RemarkKind::Mismatch, person,
             msg("report.remark.mismatch").with("listed", class_list_[*match.row].label()));
    } else if (!class_list_.empty()) {
      remark(RemarkKind::NotListed, person, msg("report.remark.not-listed"));
    }
  }

  const std::vector<Pupil>& class_list_;
  std::vector<Remark>& remarks_;
  std::map<const Received*, ListMatch> matches_;
  std::vector<RosterEntry> people_;
};

}  // namespace

bool share_an_id(const Submission& left, const Submission& right) {
  return std::find_first_of(left.ids.begin(), left.ids.end(), right.ids.begin(), right.ids.end()) !=
         left.ids.end();
}

std::vector<RosterEntry> make_roster(std::vector<const Received*> results,
                                     const std::vector<Pupil>& class_list,
                                     std::vector<Remark>& remarks) {
  std::stable_sort(results.begin(), results.end(), is_handed_in_earlier);
  RosterMaker maker(class_list, remarks);
  for (const Received* result : results) {
    maker.add(result);
  }
  return maker.roster();
}

}  // namespace mangala
