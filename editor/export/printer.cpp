#include "editor/export/printer.hpp"

#include "platform/files.hpp"

namespace mangala::exports {

Printer::~Printer() {
  if (opened_ > 0) {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }
}

void Printer::open(const std::string& name, std::string_view pdf) {
  failure_ = {};
  try {
    // A viewer may still hold an earlier file of the same name.
    const std::filesystem::path file = folder_ / std::to_string(++opened_) / name;
    create_folder(file.parent_path());
    std::filesystem::permissions(folder_, std::filesystem::perms::owner_all);
    write_file_atomically(file, pdf);
    if (std::unique_ptr<Process> opener = open_document(absolute(file))) {
      openers_.push_back(std::move(opener));
    }
  } catch (const Error& error) {
    fail(message_of(error));
  } catch (const std::filesystem::filesystem_error& error) {
    fail(describe_cause(error.code()));
  }
}

bool Printer::poll() {
  bool has_failed = false;
  std::erase_if(openers_, [&](const std::unique_ptr<Process>& opener) {
    const std::optional<int> status = opener->exit_status();
    has_failed = has_failed || status.value_or(0) != 0;
    return status.has_value();
  });
  if (has_failed) {
    fail(msg("export.print.no-viewer"));
  }
  return has_failed;
}

void Printer::fail(const Message& cause) {
  failure_ = Message::joined({msg("export.print.failed"), cause}, "\n");
}

}  // namespace mangala::exports
