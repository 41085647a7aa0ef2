#include <chrono>
#include <nlohmann/json.hpp>

#include "cli/interrupt.hpp"
#include "cli/verbs.hpp"
#include "explain/words.hpp"
#include "mangala/notation.hpp"
#include "platform/solve_run.hpp"
#include "platform/solver_system.hpp"
#include "platform/spread.hpp"
#include "rules/position.hpp"
#include "search/assess.hpp"

namespace mangala::cli {
namespace {

Message describe_range(MarginRange range) {
  if (range.is_exact()) {
    return Message::literal(signed_margin(range.least));
  }
  return msg("solve.range")
      .with("least", signed_margin(range.least))
      .with("most", signed_margin(range.most));
}

/// One line that a terminal rewrites, or a line now and then for a log.
class SolveDisplay {
 public:
  explicit SolveDisplay(const Request& request) : request_(request) {}

  void show(const SolveProgress& progress) {
    constexpr std::array keys{"solve.progress.table", "solve.progress.guide",
                              "solve.progress.search"};
    const auto seconds =
        std::chrono::duration_cast<std::chrono::seconds>(Clock::now() - start_).count();
    const Message line =
        msg(keys.at(static_cast<std::size_t>(progress.phase)))
            .with("seconds", seconds)
            .with("value", describe_range(progress.value))
            .with("stones", progress.table_stones)
            .with("millions", static_cast<std::int64_t>(progress.nodes / 1'000'000));
    if (request_.streams.err_is_terminal) {
      request_.show_progress(line);
    } else if (seconds >= next_logged_second_) {
      next_logged_second_ = seconds + std::min<std::int64_t>(seconds, 30);
      request_.complain(line);
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  const Request& request_;
  Clock::time_point start_ = Clock::now();
  std::int64_t next_logged_second_ = 2;
};

std::optional<std::filesystem::path> chosen_cache(const Request& request) {
  if (request.flag("no-cache")) {
    return std::nullopt;
  }
  if (const std::optional<std::string> folder = request.option("cache")) {
    return *folder;
  }
  try {
    return user_cache_folder();
  } catch (const Error&) {
    return std::nullopt;
  }
}

SolveOptions read_solve_options(const Request& request) {
  constexpr int most_solver_threads = 256;
  constexpr int most_megabytes = 1 << 20;
  const std::optional<int> threads = request.optional_number("threads", 1, most_solver_threads);
  SolveOptions options{.all_moves = request.flag("all-moves"),
                       .threads = threads.value_or(usual_thread_count()),
                       .cache = chosen_cache(request),
                       .checkpoint = request.option("checkpoint"),
                       .replaces_foreign_checkpoint = request.flag("force"),
                       .cancel = &InterruptGuard::has_come};
  if (request.option("memory")) {
    options.megabytes = request.number("memory", SolveOptions::least_megabytes, most_megabytes);
  }
  if (request.option("table")) {
    options.table_stones = request.number("table", 0, max_stones);
  }
  if (request.option("budget")) {
    options.budget = request.budget().nodes;
  }
  return options;
}

Json if_exact(MarginRange range) {
  return range.is_exact() ? Json(range.least) : Json();
}

Json valuation_as_json(const SolveReport& report, bool all_moves) {
  const Valuation& valuation = report.valuation;
  Json moves = Json::object();
  for (const MoveRange& move : valuation.moves()) {
    if (all_moves || move.margin.is_exact()) {
      moves[std::to_string(move.pit.number)] = if_exact(move.margin);
    }
  }
  return {{"value", if_exact(valuation.value())},
          {"moves", moves},
          {"line", pit_numbers(valuation.line())},
          {"complete", report.complete},
          {"least", valuation.value().least},
          {"most", valuation.value().most},
          {"nodes", report.nodes},
          {"table", report.table_stones}};
}

Message describe_value(int margin, Side mover) {
  return msg(margin == 0 ? "solve.draw" : "solve.win")
      .with("value", signed_margin(margin))
      .with("mover", side_name(mover))
      .with("winner", side_name(margin > 0 ? mover : opponent(mover)))
      .with("stones", std::abs(margin));
}

void print_valuation(const Request& request, const Valuation& valuation, Side mover,
                     bool all_moves) {
  const MarginRange value = valuation.value();
  request.print(value.is_exact() ? describe_value(value.least, mover)
                                 : msg("solve.bounds")
                                       .with("mover", side_name(mover))
                                       .with("value", describe_range(value)));
  if (all_moves && value.is_exact()) {
    for (const MoveRange& move : valuation.moves()) {
      request.print(msg("solve.move")
                        .with("pit", move.pit.number)
                        .with("value", describe_range(move.margin)));
    }
  }
  if (!valuation.line().empty()) {
    request.print(msg("solve.line").with("line", to_string(valuation.line())));
  }
}

void print_bounded_search(const Request& request, const std::vector<MoveValue>& values) {
  Json moves = Json::object();
  Json estimates = Json::object();
  bool all_exact = true;
  for (const auto& [pit, outlook] : values) {
    all_exact = all_exact && outlook.exact;
    moves[std::to_string(pit.number)] = outlook.exact ? Json(outlook.margin) : Json();
    estimates[std::to_string(pit.number)] = outlook.margin;
    if (!request.json) {
      request.print(msg(outlook.exact ? "solve.move" : "solve.move.estimated")
                        .with("pit", pit.number)
                        .with("value", signed_margin(outlook.margin)));
    }
  }
  if (request.json) {
    const int best = values.front().outlook.margin;
    request.print_json({{"value", all_exact ? Json(best) : Json()},
                        {"moves", moves},
                        {"line", pit_numbers({values.front().pit})},
                        {"complete", all_exact},
                        {"estimate", best},
                        {"estimates", estimates}});
  }
}

Exit run_solve(const Request& request) {
  const RuleSet rules = request.rules();
  const Position position = request.position(rules);
  SolveOptions options = read_solve_options(request);
  const std::optional<Side> mover = position.to_move();
  if (!mover) {
    throw Error(msg("move.game-over"));
  }
  const InterruptGuard guard;
  if (can_cycle(rules, PackedBoard(position))) {
    request.complain(msg("solve.can-cycle"));
    print_bounded_search(request,
                         assess(rules, position, {request.budget().nodes, options.cancel}));
    return Exit::Fine;
  }

  SolveDisplay display(request);
  options.progress = [&](const SolveProgress& progress) {
    display.show(progress);
  };
  options.notice = [&](const Message& message) {
    request.clear_progress();
    request.complain(message);
  };
  const SolveReport report = run_solver(rules, position, options);
  request.clear_progress();
  if (!report.complete) {
    request.complain(msg(options.checkpoint ? "solve.stopped.saved" : "solve.stopped"));
  }
  if (request.json) {
    request.print_json(valuation_as_json(report, options.all_moves));
  } else {
    print_valuation(request, report.valuation, *mover, options.all_moves);
  }
  return Exit::Fine;
}

}  // namespace

Verb solve_verb() {
  return {.name = "solve",
          .run = run_solve,
          .options = {"rules", "position", "threads", "memory", "table", "cache", "checkpoint",
                      "budget"},
          .flags = {"all-moves", "no-cache", "force"}};
}

}  // namespace mangala::cli
