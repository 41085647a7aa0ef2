#include <algorithm>
#include <utility>

#include "base/unicode.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/panels.hpp"

namespace mangala::editor {
namespace {

constexpr std::size_t most_notes_shown = 300;

}  // namespace

bool draw_dialog_buttons(Ui& ui, const Message& agree, bool can_agree,
                         const std::function<void()>& then) {
  ui.gap(6);
  const bool agreed = ui.button("dialog.agree", agree, {.lit = can_agree, .enabled = can_agree}) ||
                      (can_agree && was_tapped(ui, Key::Enter));
  ui.beside();
  if (!ui.button("dialog.cancel") && !agreed) {
    return true;
  }
  ui.ignore_second_click();
  if (agreed) {
    then();
  }
  return false;
}

void confirm_loss(View& view, const std::string& name, const Message& loss,
                  std::function<void()> then, const Message& caution) {
  view.dialog = {[name, loss, caution, then = std::move(then)](Context& context) {
    Ui& ui = context.ui;
    // The click that opened this may have been the first of two.
    if (ImGui::IsWindowAppearing()) {
      ui.ignore_second_click();
    }
    ui.paragraph("dialog.title", phrase(name + ".title"), palette::text, &ui.fonts.title);
    ui.paragraph("dialog.text", loss);
    ui.paragraph("dialog.final", caution, palette::warning);
    ui.gap(6);
    const bool agreed = ui.button("dialog.agree", phrase(name + ".agree"));
    ui.beside();
    if (!ui.button("dialog.cancel", {.lit = true}) && !agreed) {
      return true;
    }
    ui.ignore_second_click();
    if (agreed) {
      then();
    }
    return false;
  }};
}

void ask_for_name(Context& context, const std::string& name, std::string proposal,
                  std::function<void(const std::string&)> then) {
  context.ui.focus("dialog.name");
  context.view.dialog = {[name, words = std::move(proposal),
                          then = std::move(then)](Context& now) mutable {
    Ui& ui = now.ui;
    ui.paragraph("dialog.title", phrase(name + ".title"), palette::text, &ui.fonts.title);
    ui.text("dialog.name", words, {.placeholder = Message::literal("5-A"), .selects_all = true});
    return draw_dialog_buttons(ui, phrase(name + ".agree"), !trimmed(words).empty(),
                               [&] { then(std::string(trimmed(words))); });
  }};
}

void draw_notes(Ui& ui, const std::string& id, const std::vector<Message>& notes) {
  for (std::size_t index = 0; index < std::min(notes.size(), most_notes_shown); ++index) {
    ui.paragraph(id + "." + std::to_string(ordinal(index)), notes[index], palette::warning,
                 &ui.fonts.small);
  }
  if (notes.size() > most_notes_shown) {
    const auto more = static_cast<std::int64_t>(notes.size() - most_notes_shown);
    ui.paragraph(id + ".more", phrase("results.more").with("count", more), palette::soft);
  }
}

void show_notes(View& view, const Message& title, std::vector<Message> notes) {
  const auto draw = [title, notes = std::move(notes)](Context& context) {
    Ui& ui = context.ui;
    ui.paragraph("dialog.title", title, palette::text, &ui.fonts.title);
    draw_notes(ui, "dialog.note", notes);
    ui.gap(6);
    return !ui.button("dialog.close", {.lit = true}) && !was_tapped(ui, Key::Enter);
  };
  view.dialog = {draw, 760};
}

}  // namespace mangala::editor
