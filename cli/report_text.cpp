#include <algorithm>
#include <ostream>

#include "base/mapped.hpp"
#include "base/unicode.hpp"
#include "classroom/report_words.hpp"
#include "cli/report_output.hpp"
#include "cli/text_board.hpp"
#include "cli/text_layout.hpp"
#include "lesson/steps/quiz.hpp"

namespace mangala::cli {
namespace {

/// In the order of Grade.
constexpr std::string_view grade_signs = ".+?~x*-";
constexpr std::size_t hardest_printed = 5;

char grade_sign(Grade grade) {
  return grade_signs[static_cast<std::size_t>(grade)];
}

std::vector<std::string> row_headings(const Request& request, const Report& report) {
  return pupil_headings(request, mapped(report.pupils, std::mem_fn(&PupilReport::pupil)));
}

void print_scores(const Request& request, const Report& report) {
  const std::vector<std::string> headings = row_headings(request, report);
  for (std::size_t row = 0; row < headings.size(); ++row) {
    const Totals& totals = report.pupils[row].totals;
    if (report.pupils[row].handed_in) {
      const std::string score =
          std::to_string(totals.first_time) + "/" + std::to_string(totals.asked);
      const std::string percent =
          totals.asked == 0 ? ""
                            : request.say(msg("report.percent").with("percent", totals.percent()));
      // A lone test with no points has said it all in its score.
      const std::string points =
          report.has_points() || report.lessons.size() > 1
              ? request.say(describe_points(report.lessons, report.pupils[row].lessons))
              : "";
      request.streams.out << headings[row] << padded_before(score, 9) << padded_before(percent, 6)
                          << (points.empty() ? "" : "  ") << points << '\n';
    }
  }
}

void print_lesson_grid(const Request& request, const Report& report, std::size_t first,
                       std::size_t end) {
  const StepRef& lesson = report.questions[first].ref;
  const std::vector<std::string> headings = row_headings(request, report);
  const std::size_t width = std::to_string(report.questions[end - 1].ref.step_index + 1).size() + 1;
  std::ostream& out = request.streams.out;
  print_section(request, Message::joined({Message::literal(std::to_string(lesson.lesson_index + 1)),
                                          title_of(lesson.lesson())},
                                         ". "));
  out << padded_to("", count_characters(headings.front()) + 1);
  for (std::size_t column = first; column < end; ++column) {
    out << padded_before(std::to_string(report.questions[column].ref.step_index + 1), width);
  }
  out << '\n';
  for (std::size_t row = 0; row < headings.size(); ++row) {
    if (!report.pupils[row].handed_in) {
      continue;
    }
    out << headings[row] << ' ';
    for (std::size_t column = first; column < end; ++column) {
      out << padded_before({grade_sign(report.pupils[row].answers[column].grade)}, width);
    }
    out << '\n';
  }
}

void print_grids(const Request& request, const Report& report) {
  const std::vector<QuestionReport>& questions = report.questions;
  std::size_t first = 0;
  for (std::size_t end = 1; end <= questions.size(); ++end) {
    if (end == questions.size() ||
        questions[end].ref.lesson_index != questions[first].ref.lesson_index) {
      print_lesson_grid(request, report, std::exchange(first, end), end);
    }
  }
  request.streams.out << '\n';
  for (const Grade grade : grade_names.values()) {
    print_indented(request,
                   Message::joined({Message::literal({grade_sign(grade)}), grade_name(grade)}));
  }
}

void print_commonest_wrong(const Request& request, const QuestionReport& question) {
  const WrongAnswer& wrong = question.commonest_wrong.value();
  print_section(request, Message::joined({question_name(question), question.prompt}, ": "));
  if (!question.ref.step().is<QuizStep>() || question.ref.step().position) {
    request.print(text_board(wrong.board.position, wrong.bottom, msg("report.pupil"),
                             msg("person.opponent")));
  }
  request.print(describe_commonest_wrong(question));
  request.print(msg("report.explanation").with("why", wrong.why));
}

void print_hardest(const Request& request, const Report& report) {
  if (report.hardest.empty()) {
    return;
  }
  print_section(request, msg("report.hardest"));
  const QuestionReport* most_shared = nullptr;
  for (std::size_t rank = 0; rank < report.hardest.size(); ++rank) {
    const QuestionReport& question = report.questions[report.hardest[rank]];
    if (rank < hardest_printed) {
      print_indented(
          request, Message::joined({question_name(question), describe_difficulty(question)}, ": "));
    }
    if (question.commonest_wrong_pupils >
        (most_shared == nullptr ? 0 : most_shared->commonest_wrong_pupils)) {
      most_shared = &question;
    }
  }
  if (most_shared != nullptr) {
    print_commonest_wrong(request, *most_shared);
  }
}

}  // namespace

void print_class_report(const Request& request, const Report& report) {
  request.print(describe_first_time(report));
  request.print(Message::joined({title_of(*report.pack), describe_turnout(report)}, ": "));
  if (report.has_class_list) {
    request.print(describe_missing(report));
  }
  if (report.pupils.size() > report.missing().size()) {
    request.streams.out << '\n';
    print_scores(request, report);
  }
  if (!report.topics.empty()) {
    print_grids(request, report);
    print_hardest(request, report);
    print_section(request, msg("report.by-rule"));
  }
  for (const TopicReport& topic : report.topics) {
    print_indented(request, describe_topic(topic));
  }
  print_remarks(request, report.remarks);
}

void print_remarks(const Request& request, const std::vector<Remark>& remarks) {
  print_list(request, msg("report.remarks"), mapped(remarks, std::mem_fn(&Remark::sentence)));
}

}  // namespace mangala::cli
