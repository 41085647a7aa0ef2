#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/job.hpp"
#include "base/shared.hpp"
#include "classroom/tournament/pairing.hpp"
#include "classroom/tournament/words.hpp"

namespace mangala::editor {

struct KeptTournament {
  std::filesystem::path file;
  Message title;
  Message about;
};

/// A class of the gradebook, as players.
struct Squad {
  std::string name;
  std::vector<tournament::Entrant> entrants;
};

/// The open tournament as it was last read, with all that is too slow to work out in a frame.
struct TournamentSheet {
  TournamentSheet(std::filesystem::path from, const tournament::Tournament& opened);

  [[nodiscard]] const tournament::State& state() const { return whole.state(); }

  std::filesystem::path file;
  tournament::Tournament whole;
  std::int64_t read_at;
  tournament::TextTable standings;
  tournament::TextTable cross;
  /// The latest round's, or an arena's that are in play.
  tournament::TextTable pairings;
  Message progress;
  Message stage;
  Message last_change;
  bool is_over;
  bool can_pair;
  bool can_redo;
};

struct Refusal {
  Message why;
  /// Set if the organiser may insist, as on a second meeting or on stopping a live game.
  std::function<void()> insist;
  Message insist_label;
};

/// The window's way to tournaments' files. All work runs in the background, in the order asked, and
/// is finished even if the window closes.
class TournamentDesk {
 public:
  using Proposal = std::function<tournament::Change(const tournament::State&, tournament::Repeats)>;

  TournamentDesk(std::filesystem::path folder, const std::filesystem::path& book,
                 JobRunner& runner);
  TournamentDesk(const TournamentDesk&) = delete;
  TournamentDesk& operator=(const TournamentDesk&) = delete;

  /// Takes in what is finished. While `is_watched`, it also looks for other programs' changes.
  /// Returns whether there is something new to show.
  bool update(double now, bool is_watched);

  /// The latest first.
  [[nodiscard]] const std::vector<KeptTournament>& kept() const { return kept_; }
  [[nodiscard]] const std::vector<Squad>& squads() const { return squads_; }
  [[nodiscard]] const std::filesystem::path& book() const { return book_; }
  [[nodiscard]] const std::optional<Shared<TournamentSheet>>& shown() const { return shown_; }
  [[nodiscard]] bool is_busy() const { return !errands_.empty(); }
  [[nodiscard]] const Message& ladder_trouble() const { return ladder_trouble_; }
  void refuse(const Message& why) { refusals_.push_back({why}); }
  std::optional<Refusal> take_refusal();
  /// A change that would stop the live game of one of these sittings is asked about first.
  void spare(std::set<std::string> sittings) { being_played_ = std::move(sittings); }
  /// The file is known to have changed.
  void look_soon() { glanced_at_.reset(); }

  void create(tournament::Format format, std::vector<tournament::Entrant> entrants);
  void open(const std::filesystem::path& file);
  void close();

  // These are for the open tournament.

  void propose(const Proposal& proposal,
               tournament::Repeats repeats = tournament::Repeats::Refused);
  /// Only if no round has been paired since the one that is shown.
  void pair(std::vector<tournament::PlayerId> absent);
  [[nodiscard]] bool is_pairing() const { return stops_pairing_ != nullptr; }
  void stop_pairing();
  void change(const std::function<void(tournament::Tournament&)>& work,
              std::function<void()> allow_repeats = {});
  void record(const tournament::Change& deed);
  /// Only if the file still has those two players at that board.
  void report(const tournament::Board& board, const std::optional<tournament::Result>& result);
  void enter(const std::vector<tournament::Entrant>& entrants);
  /// Only if the file's latest change is still the one that is shown.
  void undo();
  void redo();
  void remove();

 private:
  using Afterwards = std::function<void()>;

  std::future<Afterwards> start(std::function<Afterwards()> work, Afterwards allow_repeats = {});
  void change_sparing(const std::set<std::string>& sittings,
                      const std::function<void(tournament::Tournament&)>& work,
                      Afterwards allow_repeats);
  static Afterwards showing(TournamentDesk* desk, const std::filesystem::path& file,
                            const tournament::Tournament& opened, const Message& trouble);
  void survey();
  void glance();

  std::filesystem::path folder_;
  std::filesystem::path book_;
  JobRunner& runner_;
  std::deque<std::future<Afterwards>> errands_;
  /// It is dropped by any errand, which brings a newer sheet.
  std::future<Afterwards> glance_;
  std::optional<double> glanced_at_;
  std::shared_ptr<std::atomic<bool>> stops_pairing_;
  std::set<std::string> being_played_;
  bool was_watched_ = false;

  std::vector<KeptTournament> kept_;
  std::vector<Squad> squads_;
  std::optional<Shared<TournamentSheet>> shown_;
  Message ladder_trouble_;
  std::deque<Refusal> refusals_;
};

/// Enough for one clear winner, and few enough for a Swiss of so many to stay pairable.
int usual_swiss_rounds(std::size_t players);

}  // namespace mangala::editor
