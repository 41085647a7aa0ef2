#include "match/game_text.hpp"

#include <algorithm>
#include <set>

#include "base/pasted.hpp"
#include "base/unicode.hpp"
#include "match/rules_spec.hpp"
#include "match/tagged_game.hpp"
#include "match/tree_text.hpp"
#include "rules/move_list.hpp"
#include "rules/notation.hpp"

namespace mangala {
namespace {

constexpr std::size_t longest_quotation = 20;
constexpr std::string_view blanks = " \t\r\n,";
constexpr std::string_view word_ends = " \t\r\n,=[]:";

std::string value_text(Switch which, int value) {
  const std::span<const std::string_view> words = row_of(which).values.words;
  return words.empty() ? std::to_string(value)
                       : std::string(words[static_cast<std::size_t>(value)]);
}

class GameReader {
 public:
  explicit GameReader(std::string_view text) : text_(as_notation(text)) {}

  GameRecord read() {
    const RuleSet rules = read_rules();
    GameRecord game(rules, accept('[') ? read_position(rules) : start_position(rules));
    if (!accept(':') && at_ < text_.size()) {
      fail(msg("game-text.expect-colon"));
    }
    play_move_list(game, std::string_view(text_).substr(at_));
    return game;
  }

  std::optional<Preset> read_preset() { return parse_preset(read_word()); }

 private:
  RuleSet read_rules() {
    const std::optional<Preset> base = read_preset();
    if (!base) {
      fail(msg("game-text.expect-preset").with("names", preset_names.listed()));
    }
    RuleSet rules = preset(*base);
    std::set<Switch> seen;
    for (std::string word = read_word(); !word.empty(); word = read_word()) {
      const std::optional<Switch> which = switch_names.parse(word);
      if (!which) {
        fail(msg("game-text.expect-switch").with("names", switch_names.listed()));
      }
      if (!seen.insert(*which).second) {
        fail(msg("game-text.repeated-switch").with("switch", word));
      }
      if (!accept('=')) {
        fail(msg("game-text.expect-equals").with("switch", word));
      }
      set_switch(rules, *which, read_value(*which));
    }
    validate(rules);
    return rules;
  }

  int read_value(Switch which) {
    const std::string word = read_word();
    const std::span<const std::string_view> words = row_of(which).values.words;
    if (words.empty()) {
      const std::optional<int> number = parse_count(word);
      if (!number) {
        fail(msg("game-text.expect-number"));
      }
      return *number;
    }
    const auto found = std::find(words.begin(), words.end(), word);
    if (found == words.end()) {
      std::vector<Message> choices;
      choices.reserve(words.size());
      for (const std::string_view choice : words) {
        choices.push_back(Message::literal(std::string(choice)));
      }
      fail(msg("game-text.expect-choice").with("names", Message::listed(choices, "list.or")));
    }
    return static_cast<int>(found - words.begin());
  }

  Position read_position(const RuleSet& rules) {
    const std::size_t end = text_.find(']', at_);
    if (end == std::string::npos) {
      fail(msg("game-text.expect-bracket"));
    }
    const std::string_view inside = std::string_view(text_).substr(at_, end - at_);
    at_ = end + 1;
    try {
      return parse_position(inside, rules);
    } catch (const Error& error) {
      throw Error(msg("game-text.in-position").with("reason", message_of(error)));
    }
  }

  void start_token() {
    at_ = std::min(text_.find_first_not_of(blanks, at_), text_.size());
    token_ = at_;
  }

  bool accept(char sign) {
    start_token();
    const bool found = at_ < text_.size() && text_[at_] == sign;
    at_ += found ? 1 : 0;
    return found;
  }

  std::string read_word() {
    start_token();
    at_ = std::min(text_.find_first_of(word_ends, at_), text_.size());
    return ascii_lower(text_.substr(token_, at_ - token_));
  }

  [[noreturn]] void fail(const Message& reason) const {
    const std::string_view text = text_;
    throw Error(msg(token_ == text.size() ? "game-text.ends-early" : "game-text.unexpected")
                    .with("column", static_cast<int>(count_characters(text.substr(0, token_))) + 1)
                    .with("found", shortened(text.substr(token_), longest_quotation))
                    .with("reason", reason));
  }

  std::string text_;
  std::size_t at_ = 0;
  /// Where the word or sign that was last looked at begins.
  std::size_t token_ = 0;
};

}  // namespace

std::string game_text(const GameRecord& game) {
  const RulesSpec spec = nearest_rules_spec(game.rules());
  std::string text = preset_names.of(spec.base);
  for (const auto& [which, value] : spec.switches) {
    text += " " + switch_names.of(which) + "=" + value_text(which, value);
  }
  if (game.start() != start_position(game.rules())) {
    text += " [" + to_string(game.start()) + "]";
  }
  return text + (game.moves().empty() ? ":" : ": ") + move_list_text(game);
}

GameRecord parse_game(std::string_view text) {
  if (starts_with_tag(as_notation(text)) ||
      (text.find_first_of("{(") != std::string_view::npos && looks_like_game(text))) {
    return parse_tree(text).main_line();
  }
  return GameReader(text).read();
}

bool looks_like_game(std::string_view text) {
  return !looks_like_moves(text) && (text.find_first_of(":[=") != std::string_view::npos ||
                                     GameReader(text).read_preset().has_value());
}

}  // namespace mangala
