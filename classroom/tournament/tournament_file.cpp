#include "classroom/tournament/tournament_file.hpp"

#include <chrono>
#include <optional>
#include <thread>

#include "classroom/book/gradebook.hpp"
#include "classroom/book/matches.hpp"
#include "classroom/book/store.hpp"
#include "classroom/tournament/tournament_json.hpp"
#include "platform/file_lock.hpp"
#include "platform/files.hpp"
#include "platform/net/secret.hpp"
#include "platform/private_file.hpp"

namespace mangala::tournament {
namespace {

namespace fs = std::filesystem;

Error file_error(const fs::path& file, const Message& cause) {
  return Error(Message::joined({Message::literal(file.string()), cause}, ": "));
}

/// While it lasts, no other program changes the file.
class Turn {
 public:
  explicit Turn(const fs::path& file) {
    using namespace std::chrono_literals;
    require_writable(file);
    std::error_code unknown;
    const fs::path real = fs::weakly_canonical(file, unknown);
    const fs::path lock_file = real.parent_path() / ("." + real.filename().string() + ".lock");
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (lock_.emplace(lock_file).is_another_programs()) {
      if (std::chrono::steady_clock::now() > deadline) {
        throw file_error(file, msg("tournament.file.busy"));
      }
      std::this_thread::sleep_for(3ms);
    }
  }

 private:
  std::optional<FileLock> lock_;
};

Saved with_ladder_fed(Tournament tournament) {
  Message trouble;
  if (const std::optional<fs::path>& book = tournament.state().format.book) {
    try {
      // This says why if it is missing, and keeps a new one from being made.
      read_file(*book, 0);
      Gradebook(*book).rate_event(as_rated_event(tournament));
    } catch (const Error& error) {
      trouble = msg("tournament.ladder-trouble").with("cause", message_of(error));
    }
  }
  return {std::move(tournament), trouble};
}

void save(const fs::path& file, const std::string& text) {
  if (text.size() > limits::file_bytes / 4) {
    throw file_error(file, msg("tournament.file.full"));
  }
  write_private_file(file, text);
}

}  // namespace

RatedEvent as_rated_event(const Tournament& tournament) {
  const State& state = tournament.state();
  RatedEvent event{tournament.origin().id};
  for (const Player& player : state.players) {
    if (player.entrant.pupil) {
      event.pupils[*player.entrant.pupil] = player.entrant.person;
    }
    if (player.seat) {
      event.pupils[*player.seat] = player.entrant.person;
    }
  }
  for (const Round& round : state.rounds) {
    for (const Board& board : round.boards) {
      const std::optional<PupilKey> first = state.player(board.first).entrant.pupil;
      const std::optional<PupilKey> second = state.player(board.second).entrant.pupil;
      if (state.format.is_rated && first && second && board.result && board.was_played()) {
        // Rounds stay in their order even if a result is typed in late.
        event.games.push_back({*first, *second, board.result->worth(Side::South, {}), round.time});
      }
    }
  }
  return event;
}

std::set<std::string> sittings_in_play(const Tournament& tournament) {
  const std::optional<fs::path>& file = tournament.state().format.book;
  std::error_code unknown;
  try {
    return file && fs::exists(*file, unknown) ? book::tags_in_play(book::Store(*file).read())
                                              : std::set<std::string>();
  } catch (const Error&) {
    // No room can run on such a book, and saving says what is wrong with it.
    return {};
  }
}

Saved create_tournament(const fs::path& file, Format format, std::vector<Entrant> entrants) {
  Tournament tournament({net::random_hex(8), std::move(format), std::move(entrants)});
  const Turn turn(file);
  if (std::error_code unknown; fs::exists(file, unknown) && fs::file_size(file, unknown) != 0) {
    throw file_error(file, msg("tournament.file.exists"));
  }
  save(file, tournament_text(tournament));
  return with_ladder_fed(std::move(tournament));
}

Tournament load_tournament(const fs::path& file) {
  if (std::error_code unknown; fs::is_other(file, unknown)) {
    throw file_error(file, msg("tournament.file.foreign"));
  }
  const std::string bytes = read_file(file);
  try {
    return parse_tournament(bytes);
  } catch (const Error& error) {
    throw file_error(file, message_of(error));
  }
}

Saved change_tournament(const fs::path& file, const std::function<void(Tournament&)>& work) {
  const Turn turn(file);
  Tournament tournament = load_tournament(file);
  const std::vector<TimedChange> before = tournament.events();
  work(tournament);
  if (tournament.events() != before) {
    save(file, tournament_text(tournament));
  }
  return with_ladder_fed(std::move(tournament));
}

}  // namespace mangala::tournament
