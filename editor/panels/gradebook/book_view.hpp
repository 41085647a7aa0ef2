#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "editor/core/gradebook/delivery.hpp"
#include "editor/panels/gradebook/pages.hpp"

// What the parts around the gradebook's pages share.

namespace mangala::editor {

/// What came of the results or the list that were last brought.
struct Arrival {
  Message summary;
  std::vector<Message> notes;
};

/// Whether the open pack, as it is saved, would grade an assignment anew.
struct EditionWatch {
  Shared<Pack> pack;
  int packs_seen = 0;
  bool is_put_off = false;
  Derived<bool> differs;
};

struct GradebookView {
  GradebookView(std::filesystem::path file, JobRunner& runner, std::string last_class)
      : desk(std::move(file), runner, std::move(last_class)) {}

  GradebookDesk desk;
  /// The class that `pages` is about.
  std::optional<ClassKey> pages_class;
  ClassView pages;
  /// It is shown once the desk has read what a change made.
  std::optional<BookPlace> wanted_place;
  float header_height = 0;

  Arrival arrival;
  std::vector<Received> lacking_a_class;
  /// By the class that they were brought to.
  std::map<std::optional<ClassKey>, std::vector<Received>> lacking_a_pack;
  int packs_opened = 0;
  bool pack_was_awaited = false;
  // Each of these asks a question, so they take turns.
  std::deque<Undecoded> undecoded;
  std::deque<std::filesystem::path> dropped_lists;
  EditionWatch edition;
};

/// Something that a button or a line of a menu does. Its label is the phrase with its id.
struct BookAction {
  const char* id;
  void (*perform)(Context& context);
};

// arrivals.cpp
void ask_for_result_file(Context& context);
void ask_for_result_folder(Context& context);
void paste_chat(Context& context);
void ask_for_class_list(Context& context);
void paste_class_list(Context& context);
/// Asks the next question that waits, and files what the pack that was just opened is for.
bool follow_arrivals(Workspace& workspace, View& view);
void draw_pack_question(Context& context);
void draw_class_question(Context& context, view::Rect area);

// giving.cpp
void ask_to_give_a_pack(Context& context);
void ask_for_lessons(const OpenClass& open, const Assignment& assignment);
void draw_regrade_offer(const OpenClass& open);

// classes.cpp and roll_page.cpp. An option is named by its number.
std::vector<Option> class_options(const std::vector<ClassEntry>& classes);
std::vector<Option> pupil_options(const ClassRecord& record);
void ask_for_new_class(Context& context, const std::function<void(ClassKey)>& then);
void ask_to_rename_class(Context& context);
void ask_to_delete_class(Context& context);

// book_files.cpp
void ask_to_save_workbook(Context& context);
void ask_to_back_up(Context& context);
void ask_to_restore(Context& context);

// asking.cpp. `name` is that of the phrases NAME.title and NAME.agree.
void confirm_loss(View& view, const std::string& name, const Message& loss,
                  std::function<void()> then, const Message& caution = phrase("book.final"));
void ask_for_name(Context& context, const std::string& name, std::string proposal,
                  std::function<void(const std::string&)> then);
void show_notes(View& view, const Message& title, std::vector<Message> notes);
void draw_notes(Ui& ui, const std::string& id, const std::vector<Message>& notes);
/// The two buttons that end a dialog. Returns whether it stays open.
bool draw_dialog_buttons(Ui& ui, const Message& agree, bool can_agree,
                         const std::function<void()>& then);

// report_grid.cpp and report_mistakes.cpp. `chosen` is the question that is on the board.
/// Fills the rest of the current panel. Returns the row whose name was clicked.
std::optional<std::size_t> draw_report_grid(Ui& ui, const Report& report, std::size_t& chosen);
void draw_report_mistakes(Ui& ui, const Report& report, std::size_t& chosen);

}  // namespace mangala::editor
