#include "variants/switches.hpp"

#include <algorithm>

#include "i18n/catalog.hpp"

namespace mangala {
namespace {

/// The ending of the translation keys for a switch's value.
std::string value_key(const RuleSet& rules, Switch which) {
  const SwitchValues& values = row_of(which).values;
  const int value = values.get(rules);
  if (values.kind == SwitchKind::Choice) {
    return std::string(values.words[static_cast<std::size_t>(value)]);
  }
  if (value == 0) {
    return "off";
  }
  return values.kind == SwitchKind::Flag ? "on" : "number";
}

Message worded(const std::string& prefix, const RuleSet& rules, Switch which) {
  return msg(prefix + switch_names.of(which) + "." + value_key(rules, which))
      .with("count", switch_value(rules, which));
}

/// The switches on which Kale's sources are silent have such a remark.
Message reading_remark(const RuleSet& rules, Switch which) {
  const std::string key = "variants.reading." + switch_names.of(which);
  return rules == preset(Preset::Kale) && catalog(Language::English).contains(key) ? msg(key)
                                                                                   : Message();
}

}  // namespace

std::vector<Switch> differing_switches(const RuleSet& one, const RuleSet& other) {
  std::vector<Switch> differing;
  for (const Switch which : switch_names.values()) {
    if (switch_value(one, which) != switch_value(other, which)) {
      differing.push_back(which);
    }
  }
  return differing;
}

RuleSet adopting(RuleSet rules, const std::vector<Switch>& switches, const RuleSet& source) {
  for (const Switch which : switches) {
    set_switch(rules, which, switch_value(source, which));
  }
  return rules;
}

Message switch_title(Switch which) {
  return msg("variants.switch." + switch_names.of(which));
}

Message switch_clauses(const RuleSet& rules, const std::vector<Switch>& switches) {
  std::vector<Message> clauses;
  clauses.reserve(switches.size());
  for (const Switch which : switches) {
    clauses.push_back(worded("variants.clause.", rules, which));
  }
  return Message::listed(std::move(clauses), "list.and");
}

NamedRules changed_rules(const NamedRules& base, const RuleSet& changed) {
  return {msg("variants.changed")
              .with("rules", base.name)
              .with("clauses", switch_clauses(changed, differing_switches(base.rules, changed))),
          changed};
}

Message why_idle(const NamedRules& variant, Switch which) {
  const std::optional<Switch> needed = row_of(which).needs;
  if (!needed || switch_value(variant.rules, *needed) != 0) {
    return {};
  }
  return msg("variants.idle")
      .with("rules", variant.name)
      .with("clause", switch_clauses(variant.rules, {*needed}));
}

std::vector<RuleRow> rule_table(const std::vector<NamedRules>& variants) {
  std::vector<RuleRow> rows;
  for (const Switch which : switch_names.values()) {
    RuleRow row{.which = which};
    row.differs = std::any_of(variants.begin(), variants.end(), [&](const NamedRules& variant) {
      return switch_value(variant.rules, which) != switch_value(variants.front().rules, which);
    });
    // The rules of other games would only crowd a table in which none of them is played.
    if (which > last_switch_in_every_key && !row.differs &&
        switch_value(variants.front().rules, which) == switch_value(RuleSet(), which)) {
      continue;
    }
    std::vector<Message> remarks;
    for (const NamedRules& variant : variants) {
      const Message idle = why_idle(variant, which);
      const bool misleads = !idle.empty() && !row.differs;
      row.cells.push_back(misleads ? msg("variants.cell.idle")
                                   : worded("variants.cell.", variant.rules, which));
      remarks.push_back(row.differs ? idle : Message());
      remarks.push_back(reading_remark(variant.rules, which));
    }
    row.remark = Message::joined(std::move(remarks));
    rows.push_back(std::move(row));
  }
  std::stable_partition(rows.begin(), rows.end(), [](const RuleRow& row) { return row.differs; });
  return rows;
}

Message describe_rules(const std::vector<NamedRules>& variants, std::size_t index) {
  const NamedRules& own = variants.at(index);
  std::vector<Switch> switches;
  for (const RuleRow& row : rule_table(variants)) {
    if (row.differs && why_idle(own, row.which).empty()) {
      switches.push_back(row.which);
    }
  }
  return switches.empty()
             ? Message()
             : msg("variants.in-this-game").with("clauses", switch_clauses(own.rules, switches));
}

}  // namespace mangala
