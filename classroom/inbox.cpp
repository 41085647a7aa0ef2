#include "classroom/inbox.hpp"

#include "base/unicode.hpp"
#include "classroom/user_file.hpp"
#include "learner/result_code.hpp"
#include "pack/limits.hpp"
#include "pack/text_file.hpp"

namespace mangala {
namespace {

/// Returns whether the text has any.
bool add_codes(Inbox& inbox, const Message& source, std::string_view text) {
  const std::vector<FoundCode> codes = find_result_codes(text);
  for (const FoundCode& code : codes) {
    const Message place =
        msg("result.line").with("file", source).with("line", static_cast<std::int64_t>(code.line));
    if (code.submission) {
      inbox.received.push_back({place, *code.submission});
    } else {
      inbox.remarks.push_back({RemarkKind::Damaged, place, code.failure});
    }
  }
  return !codes.empty();
}

void add_text(Inbox& inbox, const Message& source, std::string_view text) {
  Remark failure{RemarkKind::NoResult, source, msg("result.none-inside")};
  const bool names_the_format =
      text.find('"' + std::string(result_format_name) + '"') != std::string_view::npos;
  if (names_the_format || trimmed(text).starts_with('{')) {
    try {
      inbox.received.push_back({source, read_result_file(text)});
      return;
    } catch (const Error& error) {
      // It may still be a chat that was exported as JSON.
      failure = {RemarkKind::Damaged, source,
                 msg("result.damaged").with("cause", message_of(error))};
    }
  }
  if (!names_the_format && text.find("\"mangala-pack\"") != std::string_view::npos) {
    failure = {RemarkKind::NoResult, source, msg("result.is-pack")};
  }
  if (!add_codes(inbox, source, text)) {
    inbox.remarks.push_back(failure);
  }
}

}  // namespace

void Inbox::add(const Message& source, std::string_view bytes) {
  if (const Message objection = objection_to_binary(bytes); !objection.empty()) {
    remarks.push_back({RemarkKind::NoResult, source, objection});
    return;
  }
  if (bytes.size() > limits::file_bytes) {
    const auto most = static_cast<int>(limits::file_megabytes);
    remarks.push_back({RemarkKind::NoResult, source, msg("result.too-large").with("most", most)});
    return;
  }
  try {
    add_text(*this, source, utf8_text(bytes));
  } catch (const Error& error) {
    remarks.push_back({RemarkKind::Damaged, source, message_of(error)});
  }
}

}  // namespace mangala
