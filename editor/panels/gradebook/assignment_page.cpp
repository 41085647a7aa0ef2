#include <imgui.h>

#include <algorithm>

#include "base/mapped.hpp"
#include "classroom/report_words.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "platform/files.hpp"

namespace mangala::editor {

struct AssignmentPageView {
  std::string pack;
  /// With none, those of the assignment.
  std::vector<std::string> lessons;
  /// The one whose commonest wrong answer is on the board. The hardest, until one is chosen.
  std::optional<std::size_t> question;
  Derived<Report> report;
};

namespace {

void ask_to_save_csv(const OpenClass& open, const Report& report, Separator separator) {
  const Language language = open.ui.language;
  const Message name = Message::joined(
      {Message::literal(open.record->name), title_of(*report.pack), phrase("results.file-name")});
  const auto save = [&workspace = open.context.workspace,
                     bytes = report_csv(report, language, separator)](const auto& file) {
    write_file_atomically(file, bytes);
    workspace.set_notice(phrase("results.saved").with("file", file.string()));
  };
  const FileRequest request{.use = FileUse::Save,
                            .title = phrase("results.csv-title"),
                            .filter = phrase("results.csv-filter"),
                            .extensions = {".csv"},
                            .name = file_name_for(name.in(language), ".csv"),
                            .then = save};
  open.context.request([request](Workspace& workspace) { workspace.ask_for_file(request); });
}

void ask_to_remove_assignment(const OpenClass& open, const Assignment& assignment) {
  const std::string id = assignment.pack()->id;
  const auto is_for_it = [&id](const auto& result) {
    return result.received.submission.pack == id;
  };
  const ClassRecord& record = *open.record;
  std::int64_t results = std::count_if(record.tray.begin(), record.tray.end(), is_for_it);
  std::int64_t marks = 0;
  for (const PupilRecord& pupil : record.pupils) {
    results += std::count_if(pupil.results.begin(), pupil.results.end(), is_for_it);
    marks += std::count_if(pupil.paper_marks.begin(), pupil.paper_marks.end(),
                           [&id](const PaperMark& mark) { return mark.pack == id; });
  }
  const Message loss = phrase("book.remove.loss")
                           .with("pack", title_of(*assignment.pack()))
                           .with("results", results)
                           .with("marks", marks);
  confirm_loss(open.context.view, "book.remove", loss, [&desk = open.desk, key = record.key, id] {
    desk.change([key, id](Gradebook& book) { book.delete_assignment(key, id); });
  });
}

void draw_lesson_choice(Ui& ui, const Assignment& assignment, AssignmentPageView& page) {
  std::vector<Option> options{
      {"/all", phrase(assignment.lessons.empty() ? "results.all-lessons" : "book.set-lessons")}};
  Message shown = options.front().label;
  for (const Shared<Lesson>& lesson : assignment.pack()->lessons) {
    options.push_back({lesson->id, title_of(*lesson)});
    shown = page.lessons == std::vector{lesson->id} ? options.back().label : shown;
  }
  if (const auto chosen = ui.choice("results.lesson", shown, options)) {
    page.lessons.assign(*chosen == 0 ? 0 : 1, options[*chosen].name);
    page.question.reset();
  }
}

void draw_assignment_menu(const OpenClass& open, const Assignment& assignment,
                          const Report* report) {
  std::vector<Separator> separators;
  if (report != nullptr) {
    separators = mapped(separator_names.values(), std::identity());
  }
  std::stable_partition(separators.begin(), separators.end(),
                        [&](Separator each) { return each == usual_separator(open.ui.language); });
  std::vector<Option> options = mapped(separators, [](Separator each) {
    return Option{separator_names.of(each),
                  phrase("results.separator." + separator_names.of(each))};
  });
  options.push_back({"lessons", phrase("book.lessons")});
  options.push_back({"remove", phrase("book.remove")});
  const auto chosen = open.ui.choice("book.assignment", phrase("book.assignment"), options);
  if (!chosen) {
    return;
  }
  if (*chosen < separators.size()) {
    ask_to_save_csv(open, *report, separators[*chosen]);
  } else {
    (*chosen == separators.size() ? ask_for_lessons : ask_to_remove_assignment)(open, assignment);
  }
}

void draw_assignment_title(const OpenClass& open, const Assignment& assignment,
                           const Report* report) {
  Ui& ui = open.ui;
  if (!ImGui::BeginTable("title", 3)) {
    return;
  }
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed,
                          ui.button_width(phrase("book.paper")));
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed,
                          ui.button_width(phrase("book.assignment")) + ui.px(16));
  ImGui::TableNextColumn();
  ui.paragraph("results.pack", title_of(*assignment.pack()), palette::text, &ui.fonts.title);
  ImGui::TableNextColumn();
  if (ui.button("book.paper")) {
    open.go_to({BookPage::Paper, open.place.pack});
  }
  ImGui::TableNextColumn();
  draw_assignment_menu(open, assignment, report);
  ImGui::EndTable();
}

void draw_report_lead(const OpenClass& open, const Report& report) {
  Ui& ui = open.ui;
  ui.paragraph("results.first-time", describe_first_time(report), palette::good, &ui.fonts.bold);
  const bool all_in = report.missing().empty();
  ui.paragraph(
      "results.turnout",
      Message::joined({describe_turnout(report), all_in ? describe_missing(report) : Message()}),
      palette::soft);
  if (!all_in) {
    ui.paragraph("results.missing", describe_missing(report), palette::warning);
  }
  const Message remarks = phrase("book.remarks").with("count", std::ssize(report.remarks));
  if (!report.remarks.empty() && ui.button("book.remarks", remarks, {.small = true})) {
    show_notes(open.context.view, remarks, mapped(report.remarks, std::mem_fn(&Remark::sentence)));
  }
}

/// A report has a row for each pupil whom the assignment is for, in the record's order.
void open_pupil_of_row(const OpenClass& open, const Assignment& assignment, std::size_t row) {
  const std::vector<PupilKey>& only = assignment.only_for;
  for (const PupilRecord& pupil : open.record->pupils) {
    if ((only.empty() || std::count(only.begin(), only.end(), pupil.key) > 0) && row-- == 0) {
      return open.go_to({BookPage::Pupil, open.place.pack, pupil.key});
    }
  }
}

}  // namespace

void draw_assignment_page(const OpenClass& open, const Assignment& assignment, view::Rect area) {
  Ui& ui = open.ui;
  if (!open.view.assignment || open.view.assignment->pack != open.place.pack) {
    open.view.assignment = std::make_shared<AssignmentPageView>();
    open.view.assignment->pack = open.place.pack;
  }
  AssignmentPageView& page = *open.view.assignment;
  std::erase_if(page.lessons, [&](const std::string& id) {
    return !find_by_id(assignment.pack()->lessons, id).has_value();
  });
  const Report* const report = page.report.get(
      open.desk, page.lessons.empty() ? "" : page.lessons.front(),
      [assignment, lessons = page.lessons](const ClassRecord& record, const TermOptions& options) {
        return make_report(record, assignment, lessons, options);
      });
  const bool has_questions = report != nullptr && !report->questions.empty();
  std::size_t question = 0;
  if (has_questions) {
    question = std::min(page.question.value_or(report->hardest.empty() ? 0 : report->hardest[0]),
                        report->questions.size() - 1);
  }
  const std::size_t shown = question;
  if (has_questions && report->totals.tried > 0) {
    const Panel panel("results-mistakes", area.cut_right(std::round(area.width * 0.32F)));
    draw_report_mistakes(ui, *report, question);
    area.cut_right(ui.px(6));
  }
  const Panel panel("results", area);
  draw_assignment_title(open, assignment, report);
  if (assignment.pack()->lessons.size() > 1) {
    draw_lesson_choice(ui, assignment, page);
  }
  if (report != nullptr) {
    draw_report_lead(open, *report);
  }
  if (const auto row = has_questions ? draw_report_grid(ui, *report, question) : std::nullopt) {
    open_pupil_of_row(open, assignment, *row);
  }
  if (question != shown) {
    page.question = question;
  }
}

}  // namespace mangala::editor
