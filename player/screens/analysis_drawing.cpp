#include "draw/layout.hpp"
#include "explain/move.hpp"
#include "explain/words.hpp"
#include "rules/position.hpp"
#include "scene/own_pit.hpp"
#include "screens/analysis_board.hpp"
#include "screens/openings.hpp"

namespace mangala::view {
namespace {

constexpr Names<BoardPanel, 3> panel_names{{"moves", "values", "openings"}};

}  // namespace

Action AnalysisScreen::goer(MoveTree::Node node) {
  return node == study_.node() ? Action() : [this, node] {
    go_to(node);
  };
}

std::vector<Button> AnalysisScreen::step_buttons() {
  const MoveTree::Node node = study_.node();
  const MoveTree::Node end = tree().end_of_line(node);
  const auto step = [this](const char* id, Icon icon, const char* key, MoveTree::Node target) {
    return Button{id, msg(id), goer(target), ButtonKind::Normal, icon, true, key, false, true};
  };
  return {step("line.start", Icon::First, "<", MoveTree::root),
          step("line.back", Icon::Back, ",", tree().parent(node)),
          step("line.forward", Icon::Forward, ".", std::min(node + 1, end)),
          step("line.end", Icon::Last, ">", end)};
}

std::vector<Button> AnalysisScreen::edit_buttons() {
  std::vector<Button> buttons{{"comment", msg("analysis.comment"), [this] {
                                 ask_for_comment();
                               }}};
  if (study_.node() != MoveTree::root) {
    buttons.push_back({"remove", msg("analysis.remove"), [this] {
                         ask_to_remove();
                       }});
  }
  if (!tree().is_on_main_line(study_.node())) {
    buttons.push_back({"promote", msg("analysis.promote"), [this] {
                         edit([](MoveTree& moves, MoveTree::Node node) {
                           const std::vector<Pit> line = moves.line_to(node);
                           moves.promote(node);
                           return moves.follow(line);
                         });
                       }});
  }
  return buttons;
}

BoardPicture AnalysisScreen::picture() const {
  BoardPicture board = animation_.picture(0);
  const std::optional<Side> mover = position().to_move();
  if (animation_.moving() || !mover) {
    return board;
  }
  board.highlights = barred_pits(study_.game().rules(), position());
  for (const PitValue& value : values_) {
    if (value.is_best) {
      board.highlights.push_back({{*mover, value.pit}, Emphasis::Origin});
    }
  }
  const MoveTree* const before = original_ ? &original_->tree() : nullptr;
  const std::vector<Pit> line = study_.game().pits();
  if (before != nullptr && before->rules().pits == position().pits() &&
      before->at(before->follow(line)).depth == line.size()) {
    const Position other = before->game_to(before->follow(line)).position();
    for (const Hole hole : all_holes(position().pits())) {
      if (other.stones(hole) != position().stones(hole)) {
        board.highlights.push_back({hole, Emphasis::Differs});
      }
    }
  }
  return board;
}

void AnalysisScreen::draw(Ui& ui) {
  const bool is_new = std::exchange(has_new_words_, false);
  if (is_new) {
    ui.controls().scroll_to_top("words");
    if (panel_ != BoardPanel::Moves || !remark_.empty()) {
      ui.controls().scroll_to_top("page");
    }
  }
  std::vector<Button> corner{{"menu", msg("analysis.menu"), [this] { open_menu(); },
                              ButtonKind::Normal, Icon::Menu, ui.phone() || ui.narrow()}};
  const Button archive{"archive", msg("analysis.archive"), [this] {
                         open_archive(context());
                       }};
  if (!ui.phone() && !context().class_mode &&
      button_row_width(ui, {archive, corner.front()}) < 0.32F * ui.window().width) {
    corner.insert(corner.begin(), archive);
  }
  const Label title{"status", describe_standing(position(), names_), TextKind::Bold, std::nullopt,
                    Align::Centre};
  BoardRoom room =
      begin_board_screen(ui, title, rules_name_, go_back(), corner, position(), bottom_, true);
  // Where C is a pit, the board takes the key over.
  ui.controls().add_shortcut("c", {.action = [this] {
                               ask_for_comment();
                             }});
  draw_free_board(
      ui, room.board, picture(), study_.game(), names_, [this](Hole hole) { tap(hole); }, false);
  if (!animation_.telling()) {
    draw_pit_values(ui, room.board, position().to_move().value_or(Side::South), values_);
  }
  draw_button_strip(ui, room.tools, step_buttons());
  ui.controls().add_shortcut("t", {.action = [this] {
                               bottom_ = opponent(bottom_);
                             }});

  if (!room.words.empty()) {
    ui.card(room.words);
    ui.scroll("words", room.words.inset(ui.px(24), ui.px(14)),
              [&](Rect& column) { draw_words(ui, column, true); });
  }
  draw_tabs(ui, room.panel);
  ui.scroll("page", room.panel.inset(ui.px(4), 0), [&](Rect& column) {
    column.cut_top(ui.px(4));
    if (room.words.empty()) {
      draw_words(ui, column, false);
    }
    const bool shows_values = wants_values_ && !is_unanswered_;
    switch (panel_) {
      case BoardPanel::Moves:
        return draw_moves(ui, column);
      case BoardPanel::Values:
        return draw_values(ui, column);
      case BoardPanel::Openings:
        return shows_values ? draw_opening_panel(ui, column, context(), study_.game(), names_,
                                                 [this](Hole hole) { tap(hole); })
                            : draw_values(ui, column);
    }
  });
  const Item* const shown = ui.controls().find("move." + std::to_string(study_.node()));
  has_scrolled_ = is_new && shown != nullptr && remark_.empty();
  if (has_scrolled_) {
    ui.controls().bring_into_view(*shown);
  }
}

void AnalysisScreen::draw_tabs(Ui& ui, Rect& panel) {
  Rect row = panel.cut_top(ui.target());
  panel.cut_top(ui.px(4));
  const float width = row.width / static_cast<float>(panel_names.values().size());
  for (const BoardPanel each : panel_names.values()) {
    const std::string id = "tab." + panel_names.of(each);
    const Message name = msg("analysis." + id);
    const Rect box = row.cut_left(width);
    const bool is_open = each == panel_;
    const Color ink = is_open ? ui.theme().accent : ui.theme().soft_ink;
    ui.canvas().fill_box(Rect(box).cut_bottom(ui.px(is_open ? 5 : 1.5F)), 0,
                         is_open ? ink : ui.theme().outline);
    ui.line(box.inset(ui.px(2), 0),
            {id + ".name", name, is_open ? TextKind::Bold : TextKind::Body, ink, Align::Centre});
    const Action open = [this, each, &controls = ui.controls()] {
      panel_ = each;
      controls.scroll_to_top("page");
    };
    ui.item({id, Role::Button, name.in(ui.language()), box, open}, ui.px(10));
  }
}

void AnalysisScreen::draw_words(Ui& ui, Rect& column, bool in_full) const {
  const TextKind kind = in_full ? TextKind::Body : TextKind::Small;
  const auto say = [&](const char* id, const Message& words, Color ink) {
    if (!words.empty()) {
      ui.paragraph(column, {id, words, kind, ink});
      column.cut_top(ui.px(4));
    }
  };
  say("remark", remark_, ui.theme().accent);
  if (const std::string& comment = tree().at(study_.node()).comment; !comment.empty()) {
    say("note", Message::literal(comment), ui.theme().accent);
  }
  const std::vector<Move>& moves = study_.game().moves();
  if (in_full && !moves.empty()) {
    const Move& last = moves.back();
    say("story",
        msg("analysis.story")
            .with("index", tree().number(study_.node()))
            .with("name", with_notation(names_[index_of(last.mover)], tree().rules(), last))
            .with("pit", last.pit.number)
            .with("words", in_terms_of(study_.game().rules(), describe_move(last, last.mover))),
        ui.theme().ink);
  } else if (in_full) {
    say("story", msg("analysis.help"), ui.theme().soft_ink);
  }
}

void AnalysisScreen::draw_moves(Ui& ui, Rect& column) {
  button_rows(ui, column, edit_buttons());
  column.cut_top(ui.gap());
  if (tree().move_count() == 0) {
    ui.paragraph(column,
                 {"no-moves", msg("analysis.no-moves"), TextKind::Small, ui.theme().soft_ink});
  }
  draw_move_list(ui, column, tree(), study_.node(), bottom_,
                 [this](MoveTree::Node node) { go_to(node); });
}

void AnalysisScreen::draw_values(Ui& ui, Rect& column) {
  const float height = ui.line_height(TextKind::Bold);
  for (const PitValue& value : values_) {
    const std::string id = "reason." + std::to_string(value.pit.number);
    Rect heading = column.cut_top(height);
    draw_value_tag(ui, heading.cut_left(2.3F * height), value.outlook);
    heading.cut_left(ui.px(8));
    const char* const best = value.outlook.exact ? "analysis.pit.best" : "analysis.pit.likely-best";
    ui.line(heading,
            {id + ".pit", msg(value.is_best ? best : "analysis.pit").with("pit", value.pit.number),
             TextKind::Bold});
    ui.paragraph(column, {id, value.reason, TextKind::Small});
    column.cut_top(ui.gap());
  }
  Message words = msg("analysis.legend");
  if (!position().to_move()) {
    words = msg("move.game-over");
  } else if (is_unanswered_ || !wants_values_) {
    words = msg(is_unanswered_ ? "analysis.unanswered" : "analysis.hidden");
  } else if (valuing_.pending()) {
    words = msg("status.thinking");
  }
  ui.paragraph(column, {"legend", words, TextKind::Small, ui.theme().soft_ink});
}

}  // namespace mangala::view
