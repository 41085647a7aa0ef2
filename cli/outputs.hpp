#pragma once

#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

#include "cli/request.hpp"
#include "editor/export/control.hpp"

namespace mangala::cli {

/// Tells by a file's bytes whether the verb wrote them, and nobody has changed them since. To throw
/// Error is to say no.
using Recogniser = std::function<bool(std::string_view)>;

struct Output {
  std::filesystem::path file;
  Recogniser is_ours;
};

/// A verb calls this before its work. Throws Error if an output cannot be written or shares its
/// file with another; and, without `--force`, if it would replace an input or a file not ours.
void claim_outputs(const Request& request, const std::vector<Output>& outputs,
                   const std::vector<std::filesystem::path>& inputs);

/// Whether saving there would replace something that is not ours.
bool holds_foreign_bytes(const Output& output);

/// Knows a pack that is laid out as the programs save it, and that passes the test.
Recogniser saved_pack_that(std::function<bool(const Pack&)> test);

/// Bounds an export by `--budget`, and shows its progress.
exports::Control export_control(const Request& request);

/// A pipe, a device, or a link such as /dev/stdout that stands for one.
bool is_stream(const std::filesystem::path& file);

}  // namespace mangala::cli
