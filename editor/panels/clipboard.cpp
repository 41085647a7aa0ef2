#include "editor/panels/clipboard.hpp"

#include <imgui.h>

#include "base/unicode.hpp"
#include "editor/core/commands.hpp"
#include "editor/core/formats.hpp"
#include "editor/panels/gradebook/shell.hpp"
#include "learner/result_code.hpp"
#include "lesson/steps/demo.hpp"
#include "match/game_text.hpp"
#include "rules/move_list.hpp"
#include "rules/notation.hpp"

namespace mangala::editor {
namespace {

void paste_after_selection(Context& context, const Clip& clip) {
  context.arrange([clip](Document& document, const Analysis& analysis) {
    paste(document, analysis, clip, phrase("edit.paste"));
  });
}

/// Returns whether the text is a step or a lesson, even a damaged one.
bool paste_clip(Context& context, const std::string& text) {
  try {
    const std::optional<Clip> clip = read_clip(text);
    if (clip) {
      paste_after_selection(context, *clip);
    }
    return clip.has_value();
  } catch (const Error& error) {
    context.workspace.set_notice(phrase("notice.cannot-paste").with("cause", message_of(error)));
    return true;
  }
}

void paste_game(Context& context, const std::string& text) {
  try {
    paste_after_selection(context, std::vector{demo_of(parse_game(text))});
  } catch (const Error& error) {
    context.workspace.set_notice(message_of(error));
  }
}

/// They fill a demo that has none yet. Otherwise they are a game from the opening position.
void paste_moves(Context& context, const std::string& text) {
  const Step* const step = context.document().step();
  const auto* const demo = step == nullptr ? nullptr : step->body.as<DemoStep>();
  const bool is_empty_demo = demo != nullptr && demo->moves.empty();
  Step filled = is_empty_demo ? *step : Step();
  const bool opens = is_empty_demo && open_with_game(filled, text);
  const bool keeps_board = is_empty_demo && !opens && context.board.playable;
  const bool fills = opens || keeps_board;
  try {
    const RuleSet usual = rules_after_selection(context.document()).rule_set();
    const RuleSet rules = fills ? context.board.rules : rules_for_moves(text, usual);
    GameRecord game(rules, keeps_board ? *context.board.start : start_position(rules));
    play_move_list(game, text);
    if (fills) {
      filled.body.get<DemoStep>().moves = game.pits();
      filled.kept.forget("moves");
      context.edit_step({phrase("edit.paste")}, std::move(filled));
      context.view.tab = Tab::Script;
    } else {
      Step added = demo_of(game);
      if (rules == usual) {
        added.rules.reset();
      }
      paste_after_selection(context, std::vector{std::move(added)});
    }
  } catch (const Error& error) {
    const bool is_illegal = message_of(error).key() == "move.numbered";
    context.workspace.set_notice(
        Message::joined({message_of(error),
                         is_illegal && !keeps_board ? phrase("notice.from-opening") : Message()}));
  }
}

void paste_board(Context& context, const std::string& text) {
  try {
    context.edit_board({phrase("change.paste-position")},
                       parse_unchecked_position(trimmed(text), context.board.rules));
  } catch (const Error& error) {
    const bool has_rows = text.find('/') != std::string::npos;
    context.workspace.set_notice(has_rows ? message_of(error) : phrase("notice.nothing-to-paste"));
  }
}

void paste_notation(Context& context, const std::string& text) {
  if (looks_like_game(text)) {
    paste_game(context, text);
  } else if (looks_like_moves(text)) {
    paste_moves(context, text);
  } else if (context.document().step() != nullptr) {
    paste_board(context, text);
  } else {
    context.workspace.set_notice(phrase("notice.nothing-to-paste"));
  }
}

}  // namespace

void copy_to_clipboard(const std::string& text) {
  ImGui::SetClipboardText(text.c_str());
}

std::string clipboard() {
  const char* const text = ImGui::GetClipboardText();
  return text == nullptr ? "" : text;
}

void copy_selection(const Context& context) {
  if (const auto clip = copy_selected(context.document(), context.workspace.analysis())) {
    copy_to_clipboard(write_clip(*clip));
  }
}

void copy_position(const Position& position) {
  copy_to_clipboard(to_string(position));
}

void paste_anything(Context& context) {
  // Read once, since each reading waits for the program that owns the clipboard.
  const std::string text = clipboard();
  if (context.view.shows_gradebook || !find_result_codes(text).empty()) {
    take_pasted(context, text);
  } else if (!paste_clip(context, text)) {
    paste_notation(context, text);
  }
}

void paste_position(Context& context) {
  paste_notation(context, clipboard());
}

}  // namespace mangala::editor
