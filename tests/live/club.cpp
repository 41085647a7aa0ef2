#include "tests/live/club.hpp"

#include "classroom/book/store.hpp"

namespace mangala::test {
namespace {

std::vector<Pupil> club_members(std::size_t count) {
  std::vector<Pupil> list;
  for (std::size_t row = 0; row < count; ++row) {
    list.push_back(
        {"Pupil " + std::string(1, static_cast<char>('A' + row)), std::to_string(row + 1)});
  }
  return list;
}

}  // namespace

Club::Club(std::size_t pupils, const std::string& pack_json)
    : School(club_members(pupils), pack_json) {
  for (std::size_t row = 0; row < pupils; ++row) {
    keys.push_back(pupil(row));
    seats.push_back(&seat(row));
  }
  wait(500);
}

void Club::drop(std::size_t row) {
  room.value().lose(phone(row).connection);
  deliver();
}

void Club::challenge(std::size_t from, std::size_t to, const std::optional<MatchSettings>& terms) {
  say(phone(from), live::Act{.deal = live::Deal::Challenge, .pupil = key_of(to), .terms = terms});
}

void Club::decline(std::size_t from, std::size_t to) {
  say(phone(from), live::Act{.deal = live::Deal::Decline, .pupil = key_of(to)});
}

void Club::start(MatchSettings settings, const std::string& tag) {
  order(live::StartMatches{{{keys[0], keys[1], std::move(settings), tag}}});
}

void Club::act(std::size_t row, live::Deal deal, int pit) {
  say(phone(row), table(row).act(deal, pit));
}

std::string Club::refusal_of(const live::Order& wanted) {
  return error_of([&] { order(wanted); });
}

int Club::count(const std::string& rows) const {
  return book::Store(file).read().find<int>("SELECT count(*) FROM " + rows).value_or(-1);
}

std::vector<int> legal_pits(const live::Table& table) {
  std::vector<int> pits;
  for (int number = 1; number <= max_pits; ++number) {
    Match match = table.match;
    if (error_of([&] { match.play(Pit{number}); }).empty()) {
      pits.push_back(number);
    }
  }
  return pits;
}

}  // namespace mangala::test
