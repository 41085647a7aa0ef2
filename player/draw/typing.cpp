#include "draw/typing.hpp"

#include "base/letters.hpp"
#include "base/unicode.hpp"

namespace mangala::view {
namespace {

Button typing_key(std::string id, Message text, Action action) {
  return {
      .id = std::move(id), .text = std::move(text), .action = std::move(action), .repeats = true};
}

}  // namespace

void TextEntry::handle(const Input& input) {
  if (input.kind == Input::Kind::Text) {
    type(input.text);
  } else if (input.key == Key::Backspace) {
    erase();
  }
}

void TextEntry::type(const std::string& typed) {
  std::size_t count = count_characters(text_);
  for (const std::string& character : characters_of(typed)) {
    const bool is_space = character.find_first_of(" \t\r\n") == 0;
    const bool is_control = !is_space && static_cast<unsigned char>(character.front()) < ' ';
    const bool is_spare_space = is_space && (text_.empty() || text_.back() == ' ');
    if (!is_control && !is_spare_space && count < most_characters_) {
      text_ += is_space ? " " : character;
      ++count;
    }
  }
}

void TextEntry::erase() {
  if (!text_.empty()) {
    text_.resize(text_.size() - characters_of(text_).back().size());
  }
}

void TextEntry::draw(Ui& ui, Item field, bool has_caret) const {
  const Rect box = field.box;
  const std::string label_id = field.id + ".text";
  ui.card(box);
  field.role = Role::TextField;
  field.text = text_;
  field.repeats = true;
  field.has_caret = has_caret;
  ui.item(std::move(field), ui.px(24));

  // The end of a long text is where the typing goes on.
  const Rect inside = box.inset(ui.px(24), ui.px(10));
  constexpr std::size_t most_bytes_shown = 160;
  std::string_view end = text_;
  while (end.size() > most_bytes_shown) {
    take_character(end);
  }
  std::string shown(end);
  const auto width = [&] {
    return ui.text_width(Message::literal(shown), TextKind::Headline);
  };
  while (has_caret && !shown.empty() && width() > inside.width) {
    shown.erase(0, first_character(shown).bytes.size());
  }
  ui.line(inside, {label_id, Message::literal(shown), TextKind::Headline});
  if (has_caret) {
    const float caret = inside.x + width() + ui.px(3);
    ui.canvas().stroke_box(box, ui.px(24), ui.px(2), ui.theme().accent);
    ui.canvas().line({caret, inside.y + ui.px(4)}, {caret, inside.bottom() - ui.px(4)}, ui.px(2),
                     ui.theme().accent);
  }
}

void TextEntry::draw_keys(Ui& ui, Rect& column, const std::string& id,
                          const std::string& characters, bool has_space) {
  std::vector<Button> keys;
  for (const std::string& key : characters_of(characters)) {
    keys.push_back(typing_key(id + "." + std::to_string(keys.size()), Message::literal(key),
                              [this, key] { type(key); }));
  }
  const std::size_t narrow_keys = keys.size();
  if (has_space) {
    keys.push_back(typing_key("space", msg("profile.space"), [this] { type(" "); }));
  }
  keys.push_back(typing_key("erase", msg("profile.erase"), [this] { erase(); }));

  const float gap = ui.phone() ? ui.px(6) : ui.gap();
  const float least = ui.target() * (ui.phone() ? 1 : 1.3F);
  const float pitch =
      (column.width + gap) / std::max(1.F, std::floor((column.width + gap) / (least + gap)));
  Rect row;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const float cells =
        index < narrow_keys ? 1 : std::ceil((ui.button_width(keys[index]) + gap) / pitch);
    if (row.width + 1 < cells * pitch - gap) {
      row = column.cut_top(ui.target());
      column.cut_top(gap);
    }
    ui.button(row.cut_left(cells * pitch - gap), keys[index]);
    row.cut_left(gap);
  }
}

void TextEntry::draw_letter_keys(Ui& ui, Rect& column, Capitals capitals) {
  const bool is_capital =
      text_.empty() || text_.ends_with(capitals == Capitals::Words ? " " : ". ");
  draw_keys(ui, column, "letter",
            msg(is_capital ? "profile.capitals" : "profile.letters").in(ui.language()), true);
}

void TextEntry::draw_digit_keys(Ui& ui, Rect& column, std::string signs) {
  const bool has_space = std::erase(signs, ' ') > 0;
  draw_keys(ui, column, "digit", "0123456789" + signs, has_space);
}

}  // namespace mangala::view
