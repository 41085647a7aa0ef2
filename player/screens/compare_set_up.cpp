#include "draw/board.hpp"
#include "draw/board_items.hpp"
#include "draw/layout.hpp"
#include "explain/words.hpp"
#include "rules/position.hpp"
#include "screens/compare_pages.hpp"
#include "variants/compared_boards.hpp"

namespace mangala::view {
namespace {

class SetUpScreen final : public Screen {
 public:
  SetUpScreen(Context& context, std::vector<NamedRules> variants, const Position& position,
              std::function<void(const Position&)> use)
      : Screen(context), variants_(std::move(variants)), position_(position), use_(std::move(use)) {
    position_.set_to_move(position.to_move().value_or(Side::South));
  }

  void draw(Ui& ui) override {
    std::vector<Message> objections;
    for (const ComparedBoard& board : compare_boards(variants_, {position_}, Side::South)) {
      if (!board.impossible.empty()) {
        objections.push_back(Message::joined({board.name, board.impossible}, ": "));
      }
    }
    const bool usable = objections.size() < variants_.size();
    if (!usable && position_.row_stones(position_.to_move().value_or(Side::South)) == 0) {
      objections = {msg("variants.set-up.empty-row")};
    }
    const auto content = [&](Rect& column) {
      // Held sideways, a phone has the tools beside the board.
      Rect left = column.cut_left(ui.low() ? column.width / 2 : 0);
      column.cut_left(ui.low() ? ui.gap() : 0);
      draw_position(ui, ui.low() ? left : column);
      draw_hole_tools(ui, column);
      choice_row(ui, column, "to-move", msg("variants.set-up.to-move"),
                 {msg("person.you"), msg("person.opponent")},
                 index_of(position_.to_move().value_or(Side::South)),
                 [this](std::size_t index) { position_.set_to_move(both_sides.at(index)); });
      ui.paragraph(column, {"objections", Message::joined(objections, "\n"), TextKind::Small,
                            ui.theme().wrong});
    };
    const Action start = [this] {
      replace(start_position(variants_.front().rules));
    };
    const Action clear = [this] {
      replace(Position(position_.pits()));
    };
    const Action done = [this] {
      context().close(*this);
      use_(position_);
    };
    page(ui, msg("variants.set-up.title"), go_back(), content,
         {{"start", msg("variants.set-up.start"), start},
          {"clear", msg("variants.set-up.clear"), clear},
          {"use", msg("variants.use"), usable ? done : Action(), ButtonKind::Primary}});
  }

 private:
  void replace(const Position& position) {
    position_ = position;
    selected_ = {Side::South, Pit{1}};
  }

  void draw_position(Ui& ui, Rect& column) {
    const BoardShape shape = shape_on_screen(ui, position_.pits(), Side::South);
    const Rect room{
        0, 0, column.width,
        ui.low() ? column.height - ui.gap() : std::max(ui.px(220), 0.43F * ui.window().height)};
    const BoardLayout layout(column.cut_top(BoardLayout(room, shape).bounds().height + 1), shape);
    draw_board(ui.canvas(), layout,
               {.stones = Stones(position_), .highlights = {{selected_, Emphasis::Selected}}},
               ui.theme(), ui.language());
    add_hole_items(ui, layout, position_, "hole.", Side::South, [this](Hole hole) -> Action {
      return [this, hole] {
        selected_ = hole;
      };
    });
    column.cut_top(ui.px(6));
  }

  /// Empty, which dims the button, if the board cannot hold that many.
  Action setter(int stones) {
    const int added = stones - position_.stones(selected_);
    if (stones < 0 || added == 0 || position_.total_stones() + added > max_stones) {
      return {};
    }
    return [this, stones] {
      position_.set_castle(selected_, false);
      position_.set_stones(selected_, stones);
    };
  }

  void draw_hole_tools(Ui& ui, Rect& column) {
    const int stones = position_.stones(selected_);
    const Message help = msg("variants.set-up.help")
                             .with("hole", hole_name(selected_, Side::South))
                             .with("total", position_.total_stones());
    ui.excerpt(column.cut_top((ui.low() ? 3.F : 2.F) * ui.line_height(TextKind::Small) + ui.px(8)),
               {"help", help, TextKind::Small, ui.theme().soft_ink, Align::Centre});
    std::vector<Button> tools{{.id = "fewer",
                               .text = msg("variants.set-up.fewer"),
                               .action = setter(stones - 1),
                               .shortcut = "-",
                               .repeats = true},
                              {.id = "more",
                               .text = msg("variants.set-up.more"),
                               .action = setter(stones + 1),
                               .shortcut = "+",
                               .repeats = true},
                              {.id = "five-more",
                               .text = msg("variants.set-up.five-more"),
                               .action = setter(stones + 5),
                               .repeats = true},
                              {"none", msg("variants.set-up.none"), setter(0)}};
    if (std::any_of(variants_.begin(), variants_.end(),
                    [](const NamedRules& each) { return has_rule(each.rules, Rule::Castle); })) {
      const bool castle = position_.is_castle(selected_);
      const Action toggle = [this, castle] {
        position_.set_stones(selected_, 0);
        position_.set_castle(selected_, !castle);
      };
      tools.push_back({"castle", rule_name(Rule::Castle), selected_.is_store() ? Action() : toggle,
                       castle ? ButtonKind::Chosen : ButtonKind::Normal,
                       castle ? Icon::Tick : Icon::Tower});
    }
    button_rows(ui, column, tools, Align::Centre);
    column.cut_top(ui.gap());
    for (int digit = 0; digit <= 9; ++digit) {
      if (const Action action = setter(digit)) {
        ui.controls().add_shortcut(std::to_string(digit), {.action = action});
      }
    }
  }

  std::vector<NamedRules> variants_;
  Position position_;
  Hole selected_{Side::South, Pit{1}};
  std::function<void(const Position&)> use_;
};

}  // namespace

std::unique_ptr<Screen> set_up_screen(Context& context, std::vector<NamedRules> variants,
                                      const Position& position,
                                      std::function<void(const Position&)> use) {
  return std::make_unique<SetUpScreen>(context, std::move(variants), position, std::move(use));
}

}  // namespace mangala::view
