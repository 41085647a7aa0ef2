#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "classroom/findings.hpp"
#include "learner/submission.hpp"

namespace mangala {

/// A place's question in one edition.
struct Form {
  /// 0 is the current one.
  std::size_t edition = 0;
  /// Among that edition's `KnownPack::steps`.
  std::size_t index = 0;
};

/// A `LESSON/STEP` that asks something.
struct Place {
  std::string name;
  std::string lesson;
  /// Newest first.
  std::vector<Form> forms;
  /// Its step was deleted from a lesson that went on being used, so it counts for nobody.
  bool is_cancelled = false;
  /// A new lesson was written over the old steps, so another place has this name too.
  bool shares_name = false;
  /// It is not the newest of those.
  bool is_written_over = false;
};

/// The questions of all the editions of a pack.
class QuestionList {
 public:
  /// The current edition comes first.
  QuestionList(const std::vector<Shared<Pack>>& editions, Findings& findings, Budget budget);

  [[nodiscard]] std::size_t editions() const { return editions_.size(); }
  [[nodiscard]] const Pack& pack(std::size_t edition) const { return *editions_[edition]->pack(); }
  /// Those of the current edition in its order, and then those that only older ones have.
  [[nodiscard]] const std::vector<Place>& places() const { return places_; }
  [[nodiscard]] const StepRef& step(Form form) const;
  /// This may search.
  [[nodiscard]] KnownQuestion& at(Form form) const;

  /// What a result holds. The taps of version 1 are turned into answers, which may search.
  [[nodiscard]] Answers answers_in(const Submission& submission) const;

 private:
  void add(Form form);
  [[nodiscard]] std::set<std::string> ids_in(std::size_t edition, const std::string& lesson) const;
  /// Whether the lesson of `newer` has several questions, and none of those that it had in `older`.
  [[nodiscard]] bool is_another_lesson(Form newer, Form older) const;
  [[nodiscard]] bool was_deleted(const Place& place) const;
  /// Null if no edition has such a place. Several places may share a code's short form.
  [[nodiscard]] const Question* find(const version1::StepWork& work) const;
  [[nodiscard]] Answers migrate(const version1::StepWork& work) const;

  Budget budget_;
  std::vector<KnownPack*> editions_;
  std::vector<Place> places_;
  /// Places in `places_`, by name and by its short form.
  std::multimap<std::string, std::size_t> by_name_;
};

}  // namespace mangala
