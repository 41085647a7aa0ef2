#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/mapped.hpp"
#include "classroom/term/term.hpp"
#include "cli/class_choice.hpp"
#include "cli/class_verbs.hpp"
#include "cli/report_output.hpp"
#include "cli/result_input.hpp"
#include "cli/term_output.hpp"

namespace mangala::cli {
namespace {

std::optional<Assignment> assignment_wanted(const Request& request) {
  if (!request.option("pack")) {
    if (request.option("lesson") || request.flag("new")) {
      throw Error(msg("cli.required").with("option", "--pack"));
    }
    return std::nullopt;
  }
  const Shared<Pack> pack = read_pack_argument(request, request.required("pack"));
  const std::vector<std::size_t> lessons = chosen_lessons(request, *pack);
  require_keys(*pack, lessons);
  return Assignment{{pack},
                    mapped(lessons, [&](auto lesson) { return pack->lessons[lesson]->id; })};
}

void leave_out_other_packs(Inbox& inbox, const Shared<Pack>& pack) {
  const auto is_other = [&](const Received& each) {
    return each.submission.pack != pack->id;
  };
  Inbox others{.remarks = inbox.remarks};
  std::copy_if(inbox.received.begin(), inbox.received.end(), std::back_inserter(others.received),
               is_other);
  std::erase_if(inbox.received, is_other);
  // A report on them alone has only its remarks.
  inbox.remarks = make_report(pack, others).remarks;
}

bool has_arrived(const Received& stored, const Inbox& inbox) {
  const Submission& own = stored.submission;
  return std::any_of(inbox.received.begin(), inbox.received.end(), [&](const Received& each) {
    const Submission& other = each.submission;
    return other.time == own.time && other.pack == own.pack && other.ids == own.ids &&
           other.pupil == own.pupil;
  });
}

/// What only marking can tell of the results that have just come.
std::vector<Remark> remarks_of_marking(const Request& request, const ClassRecord& record,
                                       const Inbox& inbox) {
  std::vector<PupilRecord> everybody = record.pupils;
  for (const WaitingResult& waiting : record.tray) {
    everybody.push_back(
        {.pupil = waiting.received.submission.pupil, .results = {{waiting.key, waiting.received}}});
  }
  std::vector<Remark> remarks;
  for (Assignment assignment : record.assignments) {
    const auto is_news = [&](const FiledResult& result) {
      return result.received.submission.pack == assignment.pack()->id &&
             has_arrived(result.received, inbox);
    };
    ClassRecord part;
    std::copy_if(everybody.begin(), everybody.end(), std::back_inserter(part.pupils),
                 [&](const PupilRecord& pupil) {
                   return std::any_of(pupil.results.begin(), pupil.results.end(), is_news);
                 });
    if (!part.pupils.empty()) {
      assignment.only_for.clear();
      const Report report =
          make_report(part, assignment, {}, {.progress = grading_progress(request)});
      std::copy_if(report.remarks.begin(), report.remarks.end(), std::back_inserter(remarks),
                   [](const Remark& remark) {
                     return remark.kind == RemarkKind::OtherVersion ||
                            remark.kind == RemarkKind::PupilsCopy;
                   });
    }
  }
  return remarks;
}

bool has_pack(const ClassRecord& record, const Pack& pack) {
  return std::any_of(record.assignments.begin(), record.assignments.end(),
                     [&](const Assignment& each) { return each.pack()->id == pack.id; });
}

/// Beside other classes an unknown name may be a slip of the hand, so it takes `--new`.
bool starts_class(const Request& request, const Gradebook& book) {
  const std::optional<std::string> name = request.option("name");
  if (request.flag("new") || (name && request.option("pack") && book.classes().empty())) {
    return !book.find_class(request.required("name"));
  }
  if (name && request.option("pack") && !book.find_class(*name)) {
    throw Error(Message::joined(
        {describe_class_choice(name, book.classes()), msg("cli.class.use-new")}, "\n"));
  }
  return false;
}

Exit run_class_add(const Request& request) {
  const std::optional<Assignment> wanted = assignment_wanted(request);
  Gradebook book(wanted && request.option("name") ? book_file(request)
                                                  : existing_book_file(request));
  Paths own_files = files_of_options(request, {"pack"});
  own_files.push_back(book_file(request));
  Inbox inbox = gather_results(request, own_files);
  if (starts_class(request, book)) {
    book.enrol({{request.required("name")}});
    request.complain(msg("cli.class.started")
                         .with("class", request.required("name"))
                         .with("file", book_file(request).string()));
  }
  ClassRecord record = chosen_class(request, book);
  std::vector<Assignment> assignments;
  if (wanted) {
    leave_out_other_packs(inbox, wanted->pack());
    // The wrong pack would otherwise become an assignment that everybody has missed.
    if (!inbox.received.empty() || has_pack(record, *wanted->pack())) {
      assignments.push_back(*wanted);
    } else {
      request.complain(msg("cli.class.not-assigned").with("pack", title_of(*wanted->pack())));
    }
  }
  Filing filing = book.file_results(record.key, inbox, assignments);
  record = book.load(record.key);
  for (const Remark& remark : remarks_of_marking(request, record, inbox)) {
    filing.remarks.push_back(remark);
  }
  if (request.json) {
    request.print_json({{"class", record.name},
                        {"filed", filing.filed},
                        {"known", filing.known},
                        {"waiting", filing.waiting},
                        {"remarks", remarks_as_json(filing.remarks, request.language)},
                        {"tray", tray_as_json(record, request.language)}});
    return Exit::Fine;
  }
  request.print(msg("cli.class.filed")
                    .with("class", record.name)
                    .with("filed", filing.filed)
                    .with("known", filing.known)
                    .with("waiting", filing.waiting));
  print_remarks(request, filing.remarks);
  print_tray(request, record);
  return Exit::Fine;
}

}  // namespace

Verb class_add_verb() {
  return {.name = "add",
          .run = run_class_add,
          .options = {"name", "pack", "lesson"},
          .flags = {"new"},
          .files = Files::Several,
          .files_name = "results"};
}

}  // namespace mangala::cli
