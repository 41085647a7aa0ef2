#include <algorithm>
#include <ostream>

#include "base/mapped.hpp"
#include "base/unicode.hpp"
#include "classroom/mark_words.hpp"
#include "cli/class_choice.hpp"
#include "cli/term_output.hpp"
#include "cli/text_layout.hpp"

namespace mangala::cli {
namespace {

constexpr std::size_t marks_in_a_line = 10;
constexpr std::size_t mark_width = 4;
constexpr std::size_t habits_printed = 5;

Message labelled(const Message& label, const Message& words) {
  return Message::joined({label, words}, ": ");
}

std::string grid_mark(const TermCell& cell) {
  if (cell.totals.asked > 0) {
    return std::to_string(cell.totals.percent());
  }
  if (cell.turnout == Turnout::NotSet) {
    return "";
  }
  return cell.turnout == Turnout::Missing ? "-" : "?";
}

void print_marks_from(const Request& request, const Term& term, std::size_t first) {
  const std::vector<std::string> headings =
      pupil_headings(request, mapped(term.pupils, std::mem_fn(&PupilTerm::pupil)));
  const std::size_t end = std::min(first + marks_in_a_line, term.columns.size());
  const std::string whole = request.say(msg("cli.class.term"));
  const std::size_t whole_width = count_characters(whole) + 2;
  std::ostream& out = request.streams.out;
  out << '\n' << padded_to("", count_characters(headings.front()) + 2) << whole;
  for (std::size_t column = first; column < end; ++column) {
    out << padded_before(std::to_string(column + 1), mark_width);
  }
  for (std::size_t row = 0; row < headings.size(); ++row) {
    const PupilTerm& pupil = term.pupils[row];
    out << '\n' << headings[row] << padded_before(grid_mark({.totals = pupil.totals}), whole_width);
    for (std::size_t column = first; column < end; ++column) {
      out << padded_before(grid_mark(pupil.cells[column]), mark_width);
    }
  }
  out << '\n';
}

void print_assignment(const Request& request, const Term& term, std::size_t column) {
  print_indented(
      request, labelled(numbered_title(term, column), describe_score(term.columns[column].totals)));
  std::vector<Message> missing;
  for (const PupilTerm& pupil : term.pupils) {
    if (pupil.cells[column].turnout == Turnout::Missing) {
      missing.push_back(pupil.pupil.label());
    }
  }
  if (!missing.empty()) {
    request.streams.out << "   ";
    print_indented(request, msg("report.missing")
                                .with("count", std::ssize(missing))
                                .with("names", Message::joined(missing, ", ")));
  }
}

Message describe_waiting(const ClassRecord& record, const WaitingResult& waiting) {
  const Message line = msg("cli.class.waiting-result")
                           .with("id", id_of(waiting.key))
                           .with("source", waiting.received.source)
                           .with("doubt", waiting.doubt);
  const std::vector<Message> likely =
      mapped(waiting.candidates, [&](PupilKey key) { return pupil_with_key(record, key).label(); });
  return likely.empty()
             ? line
             : Message::joined(
                   {line,
                    msg("cli.class.candidates").with("pupils", Message::joined(likely, ", "))});
}

}  // namespace

void print_term(const Request& request, const Term& term) {
  request.print(msg("cli.class.heading")
                    .with("class", term.class_name)
                    .with("pupils", std::ssize(term.pupils))
                    .with("assignments", std::ssize(term.columns)));
  if (term.columns.empty() || term.pupils.empty()) {
    for (const PupilTerm& pupil : term.pupils) {
      print_indented(request, pupil.pupil.label());
    }
    return;
  }
  request.print(msg("cli.class.score").with("score", describe_score(term.totals)));
  for (std::size_t first = 0; first < term.columns.size(); first += marks_in_a_line) {
    print_marks_from(request, term, first);
  }
  print_section(request, msg("cli.class.legend"));
  print_section(request, msg("cli.class.assignments"));
  for (std::size_t column = 0; column < term.columns.size(); ++column) {
    print_assignment(request, term, column);
  }
  std::vector<Message> habits = mapped(term.habits, describe_class_habit);
  habits.resize(std::min(habits.size(), habits_printed));
  print_list(request, msg("cli.class.commonest"), habits);
}

void print_pupil_term(const Request& request, const Term& term, const PupilTerm& pupil) {
  request.print(Message::joined({pupil.pupil.label(), Message::literal(term.class_name)}, ", "));
  request.print(msg("cli.class.score").with("score", describe_score(pupil.totals)));
  std::vector<Message> marks;
  for (std::size_t column = 0; column < term.columns.size(); ++column) {
    if (pupil.cells[column].turnout != Turnout::NotSet) {
      marks.push_back(labelled(numbered_title(term, column),
                               describe_mark(term.columns[column], pupil.cells[column])));
    }
  }
  print_list(request, msg("cli.class.assignments"), marks);
  print_list(request, msg("workbook.rules"), mapped(pupil.by_topic, [](const auto& rule) {
               return labelled(topic_name(rule.first), describe_score(of_those_tried(rule.second)));
             }));
  print_list(request, msg("workbook.habits"), mapped(pupil.habits, describe_own_habit));
}

void print_tray(const Request& request, const ClassRecord& record) {
  print_list(request, msg("cli.class.tray"), mapped(record.tray, [&](const WaitingResult& waiting) {
               return describe_waiting(record, waiting);
             }));
}

}  // namespace mangala::cli
