#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "editor/core/document.hpp"
#include "explain/topic.hpp"

namespace mangala::editor {

/// A step that can be reused, with all that it is searched by.
struct LibraryStep {
  Shared<Step> step;
  /// The step before it in its lesson.
  std::optional<Shared<Step>> previous;
  RulesSpec rules;
  Position board;
  Side learner = Side::South;
  Topics topics;
  std::vector<std::string> themes;
  std::optional<int> difficulty;
  Message lesson;
  Message pack;
  /// Empty unless the step is a question.
  std::string question_id;
  /// What the engine asks, if the author wrote no text.
  Message prompt;
  // In every language, as `plain_lower` has them.
  std::string title_words;
  std::string words;
};
using LibraryEntry = std::shared_ptr<const LibraryStep>;

/// Leaves out steps that learners would skip, and those whose key was withheld.
std::vector<LibraryEntry> index_pack(const Pack& pack, const std::atomic<bool>& cancelled);

/// A shipped theme in the user's language, or an author's own as it is written.
Message theme_label(const std::string& theme);

/// What is empty does not narrow the search.
struct LibraryQuery {
  std::string words;
  std::optional<const StepType*> type;
  std::optional<Topic> topic;
  std::optional<std::string> theme;
  std::optional<int> difficulty;
  std::optional<RuleSet> rules;
  /// A shelf's file.
  std::optional<std::filesystem::path> shelf;

  bool operator==(const LibraryQuery&) const = default;
};

/// The steps of the author's recent packs, the shipped ones and the open one, and those picked.
class StepLibrary {
 public:
  struct Shelf {
    /// Empty for the open pack.
    std::filesystem::path file;
    bool is_read = false;
    Message title;
    /// Why the file could not be read.
    Message failure;
    std::vector<LibraryEntry> entries;
  };

  LibraryQuery query;

  /// The author's own files are read afresh each time.
  void open(const std::vector<std::filesystem::path>& own,
            const std::vector<std::filesystem::path>& shipped, const RuleSet& rules);
  /// Stops reading.
  void close() { job_.cancel(); }
  /// Takes in what has been read, starts on the next pack, and follows the query. Never waits.
  void update(JobRunner& jobs, const Shared<Pack>& open_pack);

  [[nodiscard]] const std::vector<Shelf>& shelves() const { return shelves_; }
  [[nodiscard]] std::size_t shelves_unread() const;
  /// Those with the words in their title come first, and the open pack's last.
  [[nodiscard]] const std::vector<LibraryEntry>& found() const { return found_; }
  [[nodiscard]] const std::set<std::string>& themes() const { return themes_; }
  [[nodiscard]] const std::vector<RulesSpec>& rule_sets() const { return rule_sets_; }
  /// Whether the open pack asks this question.
  [[nodiscard]] bool is_in_open_pack(const LibraryStep& entry) const;

  /// In the order in which they were picked. They outlast a change of the query.
  [[nodiscard]] const std::vector<LibraryEntry>& picked() const { return picked_; }
  /// Counts from 1; empty if it is not picked.
  [[nodiscard]] std::optional<std::int64_t> pick_number(const LibraryEntry& entry) const;
  void pick(const LibraryEntry& entry);
  void toggle(const LibraryEntry& entry);
  void clear_picks() { picked_.clear(); }
  /// The picked steps, each asking what it did wherever they are put. Leaves none picked.
  std::vector<Step> take_picked();

 private:
  void list_choices();
  void search();

  /// The open pack's is last.
  std::vector<Shelf> shelves_;
  std::optional<Shared<Pack>> open_pack_;
  /// Reads the first unread shelf.
  Job<Shelf> job_;
  std::optional<LibraryQuery> searched_;
  std::vector<LibraryEntry> found_;
  std::set<std::string> themes_;
  std::vector<RulesSpec> rule_sets_;
  std::vector<LibraryEntry> picked_;
};

}  // namespace mangala::editor
