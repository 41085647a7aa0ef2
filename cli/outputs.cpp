#include "cli/outputs.hpp"

#include <set>

#include "classroom/result_files.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"

namespace mangala::cli {
namespace {

namespace fs = std::filesystem;

/// The worksheets of a large pack are larger than the pack.
constexpr std::size_t largest_output = 8 * limits::file_bytes;

[[noreturn]] void refuse_output(const char* key, const fs::path& file) {
  throw Error(msg(key).with("file", file.string()));
}

}  // namespace

void claim_outputs(const Request& request, const std::vector<Output>& outputs,
                   const std::vector<fs::path>& inputs) {
  std::set<fs::path> taken;
  for (const Output& output : outputs) {
    require_writable(output.file);
    std::error_code unknown;
    if (fs::is_other(output.file, unknown)) {
      continue;
    }
    if (!taken.insert(fs::weakly_canonical(fs::absolute(output.file, unknown), unknown)).second) {
      refuse_output("cli.output.twice", output.file);
    }
    if (request.flag("force")) {
      continue;
    }
    if (is_among(output.file, inputs)) {
      refuse_output("cli.output.is-input", output.file);
    }
    if (holds_foreign_bytes(output)) {
      refuse_output("cli.output.not-ours", output.file);
    }
  }
}

bool holds_foreign_bytes(const Output& output) {
  std::error_code unknown;
  if (!fs::is_regular_file(output.file, unknown)) {
    return false;
  }
  try {
    const std::string bytes = read_file(output.file, largest_output);
    return !bytes.empty() && !output.is_ours(bytes);
  } catch (const Error&) {
    return true;
  }
}

Recogniser saved_pack_that(std::function<bool(const Pack&)> test) {
  return [test = std::move(test)](std::string_view bytes) {
    const Pack pack = load_pack(bytes);
    return save_pack(pack) == bytes && test(pack);
  };
}

exports::Control export_control(const Request& request) {
  exports::Control control{request.budget()};
  control.watch = [&request](const exports::Headway& headway) {
    request.show_progress(headway.done < headway.total ? describe(headway) : Message());
  };
  return control;
}

bool is_stream(const fs::path& file) {
  std::error_code unknown;
  return fs::is_other(file, unknown) || (fs::is_symlink(file, unknown) && !file.has_extension());
}

}  // namespace mangala::cli
