#include <algorithm>

#include "base/stable_hash.hpp"
#include "match/game_text.hpp"
#include "match/tree_text.hpp"
#include "rules/position.hpp"
#include "screens/analysis_board.hpp"
#include "screens/analysis_gate.hpp"
#include "screens/compare_pages.hpp"
#include "screens/games.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

using Node = MoveTree::Node;

MoveTree bare_board(const RuleSet& rules, const Position& position) {
  return MoveTree(GameRecord(rules, position));
}

}  // namespace

AnalysisScreen::AnalysisScreen(Context& context, Study study, const BoardOpening& opening)
    : Screen(context),
      study_(std::move(study)),
      bottom_(opening.bottom),
      names_(opening.names[0].empty() ? numbered_players(opening.bottom) : opening.names),
      panel_(opening.panel),
      rules_name_(name_of_rules(context, tree().rules())),
      unanswered_(unanswered_boards(context)) {
  show();
}

void AnalysisScreen::show(bool sows) {
  const GameRecord& game = study_.game();
  animation_.finish();
  if (sows) {
    animation_.play({Beat::of(game.moves().back(), {})});
  }
  animation_.settle({{position()}});
  remark_ = {};
  has_new_words_ = true;

  is_unanswered_ = gives_away(game, unanswered_);
  values_.clear();
  valuing_.cancel();
  if (wants_values_ && !is_unanswered_) {
    valuing_ = {context().host().jobs(), [game](const std::atomic<bool>& cancel) {
                  return value_pits(game, {advice_nodes, &cancel});
                }};
  }
}

void AnalysisScreen::update(double seconds) {
  constexpr double at_once = 1e9;
  // Whoever analyses knows how stones are sown.
  const double rate = 2 * context().settings().animation_rate();
  const std::optional<Sound> sound = animation_.advance(rate == 0 ? at_once : seconds * rate);
  if (sound && context().settings().sound) {
    context().host().play_sound(*sound);
  }
  if (std::optional<std::vector<PitValue>> values = valuing_.take()) {
    values_ = std::move(*values);
  }
}

std::optional<double> AnalysisScreen::next_frame_in() const {
  return animation_.moving() || has_scrolled_ ? std::optional(0.0) : std::nullopt;
}

bool AnalysisScreen::catch_up() {
  if (close_if_barred(context(), *this)) {
    return true;
  }
  if (!study_.catch_up()) {
    return false;
  }
  show();
  return true;
}

bool AnalysisScreen::intercept(const Input& input, Controls& /*controls*/) {
  const bool is_key = input.kind == Input::Kind::Key;
  if (input.kind == Input::Kind::Press) {
    is_tabbing_ = false;
  } else if (input.kind == Input::Kind::Focus ||
             (is_key && (input.key == Key::Tab || input.key == Key::ShiftTab))) {
    is_tabbing_ = true;
  }
  if (!is_key || is_tabbing_) {
    return false;
  }
  const Node node = study_.node();
  if (input.key == Key::Left) {
    go_to(tree().parent(node));
  } else if (input.key == Key::Right) {
    go_to(std::min(node + 1, tree().end_of_line(node)));
  } else if (input.key == Key::Up || input.key == Key::Down) {
    go_aside(input.key == Key::Up ? -1 : 1);
  } else {
    return false;
  }
  return true;
}

void AnalysisScreen::handle(const Input& input) {
  if (input.kind == Input::Kind::Key && input.key == Key::Backspace) {
    ask_to_remove();
  } else if (input.is_pasted()) {
    try {
      load(input.text);
    } catch (const Error& error) {
      context().tell(msg("analysis.type"), message_of(error));
    }
  }
}

void AnalysisScreen::go_to(Node node) {
  const Node before = study_.node();
  if (node != before) {
    study_.go_to(node);
    show(tree().parent(node) == before && node != MoveTree::root);
  }
}

void AnalysisScreen::go_aside(int steps) {
  const std::vector<Node> choices = tree().continuations(tree().parent(study_.node()));
  const auto own = std::find(choices.begin(), choices.end(), study_.node());
  const auto wanted = own - choices.begin() + steps;
  if (own != choices.end() && wanted >= 0 && wanted < choices.end() - choices.begin()) {
    go_to(choices[static_cast<std::size_t>(wanted)]);
  }
}

void AnalysisScreen::edit(const Study::Edit& change, bool sows) {
  try {
    study_.edit(change);
    show(sows);
  } catch (const Error& error) {
    context().tell(msg("analysis.title"), message_of(error));
  }
}

void AnalysisScreen::tap(Hole hole) {
  remark_ = objection_to_tap(tree().rules(), position(), hole, names_);
  has_new_words_ = true;
  if (remark_.empty()) {
    edit([hole](MoveTree& moves, Node node) { return moves.play(node, hole.pit()); }, true);
  }
}

void AnalysisScreen::start_board(const MoveTree& moves, Node node) {
  study_.save_place();
  study_ = Study(context(), new_board_id(context()), moves);
  study_.go_to(node);
  original_.reset();
  names_ = numbered_players(bottom_);
  rules_name_ = name_of_rules(context(), tree().rules());
  show();
}

void AnalysisScreen::load(const std::string& text) {
  const MoveTree moves = parse_tree(text, tree().rules());
  if (tree_text(moves).size() > longest_tree_text) {
    throw Error(msg("tree.too-long"));
  }
  start_board(moves, moves.end_of_line(MoveTree::root));
  study_.save();
}

void AnalysisScreen::change_rules(const RuleSet& rules) {
  // Moves that were added under the other rules have made that a board of its own.
  const Study source = original_ && !study_.is_edited() ? *original_ : study_;
  MoveTree moves = source.tree();
  Misfits misfits;
  try {
    misfits = moves.change_rules(rules);
  } catch (const Error& error) {
    context().tell(msg("analysis.rules.impossible"), message_of(error));
    return;
  }
  const std::vector<Pit> line = study_.game().pits();
  const bool is_back = rules == source.tree().rules();
  study_ = is_back ? source : Study(context(), new_board_id(context()), moves);
  original_ = is_back ? std::nullopt : std::optional(source);
  if (!is_back) {
    study_.go_to(moves.follow(line));
  }
  rules_name_ = name_of_rules(context(), rules);
  show();
  if (is_back) {
    return;
  }
  const RuleSet& before = source.tree().rules();
  remark_ = Message::joined(
      {msg("analysis.rules.changed")
           .with("changes", switch_clauses(rules, differing_switches(before, rules))),
       misfits.count == 0 ? Message()
                          : msg("analysis.rules.misfits")
                                .with("count", misfits.count)
                                .with("cause", misfits.cause)
                                .with("rules", name_of_rules(context(), before))});
  if (misfits.count > 0) {
    context().tell(rules_name_, std::exchange(remark_, {}));
  }
}

void AnalysisScreen::ask_for_comment() {
  const auto use = [this](const std::string& words) {
    study_.edit([&words](MoveTree& moves, Node node) {
      moves.set_comment(node, words);
      return node;
    });
    show();
  };
  context().push(text_screen(
      context(), {msg("analysis.comment"), msg("analysis.comment.help"),
                  tree().at(study_.node()).comment, longest_comment, std::nullopt, use}));
}

void AnalysisScreen::ask_to_remove() {
  const Node node = study_.node();
  const Action remove = [this] {
    edit([](MoveTree& moves, Node removed) {
      const Node before = moves.parent(removed);
      moves.remove(removed);
      return before;
    });
  };
  const std::size_t count = tree().branch_size(node);
  if (node == MoveTree::root) {
    return;
  }
  if (count == 1 && tree().at(node).comment.empty()) {
    remove();
    return;
  }
  context().push(notice_screen(context(), msg("analysis.remove.title"),
                               msg("analysis.remove.text").with("count", static_cast<int>(count)),
                               msg("analysis.remove"), remove));
}

void AnalysisScreen::copy() {
  const bool is_copied = context().host().copy_text(tree_text(tree()));
  remark_ = msg(is_copied ? "analysis.copied" : "look-back.not-copied");
  has_new_words_ = true;
}

void AnalysisScreen::open_menu() {
  Context& shared = context();
  const RuleSet rules = tree().rules();
  std::vector<Button> buttons;
  const auto offer = [&buttons](const std::string& id, Action action) {
    buttons.push_back({id, msg("analysis." + id), std::move(action)});
  };
  offer("new", [this, rules] { start_board(bare_board(rules, start_position(rules)), 0); });
  offer("set-up", [this, rules] {
    context().push(set_up_screen(context(), {{rules_name_, rules}}, position(),
                                 [this, rules](const Position& board) {
                                   start_board(bare_board(rules, board), MoveTree::root);
                                   study_.save();
                                 }));
  });
  offer("type", [this] {
    context().push(notation_screen(context(), tree().rules(),
                                   [this](const std::string& text) { load(text); }));
  });
  offer("copy", [this] { copy(); });
  offer("rules", [this, rules] {
    context().push(
        rules_menu(context(), rules, [this](const RuleSet& other) { change_rules(other); }));
  });
  offer("turn", [this] { bottom_ = opponent(bottom_); });
  offer(wants_values_ ? "hide-values" : "show-values", [this] {
    wants_values_ = !wants_values_;
    show();
  });
  if (tree().move_count() > 0) {
    offer("review", [this] {
      GameEntry game = entry_of(tree().game_to(tree().end_of_line(study_.node())), 0);
      game.own_side = bottom_;
      open_review(context(), game);
    });
  }
  if (!shared.is_hosted) {
    offer("wood", [&shared, rules] { shared.push(copy_game_screen(shared, rules)); });
  }
  if (!shared.class_mode) {
    offer("archive", [&shared] { open_archive(shared); });
  }
  shared.push(menu_screen(shared, msg("analysis.title"), std::move(buttons)));
}

void open_analysis(Context& context, const GameRecord& game, const BoardOpening& opening) {
  unless_barred(context, [&context, game, opening] {
    Study study(context, stable_hash(game_text(game)), MoveTree(game));
    std::vector<Pit> line = game.pits();
    try {
      study.edit([&line](MoveTree& moves, Node /*node*/) { return moves.play_line(line); });
    } catch (const Error& error) {
      context.tell(msg("analysis.title"), message_of(error));
    }
    line.resize(std::min(line.size(), opening.shown.value_or(line.size())));
    study.go_to(study.tree().follow(line));
    context.push(std::make_unique<AnalysisScreen>(context, std::move(study), opening));
  });
}

void open_saved_board(Context& context, const std::string& id) {
  unless_barred(context, [&context, id] {
    const std::vector<std::string> saved = saved_boards(context);
    const std::string latest = saved.empty() ? new_board_id(context) : saved.front();
    Study study(context, id.empty() ? latest : id, bare_board({}, start_position({})));
    context.push(std::make_unique<AnalysisScreen>(context, std::move(study), BoardOpening()));
  });
}

const Study* study_on(const Screen* screen) {
  const auto* const board = dynamic_cast<const AnalysisScreen*>(screen);
  return board == nullptr ? nullptr : &board->study();
}

}  // namespace mangala::view
