#include "classroom/lists/sheet_reading.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/letters.hpp"
#include "base/mapped.hpp"
#include "base/unicode.hpp"
#include "classroom/lists/numbered_names.hpp"
#include "classroom/lists/words.hpp"

namespace mangala {
namespace {

template <typename Test>
bool any_cell(const ListRow& row, Test test) {
  return std::any_of(row.begin(), row.end(),
                     [&](const std::string& cell) { return static_cast<bool>(test(cell)); });
}

bool is_blank_row(const ListRow& row) {
  return !any_cell(row, [](const std::string& cell) { return !cell.empty(); });
}

bool may_hold_pupil(const ListRow& row) {
  return any_cell(row,
                  [](const auto& cell) { return may_be_name(cell) && !is_about_the_list(cell); });
}

std::string cells_at(const ListRow& row, const std::vector<std::size_t>& columns) {
  return words_of_row(mapped(columns, [&](std::size_t column) { return row[column]; }));
}

RowPupil pupil_in(const ListRow& row, const ColumnBlock& block) {
  const std::string number = cells_at(row, block.number);
  const std::string class_name = cells_at(row, block.class_name);
  return {Pupil::tidied(cells_at(row, block.name),
                        has_digit(number) ? as_school_number(number).value_or(number) : ""),
          as_class_name(class_name).value_or(class_name), block.name.front()};
}

/// "Pupil" or "No" heads its column only if it is the first row's, and a number is under "No".
bool are_scant_headings(const std::vector<ListRow>& rows, std::size_t at) {
  const ListRow& row = rows[at];
  if (any_cell(row, as_school_number)) {
    return false;
  }
  const auto next = std::find_if_not(rows.begin() + static_cast<std::ptrdiff_t>(at) + 1, rows.end(),
                                     is_blank_row);
  for (std::size_t column = 0; column < row.size() && next != rows.end(); ++column) {
    const Heading heading = heading_of(row[column]);
    const std::string& under = (*next)[column];
    if ((heading == Heading::Pupil && heading_of(under) == Heading::Unknown && !under.empty() &&
         !is_staff(under)) ||
        (heads_numbers(heading) && as_school_number(under))) {
      return true;
    }
  }
  return false;
}

/// Merged cells put a heading in the row above, or "Parent" over a second "Name".
ListRow with_headings_above(ListRow headings, const ListRow& above) {
  std::string over;
  for (std::size_t column = 0; column < headings.size(); ++column) {
    over = above[column].empty() ? over : above[column];
    if (headings[column].empty() && heading_of(above[column]) != Heading::Unknown) {
      headings[column] = above[column];
    } else if (!headings[column].empty() && heading_of(over) == Heading::Parent) {
      headings[column] = over + " " + headings[column];
    }
  }
  return headings;
}

/// The rows under one set of headings, however often a sheet repeats those.
struct Layout {
  ListRow headings;
  std::vector<const ListRow*> rows;
  bool has_numbers = false;
  std::vector<ColumnBlock> blocks;
};

class SheetReader {
 public:
  SheetReader(const ListSheet& sheet, const SheetChoices& choices)
      : rows_(sheet.rows), choices_(choices), width_(sheet.width()), layout_of_(rows_.size()) {
    reading_.rows.resize(rows_.size());
  }

  SheetReading read() {
    find_layouts();
    for (Layout& layout : layouts_) {
      read_layout(layout);
    }
    for (std::size_t at = 0; at < rows_.size(); ++at) {
      read_row(at);
    }
    drop_stray_zeros();
    question_rows_set_apart();
    for (std::size_t at = 0; at < rows_.size(); ++at) {
      settle_row(at);
    }
    name_classes();
    return std::move(reading_);
  }

 private:
  [[nodiscard]] bool is_taken(std::size_t at) const {
    return choices_.rows.contains(at) && choices_.rows.at(at);
  }

  void find_layouts() {
    const bool has_plain_headings = std::any_of(rows_.begin(), rows_.end(), reads_as_headings);
    bool is_past_headings = false;
    std::size_t layout = 0;
    for (std::size_t at = 0; at < rows_.size(); ++at) {
      const bool is_repeat = reading_.has_headings && rows_[at] == rows_[first_headings_];
      const bool are_headings =
          !is_taken(at) &&
          (is_repeat || (reads_as_headings(rows_[at]) && !has_number_under(layout, at)) ||
           (!has_plain_headings && !is_past_headings && are_scant_headings(rows_, at)));
      if (are_headings) {
        layout = begin_layout(at);
      } else if (!layouts_.empty() && may_count(at)) {
        layouts_[layout].rows.push_back(&rows_[at]);
      } else if (!layouts_.empty() && any_cell(rows_[at], as_school_number)) {
        layouts_[layout].has_numbers = true;
      }
      is_past_headings = is_past_headings || are_headings ||
                         (may_hold_pupil(rows_[at]) && any_cell(rows_[at], as_school_number));
      layout_of_[at] = layout;
    }
    if (layouts_.empty()) {
      layouts_.push_back({ListRow(width_)});
      for (std::size_t at = 0; at < rows_.size(); ++at) {
        if (may_count(at)) {
          layouts_.front().rows.push_back(&rows_[at]);
        }
      }
    }
  }

  [[nodiscard]] bool has_number_under(std::size_t layout, std::size_t at) const {
    for (std::size_t column = 0; column < width_ && !layouts_.empty(); ++column) {
      if (as_school_number(rows_[at][column]) &&
          heads_numbers(heading_of(layouts_[layout].headings[column]))) {
        return true;
      }
    }
    return false;
  }

  /// Whether the row says something about what the columns hold.
  [[nodiscard]] bool may_count(std::size_t at) const {
    return choices_.rows.contains(at) ? is_taken(at) : may_hold_pupil(rows_[at]);
  }

  std::size_t begin_layout(std::size_t at) {
    reading_.rows[at].use = RowUse::Headings;
    first_headings_ = reading_.has_headings ? first_headings_ : at;
    reading_.has_headings = true;
    const ListRow headings = at == 0 ? rows_[at] : with_headings_above(rows_[at], rows_[at - 1]);
    if (!layouts_.empty() && layouts_.back().rows.empty()) {
      layouts_.pop_back();
    }
    const auto same = std::find_if(layouts_.begin(), layouts_.end(),
                                   [&](const Layout& each) { return each.headings == headings; });
    const auto index = static_cast<std::size_t>(same - layouts_.begin());
    if (same == layouts_.end()) {
      layouts_.push_back({headings});
    }
    return index;
  }

  void read_layout(Layout& layout) {
    ColumnReading columns = choices_.columns.empty()
                                ? read_columns(layout.headings, layout.rows, choices_.takes_clubs)
                                : ColumnReading{choices_.columns};
    columns.roles.resize(width_);
    layout.blocks = blocks_of(columns.roles);
    if (layout.blocks.empty() && (!layout.rows.empty() || layout.has_numbers)) {
      const bool has_names =
          std::count(columns.roles.begin(), columns.roles.end(), ColumnRole::Name) > 0;
      columns.doubts = {
          {.cause = msg(has_names ? "class-list.doubt.uneven" : "class-list.doubt.no-names")}};
    }
    reading_.doubts.insert(reading_.doubts.end(), columns.doubts.begin(), columns.doubts.end());
    if (reading_.columns.empty()) {
      reading_.columns = columns.roles;
    }
  }

  [[nodiscard]] const Layout& layout_at(std::size_t at) const {
    return layouts_[std::min(layout_of_[at], layouts_.size() - 1)];
  }

  /// A heading vouches for a name that starts as a formula does.
  [[nodiscard]] bool is_odd_name(std::size_t at, const ColumnBlock& block) const {
    return cells_at(rows_[at], block.name).find_first_of("=+@") == 0 &&
           heading_of(layout_at(at).headings[block.name.front()]) != Heading::Unknown;
  }

  [[nodiscard]] RowUse use_of(std::size_t at, const ColumnBlock& block) const {
    const ListRow& row = rows_[at];
    const std::string name = cells_at(row, block.name);
    const std::string number = cells_at(row, block.number);
    const bool has_letters = may_be_name(name.substr(0, name.find_first_of("0123456789@")));
    if ((!has_letters && !is_odd_name(at, block)) || is_about_the_list(name)) {
      return has_digit(number) && !is_about_the_list(words_of_row(row)) ? RowUse::NoName
                                                                        : RowUse::Title;
    }
    for (std::size_t column = 0; column < width_; ++column) {
      const bool is_label = column < block.name.front() && !has_digit(number);
      if ((is_label || heading_of(layout_at(at).headings[column]) == Heading::Role) &&
          is_staff(row[column])) {
        return RowUse::Title;
      }
    }
    const bool is_above = reading_.has_headings && at < first_headings_;
    if (is_above) {
      return as_school_number(number) ? RowUse::Unsure : RowUse::Title;
    }
    return may_be_name(number) && !says_nothing(number) ? RowUse::Unsure : RowUse::Pupil;
  }

  void read_row(std::size_t at) {
    RowReading& row = reading_.rows[at];
    if (is_blank_row(rows_[at])) {
      return;
    }
    const std::vector<ColumnBlock>& blocks = layout_at(at).blocks;
    const std::vector<RowUse> uses = mapped(blocks, [&](auto& block) { return use_of(at, block); });
    const auto has = [&uses](RowUse use) {
      return std::count(uses.begin(), uses.end(), use) > 0;
    };
    for (std::size_t index = 0; index < blocks.size(); ++index) {
      RowPupil found = pupil_in(rows_[at], blocks[index]);
      if (found.pupil.name.empty()) {
        continue;
      }
      if (!has(RowUse::Pupil) || uses[index] == RowUse::Pupil || uses[index] == RowUse::Unsure) {
        row.pupils.push_back(std::move(found));
      } else {
        doubt_row(at, "beside", found.pupil.name, false);
      }
    }
    for (const RowUse use : {RowUse::Unsure, RowUse::Pupil, RowUse::NoName}) {
      row.use = row.use == RowUse::Empty && has(use) ? use : row.use;
    }
    row.use = row.use == RowUse::Empty ? RowUse::Title : row.use;
  }

  void doubt_row(std::size_t at, const std::string& key, const std::string& words,
                 bool needs_answer) {
    const Message cause = msg("class-list.doubt." + key)
                              .with("row", static_cast<std::int64_t>(at + 1))
                              .with("words", shortened(words, 60));
    reading_.doubts.push_back({ListDoubt::About::Row, cause, needs_answer, at});
  }

  /// Zeros that give all the numbers one length are how the school writes them.
  void drop_stray_zeros() {
    std::vector<std::string*> numbers;
    std::set<std::size_t> lengths;
    for (RowReading& row : reading_.rows) {
      for (RowPupil& each : row.pupils) {
        if (row.use == RowUse::Pupil && is_all_digits(each.pupil.number)) {
          numbers.push_back(&each.pupil.number);
          lengths.insert(each.pupil.number.size());
        }
      }
    }
    for (std::string* const number : numbers) {
      const std::size_t zeros = std::min(number->find_first_not_of('0'), number->size() - 1);
      number->erase(0, lengths.size() > 1 ? zeros : 0);
    }
  }

  /// A title or a teacher's signature is words without a number, before or well after the pupils.
  void question_rows_set_apart() {
    std::vector<std::size_t> pupils;
    std::vector<std::size_t> numbered;
    for (std::size_t at = 0; at < rows_.size(); ++at) {
      if (reading_.rows[at].use == RowUse::Pupil) {
        pupils.push_back(at);
        if (any_cell(rows_[at], as_school_number)) {
          numbered.push_back(at);
        }
      }
    }
    const bool are_numbered = numbered.size() > 1 && 2 * numbered.size() >= pupils.size();
    bool is_apart = !reading_.has_headings;
    for (std::size_t index = 0; index < pupils.size() && are_numbered; ++index) {
      const std::size_t at = pupils[index];
      const bool has_number = std::binary_search(numbered.begin(), numbered.end(), at);
      is_apart =
          !has_number && (is_apart || (index > 0 && follows_pupils_end(pupils[index - 1], at)));
      reading_.rows[at].use = is_apart ? RowUse::Unsure : RowUse::Pupil;
    }
    const bool stands_alone = pupils.size() > 2 && pupils[1] > pupils[0] + 1 &&
                              pupils[2] == pupils[1] + 1 && !reading_.has_headings;
    if (stands_alone && !any_cell(rows_[pupils[0]], as_school_number)) {
      reading_.rows[pupils[0]].use = RowUse::Unsure;
    }
  }

  [[nodiscard]] bool follows_pupils_end(std::size_t before, std::size_t at) const {
    const bool is_spaced_out = before > 1 && reading_.rows[before - 1].use == RowUse::Empty &&
                               reading_.rows[before - 2].use == RowUse::Pupil;
    return reading_.rows[at - 1].use != RowUse::Headings && at - before > (is_spaced_out ? 2U : 1U);
  }

  void settle_row(std::size_t at) {
    RowReading& row = reading_.rows[at];
    if (is_taken(at) && !row.pupils.empty()) {
      row.use = RowUse::Pupil;
    } else if (row.use != RowUse::Pupil && row.use != RowUse::Unsure) {
      return;
    } else if (choices_.rows.contains(at)) {
      row.use = RowUse::Skipped;
    } else if (row.use == RowUse::Unsure) {
      doubt_row(at, "row", words_of_row(rows_[at]), true);
    }
  }

  /// By column. One title is for all the blocks, and may be spread over several cells.
  [[nodiscard]] std::map<std::size_t, std::string> classes_titled(const ListRow& row) const {
    std::map<std::size_t, std::string> titles;
    for (std::size_t column = 0; column < width_; ++column) {
      if (const std::optional<std::string> name = class_named_in(row[column])) {
        titles[titles.empty() ? 0 : column] = *name;
      }
    }
    if (const std::optional<std::string> name = class_named_in(words_of_row(row));
        name && titles.empty()) {
      titles[0] = *name;
    }
    return titles;
  }

  void name_classes() {
    std::map<std::size_t, std::string> titles{{0, ""}};
    // A merged cell names its class once, for the rows below it.
    std::string stated;
    bool is_stated_once = false;
    for (std::size_t at = 0; at < rows_.size(); ++at) {
      RowReading& row = reading_.rows[at];
      if (row.use == RowUse::Title || row.use == RowUse::Skipped) {
        if (auto found = classes_titled(rows_[at]); !found.empty()) {
          titles = std::move(found);
          is_stated_once = false;
        }
      }
      if (row.use != RowUse::Pupil) {
        continue;
      }
      for (RowPupil& each : row.pupils) {
        if (each.class_name.empty()) {
          each.class_name =
              is_stated_once ? stated : std::prev(titles.upper_bound(each.column))->second;
        } else {
          is_stated_once = std::exchange(stated, each.class_name) != each.class_name;
        }
      }
    }
  }

  const std::vector<ListRow>& rows_;
  const SheetChoices& choices_;
  std::size_t width_;
  std::vector<Layout> layouts_;
  std::vector<std::size_t> layout_of_;
  std::size_t first_headings_ = 0;
  SheetReading reading_;
};

}  // namespace

bool SheetReading::has_pupils() const {
  return std::any_of(rows.begin(), rows.end(),
                     [](const RowReading& row) { return row.use == RowUse::Pupil; });
}

SheetReading read_sheet(const ListSheet& sheet, const SheetChoices& choices) {
  const bool is_unguided = choices.columns.empty() && choices.rows.empty();
  const std::optional<SheetReading> numbered =
      is_unguided ? read_numbered_names(sheet) : std::nullopt;
  return numbered ? *numbered : SheetReader(sheet, choices).read();
}

}  // namespace mangala
