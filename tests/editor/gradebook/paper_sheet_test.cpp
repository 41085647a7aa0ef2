#include "editor/core/gradebook/paper_sheet.hpp"

#include "tests/support/helpers.hpp"

namespace mangala::editor {
namespace {

PaperSheet three_by_three() {
  return {{PupilKey{1}, PupilKey{2}, PupilKey{3}}, {"l/a", "l/b", "l/c"}};
}

std::string marks_on(const PaperSheet& sheet) {
  std::string marks;
  for (std::size_t row = 0; row < 3; ++row) {
    marks += row > 0 ? " " : "";
    for (std::size_t column = 0; column < 3; ++column) {
      const std::optional<bool> mark = sheet.at({row, column});
      marks += mark ? std::to_string(static_cast<int>(*mark)) : ".";
    }
  }
  return marks;
}

/// `<` is Backspace, `/` Enter, `x` Delete, `z` undo, `a` a whole row, and `udlr` are the arrows.
void strike(PaperSheet& sheet, std::string_view keys) {
  static const std::map<char, void (*)(PaperSheet&)> strokes{{'1',
                                                              [](PaperSheet& each) {
                                                                each.type(true);
                                                              }},
                                                             {'0',
                                                              [](PaperSheet& each) {
                                                                each.type(false);
                                                              }},
                                                             {'a',
                                                              [](PaperSheet& each) {
                                                                each.mark_row_right();
                                                              }},
                                                             {'<',
                                                              [](PaperSheet& each) {
                                                                each.backspace();
                                                              }},
                                                             {'/',
                                                              [](PaperSheet& each) {
                                                                each.next_pupil();
                                                              }},
                                                             {'x',
                                                              [](PaperSheet& each) {
                                                                each.clear_cell();
                                                              }},
                                                             {'z',
                                                              [](PaperSheet& each) {
                                                                each.undo();
                                                              }},
                                                             {'u',
                                                              [](PaperSheet& each) {
                                                                each.move(-1, 0);
                                                              }},
                                                             {'d',
                                                              [](PaperSheet& each) {
                                                                each.move(1, 0);
                                                              }},
                                                             {'l',
                                                              [](PaperSheet& each) {
                                                                each.move(0, -1);
                                                              }},
                                                             {'r', [](PaperSheet& each) {
                                                                each.move(0, 1);
                                                              }}};
  for (const char key : keys) {
    strokes.at(key)(sheet);
  }
}

std::string marks_after(std::string_view keys) {
  PaperSheet sheet = three_by_three();
  strike(sheet, keys);
  return marks_on(sheet);
}

TEST_CASE("typing moves on to the next pupil, whether or not Enter follows a row") {
  CHECK(marks_after("1010") == "101 0.. ...");
  CHECK(marks_after("101/0") == "101 0.. ...");
  CHECK(marks_after("101//0") == "101 ... 0..");
  CHECK(marks_after("0a1") == "111 1.. ...");
}

TEST_CASE("a key too many after the last pupil changes no mark") {
  CHECK(marks_after("aa1110") == "111 111 111");
  CHECK(marks_after("aa111<0") == "111 111 110");
}

TEST_CASE("Backspace takes keys back, and restores what they replaced") {
  CHECK(marks_after("1011<<0") == "100 ... ...");
  CHECK(marks_after("010ua<") == "010 ... ...");
  CHECK(marks_after("010u1<") == "010 ... ...");
  CHECK(marks_after("010ur<") == "0.0 ... ...");
  CHECK(marks_after("010ur<<") == "..0 ... ...");
  CHECK(marks_after("010ur<<zz") == "010 ... ...");
}

TEST_CASE("the changes that a sheet hands out give its marks, and all of them can be undone") {
  test::Random random(3);
  for (int round = 0; round < 100; ++round) {
    PaperSheet sheet = three_by_three();
    ClassRecord saved{.pupils = {{PupilKey{1}}, {PupilKey{2}}, {PupilKey{3}}}};
    for (int count = 0; count < 40; ++count) {
      strike(sheet, std::string(1, random.pick(std::string_view("1100a</xzudlr"))));
    }
    for (const PaperEntry& entry : sheet.take_changes()) {
      auto& marks = saved.pupils.at(static_cast<std::size_t>(entry.pupil) - 1).paper_marks;
      std::erase_if(marks, [&](const PaperMark& mark) { return mark.place == entry.place; });
      if (entry.is_right) {
        marks.push_back({"pack", entry.place, *entry.is_right});
      }
    }
    PaperSheet reopened = three_by_three();
    reopened.take_saved(saved, "pack");
    CHECK(marks_on(reopened) == marks_on(sheet));
    strike(sheet, std::string(40, 'z'));
    CHECK(marks_on(sheet) == "... ... ...");
  }
}

}  // namespace
}  // namespace mangala::editor
