#include "editor/ui/form.hpp"

#include <algorithm>
#include <numeric>

#include "base/unicode.hpp"
#include "editor/core/ready_made.hpp"
#include "i18n/language.hpp"
#include "pack/limits.hpp"
#include "pack/placeholders.hpp"
#include "rules/position.hpp"
#include "variants/rule_choices.hpp"

namespace mangala::editor {
namespace {

std::vector<Option> options_of(const std::vector<RulesSpec>& offered) {
  std::vector<Option> options;
  int houses = 0;
  for (const RulesSpec& rules : offered) {
    const std::string name = rules.switches.empty() && rules.name.empty()
                                 ? preset_names.of(rules.base)
                                 : "house-" + std::to_string(++houses);
    options.push_back({name, named_rules(rules).name});
  }
  return options;
}

/// Whether the other languages' words only stand for the same words as this one's, and are nobody's
/// own work.
bool is_one_wording(const Text& text) {
  return (text.versions.size() == 1 && text.versions.front().language.empty()) ||
         is_ready_made(text);
}

RulesSpec keeping(RulesSpec rules, const Kept& kept) {
  rules.kept = kept;
  return rules;
}

constexpr std::pair<Decides, const char*> switch_groups[] = {{Decides::Board, "board"},
                                                             {Decides::Sowing, "sowing"},
                                                             {Decides::LastStone, "last-stone"},
                                                             {Decides::Ending, "ending"}};

Decides group_of(Switch which) {
  return std::max(row_of(which).decides, Decides::Board);
}

void change_switch(RulesSpec& rules, Switch which, int value) {
  rules.switches[which] = value;
  for (const Switch each : switch_names.values()) {
    if (const int most = most_of_switch(rules.rule_set(), each);
        switch_value(rules.rule_set(), each) > most) {
      rules.switches[each] = most;
    }
  }
  if (value == switch_value(preset(rules.base), which)) {
    rules.switches.erase(which);
  }
}

}  // namespace

void Form::changed(const Field& field) {
  kept_.forget(field.key);
  change_ = Change{field.label};
}

void Form::typed(const Field& field, const std::string& control) {
  changed(field);
  change_->merge_key = control;
}

void Form::section(const char* name) const {
  ui().gap(4);
  ImGui::Separator();
  ui().heading(phrase(std::string("section.") + name));
}

bool Form::text(const Field& field, Text& text, const TextLook& look) {
  ui().caption(field.label);
  return languages(field, text, look);
}

std::vector<Language> Form::languages_shown(const Field& field, const Text& text) const {
  const bool wants_all = context_.workspace.settings().every_language;
  std::vector<Language> shown;
  for (const Language language : all_languages) {
    const bool is_in_use =
        (!is_one_wording(text) && !text.written_in(language).empty()) ||
        ui().is_typing_in(id(field.id + "." + std::string(language_code(language))));
    if (wants_all || is_in_use || language == ui().language) {
      shown.push_back(language);
    }
  }
  return shown;
}

bool Form::languages(const Field& field, Text& text, TextLook look) {
  const std::vector<Language> shown = languages_shown(field, text);
  const bool is_alone = shown.size() == 1;
  const bool in_columns = !is_alone && room_left() >= ui().px(500);
  const float width = in_columns ? (room_left() - ui().px(8)) / 2 : room_left();
  const float tag_width = is_alone ? 0 : ui().px(22);
  const std::optional<Position>& board = context_.board.start;
  look.markdown = true;
  bool edited = false;
  for (std::size_t index = 0; index < shown.size(); ++index) {
    const Language language = shown[index];
    if (index % 2 == 1 && in_columns) {
      ImGui::SameLine(0, ui().px(8));
    } else if (index > 0) {
      ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ui().px(3));
    }
    const std::string code(language_code(language));
    if (!is_alone) {
      ImGui::Dummy({tag_width, ImGui::GetFrameHeight()});
      Ui::write(last_item_box(), ascii_upper(code), ui().fonts.small_bold,
                palette::soft.faded(0.8F));
      ImGui::SameLine(0, 0);
    }
    std::string words = text.markdown_in(language);
    look.width = std::max(width - tag_width, 1.F);
    look.preview = board ? with_numbers(Text::plain(words), *board).in(language) : "";
    if (!text.empty()) {
      look.placeholder = phrase("placeholder.other-language");
    }
    const std::string control = id(field.id + "." + code);
    if (ui().text(control, words, look)) {
      if (is_alone && is_one_wording(text)) {
        // Or the old words would stay behind, unseen, as the other languages'.
        text = {};
      }
      text.set_markdown(language, std::move(words));
      typed(field, control);
      edited = true;
    }
  }
  return edited;
}

bool Form::removable(const Field& field) {
  ui().caption(field.label, ui().px(22));
  const bool pressed = ui().remove_button(id(field.id + ".remove"));
  if (pressed) {
    changed(field);
    change_->label = phrase("change.remove").with("field", field.label);
  }
  return pressed;
}

bool Form::add_button(const Field& field, bool enabled) {
  const bool pressed =
      ui().button(id(field.id + ".add"), phrase("add." + field.id), {.enabled = enabled});
  if (pressed) {
    changed(field);
  }
  return pressed;
}

bool Form::flag(const Field& field, bool& value) {
  const bool pressed = ui().checkbox(id(field.id), field.label, value);
  if (pressed) {
    changed(field);
  }
  return pressed;
}

bool Form::number(const Field& field, int& value, int least, int most) {
  const float controls = 2 * ImGui::GetFrameHeight() + ui().px(52);
  const std::string label = ui().say(field.label);
  if (Ui::width_of(label, ui().fonts.body) + controls > room_left()) {
    ui().caption(field.label);
  } else {
    ImGui::Dummy({room_left() - controls, ImGui::GetFrameHeight()});
    Ui::write(last_item_box(), label, ui().fonts.body, palette::text);
    ImGui::SameLine(0, 0);
  }
  const bool edited = ui().number(id(field.id), value, least, most);
  if (edited) {
    typed(field, id(field.id));
  }
  return edited;
}

std::optional<std::size_t> Form::choice(const Field& field, const Message& shown,
                                        const std::vector<Option>& options) {
  ui().caption(field.label);
  const std::optional<std::size_t> chosen = ui().choice(id(field.id), shown, options);
  if (chosen) {
    changed(field);
  }
  return chosen;
}

std::optional<Pit> Form::pits(const Field& field, const std::vector<Pit>& lit) {
  ui().caption(field.label);
  int count = context_.board.rules.pits;
  for (const Pit pit : lit) {
    count = std::max(count, pit.number);
  }
  count = std::min(count, max_pits);
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float width = std::clamp(std::floor((room_left() + gap) / static_cast<float>(count) - gap),
                                 ui().px(26), ui().px(34));
  std::optional<Pit> pressed;
  for (const Pit pit : row_pits(count)) {
    const std::string number = std::to_string(pit.number);
    if (pit.number > 1) {
      ui().beside();
    }
    const bool is_lit = std::find(lit.begin(), lit.end(), pit) != lit.end();
    if (ui().button(id(field.id + "." + number), Message::literal(number),
                    {.lit = is_lit, .width = width})) {
      pressed = pit;
      changed(field);
    }
  }
  return pressed;
}

void Form::any_difficulty(const Field& field, std::optional<int>& difficulty) {
  std::vector<int> levels(limits::difficulty);
  std::iota(levels.begin(), levels.end(), 1);
  any_or_one_of(field, difficulty, levels, [](int level) {
    return Option{std::to_string(level), msg("difficulty." + std::to_string(level))};
  });
}

void Form::identifier(std::string& value) {
  if (!context_.workspace.settings().shows_ids) {
    return;
  }
  const Field field("id");
  ui().caption(field.label);
  if (ui().text(id(field.id), value)) {
    // Leaves room for the number that a duplicate gets.
    value = shortened(value, limits::id_characters - 10);
    std::replace(value.begin(), value.end(), '/', '-');
    typed(field, id(field.id));
  }
  ui().tooltip(phrase("help.id"));
}

void Form::rules(std::optional<RulesSpec>& rules, const Message& inherited) {
  const Field field("rules");
  const std::vector<RulesSpec> offered = rules_on_offer({context_.document().snapshot()});
  std::vector<Option> options = options_of(offered);
  options.push_back({"inherit", inherited});
  const auto chosen = choice(field, rules ? rules->display_name() : inherited, options);
  if (chosen == options.size() - 1) {
    rules.reset();
  } else if (chosen) {
    rules = keeping(offered[*chosen], rules ? rules->kept : Kept());
  }
  if (rules) {
    switches(field, *rules);
  }
}

void Form::rule_set(const Field& field, RulesSpec& rules) {
  const std::vector<RulesSpec> offered = rules_on_offer({context_.document().snapshot()});
  if (const auto chosen = ui().choice(id(field.id), rules.display_name(), options_of(offered))) {
    rules = keeping(offered[*chosen], rules.kept);
    changed(field);
  }
  switches(field, rules);
}

void Form::switches(const Field& field, RulesSpec& rules) {
  const std::string control = id(field.id + ".details");
  bool is_open = ImGui::GetStateStorage()->GetBool(ImGui::GetID(control.c_str()));
  ui().checkbox(control, phrase("rules.details"), is_open);
  ImGui::GetStateStorage()->SetBool(ImGui::GetID(control.c_str()), is_open);
  if (!is_open) {
    return;
  }
  ImGui::Indent(ui().px(12));
  const Decides group = switch_group(id(field.id + ".group"), rules);
  for (const Switch which : switch_names.values()) {
    const std::optional<Switch> needed = row_of(which).needs;
    if (group_of(which) != group || (needed && switch_value(rules.rule_set(), *needed) == 0)) {
      continue;
    }
    const std::string name = switch_names.of(which);
    const Field part(field.key.c_str(), field.id + "." + name, switch_title(which));
    if (const std::optional<int> value = one_switch(part, rules.rule_set(), which)) {
      change_switch(rules, which, *value);
    }
    ui().paragraph(id(part.id + ".about"), phrase("switch." + name + ".about"), palette::soft,
                   &ui().fonts.small);
  }
  try {
    validate(rules.rule_set());
  } catch (const Error& error) {
    ui().signed_paragraph(id(field.id + ".refusal"), Sign::Error, message_of(error));
  }
  text({field.key.c_str(), field.id + ".name", phrase("rules.name")}, rules.name);
  ImGui::Unindent(ui().px(12));
}

Decides Form::switch_group(const std::string& control, const RulesSpec& rules) const {
  ImGuiStorage& memory = *ImGui::GetStateStorage();
  const ImGuiID key = ImGui::GetID(control.c_str());
  auto group = static_cast<Decides>(memory.GetInt(key, static_cast<int>(Decides::LastStone)));
  for (const auto& [each, name] : switch_groups) {
    const bool is_changed =
        std::any_of(rules.switches.begin(), rules.switches.end(),
                    [own = each](const auto& entry) { return group_of(entry.first) == own; });
    const Message label = Message::joined(
        {phrase(std::string("rules.group.") + name), Message::literal(is_changed ? "•" : "")});
    if (each != Decides::Board) {
      ui().beside();
    }
    if (ui().button(control + "." + name, label, {.lit = each == group, .small = true})) {
      group = each;
    }
  }
  memory.SetInt(key, static_cast<int>(group));
  return group;
}

std::optional<int> Form::one_switch(const Field& field, const RuleSet& rules, Switch which) {
  const SwitchValues& values = row_of(which).values;
  int value = values.get(rules);
  if (values.kind == SwitchKind::Number) {
    const bool edited = number(field, value, values.least, most_of_switch(rules, which));
    return edited ? std::optional(value) : std::nullopt;
  }
  if (values.kind == SwitchKind::Flag) {
    bool is_on = value != 0;
    return flag(field, is_on) ? std::optional(is_on ? 1 : 0) : std::nullopt;
  }
  std::vector<Option> options;
  for (const std::string_view word : values.words) {
    const std::string name(word);
    options.push_back({name, msg("variants.cell." + switch_names.of(which) + "." + name)});
  }
  const auto chosen = choice(field, options.at(static_cast<std::size_t>(value)).label, options);
  return chosen ? std::optional(static_cast<int>(*chosen)) : std::nullopt;
}

}  // namespace mangala::editor
