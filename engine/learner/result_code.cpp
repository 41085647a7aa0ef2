#include "learner/result_code.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "base/pasted.hpp"
#include "learner/code_bytes.hpp"

namespace mangala {
namespace {

constexpr std::string_view code_mark = "MANGALA";
/// Crockford's base 32.
constexpr std::string_view code_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t length_letters = 4;
constexpr int most_codes_in_text = 20'000;

std::string spelled_in_code(std::string_view bytes) {
  std::string letters;
  unsigned held = 0;
  unsigned bits = 0;
  for (const char byte : bytes) {
    held = (held & 0xFFU) << 8U | static_cast<unsigned char>(byte);
    for (bits += 8; bits >= 5; bits -= 5) {
      letters += code_alphabet[held >> (bits - 5) & 31U];
    }
  }
  if (bits > 0) {
    letters += code_alphabet[held << (5 - bits) & 31U];
  }
  return letters;
}

std::string bytes_spelled_by(std::string_view letters) {
  std::string bytes;
  unsigned held = 0;
  unsigned bits = 0;
  for (const char letter : letters) {
    held = (held & 0xFFU) << 5U | static_cast<unsigned>(code_alphabet.find(letter));
    bits += 5;
    if (bits >= 8) {
      bits -= 8;
      bytes += static_cast<char>(held >> bits & 0xFFU);
    }
  }
  return bytes;
}

/// Collects one code's letters from among a chat's names and times.
class CodeLetters {
 public:
  CodeLetters(std::string_view text, int version) : version_(version) {
    const std::vector<std::string_view> lines = split_at(text, "\r\n");
    for (std::size_t index = 0; index < lines.size() && goes_on(); ++index) {
      if (index == 0) {
        take_words(lines[index]);
      } else {
        take_later_line(lines[index]);
      }
    }
  }

  [[nodiscard]] const std::optional<Submission>& submission() const { return submission_; }

  [[nodiscard]] Message failure() const {
    const std::string name = name_in_code_bytes(bytes_of(longest_));
    const Message sender = name.empty() ? Message() : msg("result.code-from").with("name", name);
    return submission_ ? Message() : Message::joined({msg("result.code-damaged"), sender});
  }

 private:
  static std::string bytes_of(std::string_view letters) {
    return bytes_spelled_by(letters.substr(std::min(length_letters, letters.size())));
  }

  [[nodiscard]] bool goes_on() const {
    constexpr int most_endings_tried = 20;
    return !submission_ && endings_tried_ < most_endings_tried;
  }

  /// It may be a new message, which starts with `[10:31] Ali: ` or the like.
  void take_later_line(std::string_view line) {
    const std::size_t before = letters_.size();
    take_words(line);
    for (const std::string_view end_of_heading : {"] ", ": "}) {
      const std::size_t at = line.find(end_of_heading);
      if (!submission_ && at != std::string_view::npos) {
        line.remove_prefix(at + end_of_heading.size());
        letters_.resize(before);
        take_words(line);
      }
    }
  }

  [[nodiscard]] std::size_t wanted() const {
    std::size_t length = 0;
    for (const char letter : letters_.substr(0, length_letters)) {
      length = length * code_alphabet.size() + code_alphabet.find(letter);
    }
    return length_letters + length;
  }

  /// Stops at the first word that is no part of a code. Mail adds `>` and `=` at line breaks.
  void take_words(std::string_view line) {
    for (const std::string_view word : split_at(line, " \t>=")) {
      const std::size_t before = letters_.size();
      const std::size_t stranger = word.find_first_not_of(code_alphabet);
      letters_ += word.substr(0, stranger);
      if (before == longest_.size()) {
        longest_.append(letters_, before);
      }
      const bool is_long_enough = letters_.size() >= wanted();
      if (is_long_enough) {
        // A time may look like the code's last letters, and only the checksum can tell.
        submission_ = from_code_bytes(bytes_of(letters_.substr(0, wanted())), version_);
        ++endings_tried_;
      }
      if (is_long_enough || stranger != std::string_view::npos) {
        letters_.resize(before);
        return;
      }
    }
  }

  int version_;
  std::string letters_;
  /// With any word that was refused, to learn whose a damaged code is.
  std::string longest_;
  int endings_tried_ = 0;
  std::optional<Submission> submission_;
};

struct CodeStart {
  std::size_t at = 0;
  std::string_view version;
  std::size_t first_letter = 0;
};

std::vector<CodeStart> code_starts(std::string_view text) {
  std::vector<CodeStart> starts;
  for (std::size_t at = text.find(code_mark); at != std::string_view::npos;
       at = text.find(code_mark, at + 1)) {
    const std::string_view next = text.substr(at + code_mark.size(), 3);
    const std::size_t hyphen = next.find('-');
    if (hyphen != std::string_view::npos && is_all_digits(next.substr(0, hyphen))) {
      starts.push_back({at, next.substr(0, hyphen), at + code_mark.size() + hyphen + 1});
    }
  }
  return starts;
}

FoundCode read_code(std::size_t line, std::string_view version, std::string_view text) {
  if (version != "1" && version != "2") {
    return {.line = line, .failure = msg("result.code-newer")};
  }
  const CodeLetters letters(text, version.front() - '0');
  return {line, letters.submission(), letters.failure()};
}

}  // namespace

std::string write_result_code(const Submission& submission) {
  const std::string letters = spelled_in_code(to_code_bytes(submission));
  std::string code = std::string(code_mark) + std::to_string(result_version) + "-";
  for (std::size_t place = length_letters; place-- > 0;) {
    code += code_alphabet[letters.size() >> (5 * place) & 31U];
  }
  return code + letters;
}

std::vector<FoundCode> find_result_codes(std::string_view text) {
  const std::string visible = without_unseen_marks(text);
  const std::string_view chat = visible;
  const std::vector<CodeStart> starts = code_starts(chat);
  std::vector<FoundCode> codes;
  std::size_t line = 1;
  for (std::size_t index = 0; index < starts.size(); ++index) {
    const CodeStart& start = starts[index];
    const std::size_t previous = index == 0 ? 0 : starts[index - 1].at;
    const std::string_view passed = chat.substr(previous, start.at - previous);
    line += static_cast<std::size_t>(std::count(passed.begin(), passed.end(), '\n'));
    if (index == most_codes_in_text) {
      codes.push_back({line, {}, msg("result.too-many-codes").with("most", most_codes_in_text)});
      break;
    }
    const std::size_t end = index + 1 < starts.size() ? starts[index + 1].at : chat.size();
    codes.push_back(
        read_code(line, start.version, chat.substr(start.first_letter, end - start.first_letter)));
  }
  return codes;
}

}  // namespace mangala
