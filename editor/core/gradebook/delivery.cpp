#include "editor/core/gradebook/delivery.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/cancel.hpp"
#include "classroom/result_files.hpp"
#include "editor/core/phrase.hpp"
#include "platform/files.hpp"

namespace mangala::editor {
namespace {

Inbox read_delivery(const Delivery& delivery, std::vector<Undecoded>& undecoded,
                    const std::atomic<bool>* cancel) {
  Inbox inbox{.received = delivery.read_before};
  for (const std::filesystem::path& path : delivery.paths) {
    const Decoder keep_first = [&](std::string_view bytes) {
      if (undecoded.empty() || undecoded.back().path != path) {
        undecoded.push_back({path, std::string(bytes)});
      }
      return std::string(bytes);
    };
    add_result_files(inbox, path, delivery.decoder ? delivery.decoder : keep_first, {}, cancel);
  }
  if (!delivery.chat.empty()) {
    inbox.add(phrase("results.chat"), delivery.chat);
  }
  return inbox;
}

/// A pupil's copy has no keys for tests, so it serves only if there is no other.
std::map<std::string, Shared<Pack>> find_wanted_packs(std::set<std::string> wanted,
                                                      const Delivery& delivery) {
  std::map<std::string, Shared<Pack>> found;
  const auto consider = [&](const Shared<Pack>& pack) {
    if (wanted.contains(pack->id) && pack->for_pupils) {
      found.emplace(pack->id, pack);
    } else if (wanted.erase(pack->id) > 0) {
      found.insert_or_assign(pack->id, pack);
    }
  };
  std::for_each(delivery.packs.begin(), delivery.packs.end(), consider);
  for (const std::filesystem::path& file : delivery.pack_files) {
    try {
      if (!wanted.empty()) {
        consider(load_pack_file(file));
      }
    } catch (const Error&) {
      // A recent file may be gone. The teacher is then asked for the pack.
    }
  }
  return found;
}

/// Those of the results' packs that the class has yet to be given.
std::set<std::string> unassigned_packs(const Gradebook& book, std::optional<ClassKey> key,
                                       const Inbox& inbox) {
  std::set<std::string> packs;
  for (const Received& result : inbox.received) {
    packs.insert(result.submission.pack);
  }
  if (key) {
    for (const Assignment& assignment : book.load(*key).assignments) {
      packs.erase(assignment.pack()->id);
    }
  }
  return packs;
}

std::string commonest_pack(const Inbox& inbox) {
  std::map<std::string, int> counts;
  std::string commonest = inbox.received.front().submission.pack;
  for (const Received& result : inbox.received) {
    const int count = ++counts[result.submission.pack];
    commonest = count > counts[commonest] ? result.submission.pack : commonest;
  }
  return commonest;
}

}  // namespace

Receipt deliver(Gradebook& book, const Delivery& delivery, const std::atomic<bool>* cancel) {
  Receipt receipt;
  Inbox inbox = read_delivery(delivery, receipt.undecoded, cancel);
  if (is_cancelled(cancel)) {
    return {};
  }
  receipt.filing.remarks = inbox.remarks;
  const std::vector<ClassEntry> classes = book.classes();
  const bool class_exists = std::any_of(classes.begin(), classes.end(),
                                        [&](const auto& each) { return each.key == delivery.to; });
  if (!class_exists && classes.size() > (delivery.to ? 0U : 1U)) {
    receipt.lacking_a_class = std::move(inbox.received);
    return receipt;
  }
  std::optional<ClassKey> key;
  if (!classes.empty()) {
    key = delivery.to.value_or(classes.front().key);
  }

  std::set<std::string> lacking = unassigned_packs(book, key, inbox);
  std::vector<Assignment> assignments;
  for (const auto& [id, pack] : find_wanted_packs(lacking, delivery)) {
    assignments.push_back({.editions = {pack}});
    lacking.erase(id);
  }
  for (Received& result : std::exchange(inbox.received, {})) {
    (lacking.contains(result.submission.pack) ? receipt.lacking_a_pack : inbox.received)
        .push_back(std::move(result));
  }
  if (!inbox.received.empty()) {
    receipt.filed_in = key ? *key : book.enrol({{.name = delivery.new_class_name}}).front().key;
    receipt.filing = book.file_results(*receipt.filed_in, inbox, assignments);
    receipt.pack = commonest_pack(inbox);
  }
  return receipt;
}

}  // namespace mangala::editor
