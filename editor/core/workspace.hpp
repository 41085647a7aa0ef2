#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <list>
#include <optional>
#include <vector>

#include "editor/core/advice.hpp"
#include "editor/core/analysis.hpp"
#include "editor/core/autosave.hpp"
#include "editor/core/encoding_choice.hpp"
#include "editor/core/file_request.hpp"
#include "editor/core/pack_link.hpp"
#include "editor/core/settings_file.hpp"
#include "editor/export/printer.hpp"
#include "platform/process.hpp"

namespace mangala::editor {

/// What the editor needs from its host.
struct Services {
  /// Checks the whole pack.
  JobRunner& checks;
  /// Answers questions on the selected step, so that they never queue behind the pack.
  JobRunner& advice;
  JobRunner& disk;
  /// For the settings and recovery files.
  std::filesystem::path folder;
  std::string dialog_program = file_dialog_program();
  std::filesystem::path player_program;
  JobRunner& gradebook_jobs;
  std::filesystem::path gradebook_file;
  /// Rouses a sleeping window, from any thread.
  std::function<void()> wake = [] {
  };
  /// The one address at which a live class listens, if not at all of them.
  std::optional<std::string> class_address;
};

/// What the user must answer before anything else.
enum class Prompt : std::uint8_t {
  None,
  SaveChanges,
  OverwriteChanged,
  DropComments,
  ReplaceFile,
  NewPackOrEdition,
  SaveFailed,
  Failure,
  Encoding,
  FileToOpen,
  FileToSave,
};

/// The open pack and its life as a file: opening, saving, autosave, and the questions on the way.
class Workspace {
 public:
  Workspace(Services services, Language language, bool language_was_given);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  /// Does what is due by `now`, in seconds. Returns whether there is something new to show.
  bool update(double now);
  /// How long `update` can wait if nothing happens.
  [[nodiscard]] double seconds_until_due() const;

  /// Null on the welcome screen.
  [[nodiscard]] Document* document() { return document_ ? &*document_ : nullptr; }
  /// Differs for each pack that is opened.
  [[nodiscard]] int packs_opened() const { return packs_opened_; }
  [[nodiscard]] const Analysis& analysis() const { return analysis_; }
  [[nodiscard]] Adviser& adviser() { return adviser_; }
  [[nodiscard]] const Services& services() const { return services_; }
  [[nodiscard]] JobRunner& step_jobs() const { return services_.advice; }
  [[nodiscard]] const std::filesystem::path& file() const { return link_.path(); }
  [[nodiscard]] Message file_name() const;

  [[nodiscard]] const Settings& settings() const { return settings_.current(); }
  [[nodiscard]] Language language() const { return language_; }
  void set_language(Language language);
  void set_text_percent(int percent);
  void toggle(bool Settings::*setting);
  void change_settings(const std::function<void(Settings&)>& change);

  // Each of these first asks about unsaved work.
  void start_new();
  void start_from_copy(const std::filesystem::path& file);
  void open(const std::filesystem::path& file);
  void choose_and_open();
  void close();
  void quit();
  /// `quit` does nothing if this returns false.
  void guard_quitting(std::function<bool()> may_quit) { may_quit_ = std::move(may_quit); }
  [[nodiscard]] bool has_quit() const { return has_quit_; }

  void save();
  /// Asks whether the new file is a new pack or a new edition, if the pack has a file already.
  void save_as();
  /// Goes on with a save that met an obstacle, in another file. That makes no new pack of it.
  void save_elsewhere();
  void open_in_player();
  void start_player(const Pack& pack, std::vector<std::string> options);
  [[nodiscard]] exports::Printer& printer() { return printer_; }

  [[nodiscard]] const std::vector<Abandoned>& abandoned() const { return abandoned_; }
  void recover(std::size_t index);
  void discard_abandoned(std::size_t index);

  [[nodiscard]] bool changed_on_disk() const { return changed_on_disk_; }
  /// Can be undone.
  void reload();
  void keep_own_version();

  /// News that needs no answer.
  [[nodiscard]] const Message& notice() const { return notice_; }
  void set_notice(Message notice) { notice_ = std::move(notice); }

  [[nodiscard]] Prompt prompt() const { return prompt_; }
  [[nodiscard]] const Message& question_detail() const { return detail_; }
  /// Whether the system's dialog is asking for the file, and not the editor's own.
  [[nodiscard]] bool system_dialog_is_open() const { return dialog_.has_value(); }
  void ask_for_file(FileRequest request);
  [[nodiscard]] const FileRequest& file_request() const { return file_request_; }
  /// Where a file dialog starts. For opening, only the folder counts.
  [[nodiscard]] std::filesystem::path suggested_file() const;
  /// Calls `then` at once for a file in UTF-8, and otherwise when the user has named its encoding.
  /// An Error on the way is shown as a failure.
  void read_text(const std::filesystem::path& file, const EncodingChoice::Then& then);
  void ask_for_encoding(const std::filesystem::path& file, EncodingChoice choice);
  [[nodiscard]] EncodingChoice& encoding_choice() { return encoding_choice_; }
  /// Saves, overwrites, replaces or picks another place, as the prompt proposed.
  void agree();
  void discard_changes();
  void save_as_new_edition();
  void choose_file(std::filesystem::path file);
  void use_own_dialog();
  void cancel();

 private:
  [[nodiscard]] bool is_own_file(const std::filesystem::path& path) const;
  void ask(Prompt prompt, Message detail = {});
  void ask_for_pack_file(FileUse use);
  void showing_failure(const std::function<void()>& action);
  void use_chosen_file(const std::filesystem::path& file);
  void after_settling_changes(std::function<void()> action);
  void carry_on();
  void show(std::optional<Pack> pack, PackLink link);
  void load(const std::filesystem::path& file);
  void save_to_chosen(const std::filesystem::path& file);
  void write(const std::filesystem::path& file, const std::optional<Identity>& identity = {});
  void keep_unsaved_work();
  void remember_recent();
  bool watch_edits();
  bool watch_players();
  bool watch_dialog();

  Services services_;
  SettingsFile settings_;
  Language language_;
  std::optional<Document> document_;
  int packs_opened_ = 0;
  PackLink link_;
  Analysis analysis_;
  Adviser adviser_;
  Autosave autosave_;
  std::vector<Abandoned> abandoned_;

  double now_ = 0;
  double edited_at_ = 0;
  double disk_checked_at_ = 0;
  std::optional<double> autosave_due_;
  Shared<Pack> last_seen_;
  bool changed_on_disk_ = false;
  bool has_quit_ = false;
  std::function<bool()> may_quit_;

  Message notice_;
  Prompt prompt_ = Prompt::None;
  Message detail_;
  FileRequest file_request_;
  EncodingChoice encoding_choice_;
  /// The file that the prompt is about.
  std::filesystem::path file_to_write_;
  /// Whether the save that is under way began with Save as.
  bool saving_a_copy_ = false;
  /// What the user was doing when asked about unsaved work.
  std::function<void()> interrupted_;
  std::optional<Process> dialog_;
  std::list<Process> players_;
  exports::Printer printer_{services_.folder / "print"};
};

}  // namespace mangala::editor
