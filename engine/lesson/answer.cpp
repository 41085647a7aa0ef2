#include "lesson/answer.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>

#include "base/letters.hpp"
#include "rules/notation.hpp"

namespace mangala {
namespace {

/// In the order of Deed's alternatives.
constexpr Names<std::size_t, 7> deed_names{
    {"done", "hint", "choice", "holes", "sown", "moves", "placed"}};

template <typename Item>
bool goes_beyond(const std::vector<Item>& later, const std::vector<Item>& earlier) {
  return later.size() > earlier.size() && std::equal(earlier.begin(), earlier.end(), later.begin());
}

std::string holes_text(const std::vector<Hole>& holes) {
  std::string text;
  for (const Hole hole : holes) {
    text += " " + to_string(hole);
  }
  return text;
}

std::optional<Pit> parse_pit_digit(std::string_view word) {
  const bool is_pit = word.size() == 1 && word >= "1" && word <= "9";
  return is_pit ? std::optional(Pit{word.front() - '0'}) : std::nullopt;
}

std::optional<int> parse_stones(std::string_view word) {
  const std::optional<int> stones = parse_count(word);
  return stones <= max_stones ? stones : std::nullopt;
}

template <typename Kind, typename Item>
std::optional<Deed> parse_items(const std::vector<std::string_view>& words,
                                std::optional<Item> (*parse)(std::string_view)) {
  std::vector<Item> items;
  for (std::size_t index = 1; index < words.size(); ++index) {
    const std::optional<Item> item = parse(words[index]);
    if (!item) {
      return std::nullopt;
    }
    items.push_back(*item);
  }
  return items.empty() ? std::nullopt : std::optional<Deed>(Kind{items});
}

using QuestionKey = std::tuple<std::string, std::string, Mode, std::string>;

QuestionKey key_of(const GivenAnswer& answer) {
  return {answer.place, answer.question, answer.mode, answer.version};
}

bool is_earlier(const GivenAnswer& left, const GivenAnswer& right) {
  if (left.time != right.time) {
    return left.time < right.time;
  }
  return std::pair(key_of(left), deed_text(left.deed)) <
         std::pair(key_of(right), deed_text(right.deed));
}

}  // namespace

bool continues(const Deed& later, const Deed& earlier) {
  if (later.index() != earlier.index()) {
    return false;
  }
  if (const auto* const sown = std::get_if<Sown>(&later)) {
    return goes_beyond(sown->holes, std::get<Sown>(earlier).holes);
  }
  const auto* const played = std::get_if<Played>(&later);
  return played != nullptr && goes_beyond(played->moves, std::get<Played>(earlier).moves);
}

std::string deed_text(const Deed& deed) {
  std::string text = deed_names.of(deed.index());
  if (const auto* const picked = std::get_if<Picked>(&deed)) {
    text += " " + picked->choice;
  } else if (const auto* const pointed = std::get_if<Pointed>(&deed)) {
    text += holes_text(pointed->holes);
  } else if (const auto* const sown = std::get_if<Sown>(&deed)) {
    text += holes_text(sown->holes);
  } else if (const auto* const played = std::get_if<Played>(&deed)) {
    text += " " + to_string(played->moves);
  } else if (const auto* const placed = std::get_if<Placed>(&deed)) {
    for (const int stones : placed->stones) {
      text += " " + std::to_string(stones);
    }
  }
  return text;
}

std::optional<Deed> parse_deed(std::string_view text) {
  const std::vector<std::string_view> words = split_at(text, " ");
  const std::string_view name = words.empty() ? "" : words.front();
  if (name == "holes") {
    return parse_items<Pointed>(words, parse_hole);
  }
  if (name == "sown") {
    return parse_items<Sown>(words, parse_hole);
  }
  if (name == "moves") {
    return parse_items<Played>(words, parse_pit_digit);
  }
  if (name == "placed") {
    return parse_items<Placed>(words, parse_stones);
  }
  if (name == "choice" && words.size() == 2) {
    return Picked{std::string(words.back())};
  }
  if (name == "hint" && words.size() == 1) {
    return TookHint{};
  }
  return name == "done" && words.size() == 1 ? std::optional<Deed>(WentOn{}) : std::nullopt;
}

Answers united(Answers left, const Answers& right) {
  left.insert(left.end(), right.begin(), right.end());
  std::sort(left.begin(), left.end(), is_earlier);
  left.erase(std::unique(left.begin(), left.end()), left.end());
  return left;
}

Answers without(const Answers& answers, const Answers& others) {
  Answers rest;
  std::set_difference(answers.begin(), answers.end(), others.begin(), others.end(),
                      std::back_inserter(rest), is_earlier);
  return rest;
}

std::vector<Answers> by_question(const Answers& answers) {
  std::vector<Answers> lists;
  std::map<QuestionKey, std::size_t> places;
  for (const GivenAnswer& answer : answers) {
    const std::size_t place = places.emplace(key_of(answer), lists.size()).first->second;
    lists.resize(places.size());
    lists[place].push_back(answer);
  }
  return lists;
}

Answers without_superseded(const Answers& answers) {
  Answers kept;
  std::map<QuestionKey, const Deed*> next_deeds;
  for (std::size_t left = answers.size(); left > 0; --left) {
    const GivenAnswer& answer = answers[left - 1];
    const Deed*& next = next_deeds[key_of(answer)];
    if (next == nullptr || !continues(*next, answer.deed)) {
      kept.push_back(answer);
    }
    next = &answer.deed;
  }
  std::reverse(kept.begin(), kept.end());
  return kept;
}

}  // namespace mangala
