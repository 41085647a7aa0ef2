#include "classroom/csv.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "base/unicode.hpp"
#include "i18n/message.hpp"
#include "platform/encoding.hpp"

namespace mangala {
namespace {

/// In the order of Separator.
constexpr std::string_view separator_letters = ",;\t";

/// The one that most lines have. Names hold commas more often than the others, so they lose ties.
char likeliest_separator(std::string_view text) {
  const std::vector<std::string_view> lines = split_at(text, "\r\n");
  char best = ',';
  std::ptrdiff_t most = 1;
  for (const char letter : separator_letters) {
    const auto count = std::count_if(lines.begin(), lines.end(), [&](std::string_view line) {
      return trimmed(line).find(letter) != std::string_view::npos;
    });
    if (count >= most) {
      best = letter;
      most = count;
    }
  }
  return best;
}

/// Moves `at` from the opening quote to the closing one.
std::string read_quoted_cell(std::string_view text, std::size_t& at) {
  const std::string_view before = text.substr(0, at);
  std::string cell;
  for (++at; at < text.size(); ++at) {
    if (text[at] == '"' && !text.substr(at).starts_with("\"\"")) {
      return cell;
    }
    cell += text[at];
    at += text[at] == '"' ? 1U : 0U;
  }
  throw Error(msg("class-list.open-quote")
                  .with("line", 1 + std::count(before.begin(), before.end(), '\n')));
}

std::string inert_cell(std::string_view text) {
  std::string cell;
  // A spreadsheet that expects the other separator starts a cell after each of those.
  bool may_start_cell = true;
  for (const char letter : on_one_line(text)) {
    if (may_start_cell && std::string_view("=+-@").find(letter) != std::string_view::npos) {
      cell += '\'';
    }
    may_start_cell =
        letter == ',' || letter == ';' || (may_start_cell && (letter == ' ' || letter == '"'));
    cell.append(letter == '"' ? 2 : 1, letter);
  }
  return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

}  // namespace

std::vector<CsvRow> read_csv(std::string_view utf8) {
  const char separator = likeliest_separator(utf8);
  std::vector<CsvRow> rows(1);
  std::string cell;
  for (std::size_t at = 0; at <= utf8.size(); ++at) {
    const char letter = at < utf8.size() ? utf8[at] : '\n';
    if (letter == '"' && trimmed(cell).empty()) {
      cell = read_quoted_cell(utf8, at);
    } else if (letter == separator || letter == '\r' || letter == '\n') {
      rows.back().push_back(on_one_line(cell));
      cell.clear();
    } else {
      cell += letter;
    }
    if (letter == '\r' || letter == '\n') {
      const auto is_blank = [](const std::string& each) {
        return each.empty();
      };
      if (std::all_of(rows.back().begin(), rows.back().end(), is_blank)) {
        rows.pop_back();
      }
      rows.emplace_back();
    }
  }
  rows.pop_back();
  return rows;
}

std::string write_csv(const std::vector<CsvRow>& rows, Separator separator) {
  std::string text = "\uFEFF";
  for (const CsvRow& row : rows) {
    for (const std::string& cell : row) {
      text.append(&cell == row.data() ? 0 : 1,
                  separator_letters[static_cast<std::size_t>(separator)]);
      text += inert_cell(cell);
    }
    text += "\r\n";
  }
  return separator == Separator::Tab ? as_utf16(text) : text;
}

}  // namespace mangala
