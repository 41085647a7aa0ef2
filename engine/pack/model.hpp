#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/names.hpp"
#include "base/shared.hpp"
#include "i18n/authored.hpp"
#include "i18n/message.hpp"
#include "mangala/prove.hpp"
#include "pack/image.hpp"
#include "pack/step_type.hpp"
#include "rules/rule_set.hpp"
#include "search/judge.hpp"
#include "search/opponent.hpp"

// The model holds drafts as well as sound packs: whatever a file says survives a load and a save.
// Nothing here is known to be valid until pack/plan.hpp or pack/check.hpp has looked at it.

namespace mangala {

inline constexpr int pack_format_version = 2;

/// JSON that the model has no place for: unknown keys, and known keys with unusable values.
/// It is written back unless the model has since been given a value for the same key.
struct Kept {
  std::vector<std::pair<std::string, std::string>> json_by_key;
  /// Set instead when the whole item was unusable.
  std::string whole_json;

  [[nodiscard]] bool has(std::string_view key) const;
  void forget(std::string_view key);

  bool operator==(const Kept&) const = default;
};

/// A preset, with any switches that an author has changed.
struct RulesSpec {
  Preset base = Preset::Mangala;
  Text name;
  std::map<Switch, int> switches;
  Kept kept;

  /// Not validated.
  [[nodiscard]] RuleSet rule_set() const;
  [[nodiscard]] Message display_name() const;

  bool operator==(const RulesSpec&) const = default;
};

enum class MarkType : std::uint8_t { Ring, Arrow, Label, Unknown };
inline constexpr Names<MarkType, 3> mark_type_names{{"ring", "arrow", "label"}};

struct Mark {
  MarkType type = MarkType::Ring;
  /// Where a ring or a label is, or where an arrow starts.
  Hole at;
  Hole to;
  Text text;
  Kept kept;

  bool operator==(const Mark&) const = default;
};

struct Illustration {
  Image image;
  /// For those who cannot see it.
  Text description;
  Kept kept;

  bool operator==(const Illustration&) const = default;
};

/// The picture in words.
Message described(const Illustration& picture);

enum class Opponent : std::uint8_t { Beginner, Easy, Medium, Hard, Perfect, Adaptive, Person };
inline constexpr Names<Opponent, 7> opponent_names{
    {"beginner", "easy", "medium", "hard", "perfect", "adaptive", "person"}};

/// Empty for a person.
std::optional<Level> level_of(Opponent opponent);

struct Step {
  std::string id;
  Text title;
  Text text;
  Text notes;
  std::optional<RulesSpec> rules;
  /// As the author wrote it. With none, the step continues from the one before.
  std::optional<std::string> position;
  std::vector<Mark> marks;
  StepBody body;
  std::optional<Illustration> picture;
  /// What a right answer is worth.
  int points = 1;
  /// In practice, the learner may ask for the same question on another board.
  bool offers_another = false;
  /// In a pupil's copy of a test: the right choices or holes have been taken out.
  bool key_withheld = false;
  Kept kept;

  [[nodiscard]] const StepType& type() const { return body.type(); }
  template <typename Body>
  [[nodiscard]] bool is() const {
    return body.as<Body>() != nullptr;
  }

  bool operator==(const Step&) const = default;
};

enum class Mode : std::uint8_t { Practice, Test };
inline constexpr Names<Mode, 2> mode_names{{"practice", "test"}};

struct Lesson {
  std::string id;
  Text title;
  Text description;
  Mode mode = Mode::Practice;
  /// A test tells pupils how they did, once they have finished it.
  bool show_answers = false;
  /// A test's time limit.
  std::optional<int> minutes;
  /// A test has its questions and their choices in another order for each pupil.
  bool shuffle = false;
  /// A test gives each pupil an equivalent version of each question that has one.
  bool own_boards = false;
  std::optional<RulesSpec> rules;
  /// What pupils have been taught before it. If empty, that is worked out from the pack.
  std::optional<std::vector<Rule>> known_rules;
  std::vector<Shared<Step>> steps;
  Kept kept;

  bool operator==(const Lesson&) const = default;
};

struct Pack {
  std::string id;
  /// A higher edition of the same id takes this one's place in a learner's library.
  int edition = 1;
  /// A pupil's copy, which lacks what is for the teacher alone.
  bool for_pupils = false;
  /// Of the rest, as the composer wrote it.
  std::string checksum;
  Text title;
  Text description;
  Text author;
  std::optional<RulesSpec> rules;
  std::vector<Shared<Lesson>> lessons;
  Kept kept;

  bool operator==(const Pack&) const = default;
};

/// The title, or the id where there is none.
template <typename Titled>
Message title_of(const Titled& item) {
  return item.title.empty() ? Message::literal(item.id) : Message::authored(item.title);
}

/// The place of the first lesson or step with this id.
template <typename Item>
std::optional<std::size_t> find_by_id(const std::vector<Shared<Item>>& items, std::string_view id) {
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (items[index]->id == id) {
      return index;
    }
  }
  return std::nullopt;
}

}  // namespace mangala
