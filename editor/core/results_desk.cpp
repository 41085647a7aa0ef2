#include "editor/core/results_desk.hpp"

#include <algorithm>
#include <map>

#include "classroom/report_words.hpp"
#include "classroom/result_files.hpp"
#include "editor/core/phrase.hpp"
#include "platform/files.hpp"

namespace mangala::editor {

namespace fs = std::filesystem;

/// The background's own copy of all that one report needs.
struct ResultsDesk::Order {
  std::vector<Batch> batches;
  std::vector<Pupil> class_list;
  std::string pack_id;
  std::optional<std::string> lesson;
  std::optional<Shared<Pack>> open_pack;
  std::vector<fs::path> other_packs;
  std::shared_ptr<Counter> counter;

  Outcome operator()(const std::atomic<bool>& cancel) const {
    Outcome outcome{batches};
    const Inbox inbox = read_all(outcome.batches, cancel);
    std::map<std::string, int> results_by_pack;
    for (const Received& result : inbox.received) {
      ++results_by_pack[result.submission.pack];
    }
    outcome.packs = find_packs(results_by_pack);
    outcome.lacks_a_pack = outcome.packs.size() < results_by_pack.size();
    const Shared<Pack> pack = pack_to_report(outcome.packs);

    ReportOptions options{.class_list = class_list, .budget = {.cancel = &cancel}};
    if (const auto chosen = lesson ? find_by_id(pack->lessons, *lesson) : std::nullopt) {
      options.lessons = {*chosen};
      outcome.lesson = lesson;
    }
    options.progress = [this](std::size_t done, std::size_t total) {
      counter->total = total;
      counter->done = done;
    };
    outcome.report = make_report(pack, inbox, options);
    return outcome;
  }

  static Inbox read_all(std::vector<Batch>& each, const std::atomic<bool>& cancel) {
    Inbox all;
    for (Batch& batch : each) {
      if (!batch.inbox) {
        Inbox inbox;
        if (batch.path.empty()) {
          inbox.add(batch.chat_name, *batch.chat);
        } else {
          const Decoder keep_first = [&batch](std::string_view bytes) {
            if (batch.undecoded.empty()) {
              batch.undecoded = bytes;
            }
            return std::string(bytes);
          };
          add_result_files(inbox, batch.path, batch.decoder ? batch.decoder : keep_first, {},
                           &cancel);
        }
        batch.inbox = std::move(inbox);
      }
      const Inbox& read = **batch.inbox;
      all.received.insert(all.received.end(), read.received.begin(), read.received.end());
      all.remarks.insert(all.remarks.end(), read.remarks.begin(), read.remarks.end());
    }
    return all;
  }

  /// The one with most results first.
  [[nodiscard]] std::vector<Shared<Pack>> find_packs(
      const std::map<std::string, int>& results_by_pack) const {
    std::vector<Shared<Pack>> packs;
    const auto consider = [&](const Shared<Pack>& pack) {
      if (results_by_pack.contains(pack->id) && !find_by_id(packs, pack->id)) {
        packs.push_back(pack);
      }
    };
    if (open_pack) {
      consider(*open_pack);
    }
    for (const fs::path& file : other_packs) {
      try {
        if (packs.size() < results_by_pack.size()) {
          consider(load_pack_file(file));
        }
      } catch (const Error&) {
        // A recent file may be gone. Its results are then named as another pack's.
      }
    }
    std::stable_sort(packs.begin(), packs.end(), [&](const auto& left, const auto& right) {
      return results_by_pack.at(left->id) > results_by_pack.at(right->id);
    });
    return packs;
  }

  [[nodiscard]] Shared<Pack> pack_to_report(const std::vector<Shared<Pack>>& packs) const {
    for (const std::string& id : {pack_id, open_pack ? (*open_pack)->id : std::string()}) {
      if (const std::optional<std::size_t> index = find_by_id(packs, id)) {
        return packs[*index];
      }
    }
    return packs.empty() ? open_pack.value_or(Shared<Pack>()) : packs.front();
  }
};

void ResultsDesk::add(const fs::path& path, Decoder decoder) {
  std::erase_if(batches_, [&](const Batch& batch) { return is_among(path, {batch.path}); });
  batches_.push_back({.path = path, .decoder = std::move(decoder)});
  outdated_ = true;
}

std::optional<ResultsDesk::Undecoded> ResultsDesk::take_undecoded() {
  for (Batch& batch : batches_) {
    if (!running() && !batch.undecoded.empty()) {
      Undecoded found{batch.path, std::exchange(batch.undecoded, {})};
      outcome_.batches = batches_;
      return found;
    }
  }
  return std::nullopt;
}

void ResultsDesk::add_chat(std::string text) {
  batches_.push_back({{}, phrase("results.chat").with("index", ++chats_), std::move(text)});
  outdated_ = true;
}

void ResultsDesk::set_class_list(std::vector<Pupil> pupils) {
  class_list_ = std::move(pupils);
  outdated_ = true;
}

void ResultsDesk::choose_pack(std::string id) {
  pack_id_ = std::move(id);
  choose_lesson(std::nullopt);
}

void ResultsDesk::choose_lesson(std::optional<std::string> id) {
  lesson_ = std::move(id);
  outdated_ = true;
}

void ResultsDesk::clear() {
  batches_.clear();
  chats_ = 0;
  choose_pack({});
}

void ResultsDesk::stop() {
  job_.cancel();
  outdated_ = false;
  batches_ = outcome_.batches;
  pack_id_ = report().pack->id;
  lesson_ = outcome_.lesson;
}

void ResultsDesk::update(JobRunner& jobs, const std::optional<Shared<Pack>>& open_pack,
                         const std::vector<fs::path>& other_packs) {
  const bool same_pack = open_pack && open_pack_ ? open_pack->is(*open_pack_)
                                                 : open_pack.has_value() == open_pack_.has_value();
  if (std::exchange(outdated_, false) || !same_pack) {
    open_pack_ = open_pack;
    counter_ = std::make_shared<Counter>();
    job_ = {jobs,
            Order{batches_, class_list_, pack_id_, lesson_, open_pack, other_packs, counter_}};
  }
  if (std::optional<Outcome> outcome = job_.take()) {
    outcome_ = std::move(*outcome);
    batches_ = outcome_.batches;
    ++reports_made_;
  }
}

Message ResultsDesk::progress() const {
  return counter_->total == 0 ? phrase("results.reading")
                              : describe_progress(counter_->done, counter_->total);
}

float ResultsDesk::part_done() const {
  return static_cast<float>(counter_->done) /
         static_cast<float>(std::max<std::size_t>(counter_->total, 1));
}

}  // namespace mangala::editor
