#include "draw/layout.hpp"
#include "match/tree_text.hpp"
#include "match/whole_game.hpp"
#include "rules/move_list.hpp"
#include "rules/position.hpp"
#include "screens/analysis_parts.hpp"
#include "screens/games.hpp"
#include "screens/screens.hpp"
#include "screens/study.hpp"

namespace mangala::view {
namespace {

/// Takes a game's moves as fast as they come: nothing is animated and nothing searched. The moves
/// so far wait in the log, so a reload loses none.
class CopyGameScreen final : public Screen {
 public:
  CopyGameScreen(Context& context, const RuleSet& rules)
      : Screen(context), draft_(context, copied_game_id, MoveTree({rules, start_position(rules)})) {
    follow_draft();
  }

  bool catch_up() override {
    const bool has_changed = draft_.catch_up();
    if (has_changed) {
      follow_draft();
    }
    return has_changed;
  }

  void handle(const Input& input) override {
    if (input.kind == Input::Kind::Key && input.key == Key::Backspace) {
      undo();
    } else if (input.is_pasted()) {
      attempt([&] { load(input.text); });
    }
  }

  void draw(Ui& ui) override {
    const Position& position = game().position();
    const bool has_moves = !game().moves().empty();
    const Label title{"status", describe_standing(position, names()), TextKind::Bold, std::nullopt,
                      Align::Centre};
    const BoardRoom room =
        begin_board_screen(ui, title, rules_name_, go_back(),
                           {{"menu", msg("analysis.menu"), [this] { open_menu(); },
                             ButtonKind::Normal, Icon::Menu, ui.phone()}},
                           position, Side::South, false);
    BoardPicture picture{Stones(position)};
    if (has_moves) {
      picture.highlights = {
          {{game().moves().back().mover, game().moves().back().pit}, Emphasis::Origin}};
    }
    draw_free_board(
        ui, room.board, picture, game(), names(), [this](Hole hole) { tap(hole); }, true);
    const Action take_back = [this] {
      undo();
    };
    const Action finish = [this] {
      ask_for_result();
    };
    draw_button_strip(
        ui, room.tools,
        {{.id = "undo",
          .text = msg("action.undo"),
          .action = has_moves ? take_back : Action(),
          .shortcut = "u",
          .repeats = true},
         {"done", msg("wood.done"), has_moves ? finish : Action(), ButtonKind::Primary}});
    ui.scroll("page", room.panel.inset(ui.px(4), 0), [&](Rect& column) { draw_panel(ui, column); });
  }

 private:
  [[nodiscard]] const GameRecord& game() const { return draft_.game(); }

  [[nodiscard]] SideNames names() const {
    GameEntry entry{.opponent = Opponent::Person, .names = names_};
    return names_in(context(), entry);
  }

  void follow_draft() {
    draft_.go_to(draft_.tree().end_of_line(MoveTree::root));
    rules_name_ = name_of_rules(context(), game().rules());
  }

  void draw_panel(Ui& ui, Rect& column) {
    const bool is_wrong = !remark_.empty();
    const Message so_far = msg("wood.so-far")
                               .with("count", static_cast<int>(game().moves().size()))
                               .with("moves", move_list_text(game()));
    const Message words = game().moves().empty() ? msg("wood.help") : so_far;
    ui.paragraph(column,
                 {"remark", is_wrong ? remark_ : Message(), TextKind::Small, ui.theme().wrong});
    ui.paragraph(column, {"moves", words, TextKind::Small});
    column.cut_top(ui.gap());
    const SideNames both = names();
    choice_row(ui, column, "starter", msg("wood.starter"), {both[0], both[1]},
               index_of(game().start().to_move().value_or(Side::South)), [this](std::size_t index) {
                 Position start = game().start();
                 start.set_to_move(both_sides.at(index));
                 attempt([&] { replace(game().rules(), start, game().pits()); });
               });
  }

  void attempt(const Action& action) {
    try {
      action();
    } catch (const Error& error) {
      remark_ = message_of(error);
    }
  }

  /// Changes nothing if it throws Error.
  void replace(const RuleSet& rules, const Position& start, const std::vector<Pit>& pits) {
    GameRecord other(rules, start);
    other.play_all(pits);
    draft_.edit([&other](MoveTree& tree, MoveTree::Node /*node*/) {
      tree = MoveTree(other);
      return tree.move_count();
    });
    remark_ = {};
    follow_draft();
  }

  void tap(Hole hole) {
    remark_ = objection_to_tap(game().rules(), game().position(), hole, names());
    if (remark_.empty()) {
      attempt([&] {
        draft_.edit(
            [hole](MoveTree& tree, MoveTree::Node node) { return tree.play(node, hole.pit()); });
      });
    }
  }

  void undo() {
    std::vector<Pit> pits = game().pits();
    pits.resize(pits.empty() ? 0 : pits.size() - 1);
    replace(game().rules(), game().start(), pits);
  }

  void load(const std::string& text) {
    MoveTree tree = parse_tree(text, game().rules());
    Position start = tree.start();
    // Bare pits do not say who began.
    if (start == start_position(tree.rules()) && game().moves().empty() &&
        move_style(tree.rules()) != MoveStyle::Letters) {
      start.set_to_move(game().start().to_move());
    }
    replace(tree.rules(), start, tree.main_line().pits());
  }

  void ask_for_name(Side side) {
    const auto use = [this, side](const std::string& name) {
      names_[index_of(side)] = Pupil::tidied(name, "").name;
    };
    context().push(text_screen(
        context(), {numbered_players(Side::South)[index_of(side)], msg("wood.name.help"),
                    names_[index_of(side)], longest_pupil_name - 1, std::nullopt, use}));
  }

  void open_menu() {
    const auto change_rules = [this](const RuleSet& rules) {
      Position start = start_position(rules);
      start.set_to_move(game().start().to_move());
      attempt([&] { replace(rules, start, game().pits()); });
    };
    const Action clear = [this] {
      replace(game().rules(), start_position(game().rules()), {});
    };
    context().push(menu_screen(
        context(), msg("analysis.wood"),
        {{"name.south", msg("wood.name.south"),
          [this] {
            ask_for_name(Side::South);
          }},
         {"name.north", msg("wood.name.north"),
          [this] {
            ask_for_name(Side::North);
          }},
         {"rules", msg("analysis.rules"),
          [this, change_rules] {
            context().push(rules_menu(context(), game().rules(), change_rules));
          }},
         {"type", msg("analysis.type"),
          [this] {
            context().push(notation_screen(context(), game().rules(),
                                           [this](const std::string& text) { load(text); }));
          }},
         {"clear", msg("wood.clear"), [this, clear] {
            context().push(notice_screen(context(), msg("wood.clear"), msg("wood.clear.text"),
                                         msg("wood.clear"), clear));
          }}}));
  }

  void ask_for_result() {
    if (has_ended(game())) {
      keep(std::nullopt);
      return;
    }
    std::vector<Button> buttons;
    buttons.reserve(both_sides.size());
    for (const Side side : both_sides) {
      buttons.push_back({"won." + side_names.of(side),
                         msg("wood.won").with("name", names()[index_of(side)]), [this, side] {
                           keep(side == Side::South ? GameResult::Win : GameResult::Loss);
                         }});
    }
    buttons.push_back({"drawn", msg("wood.drawn"), [this] {
                         keep(GameResult::Draw);
                       }});
    buttons.push_back({"unfinished", msg("wood.unfinished"), [this] {
                         keep(std::nullopt);
                       }});
    context().push(menu_screen(context(), msg("wood.result"), std::move(buttons)));
  }

  /// With a result if the players stopped before the end.
  void keep(std::optional<GameResult> result) {
    GameEntry entry = entry_of(game(), context().archive().now() / 1000);
    entry.place = GamePlace::Wood;
    entry.names = names_;
    if (result) {
      entry.result = *result;
      entry.ending = result == GameResult::Draw ? HowEnded::Agreed : HowEnded::Resigned;
    }
    if (!context().class_mode) {
      context().archive().keep_game(new_board_id(context()), entry);
    }
    // A draft with no moves, unlike one that is removed, empties the other windows' too.
    replace(game().rules(), start_position(game().rules()), {});
    context().close(*this);
    open_review(context(), entry);
  }

  Study draft_;
  std::array<std::string, 2> names_;
  Message rules_name_;
  Message remark_;
};

}  // namespace

std::unique_ptr<Screen> copy_game_screen(Context& context, const RuleSet& rules) {
  return std::make_unique<CopyGameScreen>(context, rules);
}

}  // namespace mangala::view
