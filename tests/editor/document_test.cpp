#include "lesson/steps/demo.hpp"
#include "lesson/steps/predict.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "rules/notation.hpp"
#include "rules/position.hpp"
#include "tests/editor/random_edits.hpp"

namespace mangala::editor {
namespace {

std::string step_ids(const Document& document, std::size_t lesson) {
  std::string ids;
  for (const Shared<Step>& step : document.pack().lessons[lesson]->steps) {
    ids += (ids.empty() ? "" : " ") + step->id;
  }
  return ids;
}

void type_text(Document& document, const std::string& words) {
  Step step = *document.step();
  step.text = Text::plain(words);
  replace_step(document, {Message::literal("Text"), "text"}, step);
}

TEST_CASE("random edits undo to the identical document, and redo to the identical result") {
  for (unsigned seed = 1; seed <= 25; ++seed) {
    CAPTURE(seed);
    test::Random random(seed);
    Document document(example_pack());
    const std::string original = save_pack(document.pack());
    for (int count = 0; count < 60; ++count) {
      edit_at_random(document, random);
      if (random.between(0, 9) == 0) {
        document.undo();
      }
      REQUIRE(nearest_place(document.pack(), document.place()) == document.place());
    }
    while (!document.redo_label().empty()) {
      document.redo();
    }
    const std::string edited = save_pack(document.pack());
    CHECK(edited != original);
    CHECK(save_pack(load_pack(edited)) == edited);
    for (const Problem& problem : check_outline(document.pack())) {
      CHECK(problem.severity == Severity::Warning);
    }

    while (!document.undo_label().empty()) {
      CHECK(test::is_translated(document.undo_label()));
      document.undo();
    }
    CHECK(document.pack() == example_pack());
    CHECK(save_pack(document.pack()) == original);
    CHECK_FALSE(document.modified());

    while (!document.redo_label().empty()) {
      document.redo();
    }
    CHECK(save_pack(document.pack()) == edited);
  }
}

TEST_CASE("typing undoes as one change, but never across a save") {
  Document document(example_pack());
  type_text(document, "a");
  type_text(document, "ab");
  document.mark_saved();
  type_text(document, "abc");
  type_text(document, "abcd");
  CHECK(test::english(document.undo_label()) == "Text");
  document.undo();
  CHECK(document.step()->text == Text::plain("ab"));
  CHECK_FALSE(document.modified());
  document.undo();
  CHECK(document.pack() == example_pack());
  CHECK(document.modified());
}

TEST_CASE("undo goes back to where the change was made") {
  Document document(example_pack());
  document.select(Place::of(1, 0));
  remove_selected(document, no_analysis());
  CHECK(document.place() == Place::of(1));
  document.select(Place::of(0, 3));
  document.undo();
  CHECK(document.step()->id == "win-in-2");
}

TEST_CASE("steps move within and between lessons, and keep their ids") {
  Document document(example_pack());
  move_selected(document, no_analysis(), Place::of(0, 3));
  CHECK(step_ids(document, 0).starts_with("where watch intro by-hand"));
  CHECK(document.step()->id == "intro");
  move_selected(document, no_analysis(), Place::of(1, 0));
  CHECK(step_ids(document, 1) == "intro win-in-2");
  move_up(document, no_analysis());
  CHECK(step_ids(document, 0).ends_with("elsewhere intro"));
}

TEST_CASE("a step pasted into another pack takes its rules and its inherited board along") {
  Pack source = example_pack();
  source.rules = RulesSpec{.base = Preset::Kalah};
  Document from(source);
  from.select(Place::of(0, 5));
  const Position board = test::position("1,2,5,0,3,4/2,2,4,6,2,2 8-7 S");
  const std::string copied = write_clip(copy_selected(from, no_analysis()).value());

  Document to(new_pack(Language::Turkish));
  paste(to, no_analysis(), read_clip(copied).value(), msg("side.south"));
  paste(to, no_analysis(), read_clip(copied).value(), msg("side.south"));
  CHECK(step_ids(to, 0) == "try try-2");
  CHECK(to.step()->position == to_string(board));
  CHECK(to.step()->rules == source.rules);
  CHECK(to.step()->body == from.step()->body);

  paste(from, no_analysis(), read_clip(copied).value(), msg("side.south"));
  CHECK_FALSE(from.step()->rules.has_value());
  for (const char* const other : {"", "words", "[1]"}) {
    CHECK_FALSE(read_clip(other).has_value());
  }
  CHECK(read_clip("```json\n" + copied + "```") == read_clip(copied));
  CHECK(test::contains(test::error_of([&] { read_clip(copied.substr(0, 80)); }), "Line "));
}

TEST_CASE("changing a step's type keeps its words, its board and its move") {
  const Step predict{.text = Text::plain("Look"), .position = "start", .body = PredictStep{Pit{4}}};
  const Step demo = with_type(predict, DemoStep::type(), {}, std::nullopt);
  CHECK(demo.text == predict.text);
  CHECK(demo.position == predict.position);
  CHECK(demo.body.get<DemoStep>().moves == std::vector{Pit{4}});
}

TEST_CASE("the board's tools") {
  const RuleSet rules;
  const Position board = parse_unchecked_position("2,K,0,5,1,1/3,0,0,4,4,2 3-0 S", rules);
  CHECK(to_string(with_sides_swapped(board)) == "3,0,0,4,4,2/2,K,0,5,1,1 0-3 N");
  CHECK(to_string(with_rest_in_stores(board, rules)) == "2,K,0,5,1,1/3,0,0,4,4,2 13-13 S");
  CHECK(to_string(with_stone_moved(board, {Side::South, Pit{1}}, {Side::South, Pit{2}})) ==
        "1,1,0,5,1,1/3,0,0,4,4,2 3-0 S");
  CHECK(with_stone_moved(board, {Side::South, Pit{3}}, Hole()) == board);
  CHECK(with_stones(board, Hole(), 999).total_stones() == max_stones);
  CHECK(with_stones(board, Hole(), -1).stones(Hole()) == 0);
}

TEST_CASE("the arrow keys move over the board as it is drawn") {
  BoardCursor cursor = BoardCursor::at_first_hole(6);
  const std::pair<Direction, const char*> walk[] = {
      {Direction::Right, "N5"},     {Direction::Down, "S2"},      {Direction::Left, "S1"},
      {Direction::Left, "N-store"}, {Direction::Left, "N-store"}, {Direction::Right, "N6"}};
  for (const auto& [direction, hole] : walk) {
    cursor.move(6, direction);
    CHECK(to_string(cursor.hole()) == hole);
  }
}

}  // namespace
}  // namespace mangala::editor
