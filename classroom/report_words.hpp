#pragma once

#include <string>

#include "classroom/csv.hpp"
#include "classroom/report.hpp"

// The report's sentences, which the command and the editor share, and its spreadsheet.

namespace mangala {

/// The places of the lessons that are marked in points: tests, and any with points.
std::vector<std::size_t> scored_lessons(const std::vector<LessonTotals>& lessons);

/// "Right first time, without hints: 72% (36 of 50 answers)".
Message describe_first_time(const Report& report);
/// "14/20 points".
Message describe_points(const Totals& totals);
/// One pupil's mark in each of the scored lessons that they were asked, titled if there are
/// several.
Message describe_points(const std::vector<LessonTotals>& lessons, const std::vector<Totals>& own);
/// How many have handed in, and how many questions there are.
Message describe_turnout(const Report& report);
/// Empty with no class list.
Message describe_missing(const Report& report);

Message describe_progress(std::size_t done, std::size_t total);

Message grade_name(Grade grade);
/// "3.4": the lesson's number and the step's, as the player counts them.
std::string question_number(const QuestionReport& question);
/// Its number and its title, or else its type.
Message question_name(const QuestionReport& question);
Message describe_difficulty(const QuestionReport& question);
/// The question must have one.
Message describe_commonest_wrong(const QuestionReport& question);
Message describe_topic(const TopicReport& topic);

/// A row for each pupil and a column for each question. Its only numbers are whole ones, so that
/// no spreadsheet takes one for a date or misreads a decimal mark.
std::string report_csv(const Report& report, Language language, Separator separator);
/// Whether the rows are such a file's, agree with themselves and the pack's points, and have
/// nothing added.
bool is_untouched_report(const std::vector<CsvRow>& rows, const Shared<Pack>& pack);

}  // namespace mangala
