#include <nlohmann/json.hpp>

#include "base/mapped.hpp"
#include "classroom/book/store.hpp"
#include "classroom/next/follow_up.hpp"
#include "classroom/next/recap.hpp"
#include "cli/class_choice.hpp"
#include "cli/class_verbs.hpp"
#include "cli/result_input.hpp"
#include "editor/export/web_page.hpp"
#include "platform/files.hpp"

namespace mangala::cli {
namespace {

PackFormat follow_up_format(const Request& request) {
  if (!request.flag("html")) {
    return {request.language};
  }
  return {request.language, ".html", [&request](const Pack& pack) {
            return exports::make_web_page(exports::select_lessons(pack, {}, {}),
                                          {request.language, !request.option("lang")}, {});
          }};
}

Exit run_class_follow_up(const Request& request) {
  const std::filesystem::path folder = request.required("output");
  Gradebook book(existing_book_file(request));
  const ClassRecord record = chosen_class(request, book);
  const TermOptions options{.progress = grading_progress(request), .findings = make_findings()};
  const Needs needs = find_needs(record, make_term(record, options));
  const Grouping grouping = request.flag("each") ? Grouping::EachPupil : Grouping::ByNeeds;
  const FollowUps made =
      make_follow_ups(record, needs, group_pupils(record, needs, grouping), time_now(), options);
  const Paths files = give_follow_ups(book, record, made, folder, follow_up_format(request));

  const auto pupil = [&](PupilKey key) {
    return pupil_with_id(key, pupil_with_key(record, key));
  };
  Json packs = Json::array();
  std::vector<Message> lines;
  for (std::size_t index = 0; index < files.size(); ++index) {
    const Assignment& given = made.packs[index];
    packs.push_back({{"file", files[index].string()},
                     {"pack", given.pack()->id},
                     {"pupils", mapped(given.only_for, pupil)}});
    lines.push_back(msg("cli.class.follow-up")
                        .with("file", files[index].string())
                        .with("pupils", pupil_names(record, given.only_for)));
  }
  if (files.empty()) {
    lines.push_back(msg("cli.class.no-follow-ups"));
  }
  const std::vector<Message> notes = describe_follow_ups(record, needs, made);
  lines.insert(lines.end(), notes.begin(), notes.end());
  return answer(
      request,
      {{"files", mapped(files, [](const auto& file) { return file.string(); })},
       {"follow_ups", packs},
       {"notes", mapped(notes, [&](const auto& note) { return note.in(request.language); })}},
      Message::joined(lines, "\n"));
}

Exit run_class_recap(const Request& request) {
  const std::string file = request.required("output");
  const ClassRecord record = chosen_class(request, Gradebook(existing_book_file(request)));
  claim_class_outputs(request, {{file, saved_pack_that(is_untouched_recap)}});
  const TermOptions options{.progress = grading_progress(request), .findings = make_findings()};
  const std::optional<Pack> recap =
      make_recap(record, find_needs(record, make_term(record, options)), options);
  if (!recap) {
    return answer(request, {{"files", Json::array()}}, msg("cli.class.no-recap"));
  }
  write_file_atomically(file, save_pack(*recap));
  return answer(request, {{"files", Json::array({file})}},
                msg("cli.class.recap").with("file", file));
}

}  // namespace

Verb class_follow_up_verb() {
  return {.name = "follow-up",
          .run = run_class_follow_up,
          .options = {"name", "output"},
          .flags = {"each", "html"}};
}

Verb class_recap_verb() {
  return {
      .name = "recap", .run = run_class_recap, .options = {"name", "output"}, .flags = {"force"}};
}

}  // namespace mangala::cli
