#include "pack/check.hpp"

#include <nlohmann/json.hpp>

#include "cli/verbs.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"

namespace mangala::cli {
namespace {

CheckProgress progress_line(const Request& request) {
  return [&request](std::size_t done, std::size_t total) {
    const Message line = msg("cli.check.progress")
                             .with("done", static_cast<std::int64_t>(done))
                             .with("total", static_cast<std::int64_t>(total));
    request.show_progress(done < total ? line : Message());
  };
}

Json as_json(const Request& request, const std::string& file, const Problem& problem) {
  Json object = {{"file", file},
                 {"severity", severity_names.of(problem.severity)},
                 {"path", problem.path},
                 {"message", problem.message.in(request.language)}};
  if (problem.place) {
    object["line"] = problem.place->line;
    object["column"] = problem.place->column;
  }
  return object;
}

void print_report(const Request& request, const std::string& file, const Problems& problems) {
  int errors = 0;
  for (const Problem& problem : problems) {
    errors += problem.severity == Severity::Error ? 1 : 0;
    const Message severity = msg("cli.check." + severity_names.of(problem.severity));
    request.print(Message::joined({Message::literal(file), severity, located(problem)}, ": "));
  }
  request.print(msg(problems.empty() ? "cli.check.clean" : "cli.check.summary")
                    .with("file", file)
                    .with("errors", errors)
                    .with("warnings", static_cast<int>(problems.size()) - errors));
}

Problems problems_of(const Request& request, std::string bytes, Budget budget) {
  try {
    bytes = in_utf8(std::move(bytes), request.decoder());
  } catch (const Error& error) {
    return {{Severity::Error, "", message_of(error)}};
  }
  return check_file(bytes, budget, progress_line(request));
}

Exit run_check(const Request& request) {
  const Budget budget = request.budget();
  Exit status = Exit::Fine;
  std::vector<Json> all;
  for (const std::string& file : request.files) {
    Problems problems;
    try {
      problems = problems_of(request, read_file(file), budget);
      status = std::max(status, has_errors(problems) ? Exit::PackErrors : Exit::Fine);
      if (!request.json) {
        print_report(request, file, problems);
      }
    } catch (const Error& unreadable) {
      request.complain(message_of(unreadable));
      problems = {{Severity::Error, "", message_of(unreadable)}};
      status = Exit::Unusable;
    }
    for (const Problem& problem : problems) {
      all.push_back(as_json(request, file, problem));
    }
  }
  if (request.json) {
    request.print_json({{"problems", all}});
  }
  return status;
}

}  // namespace

Verb check_verb() {
  return {.name = "check", .run = run_check, .options = {"budget"}, .files = Files::Several};
}

}  // namespace mangala::cli
