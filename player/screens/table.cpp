#include "screens/table.hpp"

#include <algorithm>

#include "explain/words.hpp"
#include "match/commentary.hpp"

namespace mangala::view {
namespace {

constexpr float slow_replay = 2.5F;
/// Most searches end sooner than this, and a message that flashed by would only distract.
constexpr double thinking_shown_after = 0.25;

ButtonKind kind_of(std::optional<Emphasis> emphasis) {
  if (emphasis == Emphasis::Right) {
    return ButtonKind::Right;
  }
  if (emphasis == Emphasis::Wrong) {
    return ButtonKind::Wrong;
  }
  return emphasis ? ButtonKind::Chosen : ButtonKind::Normal;
}

}  // namespace

void Table::present(const StepView& view, const std::vector<Beat>& beats) {
  if (view.bottom != view_.bottom) {
    animation_.reset(view.boards);
  }
  view_ = view;
  browsed_.reset();
  has_new_words_ = true;
  thinking_seconds_ = 0;
  verdict_sound_.reset();
  if (view.tone == Tone::Right || view.tone == Tone::Wrong) {
    verdict_sound_ = view.tone == Tone::Right ? Sound::Right : Sound::Wrong;
  }
  animation_.play(beats);
  animation_.settle(view.boards);
}

void Table::advance(double seconds) {
  thinking_seconds_ += seconds;
  constexpr double at_once = 1e9;
  const double rate = settings_.animation_rate();
  std::optional<Sound> sound = animation_.advance(rate == 0 ? at_once : seconds * rate);
  if (verdict_sound_ && (!telling() || animation_.lingering())) {
    sound = std::exchange(verdict_sound_, std::nullopt);
  }
  if (sound && settings_.sound) {
    host_.play_sound(*sound);
  }
}

void Table::send(const Command& command) {
  show_live();
  send_(command);
}

Action Table::sender(Command command) {
  return [this, command] {
    send(command);
  };
}

void Table::show_live() {
  browsed_.reset();
  animation_.settle(view_.boards);
  animation_.finish();
}

void Table::browse_to(std::size_t index) {
  has_new_words_ = true;
  if (index == view_.line_played) {
    browsed_.reset();
    animation_.settle(view_.boards);
    return;
  }
  browsed_ = index;
  animation_.settle({{index == 0 ? view_.line.front().before : view_.line[index - 1].after}});
}

void Table::play_line_move(std::size_t index, float slowness) {
  const Move& move = view_.line[index];
  animation_.finish();
  animation_.play({Beat::of(move, narrate(move, view_))}, slowness);
}

std::vector<Button> Table::line_buttons() {
  if (view_.line.empty() || view_.thinking) {
    return {};
  }
  const std::size_t index = line_index();
  const Action back = [this, index] {
    animation_.finish();
    browse_to(index - 1);
  };
  const Action forward = [this, index] {
    play_line_move(index, 1);
    browse_to(index + 1);
  };
  // The last move that the learner saw is the wrong one, if that was taken back.
  const bool was_taken_back = !browsed_ && index < view_.line.size();
  const Action replay = [this, index, was_taken_back] {
    play_line_move(was_taken_back ? index : index - 1, slow_replay);
    browse_to(index);
  };
  const auto tool = [](const char* id, Icon icon, const char* key, const Action& action) {
    return Button{id, msg(id), action, ButtonKind::Normal, icon, true, key, false, true};
  };
  return {tool("line.back", Icon::Back, ",", index > 0 ? back : Action()),
          tool("line.replay", Icon::Replay, "s", index > 0 || was_taken_back ? replay : Action()),
          tool("line.forward", Icon::Forward, ".", index < view_.line.size() ? forward : Action())};
}

std::vector<Button> Table::option_buttons() {
  std::vector<Button> buttons;
  for (std::size_t index = 0; index < view_.options.size(); ++index) {
    const OptionView& option = view_.options[index];
    const bool open = view_.takes_options();
    const bool is_letter = option.key >= "a";
    buttons.push_back({.id = "option." + std::to_string(index + 1),
                       .text = option.text,
                       .action = open ? sender(Command::choose(index)) : Action(),
                       .kind = kind_of(option.emphasis),
                       // A tick would say that the answer is right.
                       .icon = option.emphasis == Emphasis::Selected ? Icon::Dot : Icon::None,
                       // Letters are the other buttons' keys.
                       .shortcut = is_letter ? "" : option.key,
                       .repeats = is_counting_});
    // A nought beside an answer that is a number would read as one more.
    if (const auto heads = std::count(votes_.begin(), votes_.end(), Command::choose(index));
        is_counting_ || heads > 0) {
      buttons.back().heads = static_cast<int>(heads);
    }
  }
  return buttons;
}

std::vector<Button> Table::action_buttons(const std::vector<Button>& extra) {
  const Action skip = [this] {
    animation_.finish();
  };
  if (telling() && animation_.stepping()) {
    return {{"skip", msg("action.skip"), skip},
            {.id = "next-stone",
             .text = msg("action.next-stone"),
             .action = [this] { animation_.release(); },
             .kind = ButtonKind::Primary,
             .repeats = true}};
  }
  if (telling()) {
    return {{.id = "skip", .text = msg("action.skip"), .action = skip, .is_default = true}};
  }
  if (browsed_) {
    return {{"live", msg("action.live"), [this] { browse_to(view_.line_played); },
             ButtonKind::Primary}};
  }
  std::vector<Button> buttons;
  const bool goes_by_stones = view_.can_finish_move || view_.expects == Expects::Stones;
  const auto offer = [&](bool offered, const char* id, Command::Kind kind, const char* key) {
    // Buttons must not move about under a finger that is placing stones.
    const bool is_stone_undo = goes_by_stones && kind == Command::Kind::Undo;
    if (offered || is_stone_undo) {
      buttons.push_back({.id = id,
                         .text = msg(std::string("action.") + id),
                         .action = offered ? sender({kind}) : Action(),
                         .shortcut = key,
                         .repeats = is_stone_undo});
    }
  };
  // One of the two is enough at a time: undo on the way, and a fresh start after the end.
  const bool undoes = view_.can_undo && !(view_.done && view_.can_retry);
  offer(undoes, "undo", Command::Kind::Undo, "u");
  offer(view_.can_retry, "retry", Command::Kind::Retry, "r");
  offer(view_.can_hint, "hint", Command::Kind::Hint, "h");
  offer(view_.can_reveal, "reveal", Command::Kind::Reveal, "a");
  offer(view_.can_finish_move, "finish-move", Command::Kind::FinishMove, "f");
  if (!view_.go.empty()) {
    buttons.push_back({.id = "go",
                       .text = view_.go,
                       .action = sender({Command::Kind::Go}),
                       .kind = ButtonKind::Primary,
                       .repeats = view_.can_finish_move});
  }
  buttons.insert(buttons.end(), extra.begin(), extra.end());
  if (!buttons.empty() && (buttons.back().id == "hint" || buttons.back().id == "reveal")) {
    buttons.back().kind = ButtonKind::Filled;
  }
  return buttons;
}

Card Table::card(const std::vector<Button>& extra) {
  Card card{.status = view_.status,
            .topic = view_.prompt.empty() ? Message() : view_.title,
            .headline = view_.prompt.empty() ? view_.title : view_.prompt,
            .text = view_.text,
            .picture = view_.picture,
            .feedback = view_.feedback,
            .tone = view_.tone,
            .options = option_buttons(),
            .tools = line_buttons(),
            .actions = action_buttons(extra)};
  if (card.headline.empty() && !card.options.empty()) {
    card.headline = std::exchange(card.text, {});
  }
  // Text that is all the instruction there is must stay while the learner still needs it.
  card.feedback_only = view_.done || !card.headline.empty();
  card.has_path_key = !telling() && !browsed_ && !view_.boards.empty() &&
                      !view_.boards.front().mistaken_path.empty();

  if (telling()) {
    const bool holds_back = animation_.stepping() && !animation_.lingering();
    card.status = msg("status.watch");
    card.feedback = holds_back ? msg("card.stone-by-stone") : animation_.narration();
    card.tone = animation_.lingering() ? view_.tone : Tone::Neutral;
  } else if (browsed_) {
    card.status = msg("status.browsing")
                      .with("index", static_cast<int>(*browsed_))
                      .with("count", static_cast<int>(view_.line.size()));
    card.feedback =
        *browsed_ == 0 ? msg("card.line-start") : narrate(view_.line[*browsed_ - 1], view_);
    card.tone = Tone::Neutral;
  } else if (view_.thinking && thinking_seconds_ > thinking_shown_after) {
    card.status = msg("status.thinking");
  } else if (view_.done && view_.tone == Tone::Right) {
    card.status = msg(view_.is_praised ? "status.solved" : "status.right");
    card.celebrates = true;
    card.tone = Tone::Neutral;
  }
  card.feedback = in_terms_of(view_.rules, card.feedback);
  return card;
}

Rect Table::cut_card_beside(const Ui& ui, Rect& boards, const Card& words) const {
  Rect widest = Rect(boards).cut_left(boards.width * 0.6F);
  if (view_.boards.size() <= 1) {
    const BoardShape shape = board_shape(ui, 0);
    const float share = BoardLayout(boards, shape).is_long() ? 0.56F : 0.52F;
    widest.width = share * boards.width;
    widest = view_.boards.empty() ? widest : BoardLayout(widest, shape).bounds();
  }
  float width = std::min(boards.width - widest.width - ui.px(6), ui.px(640));
  while (width < 0.58F * boards.width && !card_fits(ui, Rect(boards).cut_right(width), words)) {
    width += ui.px(20);
  }
  const Rect card_box = boards.cut_right(width);
  boards.cut_right(ui.px(5));
  return card_box;
}

Rect Table::cut_card_below(const Ui& ui, Rect& boards, const Card& words) const {
  const float width = std::min(boards.width, ui.px(1040));
  float height = std::min(card_height(ui, width, words), boards.height * 0.56F);
  if (view_.boards.size() == 1 && ui.narrow()) {
    const BoardLayout largest(boards, board_shape(ui, 0));
    const float room = boards.height - ui.gap();
    height = std::max(room - largest.bounds().height, boards.height * 0.5F);
    // Long pits give up length to words that need it.
    const float most = room - largest.least_height();
    if (height < most && !card_fits(ui, Rect(boards).cut_bottom(height), words)) {
      height = most;
    }
  } else if (view_.boards.size() > 1) {
    height = std::min(height, boards.height * 0.4F);
  }
  const Rect card_box = boards.cut_bottom(height).no_wider_than(width);
  boards.cut_bottom(ui.px(8));
  return card_box;
}

void Table::draw(Ui& ui, Rect area, const std::vector<Button>& extra) {
  if (std::exchange(has_new_words_, false)) {
    ui.controls().scroll_to_top(card_scroller);
  }
  Card words = card(extra);
  const Rect margins = area.inset(ui.px(ui.narrow() ? 5 : 24), 0);
  Rect boards = margins.no_wider_than(view_.boards.size() > 1 ? ui.px(1500) : ui.px(1040));
  boards.cut_bottom(ui.px(ui.narrow() ? 6 : 18));

  if (ui.low()) {
    boards = area.inset(ui.px(5));
  }
  const Rect card_box =
      ui.low() ? cut_card_beside(ui, boards, words) : cut_card_below(ui, boards, words);

  if (view_.boards.size() == 1) {
    draw_one_board(ui, BoardLayout(boards, board_shape(ui, 0)), 0);
  } else if (!view_.boards.empty()) {
    draw_comparison(ui, boards);
  }
  if (view_.done) {
    std::erase_if(words.options, [](const Button& option) {
      return option.kind == ButtonKind::Normal && option.heads.value_or(0) == 0;
    });
  }
  draw_card(ui, card_box, words);
}

}  // namespace mangala::view
