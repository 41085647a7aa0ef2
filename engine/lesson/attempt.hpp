#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lesson/question.hpp"
#include "lesson/verdict.hpp"

namespace mangala {

/// One go at a step, however often it was left and taken up again. In practice it lasts until the
/// step is solved. A test allows one, which ends with the first whole answer.
struct Attempt {
  Mode mode = Mode::Practice;
  std::int64_t began = 0;
  std::vector<Judged> deeds;
  bool finished = false;
  /// Empty if it was on the author's board.
  std::optional<Shared<Question>> version;

  /// The question, or that version of it.
  [[nodiscard]] const Question& asked(const Question& question) const {
    return version ? **version : question;
  }
  [[nodiscard]] int mistakes() const;
  [[nodiscard]] int hints() const;
  [[nodiscard]] bool solved() const;
  /// With no mistake and no hint.
  [[nodiscard]] bool flawless() const { return solved() && mistakes() + hints() == 0; }
  /// False while it may still turn out flawless.
  [[nodiscard]] bool tells() const { return finished || mistakes() + hints() > 0; }
};

/// What has been worked out about the answers to one question. Whoever grades a class keeps it, so
/// that each is searched once. It means nothing after a search that was cancelled.
struct Rulings {
  std::map<std::string, std::optional<Shared<Question>>> versions;
  /// By version and deed.
  std::map<std::pair<std::string, std::string>, std::optional<Judged>> deeds;
};

/// In the order in which they began. Answers to other questions are passed over. This may search.
std::vector<Attempt> attempts_at(const Question& question, const Answers& answers, Budget budget,
                                 Rulings* known = nullptr);

}  // namespace mangala
