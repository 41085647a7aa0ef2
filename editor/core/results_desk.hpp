#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "classroom/report.hpp"
#include "classroom/user_file.hpp"

namespace mangala::editor {

/// The results and the class list that a teacher has brought, and the report on them. Files are
/// read and answers replayed in the background. Nothing here is saved.
class ResultsDesk {
 public:
  /// A file or a folder. Adding one again reads it afresh.
  void add(const std::filesystem::path& path, Decoder decoder = {});
  /// A file or folder that was added, and the first text in it that is not UTF-8.
  struct Undecoded {
    std::filesystem::path path;
    std::string bytes;
  };
  /// Gives each once, after it has been read.
  std::optional<Undecoded> take_undecoded();
  void add_chat(std::string text);
  void set_class_list(std::vector<Pupil> pupils);
  void choose_pack(std::string id);
  /// With none, every lesson that anybody has worked on.
  void choose_lesson(std::optional<std::string> id);
  /// Forgets the results, and keeps the class list.
  void clear();
  /// Gives up what has been added since the last report.
  void stop();

  /// Starts the work that a change calls for, and takes in what is finished. Results that are not
  /// for the open pack are looked up in `other_packs`.
  void update(JobRunner& jobs, const std::optional<Shared<Pack>>& open_pack,
              const std::vector<std::filesystem::path>& other_packs);

  [[nodiscard]] bool empty() const { return batches_.empty(); }
  [[nodiscard]] bool running() const { return job_.pending() || outdated_; }
  [[nodiscard]] Message progress() const;
  [[nodiscard]] float part_done() const;

  [[nodiscard]] const Report& report() const { return outcome_.report; }
  /// Differs for each new report.
  [[nodiscard]] int reports_made() const { return reports_made_; }
  /// The packs that there are results for.
  [[nodiscard]] const std::vector<Shared<Pack>>& packs() const { return outcome_.packs; }
  /// Some results are for a pack that was not found.
  [[nodiscard]] bool lacks_a_pack() const { return outcome_.lacks_a_pack; }
  [[nodiscard]] const std::optional<std::string>& lesson() const { return outcome_.lesson; }
  [[nodiscard]] const std::vector<Pupil>& class_list() const { return class_list_; }

 private:
  /// One thing that was dropped or pasted.
  struct Batch {
    std::filesystem::path path;
    Message chat_name;
    Shared<std::string> chat;
    /// Kept once it is read, since a USB drive may be taken out.
    std::optional<Shared<Inbox>> inbox;
    Decoder decoder;
    std::string undecoded;
  };

  struct Outcome {
    std::vector<Batch> batches;
    std::vector<Shared<Pack>> packs;
    bool lacks_a_pack = false;
    std::optional<std::string> lesson;
    Report report;
  };

  struct Counter {
    std::atomic<std::size_t> done = 0;
    std::atomic<std::size_t> total = 0;
  };

  struct Order;

  std::vector<Batch> batches_;
  int chats_ = 0;
  std::vector<Pupil> class_list_;
  std::string pack_id_;
  std::optional<std::string> lesson_;
  std::optional<Shared<Pack>> open_pack_;

  bool outdated_ = false;
  std::shared_ptr<Counter> counter_ = std::make_shared<Counter>();
  Job<Outcome> job_;
  Outcome outcome_;
  int reports_made_ = 0;
};

}  // namespace mangala::editor
