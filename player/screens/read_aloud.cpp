#include "screens/read_aloud.hpp"

#include <algorithm>
#include <utility>

#include "screens/spoken.hpp"

namespace mangala::view {
namespace {

/// A reply comes before the question, which is left out once it has been answered.
std::vector<Message> words_to_read(const StepView& view) {
  if (view.done && !view.feedback.empty()) {
    return {view.prompt, view.feedback};
  }
  std::vector<Message> words{view.feedback, view.title, view.prompt, view.text};
  if (view.picture && !view.picture->description.empty()) {
    words.push_back(described(*view.picture));
  }
  for (const OptionView& option : view.options) {
    words.push_back(option.text);
  }
  return words;
}

}  // namespace

void ReadAloud::start_afresh(const Lesson* lesson) {
  context_.host().speak({});
  if (lesson != nullptr) {
    plain_language_ = language_of_plain_text(*lesson, context_.language);
  }
  script_.clear();
  settled_.clear();
  is_asked_for_ = false;
}

ReadAloud::Passages ReadAloud::passages_of(const std::vector<Message>& messages) const {
  Passages passages;
  for (const Message& message : messages) {
    const Passages more =
        spoken(message, context_.language, plain_language_.value_or(context_.language));
    passages.insert(passages.end(), more.begin(), more.end());
  }
  return passages;
}

void ReadAloud::present(const StepView& view) {
  if (const Passages text = passages_of({view.text, view.title, view.prompt}); !text.empty()) {
    text_language_ = text.front().language;
  }
  if (!view.thinking) {
    script_ = passages_of(words_to_read(view));
  }
}

bool ReadAloud::has_voice() const {
  return context_.host().has_voice(text_language_);
}

void ReadAloud::update(bool stones_are_moving) {
  if (stones_are_moving || script_.empty() || (script_ == settled_ && !is_asked_for_) ||
      !has_voice()) {
    return;
  }
  const bool reads_all = std::exchange(is_asked_for_, false);
  Passages wanted = script_;
  std::erase_if(wanted, [&](const Text::Version& passage) {
    const bool is_new = std::find(settled_.begin(), settled_.end(), passage) == settled_.end();
    return !(reads_all || (is_new && context_.settings().read_aloud)) ||
           !context_.host().has_voice(passage.language);
  });
  settled_ = script_;
  if (!wanted.empty()) {
    context_.host().speak(wanted);
  }
}

std::optional<Button> ReadAloud::button() {
  if (!has_voice()) {
    return std::nullopt;
  }
  const bool is_on = is_asked_for_ || context_.host().is_speaking();
  const Action toggle = [this, is_on] {
    context_.host().speak({});
    is_asked_for_ = !is_on;
  };
  return Button{"read-aloud",  msg(is_on ? "speech.stop" : "speech.read"),
                toggle,        is_on ? ButtonKind::Filled : ButtonKind::Normal,
                Icon::Speaker, true};
}

void ReadAloud::draw_button(Ui& ui, Rect& bar) {
  if (const std::optional<Button> read = button()) {
    const Rect box = bar.cut_right(ui.target() + ui.px(8));
    ui.button(Rect::around(box.centre(), ui.target(), ui.target()), *read);
  }
}

}  // namespace mangala::view
