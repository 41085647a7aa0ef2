#include "match/tree_text.hpp"

#include <algorithm>

#include <utility>
#include "base/pasted.hpp"
#include "base/unicode.hpp"
#include "match/game_text.hpp"
#include "match/tagged_game.hpp"
#include "rules/move_list.hpp"
#include "rules/notation.hpp"
#include "rules/rule_set.hpp"

namespace mangala {
namespace {

std::string comment_text(const std::string& comment) {
  std::string text;
  for (const char letter : comment) {
    text += letter == '}' || letter == '\\' ? "\\" : "";
    text += letter;
  }
  return text.empty() ? "" : " {" + text + "}";
}

/// Leaves a lone `{` for each, so that tidying the notation does not touch their letters.
std::string take_comments(std::string_view text, std::vector<std::string>& comments) {
  std::string rest;
  bool is_open = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool escapes = text.substr(at).starts_with("\\}") || text.substr(at).starts_with("\\\\");
    if (!is_open) {
      rest += text[at];
      is_open = text[at] == '{';
      comments.resize(comments.size() + (is_open ? 1 : 0));
    } else if (text[at] == '}') {
      is_open = false;
    } else {
      at += escapes ? 1 : 0;
      comments.back() += text[at];
    }
  }
  if (is_open) {
    throw Error(msg("tree.open-comment"));
  }
  return rest;
}

/// The main line or one variation, without the variations inside it.
struct Passage {
  /// The passage that it stands in, and how many of that one's moves come before its own.
  std::size_t outer = 0;
  std::size_t branches_after = 0;
  std::string text;
  std::size_t move_count = 0;
  /// By how many of its moves come before each.
  std::vector<std::pair<std::size_t, std::string>> comments;
  std::vector<Pit> pits;

  void add(std::string_view run, MoveStyle style) {
    text += " " + std::string(run);
    move_count += count_listed_moves(run, style);
  }
};

/// The next sign that opens a comment, or opens or closes a variation.
std::size_t find_sign(std::string_view text, bool is_in_variation, MoveStyle style) {
  // Outside a variation, `1)` is a move's number.
  const char* const signs = is_in_variation ? "{()" : "{(";
  std::size_t at = text.find_first_of(signs);
  // The brackets of `76(10)` belong to the move.
  while (style == MoveStyle::Landings && at != std::string_view::npos && text[at] == '(') {
    const std::size_t close = text.find_first_not_of("0123456789", at + 1);
    const bool follows_move =
        at > 0 && std::string_view(" \t\r\n").find(text[at - 1]) == std::string_view::npos;
    if (!follows_move || close == std::string_view::npos || text[close] != ')') {
      break;
    }
    at = text.find_first_of(signs, close + 1);
  }
  return at;
}

std::vector<Passage> read_passages(std::string_view text, const std::vector<std::string>& comments,
                                   MoveStyle style) {
  std::vector<Passage> passages(1);
  std::size_t open = 0;
  std::size_t comments_read = 0;
  while (true) {
    const std::size_t at = find_sign(text, open != 0, style);
    passages[open].add(text.substr(0, at), style);
    if (at == std::string_view::npos) {
      break;
    }
    const std::size_t count = passages[open].move_count;
    if (text[at] == '{') {
      passages[open].comments.emplace_back(count, comments.at(comments_read++));
    } else if (count == 0) {
      throw Error(msg(text[at] == '(' ? "tree.no-move-before" : "tree.empty-variation"));
    } else if (text[at] == '(') {
      passages.push_back({open, count - 1});
      open = passages.size() - 1;
    } else {
      open = passages[open].outer;
    }
    text.remove_prefix(at + 1);
  }
  if (open != 0) {
    throw Error(msg("tree.open-variation"));
  }
  return passages;
}

/// A variation starts in the middle of a game, so its `3.` is a move's number and not a pit.
std::string as_resumed(std::string moves) {
  const std::size_t sign = moves.find_first_not_of("0123456789", moves.find_first_not_of(' '));
  return sign != std::string::npos && moves[sign] == '.' ? moves.insert(sign, "..") : moves;
}

void add_passages(MoveTree& tree, std::vector<Passage> passages) {
  // Inserting moves renumbers nodes, so a passage is found again by the pits that lead to it.
  for (Passage& passage : passages) {
    const bool is_main = &passage == &passages.front();
    std::vector<Pit> line = passages[passage.outer].pits;
    line.resize(
        is_main ? 0 : line.size() - passages[passage.outer].move_count + passage.branches_after);
    std::vector<MoveTree::Node> nodes{tree.follow(line)};
    for (const WrittenMove& move : read_move_list(is_main ? passage.text : as_resumed(passage.text),
                                                  move_style(tree.rules()))) {
      nodes.push_back(tree.add_unchecked(nodes.back(), move));
      line.push_back(move.pit);
    }
    if (nodes.size() != passage.move_count + 1) {
      throw Error(msg("tree.unclear-moves"));
    }
    passage.pits = std::move(line);
    for (const auto& [count, words] : passage.comments) {
      const MoveTree::Node node = nodes[is_main ? count : std::max<std::size_t>(count, 1)];
      tree.set_comment(node, std::string(tree.at(node).comment).append(" ").append(words));
    }
  }
}

GameRecord game_from_position(std::string_view text, const RuleSet& usual) {
  const Position position = parse_unchecked_position(text, usual);
  std::vector<RuleSet> candidates{usual};
  for (const Preset each : preset_names.values()) {
    candidates.push_back(preset(each));
  }
  candidates.push_back(usual);
  candidates.back().pits = position.pits();
  for (const RuleSet& rules : candidates) {
    try {
      validate(rules);
      validate(position, rules);
      return {rules, position};
    } catch (const Error&) {
      // The last word is that of the usual rules.
    }
  }
  return {usual, parse_position(text, usual)};
}

/// Takes what stands before the moves from the front of the text.
GameRecord take_opening(std::string_view& plain, const RuleSet& usual) {
  if (starts_with_tag(plain)) {
    return take_tags(plain, usual);
  }
  const std::string_view head = plain.substr(0, plain.find_first_of("{("));
  if (looks_like_game(head)) {
    const std::size_t moves_at = std::min(head.find(':'), head.size() - 1) + 1;
    plain.remove_prefix(moves_at);
    return parse_game(head.substr(0, moves_at));
  }
  if (head.size() < plain.size() || looks_like_moves(plain)) {
    const RuleSet rules = rules_for_moves(plain, usual);
    return {rules, start_position(rules)};
  }
  if (plain.find('/') == std::string_view::npos && as_keyword(plain) != "start") {
    throw Error(msg("tree.unknown-text"));
  }
  return game_from_position(std::exchange(plain, {}), usual);
}

}  // namespace

std::string tree_text(const MoveTree& tree) {
  using Kind = MoveTree::Token::Kind;
  std::string text =
      game_text({tree.rules(), tree.start()}) + comment_text(tree.at(MoveTree::root).comment);
  bool opens = true;
  for (const MoveTree::Token& token : tree.in_written_order()) {
    if (token.kind == Kind::Move) {
      const MoveTree::Entry& entry = tree.at(token.node);
      text += text.back() == '(' ? "" : " ";
      text += move_label(tree.rules(), tree.number(token.node), entry.mover, opens);
      text += to_string(entry.move) + comment_text(entry.comment);
    } else {
      text += token.kind == Kind::Open ? " (" : ")";
    }
    opens = token.kind != Kind::Move;
  }
  return text;
}

MoveTree parse_tree(std::string_view text, const RuleSet& usual) {
  if (text.size() > longest_tree_text) {
    throw Error(msg("tree.too-long"));
  }
  std::vector<std::string> comments;
  const std::string plain = as_notation(take_comments(text, comments));
  std::string_view moves = plain;
  GameRecord game = take_opening(moves, usual);
  if (moves.find_first_of("{(") == std::string_view::npos) {
    // A full stop at the very end may make the last word a move's number.
    const bool has_full_stop = !trimmed(moves).empty() && trimmed(text).ends_with('.');
    play_move_list(game, std::string(moves) + (has_full_stop ? "." : ""));
    return MoveTree(game);
  }
  // Curly brackets in a tag are no comment.
  comments.erase(comments.begin(), comments.end() - std::count(moves.begin(), moves.end(), '{'));
  MoveTree tree(game);
  add_passages(tree, read_passages(moves, comments, move_style(tree.rules())));
  if (const Misfits misfits = tree.keep_legal_moves(); misfits.count > 0) {
    throw Error(misfits.cause);
  }
  return tree;
}

}  // namespace mangala
