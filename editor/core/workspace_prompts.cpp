#include <csignal>
#include <utility>

#include "base/unicode.hpp"
#include "editor/core/commands.hpp"
#include "editor/core/phrase.hpp"
#include "editor/core/workspace.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

// The questions that a Workspace asks, the file dialogs among them, and what each answer does.

namespace mangala::editor {
namespace {

namespace fs = std::filesystem;

fs::path first_folder(const Settings& settings) {
  std::error_code unknown;
  if (!settings.recent.empty() && fs::is_directory(settings.recent[0].parent_path(), unknown)) {
    return settings.recent[0].parent_path();
  }
  return home_folder();
}

std::string dialog_filter(const FileRequest& request, Language language) {
  std::string filter = "--file-filter=" + request.filter.in(language) + " |";
  for (const std::string& extension : request.extensions) {
    filter += " *" + extension;
    filter += " *" + ascii_upper(extension);
  }
  return filter;
}

}  // namespace

void Workspace::ask(Prompt prompt, Message detail) {
  use_own_dialog();
  prompt_ = prompt;
  detail_ = std::move(detail);
}

void Workspace::after_settling_changes(std::function<void()> action) {
  interrupted_ = std::move(action);
  if (document_ && document_->modified()) {
    ask(Prompt::SaveChanges, file_name());
  } else {
    carry_on();
  }
}

void Workspace::carry_on() {
  ask(Prompt::None);
  if (const std::function<void()> action = std::exchange(interrupted_, nullptr)) {
    action();
  }
}

fs::path Workspace::suggested_file() const {
  return (file().empty() ? first_folder(settings()) : file().parent_path()) / file_request_.name;
}

void Workspace::ask_for_pack_file(FileUse use) {
  const bool saving = use == FileUse::Save;
  FileRequest request{
      .use = use,
      .title = phrase(saving ? "files.save-title" : "files.open-title"),
      .filter = phrase("files.filter"),
      .extensions = {".json"},
      .saves_the_pack = saving,
      .then = std::bind_front(saving ? &Workspace::save_to_chosen : &Workspace::load, this)};
  if (saving) {
    request.name = file().empty() ? file_name_for(document_->pack().title.in(language_), ".json")
                                  : file().filename().string();
  }
  ask_for_file(std::move(request));
}

void Workspace::ask_for_file(FileRequest request) {
  file_request_ = std::move(request);
  ask(file_request_.use == FileUse::Save ? Prompt::FileToSave : Prompt::FileToOpen);
  std::vector<std::string> arguments{services_.dialog_program, "--file-selection",
                                     "--filename=" + suggested_file().string(),
                                     "--title=" + file_request_.title.in(language_)};
  if (!file_request_.extensions.empty()) {
    arguments.push_back(dialog_filter(file_request_, language_));
  }
  if (file_request_.use != FileUse::Open) {
    arguments.emplace_back(file_request_.use == FileUse::Save ? "--save" : "--directory");
  }
  try {
    dialog_.emplace(std::move(arguments));
  } catch (const Error&) {
    use_own_dialog();
  }
}

bool Workspace::watch_dialog() {
  const std::optional<int> status = dialog_ ? dialog_->exit_status() : std::nullopt;
  if (!status) {
    return false;
  }
  const std::string chosen = dialog_->output().substr(0, dialog_->output().rfind('\n'));
  dialog_.reset();
  // Any other status means that the dialog broke, so the editor's own takes over.
  if (status == 0 && !chosen.empty()) {
    choose_file(chosen);
  } else if (status == 1) {
    cancel();
  }
  return true;
}

void Workspace::use_own_dialog() {
  if (dialog_) {
    dialog_->send_signal(SIGTERM);
    dialog_.reset();
  }
}

void Workspace::choose_file(fs::path file) {
  const bool saving = file_request_.use == FileUse::Save;
  if (saving && !file_request_.suits(file)) {
    file += file_request_.extensions.front();
  }
  std::error_code unknown;
  if (saving && !file_request_.saves_the_pack && is_own_file(file)) {
    file_request_ = {};
    ask(Prompt::Failure, phrase("export.own-file").with("file", file_name()));
  } else if (saving && fs::exists(file, unknown)) {
    file_to_write_ = file;
    ask(Prompt::ReplaceFile, Message::literal(file.filename().string()));
  } else {
    use_chosen_file(file);
  }
}

void Workspace::use_chosen_file(const fs::path& file) {
  ask(Prompt::None);
  showing_failure([&] { std::exchange(file_request_, {}).then(file); });
}

void Workspace::showing_failure(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    ask(Prompt::Failure, message_of(error));
  }
}

void Workspace::read_text(const fs::path& file, const EncodingChoice::Then& then) {
  showing_failure([&] {
    if (std::string bytes = read_file(file); needs_encoding(bytes)) {
      ask_for_encoding(file, {std::move(bytes), then});
    } else {
      then({});
    }
  });
}

void Workspace::ask_for_encoding(const fs::path& file, EncodingChoice choice) {
  encoding_choice_ = std::move(choice);
  ask(Prompt::Encoding, Message::literal(file.filename().string()));
}

void Workspace::agree() {
  switch (prompt_) {
    case Prompt::SaveChanges:
      save();
      break;
    case Prompt::OverwriteChanged:
    case Prompt::DropComments:
      write(file_to_write_);
      break;
    case Prompt::ReplaceFile:
      use_chosen_file(file_to_write_);
      break;
    case Prompt::NewPackOrEdition:
      write(file_to_write_, Identity{new_pack_id()});
      break;
    case Prompt::SaveFailed:
      save_elsewhere();
      break;
    case Prompt::Encoding:
      ask(Prompt::None);
      showing_failure([this] { std::exchange(encoding_choice_, {}).accept(); });
      break;
    default:
      cancel();
  }
}

void Workspace::discard_changes() {
  carry_on();
}

void Workspace::cancel() {
  interrupted_ = nullptr;
  ask(Prompt::None);
}

}  // namespace mangala::editor
