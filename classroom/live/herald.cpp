#include "classroom/live/herald.hpp"

#include <utility>

#include "rules/position.hpp"

namespace mangala::live {

bool Herald::has_games() const {
  return record_.row().games || !bouts_.all().empty() || !notices_.empty();
}

void Herald::welcome(Guest& guest) {
  guest.hall_edition = 0;
  is_hall_stale_ = true;
  reply_with_post(guest);
  std::size_t missed = 0;
  for (const Bout& bout : bouts_) {
    const std::optional<Side> side = bout.table.side_of(guest.key());
    if (bout.table.is_over()
            ? side && !bout.is_kept.at(index_of(*side)) && ++missed <= most_missed_matches
            : side || bout.table.is_vote) {
      reply(guest, bout.table.id);
    }
  }
}

void Herald::reply(const Guest& guest, MatchId match) {
  owed_[match].insert(guest.connection);
}

void Herald::reply_with_post(Guest& guest) {
  guest.post.reset();
  note_posts();
}

void Herald::set_notices(std::map<PupilKey, Notice> notices) {
  notices_ = std::move(notices);
  note_posts();
}

void Herald::review_hall() {
  if (!has_games()) {
    return;
  }
  const std::set<PupilKey> present = guests_.pupils();
  const Matches playing = bouts_.by_player();
  Hall hall{record_.games()};
  for (const PupilKey pupil : record_.seating().members().keys) {
    const auto key = static_cast<std::int64_t>(pupil);
    const auto match = playing.find(key);
    if (present.contains(pupil) || match != playing.end()) {
      hall.players.push_back({key, record_.seating().public_name(pupil).value_or(Pupil()),
                              present.contains(pupil), match == playing.end() ? 0 : match->second});
    }
  }
  if (hall_edition_ == 0 || hall != hall_) {
    ++hall_edition_;
    if (setting_edition_ == 0 || hall.setting != hall_.setting) {
      setting_edition_ = hall_edition_;
    }
    hall_ = std::move(hall);
    hall_text_ = write_reply(hall_);
  }
  is_hall_stale_ = true;
}

void Herald::tell() {
  if (!has_games()) {
    owed_.clear();
    return;
  }
  if (hall_edition_ == 0 || hall_.setting != record_.games()) {
    review_hall();
    note_posts();
  }
  if (std::exchange(is_hall_stale_, false)) {
    tell_hall(bouts_.by_player());
  }
  tell_tables();
  if (std::exchange(are_posts_stale_, false)) {
    tell_posts(bouts_.by_player());
  }
}

void Herald::tell_hall(const Matches& playing) {
  guests_.for_each([&](Guest& guest) {
    const bool is_looking =
        hall_.setting.access != Access::Closed && !playing.contains(guest.key());
    if (guest.seat && guest.hall_edition < (is_looking ? hall_edition_ : setting_edition_)) {
      guest.hall_edition = hall_edition_;
      guests_.send(guest.connection, hall_text_);
    }
  });
}

void Herald::tell_tables() {
  for (Bout& bout : bouts_) {
    const Table& table = bout.table;
    auto owed = owed_.extract(table.id);
    std::set<Connection> readers = owed ? std::move(owed.mapped()) : std::set<Connection>();
    if (std::exchange(bout.is_unsent, false)) {
      guests_.for_each([&](const Guest& guest) {
        if (guest.seat &&
            (table.is_vote || table.side_of(guest.key()) || guest.watching == table.id)) {
          readers.insert(guest.connection);
        }
      });
      are_posts_stale_ = are_posts_stale_ || table.is_over() || table.is_vote;
    }
    if (readers.empty()) {
      continue;
    }
    const Shared<std::string> text = write_reply(table);
    for (const Connection reader : readers) {
      if (const Guest* const guest = guests_.find(reader); guest != nullptr && guest->seat) {
        guests_.send(reader, text);
      }
    }
  }
  owed_.clear();
}

void Herald::tell_posts(const Matches& playing) {
  const Bout* const vote = bouts_.vote();
  guests_.for_each([&](Guest& guest) {
    if (!guest.seat) {
      return;
    }
    const PupilKey pupil = guest.seat->pupil;
    Post post{guest.key()};
    if (vote != nullptr) {
      post.match = vote->table.id;
      post.vote = vote->votes.contains(pupil) ? vote->votes.at(pupil) : 0;
    } else if (playing.contains(post.you)) {
      post.match = playing.at(post.you);
    }
    if (const auto notice = notices_.find(pupil); notice != notices_.end()) {
      post.notice = notice->second;
    }
    challenges_.describe(post);
    if (guest.post != post) {
      guests_.send(guest.connection, post);
      guest.post = std::move(post);
    }
  });
}

}  // namespace mangala::live
