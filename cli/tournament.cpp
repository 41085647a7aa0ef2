#include <functional>
#include <nlohmann/json.hpp>
#include <random>

#include "base/mapped.hpp"
#include "classroom/book/store.hpp"
#include "classroom/result_files.hpp"
#include "classroom/seal.hpp"
#include "classroom/tournament/pairing.hpp"
#include "classroom/tournament/tournament_file.hpp"
#include "classroom/tournament/tournament_json.hpp"
#include "classroom/tournament/workbook.hpp"
#include "cli/class_choice.hpp"
#include "cli/tournament_options.hpp"
#include "cli/tournament_output.hpp"
#include "cli/verbs.hpp"
#include "editor/export/tournament_paper.hpp"
#include "platform/files.hpp"

namespace mangala::cli::tournament_verbs {
namespace {

using namespace tournament;

constexpr int largest_board = 1'000'000;

/// What a verb did to the file.
struct Done {
  State state;
  Message words;
};

void complain_of_all(const Request& request, const std::vector<Message>& troubles) {
  for (const Message& trouble : troubles) {
    if (!trouble.empty()) {
      request.complain(trouble);
    }
  }
}

Done alter(const Request& request, const std::function<Message(Tournament&)>& work) {
  Message words;
  try {
    const Saved saved = change_tournament(request.required("file"), [&](Tournament& opened) {
      const Tournament before = opened;
      words = work(opened);
      const std::int64_t stopped = games_stopped(sittings_in_play(before), before, opened);
      if (stopped > 0 && !request.flag("stop-games")) {
        throw Error(msg("cli.tournament.stops-games").with("n", stopped));
      }
    });
    complain_of_all(request, {saved.ladder_trouble});
    return {saved.tournament.state(), words};
  } catch (const NoLegalPairing& error) {
    throw Error(Message::joined({message_of(error), msg("cli.tournament.allow-repeats")}));
  }
}

Message record_in(Tournament& opened, const Change& change) {
  const Message words = describe_change(opened.state(), change);
  return opened.record(change, time_now()) ? words : msg("cli.tournament.unchanged");
}

Done record(const Request& request, const std::function<Change(const State&)>& propose) {
  return alter(request,
               [&](Tournament& opened) { return record_in(opened, propose(opened.state())); });
}

Exit tell(const Request& request, const Done& done, Json object) {
  object["done"] = done.words.in(request.language);
  return answer(request, object, done.words);
}

Exit tell_of_players(const Request& request, const Done& done) {
  return tell(request, done, {{"players", players_as_json(done.state)}});
}

Exit show_table(const Request& request, const Json& object, const TextTable& table,
                const Message& closing = {}) {
  if (request.json) {
    request.print_json(object);
  } else {
    print_table(request, table);
    request.print_if_any(closing);
  }
  return Exit::Fine;
}

Exit show_round(const Request& request, const State& state, int round) {
  return show_table(request, round_as_json(state, round), pairings_table(state, round));
}

Exit show_latest_round(const Request& request, const State& state) {
  const int round = state.rounds_paired();
  complain_of_all(request, repeats_in(state, round, state.round(round).pairings));
  return show_round(request, state, round);
}

State state_in_file(const Request& request) {
  return load_tournament(request.required("file")).state();
}

PlayerId chosen_player(const Request& request, const State& state) {
  return find_player(state, request.required("player"));
}

Repeats chosen_repeats(const Request& request) {
  return request.flag("allow-repeats") ? Repeats::Allowed : Repeats::Refused;
}

Exit show_format(const Request& request, const State& state) {
  complain_of_all(request, doubts_about(state));
  if (!request.json) {
    request.print(
        Message::joined({state.format.title.empty() ? Message() : describe_title(state.format),
                         describe_format(state)},
                        ": "));
  }
  return show_table(request,
                    {{"format", write_format(state.format)}, {"players", players_as_json(state)}},
                    players_table(state));
}

Exit run_new(const Request& request) {
  const std::string file = request.required("file");
  Format format = with_chosen_format(request, {.seed = std::random_device()()});
  std::vector<Entrant> entrants = chosen_entrants(request, format);
  const Saved saved = create_tournament(file, format, std::move(entrants));
  complain_of_all(request, {saved.ladder_trouble});
  return show_format(request, saved.tournament.state());
}

Exit run_set(const Request& request) {
  const Done done = record(request, [&](const State& state) {
    return Reformatted{with_chosen_format(request, state.format)};
  });
  return show_format(request, done.state);
}

Exit run_enter(const Request& request) {
  // The list is read before the file is locked, since it may come slowly from standard input.
  Format format = state_in_file(request).format;
  const std::vector<Entrant> entrants = chosen_entrants(request, format);
  if (entrants.empty()) {
    the_one_given(request, {"player", "pupil", "players", "name"});
  }
  return tell_of_players(request, alter(request, [&](Tournament& opened) {
                           Format linked = opened.state().format;
                           linked.book = format.book;
                           record_in(opened, Reformatted{linked});
                           return record_in(opened, Entered{entrants});
                         }));
}

Exit run_amend(const Request& request) {
  return tell_of_players(request, record(request, [&](const State& state) {
                           const PlayerId id = chosen_player(request, state);
                           const auto& [person, club, pupil] = state.player(id).entrant;
                           return Amended{id,
                                          {{request.option("rename").value_or(person.name),
                                            request.option("number").value_or(person.number)},
                                           request.option("club").value_or(club),
                                           pupil}};
                         }));
}

template <typename Deed>
Exit run_on_player(const Request& request) {
  return tell_of_players(request, record(request, [&](const State& state) {
                           return Deed{chosen_player(request, state)};
                         }));
}

Exit run_pair(const Request& request) {
  const Done done = record(request, [&](const State& state) {
    const PairingWishes wishes{chosen_repeats(request), chosen_players(request, "without", state)};
    if (!wishes.absent.empty() && state.format.system == System::KnockOut) {
      throw option_error("without", msg("cli.tournament.not-in-knock-out"));
    }
    return pair_next(state, time_now(), wishes);
  });
  return show_latest_round(request, done.state);
}

Exit run_seat(const Request& request) {
  const bool is_bye = the_one_given(request, {"second", "bye"}) == "bye";
  const Done done = record(request, [&](const State& state) {
    const PlayerId first = find_player(state, request.required("first"));
    const std::optional<PlayerId> second =
        is_bye ? std::nullopt : std::optional(find_player(state, request.required("second")));
    return pair_by_hand(state, first, second, chosen_repeats(request));
  });
  return show_latest_round(request, done.state);
}

template <typename Deed>
Exit run_plainly(const Request& request) {
  const Done done = record(request, [](const State& /*state*/) { return Deed{}; });
  return tell(request, done, {{"round", done.state.rounds_paired()}});
}

Exit run_result(const Request& request) {
  const int number = request.number("board", 1, largest_board);
  const std::optional<int> round = request.optional_number("round", 1, largest_board);
  const std::optional<Result> result = chosen_result(request);
  const Done done = record(request, [&](const State& state) {
    return Reported{state.board(round, number).round, number, result};
  });
  tell(request, done, meeting_as_json(done.state.board(round, number)));
  if (!request.json) {
    request.print(describe_progress(done.state, time_now()));
  }
  return Exit::Fine;
}

Exit run_undo(const Request& request) {
  const Done done = alter(request, [](Tournament& opened) {
    opened.undo();
    return msg("cli.tournament.undone")
        .with("what", describe_change(opened.state(), opened.undone().back().change));
  });
  return tell(request, done, {{"round", done.state.rounds_paired()}});
}

Exit run_redo(const Request& request) {
  const Done done = alter(request, [](Tournament& opened) {
    opened.redo();
    return describe_events(opened).back();
  });
  return tell(request, done, {{"round", done.state.rounds_paired()}});
}

Exit run_players(const Request& request) {
  return show_format(request, state_in_file(request));
}

Exit run_boards(const Request& request) {
  const State state = state_in_file(request);
  if (request.flag("open")) {
    const std::vector<Board> open = state.open_boards();
    return show_table(request, {{"boards", mapped(open, meeting_as_json)}},
                      boards_table(state, open));
  }
  return show_round(
      request, state,
      request.optional_number("round", 1, largest_board).value_or(state.rounds_paired()));
}

template <TextTable (*Tabulate)(const State&)>
Exit run_standings(const Request& request) {
  const State state = state_in_file(request);
  const std::int64_t now = time_now();
  const auto name_of = [](TieBreak which) {
    return tie_break_names.of(which);
  };
  return show_table(request,
                    {{"round", state.rounds_paired()},
                     {"over", is_over(state, now)},
                     {"tie_breaks", mapped(state.format.tie_break_order(), name_of)},
                     {"players", standings_as_json(state)}},
                    Tabulate(state), describe_progress(state, now));
}

Exit run_history(const Request& request) {
  const std::vector<Message> lines = describe_events(load_tournament(request.required("file")));
  const auto words_of = [&](const Message& line) {
    return line.in(request.language);
  };
  return answer(request, {{"events", mapped(lines, words_of)}},
                lines.empty() ? msg("tournament.not-begun") : Message::joined(lines, "\n"));
}

Exit run_print(const Request& request) {
  const std::string source = request.required("file");
  const State state = state_in_file(request);
  exports::PrintoutOrder order = chosen_printout(request);
  order.now = time_now();
  const std::string kind = the_one_given(request, {"pdf", "xlsx"});
  const std::string file = request.required(kind);
  // Neither can be made again, so not even --force replaces them.
  if (is_among(file, {source, state.format.book.value_or(source)})) {
    throw Error(msg("cli.tournament.own-file").with("file", file));
  }
  claim_outputs(request, {{file, is_sealed}}, {});
  Message summary;
  if (kind == "xlsx") {
    write_file_atomically(file, standings_workbook(state, order.now, request.language));
  } else {
    const exports::Control control = export_control(request);
    const exports::Booklet booklet = exports::tournament_booklet(state, order, control);
    write_file_atomically(file, exports::pdf_of(booklet, control));
    summary = booklet.summary;
  }
  if (is_stream(file)) {
    return Exit::Fine;
  }
  return answer(request, {{"file", file}, {"kind", kind}},
                Message::joined({msg("export.saved").with("file", file), summary}));
}

std::vector<Verb> all() {
  return {
      {"new", run_new, with_entry_options(with_format_options({}))},
      {"pair", run_pair, {"without"}, {"allow-repeats"}},
      {"result",
       run_result,
       {"board", "round", "score", "stones", "forfeit", "decider"},
       {"clear", "stop-games"}},
      {"standings", run_standings<standings_table>},
      {"cross-table", run_standings<cross_table>},
      {"boards", run_boards, {"round"}, {"open"}},
      {"print", run_print, {"what", "pdf", "xlsx", "round", "places", "paper"}, {"force"}},
      {"players", run_players},
      {"enter", run_enter, with_entry_options({"player", "number", "pupil"})},
      {"amend", run_amend, {"player", "rename", "number", "club"}},
      {"withdraw", run_on_player<Withdrew>, {"player"}, {"stop-games"}},
      {"return", run_on_player<Returned>, {"player"}},
      {"seat", run_seat, {"first", "second"}, {"bye", "allow-repeats", "stop-games"}},
      {"unpair", run_plainly<Rearranged>, {}, {"stop-games"}},
      {"set", run_set, with_format_options({})},
      {"end", run_plainly<Ended>, {}, {"stop-games"}},
      {"history", run_history},
      {"undo", run_undo, {}, {"stop-games"}},
      {"redo", run_redo, {}, {"stop-games"}},
  };
}

}  // namespace
}  // namespace mangala::cli::tournament_verbs

mangala::cli::Verb mangala::cli::tournament_verb() {
  return {.name = "tournament", .options = {"file"}, .verbs = tournament_verbs::all()};
}
