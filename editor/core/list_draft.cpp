#include "editor/core/list_draft.hpp"

#include <algorithm>
#include <set>

#include "base/letters.hpp"
#include "base/mapped.hpp"
#include "classroom/lists/list_file.hpp"
#include "editor/core/phrase.hpp"

namespace mangala::editor {

ListDraft::ListDraft(JobRunner& runner, ListRequest request, const Decoder& decoder)
    : runner_(runner), request_(std::move(request)) {
  job_ = {runner_, [file = request_.file, pasted = request_.pasted, decoder,
                    usual = usual_choices()](const auto&) {
            const auto sheets = std::make_shared<const std::vector<ListSheet>>(
                file.empty() ? read_list_bytes(pasted) : load_list_file(file, decoder));
            if (std::all_of(sheets->begin(), sheets->end(),
                            [](const ListSheet& sheet) { return sheet.rows.empty(); })) {
              throw Error(msg("class-list.empty"));
            }
            return Reading{sheets, read_list(*sheets, std::vector(sheets->size(), usual))};
          }};
}

bool ListDraft::update() {
  const bool was_pending = job_.pending();
  try {
    if (std::optional<Reading> done = job_.take()) {
      const bool is_first = !is_loaded();
      sheets_ = std::move(done->sheets);
      reading_ = std::move(done->reading);
      choices_.resize(sheets_->size(), usual_choices());
      if (is_first) {
        show_first_doubt();
      }
    }
  } catch (const Error& error) {
    failure_ = message_of(error);
    reading_.classes.clear();
  }
  return was_pending;
}

void ListDraft::show_first_doubt() {
  const auto rank = [](const SheetReading& sheet) {
    return std::tuple(sheet.is_read, !sheet.doubts.empty(), !sheet.rows.empty());
  };
  const auto& all = reading_.sheets;
  const auto first = std::max_element(
      all.begin(), all.end(), [&](auto& left, auto& right) { return rank(left) < rank(right); });
  show(static_cast<std::size_t>(first - all.begin()));
}

void ListDraft::show(std::size_t sheet) {
  shown_ = sheet;
  filled_rows_.clear();
  std::set<std::size_t> columns;
  const std::vector<ListRow>& rows = sheets()[sheet].rows;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      if (!rows[row][column].empty()) {
        columns.insert(column);
      }
    }
    if (reading_.sheets[sheet].rows[row].use != RowUse::Empty) {
      filled_rows_.push_back(row);
    }
  }
  filled_columns_.assign(columns.begin(), columns.end());
}

void ListDraft::read_again() {
  failure_ = {};
  job_ = {runner_, [sheets = sheets_, choices = choices_](const auto&) {
            return Reading{sheets, read_list(*sheets, choices)};
          }};
}

void ListDraft::take_sheet(bool is_read) {
  choices_[shown_].is_read = is_read;
  read_again();
}

void ListDraft::take_row(std::size_t row, bool is_pupil) {
  choices_[shown_].rows[row] = is_pupil;
  read_again();
}

void ListDraft::set_role(std::size_t column, ColumnRole role) {
  std::vector<ColumnRole>& roles = choices_[shown_].columns;
  if (roles.empty()) {
    roles = reading_.sheets[shown_].columns;
  }
  roles[column] = role;
  // With one name in a row, a second column of numbers can only be meant in place of the first.
  if (role == ColumnRole::Number && std::count(roles.begin(), roles.end(), ColumnRole::Name) < 2) {
    std::replace(roles.begin(), roles.end(), role, ColumnRole::Ignored);
    roles[column] = role;
  }
  read_again();
}

ClassChoice& ListDraft::choice_of(const ListedClass& listed) {
  const std::string key = class_name_key(listed.name);
  const auto [found, is_new] = classes_.try_emplace(key);
  if (is_new) {
    const bool is_preferred = !key.empty() && key == class_name_key(request_.class_name);
    found->second = {request_.use != ListUse::OneClass || is_preferred,
                     request_.propose_name ? request_.propose_name(listed) : listed.name};
  }
  return found->second;
}

std::vector<ListedClass> ListDraft::outcome() {
  std::vector<ListedClass> taken;
  for (const ListedClass& listed : reading_.classes) {
    const ClassChoice& choice = choice_of(listed);
    if (!choice.is_taken && reading_.classes.size() > 1) {
      continue;
    }
    if (request_.use != ListUse::OneClass || taken.empty()) {
      taken.push_back({on_one_line(choice.name), listed.pupils});
    } else {
      taken.front().name.clear();
      taken.front().pupils.insert(taken.front().pupils.end(), listed.pupils.begin(),
                                  listed.pupils.end());
    }
  }
  return taken;
}

bool ListDraft::lacks_a_name() {
  const std::vector<ListedClass> taken = outcome();
  return request_.use == ListUse::NewClasses &&
         std::any_of(taken.begin(), taken.end(),
                     [](const ListedClass& each) { return each.name.empty(); });
}

Message ListDraft::obstacle() {
  if (outcome().empty()) {
    return phrase(reading_.classes.empty() ? "list.nobody" : "list.no-class");
  }
  return lacks_a_name() ? phrase("list.no-name") : Message();
}

bool ListDraft::confirm() {
  if (job_.pending() || !obstacle().empty()) {
    return false;
  }
  try {
    std::vector<ListedClass> taken = outcome();
    if (request_.use == ListUse::Players) {
      taken = mapped(in_order_of_rows(reading_, taken), [](const RowPupil& each) {
        return ListedClass{each.class_name, {each.pupil}};
      });
    }
    request_.then(taken);
    return true;
  } catch (const Error& error) {
    failure_ = message_of(error);
    return false;
  }
}

}  // namespace mangala::editor
