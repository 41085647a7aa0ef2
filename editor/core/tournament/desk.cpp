#include "editor/core/tournament/desk.hpp"

#include <algorithm>
#include <bit>

#include "classroom/book/gradebook.hpp"
#include "classroom/book/store.hpp"
#include "classroom/term/day.hpp"
#include "classroom/tournament/tournament_file.hpp"
#include "editor/core/phrase.hpp"
#include "platform/files.hpp"

namespace mangala::editor {
namespace {

namespace fs = std::filesystem;
using tournament::Entrant;
using tournament::Tournament;

constexpr double seconds_between_looks = 2;

std::vector<KeptTournament> tournaments_in(const fs::path& folder) {
  std::vector<KeptTournament> kept;
  for (const fs::path& file : json_files_in(folder)) {
    try {
      const tournament::State state = tournament::load_tournament(file).state();
      kept.push_back(
          {file, describe_title(state.format),
           Message::joined(
               {state.rounds.empty() ? Message() : describe_day(state.rounds.front().time),
                describe_format(state), phrase("cup.count").with("n", std::ssize(state.players)),
                describe_stage(state, time_now())},
               " · ")});
    } catch (const Error& error) {
      kept.push_back({file, Message::literal(file.filename().string()), message_of(error)});
    }
  }
  std::reverse(kept.begin(), kept.end());
  return kept;
}

std::vector<Squad> squads_in(const fs::path& file) {
  std::vector<Squad> squads;
  const Gradebook gradebook(file);
  for (const ClassEntry& entry : gradebook.classes()) {
    Squad& squad = squads.emplace_back(Squad{entry.name});
    for (const PupilRecord& pupil : gradebook.load(entry.key).pupils) {
      squad.entrants.push_back({pupil.pupil, entry.name, pupil.key});
    }
  }
  return squads;
}

bool has_a_pupil(const std::vector<Entrant>& entrants) {
  return std::any_of(entrants.begin(), entrants.end(),
                     [](const Entrant& each) { return each.pupil.has_value(); });
}

struct StopsGames : Error {
  StopsGames(const Message& why, std::function<void()> go_on)
      : Error(why), insist(std::move(go_on)) {}

  std::function<void()> insist;
};

template <typename Result>
bool is_ready(const std::future<Result>& future) {
  return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

TournamentSheet::TournamentSheet(fs::path from, const Tournament& opened)
    : file(std::move(from)),
      whole(opened),
      read_at(time_now()),
      standings(standings_table(state())),
      cross(cross_table(state())),
      progress(describe_progress(state(), read_at)),
      stage(describe_stage(state(), read_at)),
      is_over(tournament::is_over(state(), read_at)),
      can_pair(objection_to_pairing(state(), read_at).empty()),
      can_redo(!opened.undone().empty()) {
  if (state().rounds.empty()) {
    pairings = players_table(state());
  } else if (state().format.system == tournament::System::Arena) {
    pairings = boards_table(state(), state().open_boards());
  } else {
    pairings = pairings_table(state(), state().rounds_paired());
  }
  if (const std::vector<tournament::TimedChange>& events = whole.events(); !events.empty()) {
    const Tournament before(opened.origin(), {events.begin(), events.end() - 1});
    last_change = describe_change(before.state(), events.back().change);
  }
}

TournamentDesk::TournamentDesk(fs::path folder, const fs::path& book, JobRunner& runner)
    : folder_(std::move(folder)), runner_(runner) {
  std::error_code unknown;
  book_ = fs::weakly_canonical(fs::absolute(book, unknown), unknown);
}

// The work only hands `this` on to what runs afterwards, so it may outlast the desk.
std::future<TournamentDesk::Afterwards> TournamentDesk::start(std::function<Afterwards()> work,
                                                              Afterwards allow_repeats) {
  glance_ = {};
  const auto refusing = [this](const Refusal& refusal) -> Afterwards {
    return [this, refusal] {
      refusals_.push_back(refusal);
    };
  };
  const auto task = std::make_shared<std::packaged_task<Afterwards()>>(
      [refusing, work = std::move(work), allow_repeats = std::move(allow_repeats)] {
        try {
          return work();
        } catch (const tournament::NoLegalPairing& error) {
          return refusing({message_of(error), allow_repeats, phrase("cup.allow-repeats")});
        } catch (const tournament::PairingStopped&) {
          return Afterwards([] {});
        } catch (const StopsGames& error) {
          return refusing({message_of(error), error.insist, phrase("cup.stop-games")});
        } catch (const Error& error) {
          return refusing({message_of(error)});
        } catch (const std::exception& error) {
          return refusing({Message::literal(error.what())});
        }
      });
  std::future<Afterwards> done = task->get_future();
  runner_.submit([task] { (*task)(); });
  return done;
}

TournamentDesk::Afterwards TournamentDesk::showing(TournamentDesk* desk, const fs::path& file,
                                                   const Tournament& opened,
                                                   const Message& trouble) {
  return [desk, trouble, sheet = Shared<TournamentSheet>(TournamentSheet(file, opened))] {
    desk->shown_ = sheet;
    desk->ladder_trouble_ = trouble;
  };
}

bool TournamentDesk::update(double now, bool is_watched) {
  if (!std::exchange(was_watched_, is_watched) && is_watched) {
    survey();
  }
  bool news = false;
  while (!errands_.empty() && is_ready(errands_.front())) {
    const Afterwards afterwards = errands_.front().get();
    errands_.pop_front();
    afterwards();
    news = true;
  }
  if (errands_.empty()) {
    stops_pairing_.reset();
  }
  if (const Afterwards afterwards = is_ready(glance_) ? glance_.get() : Afterwards()) {
    afterwards();
    news = true;
  }
  if (is_watched && !is_busy() && !glance_.valid() &&
      (!glanced_at_ || now - *glanced_at_ >= seconds_between_looks)) {
    glanced_at_ = now;
    glance();
  }
  return news;
}

void TournamentDesk::glance() {
  if (!shown_) {
    return;
  }
  glance_ = start([this, sheet = *shown_, trouble = ladder_trouble_] {
    try {
      const Tournament opened = tournament::load_tournament(sheet->file);
      const std::int64_t closing = sheet->state().closing_time().value_or(0);
      const bool has_closed = sheet->read_at < closing && closing <= time_now();
      return has_closed || opened.events() != sheet->whole.events()
                 ? showing(this, sheet->file, opened, trouble)
                 : Afterwards();
    } catch (const Error&) {
      // The next change says what is wrong.
      return Afterwards();
    }
  });
}

void TournamentDesk::survey() {
  errands_.push_back(start([this, folder = folder_]() -> Afterwards {
    return [this, kept = tournaments_in(folder)] {
      kept_ = kept;
    };
  }));
  errands_.push_back(start([this, file = book_]() -> Afterwards {
    return [this, squads = squads_in(file)] {
      squads_ = squads;
    };
  }));
}

std::optional<Refusal> TournamentDesk::take_refusal() {
  if (refusals_.empty()) {
    return std::nullopt;
  }
  Refusal first = std::move(refusals_.front());
  refusals_.pop_front();
  return first;
}

void TournamentDesk::create(tournament::Format format, std::vector<Entrant> entrants) {
  if (has_a_pupil(entrants)) {
    format.book = book_;
  }
  errands_.push_back(
      start([this, folder = folder_, format = std::move(format), entrants = std::move(entrants)] {
        create_folder(folder);
        const fs::path file = folder / (std::to_string(time_now()) + ".json");
        const tournament::Saved saved = create_tournament(file, format, entrants);
        return showing(this, file, saved.tournament, saved.ladder_trouble);
      }));
}

void TournamentDesk::open(const fs::path& file) {
  errands_.push_back(
      start([this, file] { return showing(this, file, tournament::load_tournament(file), {}); }));
}

void TournamentDesk::close() {
  errands_.push_back(start([this]() -> Afterwards {
    return [this] {
      shown_.reset();
    };
  }));
  survey();
}

void TournamentDesk::remove() {
  if (shown_) {
    errands_.push_back(start([file = (*shown_)->file]() -> Afterwards {
      remove_file(file);
      return [] {
      };
    }));
    close();
  }
}

void TournamentDesk::change(const std::function<void(Tournament&)>& work,
                            Afterwards allow_repeats) {
  change_sparing(being_played_, work, std::move(allow_repeats));
}

void TournamentDesk::change_sparing(const std::set<std::string>& sittings,
                                    const std::function<void(Tournament&)>& work,
                                    Afterwards allow_repeats) {
  if (!shown_) {
    return;
  }
  const Afterwards insist = [this, work, allow_repeats] {
    change_sparing({}, work, allow_repeats);
  };
  const auto careful = [sittings, work, insist](Tournament& opened) {
    const Tournament before = opened;
    work(opened);
    if (const std::int64_t count = games_stopped(sittings, before, opened); count > 0) {
      throw StopsGames(phrase("cup.stops-games").with("n", count), insist);
    }
  };
  errands_.push_back(start(
      [this, file = (*shown_)->file, careful] {
        const tournament::Saved saved = tournament::change_tournament(file, careful);
        return showing(this, file, saved.tournament, saved.ladder_trouble);
      },
      std::move(allow_repeats)));
}

void TournamentDesk::pair(std::vector<tournament::PlayerId> absent) {
  if (!shown_) {
    return;
  }
  stops_pairing_ = std::make_shared<std::atomic<bool>>();
  propose([absent = std::move(absent), stop = stops_pairing_,
           seen = (*shown_)->state().rounds_paired()](const tournament::State& state,
                                                      tournament::Repeats repeats) {
    if (state.rounds_paired() != seen) {
      throw Error(phrase("cup.changed"));
    }
    tournament::Paired paired = pair_next(state, time_now(), {repeats, absent, {}, stop.get()});
    if (*stop) {
      throw tournament::PairingStopped();
    }
    return paired;
  });
}

void TournamentDesk::stop_pairing() {
  if (stops_pairing_) {
    *stops_pairing_ = true;
  }
}

void TournamentDesk::propose(const Proposal& proposal, tournament::Repeats repeats) {
  change([proposal, repeats](
             Tournament& opened) { opened.record(proposal(opened.state(), repeats), time_now()); },
         [this, proposal] { propose(proposal, tournament::Repeats::Allowed); });
}

void TournamentDesk::record(const tournament::Change& deed) {
  change([deed](Tournament& opened) { opened.record(deed, time_now()); });
}

void TournamentDesk::report(const tournament::Board& board,
                            const std::optional<tournament::Result>& result) {
  change([board, result](Tournament& opened) {
    const tournament::Board& stored = opened.state().board(board.round, board.number);
    if (stored.first != board.first || stored.second != board.second) {
      throw Error(phrase("cup.changed"));
    }
    opened.record(tournament::Reported{board.round, board.number, result}, time_now());
  });
}

void TournamentDesk::enter(const std::vector<Entrant>& entrants) {
  change([entrants, file = book_](Tournament& opened) {
    if (tournament::Format format = opened.state().format; has_a_pupil(entrants) && !format.book) {
      format.book = file;
      opened.record(tournament::Reformatted{format}, time_now());
    }
    opened.record(tournament::Entered{entrants}, time_now());
  });
}

void TournamentDesk::undo() {
  if (shown_) {
    change([sheet = *shown_](Tournament& opened) {
      if (opened.events() != sheet->whole.events()) {
        throw Error(phrase("cup.changed"));
      }
      opened.undo();
    });
  }
}

void TournamentDesk::redo() {
  change(&Tournament::redo);
}

int usual_swiss_rounds(std::size_t players) {
  constexpr std::size_t large_field = 10;
  const auto to_find_a_winner =
      static_cast<int>(std::bit_width(std::max<std::size_t>(players, 2) - 1));
  return players == 0 || players >= large_field ? std::max(to_find_a_winner, 5) : to_find_a_winner;
}

}  // namespace mangala::editor
