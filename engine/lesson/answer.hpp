#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "pack/model.hpp"

namespace mangala {

/// Went on from a step that asks for nothing more, or from a test's question as time ran out.
struct WentOn {
  bool operator==(const WentOn&) const = default;
};

struct TookHint {
  bool operator==(const TookHint&) const = default;
};

struct Picked {
  /// An `Option::id`.
  std::string choice;

  bool operator==(const Picked&) const = default;
};

/// A set of holes, in order.
struct Pointed {
  std::vector<Hole> holes;

  bool operator==(const Pointed&) const = default;
};

/// Where each stone has been put so far.
struct Sown {
  std::vector<Hole> holes;

  bool operator==(const Sown&) const = default;
};

/// Both sides' moves from the start of a task, up to the reply to the pupil's latest.
struct Played {
  std::vector<Pit> moves;

  bool operator==(const Played&) const = default;
};

/// The stones in each hole of a board that the pupil set up, in the order of `all_holes`.
struct Placed {
  std::vector<int> stones;

  bool operator==(const Placed&) const = default;
};

/// What a pupil did, as a fact of the game. It says nothing of whether that was right.
using Deed = std::variant<WentOn, TookHint, Picked, Pointed, Sown, Played, Placed>;

/// Whether `later` has all the stones or moves of `earlier`, and more.
bool continues(const Deed& later, const Deed& earlier);

/// `done`, `hint`, `choice 5f1c09aa`, `holes S1 S4`, `sown S4 S5`, `moves 1 5 3` or `placed 4 4 0`.
std::string deed_text(const Deed& deed);
std::optional<Deed> parse_deed(std::string_view text);

inline constexpr std::size_t longest_version = 100;

/// One deed, and where and when it was done. The log or result that holds it says by whom.
struct GivenAnswer {
  /// `LESSON/STEP`.
  std::string place;
  std::string question;
  Mode mode = Mode::Practice;
  /// Milliseconds since 1970.
  std::int64_t time = 0;
  Deed deed;
  /// The board that the question was asked on, if not its own: see `lesson/versions.hpp`.
  std::string version;

  [[nodiscard]] std::string lesson() const { return place.substr(0, place.find('/')); }
  bool operator==(const GivenAnswer&) const = default;
};

/// All of one pupil's in one pack, or some of them. Oldest first.
using Answers = std::vector<GivenAnswer>;

/// The union of the two, in an order that does not depend on which came first.
Answers united(Answers left, const Answers& right);
/// Those of `answers` that `others` lacks. Both must be in the order that `united` gives.
Answers without(const Answers& answers, const Answers& others);
/// Each list has those of one place, question, mode and version. The lists are in the order of
/// their first.
std::vector<Answers> by_question(const Answers& answers);
/// Without those that the next answer to the same question continues. It earns the same grades.
Answers without_superseded(const Answers& answers);

}  // namespace mangala
