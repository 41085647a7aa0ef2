#include "classroom/report_words.hpp"
#include "learner/code_bytes.hpp"
#include "learner/log_json.hpp"
#include "learner/marker.hpp"
#include "learner/result_code.hpp"
#include "learner/trainer.hpp"
#include "platform/files.hpp"
#include "tests/fuzz/targets.hpp"

namespace mangala::fuzz {
namespace {

const Shared<Pack>& example_pack() {
  static const Shared<Pack> pack(
      load_pack_file(std::filesystem::path(MANGALA_SOURCE_DIR) / "tests/data/example-pack.json"));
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
  if (const std::optional<AnswerLog> log = unless_refused([&] { return read_log(bytes); })) {
    const std::string saved = write_log(*log);
    require(write_log(read_log(saved)) == saved, "a saved log opens unchanged");
  }
  MemoryStorage storage;
  for (const char* const name :
       {"progress/run.a.json", "learners/guest.1.log.json", "learners/1.pupil.json"}) {
    storage.write(name, bytes);
  }
  load_profiles(storage);
  Workbook workbook(
      storage, {.old_runs = {"progress/run"}}, [] { return 0; }, 1);
  InlineRunner runner;
  Marker marker;
  marker.update(runner, {example_pack()}, workbook);
  require(Trainer({example_pack()}, marker.progress()).level() >= 1, "a learner has a level");
}

/// The bytes are tried as a result file, a chat, and the inside of a code.
void try_result(std::string_view bytes) {
  Inbox inbox;
  inbox.add(Message::literal("file"), bytes);
  // Chance alone would never get past a code's checksum.
  for (const int version : {1, 2}) {
    if (const auto coded = from_code_bytes(with_code_checksum(std::string(bytes)), version)) {
      inbox.received.push_back({Message::literal("code"), *coded});
    }
  }
  for (const Received& received : inbox.received) {
    require(!result_file_name(received.submission).empty(), "a result has a file name");
  }
  if (!inbox.received.empty()) {
    report_on(inbox, {{"Ayşe Işık", "123"}, {"Can Su", ""}});
  }
}

}  // namespace mangala::fuzz
