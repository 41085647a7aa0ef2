#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/ui/context.hpp"

namespace mangala::editor {

struct Field {
  /// A field that is named after its key in the file.
  Field(const char* file_key) : key(file_key), id(key), label(phrase("field." + key)) {}
  Field(const char* file_key, std::string control_id, Message caption)
      : key(file_key), id(std::move(control_id)), label(std::move(caption)) {}

  std::string key;
  std::string id;
  Message label;
};

/// Labelled controls over a copy of a pack, a lesson or a step. It notes which field changed, and
/// drops the unusable value that the file had for that field.
class Form {
 public:
  /// Control ids start with `prefix`.
  Form(Context& context, std::string prefix, Kept& kept)
      : context_(context), prefix_(std::move(prefix)), kept_(kept) {}

  [[nodiscard]] Context& context() const { return context_; }
  [[nodiscard]] Ui& ui() const { return context_.ui; }
  [[nodiscard]] std::string id(const std::string& name) const { return prefix_ + "." + name; }
  [[nodiscard]] const std::optional<Change>& change() const { return change_; }

  void changed(const Field& field);
  /// Like `changed`, but more of the same undoes together with it.
  void typed(const Field& field, const std::string& control);

  void section(const char* name) const;
  /// A text under its caption, in the window's language and any other that it is written in.
  bool text(const Field& field, Text& text, const TextLook& look = {});
  bool languages(const Field& field, Text& text, TextLook look = {});
  /// The field's caption, with a button to remove it. Returns whether that was pressed.
  bool removable(const Field& field);
  bool add_button(const Field& field, bool enabled = true);
  bool flag(const Field& field, bool& value);
  bool number(const Field& field, int& value, int least, int most);
  std::optional<std::size_t> choice(const Field& field, const Message& shown,
                                    const std::vector<Option>& options);
  /// A row of numbered buttons; returns the one that was pressed.
  std::optional<Pit> pits(const Field& field, const std::vector<Pit>& lit);
  /// Only for an author who has asked to see ids.
  void identifier(std::string& value);

  /// With no rules of its own the item has those called `inherited`.
  void rules(std::optional<RulesSpec>& rules, const Message& inherited);
  void rule_set(const Field& field, RulesSpec& rules);

  /// Chooses among the values of an enumeration, whose labels are `prefix` and the value's name.
  template <typename Enum, std::size_t Count>
  std::optional<Enum> one_of(const Field& field, std::optional<Enum> current,
                             const Names<Enum, Count>& names, const std::string& prefix) {
    std::vector<Option> options;
    for (const Enum value : names.values()) {
      options.push_back({names.of(value), msg(prefix + names.of(value))});
    }
    const Message shown = current ? msg(prefix + names.of(*current)) : phrase("choose");
    const std::optional<std::size_t> chosen = choice(field, shown, options);
    return chosen ? std::optional(static_cast<Enum>(*chosen)) : std::nullopt;
  }

  /// A list that starts with "Any", which is the empty value.
  template <typename Value, typename Values, typename Describe>
  void any_or_one_of(const Field& field, std::optional<Value>& value, const Values& values,
                     Describe option_of) {
    std::vector<Option> options{{"any", phrase("any")}};
    for (const Value& each : values) {
      options.push_back(option_of(each));
    }
    const Message shown = value ? option_of(*value).label : options.front().label;
    if (const std::optional<std::size_t> chosen = choice(field, shown, options)) {
      const auto index = static_cast<std::ptrdiff_t>(*chosen) - 1;
      value = index < 0 ? std::nullopt : std::optional<Value>(*std::next(values.begin(), index));
    }
  }
  void any_difficulty(const Field& field, std::optional<int>& difficulty);

 private:
  [[nodiscard]] std::vector<Language> languages_shown(const Field& field, const Text& text) const;
  void switches(const Field& field, RulesSpec& rules);
  /// Of the groups of switches, gives the one that is open.
  Decides switch_group(const std::string& control, const RulesSpec& rules) const;
  std::optional<int> one_switch(const Field& field, const RuleSet& rules, Switch which);

  Context& context_;
  std::string prefix_;
  Kept& kept_;
  std::optional<Change> change_;
};

}  // namespace mangala::editor
