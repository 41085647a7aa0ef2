#pragma once

#include <string>

#include "learner/profiles.hpp"
#include "lesson/session.hpp"

namespace mangala {

/// Keeps the stones that a learner has placed and not yet had checked. They are no answer, so they
/// stay out of the answer log and earn no mark.
class BoardDraft {
 public:
  BoardDraft(Storage& storage, Profile profile) : storage_(storage), profile_(std::move(profile)) {}

  /// Call after every change of the view. On coming to a step it puts the stones back.
  void follow(Session& session);
  /// The session has begun a step, perhaps the same one again.
  void start_afresh() { file_.clear(); }

 private:
  [[nodiscard]] std::string file_of(const StepRef& step) const;
  void put_back(Session& session) const;

  Storage& storage_;
  Profile profile_;
  /// Of the step that is being set up; empty at any other.
  std::string file_;
  Position board_;
};

}  // namespace mangala
