#include "host/files.hpp"
#include "learner/progress.hpp"
#include "learner/trainer.hpp"
#include "results/class_list.hpp"
#include "results/code_bytes.hpp"
#include "results/report_words.hpp"
#include "results/result_code.hpp"
#include "tests/fuzz/targets.hpp"

namespace mangala::fuzz {
namespace {

const Shared<Pack>& example_pack() {
  static const Shared<Pack> pack(
      load_pack_file(MANGALA_SOURCE_DIR "/tests/data/example-pack.json"));
  return pack;
}

void report_on(const Inbox& inbox, const std::vector<Pupil>& class_list) {
  const Report report =
      make_report(example_pack(), inbox, {.class_list = class_list, .budget = small_budget});
  for (const Remark& remark : report.remarks) {
    speak(remark.sentence());
  }
  require(!report_csv(report, Language::Turkish, Separator::Tab).empty(), "a report has a table");
}

}  // namespace

void try_progress(std::string_view bytes) {
  const std::optional<ProgressFile> file = unless_refused([&] { return read_progress(bytes); });
  if (!file) {
    return;
  }
  const std::string saved = write_progress(*file);
  require(write_progress(read_progress(saved)) == saved, "saved progress opens unchanged");

  MemoryStorage storage;
  Progress(storage, file->profile, 1).record({});
  for (const std::string& name : storage.list("progress")) {
    storage.write(name, bytes);
  }
  const Progress progress(storage, file->profile, 2);
  require(progress.attempts().size() == file->attempts.size(), "the next run has every attempt");
  require(Trainer({example_pack()}, progress.attempts()).level() >= 1, "a learner has a level");
}

/// The bytes are tried as a result file, a chat, the inside of a code, and a class list.
void try_result(std::string_view bytes) {
  Inbox inbox;
  inbox.add(Message::literal("file"), bytes);
  // Chance alone would never get past a code's checksum.
  if (const auto coded = from_code_bytes(with_code_checksum(std::string(bytes)))) {
    inbox.add(Message::literal("code"), write_result_code(*coded));
  }
  for (const Received& received : inbox.received) {
    require(!result_file_name(received.submission).empty(), "a result has a file name");
  }
  if (!inbox.received.empty()) {
    report_on(inbox, {{"Ayşe Işık", "123"}, {"Can Su", ""}});
  } else if (!bytes.starts_with('{')) {
    unless_refused([&] { return read_class_list(bytes); });
  }
}

}  // namespace mangala::fuzz
