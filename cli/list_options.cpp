#include "cli/list_options.hpp"

#include <algorithm>
#include <array>
#include <istream>
#include <iterator>

#include "base/letters.hpp"
#include "base/mapped.hpp"
#include "base/pasted.hpp"
#include "base/unicode.hpp"
#include "classroom/lists/list_file.hpp"
#include "classroom/lists/reading.hpp"
#include "rules/notation.hpp"

namespace mangala::cli {
namespace {

constexpr std::array list_option_names{"columns", "sheet", "from-class", "skip-rows", "take-rows"};

Error not_one_of(const std::string& option, const std::string& found, const Message& names) {
  return option_error(option, msg("value.not-one-of").with("found", found).with("names", names));
}

Message with_commas(const std::vector<std::string>& words, const char* comma = ", ") {
  return Message::joined(mapped(words, Message::literal), comma);
}

SheetChoices list_choices(const Request& request) {
  SheetChoices choices;
  choices.columns = mapped(comma_separated(request, "columns"), [](const std::string& name) {
    if (const auto role = column_role_names.parse(name == "-" ? "ignored" : as_keyword(name))) {
      return *role;
    }
    throw not_one_of("columns", name, Message::literal(column_role_names.listed()));
  });
  for (const std::string option : {"take-rows", "skip-rows"}) {
    for (const std::string& word : comma_separated(request, option)) {
      const int row = parse_count(word).value_or(0);
      if (row < 1) {
        throw option_error(option, msg("cli.list.bad-row").with("found", word));
      }
      choices.rows[static_cast<std::size_t>(row) - 1] = option == "take-rows";
    }
  }
  return choices;
}

/// By its name, or else by its place.
std::size_t find_sheet(const std::vector<ListSheet>& sheets, const std::string& wanted) {
  for (std::size_t at = 0; at < sheets.size(); ++at) {
    if (class_name_key(sheets[at].name) == class_name_key(wanted)) {
      return at;
    }
  }
  const int place = parse_count(wanted).value_or(0);
  if (place < 1 || place > std::ssize(sheets)) {
    throw not_one_of("sheet", wanted, with_commas(mapped(sheets, [](const ListSheet& sheet) {
                       return sheet.name.empty() ? "1" : sheet.name;
                     })));
  }
  return static_cast<std::size_t>(place) - 1;
}

/// A file, read as the options say.
class CommandList {
 public:
  CommandList(const Request& request, std::string file, bool takes_clubs = false)
      : request_(request), file_(std::move(file)) {
    SheetChoices choices = list_choices(request);
    choices.takes_clubs = takes_clubs;
    if (file_ == "-") {
      const std::string bytes(std::istreambuf_iterator<char>(request.streams.in), {});
      sheets_ = read_list_bytes(in_utf8(bytes, request.decoder()));
    } else {
      sheets_ = load_list_file(file_, request.decoder());
    }
    if (const std::optional<std::string> sheet = request.option("sheet")) {
      sheets_ = {sheets_[find_sheet(sheets_, *sheet)]};
      sheets_.front().is_hidden = false;
    }
    reading_ = read_list(sheets_, std::vector(sheets_.size(), choices));
    const auto read = std::count_if(reading_.sheets.begin(), reading_.sheets.end(),
                                    [](const SheetReading& sheet) { return sheet.is_read; });
    if (read > 1 && !choices.rows.empty()) {
      throw Error(about_file(msg("cli.list.rows-of-which")));
    }
    for (std::size_t at = 0; at < sheets_.size(); ++at) {
      tell_of_sheet(at);
    }
    if (reading_.classes.empty()) {
      throw Error(about_file(msg("class-list.empty")));
    }
  }

  /// Those of `--from-class`, else all.
  [[nodiscard]] std::vector<ListedClass> chosen_classes() const {
    const std::vector<std::string> names = comma_separated(request_, "from-class");
    std::vector<ListedClass> chosen;
    for (const std::string& name : names) {
      const ListedClass* const found = find(reading_.classes, name);
      if (found == nullptr) {
        throw not_one_of("from-class", name, class_names());
      }
      if (find(chosen, name) == nullptr) {
        chosen.push_back(*found);
      }
    }
    return names.empty() ? reading_.classes : chosen;
  }

  /// Those of `--from-class` together, else the file's only class, else the one of this name.
  [[nodiscard]] std::vector<Pupil> one_class(const std::optional<std::string>& name) const {
    if (!request_.option("from-class") && reading_.classes.size() > 1) {
      if (const ListedClass* const found = name ? find(reading_.classes, *name) : nullptr) {
        return found->pupils;
      }
      throw Error(about_file(msg("cli.list.which-class").with("classes", class_names())));
    }
    std::vector<Pupil> pupils;
    for (const ListedClass& each : chosen_classes()) {
      pupils.insert(pupils.end(), each.pupils.begin(), each.pupils.end());
    }
    return pupils;
  }

  [[nodiscard]] std::vector<RowPupil> people() const {
    return in_order_of_rows(reading_, chosen_classes());
  }

  [[nodiscard]] Message about_file(const Message& text) const {
    return Message::joined({Message::literal(file_), text}, ": ");
  }

 private:
  static const ListedClass* find(const std::vector<ListedClass>& classes, const std::string& name) {
    const auto found = std::find_if(classes.begin(), classes.end(), [&](const ListedClass& each) {
      return class_name_key(each.name) == class_name_key(name);
    });
    return found == classes.end() ? nullptr : &*found;
  }

  [[nodiscard]] Message class_names() const {
    return with_commas(mapped(reading_.classes, [](const ListedClass& each) {
      return each.name.empty() ? "-" : each.name;
    }));
  }

  [[nodiscard]] Message about_sheet(std::size_t at, const Message& text) const {
    const Message sheet = msg("cli.list.sheet").with("sheet", sheets_[at].name);
    return about_file(Message::joined({sheets_.size() > 1 ? sheet : Message(), text}, ": "));
  }

  static Message with_cure(const ListDoubt& doubt, const SheetReading& sheet) {
    const Message roles = with_commas(
        mapped(sheet.columns, [](ColumnRole role) { return column_role_names.of(role); }), ",");
    const Message cure = doubt.about == ListDoubt::About::Row
                             ? msg("cli.list.cure-row").with("row", std::to_string(doubt.row + 1))
                             : msg("cli.list.cure-columns").with("roles", roles);
    const bool has_cure = doubt.needs_answer || doubt.about == ListDoubt::About::Columns;
    return Message::joined({doubt.cause, has_cure ? cure : Message()});
  }

  void tell_of_sheet(std::size_t at) const {
    const SheetReading& sheet = reading_.sheets[at];
    if (!sheet.is_read) {
      if (!sheets_[at].rows.empty()) {
        const Message why = msg(sheets_[at].is_hidden ? "cli.list.hidden" : "cli.list.no-headings");
        request_.complain(about_sheet(at, why.with("sheet", sheets_[at].name)));
      }
      return;
    }
    std::vector<Message> questions;
    for (const ListDoubt& doubt : sheet.doubts) {
      if (doubt.needs_answer && questions.size() < most_told) {
        questions.push_back(about_sheet(at, with_cure(doubt, sheet)));
      }
    }
    if (!questions.empty()) {
      throw Error(Message::joined(questions, "\n"));
    }
    for (const ListDoubt& doubt : sheet.doubts) {
      request_.complain(about_sheet(at, with_cure(doubt, sheet)));
    }
    tell_of_rows(at);
  }

  void tell_of_rows(std::size_t at) const {
    const std::vector<RowReading>& rows = reading_.sheets[at].rows;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const RowUse use = rows[row].use;
      if (use == RowUse::Title || use == RowUse::NoName || use == RowUse::Repeat) {
        request_.complain(about_sheet(
            at, msg("cli.list.passed-over")
                    .with("row", std::to_string(row + 1))
                    .with("why", msg("class-list.row." + row_use_names.of(use)))
                    .with("words", shortened(words_of_row(sheets_[at].rows[row]), 60))));
      }
    }
  }

  static constexpr std::size_t most_told = 10;

  const Request& request_;
  std::string file_;
  std::vector<ListSheet> sheets_;
  ListReading reading_;
};

}  // namespace

std::vector<std::string> with_list_options(std::vector<std::string> options) {
  options.insert(options.end(), list_option_names.begin(), list_option_names.end());
  return options;
}

std::vector<ListedClass> listed_classes(const Request& request, const std::string& file) {
  const CommandList list(request, file);
  if (const std::optional<std::string> name = request.option("name")) {
    return {{*name, list.one_class(name)}};
  }
  std::vector<ListedClass> classes = list.chosen_classes();
  for (const ListedClass& each : classes) {
    if (each.name.empty()) {
      throw Error(
          list.about_file(msg(classes.size() == 1 ? "cli.list.needs-name" : "cli.list.some-unnamed")
                              .with("pupil", each.pupils.front().label())));
    }
  }
  return classes;
}

std::vector<RowPupil> listed_people(const Request& request, const std::string& file) {
  return CommandList(request, file, true).people();
}

std::vector<Pupil> listed_pupils(const Request& request) {
  if (const std::optional<std::string> file = request.option("class")) {
    return CommandList(request, *file).one_class(request.option("class-name"));
  }
  for (const std::string name : list_option_names) {
    if (request.option(name)) {
      throw Error(msg("cli.export.needs").with("option", "--" + name).with("others", "--class"));
    }
  }
  return {};
}

}  // namespace mangala::cli
