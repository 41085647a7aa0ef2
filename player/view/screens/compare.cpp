#include "view/screens/compare.hpp"

#include "rules/position.hpp"
#include "tutor/comparison_guide.hpp"
#include "tutor/rule_choices.hpp"
#include "view/animation.hpp"
#include "view/board_cards.hpp"
#include "view/board_items.hpp"
#include "view/layout.hpp"
#include "view/screens/compare_pages.hpp"

namespace mangala::view {
namespace {

constexpr double poll_seconds = 0.05;

// Parts of the height that the shared board takes. It gives way to the words on the cards.
constexpr float usual_top_share = 0.36F;
constexpr float most_top_share = 0.42F;

class CompareScreen final : public Screen {
 public:
  CompareScreen(Context& context, const std::vector<NamedRules>& variants,
                const std::optional<Position>& position)
      : Screen(context), boards_(variants, position), guide_(context.host().jobs()) {
    present({});
  }

  void update(double seconds) override {
    if (const std::optional<Difference> difference = guide_.take_difference()) {
      present(boards_.show(*difference));
    }
    guide_.poll_best_moves();
    const Settings& settings = context().settings();
    if (settings.animation_rate() == 0) {
      animation_.finish();
    }
    const std::optional<Sound> sound = animation_.advance(seconds * settings.animation_rate());
    if (sound && settings.sound) {
      context().host().play_sound(*sound);
    }
  }

  [[nodiscard]] std::optional<double> next_frame_in() const override {
    if (animation_.moving()) {
      return 0;
    }
    return guide_.busy() ? std::optional(poll_seconds) : std::nullopt;
  }

  void draw(Ui& ui) override {
    if (std::exchange(has_new_topic_, false)) {
      ui.controls().scroll_to_top("boards");
    }
    Rect area = ui.window().inset(ui.gap(), 0);
    Rect bar = area.cut_top(ui.target() + ui.gap());
    back_button(ui, bar, msg("nav.back"), go_back());
    bar.cut_right(ui.narrow() ? 0 : area.width - bar.width);
    const Message title =
        msg("variants.title").with("count", static_cast<int>(boards_.boards().size()));
    ui.heading(bar, {"title", title, TextKind::Headline, std::nullopt, Align::Centre});

    area = area.no_wider_than(ui.px(1500)).inset(ui.px(ui.narrow() ? 0 : 10), 0);
    const std::vector<Button> buttons = footer(ui);
    Rect strip = area.cut_bottom(button_rows_height(ui, area.width, buttons) + 1.5F * ui.gap());
    ui.scroll("boards", area, [&](Rect& column) { draw_content(ui, column); });
    strip.cut_top(ui.gap() / 2);
    button_rows(ui, strip, buttons, ui.narrow() ? std::nullopt : std::optional(Align::Centre));
    for (const Pit pit : row_pits(max_pits)) {
      ui.controls().add_shortcut(std::to_string(pit.number), [this, pit] { play(pit); });
    }
  }

 private:
  void present(const std::optional<Beat>& beat) {
    animation_.finish();
    if (beat) {
      animation_.play({*beat});
    }
    animation_.settle(boards_.views());
    guide_.follow(boards_);
    refusal_ = {};
    has_new_topic_ = boards_.topic().has_value();
  }

  /// An action that changes the boards without a move.
  template <typename Change>
  Action changing(Change change) {
    return [this, change] {
      change();
      present({});
    };
  }

  void play(Pit pit) {
    if (boards_.can_play(pit)) {
      present(boards_.play(pit));
    } else {
      refusal_ = msg("variants.refused.pit").with("pit", pit.number);
    }
  }

  /// False, with a word of help, unless the hole is a pit of the side to move.
  bool is_movers_pit(const Position& position, Hole hole) {
    // A tap on a board that is still changing was not aimed at the board it will become.
    if (animation_.telling()) {
      animation_.finish();
      return false;
    }
    if (hole.is_store() || hole.side() != position.to_move()) {
      refusal_ = msg(position.to_move() ? "variants.refused.side" : "move.game-over");
      return false;
    }
    return true;
  }

  void tap_board(const Position& position, Hole hole) {
    if (is_movers_pit(position, hole)) {
      play(hole.pit());
    }
  }

  void tap_common_board(const Position& position, Hole hole) {
    if (!is_movers_pit(position, hole)) {
      return;
    }
    if (is_legal(position, hole.pit())) {
      present(boards_.play_from_common_ground(hole.pit()));
    } else {
      refusal_ = msg("move.empty-pit").with("pit", hole.pit().number);
    }
  }

  std::vector<Button> page_buttons() {
    const Action choose = [this] {
      context().push(rule_choice_screen(context(), boards_.chosen(), [this](const auto& variants) {
        boards_.choose(variants);
        present({});
      }));
    };
    const Action set_up = [this] {
      const Position shown =
          boards_.common().value_or(CommonGround{boards_.boards().front().position}).position;
      context().push(
          set_up_screen(context(), boards_.chosen(), shown, [this](const auto& position) {
            boards_.set_up(position);
            present({});
          }));
    };
    const Action table = [this] {
      context().push(rule_table_screen(context(), boards_.chosen(),
                                       [this](Switch which) { guide_.ask_for(which); }));
    };
    return {{.id = "choose", .text = msg("variants.choose"), .action = choose, .shortcut = "g"},
            {.id = "set-up", .text = msg("variants.set-up"), .action = set_up, .shortcut = "s"},
            {.id = "table", .text = msg("variants.table"), .action = table, .shortcut = "t"}};
  }

  std::vector<Button> footer(const Ui& ui) {
    std::vector<Button> buttons = ui.narrow() ? std::vector<Button>() : page_buttons();
    buttons.push_back({.id = "retry",
                       .text = msg("action.retry"),
                       .action = changing([this] { boards_.set_up(std::nullopt); }),
                       .icon = ui.narrow() ? Icon::Replay : Icon::None,
                       .icon_only = ui.narrow(),
                       .shortcut = "r"});
    buttons.push_back(
        {.id = "undo",
         .text = msg("action.undo"),
         .action = boards_.can_undo() ? changing([this] { boards_.undo(); }) : Action(),
         .shortcut = "u"});
    if (guide_.searching()) {
      buttons.push_back({"cancel", msg("nav.cancel"), [this] {
                           guide_.cancel();
                         }});
    } else {
      buttons.push_back({.id = "next",
                         .text = msg("variants.next"),
                         .action = [this] { guide_.ask_for_next(); },
                         .kind = ButtonKind::Primary,
                         .shortcut = "n"});
    }
    return buttons;
  }

  [[nodiscard]] Message status() const {
    if (guide_.searching()) {
      return msg("variants.searching");
    }
    if (!refusal_.empty()) {
      return refusal_;
    }
    return animation_.telling() ? msg("status.watch") : boards_.summary();
  }

  void draw_content(Ui& ui, Rect& column) {
    const bool has_top = !ui.narrow() && column.height > ui.px(480) && boards_.common();
    const float status_height = ui.px(8) + (ui.narrow() ? 2 * ui.line_height(TextKind::Small)
                                                        : ui.line_height(TextKind::Body));
    Rect room = column;
    room.cut_top(status_height + ui.px(4) + (has_top ? usual_top_share * column.height : 0));
    // With the shared board above them, the others need no pit numbers of their own.
    const BoardCards board_cards(ui, room, cards(ui, !has_top));
    if (has_top) {
      const float spare = column.height - status_height - board_cards.card_height() - ui.px(4);
      draw_top(ui, column, std::max(ui.px(170), std::min(spare, most_top_share * column.height)));
    } else {
      if (ui.narrow()) {
        button_rows(ui, column, page_buttons());
        column.cut_top(ui.gap());
      }
      draw_topic(ui, column);
      draw_best_moves(ui, column);
    }
    const float top = column.y;
    ui.paragraph(column, {"status", status(), ui.narrow() ? TextKind::Small : TextKind::Body,
                          ui.theme().soft_ink, ui.narrow() ? Align::Left : Align::Centre});
    column.cut_top(std::max(ui.px(8), status_height - (column.y - top)));
    board_cards.draw(
        column, !animation_.telling(),
        [&](std::size_t board, const BoardLayout& layout) { draw_variant(ui, board, layout); });
    column.cut_top(-ui.gap());
  }

  void draw_top(Ui& ui, Rect& column, float height) {
    const Rect strip = column.cut_top(height);
    const Rect middle = strip.no_wider_than(0.4F * strip.width);
    draw_common_board(ui, middle.inset(0, ui.px(4)).moved({0, -ui.px(3)}));
    Rect left = Rect(strip).cut_left(middle.x - strip.x).inset(ui.gap(), ui.px(8));
    Rect right = Rect(strip).cut_right(middle.x - strip.x).inset(ui.gap(), ui.px(8));
    left.cut_right(ui.gap());
    if (boards_.topic()) {
      draw_topic(ui, left);
    } else if (boards_.parted()) {
      left.cut_top(ui.px(24));
      ui.paragraph(left, {"parted", msg("variants.parted"), TextKind::Small, ui.theme().soft_ink});
    }
    draw_pit_buttons(ui, right);
    draw_best_moves(ui, right);
    column.cut_top(std::max({column.y, left.y, right.y}) - column.y);
  }

  void draw_topic(Ui& ui, Rect& column) const {
    if (const std::optional<Difference>& topic = boards_.topic()) {
      ui.paragraph(column,
                   {"place", guide_.place_of(*topic), TextKind::SmallBold, ui.theme().accent});
      ui.paragraph(column, {"topic", topic->title(), TextKind::Bold});
      ui.paragraph(column, {"note", topic->note, TextKind::Small});
    }
  }

  void draw_best_moves(Ui& ui, Rect& column) const {
    ui.paragraph(column, {"best", guide_.best_moves(), TextKind::SmallBold, ui.theme().accent});
  }

  /// The pits of a board that is one of three or four are too small for a finger.
  void draw_pit_buttons(Ui& ui, Rect& column) {
    ui.paragraph(column, {"pits", msg("variants.pits"), TextKind::Small, ui.theme().soft_ink});
    column.cut_top(ui.px(4));
    const auto pits = row_pits(boards_.boards().front().position.pits());
    const auto count = static_cast<float>(pits.size());
    const float fitting = std::max(1.F, std::floor(column.width / (ui.target() + ui.px(2))));
    const auto in_row = static_cast<int>(std::ceil(count / std::ceil(count / fitting)));
    Rect row;
    for (const Pit pit : pits) {
      if ((pit.number - 1) % in_row == 0) {
        row = column.cut_top(ui.target());
        column.cut_top(ui.px(8));
      }
      const std::string number = std::to_string(pit.number);
      const Action action = [this, pit] {
        play(pit);
      };
      ui.button(row.cut_left(ui.target()), {"pit." + number, Message::literal(number),
                                            boards_.can_play(pit) ? action : Action()});
      row.cut_left(ui.px(2));
    }
  }

  void draw_common_board(Ui& ui, Rect area) {
    const CommonGround ground = boards_.common().value_or(CommonGround());
    const Position& position = ground.position;
    BoardPicture picture{Stones(position)};
    if (const std::optional<Side> mover = position.to_move(); mover && boards_.parted()) {
      picture.highlights = {{{*mover, boards_.trial().moves[ground.moves]}, Emphasis::Origin}};
    } else if (animation_.moving() &&
               animation_.picture(0).stones.position().pits() == position.pits()) {
      picture = animation_.picture(0);
    }
    const BoardLayout layout(
        area, shape_on_screen(ui, position.pits(), Side::South, area.height > ui.px(220)));
    draw_board(ui.canvas(), layout, picture, ui.theme(), ui.language());
    add_hole_items(ui, layout, position, "hole.", Side::South, [&](Hole hole) -> Action {
      return [this, position, hole] {
        tap_common_board(position, hole);
      };
    });
  }

  std::vector<BoardCard> cards(const Ui& ui, bool labels) {
    std::vector<BoardCard> all;
    for (const ComparedBoard& board : boards_.boards()) {
      const std::size_t index = all.size();
      const bool in_play = board.impossible.empty();
      const bool introduces = board.story().empty() && !ui.narrow();
      const Action rejoin = changing([this, index] { boards_.rejoin(index); });
      all.push_back(
          {.name = board.name,
           .shape = shape_on_screen(ui, board.position.pits(), Side::South, labels),
           .turn = in_play ? describe_turn(board.position, Side::South) : msg("variants.turn.out"),
           .story = introduces ? describe_rules(boards_.variants(), index) : board.story(),
           .reason = board.reason,
           .button = Button{"rejoin." + std::to_string(index + 1), msg("variants.rejoin"),
                            in_play && boards_.parted() ? rejoin : Action()}});
    }
    return all;
  }

  void draw_variant(Ui& ui, std::size_t index, const BoardLayout& layout) {
    const ComparedBoard& board = boards_.boards()[index];
    BoardPicture picture = animation_.picture(index);
    if (!animation_.telling()) {
      for (const Hole hole : board.differing) {
        picture.highlights.push_back({hole, Emphasis::Differs});
      }
    }
    draw_board(ui.canvas(), layout, picture, ui.theme(), ui.language());
    if (!board.impossible.empty()) {
      ui.canvas().fill_box(layout.bounds().inset(-ui.px(5)), 0, ui.theme().card.faded(0.6F));
      return;
    }
    add_hole_items(ui, layout, picture.stones.position(), numbered_board_prefix(index), Side::South,
                   [&](Hole hole) -> Action {
                     return [this, position = board.position, hole] {
                       tap_board(position, hole);
                     };
                   });
  }

  SideBySide boards_;
  ComparisonGuide guide_;
  Animation animation_;
  /// Why the last tap did nothing.
  Message refusal_;
  bool has_new_topic_ = false;
};

}  // namespace

std::unique_ptr<Screen> compare_screen(Context& context) {
  return compare_screen_of(context, {{Preset::Mangala}, {Preset::Kalah}, {Preset::Kale}},
                           std::nullopt);
}

std::unique_ptr<Screen> compare_screen_of(Context& context, std::vector<RulesSpec> rules,
                                          const std::optional<Position>& position) {
  const std::size_t count =
      std::clamp(distinct_rules(rules).size(), fewest_variants, most_variants);
  rules.insert(rules.end(), {{Preset::Mangala}, {Preset::Kalah}});
  std::vector<NamedRules> variants = distinct_rules(rules);
  variants.resize(count);
  return std::make_unique<CompareScreen>(context, variants, position);
}

}  // namespace mangala::view
