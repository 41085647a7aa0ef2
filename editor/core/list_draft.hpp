#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "classroom/lists/reading.hpp"
#include "classroom/user_file.hpp"

namespace mangala::editor {

enum class ListUse : std::uint8_t {
  /// Each class that is taken has a name, which the teacher can change.
  NewClasses,
  /// The classes that are taken become one.
  OneClass,
  /// They come one by one in the list's order, each with any class or club.
  Players,
};

struct ListRequest {
  std::filesystem::path file;
  /// Read if there is no file.
  std::string pasted;
  ListUse use = ListUse::NewClasses;
  /// For one class: the one to prefer in a list of several.
  std::string class_name;
  /// For new classes: the name that the teacher is offered, and what taking a name would do.
  std::function<std::string(const ListedClass&)> propose_name;
  std::function<Message(const std::string&)> describe_name;
  /// Gets at least one class. An Error that it throws is shown in the preview.
  std::function<void(const std::vector<ListedClass>&)> then;
};

struct ClassChoice {
  bool is_taken = true;
  std::string name;
};

/// A class list while the teacher says how it is to be read. It is read in the background.
class ListDraft {
 public:
  ListDraft(JobRunner& runner, ListRequest request, const Decoder& decoder);

  /// Returns whether it was still being read.
  bool update();
  [[nodiscard]] const ListRequest& request() const { return request_; }
  [[nodiscard]] const Message& failure() const { return failure_; }
  [[nodiscard]] bool is_loaded() const { return sheets_ != nullptr; }

  // The rest need it to be loaded.

  [[nodiscard]] const std::vector<ListSheet>& sheets() const { return *sheets_; }
  [[nodiscard]] const ListReading& reading() const { return reading_; }
  [[nodiscard]] std::size_t shown() const { return shown_; }
  void show(std::size_t sheet);
  /// Those of the shown sheet that are not empty.
  [[nodiscard]] const std::vector<std::size_t>& filled_columns() const { return filled_columns_; }
  [[nodiscard]] const std::vector<std::size_t>& filled_rows() const { return filled_rows_; }

  void take_sheet(bool is_read);
  void take_row(std::size_t row, bool is_pupil);
  void set_role(std::size_t column, ColumnRole role);
  ClassChoice& choice_of(const ListedClass& listed);

  /// The classes that are taken, under their chosen names.
  [[nodiscard]] std::vector<ListedClass> outcome();
  [[nodiscard]] bool lacks_a_name();
  /// Why it cannot be confirmed. Empty if it can.
  [[nodiscard]] Message obstacle();
  /// Returns whether the request took the outcome.
  bool confirm();

 private:
  struct Reading {
    std::shared_ptr<const std::vector<ListSheet>> sheets;
    ListReading reading;
  };

  [[nodiscard]] SheetChoices usual_choices() const {
    return {.takes_clubs = request_.use == ListUse::Players};
  }
  void read_again();
  void show_first_doubt();

  JobRunner& runner_;
  ListRequest request_;
  Job<Reading> job_;
  Message failure_;
  std::shared_ptr<const std::vector<ListSheet>> sheets_;
  ListReading reading_;
  std::vector<SheetChoices> choices_;
  /// By `class_name_key`.
  std::map<std::string, ClassChoice> classes_;
  std::size_t shown_ = 0;
  std::vector<std::size_t> filled_columns_;
  std::vector<std::size_t> filled_rows_;
};

}  // namespace mangala::editor
