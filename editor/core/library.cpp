#include "editor/core/library.hpp"

#include <algorithm>
#include <utility>

#include "base/letters.hpp"
#include "editor/core/arrangement.hpp"
#include "editor/core/phrase.hpp"
#include "platform/files.hpp"

namespace mangala::editor {
namespace {

using Shelf = StepLibrary::Shelf;

bool has_all(const std::string& text, const std::vector<std::string_view>& words) {
  return std::all_of(words.begin(), words.end(), [&text](std::string_view word) {
    return text.find(word) != std::string::npos;
  });
}

bool passes_filters(const LibraryStep& entry, const LibraryQuery& query) {
  const std::vector<std::string>& themes = entry.themes;
  return (!query.type || *query.type == &entry.step->type()) &&
         (!query.topic || entry.topics.contains(*query.topic)) &&
         (!query.theme || std::find(themes.begin(), themes.end(), *query.theme) != themes.end()) &&
         (!query.difficulty || query.difficulty == entry.difficulty) &&
         (!query.rules || query.rules == entry.rules.rule_set());
}

Shelf read_shelf(Shelf shelf, const Shared<Pack>& open_pack, const std::atomic<bool>& cancelled) {
  shelf.is_read = true;
  try {
    const Shared<Pack> pack = shelf.file.empty() ? open_pack : load_pack_file(shelf.file);
    shelf.title = shelf.file.empty() ? phrase("library.this-pack") : title_of(*pack);
    shelf.entries = index_pack(*pack, cancelled);
  } catch (const Error& error) {
    shelf.failure = message_of(error);
  }
  return shelf;
}

}  // namespace

void StepLibrary::open(const std::vector<std::filesystem::path>& own,
                       const std::vector<std::filesystem::path>& shipped, const RuleSet& rules) {
  job_.cancel();
  const std::vector<Shelf> earlier = std::exchange(shelves_, {});
  for (const std::filesystem::path& file : own) {
    if (std::find(shipped.begin(), shipped.end(), file) == shipped.end()) {
      shelves_.push_back({file});
    }
  }
  for (const std::filesystem::path& file : shipped) {
    const auto known = std::find_if(earlier.begin(), earlier.end(),
                                    [&file](const Shelf& shelf) { return shelf.file == file; });
    shelves_.push_back(known == earlier.end() ? Shelf{file} : *known);
  }
  shelves_.emplace_back();
  open_pack_.reset();
  query = {.rules = rules};
  searched_.reset();
  picked_.clear();
}

std::size_t StepLibrary::shelves_unread() const {
  return static_cast<std::size_t>(std::count_if(shelves_.begin(), shelves_.end(),
                                                [](const Shelf& each) { return !each.is_read; }));
}

void StepLibrary::update(JobRunner& jobs, const Shared<Pack>& open_pack) {
  const auto first_unread = [this] {
    return std::find_if(shelves_.begin(), shelves_.end(),
                        [](const Shelf& each) { return !each.is_read; });
  };
  if (!open_pack_ || !open_pack_->is(open_pack)) {
    open_pack_ = open_pack;
    shelves_.back().is_read = false;
    if (shelves_unread() == 1) {
      job_.cancel();
    }
  }
  if (std::optional<Shelf> read = job_.take()) {
    *first_unread() = std::move(*read);
    searched_.reset();
  }
  if (const auto next = first_unread(); next != shelves_.end() && !job_.pending()) {
    job_ = {jobs, [file = next->file, open_pack](const std::atomic<bool>& cancelled) {
              return read_shelf({file}, open_pack, cancelled);
            }};
  }
  if (!searched_) {
    list_choices();
  }
  if (searched_ != query) {
    search();
  }
}

void StepLibrary::list_choices() {
  themes_.clear();
  rule_sets_.clear();
  for (const Shelf& shelf : shelves_) {
    for (const LibraryEntry& entry : shelf.entries) {
      themes_.insert(entry->themes.begin(), entry->themes.end());
      const auto is_the_same = [rules = entry->rules.rule_set()](const RulesSpec& each) {
        return each.rule_set() == rules;
      };
      if (std::none_of(rule_sets_.begin(), rule_sets_.end(), is_the_same)) {
        rule_sets_.push_back(entry->rules);
      }
    }
  }
}

void StepLibrary::search() {
  searched_ = query;
  const std::string plain = plain_lower(on_one_line(query.words));
  const std::vector<std::string_view> words = split_at(plain, " ,");
  found_.clear();
  for (const Shelf& shelf : shelves_) {
    // The open pack stays last, so that a step that is added moves none of the others.
    if (shelf.file.empty()) {
      std::stable_partition(found_.begin(), found_.end(), [&words](const LibraryEntry& entry) {
        return has_all(entry->title_words, words);
      });
    }
    for (const LibraryEntry& entry : shelf.entries) {
      if ((!query.shelf || query.shelf == shelf.file) && passes_filters(*entry, query) &&
          has_all(entry->words, words)) {
        found_.push_back(entry);
      }
    }
  }
}

bool StepLibrary::is_in_open_pack(const LibraryStep& entry) const {
  const std::vector<LibraryEntry>& own = shelves_.back().entries;
  return !entry.question_id.empty() &&
         std::any_of(own.begin(), own.end(), [&entry](const LibraryEntry& each) {
           return each->question_id == entry.question_id;
         });
}

std::optional<std::int64_t> StepLibrary::pick_number(const LibraryEntry& entry) const {
  const auto found =
      std::find_if(picked_.begin(), picked_.end(),
                   [&entry](const LibraryEntry& each) { return each->step.is(entry->step); });
  return found == picked_.end() ? std::nullopt : std::optional(found - picked_.begin() + 1);
}

void StepLibrary::pick(const LibraryEntry& entry) {
  if (!pick_number(entry)) {
    picked_.push_back(entry);
  }
}

void StepLibrary::toggle(const LibraryEntry& entry) {
  if (const std::optional<std::int64_t> number = pick_number(entry)) {
    picked_.erase(picked_.begin() + (*number - 1));
  } else {
    picked_.push_back(entry);
  }
}

std::vector<Step> StepLibrary::take_picked() {
  std::vector<Step> steps;
  LibraryEntry before;
  for (const LibraryEntry& entry : std::exchange(picked_, {})) {
    Step& step = steps.emplace_back(*entry->step);
    step.rules = entry->rules;
    if (!before || !entry->previous || !entry->previous->is(before->step)) {
      write_board_in(step, entry->rules.rule_set(), entry->board);
    }
    before = entry;
  }
  return steps;
}

}  // namespace mangala::editor
