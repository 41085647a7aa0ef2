#include "results/code_bytes.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "pack/json.hpp"
#include "pack/limits.hpp"
#include "text/stable_hash.hpp"
#include "text/unicode.hpp"

namespace mangala {
namespace {

constexpr std::size_t short_digits = 4;
constexpr std::size_t time_bytes = 5;
constexpr std::size_t checksum_bytes = 4;

// An action is one byte: six bits say what it is, and two say what it ends.
constexpr unsigned holes_of_a_side = 10;
constexpr unsigned first_button = 20;
constexpr unsigned first_option = 32;
constexpr unsigned ends_visit = 0x40;
constexpr unsigned ends_step = 0x80;
constexpr std::array coded_buttons{Command::Kind::Go, Command::Kind::Hint, Command::Kind::Undo,
                                   Command::Kind::Retry, Command::Kind::Reveal};
static_assert(max_pits < holes_of_a_side && first_option + limits::choices <= ends_visit);

std::uint32_t crc32_of(std::string_view bytes) {
  std::uint32_t crc = 0xFFFFFFFFU;
  for (const char byte : bytes) {
    crc ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) {
      crc = (crc >> 1U) ^ ((crc & 1U) != 0 ? 0xEDB88320U : 0);
    }
  }
  return ~crc;
}

void append_number(std::string& bytes, std::uint64_t number, std::size_t size) {
  while (size-- > 0) {
    bytes += static_cast<char>(number >> (8 * size) & 0xFFU);
  }
}

void append_short_form(std::string& bytes, const std::string& digits) {
  std::uint64_t number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
  append_number(bytes, number, short_digits / 2);
}

unsigned action_number(const Command& command) {
  if (command.kind == Command::Kind::Tap) {
    const unsigned row = command.hole.side() == Side::South ? 0 : holes_of_a_side;
    return row + static_cast<unsigned>(command.hole.is_store() ? 0 : command.hole.pit().number);
  }
  if (command.kind == Command::Kind::Choose) {
    return static_cast<unsigned>(
        std::min<std::size_t>(first_option + command.option, ends_visit - 1));
  }
  const auto* const button = std::find(coded_buttons.begin(), coded_buttons.end(), command.kind);
  return first_button + static_cast<unsigned>(button - coded_buttons.begin());
}

void append_work(std::string& bytes, const StepWork& work) {
  append_short_form(bytes, short_address(work.address));
  append_short_form(bytes, short_fingerprint(work.fingerprint));
  for (const Visit& visit : work.visits) {
    const unsigned ending = &visit == &work.visits.back() ? ends_visit | ends_step : ends_visit;
    for (const Command& command : visit) {
      append_number(bytes, action_number(command) | (&command == &visit.back() ? ending : 0), 1);
    }
  }
}

/// Once it has met bytes that no player writes, it gives only zeros and is `at_end`.
class CodeReader {
 public:
  explicit CodeReader(std::string_view bytes) : rest_(bytes) {}

  [[nodiscard]] bool at_end() const { return rest_.empty(); }
  [[nodiscard]] bool damaged() const { return damaged_; }

  std::uint64_t number(std::size_t size) {
    require(size <= rest_.size());
    std::uint64_t value = 0;
    for (; size > 0 && !at_end(); --size, rest_.remove_prefix(1)) {
      value = value << 8U | static_cast<unsigned char>(rest_.front());
    }
    return value;
  }

  std::string text() {
    std::string words;
    while (const std::uint64_t byte = number(1)) {
      words += static_cast<char>(byte);
    }
    return words;
  }

  StepWork work() {
    StepWork work{.address = short_form(), .fingerprint = short_form()};
    unsigned byte = ends_visit;
    while ((byte & ends_step) == 0 && !damaged_) {
      if ((byte & ends_visit) != 0) {
        work.visits.emplace_back();
      }
      byte = static_cast<unsigned>(number(1));
      work.visits.back().push_back(action(byte % ends_visit));
      require(work.visits.size() <= most_visits);
      require(work.visits.back().size() <= most_actions_in_visit);
    }
    return work;
  }

 private:
  void require(bool sound) {
    if (!sound) {
      damaged_ = true;
      rest_ = {};
    }
  }

  std::string short_form() {
    const std::uint64_t value = number(short_digits / 2);
    std::string digits;
    for (std::size_t place = short_digits; place-- > 0;) {
      digits += "0123456789abcdef"[value >> (4 * place) & 0xFU];
    }
    return digits;
  }

  Command action(unsigned code) {
    if (code >= first_option) {
      return Command::choose(code - first_option);
    }
    if (code >= first_button) {
      require(code - first_button < coded_buttons.size());
      return damaged_ ? Command() : Command{coded_buttons.at(code - first_button)};
    }
    const Side side = code < holes_of_a_side ? Side::South : Side::North;
    const auto pit = static_cast<int>(code % holes_of_a_side);
    return Command::tap(pit == 0 ? Hole::store(side) : Hole(side, Pit{pit}));
  }

  std::string_view rest_;
  bool damaged_ = false;
};

}  // namespace

std::string short_address(std::string_view address) {
  return short_fingerprint(stable_hash(address));
}

std::string short_fingerprint(std::string_view fingerprint) {
  return std::string(fingerprint.substr(std::max(fingerprint.size(), short_digits) - short_digits));
}

std::string with_code_checksum(std::string bytes) {
  append_number(bytes, crc32_of(bytes), checksum_bytes);
  return bytes;
}

std::string to_code_bytes(const Submission& submission) {
  std::string bytes;
  for (const std::string& text :
       {submission.pupil.name, submission.pupil.number, submission.pack}) {
    bytes.append(text).push_back('\0');
  }
  append_number(bytes, static_cast<std::uint64_t>(submission.time), time_bytes);
  for (const StepWork& work : submission.steps) {
    if (!work.visits.empty()) {
      append_work(bytes, work);
    }
  }
  return with_code_checksum(std::move(bytes));
}

std::string name_in_code_bytes(std::string_view bytes) {
  CodeReader reader(bytes);
  const std::string name = reader.text();
  const bool is_utf8 = json_string(name).find("\uFFFD") == std::string::npos;
  return !reader.damaged() && is_utf8 && Pupil::tidied(name, "").name == name ? name : "";
}

std::optional<Submission> from_code_bytes(std::string_view bytes) {
  const std::size_t size = std::max(bytes.size(), checksum_bytes) - checksum_bytes;
  if (CodeReader(bytes.substr(size)).number(checksum_bytes) != crc32_of(bytes.substr(0, size))) {
    return std::nullopt;
  }
  CodeReader reader(bytes.substr(0, size));
  const std::string name = reader.text();
  Submission submission{.pupil = Pupil::tidied(name, reader.text()),
                        .pack = shortened(reader.text(), limits::id_characters),
                        .time = static_cast<std::int64_t>(reader.number(time_bytes))};
  while (!reader.at_end()) {
    submission.steps.push_back(reader.work());
  }
  if (reader.damaged() || submission.pupil.name.empty()) {
    return std::nullopt;
  }
  return submission;
}

}  // namespace mangala
