#include "classroom/lists/reading.hpp"

#include <algorithm>

#include "classroom/lists/words.hpp"

namespace mangala {
namespace {

/// Beside sheets with headings, one with none holds notes, unless it is named for a class.
void choose_sheets(const std::vector<ListSheet>& sheets, const std::vector<SheetChoices>& choices,
                   std::vector<SheetReading>& readings) {
  bool any_has_headings = false;
  for (std::size_t at = 0; at < sheets.size(); ++at) {
    any_has_headings = any_has_headings || (!sheets[at].is_hidden && readings[at].has_headings);
  }
  for (std::size_t at = 0; at < sheets.size(); ++at) {
    const bool is_list =
        readings[at].has_headings || !any_has_headings || class_named_in(sheets[at].name);
    readings[at].is_read =
        choices[at].is_read.value_or(is_list && !sheets[at].is_hidden && !sheets[at].rows.empty());
  }
}

class ClassGatherer {
 public:
  void add(RowReading& row, const std::string& class_of_sheet) {
    bool is_new = false;
    for (RowPupil& each : row.pupils) {
      each.class_name = each.class_name.empty() ? class_of_sheet : each.class_name;
      std::vector<Pupil>& pupils = class_named(each.class_name).pupils;
      // Without numbers, two of one name may be two children.
      if (each.pupil.number.empty() ||
          std::find(pupils.begin(), pupils.end(), each.pupil) == pupils.end()) {
        pupils.push_back(each.pupil);
        is_new = true;
        if (++count_ > list_limits::pupils) {
          throw past_list_limit("pupils", list_limits::pupils);
        }
      }
    }
    row.use = is_new ? row.use : RowUse::Repeat;
  }

  std::vector<ListedClass> take() { return std::move(classes_); }

 private:
  ListedClass& class_named(const std::string& name) {
    const auto [place, is_new] = places_.emplace(class_name_key(name), classes_.size());
    if (is_new) {
      classes_.push_back({name});
    }
    return classes_[place->second];
  }

  std::vector<ListedClass> classes_;
  std::map<std::string, std::size_t> places_;
  std::size_t count_ = 0;
};

}  // namespace

ListReading read_list(const std::vector<ListSheet>& sheets, std::vector<SheetChoices> choices) {
  choices.resize(sheets.size());
  ListReading list;
  for (std::size_t at = 0; at < sheets.size(); ++at) {
    list.sheets.push_back(read_sheet(sheets[at], choices[at]));
  }
  choose_sheets(sheets, choices, list.sheets);
  const bool has_several = std::count_if(list.sheets.begin(), list.sheets.end(), [](auto& each) {
                             return each.is_read && each.has_pupils();
                           }) > 1;
  ClassGatherer gatherer;
  for (std::size_t at = 0; at < sheets.size(); ++at) {
    const std::string& name = sheets[at].name;
    const std::string class_name = class_named_in(name).value_or(has_several ? name : "");
    for (RowReading& row : list.sheets[at].rows) {
      if (list.sheets[at].is_read && row.use == RowUse::Pupil) {
        gatherer.add(row, class_name);
      }
    }
  }
  list.classes = gatherer.take();
  return list;
}

std::vector<RowPupil> in_order_of_rows(const ListReading& reading, std::vector<ListedClass> left) {
  std::vector<RowPupil> people;
  const auto take = [&](const RowPupil& each) {
    for (ListedClass& listed : left) {
      if (!listed.pupils.empty() && listed.pupils.front() == each.pupil &&
          class_name_key(listed.name) == class_name_key(each.class_name)) {
        listed.pupils.erase(listed.pupils.begin());
        people.push_back({each.pupil, listed.name});
      }
    }
  };
  for (const SheetReading& sheet : reading.sheets) {
    for (const RowReading& row : sheet.rows) {
      if (sheet.is_read && row.use == RowUse::Pupil) {
        std::for_each(row.pupils.begin(), row.pupils.end(), take);
      }
    }
  }
  return people;
}

}  // namespace mangala
