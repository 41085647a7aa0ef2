#include "draw/layout.hpp"
#include "i18n/language.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

class SettingsScreen final : public Screen {
 public:
  using Screen::Screen;

  void draw(Ui& ui) override {
    const auto content = [&](Rect& column) {
      language_row(ui, column);
      named_row(ui, column, "text-size", text_size_names, &Settings::text_size);
      named_row(ui, column, "speed", speed_names, &Settings::speed);
      flag_row(ui, column, "contrast", &Settings::high_contrast);
      flag_row(ui, column, "sound", &Settings::sound);
      if (context().settings().read_aloud ||
          context().host().has_voice(std::string(language_code(ui.language())))) {
        flag_row(ui, column, "read-aloud", &Settings::read_aloud);
      }
      flag_row(ui, column, "full-screen", &Settings::full_screen);
      ui.paragraph(column,
                   {"storage", context().storage_advice(), TextKind::Small, ui.theme().soft_ink});
      if (!ui.phone()) {
        ui.paragraph(column, {"keys", msg("settings.keys"), TextKind::Small, ui.theme().soft_ink});
      }
    };
    page(ui, msg("settings.title"), go_back(), content,
         {{"close", msg("nav.ok"), go_back(), ButtonKind::Primary}});
  }

 private:
  template <typename Field, typename Value>
  void change(Field Settings::*field, Value value) {
    Settings settings = context().settings();
    settings.*field = value;
    context().change_settings(settings);
  }

  void language_row(Ui& ui, Rect& column) {
    std::vector<Message> names;
    names.reserve(all_languages.size());
    for (const Language language : all_languages) {
      names.push_back(language_name(language));
    }
    const auto* const chosen = std::find(all_languages.begin(), all_languages.end(), ui.language());
    choice_row(ui, column, "language", msg("settings.language"), names,
               static_cast<std::size_t>(chosen - all_languages.begin()), [this](std::size_t index) {
                 context().language = all_languages.at(index);
                 change(&Settings::language, all_languages.at(index));
               });
  }

  template <typename Enum, std::size_t Count>
  void named_row(Ui& ui, Rect& column, const std::string& id, const Names<Enum, Count>& names,
                 Enum Settings::*field) {
    std::vector<Message> options;
    for (const Enum value : names.values()) {
      options.push_back(msg("settings." + id + "." + names.of(value)));
    }
    choice_row(ui, column, id, msg("settings." + id), options,
               static_cast<std::size_t>(context().settings().*field),
               [this, field](std::size_t index) { change(field, static_cast<Enum>(index)); });
  }

  void flag_row(Ui& ui, Rect& column, const std::string& id, bool Settings::*field) {
    choice_row(ui, column, id, msg("settings." + id), {msg("settings.off"), msg("settings.on")},
               context().settings().*field ? 1 : 0,
               [this, field](std::size_t index) { change(field, index == 1); });
  }
};

}  // namespace

std::unique_ptr<Screen> settings_screen(Context& context) {
  return std::make_unique<SettingsScreen>(context);
}

}  // namespace mangala::view
