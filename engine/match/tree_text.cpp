#include "match/tree_text.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "base/pasted.hpp"
#include "base/unicode.hpp"
#include "match/game_text.hpp"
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

  void add(std::string_view run) {
    text += " " + std::string(run);
    // A move's number ends in a sign, and a result has a hyphen.
    for (std::string_view word : split_at(run, " ,;\t\r\n")) {
      word = word.substr(0, word.find_last_not_of("!?") + 1);
      const bool ends_in_digit = !word.empty() && word.back() >= '0' && word.back() <= '9';
      move_count += ends_in_digit && word.find('-') == std::string_view::npos ? 1 : 0;
    }
  }
};

std::vector<Passage> read_passages(std::string_view text,
                                   const std::vector<std::string>& comments) {
  std::vector<Passage> passages(1);
  std::size_t open = 0;
  std::size_t comments_read = 0;
  while (true) {
    // Outside a variation, `1)` is a move's number.
    const std::size_t at = text.find_first_of(open == 0 ? "{(" : "{()");
    passages[open].add(text.substr(0, at));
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
    for (const Pit pit : parse_moves(is_main ? passage.text : as_resumed(passage.text))) {
      nodes.push_back(tree.add_unchecked(nodes.back(), pit));
      line.push_back(pit);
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

GameRecord bare_game(std::string_view text, const RuleSet& usual) {
  if (looks_like_moves(text)) {
    GameRecord game(usual, start_position(usual));
    game.play_all(parse_moves(text));
    return game;
  }
  if (text.find('/') == std::string_view::npos && as_keyword(text) != "start") {
    throw Error(msg("tree.unknown-text"));
  }
  return game_from_position(text, usual);
}

}  // namespace

std::string tree_text(const MoveTree& tree) {
  using Kind = MoveTree::Token::Kind;
  std::string text =
      game_text({tree.rules(), tree.start()}) + comment_text(tree.at(MoveTree::root).comment);
  for (const MoveTree::Token& token : tree.in_written_order()) {
    if (token.kind == Kind::Move) {
      text += text.back() == '(' ? "" : " ";
      text += std::to_string(tree.at(token.node).pit.number);
      text += comment_text(tree.at(token.node).comment);
    } else {
      text += token.kind == Kind::Open ? " (" : ")";
    }
  }
  return text;
}

MoveTree parse_tree(std::string_view text, const RuleSet& usual) {
  if (text.size() > longest_tree_text) {
    throw Error(msg("tree.too-long"));
  }
  std::vector<std::string> comments;
  const std::string plain = as_notation(take_comments(text, comments));
  const std::string head = plain.substr(0, plain.find_first_of("{("));
  const bool is_game = looks_like_game(head);
  if (head.size() == plain.size()) {
    return MoveTree(is_game ? parse_game(text) : bare_game(text, usual));
  }
  const std::size_t moves_at = is_game ? std::min(head.find(':'), head.size() - 1) + 1 : 0;
  MoveTree tree(is_game ? parse_game(head.substr(0, moves_at))
                        : GameRecord(usual, start_position(usual)));
  add_passages(tree, read_passages(std::string_view(plain).substr(moves_at), comments));
  if (const Misfits misfits = tree.keep_legal_moves(); misfits.count > 0) {
    throw Error(misfits.cause);
  }
  return tree;
}

}  // namespace mangala
