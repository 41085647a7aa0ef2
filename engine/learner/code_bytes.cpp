#include "learner/code_bytes.hpp"

#include <algorithm>
#include <charconv>

#include "base/unicode.hpp"
#include "learner/code_reader.hpp"
#include "pack/json.hpp"
#include "pack/limits.hpp"

namespace mangala {
namespace {

constexpr std::size_t time_bytes = 5;
constexpr std::size_t checksum_bytes = 4;
constexpr std::size_t id_digits = 16;
constexpr std::size_t choice_digits = 8;

// A deed's first byte is its place among Deed's alternatives, or one of these two.
constexpr std::uint64_t hashed_choice = 6;
constexpr std::uint64_t placed_stones = 7;
/// The text of a version follows, which holds for the rest of the question's deeds.
constexpr std::uint64_t deed_in_version = 0x20;
constexpr std::uint64_t deed_in_test = 0x40;
constexpr std::uint64_t last_deed = 0x80;

void append_number(std::string& bytes, std::uint64_t number, std::size_t size) {
  while (size-- > 0) {
    bytes += static_cast<char>(number >> (8 * size) & 0xFFU);
  }
}

void append_short_number(std::string& bytes, std::uint64_t number) {
  for (; number >= 0x80U; number >>= 7U) {
    append_number(bytes, number | 0x80U, 1);
  }
  append_number(bytes, number, 1);
}

void append_digits(std::string& bytes, const std::string& digits, std::size_t count) {
  std::uint64_t number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
  append_number(bytes, number, count / 2);
}

void append_text(std::string& bytes, std::string_view text) {
  bytes.append(text).push_back('\0');
}

void append_holes(std::string& bytes, const std::vector<Hole>& holes) {
  append_short_number(bytes, holes.size());
  for (const Hole hole : holes) {
    append_number(bytes, hole_code(hole), 1);
  }
}

void append_deed(std::string& bytes, const Deed& deed, std::uint64_t flags) {
  const auto* const picked = std::get_if<Picked>(&deed);
  const bool is_hashed = picked != nullptr && picked->choice.size() == choice_digits &&
                         picked->choice.find_first_not_of("0123456789abcdef") == std::string::npos;
  const std::uint64_t kind = std::holds_alternative<Placed>(deed) ? placed_stones : deed.index();
  append_number(bytes, (is_hashed ? hashed_choice : kind) | flags, 1);
  if (is_hashed) {
    append_digits(bytes, picked->choice, choice_digits);
  } else if (picked != nullptr) {
    append_text(bytes, picked->choice);
  } else if (const auto* const pointed = std::get_if<Pointed>(&deed)) {
    append_holes(bytes, pointed->holes);
  } else if (const auto* const sown = std::get_if<Sown>(&deed)) {
    append_holes(bytes, sown->holes);
  } else if (const auto* const played = std::get_if<Played>(&deed)) {
    append_short_number(bytes, played->moves.size());
    for (const Pit pit : played->moves) {
      append_number(bytes, static_cast<std::uint64_t>(pit.number), 1);
    }
  } else if (const auto* const placed = std::get_if<Placed>(&deed)) {
    append_short_number(bytes, placed->stones.size());
    for (const int stones : placed->stones) {
      append_number(bytes, static_cast<std::uint64_t>(stones), 1);
    }
  }
}

void append_answers(std::string& bytes, const Answers& all) {
  GivenAnswer before;
  for (const Answers& answers : by_question(all)) {
    const GivenAnswer& first = answers.front();
    const std::string step = first.place.substr(first.place.find('/') + 1);
    append_text(bytes, first.lesson() == before.lesson() ? "" : first.lesson());
    append_text(bytes, step == first.question ? "" : step);
    append_digits(bytes, first.question, id_digits);
    std::int64_t time = before.time;
    for (const GivenAnswer& answer : answers) {
      append_short_number(bytes, static_cast<std::uint64_t>(answer.time - time));
      time = answer.time;
      const bool names_version = &answer == &first && !answer.version.empty();
      append_deed(bytes, answer.deed,
                  (names_version ? deed_in_version : 0) |
                      (answer.mode == Mode::Test ? deed_in_test : 0) |
                      (&answer == &answers.back() ? last_deed : 0));
      if (names_version) {
        append_text(bytes, answer.version);
      }
    }
    before = first;
  }
}

/// Each of them is one byte, from `least` to `most`.
template <typename Make>
auto read_coded_items(CodeReader& reader, unsigned least, unsigned most, Make make) {
  std::vector<decltype(make(0U))> items;
  for (std::uint64_t count = reader.short_number(); count > 0 && !reader.damaged(); --count) {
    const auto code = static_cast<unsigned>(reader.number(1));
    reader.require(code >= least && code <= most);
    items.push_back(make(code));
  }
  reader.require(!items.empty());
  return items;
}

Deed read_coded_deed(CodeReader& reader, std::uint64_t kind) {
  const auto holes = [&] {
    return read_coded_items(reader, 0, hole_code({Side::North, Pit{max_pits}}), coded_hole);
  };
  const auto pit = [](unsigned code) {
    return Pit{static_cast<int>(code)};
  };
  switch (kind) {
    case 0:
      return WentOn{};
    case 1:
      return TookHint{};
    case 2:
      return Picked{reader.text()};
    case 3:
      return Pointed{holes()};
    case 4:
      return Sown{holes()};
    case 5:
      return Played{read_coded_items(reader, 1, max_pits, pit)};
    case placed_stones:
      return Placed{read_coded_items(reader, 0, max_stones,
                                     [](unsigned code) { return static_cast<int>(code); })};
    default:
      reader.require(kind == hashed_choice);
      return Picked{reader.digits(choice_digits)};
  }
}

Answers read_coded_answers(CodeReader& reader) {
  constexpr std::int64_t far_future = std::int64_t{1} << 52U;
  Answers answers;
  GivenAnswer first;
  while (!reader.at_end()) {
    const std::string lesson = reader.text();
    const std::string step = reader.text();
    GivenAnswer answer{.question = reader.digits(id_digits), .time = first.time};
    answer.place =
        (lesson.empty() ? first.lesson() : lesson) + "/" + (step.empty() ? answer.question : step);
    reader.require(count_characters(answer.place) <= 2 * limits::id_characters + 1);
    const std::size_t start = answers.size();
    for (std::uint64_t byte = 0; (byte & last_deed) == 0 && !reader.damaged();) {
      answer.time += static_cast<std::int64_t>(reader.short_number());
      reader.require(answer.time <= far_future);
      byte = reader.number(1);
      answer.mode = (byte & deed_in_test) != 0 ? Mode::Test : Mode::Practice;
      answer.deed = read_coded_deed(reader, byte % deed_in_version);
      if ((byte & deed_in_version) != 0) {
        answer.version = reader.text();
        reader.require(answer.version.size() <= longest_version);
      }
      answers.push_back(answer);
    }
    first = start < answers.size() ? answers[start] : first;
  }
  return united(std::move(answers), {});
}

}  // namespace

std::string with_code_checksum(std::string bytes) {
  append_number(bytes, crc32_of(bytes), checksum_bytes);
  return bytes;
}

std::string to_code_bytes(const Submission& submission) {
  std::string bytes;
  for (const std::string& text :
       {submission.pupil.name, submission.pupil.number, submission.pack}) {
    append_text(bytes, text);
  }
  append_number(bytes, static_cast<std::uint64_t>(submission.time), time_bytes);
  append_short_number(bytes, submission.ids.size());
  for (const std::string& id : submission.ids) {
    append_digits(bytes, id, id_digits);
  }
  append_answers(bytes, submission.answers);
  return with_code_checksum(std::move(bytes));
}

std::string name_in_code_bytes(std::string_view bytes) {
  CodeReader reader(bytes);
  const std::string name = reader.text();
  const bool is_utf8 = json_string(name).find("\uFFFD") == std::string::npos;
  return !reader.damaged() && is_utf8 && Pupil::tidied(name, "").name == name ? name : "";
}

std::optional<Submission> from_code_bytes(std::string_view bytes, int version) {
  const std::size_t size = std::max(bytes.size(), checksum_bytes) - checksum_bytes;
  if (CodeReader(bytes.substr(size)).number(checksum_bytes) != crc32_of(bytes.substr(0, size))) {
    return std::nullopt;
  }
  CodeReader reader(bytes.substr(0, size));
  const std::string name = reader.text();
  Submission submission{.pupil = Pupil::tidied(name, reader.text()),
                        .pack = shortened(reader.text(), limits::id_characters),
                        .time = static_cast<std::int64_t>(reader.number(time_bytes))};
  if (version == 1) {
    while (!reader.at_end()) {
      submission.taps.push_back(version1::read_coded_work(reader));
    }
  } else {
    const std::uint64_t ids = reader.short_number();
    reader.require(ids >= 1 && ids <= most_pupil_ids);
    while (submission.ids.size() < ids && !reader.damaged()) {
      submission.ids.push_back(reader.digits(id_digits));
    }
    submission.answers = read_coded_answers(reader);
  }
  if (reader.damaged() || submission.pupil.name.empty()) {
    return std::nullopt;
  }
  return submission;
}

}  // namespace mangala
