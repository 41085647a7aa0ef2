#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "learner/submission.hpp"

namespace mangala {

enum class RemarkKind : std::uint8_t {
  Damaged,
  NoResult,
  OtherPack,
  OtherVersion,
  Duplicate,
  Merged,
  NotListed,
  Mismatch,
  SameName,
  Renamed,
  PupilsCopy,
};
inline constexpr Names<RemarkKind, 11> remark_kind_names{
    {"damaged", "no-result", "other-pack", "other-version", "duplicate", "merged", "not-listed",
     "mismatch", "same-name", "renamed", "pupils-copy"}};

/// Something that a teacher should know about a file or a code. None stops a report.
struct Remark {
  RemarkKind kind = RemarkKind::Damaged;
  /// A file's name, and the line if it is about a code.
  Message source;
  Message text;

  [[nodiscard]] Message sentence() const { return Message::joined({source, text}, ": "); }
};

struct Received {
  Message source;
  Submission submission;
};

/// The results that a teacher has collected, for any pack, and what could not be read.
struct Inbox {
  std::vector<Received> received;
  std::vector<Remark> remarks;

  /// Takes a result file, or any text with codes in it.
  void add(const Message& source, std::string_view bytes);
};

}  // namespace mangala
