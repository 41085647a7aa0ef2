#include "classroom/lists/columns.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/mapped.hpp"
#include "classroom/lists/words.hpp"

namespace mangala {
namespace {

using ColumnPlaces = std::vector<std::size_t>;

struct ListColumn {
  std::string title;
  Heading heading = Heading::Unknown;
  /// Without the empty ones.
  std::vector<std::string_view> cells;

  template <typename Test>
  [[nodiscard]] std::size_t count(Test test) const {
    return static_cast<std::size_t>(std::count_if(
        cells.begin(), cells.end(), [&](auto cell) { return static_cast<bool>(test(cell)); }));
  }
  template <typename Test>
  [[nodiscard]] bool mostly(Test test) const {
    return 2 * count(test) > cells.size();
  }
  [[nodiscard]] bool has_numbers() const {
    return !cells.empty() && 2 * count(as_school_number) >= cells.size();
  }
  [[nodiscard]] bool has_names() const {
    const bool has_genders = cells.size() > 1 && 3 * count(is_gender) > 2 * cells.size();
    return mostly(may_be_name) && !has_numbers() && !has_genders && !mostly(is_about_the_list);
  }
  [[nodiscard]] bool is_constant() const {
    return cells.size() > 2 && std::set(cells.begin(), cells.end()).size() == 1;
  }
};

bool has_several_words(std::string_view cell) {
  return cell.find(' ') != std::string_view::npos;
}

enum class Counting : std::uint8_t { No, WithGaps, Exactly, Surely };

class ColumnReader {
 public:
  ColumnReader(const ListRow& headings, const std::vector<const ListRow*>& rows) {
    for (std::size_t at = 0; at < headings.size(); ++at) {
      columns_.push_back({headings[at], heading_of(headings[at])});
      for (const ListRow* const row : rows) {
        if (!(*row)[at].empty()) {
          columns_.back().cells.emplace_back((*row)[at]);
        }
      }
    }
    reading_.roles.resize(columns_.size());
  }

  ColumnReading read(bool takes_clubs) {
    move_headings_over_their_cells();
    if (!find_names_by_heading()) {
      find_names_by_cells();
    }
    find_numbers();
    const ColumnPlaces clubs = takes_clubs ? headed(Heading::Club) : ColumnPlaces();
    const ColumnPlaces classes =
        clubs.empty() ? headed(Heading::Class) : ColumnPlaces{clubs.front()};
    give(classes, ColumnRole::Class);
    if (classes.empty()) {
      give(where([](const ListColumn& each) {
             return each.title.empty() && each.mostly(as_class_name);
           }),
           ColumnRole::Class);
    }
    return reading_;
  }

 private:
  template <typename Test>
  [[nodiscard]] ColumnPlaces where(Test test) const {
    ColumnPlaces places;
    for (std::size_t at = 0; at < columns_.size(); ++at) {
      if (test(columns_[at])) {
        places.push_back(at);
      }
    }
    return places;
  }

  /// None if all of them are empty.
  [[nodiscard]] ColumnPlaces headed(Heading heading) const {
    const ColumnPlaces places = where([&](const auto& each) { return each.heading == heading; });
    const bool has_cells = std::any_of(places.begin(), places.end(),
                                       [&](auto at) { return !columns_[at].cells.empty(); });
    return has_cells ? places : ColumnPlaces();
  }

  void give(const ColumnPlaces& places, ColumnRole role) {
    for (const std::size_t at : places) {
      reading_.roles[at] = role;
    }
  }

  void doubt(const std::string& cause, const ColumnPlaces& places, bool needs_answer = true) {
    const std::vector<Message> names = mapped(places, [&](std::size_t at) {
      const std::string& title = columns_[at].title;
      return Message::literal(column_letters(at) + (title.empty() ? "" : " (" + title + ")"));
    });
    const Message text =
        msg("class-list.doubt." + cause).with("columns", Message::listed(names, "list.and"));
    reading_.doubts.push_back({.cause = text, .needs_answer = needs_answer});
  }

  /// A merged cell is kept in its first column, which a heading and its cells may not share.
  void move_headings_over_their_cells() {
    const auto adopts = [&](std::size_t from, std::size_t to) {
      if (!columns_[from].title.empty() && columns_[from].cells.empty() &&
          columns_[to].title.empty()) {
        std::swap(columns_[from].title, columns_[to].title);
        std::swap(columns_[from].heading, columns_[to].heading);
      }
    };
    for (std::size_t at = 1; at < columns_.size(); ++at) {
      if (!columns_[at - 1].cells.empty()) {
        adopts(at, at - 1);
      }
      adopts(at - 1, at);
    }
  }

  bool take_names(Heading heading) {
    ColumnPlaces places = headed(heading);
    std::erase_if(places, [&](std::size_t at) { return columns_[at].has_numbers(); });
    give(places, ColumnRole::Name);
    blocks_ = std::max<std::size_t>(places.size(), 1);
    return !places.empty();
  }

  bool find_names_by_heading() {
    const ColumnPlaces surnames = headed(Heading::Surname);
    if (!surnames.empty() && (take_names(Heading::GivenName) || take_names(Heading::Name))) {
      give(surnames, ColumnRole::Surname);
      return true;
    }
    if (take_names(Heading::FullName)) {
      return true;
    }
    give(surnames, ColumnRole::Surname);
    return take_names(Heading::Name) || take_names(Heading::Pupil) ||
           take_names(Heading::GivenName);
  }

  void find_names_by_cells() {
    const ColumnPlaces all = where([](const ListColumn& each) {
      return each.heading == Heading::Unknown && each.has_names();
    });
    ColumnPlaces names = all;
    std::erase_if(names, [&](auto at) { return all.size() > 1 && columns_[at].is_constant(); });
    if (names.empty()) {
      return;
    }
    give({names.front()}, ColumnRole::Name);
    const bool has_surnames = names.size() > 1 && are_name_and_surname(names[0], names[1]);
    if (has_surnames) {
      give({names[1]}, ColumnRole::Surname);
    }
    if (all.size() > (has_surnames ? 2U : 1U)) {
      doubt("names", all);
    }
  }

  [[nodiscard]] bool are_name_and_surname(std::size_t first, std::size_t second) const {
    const ListColumn& names = columns_[first];
    const bool are_whole =
        names.cells.size() > 1 && 4 * names.count(has_several_words) > 3 * names.cells.size();
    return second == first + 1 && !are_whole && !columns_[second].mostly(has_several_words);
  }

  /// A count may be sorted, start again for each class, or go on in the next block.
  [[nodiscard]] Counting counting(const ColumnPlaces& places) const {
    std::map<std::size_t, std::size_t> times;
    std::size_t cells = 0;
    bool are_ordinals = true;
    for (const std::size_t at : places) {
      for (const std::string_view cell : columns_[at].cells) {
        if (const std::optional<std::string> number = as_school_number(cell)) {
          ++times[std::stoul(*number)];
          ++cells;
          are_ordinals = are_ordinals && !has_digit(cell.substr(cell.size() - 1));
        }
      }
    }
    if (times.empty() || times.begin()->first > 1 ||
        times.rbegin()->first > cells + cells / 4 + 2) {
      return Counting::No;
    }
    if (are_ordinals) {
      return Counting::Surely;
    }
    const auto gap = std::adjacent_find(times.begin(), times.end(), [](auto& one, auto& next) {
      return next.first != one.first + 1 || next.second > one.second;
    });
    return gap == times.end() ? Counting::Exactly : Counting::WithGaps;
  }

  /// Returns whether they are the school numbers, or may be.
  bool take_numbers(ColumnPlaces places, bool may_count_rows) {
    if (places.size() == 2 * blocks_ && counting({places.front()}) != Counting::No) {
      // Each block has a count, and then its numbers.
      for (std::size_t block = 0; block < blocks_; ++block) {
        places[block] = places[2 * block + 1];
      }
      places.resize(blocks_);
      may_count_rows = false;
    }
    const Counting counts = may_count_rows ? counting(places) : Counting::No;
    if (places.size() > blocks_) {
      doubt("numbers", places);
      places.resize(blocks_);
    } else if (counts == Counting::WithGaps) {
      doubt("may-count", places, false);
    } else if (counts == Counting::Exactly) {
      counts_ = places;
    }
    if (places.empty() || counts >= Counting::Exactly) {
      return false;
    }
    give(places, ColumnRole::Number);
    return true;
  }

  void find_numbers() {
    const ColumnPlaces unheaded = where([](const ListColumn& each) {
      return (each.title.empty() || each.heading == Heading::Pupil) && each.has_numbers();
    });
    if (take_numbers(headed(Heading::SchoolNumber), false) ||
        take_numbers(headed(Heading::Number), false) ||
        take_numbers(headed(Heading::BareNumber), true) || take_numbers(unheaded, true)) {
      return;
    }
    const ColumnPlaces unknown = where([](const ListColumn& each) {
      return each.heading == Heading::Unknown && each.mostly(has_digit) &&
             !each.mostly(as_class_name) && !(each.title.empty() && each.has_numbers());
    });
    if (!unknown.empty()) {
      doubt("unknown-numbers", unknown, false);
    } else if (!counts_.empty()) {
      doubt("counts", counts_, false);
    }
  }

  std::vector<ListColumn> columns_;
  ColumnReading reading_;
  std::size_t blocks_ = 1;
  /// Left out because they run 1, 2, 3.
  ColumnPlaces counts_;
};

ColumnPlaces columns_with(const std::vector<ColumnRole>& roles, ColumnRole role) {
  ColumnPlaces places;
  for (std::size_t at = 0; at < roles.size(); ++at) {
    if (roles[at] == role) {
      places.push_back(at);
    }
  }
  return places;
}

}  // namespace

ColumnReading read_columns(const ListRow& headings, const std::vector<const ListRow*>& rows,
                           bool takes_clubs) {
  return ColumnReader(headings, rows).read(takes_clubs);
}

std::vector<ColumnBlock> blocks_of(const std::vector<ColumnRole>& roles) {
  const ColumnPlaces names = columns_with(roles, ColumnRole::Name);
  const ColumnPlaces surnames = columns_with(roles, ColumnRole::Surname);
  const ColumnPlaces numbers = columns_with(roles, ColumnRole::Number);
  const ColumnPlaces classes = columns_with(roles, ColumnRole::Class);
  const std::size_t count = names.size();
  if (count == 0 || surnames.size() % count != 0 || (!numbers.empty() && numbers.size() != count)) {
    return {};
  }
  std::vector<ColumnBlock> blocks;
  for (std::size_t block = 0; block < count; ++block) {
    const auto share = [&](const ColumnPlaces& places) {
      const auto each = static_cast<std::ptrdiff_t>(places.size() / count);
      const auto first = places.begin() + each * static_cast<std::ptrdiff_t>(block);
      return ColumnPlaces(first, first + each);
    };
    ColumnPlaces name = share(surnames);
    name.insert(name.begin(), names[block]);
    blocks.push_back(
        {name, share(numbers), classes.size() % count == 0 ? share(classes) : classes});
  }
  return blocks;
}

}  // namespace mangala
