#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "editor/core/gradebook/desk.hpp"
#include "editor/ui/context.hpp"

// The gradebook's pages, and what each of them is given.

namespace mangala::editor {

enum class BookPage : std::uint8_t { Term, Assignment, Paper, Pupil, Next, Tray, Pupils, Ladder };

struct BookPlace {
  BookPage page = BookPage::Term;
  /// The id of an assignment's pack. It may be empty on a pupil's page.
  std::string pack;
  PupilKey pupil{};

  bool operator==(const BookPlace&) const = default;
};

struct AssignmentPageView;
struct LadderPageView;
struct NextPageView;
struct PaperPageView;
struct PupilPageView;
struct RollPageView;
struct TermPageView;
struct TrayPageView;

/// What the pages remember. It starts afresh with each class, and each page makes its own part.
struct ClassView {
  /// The last is shown, and Back returns to the one before.
  std::vector<BookPlace> trail{BookPlace()};
  std::shared_ptr<AssignmentPageView> assignment;
  std::shared_ptr<LadderPageView> ladder;
  std::shared_ptr<NextPageView> next;
  std::shared_ptr<PaperPageView> paper;
  std::shared_ptr<PupilPageView> pupil;
  std::shared_ptr<RollPageView> roll;
  std::shared_ptr<TermPageView> term;
  std::shared_ptr<TrayPageView> tray;
};

/// All that a page works with in one frame.
struct OpenClass {
  Context& context;
  Ui& ui;
  GradebookDesk& desk;
  ClassView& view;
  const Shared<ClassRecord>& record;
  const Shared<Term>& term;
  BookPlace place;

  /// Shows that page from the next frame on.
  void go_to(BookPlace next) const;
  /// Null if the class has none for that pack.
  [[nodiscard]] const Assignment* assignment(const std::string& pack) const;
  /// A place in the record.
  [[nodiscard]] std::optional<std::size_t> pupil(PupilKey key) const;
};

// Each makes its own panels in the area. The pupil or assignment that it is about exists.

void draw_term_page(const OpenClass& open, view::Rect area);
/// `pupil` is a place in both the record and the term.
void draw_pupil_page(const OpenClass& open, std::size_t pupil, view::Rect area);
void draw_paper_page(const OpenClass& open, const Assignment& assignment, view::Rect area);
void draw_next_page(const OpenClass& open, view::Rect area);
void draw_assignment_page(const OpenClass& open, const Assignment& assignment, view::Rect area);
void draw_tray_page(const OpenClass& open, view::Rect area);
void draw_roll_page(const OpenClass& open, view::Rect area);
void draw_ladder_page(const OpenClass& open, view::Rect area);

/// With no pupils, for the whole class.
void ask_to_save_take_home(const OpenClass& open, const std::vector<PupilKey>& pupils);

}  // namespace mangala::editor
