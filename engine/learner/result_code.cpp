#include "learner/result_code.hpp"

#include <algorithm>
#include <array>

#include "base/letters.hpp"
#include "base/pasted.hpp"
#include "base/unicode.hpp"
#include "learner/code_bytes.hpp"

namespace mangala {
namespace {

constexpr std::string_view code_mark = "MANGALA";
/// Crockford's base 32.
constexpr std::string_view code_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// What a retyped code may be made of. The narrowest comes first, since it mistakes the fewest of
/// a chat's words for letters of the code.
constexpr std::array<std::string_view, 5> code_spellings{
    code_alphabet, "0123456789abcdefghjkmnpqrstvwxyz", "0123456789ABCDEFGHIJKLMNOPQRSTVWXYZ",
    "0123456789abcdefghijklmnopqrstvwxyz",
    "0123456789ABCDEFGHIJKLMNOPQRSTVWXYZabcdefghijklmnopqrstvwxyz"};
constexpr std::size_t length_letters = 4;
constexpr int most_codes_in_text = 20'000;

/// In capitals, with 0 for O, and 1 for I and L.
std::string as_code_letters(std::string_view typed) {
  std::string letters = ascii_upper(typed);
  for (char& letter : letters) {
    letter = letter == 'O' ? '0' : letter;
    letter = letter == 'I' || letter == 'L' ? '1' : letter;
  }
  return letters;
}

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
  CodeLetters(const std::vector<std::string_view>& lines, int version, std::string_view spelling)
      : version_(version), spelling_(spelling) {
    for (std::size_t index = 0; index < lines.size() && goes_on(); ++index) {
      if (index == 0) {
        take_words(lines[index]);
      } else {
        take_later_line(lines[index]);
      }
    }
  }

  [[nodiscard]] const std::optional<Submission>& submission() const { return submission_; }

  [[nodiscard]] std::string sender() const { return name_in_code_bytes(bytes_of(longest_)); }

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
      const std::size_t stranger = word.find_first_not_of(spelling_);
      letters_ += as_code_letters(word.substr(0, stranger));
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
  std::string_view spelling_;
  std::string letters_;
  /// With any word that was refused, to learn whose a damaged code is.
  std::string longest_;
  int endings_tried_ = 0;
  std::optional<Submission> submission_;
};

struct CodeStart {
  std::size_t at = 0;
  std::string version;
  std::size_t first_letter = 0;
};

/// A file's name or a class, such as `mangala5-a`, is too short to be a code in lower case.
bool may_start_code(std::string_view text) {
  constexpr std::size_t shortest_first_word = 20;
  const std::string_view word = text.substr(0, shortest_first_word);
  const std::size_t letters = word.find('-') + 1;
  const bool starts_with_length = word.substr(letters).starts_with('0');
  return text.starts_with(code_mark) || starts_with_length ||
         (word.size() == shortest_first_word &&
          word.find_first_not_of(code_spellings.back(), letters) == std::string_view::npos);
}

std::vector<CodeStart> code_starts(std::string_view text) {
  const std::string lower = ascii_lower(text);
  const std::string mark = ascii_lower(code_mark);
  std::vector<CodeStart> starts;
  for (std::size_t at = lower.find(mark); at != std::string::npos; at = lower.find(mark, at + 1)) {
    const std::string next = as_code_letters(text.substr(at + mark.size(), 3));
    const std::size_t hyphen = next.find('-');
    if (hyphen != std::string::npos && is_all_digits(next.substr(0, hyphen)) &&
        may_start_code(text.substr(at))) {
      starts.push_back({at, next.substr(0, hyphen), at + mark.size() + hyphen + 1});
    }
  }
  return starts;
}

FoundCode read_code(std::size_t line, std::string_view version, std::string_view text) {
  if (version != "1" && version != "2") {
    return {.line = line, .failure = msg("result.code-newer")};
  }
  const std::vector<std::string_view> lines = split_at(text, "\r\n");
  std::string name;
  for (const std::string_view spelling : code_spellings) {
    const CodeLetters letters(lines, version.front() - '0', spelling);
    if (letters.submission()) {
      return {line, letters.submission()};
    }
    name = name.empty() ? letters.sender() : name;
  }
  const Message sender = name.empty() ? Message() : msg("result.code-from").with("name", name);
  return {.line = line, .failure = Message::joined({msg("result.code-damaged"), sender})};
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
