#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <utility>

#include "base/job.hpp"
#include "editor/export/draft.hpp"
#include "pack/image.hpp"

namespace mangala::exports {

/// A picture of one page of the worksheets, which follows the teacher's choices in the background.
class PagePreview {
 public:
  struct Leaf {
    bool is_of_key = false;
    std::size_t page = 0;
    /// In pixels.
    int height = 1000;

    bool operator==(const Leaf&) const = default;
  };

  /// What was last made. It stays while the next is on its way.
  struct Shown {
    Draft draft;
    Leaf leaf;
    Image picture;

    [[nodiscard]] const Booklet& booklet() const { return draft.booklet(leaf.is_of_key); }
  };

  explicit PagePreview(Shared<Pack> pack) : pack_(std::move(pack)) {}

  /// It is moved to the nearest page that there is.
  Leaf wanted;

  /// Starts the work that a change calls for, and takes in what is finished. Returns whether it
  /// did either, or is still at work.
  bool update(JobRunner& jobs, const PaperOrder& order,
              const std::function<Watcher()>& new_watcher);
  /// Until the next update.
  void pause();

  [[nodiscard]] bool running() const { return job_.pending(); }
  [[nodiscard]] const std::optional<Shown>& shown() const { return shown_; }
  [[nodiscard]] std::optional<Draft> draft() const;
  /// Why the order gives no pages. What is `shown` is then from an earlier one.
  [[nodiscard]] const Message& failure() const { return failure_; }
  /// The pack's errors, if they are why.
  [[nodiscard]] const Problems& errors() const { return errors_; }

 private:
  Shared<Pack> pack_;
  std::optional<std::pair<PaperOrder, Leaf>> asked_;
  Job<Shown> job_;
  std::optional<Shown> shown_;
  Message failure_;
  Problems errors_;
};

}  // namespace mangala::exports
