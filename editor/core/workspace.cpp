#include "editor/core/workspace.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include "editor/core/phrase.hpp"
#include "i18n/language.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"

namespace mangala::editor {
namespace {

namespace fs = std::filesystem;

// In seconds.
constexpr double autosave_delay = 1;
constexpr double disk_check_interval = 2;
constexpr double dialog_check_interval = 0.1;
constexpr double pause_that_ends_an_edit = 2;

Message comments_notice() {
  return phrase("notice.comments");
}

}  // namespace

Workspace::Workspace(Services services, Language language, bool language_was_given)
    : services_(std::move(services)),
      settings_(services_.folder / "settings.json"),
      language_(language_was_given ? language : settings().language.value_or(language)),
      analysis_(services_.checks),
      adviser_(services_.advice),
      autosave_(services_.folder / "recovery", services_.disk),
      abandoned_(autosave_.abandoned()) {}

Workspace::~Workspace() {
  use_own_dialog();
  try {
    if (document_ && document_->modified()) {
      autosave_.keep_finally({document_->pack(), link_.path(), link_.fingerprint()});
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
  }
}

bool Workspace::update(double now) {
  now_ = now;
  bool news = watch_players();
  news = watch_dialog() || news;
  if (document_) {
    news = watch_edits() || news;
    news = analysis_.update(document_->snapshot(), document_->place()) || news;
  }
  if (printer_.poll()) {
    notice_ = printer_.failure();
    news = true;
  }
  if (const Message refusal = document_ ? document_->take_refusal() : Message(); !refusal.empty()) {
    notice_ = phrase("change.refused").with("reason", refusal);
    news = true;
  }
  if (const Message failure = autosave_.take_failure(); !failure.empty()) {
    notice_ = phrase("notice.autosave-failed").with("cause", failure);
    news = true;
  }
  return news;
}

bool Workspace::watch_edits() {
  if (!document_->snapshot().is(last_seen_)) {
    last_seen_ = document_->snapshot();
    edited_at_ = now_;
    autosave_due_ = autosave_due_.value_or(now_ + autosave_delay);
  } else if (now_ - edited_at_ > pause_that_ends_an_edit) {
    document_->end_merging();
  }
  if (autosave_due_ && now_ >= *autosave_due_) {
    keep_unsaved_work();
  }
  if (now_ - disk_checked_at_ < disk_check_interval) {
    return false;
  }
  disk_checked_at_ = now_;
  const bool changed = link_.changed_on_disk();
  return std::exchange(changed_on_disk_, changed) != changed;
}

bool Workspace::watch_players() {
  bool news = false;
  players_.remove_if([&](Process& player) {
    const std::optional<int> status = player.exit_status();
    if (status.value_or(0) != 0) {
      notice_ = phrase("notice.player-failed");
      news = true;
    }
    return status.has_value();
  });
  return news;
}

double Workspace::seconds_until_due() const {
  if (dialog_) {
    return dialog_check_interval;
  }
  return autosave_due_ ? std::max(*autosave_due_ - now_, 0.01) : disk_check_interval;
}

void Workspace::keep_unsaved_work() {
  autosave_due_.reset();
  if (document_ && document_->modified()) {
    autosave_.keep({document_->pack(), link_.path(), link_.fingerprint()});
  } else {
    autosave_.discard();
  }
}

Message Workspace::file_name() const {
  return file().empty() ? phrase("status.untitled") : Message::literal(file().filename().string());
}

bool Workspace::is_own_file(const fs::path& path) const {
  std::error_code missing;
  return !file().empty() && (fs::equivalent(path, file(), missing) ||
                             fs::absolute(path, missing).lexically_normal() == file());
}

void Workspace::set_language(Language language) {
  language_ = language;
  change_settings([language](Settings& settings) { settings.language = language; });
}

void Workspace::set_text_percent(int percent) {
  change_settings([percent](Settings& settings) {
    settings.text_percent = std::clamp(percent, Settings::smallest_text, Settings::largest_text);
  });
}

void Workspace::toggle(bool Settings::*setting) {
  change_settings(
      [setting, value = !(settings().*setting)](Settings& each) { each.*setting = value; });
}

void Workspace::remember_recent() {
  change_settings([this](Settings& settings) { settings.add_recent(file()); });
}

void Workspace::change_settings(const std::function<void(Settings&)>& change) {
  try {
    settings_.change(change);
  } catch (const Error& error) {
    notice_ = message_of(error);
  }
}

void Workspace::show(std::optional<Pack> pack, PackLink link) {
  document_.reset();
  if (pack) {
    document_.emplace(std::move(*pack));
  }
  link_ = std::move(link);
  ++packs_opened_;
  analysis_ = Analysis(services_.checks);
  changed_on_disk_ = false;
  notice_ = document_ && document_->pack().for_pupils ? phrase("notice.pupils-copy") : Message();
  keep_unsaved_work();
}

void Workspace::load(const fs::path& file) {
  read_text(file, [this, file](const Decoder& decoder) {
    PackLink link;
    Pack pack = link.load(file, decoder);
    show(std::move(pack), std::move(link));
    if (notice_.empty() && link_.has_comments()) {
      notice_ = comments_notice();
    }
    remember_recent();
  });
}

void Workspace::start_new() {
  after_settling_changes([this] { show(new_pack(language_), {}); });
}

void Workspace::start_from_copy(const fs::path& file) {
  after_settling_changes([this, file] {
    showing_failure([&] { show(with_identity(load_pack_file(file), {new_pack_id()}), {}); });
  });
}

void Workspace::open(const fs::path& file) {
  after_settling_changes([this, file] { load(file); });
}

void Workspace::choose_and_open() {
  after_settling_changes([this] { ask_for_pack_file(FileUse::Open); });
}

void Workspace::close() {
  after_settling_changes([this] { show(std::nullopt, {}); });
}

void Workspace::quit() {
  if (may_quit_ && !may_quit_()) {
    return;
  }
  after_settling_changes([this] {
    show(std::nullopt, {});
    has_quit_ = true;
  });
}

void Workspace::recover(std::size_t index) {
  after_settling_changes([this, index] {
    const Abandoned work = abandoned_.at(index);
    abandoned_.erase(abandoned_.begin() + static_cast<std::ptrdiff_t>(index));
    show(work.draft.pack, PackLink(work.draft.file, work.draft.fingerprint));
    document_->mark_unsaved();
    autosave_.adopt(work);
  });
}

void Workspace::discard_abandoned(std::size_t index) {
  Autosave::remove(abandoned_.at(index));
  abandoned_.erase(abandoned_.begin() + static_cast<std::ptrdiff_t>(index));
}

void Workspace::save() {
  saving_a_copy_ = false;
  std::error_code unknown;
  if (file().empty()) {
    save_as();
  } else if (link_.changed_on_disk() && fs::exists(file(), unknown)) {
    file_to_write_ = file();
    ask(Prompt::OverwriteChanged, file_name());
  } else if (link_.has_comments()) {
    file_to_write_ = file();
    ask(Prompt::DropComments, file_name());
  } else {
    write(file());
  }
}

void Workspace::save_as() {
  saving_a_copy_ = !file().empty();
  ask_for_pack_file(FileUse::Save);
}

void Workspace::save_elsewhere() {
  ask_for_pack_file(FileUse::Save);
}

void Workspace::save_to_chosen(const fs::path& file) {
  if (saving_a_copy_ && !is_own_file(file) && !document_->has_new_id()) {
    file_to_write_ = file;
    ask(Prompt::NewPackOrEdition, Message::literal(file.filename().string()));
  } else {
    write(file);
  }
}

void Workspace::save_as_new_edition() {
  const Pack& pack = document_->pack();
  write(file_to_write_, Identity{pack.id, std::min(pack.edition + 1, limits::edition)});
}

void Workspace::write(const fs::path& file, const std::optional<Identity>& identity) {
  try {
    link_.save(file, identity ? with_identity(document_->pack(), *identity) : document_->pack());
  } catch (const Error& error) {
    keep_unsaved_work();
    ask(Prompt::SaveFailed, message_of(error));
    return;
  }
  if (identity) {
    document_->set_identity(*identity);
  }
  document_->mark_saved();
  changed_on_disk_ = false;
  if (notice_.key() == comments_notice().key()) {
    notice_ = {};
  }
  keep_unsaved_work();
  remember_recent();
  carry_on();
}

void Workspace::reload() {
  read_text(file(), [this](const Decoder& decoder) {
    document_->apply({phrase("change.reload")}, link_.load(file(), decoder), document_->place());
    document_->mark_saved();
    changed_on_disk_ = false;
  });
}

void Workspace::keep_own_version() {
  link_.accept_disk();
  document_->mark_unsaved();
  changed_on_disk_ = false;
  keep_unsaved_work();
}

void Workspace::open_in_player() {
  std::vector<std::string> options;
  if (const Lesson* const lesson = document_->lesson()) {
    const Step* const step = document_->step();
    options.push_back("--step=" + lesson->id + (step == nullptr ? "" : "/" + step->id));
  }
  // The player gets a copy, so that it shows unsaved work too.
  start_player(document_->pack(), std::move(options));
}

void Workspace::start_player(const Pack& pack, std::vector<std::string> options) {
  showing_failure([&] {
    const fs::path copy = services_.folder / "trial.json";
    create_folder(services_.folder);
    write_file_atomically(copy, save_pack(pack));
    options.insert(options.begin(), {services_.player_program.string(), copy.string(), "--lang",
                                     std::string(language_code(language_))});
    players_.emplace_back(std::move(options));
  });
}

}  // namespace mangala::editor
