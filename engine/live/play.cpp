#include "live/play.hpp"

#include <algorithm>
#include <utility>

namespace mangala::live {

void Play::hear(const Hall& hall) {
  hall_ = hall;
  ++revision_;
}

void Play::hear(const Post& post) {
  post_ = post;
  is_challenge_heard_ = unsent_.empty();
  ++revision_;
  if (post.match != 0) {
    own_ = post.match;
    challenged_ = {};
    return;
  }
  if (const Table* const own = own_table(); own != nullptr && !own->is_over()) {
    // It has ended while this device was away, and another has been told how.
    own_ = 0;
  }
  for (const auto& [id, each] : tables_) {
    const bool is_unseen = each.is_over() && !each.is_vote && side_at(each) && !left_.contains(id);
    if (is_unseen && (own_table() == nullptr || own_table()->began < each.began)) {
      own_ = id;
    }
  }
}

void Play::hear(const Table& table) {
  const Table* const known = this->table(table.id);
  if (known == nullptr || known->game() != table.game() || table.match.game().over() ||
      table.is_over()) {
    finished_.insert(table.id);
  }
  tables_[table.id] = table;
  if (move_ && move_->match == table.id && unsent_.empty()) {
    move_.reset();
  }
  ++revision_;
}

void Play::start_again() {
  if (move_ && std::find(unsent_.begin(), unsent_.end(), *move_) == unsent_.end()) {
    unsent_.push_back(*move_);
  }
  if (watched_ != 0) {
    watch(watched_);
  }
}

std::vector<Act> Play::take_unsent() {
  return std::exchange(unsent_, {});
}

const Table* Play::table(MatchId match) const {
  const auto found = tables_.find(match);
  return found == tables_.end() ? nullptr : &found->second;
}

std::optional<Side> Play::side_at(const Table& table) const {
  return table.is_vote ? Side::South : table.side_of(post_.you);
}

const Player* Play::player(std::int64_t key) const {
  const auto found = std::find_if(hall_.players.begin(), hall_.players.end(),
                                  [key](const Player& each) { return each.key == key; });
  return found == hall_.players.end() ? nullptr : &*found;
}

bool Play::may_challenge(std::int64_t key) const {
  const Player* const other = player(key);
  return hall_.setting.access == Access::Open && key != post_.you && other != nullptr &&
         other->is_here && other->match == 0 &&
         std::count(post_.barred.begin(), post_.barred.end(), key) == 0;
}

const Challenge* Play::challenge_from(std::int64_t key) const {
  for (const Challenge& each : post_.challenges) {
    if (key == 0 ? each.to == post_.you : each.from == key) {
      return &each;
    }
  }
  return nullptr;
}

const Player* Play::refuser() const {
  return challenged_.key != 0 && is_challenge_heard_ && own_challenge() == nullptr ? &challenged_
                                                                                   : nullptr;
}

int Play::chosen_pit(const Table& table) const {
  if (move_ && *move_ == table.act(Deal::Move, move_->pit)) {
    return move_->pit;
  }
  return table.is_vote ? post_.vote : 0;
}

void Play::act(Act act) {
  if (act.deal == Deal::Move) {
    move_ = act;
  }
  unsent_.push_back(std::move(act));
  ++revision_;
}

void Play::challenge(std::int64_t key, const MatchSettings& terms) {
  challenged_ = player(key) != nullptr ? *player(key) : Player();
  is_challenge_heard_ = false;
  act({.deal = Deal::Challenge, .pupil = key, .terms = terms});
}

void Play::decline(std::int64_t key) {
  if (challenged_.key == key) {
    challenged_ = {};
  }
  act({.deal = Deal::Decline, .pupil = key});
}

void Play::watch(MatchId match) {
  watched_ = match;
  act({Deal::Watch, match});
}

void Play::leave(MatchId match) {
  if (match == post_.match) {
    return;
  }
  for (const auto& [id, each] : tables_) {
    if (each.is_over()) {
      left_.insert(id);
    }
  }
  own_ = own_ == match ? 0 : own_;
  if (match == watched_) {
    watch(0);
    tables_.erase(match);
  }
  ++revision_;
}

std::vector<Table> Play::take_finished() {
  std::vector<Table> own;
  // Until the first Post, the seat does not know its own key.
  for (const MatchId id : post_.you == 0 ? std::set<MatchId>() : std::exchange(finished_, {})) {
    if (const Table* const found = table(id); found != nullptr && found->side_of(post_.you)) {
      own.push_back(*found);
    }
  }
  return own;
}

std::map<std::string, GameEntry> archive_entries(const Table& table, Side own, std::int64_t time) {
  std::map<std::string, GameEntry> entries;
  const std::vector<MatchGame>& games = table.match.games();
  for (std::size_t index = 0; index < games.size(); ++index) {
    if (games[index].record.moves().empty() || (!games[index].over() && !table.is_over())) {
      continue;
    }
    GameEntry entry = table.match.entry(time, index);
    entry.place = GamePlace::Live;
    entry.names = {table.players[0].pupil.name, table.players[1].pupil.name};
    entry.own_side = own;
    if (!games[index].over() && table.ruling != Ruling::CalledOff) {
      entry.ending = HowEnded::Ruled;
      entry.result = result_of_margin((table.ruling == Ruling::FirstWins ? 1 : 0) -
                                      (table.ruling == Ruling::SecondWins ? 1 : 0));
    }
    entries.emplace("live-" + std::to_string(table.id) + "-" + std::to_string(index + 1), entry);
  }
  return entries;
}

}  // namespace mangala::live
